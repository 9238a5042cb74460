// Frames as pictures. A frame is 160 rows of 20 bytes, top bit leftmost, 1 for ink.
// Given another size, these take any bits so packed, with each row padded to whole bytes by zeros.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** A frame of any size. */
export interface Bitmap extends Size {
  bits: Uint8Array;
}

/** One byte a pixel, each an index into a list of colours. */
export interface Picture extends Size {
  pixels: Uint8Array;
}

export const WHOLE_SCREEN: Box = { x: 0, y: 0, width: SCREEN_SIZE, height: SCREEN_SIZE };

export function bytesPerRow({ width }: Size): number {
  return (width + 7) >> 3;
}

export function asBitmap(bits: Uint8Array, { width, height }: Size = WHOLE_SCREEN): Bitmap {
  return { width, height, bits };
}

export function describeSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

export function describeBox(box: Box): string {
  return `a ${describeSize(box)} box at x ${box.x}, y ${box.y}`;
}

/** 1 for ink, 0 for paper. */
export function inkAt(frame: Uint8Array, x: number, y: number, size: Size = WHOLE_SCREEN): number {
  return ((frame[y * bytesPerRow(size) + (x >> 3)] as number) >> (7 - (x & 7))) & 1;
}

/** What lies past the end of a row is no part of the picture, whatever a driver or an encoder left there. */
export function clearPadding(bitmap: Bitmap): Bitmap {
  const { bits, width } = bitmap;
  const rowBytes = bytesPerRow(bitmap);
  const spare = rowBytes * 8 - width;
  for (let at = rowBytes - 1; spare && at < bits.length; at += rowBytes) {
    bits[at] = (bits[at] as number) & (0xff << spare);
  }
  return bitmap;
}

export function sameSize(one: Size, other: Size): boolean {
  return one.width === other.width && one.height === other.height;
}

export function sameBitmap(one: Bitmap, other: Bitmap): boolean {
  return sameSize(one, other) && sameFrame(one.bits, other.bits);
}

export function sameFrame(one: Uint8Array, other: Uint8Array): boolean {
  return Buffer.compare(one, other) === 0;
}

/** Row by row. */
export function forEachChange(
  one: Uint8Array,
  other: Uint8Array,
  visit: (x: number, y: number) => void,
  size: Size = WHOLE_SCREEN,
): void {
  const rowBytes = bytesPerRow(size);
  for (let at = 0; at < one.length; at++) {
    const changes = (one[at] as number) ^ (other[at] as number);
    for (let bit = 0; changes && bit < 8; bit++) {
      if (changes & (0x80 >> bit)) visit((at % rowBytes) * 8 + bit, Math.floor(at / rowBytes));
    }
  }
}

/** The smallest box round all that differs, in frames that do differ. */
export function changedBox(one: Uint8Array, other: Uint8Array, size: Size = WHOLE_SCREEN): Box {
  let [left, top, right, bottom] = [size.width, size.height, 0, 0];
  const include = (x: number, y: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = y;
  };
  forEachChange(one, other, include, size);
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Each pixel of the box becomes a square of the colour that `colourAt` gives it. */
export function enlarge(
  colourAt: (x: number, y: number) => number,
  scale: number,
  box = WHOLE_SCREEN,
): Picture {
  const [width, height] = [box.width * scale, box.height * scale];
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < box.height; y++) {
    const row = y * scale * width;
    for (let x = 0, at = row; x < box.width; x++) {
      const colour = colourAt(box.x + x, box.y + y);
      for (let copy = 0; copy < scale; copy++) pixels[at++] = colour;
    }
    for (let copy = 1; copy < scale; copy++) pixels.copyWithin(row + copy * width, row, row + width);
  }
  return { width, height, pixels };
}
