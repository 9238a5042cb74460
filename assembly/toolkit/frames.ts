// Windows as Palm OS 3 draws them: a form's tab, a dialog, and the panel of a menu or a list.

import { drawBitmap, fill, fillRounded, Ink } from "../device/screen";
import { Bitmaps } from "../generated/toolkit";
import { SCREEN_SIZE } from "../protocol";
import { centredX, drawText } from "./fonts";
import { Widget } from "./widget";

/** A dialog's frame lies this far outside its bounds. */
export const DIALOG_FRAME = 2;

// Corners, for fillRounded.
export const CLIPPED_CORNER = 0x1;
const DIALOG_CORNER = 0x12;

const TAB_RULE = 2;
const TAB_TEXT_X = 3;
const TAB_TEXT_Y = 2;

export function drawTab(tab: Widget): void {
  fillRounded(0, 0, tab.width, tab.height, CLIPPED_CORNER, Ink.Black);
  fill(0, tab.height - TAB_RULE, SCREEN_SIZE, TAB_RULE);
  drawText(tab.font, tab.name, TAB_TEXT_X, TAB_TEXT_Y, Ink.White);
}

/** The widget is the title band. The dialog goes on from it to the bottom edge. */
export function drawDialog(band: Widget): void {
  const top = band.y - DIALOG_FRAME;
  const inside = band.y + band.height;
  const bottom = SCREEN_SIZE - DIALOG_FRAME;
  fill(0, top, SCREEN_SIZE, SCREEN_SIZE, Ink.White);
  fillRounded(0, top, SCREEN_SIZE, SCREEN_SIZE - top, DIALOG_CORNER, Ink.Black);
  fill(band.x, inside, band.width, bottom - inside - 1, Ink.White);
  fill(band.x + 1, bottom - 1, band.width - 2, 1, Ink.White);
  drawText(band.font, band.name, centredX(band.font, band.name, band.x, band.width), band.y, Ink.White);
}

/** On a dialog's title band. */
export function drawTipsIcon(icon: Widget, pressed: bool): void {
  drawBitmap(pressed ? Bitmaps.TipsIconPressed : Bitmaps.TipsIcon, icon.x, icon.y, Ink.White);
}

/** A shadowed frame. A pull-down's top line is the bar's bottom line, whose corners it must not cut. */
export function drawPanel(panel: Widget, isPullDown: bool): void {
  const x = panel.x;
  const y = panel.y;
  const top = isPullDown ? y + 1 : y - 1;
  fill(x - 1, top, panel.width + 3, y + panel.height + 2 - top, Ink.White);
  fillRounded(x - 1, y - 1, panel.width + 2, panel.height + 2, CLIPPED_CORNER, Ink.Black);
  fill(x + panel.width + 1, y + 1, 1, panel.height - 1);
  fill(x + 1, y + panel.height + 1, panel.width - 1, 1);
  fill(x + panel.width, y + panel.height, 1, 1);
  fill(x, y, panel.width, panel.height, Ink.White);
}
