// Sorts the pixels of a picture into ink, paper and strays, which are neither.
import { count } from "../output.js";
import {
  asBitmap,
  type Bitmap,
  type Box,
  bytesPerRow,
  changedBox,
  describeBox,
  describeSize,
  type Size,
} from "./frame.js";

export const RGBA_BYTES = 4;
const WHITE = 255;
/** A colour profile can move black or white by this much of 255. */
const DRIFT = 4;
/** An 8K screen fits, and so does A4 at 600 dpi. */
const MAX_PIXELS = 40_000_000;
const MAX_SIDE = 32_768;

/** The message goes on from "the golden" or "the picture". */
export class BadPicture extends Error {}

export interface Strays {
  /** Packed as the picture is, with 1 for a stray. */
  bits: Uint8Array;
  box: Box;
  /** It goes on as a BadPicture's does. */
  message: string;
}

export interface Reading {
  bitmap: Bitmap;
  strays?: Strays;
  /** It has no ink, yet it is not blank: it is drawn in white on nothing. */
  isWhiteOnClear?: boolean;
}

export function isWithinLimit({ width, height }: Size): boolean {
  return Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS;
}

export function checkLimit(size: Size): void {
  if (isWithinLimit(size)) return;
  const limit = `${count(MAX_PIXELS, "pixel")} in all and ${count(MAX_SIDE, "pixel")} a side`;
  throw new BadPicture(`is too large: ${describeSize(size)}, where the limit is ${limit}`);
}

/** As CSS writes it. */
function describeColour(rgba: Uint8Array, pixel: number): string {
  const channels = Buffer.from(rgba.subarray(pixel * RGBA_BYTES, (pixel + 1) * RGBA_BYTES));
  return `#${channels.toString("hex").replace(/ff$/, "")}`;
}

/** What is transparent counts as paper. */
export function fromRgba(rgba: Uint8Array, size: Size): Reading {
  const { width, height } = size;
  const rowBytes = bytesPerRow(size);
  const [ink, strays] = [new Uint8Array(rowBytes * height), new Uint8Array(rowBytes * height)];
  let [inked, clear, strayed, firstStray] = [0, 0, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += RGBA_BYTES) {
      const red = rgba[at] as number;
      const green = rgba[at + 1] as number;
      const blue = rgba[at + 2] as number;
      const opacity = (rgba[at + 3] as number) / WHITE;
      const byte = y * rowBytes + (x >> 3);
      if (!opacity) clear++;
      else if ((WHITE - Math.max(red, green, blue)) * opacity >= WHITE - DRIFT) {
        ink[byte] = (ink[byte] as number) | (0x80 >> (x & 7));
        inked++;
      } else if ((WHITE - Math.min(red, green, blue)) * opacity > DRIFT) {
        strays[byte] = (strays[byte] as number) | (0x80 >> (x & 7));
        if (!strayed++) firstStray = y * width + x;
      }
    }
  }
  const bitmap = asBitmap(ink, size);
  if (!strayed) return { bitmap, isWhiteOnClear: !inked && clear > 0 && clear < width * height };
  const box = changedBox(strays, new Uint8Array(strays.length), size);
  const first = `x ${firstStray % width}, y ${box.y} (${describeColour(rgba, firstStray)})`;
  const all = strayed > 1 ? `, all in ${describeBox(box)}` : "";
  const message = `has ${count(strayed, "pixel")} neither black nor white, the first at ${first}${all}`;
  return { bitmap, strays: { bits: strays, box, message } };
}
