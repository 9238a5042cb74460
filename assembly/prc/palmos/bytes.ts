// Runs of bytes in the program's memory. Work on them takes the time that a 68000 would.
import { bus } from "../cpu/bus";
import { crash } from "../fault";
import { spend } from "../kernel/task";
import { readable, readByte, writable, writeByte } from "../space/access";
import { Address } from "../space/map";

const COPY_CYCLES = 10;
const FILL_CYCLES = 6;
const SCAN_CYCLES = 22;

export function copyBytes(to: Address, from: Address, count: i32): void {
  if (!count) return;
  memory.copy(writable(to, count), readable(from, count), count);
  spend(COPY_CYCLES * count);
}

export function fillBytes(to: Address, count: i32, byte: i32 = 0): void {
  if (!count) return;
  memory.fill(writable(to, count), <u8>byte, count);
  spend(FILL_CYCLES * count);
}

/** Where the system writes for the program, it has no more right than the program has. */
export function checkUnprotected(to: Address, count: i32): void {
  if (count && (<u32>to >= <u32>bus.writeLimit || <u32>count > <u32>(bus.writeLimit - to)))
    crash("it wrote to memory that is protected or is not there", to);
}

export function lengthOfText(text: Address, most: i32 = i32.MAX_VALUE): i32 {
  let length = 0;
  while (length < most && readByte(text + length)) length++;
  spend(SCAN_CYCLES * length);
  return length;
}

/** Copies at most so many characters, and ends them. Gives the address of the terminator. */
export function copyText(to: Address, from: Address, most: i32 = i32.MAX_VALUE): Address {
  const length = lengthOfText(from, most);
  copyBytes(to, from, length);
  writeByte(to + length, 0);
  return to + length;
}

/** In a list of texts that lie end to end. */
export function textAfter(text: Address, count: i32 = 1): Address {
  let next = text;
  for (let passed = 0; passed < count; passed++) next += lengthOfText(next) + 1;
  return next;
}

export function textsAreEqual(one: Address, other: Address, most: i32): bool {
  const length = lengthOfText(one, most);
  return (
    length === lengthOfText(other, most) &&
    !memory.compare(readable(one, length), readable(other, length), length)
  );
}
