// Remembers the text that has been drawn, for a screen reader. A piece counts for as long as the screen has the pixels
// that it left, or their inverse, so nothing need tell of erasing, covering or uncovering.
import { Rectangle } from "../../../generated/structures";
import { ROW_BYTES, SCREEN_SIZE } from "../../../protocol";
import { tellCaption } from "../../host";
import { readable } from "../../space/access";
import { Address } from "../../space/map";
import { canvas } from "./canvas";
import { RctPtInRectangle } from "./rectangles";

const CAPACITY = 160;
/** No row of the screen has more characters. */
const MOST_CHARACTERS = 80;
const HASH_FACTOR = 0x01000193;

@unmanaged
class Caption {
  x: u8 = 0;
  y: u8 = 0;
  /** 0 if it is unused. */
  width: u8 = 0;
  height: u8 = 0;
  hash: i32 = 0;
  font: i32 = 0;
}

/** Each is followed by its text. */
const CAPTION_BYTES = 96;
const store: usize = memory.data(CAPACITY * CAPTION_BYTES);

class Captions {
  /** Where the search for room goes on from. */
  next: i32 = 0;
}

const captions = new Captions();

function captionAt(index: i32): Caption {
  return changetype<Caption>(store + index * CAPTION_BYTES);
}

function textOf(caption: Caption): usize {
  return changetype<usize>(caption) + offsetof<Caption>();
}

/** Of where each pixel differs from the one before. */
function hashOf(caption: Caption, pixels: usize, rowBytes: i32): i32 {
  let hash = 1;
  let before = -1;
  for (let y = <i32>caption.y; y < <i32>caption.y + caption.height; y++) {
    for (let x = <i32>caption.x; x < <i32>caption.x + caption.width; x++) {
      const pixel = (<i32>load<u8>(pixels + y * rowBytes + (x >> 3)) >> (~x & 7)) & 1;
      hash = (rotl(hash, 5) ^ i32(pixel === before)) * HASH_FACTOR;
      before = pixel;
    }
  }
  return hash;
}

function isOn(caption: Caption, screen: usize): bool {
  return caption.width > 0 && caption.hash === hashOf(caption, screen, ROW_BYTES);
}

/** The one that had the same box, or else one that is gone from the screen, or else any. */
function roomFor(x: i32, y: i32, width: i32): Caption {
  for (let index = 0; index < CAPACITY; index++) {
    const caption = captionAt(index);
    if (<i32>caption.x === x && <i32>caption.y === y && <i32>caption.width === width) return caption;
  }
  const target = canvas.target;
  const isScreen = target.rowBytes === ROW_BYTES && target.height === SCREEN_SIZE;
  for (let tries = 0; tries < CAPACITY; tries++) {
    captions.next = (captions.next + 1) % CAPACITY;
    if (!isScreen || !isOn(captionAt(captions.next), target.pixels)) break;
  }
  return captionAt(captions.next);
}

/** Call once it has been drawn on the canvas. One drawn off the screen counts if it is copied to the same place. */
export function noteCaption(
  text: Address,
  length: i32,
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  font: i32,
): void {
  const left = max(canvas.left, canvas.originX + x);
  const top = max(canvas.top, canvas.originY + y);
  const right = min(min(canvas.right, SCREEN_SIZE), canvas.originX + x + width);
  const bottom = min(min(canvas.bottom, SCREEN_SIZE), canvas.originY + y + height);
  if (left >= right || top >= bottom) return;
  const caption = roomFor(left, top, right - left);
  const count = min(length, MOST_CHARACTERS);
  caption.x = <u8>left;
  caption.y = <u8>top;
  caption.width = <u8>(right - left);
  caption.height = <u8>(bottom - top);
  caption.font = font;
  caption.hash = hashOf(caption, canvas.target.pixels, canvas.target.rowBytes);
  memory.fill(textOf(caption), 0, MOST_CHARACTERS + 1);
  memory.copy(textOf(caption), readable(text, count), count);
}

/** Those that start within an area of the screen. */
export function describeCaptions(screen: usize, area: Rectangle): void {
  for (let index = 0; index < CAPACITY; index++) {
    const caption = captionAt(index);
    if (RctPtInRectangle(caption.x, caption.y, area) && isOn(caption, screen))
      tellCaption(textOf(caption), caption.font, caption.x, caption.y, caption.width, caption.height);
  }
}
