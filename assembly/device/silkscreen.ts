// The printed buttons and the writing area below the LCD.

import {
  AREA_BYTES,
  AREAS,
  AreaResource,
  DIGITS_LEFT,
  SILKSCREEN_KEY_COUNT,
  WRITING_AREA,
} from "../generated/silkscreen";
import { Key } from "../protocol";

export const NO_KEY = -1;

export function isWritingArea(x: i32, y: i32): bool {
  return holds(changetype<AreaResource>(WRITING_AREA), x, y);
}

export function isDigitArea(x: i32): bool {
  return x >= DIGITS_LEFT;
}

/** A Key, or NO_KEY. Two of them, the dots, lie in the writing area. */
export function silkscreenKeyAt(x: i32, y: i32): Key {
  for (let index = 0; index < SILKSCREEN_KEY_COUNT; index++) {
    const area = changetype<AreaResource>(AREAS + index * AREA_BYTES);
    if (holds(area, x, y)) return area.key;
  }
  return <Key>NO_KEY;
}

function holds(area: AreaResource, x: i32, y: i32): bool {
  return <u32>(x - area.x) < <u32>area.width && <u32>(y - area.y) < <u32>area.height;
}
