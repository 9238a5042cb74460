// The insertion point. It is laid over the frame as that is shown, so its blinking costs the program nothing.
import { now } from "../../../device/clock";
import { fill } from "../../../device/screen";
import { NEVER } from "../../../protocol";
import { audience } from "../../audience";
import { giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { Short } from "../types";
import { windows } from "./windows";

const BLINK_TICKS = 50;
const WIDTH = 2;

class Cursor {
  isEnabled: bool = false;
  /** On the screen. */
  x: i32 = 0;
  y: i32 = 0;
  height: i32 = 0;
  litSince: i32 = 0;
}

const cursor = new Cursor();

export function InsPtSetLocation(x: Short, y: Short): void {
  cursor.x = x + windows.drawn.bounds.x;
  cursor.y = y + windows.drawn.bounds.y;
  cursor.litSince = now();
}

export function InsPtGetLocation(x: Address, y: Address): void {
  giveWord(x, cursor.x - windows.drawn.bounds.x);
  giveWord(y, cursor.y - windows.drawn.bounds.y);
}

export function InsPtEnable(enables: bool): void {
  cursor.isEnabled = enables;
  cursor.litSince = now();
}

export function InsPtEnabled(): bool {
  return cursor.isEnabled;
}

export function InsPtSetHeight(height: Short): void {
  cursor.height = height;
}

export function InsPtGetHeight(): Short {
  return cursor.height;
}

/** It blinks by the clock, unasked. */
export function InsPtCheckBlink(): void {}

function phase(): i32 {
  return ((now() - cursor.litSince) & i32.MAX_VALUE) % (2 * BLINK_TICKS);
}

export function isCursorLit(): bool {
  return cursor.isEnabled && (audience.isLive || phase() < BLINK_TICKS);
}

export function ticksUntilBlink(): i32 {
  return cursor.isEnabled && !audience.isLive ? BLINK_TICKS - (phase() % BLINK_TICKS) : NEVER;
}

export function drawCursor(): void {
  if (isCursorLit()) fill(cursor.x, cursor.y, WIDTH, max(0, cursor.height));
}

export function InsPtInitialize(): void {
  InsPtEnable(false);
}
