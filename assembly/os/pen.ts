// The pen. What it comes down on keeps it until it lifts.

import { isDigitArea, isWritingArea, NO_KEY, silkscreenKeyAt } from "../device/silkscreen";
import { FormStyle, Look } from "../generated/forms";
import { ANY_JOYSTICK, SCREEN_SIZE } from "../protocol";
import { DIALOG_FRAME } from "../toolkit/frames";
import { beginStroke, extendStroke, isTap, recognizeStroke } from "../toolkit/strokes";
import { themeOf, workspace } from "./application";
import { controlAt, controlCount, controlUnder, NO_CONTROL } from "./controls";
import { pointAt } from "./field";
import { hasStyle, isTransient } from "./forms";
import { cancelCommand } from "./graffiti";
import { pressKey } from "./keys";
import { layOut } from "./layout";
import { isMenuOpen, showPullDown } from "./menu";
import { choose } from "./selection";
import { beep, click } from "./sound";
import { closeForm, topForm } from "./windows";
import { obeyStroke } from "./writing";

enum Grip {
  None,
  Control,
  Rows,
  Silkscreen,
  Stroke,
}

class Pen {
  grip: Grip = Grip.None;
  held: i32 = NO_CONTROL;
  writesDigit: bool = false;
  x: i32 = 0;
  y: i32 = 0;
}

const pen = new Pen();

/** A control's index, or a silkscreen key. */

export function isPenHeld(): bool {
  return pen.grip !== Grip.None;
}

export function releasePen(): void {
  pen.grip = Grip.None;
}

/** The control to draw as pressed. The top window must be laid out. */
export function pressedIndex(): i32 {
  if (pen.grip === Grip.Rows) return pen.held;
  return pen.grip === Grip.Control && controlAt(pen.held).contains(pen.x, pen.y) ? pen.held : NO_CONTROL;
}

/** Where the focus shows as a highlight, what the pen points at is highlighted in its place. */
export function isPenPointing(): bool {
  return pen.grip === Grip.Rows || pen.grip === Grip.Control;
}

/** The frame of the menu bar, the pull-down or the list that the pen is in, if any. */
function panelUnderPen(): i32 {
  for (let index = 0; index < controlCount(); index++) {
    if (controlAt(index).look === Look.Panel && controlAt(index).contains(pen.x, pen.y)) return index;
  }
  return NO_CONTROL;
}

function roam(): void {
  pen.grip = Grip.Rows;
  pen.held = controlUnder(pen.x, pen.y);
  if (controlAt(pen.held).look !== Look.MenuTitle) return;
  showPullDown(controlAt(pen.held).item);
}

function comeDownOnRows(): void {
  const panel = panelUnderPen();
  if (panel === NO_CONTROL) {
    if (!isMenuOpen()) beep();
    closeForm();
  } else if (controlUnder(pen.x, pen.y) !== NO_CONTROL) roam();
  else if (isMenuOpen() && panel === 0) showPullDown(0);
}

function comeDownOnForm(): void {
  pen.held = controlUnder(pen.x, pen.y);
  // A theme's cursor follows the pen; a focus ring gives way to it.
  workspace().focus = themeOf(topForm()).hasCursor && topForm().defaultControl ? pen.held : NO_CONTROL;
  if (pen.held !== NO_CONTROL) {
    pen.grip = Grip.Control;
    if (controlAt(pen.held).look === Look.Field) pointAt(controlAt(pen.held), pen.x, false);
  } else if (!hasStyle(topForm(), FormStyle.Full) && pen.y < <i32>topForm().top - DIALOG_FRAME) beep();
}

function beginWriting(): void {
  pen.grip = Grip.Stroke;
  pen.writesDigit = isDigitArea(pen.x);
  beginStroke();
  extendStroke(pen.x, pen.y);
}

export function penDown(x: i32, y: i32): void {
  releasePen();
  pen.x = x;
  pen.y = y;
  layOut();
  if (y < SCREEN_SIZE) cancelCommand();
  if (y >= SCREEN_SIZE) {
    pen.held = silkscreenKeyAt(x, y);
    // A stroke that starts on one of the dots is still a stroke.
    if (isWritingArea(x, y)) beginWriting();
    else if (pen.held !== NO_KEY) pen.grip = Grip.Silkscreen;
  } else if (isTransient(topForm())) comeDownOnRows();
  else comeDownOnForm();
}

export function penMove(x: i32, y: i32): void {
  pen.x = x;
  pen.y = y;
  layOut();
  if (pen.grip === Grip.Stroke) extendStroke(x, y);
  else if (pen.grip === Grip.Rows) roam();
  else if (pen.grip === Grip.Control && controlAt(pen.held).look === Look.Field)
    pointAt(controlAt(pen.held), x, true);
}

export function penUp(): void {
  layOut();
  const lifted = pen.grip;
  const pressed = pressedIndex();
  releasePen();
  if (pressed !== NO_CONTROL) choose(pressed);
  else if (lifted === Grip.Rows && isMenuOpen() && panelUnderPen() === NO_CONTROL) showPullDown(0);
  else if (lifted === Grip.Stroke && !isTap()) obeyStroke(recognizeStroke(pen.writesDigit));
  else if (lifted >= Grip.Silkscreen && pen.held !== NO_KEY && silkscreenKeyAt(pen.x, pen.y) === pen.held) {
    click();
    pressKey(pen.held, ANY_JOYSTICK);
  }
}
