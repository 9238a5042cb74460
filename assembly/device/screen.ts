// The framebuffer, and the few ways of marking it. Everything is clipped to the screen.
import { FRAME_BYTES, ROW_BYTES, SCREEN_SIZE } from "../protocol";

export enum Ink {
  Black,
  White,
  Invert,
}

/** A width byte, a height byte, then rows of whole bytes, top bit leftmost. */
export type Bitmap = usize;

const STRIP_WIDTH = 32;
const SOLID: u32 = 0xffffffff;
const ALTERNATE: u32 = 0xaaaaaaaa;
const BITMAP_HEADER_BYTES = 2;

/** Strips are written eight bytes at a time, hence the slack after the last row. */
export const frame: usize = memory.data(FRAME_BYTES + 8);

export function clearScreen(): void {
  memory.fill(frame, 0, FRAME_BYTES);
}

/** Marks up to 32 pixels of one row: those of the first `width` bits that are set. */
function paintStrip(x: i32, y: i32, bits: u32, width: i32, ink: Ink): void {
  assert(width <= STRIP_WIDTH, "a strip fits one word");
  const visible = min(width, SCREEN_SIZE - x);
  if (<u32>y >= <u32>SCREEN_SIZE || visible <= max(0, -x)) return;
  const left = max(x, 0);
  const strip = (bits & (SOLID << (STRIP_WIDTH - visible))) << (left - x);
  const mask = bswap<u64>(((<u64>strip) << STRIP_WIDTH) >> (left & 7));
  const at = frame + y * ROW_BYTES + (left >> 3);
  const old = load<u64>(at);
  store<u64>(at, ink === Ink.Black ? old | mask : ink === Ink.White ? old & ~mask : old ^ mask);
}

function paintRow(x: i32, y: i32, width: i32, pattern: u32, ink: Ink): void {
  for (let done = 0; done < width; done += STRIP_WIDTH) {
    paintStrip(x + done, y, pattern, min(width - done, STRIP_WIDTH), ink);
  }
}

export function fill(x: i32, y: i32, width: i32, height: i32, ink: Ink = Ink.Black): void {
  assert(width >= 0 && height >= 0, "a box has a size");
  for (let row = y; row < y + height; row++) paintRow(x, row, width, SOLID, ink);
}

/** A rule that is black at even x. */
export function dottedRule(x: i32, y: i32, width: i32): void {
  paintRow(x, y, width, ALTERNATE >> (x & 1), Ink.Black);
}

/** Turns black to grey: only pixels where x + y is even keep their ink. */
export function fade(x: i32, y: i32, width: i32, height: i32): void {
  for (let row = y; row < y + height; row++) {
    paintRow(x, row, width, ALTERNATE >> ((x + row + 1) & 1), Ink.White);
  }
}

/** `corner` holds how far each of the first rows is set in, a hex digit a row, outermost row last. */
export function fillRounded(x: i32, y: i32, width: i32, height: i32, corner: i32, ink: Ink): void {
  for (let row = 0; row < height; row++) {
    const inset = (corner >> (4 * min(min(row, height - 1 - row), 7))) & 0xf;
    fill(x + inset, y + row, width - 2 * inset, 1, ink);
  }
}

/** A one-pixel frame just outside the bounds. */
export function outline(x: i32, y: i32, width: i32, height: i32): void {
  fill(x - 1, y - 1, width + 2, 1);
  fill(x - 1, y + height, width + 2, 1);
  fill(x - 1, y, 1, height);
  fill(x + width, y, 1, height);
}

export function line(fromX: i32, fromY: i32, toX: i32, toY: i32): void {
  const steps = max(1, max(abs(toX - fromX), abs(toY - fromY)));
  for (let step = 0; step <= steps; step++) {
    const x = (fromX * (steps - step) + toX * step + steps / 2) / steps;
    fill(x, (fromY * (steps - step) + toY * step + steps / 2) / steps, 1, 1);
  }
}

export function bitmapWidth(bitmap: Bitmap): i32 {
  assert(bitmap, "there is a bitmap");
  return load<u8>(bitmap);
}

export function bitmapHeight(bitmap: Bitmap): i32 {
  return load<u8>(bitmap, 1);
}

function bitmapRowBytes(bitmap: Bitmap): i32 {
  return (bitmapWidth(bitmap) + 7) >> 3;
}

/** The bitmap that is stored so many later. Any between must be the size of this one. */
export function bitmapAfter(bitmap: Bitmap, count: i32 = 1): Bitmap {
  return bitmap + count * (BITMAP_HEADER_BYTES + bitmapRowBytes(bitmap) * bitmapHeight(bitmap));
}

export function drawBitmap(bitmap: Bitmap, x: i32, y: i32, ink: Ink = Ink.Black): void {
  const rowBytes = bitmapRowBytes(bitmap);
  for (let row = 0, height = bitmapHeight(bitmap); row < height; row++) {
    const bits = bswap<u32>(load<u32>(bitmap + BITMAP_HEADER_BYTES + row * rowBytes));
    if (bits >> (STRIP_WIDTH - 8 * rowBytes)) paintStrip(x, y + row, bits, bitmapWidth(bitmap), ink);
  }
}
