// Reads and writes the body of a save. Each part of the core has one function that passes its
// state through `keep`, which serves both directions, so the two cannot drift apart.
import { TRANSFER_BYTES } from "../protocol";

/** Text and saves pass between core and host here. */
export const transfer: usize = memory.data(TRANSFER_BYTES);

export function transferBuffer(): usize {
  return transfer;
}

const SECTION_HEADER_BYTES: usize = 6;
const TAG_BYTES: usize = 4;
const LONGEST_NUMBER_BYTES: usize = 5;
const DIGIT_BITS = 7;
const DIGIT_MASK = 0x7f;
const MORE_DIGITS = 0x80;

class Codec {
  reading: bool = false;
  cursor: usize = 0;
  bodyEnd: usize = 0;
  sectionStart: usize = 0;
  sectionEnd: usize = 0;
  possible: bool = true;
}

const codec = new Codec();

export function beginWriting(start: usize): void {
  codec.reading = false;
  codec.possible = true;
  codec.cursor = start;
}

export function beginReading(start: usize, end: usize): void {
  assert(start <= end && end <= transfer + TRANSFER_BYTES, "the save lies in the buffer");
  beginWriting(start);
  codec.reading = true;
  codec.bodyEnd = end;
}

export function codecPosition(): usize {
  return codec.cursor;
}

/** Whether every value so far was in range and every demand met. */
export function isPossible(): bool {
  return codec.possible;
}

export function demand(condition: bool): void {
  if (!condition) codec.possible = false;
}

/** False when the save being read has no such section here: it dates from before there was one. */
export function openSection(tag: string): bool {
  assert(tag.length === <i32>TAG_BYTES, "a tag has four letters");
  let code = 0;
  for (let index = <i32>TAG_BYTES - 1; index >= 0; index--) code = (code << 8) | tag.charCodeAt(index);
  if (
    codec.reading &&
    (codec.cursor + SECTION_HEADER_BYTES > codec.bodyEnd || load<i32>(codec.cursor) !== code)
  )
    return false;
  store<i32>(codec.cursor, code);
  codec.sectionStart = codec.cursor + SECTION_HEADER_BYTES;
  codec.sectionEnd = min(codec.sectionStart + <usize>load<u16>(codec.cursor + TAG_BYTES), codec.bodyEnd + 1);
  codec.cursor = codec.sectionStart;
  return true;
}

export function closeSection(): void {
  if (codec.reading) demand(codec.cursor === codec.sectionEnd);
  else store<u16>(codec.sectionStart - SECTION_HEADER_BYTES + TAG_BYTES, codec.cursor - codec.sectionStart);
}

function readNumber(): u32 {
  let number: u32 = 0;
  for (let shift = 0; shift < 32 && codec.cursor < codec.sectionEnd; shift += DIGIT_BITS) {
    const digit = <u32>load<u8>(codec.cursor++);
    number |= (digit & DIGIT_MASK) << shift;
    if (!(digit & MORE_DIGITS)) return number;
  }
  codec.possible = false;
  return 0;
}

function writeNumber(number: u32): void {
  assert(codec.cursor + LONGEST_NUMBER_BYTES <= transfer + TRANSFER_BYTES, "the save fits its buffer");
  let rest = number;
  for (; rest > <u32>DIGIT_MASK; rest >>= DIGIT_BITS) store<u8>(codec.cursor++, rest | MORE_DIGITS);
  store<u8>(codec.cursor++, rest);
}

/**
 * Writes the value, or returns the one read in its place. Stored as its distance above `least`, so
 * a released `least` must never change. A value out of range spoils the save and reads as `least`.
 */
export function keep(value: i32, least: i32, most: i32): i32 {
  const distance = codec.reading ? readNumber() : <u32>(value - least);
  if (!codec.reading) writeNumber(distance);
  const fits = most >= least && distance <= <u32>(most - least);
  assert(fits || codec.reading, "a value to be saved is in its range");
  demand(fits);
  return fits ? least + <i32>distance : least;
}

export function keepFlag(flag: bool): bool {
  return keep(<i32>flag, 0, 1) !== 0;
}

export function keepEach(values: StaticArray<i32>, count: i32, least: i32, most: i32): void {
  for (let index = 0; index < count; index++) values[index] = keep(values[index], least, most);
}
