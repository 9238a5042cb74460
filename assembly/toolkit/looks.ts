// Widgets as Palm OS 3 draws them. Frames lie outside the bounds. A lit widget is under the pen,
// chosen or highlighted.

import {
  bitmapHeight,
  bitmapWidth,
  dottedRule,
  drawBitmap,
  fade,
  fill,
  fillRounded,
  Ink,
  outline,
} from "../device/screen";
import { Bitmaps } from "../generated/toolkit";
import { centredX, drawText, lineHeight, textWidth } from "./fonts";
import { characterText, lengthOf, Text } from "./text";
import { drawFace, invertBounds, Widget } from "./widget";

// Corners, for fillRounded.
const BUTTON_OUTSIDE = 0x113;
const BUTTON_INSIDE = 0x12;

const FOCUS_GAP = 3;
const CHECKBOX_TEXT_X = 17;
const POPUP_ARROW_X = 3;
const POPUP_ARROW_Y = 4;
const POPUP_TEXT_X = 15;
const ROW_TEXT_X = 2;
const MENU_TITLE_TEXT_X = 4;
const MENU_ITEM_TEXT_X = 3;
/** From the right edge of a pull-down. */
const SHORTCUT_STROKE_X = 20;
const SHORTCUT_LETTER_X = 10;
const SHORTCUT_STROKE_Y = 2;
const CURSOR_WIDTH = 2;
const ICON_NAME_GAP = 2;

export function drawButton(button: Widget, lit: bool): void {
  fillRounded(button.x - 1, button.y - 1, button.width + 2, button.height + 2, BUTTON_OUTSIDE, Ink.Black);
  if (!lit) fillRounded(button.x, button.y, button.width, button.height, BUTTON_INSIDE, Ink.White);
  drawFace(button, Ink.Invert);
}

/** A key of the keyboard looks the same. */
export function drawPushButton(button: Widget, lit: bool): void {
  outline(button.x, button.y, button.width, button.height);
  drawFace(button);
  if (lit) invertBounds(button);
}

export function drawCheckbox(box: Widget, ticked: bool): void {
  drawBitmap(ticked ? Bitmaps.CheckboxOn : Bitmaps.CheckboxOff, box.x, box.y);
  drawText(box.font, box.name, box.x + CHECKBOX_TEXT_X, box.y);
}

export function drawPopup(popup: Widget, choice: Text, lit: bool): void {
  drawBitmap(Bitmaps.PopupArrow, popup.x + POPUP_ARROW_X, popup.y + POPUP_ARROW_Y);
  drawText(popup.font, choice, popup.x + POPUP_TEXT_X, popup.y);
  if (lit) invertBounds(popup);
}

export function drawIcon(icon: Widget, enabled: bool, lit: bool): void {
  drawFace(icon);
  if (!enabled) fade(icon.x, icon.y, icon.width, icon.height);
  if (lit) invertBounds(icon);
}

/** An application, as the launcher shows it: its bitmap over its name. */
export function drawNamedIcon(icon: Widget, lit: bool): void {
  drawBitmap(icon.bitmap, icon.x + ((icon.width - bitmapWidth(icon.bitmap)) >> 1), icon.y + 1);
  const x = centredX(icon.font, icon.name, icon.x, icon.width);
  drawText(icon.font, icon.name, x, icon.y + bitmapHeight(icon.bitmap) + ICON_NAME_GAP);
  if (lit) invertBounds(icon);
}

/** The selection runs from `start` to `end`, in characters. If they are equal, the cursor is there. */
export function drawField(field: Widget, text: Text, start: i32, end: i32, showsCursor: bool): void {
  assert(start >= 0 && start <= end && end <= lengthOf(text), "the selection lies in the text");
  const height = lineHeight(field.font);
  const left = field.x + textWidth(field.font, text, start);
  const right = field.x + textWidth(field.font, text, end);
  drawText(field.font, text, field.x, field.y);
  dottedRule(field.x, field.y + height - 1, field.width);
  if (left < right) fill(left, field.y, right - left, height, Ink.Invert);
  else if (showsCursor) fill(left - 1, field.y, CURSOR_WIDTH, height);
}

function drawName(widget: Widget, indent: i32, lit: bool): void {
  drawText(widget.font, widget.name, widget.x + indent, widget.y);
  if (lit) invertBounds(widget);
}

export function drawListRow(row: Widget, lit: bool): void {
  drawName(row, ROW_TEXT_X, lit);
}

export function drawMenuTitle(title: Widget, lit: bool): void {
  drawName(title, MENU_TITLE_TEXT_X, lit);
}

/** The shortcut is a letter, or 0 for none. */
export function drawMenuItem(item: Widget, shortcut: i32, lit: bool): void {
  const right = item.x + item.width;
  if (shortcut) {
    drawBitmap(Bitmaps.CommandStroke, right - SHORTCUT_STROKE_X, item.y + SHORTCUT_STROKE_Y);
    drawText(item.font, characterText(shortcut), right - SHORTCUT_LETTER_X, item.y);
  }
  drawName(item, MENU_ITEM_TEXT_X, lit);
}

/** A dotted ring, two pixels out. Palm OS had no such thing. */
export function drawFocusRing(widget: Widget): void {
  const left = widget.x - FOCUS_GAP;
  const top = widget.y - FOCUS_GAP;
  const right = widget.x + widget.width + FOCUS_GAP - 1;
  const bottom = widget.y + widget.height + FOCUS_GAP - 1;
  for (let x = left; x <= right; x += 2) {
    fill(x, top, 1, 1, Ink.Invert);
    fill(x, bottom, 1, 1, Ink.Invert);
  }
  for (let y = top + 2; y < bottom; y += 2) {
    fill(left, y, 1, 1, Ink.Invert);
    fill(right, y, 1, 1, Ink.Invert);
  }
}
