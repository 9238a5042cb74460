// Marks the pixels of a window. Coordinates are the window's own, and everything is clipped.
import { bitmapHeight, bitmapWidth, Bitmap as Picture } from "../../../device/screen";
import { Window } from "../../../generated/structures";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { writable } from "../../space/access";

/** How a source's pixels meet those that are there, as Palm OS numbers the ways. */
export enum Mode {
  Copy,
  /** Its manual says that this masks, but Palm OS 3.3 leaves every pixel as it is. */
  And,
  Erase,
  Invert,
  Overlay,
  CopyInverse,
}

/** A pattern is eight rows of eight pixels, the top row in the lowest byte. It is anchored to the pixels' own origin. */
export const SOLID: u64 = 0xffffffffffffffff;
export const CHECKERED: u64 = 0x55aa55aa55aa55aa;
export const DOTTED: u64 = 0xaaaaaaaaaaaaaaaa;

// Measured on a Palm V.
const OPERATION_CYCLES = 3300;
const ROW_CYCLES = 60;
const FILL_BYTE_CYCLES = 12;
const COPY_BYTE_CYCLES = 20;
const SHIFTED_BYTE_CYCLES = 36;

/** The widest row that a copy can have: 65,535 pixels, and a byte at each end. */
const LINE_BYTES = 8192 + 3;
const line: usize = memory.data(LINE_BYTES);
const PICTURE_HEADER_BYTES = 2;

/** Rows of pixels in the core's memory, top bit leftmost. */
export class Raster {
  pixels: usize = 0;
  rowBytes: i32 = 0;
  width: i32 = 0;
  height: i32 = 0;

  set(pixels: usize, rowBytes: i32, width: i32, height: i32): Raster {
    this.pixels = pixels;
    this.rowBytes = rowBytes;
    this.width = min(width, 8 * rowBytes);
    this.height = height;
    return this;
  }

  setToWindow(window: Window): Raster {
    const device = window.device;
    if (!window.address || !device.address) crash("it drew in a window that is not there");
    return this.set(
      writable(device.pixels, device.rowBytes * device.height),
      device.rowBytes,
      device.width,
      device.height,
    );
  }
}

class Canvas {
  readonly target: Raster = new Raster();
  originX: i32 = 0;
  originY: i32 = 0;
  /** The clip, in the target's pixels. The right and the bottom are outside it. */
  left: i32 = 0;
  top: i32 = 0;
  right: i32 = 0;
  bottom: i32 = 0;
}

export const canvas = new Canvas();
/** What `blit` copies from. */
export const source = new Raster();

/** Call before each drawing operation, since a program may change a window directly. */
export function aimAt(window: Window): void {
  const target = canvas.target.setToWindow(window);
  const clip = window.clip;
  canvas.originX = window.bounds.x;
  canvas.originY = window.bounds.y;
  canvas.left = max(0, canvas.originX + clip.left);
  canvas.top = max(0, canvas.originY + clip.top);
  canvas.right = min(target.width, canvas.originX + clip.right + 1);
  canvas.bottom = min(target.height, canvas.originY + clip.bottom + 1);
  spend(OPERATION_CYCLES);
}

/** For a window's own frame, which lies outside it. */
export function dropClip(): void {
  canvas.left = canvas.top = 0;
  canvas.right = canvas.target.width;
  canvas.bottom = canvas.target.height;
}

function mark(at: usize, bits: i32, mask: i32, mode: Mode): void {
  const old = <i32>load<u8>(at);
  let fresh = mode === Mode.CopyInverse ? ~bits : bits;
  if (mode === Mode.And) fresh = old;
  else if (mode === Mode.Erase) fresh = old & ~bits;
  else if (mode === Mode.Invert) fresh = old ^ bits;
  else if (mode === Mode.Overlay) fresh = old | bits;
  store<u8>(at, (old & ~mask) | (fresh & mask));
}

/** The pixels of a row's byte that lie between two edges. */
function maskOf(byte: i32, left: i32, right: i32): i32 {
  return (0xff >> max(0, left - 8 * byte)) & (0xff << max(0, 8 * byte + 8 - right));
}

export function paint(x: i32, y: i32, width: i32, height: i32, mode: Mode, pattern: u64 = SOLID): void {
  const left = max(canvas.left, canvas.originX + x);
  const right = min(canvas.right, canvas.originX + x + width);
  const bottom = min(canvas.bottom, canvas.originY + y + height);
  spend(ROW_CYCLES);
  for (let row = max(canvas.top, canvas.originY + y); row < bottom && left < right; row++) {
    const start = canvas.target.pixels + row * canvas.target.rowBytes;
    const bits = <i32>(pattern >> (8 * (row & 7)));
    for (let byte = left >> 3; 8 * byte < right; byte++)
      mark(start + byte, bits, maskOf(byte, left, right), mode);
    spend(ROW_CYCLES + FILL_BYTE_CYCLES * ((right - left) >> 3));
  }
}

/** Copies part of `source` to x, y. The two may overlap. */
export function blit(fromX: i32, fromY: i32, width: i32, height: i32, x: i32, y: i32, mode: Mode): void {
  const shiftX = canvas.originX + x - fromX;
  const shiftY = canvas.originY + y - fromY;
  const left = max(canvas.left, max(0, fromX) + shiftX);
  const right = min(canvas.right, min(source.width, fromX + width) + shiftX);
  const top = max(canvas.top, max(0, fromY) + shiftY);
  const bottom = min(canvas.bottom, min(source.height, fromY + height) + shiftY);
  const firstByte = (left - shiftX) >> 3;
  const bytes = ((right - 1 - shiftX) >> 3) - firstByte + 1;
  for (let done = 0; done < bottom - top && left < right; done++) {
    const row = shiftY > 0 ? bottom - 1 - done : top + done;
    const start = canvas.target.pixels + row * canvas.target.rowBytes;
    // The line has a spare byte in front, for the pixels left of the first.
    memory.copy(line + 1, source.pixels + (row - shiftY) * source.rowBytes + firstByte, bytes);
    for (let byte = left >> 3; 8 * byte < right; byte++) {
      const bit = 8 * (byte - firstByte + 1) - shiftX;
      const pair = <i32>bswap<u16>(load<u16>(line + (bit >> 3)));
      mark(start + byte, pair >> (8 - (bit & 7)), maskOf(byte, left, right), mode);
    }
    spend(ROW_CYCLES + (shiftX & 7 ? SHIFTED_BYTE_CYCLES : COPY_BYTE_CYCLES) * bytes);
  }
}

/** One of the toolkit's bitmaps. */
export function blitPicture(picture: Picture, x: i32, y: i32, mode: Mode): void {
  const width = bitmapWidth(picture);
  source.set(picture + PICTURE_HEADER_BYTES, (width + 7) >> 3, width, bitmapHeight(picture));
  blit(0, 0, width, source.height, x, y, mode);
}
