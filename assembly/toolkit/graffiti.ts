// Graffiti from one stroke to the next: an X in two strokes, the shift, and the command stroke with
// its prompt. Also the pictures of the help screen.

import { fill, fillRounded, Ink, line } from "../device/screen";
import { Fonts, Texts } from "../generated/toolkit";
import { centredX, drawText } from "./fonts";
import { CLIPPED_CORNER } from "./frames";
import { Shift, spent } from "./shift";
import { Gesture, templatePoints, templateX, templateY } from "./strokes";
import { characterAt, characterText, fromLine, SPACE, toCapital } from "./text";
import { Widget } from "./widget";

const SMALL_X = 0x78;
export const COMMAND_TICKS = 150;

const COMMAND_X = 1;
const COMMAND_Y = 147;
const COMMAND_WIDTH = 54;
const COMMAND_HEIGHT = 13;

/** The help screen draws a template's grid this many tenths of its size. */
const HELP_SCALE_X = 11;
const HELP_SCALE_Y = 15;
const HELP_MARGIN = 3;
const HELP_LABEL_Y = 16;
const HELP_DOT = 3;

export class Graffiti {
  /** While above 0, the next letter is a menu shortcut. */
  commandTicks: i32 = 0;
  halfOfX: bool = false;

  /** What a stroke means after those before it: a character from space up, or else a Gesture. */
  follow(stroke: i32, hasMenu: bool): i32 {
    const meaning = this.halfOfX && stroke === Gesture.Return ? SMALL_X : stroke;
    this.halfOfX = meaning === Gesture.Backslash;
    this.commandTicks = meaning === Gesture.Command && hasMenu ? COMMAND_TICKS : 0;
    return meaning;
  }

  passTime(ticks: i32): void {
    this.commandTicks = max(0, this.commandTicks - ticks);
  }
}

/** A backspace only takes back a single shift that is waiting. */
export function shiftAfterStroke(meaning: i32, shift: Shift): Shift {
  if (meaning === Gesture.Shift) return (shift + 1) % (Shift.Locked + 1);
  return meaning >= SPACE || meaning === Gesture.Backspace ? spent(shift) : shift;
}

export function drawCommandPrompt(): void {
  fillRounded(COMMAND_X, COMMAND_Y, COMMAND_WIDTH, COMMAND_HEIGHT, CLIPPED_CORNER, Ink.Black);
  const x = centredX(Fonts.Bold, Texts.CommandPrompt, COMMAND_X, COMMAND_WIDTH);
  drawText(Fonts.Bold, Texts.CommandPrompt, x, COMMAND_Y + 1, Ink.White);
}

/** How to write a character, by its place among the templates. */
export function drawStrokeHelp(cell: Widget, template: i32): void {
  const entry = fromLine(Texts.Strokes, template);
  for (let point = 0, lastX = 0, lastY = 0; point < templatePoints(entry); point++) {
    const x = cell.x + HELP_MARGIN + (templateX(entry, point) * HELP_SCALE_X) / 10;
    const y = cell.y + 1 + (templateY(entry, point) * HELP_SCALE_Y) / 10;
    if (point) line(lastX, lastY, x, y);
    else fill(x - 1, y - 1, HELP_DOT, HELP_DOT);
    lastX = x;
    lastY = y;
  }
  const label = characterText(toCapital(characterAt(entry)));
  drawText(cell.font, label, centredX(cell.font, label, cell.x, cell.width), cell.y + HELP_LABEL_Y);
}
