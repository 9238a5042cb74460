// The clipboard. It has one item of each format: text, ink and bitmap.
import { giveWord } from "../space/access";
import { Address } from "../space/map";
import { copyBytes } from "./bytes";
import { allocateHandle, dataOf, free, movableArena, SYSTEM_OWNER, sizeOfData } from "./memory/heap";
import { MemHandleResize, MemoryError } from "./memory/memory";
import { Byte, Err, Handle, Word } from "./types";

export const TEXT_FORMAT = 0;
const FORMATS = 3;
const LONGEST_TEXT = 1000;

const items = new StaticArray<Handle>(FORMATS);

export function clipboardLength(format: i32): i32 {
  return format < FORMATS && items[format] ? sizeOfData(dataOf(items[format])) : 0;
}

export function ClipboardAddItem(format: Byte, data: Address, length: Word): void {
  if (format >= FORMATS || (format === TEXT_FORMAT && length > LONGEST_TEXT)) return;
  const item = length ? allocateHandle(movableArena, length, SYSTEM_OWNER) : 0;
  if (item) copyBytes(dataOf(item), data, length);
  if (items[format]) free(dataOf(items[format]));
  items[format] = item;
}

export function ClipboardAppendItem(format: Byte, data: Address, length: Word): Err {
  const before = clipboardLength(format);
  if (!before) ClipboardAddItem(format, data, length);
  else if (before + length > LONGEST_TEXT || MemHandleResize(items[format], before + length))
    return MemoryError.NoRoom;
  else copyBytes(dataOf(items[format]) + before, data, length);
  return 0;
}

export function ClipboardGetItem(format: Byte, length: Address): Handle {
  giveWord(length, clipboardLength(format));
  return format < FORMATS ? items[format] : 0;
}

export function ClipboardCheckIfItemExist(format: Byte): bool {
  return ClipboardGetItem(format, 0) !== 0;
}
