// Moves the focus with the four direction keys.
import { Key, Role, SCREEN_SIZE } from "../protocol";
import { themeOf, workspace } from "./application";
import { Control, controlAt, controlCount, controlUnder, indexOfControl, NO_CONTROL } from "./controls";
import { topForm, topHandler } from "./windows";

/** Going straight is better than going near: a pixel sideways counts as this many ahead. */
const SIDEWAYS_COST = 2;

function takesFocus(control: Control): bool {
  return (
    control.takesPen &&
    control.role !== Role.Title &&
    control.role !== Role.Menu &&
    control.role !== Role.Textbox
  );
}

/** Under a theme with a cursor, that is on the default control until a key moves it. */
export function focusedIndex(): i32 {
  if (takesFocus(controlAt(workspace().focus))) return workspace().focus;
  if (!themeOf(topForm()).hasCursor) return NO_CONTROL;
  return topForm().defaultControl ? indexOfControl(topForm().defaultControl) : topHandler().ownFocus;
}

/** The next in the form's own order, round and round. */
function nextInOrder(from: i32, step: i32): i32 {
  const count = controlCount();
  const start = from === NO_CONTROL && step < 0 ? 0 : from;
  for (let distance = 1; distance <= count; distance++) {
    const index = (start + step * distance + count) % count;
    if (takesFocus(controlAt(index))) return index;
  }
  return NO_CONTROL;
}

function nearestAboveOrBelow(from: Control, step: i32): i32 {
  let nearest = NO_CONTROL;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < controlCount(); index++) {
    const to = controlAt(index);
    const ahead = step * (to.y - from.y);
    const sideways = max(0, max(to.x - (from.x + from.width), from.x - (to.x + to.width)));
    // Among controls that overlap sideways, the one whose left edge is nearest wins.
    const cost = (ahead + SIDEWAYS_COST * sideways) * SCREEN_SIZE + abs(to.x - from.x);
    if (takesFocus(to) && 2 * ahead >= from.height && cost < least) {
      least = cost;
      nearest = index;
    }
  }
  return nearest;
}

/** The controls must be laid out. */
export function moveFocus(key: Key): void {
  const from = focusedIndex();
  const step = key === Key.Up || key === Key.Left ? -1 : 1;
  const vertical = from !== NO_CONTROL && (key === Key.Up || key === Key.Down);
  const to = vertical ? nearestAboveOrBelow(controlAt(from), step) : NO_CONTROL;
  workspace().focus = to === NO_CONTROL ? nextInOrder(from, step) : to;
}

/** Where a ring would start: on the default control, or else on the first. NO_CONTROL under a theme with a cursor. */
export function firstFocusIndex(): i32 {
  if (themeOf(topForm()).hasCursor) return NO_CONTROL;
  const preferred = indexOfControl(topForm().defaultControl);
  return takesFocus(controlAt(preferred)) ? preferred : nextInOrder(NO_CONTROL, 1);
}

/** Does nothing where there is no control for it. */
export function placeFocus(x: i32, y: i32): void {
  const index = controlUnder(x, y);
  if (takesFocus(controlAt(index))) workspace().focus = index;
}
