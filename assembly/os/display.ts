// The frame is drawn from nothing each time that it is asked for and something has changed.

import { tellControl } from "../device/host";
import { clearScreen, frame } from "../device/screen";
import { FormStyle, Look } from "../generated/forms";
import { ValueKind } from "../protocol";
import { drawCommandPrompt } from "../toolkit/graffiti";
import { drawFocusRing } from "../toolkit/looks";
import { themeOf, workspace } from "./application";
import { Control, controlAt, controlCount, NO_CONTROL } from "./controls";
import { firstFocusIndex, focusedIndex } from "./focus";
import { hasStyle, isTransient } from "./forms";
import { graffiti } from "./graffiti";
import { handlerOf } from "./handler";
import { layOut, layOutWindow } from "./layout";
import { isPenPointing, pressedIndex } from "./pen";
import { formAtLevel } from "./windows";

class Display {
  revision: i32 = 1;
  drawnRevision: i32 = 0;
}

const display = new Display();

export function frameRevision(): i32 {
  return display.revision;
}

export function invalidateFrame(): void {
  display.revision++;
}

function isLit(control: Control, pressed: Control): bool {
  // A refused button still answers the pen; a setting that cannot change must not seem to.
  const responds = pressed.takesPen && (pressed.enabled || pressed.look === Look.Button);
  if (control === pressed && responds) return true;
  const latches = control.look === Look.Push || control.look === Look.Key;
  const displaced = responds && control.look === Look.Push && control.id === pressed.id;
  return latches && control.valueKind === ValueKind.Flag && control.value !== 0 && !displaced;
}

function paintWindow(level: i32): void {
  const form = formAtLevel(level);
  const theme = themeOf(form);
  const onTop = level === workspace().depth - 1;
  layOutWindow(level);
  const focus = onTop ? focusedIndex() : NO_CONTROL;
  const highlights = isTransient(form) || theme.hasCursor;
  const pressed = controlAt(!onTop ? NO_CONTROL : highlights && !isPenPointing() ? focus : pressedIndex());
  if (hasStyle(form, FormStyle.Full)) clearScreen();
  for (let index = 0; index < controlCount(); index++) {
    const control = controlAt(index);
    if (control.hidden) continue;
    const lit = isLit(control, pressed);
    if (control.look === Look.Gadget) handlerOf(form.number).paintGadget(control, lit);
    else theme.paint(control, lit, onTop);
  }
  if (focus !== NO_CONTROL && !highlights) drawFocusRing(controlAt(focus));
}

/** Draws whether or not anything has changed. */
export function renderAfresh(): usize {
  for (let level = 0; level < workspace().depth; level++) paintWindow(level);
  if (graffiti.commandTicks) drawCommandPrompt();
  display.drawnRevision = display.revision;
  return frame;
}

export function render(): usize {
  return display.drawnRevision === display.revision ? frame : renderAfresh();
}

export function reportControls(): void {
  layOut();
  for (let index = 0; index < controlCount(); index++) {
    const each = controlAt(index);
    if (!each.isReported) continue;
    tellControl(
      each.id,
      each.item,
      each.role,
      each.name,
      each.x,
      each.y,
      each.width,
      each.height,
      each.enabled,
      each.valueKind,
      each.value,
    );
  }
}

/** A control's place among those that are reported. NO_CONTROL stays as it is. */
function reportedPlace(index: i32): i32 {
  let place = index;
  for (let earlier = 0; earlier < index; earlier++) place -= i32(!controlAt(earlier).isReported);
  return place;
}

export function focusedControl(): i32 {
  layOut();
  return reportedPlace(focusedIndex());
}

export function firstFocus(): i32 {
  layOut();
  return reportedPlace(firstFocusIndex());
}
