// Reads and writes the parts of a WebAssembly module that packing needs.

const HEADER_BYTES = 8;

export enum SectionId {
  Custom = 0,
  Types = 1,
  Imports = 2,
  Functions = 3,
  Exports = 7,
  Start = 8,
  Elements = 9,
  Code = 10,
  Data = 11,
  DataCount = 12,
}

export interface Section {
  id: SectionId;
  bytes: Buffer;
}

/** LEB128. Where it will be read as signed, a last digit from 64 up would make it negative. */
export function leb(value: number, isSigned = false): Buffer {
  const digits: number[] = [];
  let rest = value;
  for (; rest >= (isSigned ? 0x40 : 0x80); rest >>= 7) digits.push((rest & 0x7f) | 0x80);
  return Buffer.from([...digits, rest]);
}

export function sized(bytes: Buffer): Buffer {
  return Buffer.concat([leb(bytes.length), bytes]);
}

export function vector(entries: Buffer[]): Buffer {
  return Buffer.concat([leb(entries.length), ...entries]);
}

export class Reader {
  constructor(
    readonly bytes: Buffer,
    public at = 0,
  ) {}

  number(): number {
    const byte = this.bytes[this.at++] as number;
    return byte < 0x80 ? byte : (byte & 0x7f) | (this.number() << 7);
  }

  /** Bytes that their count comes before. */
  sized(): Buffer {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Entries that their count comes before. */
  list<Entry>(read: () => Entry): Entry[] {
    return Array.from({ length: this.number() }, read);
  }
}

/** Each one's bytes are a view of the module's. */
export function sectionsOf(wasm: Buffer): Section[] {
  const reader = new Reader(wasm, HEADER_BYTES);
  const sections: Section[] = [];
  while (reader.at < wasm.length) sections.push({ id: reader.number(), bytes: reader.sized() });
  return sections;
}

export function withSections(wasm: Buffer, sections: Section[]): Buffer {
  return Buffer.concat([
    wasm.subarray(0, HEADER_BYTES),
    ...sections.flatMap(({ id, bytes }) => [leb(id), sized(bytes)]),
  ]);
}

const FUNCTION_IMPORT = 0;
const MEMORY_IMPORT = 2;
const HAS_MAXIMUM = 1;

export interface Import {
  module: string;
  name: string;
  /** Its kind, and then its type or its limits. */
  description: Buffer;
}

/** A core imports only functions and its memory. */
export function importsIn(section: Buffer): Import[] {
  const reader = new Reader(section);
  return reader.list(() => {
    const [module, name] = [String(reader.sized()), String(reader.sized())];
    const start = reader.at;
    const [kind, typeOrFlags] = [reader.number(), reader.number()];
    if (kind === MEMORY_IMPORT)
      for (let limits = typeOrFlags & HAS_MAXIMUM ? 2 : 1; limits > 0; limits--) reader.number();
    return { module, name, description: section.subarray(start, reader.at) };
  });
}

/** They come first in the numbering. */
export function importedFunctions(sections: Section[]): number {
  const section = sections.find(({ id }) => id === SectionId.Imports);
  if (!section) return 0;
  return importsIn(section.bytes).filter(({ description }) => description[0] === FUNCTION_IMPORT).length;
}
