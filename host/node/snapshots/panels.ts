// The parts of a failure's picture: screens in colour, eight pixels at a time.
import type { Rgb } from "../../machine/palette.js";
import { type Bitmap, type Box, bytesPerRow, type Size } from "../media/frame.js";

export enum Colour {
  Paper,
  Ink,
  FaintInk,
  Added,
  Removed,
  Marker,
  Mount,
}

/** Red and blue stay apart under the common kinds of colour blindness. */
export const COLOURS: readonly Rgb[] = [
  [255, 255, 255],
  [0, 0, 0],
  [190, 190, 190],
  [220, 30, 20],
  [0, 90, 255],
  [255, 232, 130],
  [226, 229, 233],
];

export const COLOUR_BITS = 4;
const COLOUR_MASK = 0xf;

/** For each byte of a frame, its eight pixels at 4 bits each. Times a colour, they take that colour. */
const SPREAD = Uint32Array.from({ length: 256 }, (_, byte) => Number.parseInt(byte.toString(2), 16));
export const spread = (byte: number): number => SPREAD[byte] as number;

export interface Panel extends Size {
  /** Of the eight pixels from x = 8 * column on. */
  colours(column: number, y: number): number;
}

export function screenPanel(bitmap: Bitmap): Panel {
  const { width, height, bits } = bitmap;
  const rowBytes = bytesPerRow(bitmap);
  return {
    width,
    height,
    colours: (column, y) => spread(bits[y * rowBytes + column] as number) * Colour.Ink,
  };
}

/** Spreads the ink by `margin` pixels each way, in steps that double and so leave no gaps. */
function widen(bits: Uint8Array, rowBytes: number, margin: number): void {
  const across = new Uint8Array(bits.length);
  for (let reach = 0, step = 1; reach < margin; reach += step, step = Math.min(2 * step, margin - reach, 8)) {
    for (let row = 0; row < bits.length; row += rowBytes) {
      // Three bytes wide, with this one in the middle.
      let near = bits[row] as number;
      for (let at = row, end = row + rowBytes; at < end; at++) {
        near = (near << 8) | (at + 1 < end ? (bits[at + 1] as number) : 0);
        across[at] = (near | (near << step) | (near >> step)) >> 8;
      }
    }
    const rows = step * rowBytes;
    bits.set(across);
    for (let above = 0, below = rows; below < bits.length; above++, below++) {
      bits[above] = (bits[above] as number) | (across[below] as number);
      bits[below] = (bits[below] as number) | (across[above] as number);
    }
  }
}

/** The paper within `margin` of each change is tinted, so that a single pixel catches the eye. */
export function differencePanel(before: Bitmap, after: Uint8Array, margin: number): Panel {
  const { width, height, bits } = before;
  const rowBytes = bytesPerRow(before);
  const near = new Uint8Array(bits.length);
  for (let at = 0; at < near.length; at++) near[at] = (bits[at] as number) ^ (after[at] as number);
  widen(near, rowBytes, margin);
  const colours = (column: number, y: number): number => {
    const at = y * rowBytes + column;
    const expected = bits[at] as number;
    const actual = after[at] as number;
    return (
      spread(expected & actual) * Colour.FaintInk +
      spread(actual & ~expected) * Colour.Added +
      spread(expected & ~actual) * Colour.Removed +
      spread((near[at] as number) & ~(expected | actual)) * Colour.Marker
    );
  };
  return { width, height, colours };
}

/** Each pixel of the box becomes a square. */
export function magnify(panel: Panel, zoom: number, box: Box = { ...panel, x: 0, y: 0 }): Panel {
  const colours = (column: number, y: number): number => {
    const row = box.y + Math.floor(y / zoom);
    let eight = 0;
    for (let bit = 0; bit < 8; bit++) {
      const x = box.x + Math.min(box.width - 1, Math.floor((column * 8 + bit) / zoom));
      const colour = (panel.colours(x >> 3, row) >> (COLOUR_BITS * (7 - (x & 7)))) & COLOUR_MASK;
      eight = (eight << COLOUR_BITS) | colour;
    }
    return eight;
  };
  return { width: box.width * zoom, height: box.height * zoom, colours };
}
