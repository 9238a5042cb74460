// An application's global variables. `code` 0 has their size, and `data` 0 their first values, packed,
// followed by the places that hold addresses.
import { AppInfo, GlobalsSizes } from "../../../generated/structures";
import { crash } from "../../fault";
import { readByte, readLong, writeByte, writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { resourceIn } from "../data/resources";
import { dataOf, sizeOfData } from "../memory/heap";
import { needMemory } from "../memory/memory";
import { fourLetters, Handle } from "../types";

const BLOCKS = 3;
/** Above A5 there is always room for the address of the application's record. */
const LEAST_ABOVE = 4;

// A code's highest bit says what it is, and the lower ones how many.
const LITERAL = 0x80;
const ZEROS = 0x40;
const REPEAT = 0x20;
const ONES = 0x10;
/** Codes 1 to 4 each stand for eight bytes. Where this has TAKEN, the byte follows in the stream. */
const TAKEN = -1;
const TEMPLATE_BYTES = 8;
// biome-ignore format: a row for each code
const TEMPLATES: StaticArray<i16> = [
  0x00, 0x00, 0x00, 0x00, 0xff, 0xff, -1, -1,
  0x00, 0x00, 0x00, 0x00, 0xff, -1, -1, -1,
  0xa9, 0xf0, 0x00, 0x00, -1, -1, 0x00, -1,
  0xa9, 0xf0, 0x00, -1, -1, -1, 0x00, -1,
];

// A place is given as a distance from the last in 7 or 14 bits, or else outright in 30. All count words.
const NEAR = 0x80;
const FAR = 0x40;

class Unpacker {
  from: Address = 0;
  fromEnd: Address = 0;
  to: Address = 0;
  start: Address = 0;
  end: Address = 0;

  take(bytes: i32 = 1): i32 {
    let value = 0;
    if (this.from + bytes > this.fromEnd) crash("its resource of global variables is cut short");
    for (let count = 0; count < bytes; count++) value = (value << 8) | readByte(this.from++);
    return value;
  }

  check(address: Address, bytes: i32): Address {
    if (address < this.start || address > this.end - bytes) crash("its global variables overflow their room");
    return address;
  }

  put(byte: i32, count: i32 = 1): void {
    for (let done = 0; done < count; done++) writeByte(this.check(this.to++, 1), byte);
  }

  unpack(code: i32): void {
    if (code & LITERAL) for (let left = code - LITERAL; left >= 0; left--) this.put(this.take());
    else if (code & ZEROS) this.put(0, code - ZEROS + 1);
    else if (code & REPEAT) this.put(this.take(), code - REPEAT + 2);
    else if (code & ONES) this.put(0xff, code - ONES + 1);
    else if (code * TEMPLATE_BYTES > TEMPLATES.length) crash("its resource of global variables is damaged");
    else {
      for (let index = (code - 1) * TEMPLATE_BYTES; index < code * TEMPLATE_BYTES; index++)
        this.put(TEMPLATES[index] === TAKEN ? this.take() : TEMPLATES[index]);
    }
  }

  relocate(a5: Address, base: Address): void {
    for (let left = this.from + 4 <= this.fromEnd ? this.take(4) : 0, offset = 0; left > 0; left--) {
      const first = readByte(this.from);
      if (first & NEAR) offset += (this.take() << 25) >> 24;
      else if (first & FAR) offset += (this.take(2) << 18) >> 17;
      else offset = (this.take(4) << 2) >> 1;
      writeLong(this.check(a5 + offset, 4), readLong(a5 + offset) + base);
    }
  }
}

const unpacker = new Unpacker();

export function makeGlobals(info: AppInfo, application: Handle): void {
  const sizesResource = resourceIn(application, fourLetters("code"), 0);
  const sizes = GlobalsSizes.at(sizesResource ? dataOf(sizesResource) : 0);
  const below = sizes.address ? (sizes.below + 1) & ~1 : 0;
  const above = max(LEAST_ABOVE, sizes.address ? sizes.above : 0);
  if (below < 0) crash("its resource of sizes is damaged");
  info.globals = unpacker.start = needMemory(below + above);
  info.globalsEnd = unpacker.end = info.globals + below + above;
  info.a5 = info.globals + below;
  const data = resourceIn(application, fourLetters("data"), 0);
  if (data && sizeOfData(dataOf(data))) {
    unpacker.from = dataOf(data);
    unpacker.fromEnd = unpacker.from + sizeOfData(unpacker.from);
    // It starts with the offset of the places in the code, which CodeWarrior leaves empty.
    unpacker.take(4);
    for (let block = 0; block < BLOCKS; block++) {
      unpacker.to = info.a5 + unpacker.take(4);
      for (let code = unpacker.take(); code; code = unpacker.take()) unpacker.unpack(code);
    }
    unpacker.relocate(info.a5, info.a5);
    unpacker.relocate(info.a5, dataOf(info.code));
  }
  writeLong(info.a5, info.address);
}
