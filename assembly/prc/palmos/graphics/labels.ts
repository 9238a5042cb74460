// Remembers the words that were drawn for a control or a list's item, for the host to be told. A program may
// reuse a label's buffer once it is drawn, and may draw a list's items itself.
import { Text } from "../../../toolkit/text";
import { readByte } from "../../space/access";
import { Address } from "../../space/map";
import { Character } from "../characters";

const CAPACITY = 128;
const LABEL_BYTES = 96;
const NONE = -1;

const texts: usize = memory.data(CAPACITY * LABEL_BYTES);

class Labels {
  readonly owners: StaticArray<Address> = new StaticArray<Address>(CAPACITY);
  readonly rows: StaticArray<i32> = new StaticArray<i32>(CAPACITY);
  /** The next to be given to a new owner. */
  oldest: i32 = 0;
  /** The one being drawn, and its length so far. */
  current: i32 = NONE;
  length: i32 = 0;
}

const labels = new Labels();

function indexOf(owner: Address, row: i32): i32 {
  let index = CAPACITY - 1;
  while (index >= 0 && (labels.owners[index] !== owner || labels.rows[index] !== row)) index--;
  return index;
}

/** What is drawn until `endLabel` is this one's. */
export function beginLabel(owner: Address, row: i32 = 0): void {
  labels.current = indexOf(owner, row);
  if (labels.current === NONE) {
    labels.current = labels.oldest;
    labels.oldest = (labels.oldest + 1) % CAPACITY;
  }
  labels.owners[labels.current] = owner;
  labels.rows[labels.current] = row;
  labels.length = 0;
  store<u8>(texts + labels.current * LABEL_BYTES, 0);
}

export function endLabel(): void {
  labels.current = NONE;
}

function append(character: i32): void {
  // The wider store puts the terminator after it.
  if (labels.length + 1 < LABEL_BYTES)
    store<u16>(texts + labels.current * LABEL_BYTES + labels.length++, character);
}

/** A space goes between two pieces. */
export function noteDrawn(text: Address, length: i32): void {
  if (labels.current === NONE || length <= 0) return;
  if (labels.length) append(Character.Space);
  for (let index = 0; index < min(length, LABEL_BYTES); index++) append(readByte(text + index));
}

/** 0 if it has been forgotten. */
export function drawnLabel(owner: Address, row: i32 = 0): Text {
  const index = indexOf(owner, row);
  return index === NONE ? 0 : texts + index * LABEL_BYTES;
}
