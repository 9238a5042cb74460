// Makes a class for each structure of Palm OS. An instance is the structure's address in the program's memory.
import { fail, type Line } from "../resources/source.js";

const NUMBERS: Record<string, { bytes: number; read: string; write: string }> = {
  byte: { bytes: 1, read: "readByte", write: "writeByte" },
  word: { bytes: 2, read: "readWord", write: "writeWord" },
  short: { bytes: 2, read: "readShort", write: "writeWord" },
  long: { bytes: 4, read: "readLong", write: "writeLong" },
};
const POINTER_BYTES = 4;
const LONG_BITS = 32;
const UNNAMED = "_";

const even = (offset: number): number => offset + (offset & 1);

function property(name: string, type: string, read: string, write?: string): string {
  if (name === UNNAMED) return "";
  const setter = write ? ` set ${name}(value: ${type}) { ${write}; }` : "";
  return `  @inline get ${name}(): ${type} { return ${read}; }${setter}\n`;
}

/** A field is read through the long that starts where its unit does. */
function emitBits(fields: string[], at: string): string {
  let shift = LONG_BITS;
  const members = fields.map((field) => {
    const [name = UNNAMED, width = "1"] = field.split(":");
    shift -= Number(width);
    const place = `${at}, ${shift}, ${width}`;
    return width === "1"
      ? property(name, "bool", `readBits(${place}) != 0`, `writeBits(${place}, i32(value))`)
      : property(name, "i32", `readBits(${place})`, `writeBits(${place}, value)`);
  });
  return members.join("");
}

class Structure {
  size = 0;
  members = "";

  constructor(readonly name: string) {}

  /** Gives the code for the address of the bytes taken. */
  take(bytes: number, isAligned = bytes > 1): string {
    const offset = isAligned ? even(this.size) : this.size;
    this.size = offset + bytes;
    return `this.address + ${offset}`;
  }

  emit(): string {
    const { name } = this;
    return `@unmanaged export class ${name} {
  @inline static get BYTES(): i32 { return ${even(this.size)}; }
  @inline static get NONE(): ${name} { return changetype<${name}>(0); }
  @inline static at(address: Address): ${name} { return changetype<${name}>(address); }
  @inline get address(): Address { return changetype<Address>(this); }
  @inline nth(index: i32): ${name} { return ${name}.at(this.address + index * ${even(this.size)}); }
${this.members}}`;
  }
}

function emitField(owner: Structure, type: string, name: string, known: Structure[], line: Line): string {
  const number = NUMBERS[type];
  if (number) {
    const at = owner.take(number.bytes);
    return property(name, "i32", `${number.read}(${at})`, `${number.write}(${at}, value)`);
  }
  if (type.startsWith("*")) {
    const [at, target] = [owner.take(POINTER_BYTES), type.slice(1)];
    return property(name, target, `${target}.at(readLong(${at}))`, `writeLong(${at}, value.address)`);
  }
  if (type.startsWith("bytes:"))
    return property(name, "Address", owner.take(Number(type.split(":")[1]), false));
  const held = known.find((each) => each.name === type) ?? fail(line, `no structure ${type} stands above`);
  return property(name, type, `${type}.at(${owner.take(even(held.size))})`);
}

export function emitStructures(lines: readonly Line[]): string {
  const structures: Structure[] = [];
  for (const line of lines) {
    const [type = "", ...names] = line.text.trim().split(/\s+/);
    if (type === "struct") {
      structures.push(new Structure(names.join("")));
      continue;
    }
    const owner = structures.at(-1) ?? fail(line, "expected 'struct' and a name");
    if (/^bits\d+$/.test(type)) owner.members += emitBits(names, owner.take(Number(type.slice(4)) / 8));
    else for (const name of names) owner.members += emitField(owner, type, name, structures, line);
  }
  return [
    'import { readBits, readByte, readLong, readShort, readWord, writeBits, writeByte, writeLong, writeWord } from "../prc/space/access";',
    'import { Address } from "../prc/space/map";',
    ...structures.map((each) => each.emit()),
  ].join("\n");
}
