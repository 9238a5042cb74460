// The one description of the printed area below the LCD, in digitizer units. The build gives it to
// the cores, and the browser draws it and lays its buttons over it.
import type { Bounds, KeyName } from "./types.js";

export const WRITING_AREA: Bounds = { x: 27, y: 164, width: 106, height: 56 };
/** Letters are written to the left of this, and digits to the right. */
export const DIGITS_LEFT = 90;

/** The last two are the dots, which lie in the writing area. */
export const SILKSCREEN_KEYS = {
  apps: { x: 0, y: 164, width: 27, height: 28 },
  menu: { x: 0, y: 192, width: 27, height: 28 },
  calculator: { x: 133, y: 164, width: 27, height: 28 },
  find: { x: 133, y: 192, width: 27, height: 28 },
  keyboard: { x: 27, y: 206, width: 18, height: 14 },
  digits: { x: 115, y: 206, width: 18, height: 14 },
} as const satisfies Partial<Record<KeyName, Bounds>>;

export type SilkscreenKey = keyof typeof SILKSCREEN_KEYS;
