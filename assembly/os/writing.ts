// What a Graffiti stroke does: type, shift, or run a menu's shortcut.

import { ANY_JOYSTICK, Key } from "../protocol";
import { shiftAfterStroke } from "../toolkit/graffiti";
import { Shift } from "../toolkit/shift";
import { Gesture } from "../toolkit/strokes";
import { SPACE, toCapital } from "../toolkit/text";
import { workspace } from "./application";
import { graffiti } from "./graffiti";
import { pressCharacter, pressKey } from "./keys";
import { hasMenuBar } from "./menu";
import { runShortcut } from "./shortcuts";
import { topForm } from "./windows";

function write(meaning: i32): void {
  const shift = workspace().shift;
  workspace().shift = shiftAfterStroke(meaning, shift);
  if (meaning >= SPACE) pressCharacter(shift === Shift.None ? meaning : toCapital(meaning));
  else if (meaning === Gesture.Return) pressKey(Key.Enter, ANY_JOYSTICK);
  else if (meaning === Gesture.Backspace && shift !== Shift.Once) pressKey(Key.Backspace, ANY_JOYSTICK);
}

export function obeyStroke(stroke: i32): void {
  const isShortcut = graffiti.commandTicks > 0;
  const meaning = graffiti.follow(stroke, hasMenuBar());
  if (isShortcut && meaning >= SPACE && hasMenuBar()) runShortcut(toCapital(meaning));
  else if (!isShortcut && topForm().hasField) write(meaning);
}
