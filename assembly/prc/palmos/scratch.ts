// Short-lived rectangles and texts in the program's memory, where the calls can take them. Each lasts
// until the ring comes round: not past a wait, nor a call of the program's code.
import { Rectangle } from "../../generated/structures";
import { ROM_DATA } from "../kernel/program";
import { writeByte } from "../space/access";
import { Address, DYNAMIC_HEAP, ROM_END, SYSTEM_DATA } from "../space/map";

const RING_BYTES = 0x800;
const RING: Address = DYNAMIC_HEAP - RING_BYTES;
const LOOKING_RING: Address = RING - RING_BYTES;

class Scratch {
  ring: Address = RING;
  ringStart: Address = RING;
  /** Where the program's own ring had got to, while the host looks. */
  heldRing: Address = RING;
  systemData: Address = SYSTEM_DATA;
  rom: Address = ROM_DATA;
}

const scratch = new Scratch();

export function temporary(bytes: i32): Address {
  const size = (bytes + 1) & ~1;
  assert(size <= RING_BYTES, "it fits the ring");
  if (scratch.ring + size > scratch.ringStart + RING_BYTES) scratch.ring = scratch.ringStart;
  scratch.ring += size;
  return scratch.ring - size;
}

/** A call that is suspended may still need what is in its ring. */
export function switchRing(isLooking: bool): void {
  if (isLooking) scratch.heldRing = scratch.ring;
  scratch.ringStart = isLooking ? LOOKING_RING : RING;
  scratch.ring = isLooking ? LOOKING_RING : scratch.heldRing;
}

/** For the machine's whole life. */
export function permanent(bytes: i32): Address {
  scratch.systemData += (bytes + 1) & ~1;
  assert(scratch.systemData <= LOOKING_RING, "the system's data fit");
  return scratch.systemData - ((bytes + 1) & ~1);
}

/** Where the ROM's free room starts, before so many bytes of it are taken. */
export function takeRom(bytes: i32): Address {
  scratch.rom += (bytes + 1) & ~1;
  assert(scratch.rom <= ROM_END, "the ROM's data fit");
  return scratch.rom - ((bytes + 1) & ~1);
}

export function box(x: i32, y: i32, width: i32, height: i32): Rectangle {
  const rectangle = Rectangle.at(temporary(Rectangle.BYTES));
  rectangle.x = x;
  rectangle.y = y;
  rectangle.width = width;
  rectangle.height = height;
  return rectangle;
}

export function literal(words: string): Address {
  const text = temporary(words.length + 1);
  for (let index = 0; index < words.length; index++) writeByte(text + index, words.charCodeAt(index));
  writeByte(text + words.length, 0);
  return text;
}
