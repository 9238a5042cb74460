// The beat of a field's cursor.

import { keep } from "../device/codec";
import { NEVER } from "../protocol";

const BLINK_TICKS = 50;
/** After this long without input the cursor stays on, so that the device can sleep. */
const BLINKING_TICKS = 1000;

class Blink {
  idleTicks: i32 = 0;
}

const blink = new Blink();

export function isCursorLit(): bool {
  return (blink.idleTicks / BLINK_TICKS) % 2 === 0;
}

export function restartBlink(): void {
  blink.idleTicks = 0;
}

export function ticksUntilBlink(): i32 {
  return blink.idleTicks < BLINKING_TICKS ? BLINK_TICKS - (blink.idleTicks % BLINK_TICKS) : NEVER;
}

export function passBlinkTime(ticks: i32): void {
  blink.idleTicks = min(BLINKING_TICKS, blink.idleTicks + ticks);
}

export function keepBlink(): void {
  blink.idleTicks = keep(blink.idleTicks, 0, BLINKING_TICKS);
}
