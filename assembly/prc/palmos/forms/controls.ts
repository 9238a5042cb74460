// Controls: buttons, push buttons, check boxes and triggers.
import { Control, ControlEvent, Event, RepeatEvent } from "../../../generated/structures";
import { Bitmaps } from "../../../generated/toolkit";
import { NEVER } from "../../../protocol";
import { drawButton } from "../../../toolkit/looks";
import { pen } from "../../kernel/input";
import { Address } from "../../space/map";
import { followPen, isFor, isTouchIn, penIsIn, postEnter, postFor } from "../events/events";
import { Kind } from "../events/kinds";
import { aimAt, blitPicture, Mode } from "../graphics/canvas";
import { FntLineHeight, FntSetFont, FontId } from "../graphics/fonts";
import { beginLabel, endLabel } from "../graphics/labels";
import { inset } from "../graphics/rectangles";
import {
  BOLD_FRAME,
  ROUND_FRAME,
  SIMPLE_FRAME,
  WinDrawGrayRectangleFrame,
  WinDrawRectangleFrame,
  WinEraseRectangle,
  WinInvertRectangle,
} from "../graphics/shapes";
import { beginStamp, stamp } from "../graphics/stamp";
import { drawText, WinDrawChar, widthOfText } from "../graphics/text";
import { framed, windows } from "../graphics/windows";
import { click } from "../sound/sound";
import { TimGetTicks } from "../time/clock";
import { Short } from "../types";

export enum Style {
  Button,
  Push,
  Checkbox,
  Popup,
  Selector,
  Repeating,
}

export enum ButtonFrame {
  None,
  Standard,
  Bold,
  Square,
}

const CHECKBOX_TEXT_X = 17;
const POPUP_ARROW_X = 3;
const POPUP_ARROW_ROWS = 4;
const POPUP_TEXT_X = 15;
/** The toolkit draws none that is too small for its corners. */
const SMALLEST_BUTTON = 8;
const SELECTOR_TEXT_X = 3;
/** By style: what it has besides its label, or 0 if its width is fixed. */
const LABEL_MARGINS: StaticArray<i32> = [0, 0, 19, 17, 4];
export const FIRST_REPEAT_TICKS = 50;
export const REPEAT_TICKS = 10;

function isButton(control: Control): bool {
  return control.style === Style.Button || control.style === Style.Repeating;
}

function frameOf(control: Control): i32 {
  if (control.style === Style.Push || control.style === Style.Selector) return SIMPLE_FRAME;
  if (!isButton(control) || control.frame === ButtonFrame.None) return 0;
  return control.frame === ButtonFrame.Standard
    ? ROUND_FRAME
    : control.frame === ButtonFrame.Bold
      ? BOLD_FRAME
      : SIMPLE_FRAME;
}

function invert(control: Control): void {
  WinInvertRectangle(control.bounds, frameOf(control) >> 8);
}

function drawTick(control: Control, isOn: bool): void {
  const bounds = control.bounds;
  const font = FntSetFont(FontId.Symbol11);
  WinDrawChar(i32(isOn), bounds.x, bounds.y + ((bounds.height - FntLineHeight()) >> 1));
  FntSetFont(font);
}

/** A trigger or a check box takes the width of a new label, and keeps one of its ends in place. */
function fitToLabel(control: Control): void {
  const margins = control.style < LABEL_MARGINS.length ? LABEL_MARGINS[control.style] : 0;
  if (!margins) return;
  const bounds = control.bounds;
  const font = FntSetFont(control.font);
  const width = widthOfText(control.text) + margins;
  FntSetFont(font);
  if (!control.anchorsLeft) bounds.x += bounds.width - width;
  bounds.width = width;
}

function drawFrame(control: Control): void {
  const frame = frameOf(control);
  if (control.style === Style.Selector) WinDrawGrayRectangleFrame(frame, control.bounds);
  else if (frame !== ROUND_FRAME || min(control.bounds.width, control.bounds.height) < SMALLEST_BUTTON)
    WinDrawRectangleFrame(frame, control.bounds);
  else {
    drawButton(beginStamp(control.bounds), false);
    stamp(inset(control.bounds, -1), Mode.Overlay);
  }
}

export function CtlDrawControl(control: Control): void {
  if (!control.isUsable) return;
  const font = FntSetFont(control.font);
  const style = control.style;
  const bounds = control.bounds;
  if (!bounds.width) fitToLabel(control);
  let x = (bounds.width - widthOfText(control.text) + 1) >> 1;
  if (style === Style.Checkbox) {
    drawTick(control, control.isOn);
    x = CHECKBOX_TEXT_X;
  } else if (style === Style.Popup) {
    aimAt(windows.drawn);
    blitPicture(
      Bitmaps.PopupArrow,
      bounds.x + POPUP_ARROW_X,
      bounds.y + ((bounds.height - POPUP_ARROW_ROWS + 1) >> 1),
      Mode.Overlay,
    );
    x = POPUP_TEXT_X;
  } else if (style === Style.Selector) x = SELECTOR_TEXT_X;
  else if (style === Style.Push) WinEraseRectangle(bounds, 0);
  beginLabel(control.address);
  drawText(control.text, bounds.x + x, bounds.y + ((bounds.height - FntLineHeight()) >> 1));
  endLabel();
  drawFrame(control);
  if (style === Style.Push && control.isOn) invert(control);
  control.isVisible = true;
  FntSetFont(font);
}

export function CtlEraseControl(control: Control): void {
  if (control.isVisible) WinEraseRectangle(framed(frameOf(control), control.bounds), 0);
  control.isVisible = false;
}

export function CtlHideControl(control: Control): void {
  if (!control.isUsable) return;
  CtlEraseControl(control);
  control.isUsable = false;
}

export function CtlShowControl(control: Control): void {
  control.isUsable = true;
  CtlDrawControl(control);
}

export function CtlEnabled(control: Control): bool {
  return control.isEnabled;
}

export function CtlSetEnabled(control: Control, enables: bool): void {
  control.isEnabled = enables;
}

export function CtlSetUsable(control: Control, isUsable: bool): void {
  control.isUsable = isUsable;
}

export function CtlGetValue(control: Control): Short {
  return i32(control.isOn);
}

export function CtlSetValue(control: Control, value: Short): void {
  const isOn = value !== 0;
  if (isOn === control.isOn || (control.style !== Style.Push && control.style !== Style.Checkbox)) return;
  control.isOn = isOn;
  if (!control.isVisible) return;
  if (control.style === Style.Push) invert(control);
  else drawTick(control, isOn);
}

export function CtlGetLabel(control: Control): Address {
  return control.text;
}

export function CtlSetLabel(control: Control, text: Address): void {
  const wasVisible = control.isVisible;
  CtlEraseControl(control);
  control.text = text;
  fitToLabel(control);
  if (wasVisible) CtlDrawControl(control);
}

function postSelect(control: Control): void {
  ControlEvent.at(postFor(control.address, Kind.ControlSelect, control.id).address).isOn = i32(control.isOn);
}

export function CtlHitControl(control: Control): void {
  if (control.style === Style.Checkbox) CtlSetValue(control, i32(!control.isOn));
  else CtlSetValue(control, 1);
  postSelect(control);
}

/** One that is on in a group stays so. */
function showPressed(control: Control, isPressed: bool): void {
  if (control.group && control.isOn) return;
  if (control.style === Style.Checkbox) drawTick(control, control.isOn !== isPressed);
  else invert(control);
}

function postRepeat(control: Control, time: i32): void {
  RepeatEvent.at(postFor(control.address, Kind.ControlRepeat, control.id).address).time = time;
}

/** A repeating button shows as pressed while it is on, from one event to the next. */
function setHeld(control: Control, isHeld: bool): void {
  if (isHeld !== control.isOn && control.isVisible) invert(control);
  control.isOn = isHeld;
}

/** Until it is due again, or the pen lifts. */
function trackRepeating(control: Control, due: i32): void {
  do {
    setHeld(control, pen.isDown && penIsIn(control.bounds));
    if (control.isOn && TimGetTicks() - due >= 0) {
      postRepeat(control, TimGetTicks() + REPEAT_TICKS);
      return;
    }
  } while (followPen(control.isOn ? due - TimGetTicks() : NEVER));
  if (!penIsIn(control.bounds)) postFor(control.address, Kind.ControlExit, control.id);
}

function track(control: Control): void {
  let isPressed = false;
  do {
    if (penIsIn(control.bounds) === isPressed) continue;
    isPressed = !isPressed;
    showPressed(control, isPressed);
  } while (followPen());
  if (!isPressed) {
    postFor(control.address, Kind.ControlExit, control.id);
    return;
  }
  if (control.style === Style.Checkbox || control.style === Style.Push)
    control.isOn = control.group !== 0 || !control.isOn;
  else invert(control);
  click();
  postSelect(control);
}

export function CtlHandleEvent(control: Control, event: Event): bool {
  const id = control.id;
  if (isFor(event, Kind.ControlRepeat, id)) trackRepeating(control, RepeatEvent.at(event.address).time);
  else if (!control.isUsable || !control.isEnabled || !control.isVisible) return false;
  else if (isTouchIn(event, control.bounds)) postEnter(control.address, Kind.ControlEnter, id, event);
  else if (!isFor(event, Kind.ControlEnter, id)) return false;
  else if (control.style !== Style.Repeating) track(control);
  else {
    setHeld(control, true);
    click();
    postRepeat(control, TimGetTicks() + FIRST_REPEAT_TICKS);
  }
  return true;
}
