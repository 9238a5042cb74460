// Controls as an Atari BASIC program would draw them: capitals on a grid, and inverse video.

import { drawBitmap, fill, Ink } from "../../device/screen";
import { Bitmaps, Fonts, Texts } from "../../generated/apps";
import { Look } from "../../generated/forms";
import { Control } from "../../os/controls";
import { Theme } from "../../os/theme";
import { SCREEN_SIZE } from "../../protocol";
import { drawText, textWidth } from "../../toolkit/fonts";
import { appendCharacter, beginText, characterAt, entryOf, Text, toCapital } from "../../toolkit/text";
import { drawFace, drawLines, invertBounds } from "../../toolkit/widget";

export const CELL = 8;

function capitals(text: Text): Text {
  const shouted = beginText();
  for (let rest = text; characterAt(rest); rest++) appendCharacter(toCapital(characterAt(rest)));
  return shouted;
}

export function drawCapitals(text: Text, x: i32, y: i32): void {
  drawText(Fonts.Atari, capitals(text), x, y);
}

function paintTitle(title: Control): void {
  drawCapitals(title.name, CELL, 0);
  if (title.takesPen)
    drawCapitals(Texts.MenuHint, SCREEN_SIZE - CELL - textWidth(Fonts.Atari, Texts.MenuHint), 0);
  invertBounds(title);
}

/** The cursor is a steady block; over a selection it is as long as that. */
function paintField(field: Control): void {
  const cells = max(1, field.selectedTo - field.selectedFrom);
  drawText(Fonts.Atari, field.valueText, field.x, field.y);
  fill(field.x + field.selectedFrom * CELL, field.y, cells * CELL, CELL, Ink.Invert);
}

/** A line that the cursor can rest on: a pointer's cell, the name, and any setting at the right. */
function paintChoice(control: Control, lit: bool): void {
  const y = control.y + ((control.height - CELL) >> 1);
  drawCapitals(control.name, control.x + CELL, y);
  if (control.look !== Look.Button) {
    const setting = control.look === Look.Popup ? control.valueText : entryOf(Texts.OffOn, control.value);
    drawCapitals(setting, control.x + control.width - textWidth(Fonts.Atari, setting), y);
  }
  if (!lit) return;
  drawBitmap(Bitmaps.AtariPointer, control.x, y);
  fill(control.x + CELL, y, control.width - CELL, CELL, Ink.Invert);
}

export class AtariTheme extends Theme {
  constructor() {
    super();
    this.hasCursor = true;
    this.stepsPopups = true;
    this.shouts = true;
    this.blinks = false;
  }

  paint(control: Control, lit: bool, _onTop: bool): void {
    const look = control.look;
    if (look === Look.Tab) paintTitle(control);
    else if (look === Look.Label) drawLines(control, capitals(control.name));
    else if (look === Look.Value) drawLines(control, capitals(control.valueText));
    else if (look === Look.Icon) drawFace(control);
    else if (look === Look.Rule) fill(control.x, control.y, control.width, control.height);
    else if (look === Look.Field) paintField(control);
    else paintChoice(control, lit);
  }
}
