// Where a field's text lies and how it looks. A field of several lines keeps a table of those in view.
import { Field, FieldLine, Rectangle } from "../../../generated/structures";
import { readByte } from "../../space/access";
import { Character } from "../characters";
import { aimAt, DOTTED, Mode, paint } from "../graphics/canvas";
import { InsPtEnable, InsPtSetHeight, InsPtSetLocation } from "../graphics/cursor";
import {
  advanced,
  countLines,
  FntBaseLine,
  FntLineWidth,
  FntSetFont,
  FntWordWrap,
  lineHeightOf,
  linesBefore,
  startOfLine,
} from "../graphics/fonts";
import { WinEraseRectangle, WinInvertRectangle } from "../graphics/shapes";
import { WinDrawChars, WinSetUnderlineMode } from "../graphics/text";
import { windows } from "../graphics/windows";
import { free } from "../memory/heap";
import { needMemory } from "../memory/memory";
import { box } from "../scratch";
import { Word } from "../types";

enum Justification {
  Left,
  Centre,
  Right,
}

const MAX_LINES = 32;

export function FldGetVisibleLines(field: Field): Word {
  return field.isSingleLine ? 1 : max(1, min(MAX_LINES, field.bounds.height / lineHeightOf(field.font)));
}

/** A field keeps its last column for the cursor. */
export function wrapWidth(width: i32): i32 {
  return width - 1;
}

function hasLines(field: Field): bool {
  return !field.isSingleLine && field.lines.address !== 0;
}

function startOf(field: Field, line: i32): i32 {
  return hasLines(field) ? field.lines.nth(line).start : 0;
}

/** Without the line feed that may end it. */
function lengthOf(field: Field, line: i32): i32 {
  if (!field.text) return 0;
  if (!hasLines(field)) return line ? 0 : field.length;
  const length = field.lines.nth(line).length;
  return (
    length -
    i32(length > 0 && readByte(field.text + startOf(field, line) + length - 1) === Character.LineFeed)
  );
}

export function FldGetScrollPosition(field: Field): Word {
  return startOf(field, 0);
}

/** While the cursor is out of view, its column is its position. */
export function FldGetInsPtPosition(field: Field): Word {
  return min(field.length, field.cursorColumn + (field.showsCursor ? startOf(field, field.cursorLine) : 0));
}

export function placeCursor(field: Field, position: i32): void {
  field.showsCursor = !hasLines(field);
  field.cursorLine = 0;
  field.cursorColumn = position;
  for (let line = 0; !field.showsCursor && line < FldGetVisibleLines(field); line++) {
    const column = position - startOf(field, line);
    const isLast = startOf(field, line) + lengthOf(field, line) === field.length;
    if (column < 0 || column >= field.lines.nth(line).length + i32(isLast)) continue;
    field.showsCursor = true;
    field.cursorLine = line;
    field.cursorColumn = column;
  }
}

export function freeLines(field: Field): void {
  if (field.lines.address) free(field.lines.address);
  field.lines = FieldLine.NONE;
}

/** Of all the text, in view or not. */
export function totalLines(field: Field): i32 {
  const font = FntSetFont(field.font);
  const count = !field.text
    ? 0
    : field.isSingleLine
      ? 1
      : countLines(field.text, wrapWidth(field.bounds.width));
  FntSetFont(font);
  return count;
}

/** The line that has a position, counted from the start of the text. */
export function lineOf(field: Field, position: i32): i32 {
  if (field.isSingleLine || !field.text) return 0;
  if (position >= field.length) return max(0, totalLines(field) - 1);
  const font = FntSetFont(field.font);
  const count = linesBefore(field.text, wrapWidth(field.bounds.width), position + 1);
  FntSetFont(font);
  return max(0, count - 1);
}

/** Wraps the text again, with that line at the top, and puts the cursor at a position. */
export function layOut(field: Field, topLine: i32, cursor: i32): void {
  if (!field.isSingleLine && field.text) {
    const font = FntSetFont(field.font);
    if (!field.lines.address) field.lines = FieldLine.at(needMemory(MAX_LINES * FieldLine.BYTES));
    for (
      let line = 0, start = startOfLine(field.text, wrapWidth(field.bounds.width), topLine);
      line < FldGetVisibleLines(field);
      line++
    ) {
      field.lines.nth(line).start = start;
      field.lines.nth(line).length = FntWordWrap(field.text + start, wrapWidth(field.bounds.width));
      start += field.lines.nth(line).length;
    }
    FntSetFont(font);
  } else freeLines(field);
  placeCursor(field, cursor);
}

export function topLineOf(field: Field): i32 {
  return FldGetScrollPosition(field) ? lineOf(field, FldGetScrollPosition(field)) : 0;
}

// The field's font must be set for these.

function xOf(field: Field, line: i32, column: i32): i32 {
  const text = field.text + startOf(field, line);
  const spare =
    field.justification === Justification.Left
      ? 0
      : max(0, field.bounds.width - FntLineWidth(text, lengthOf(field, line)));
  const left = field.justification === Justification.Centre ? spare >> 1 : spare;
  return (
    field.bounds.x + min(field.bounds.width, left + FntLineWidth(text, min(column, lengthOf(field, line))))
  );
}

function rowOf(field: Field, line: i32): Rectangle {
  const height = lineHeightOf(field.font);
  return box(field.bounds.x, field.bounds.y + line * height, field.bounds.width, height);
}

function drawLine(field: Field, line: i32): void {
  const text = field.text + startOf(field, line);
  const length = lengthOf(field, line);
  const row = rowOf(field, line);
  const y = row.y;
  const left = xOf(field, line, 0);
  // A run of text is drawn at once. Tabs are left blank.
  for (let index = 0, x = 0, run = 0, runX = 0; index <= length; index++) {
    const character = index < length ? readByte(text + index) : Character.Tab;
    x = advanced(x, character);
    const overflows = left + x > row.x + row.width;
    if (character !== Character.Tab && !overflows) continue;
    if (index > run) WinDrawChars(text + run, index - run, left + runX, y);
    if (overflows) break;
    run = index + 1;
    runX = x;
  }
  aimAt(windows.drawn);
  if (field.underline) paint(row.x, y + FntBaseLine() + 1, row.width, 1, Mode.Overlay, DOTTED);
  const from = max(0, field.selectionStart - startOf(field, line));
  const to = min(length, field.selectionEnd - startOf(field, line));
  if (from < to)
    WinInvertRectangle(
      box(xOf(field, line, from), y, xOf(field, line, to) - xOf(field, line, from), row.height),
      0,
    );
}

export function showCursor(field: Field): void {
  if (!field.hasFocus) return;
  const font = FntSetFont(field.font);
  InsPtSetHeight(lineHeightOf(field.font));
  InsPtSetLocation(xOf(field, field.cursorLine, field.cursorColumn) - 1, rowOf(field, field.cursorLine).y);
  InsPtEnable(
    field.isVisible && field.isEditable && field.showsCursor && field.selectionStart === field.selectionEnd,
  );
  FntSetFont(font);
}

export function FldDrawField(field: Field): void {
  if (!field.isUsable) return;
  if (!field.lines.address) layOut(field, 0, FldGetInsPtPosition(field));
  const font = FntSetFont(field.font);
  const underline = WinSetUnderlineMode(field.underline);
  for (let line = 0; line < FldGetVisibleLines(field); line++) {
    WinEraseRectangle(rowOf(field, line), 0);
    drawLine(field, line);
  }
  WinSetUnderlineMode(underline);
  FntSetFont(font);
  field.isVisible = true;
  showCursor(field);
}

export function redraw(field: Field): void {
  if (field.isVisible) FldDrawField(field);
}

export function FldEraseField(field: Field): void {
  if (field.isVisible) WinEraseRectangle(field.bounds, 0);
  field.isVisible = false;
  showCursor(field);
}

/** The position in the text that is nearest to a place. */
export function positionAt(field: Field, x: i32, y: i32): i32 {
  const line = max(0, min((y - field.bounds.y) / lineHeightOf(field.font), FldGetVisibleLines(field) - 1));
  const font = FntSetFont(field.font);
  let column = 0;
  while (column < lengthOf(field, line) && 2 * x >= xOf(field, line, column) + xOf(field, line, column + 1)) {
    if (xOf(field, line, column++) >= field.bounds.x + field.bounds.width) break;
  }
  FntSetFont(font);
  return startOf(field, line) + column;
}

/** Straight above the cursor or below it, among the lines in view. */
export function positionBesideCursor(field: Field, lines: i32): i32 {
  const font = FntSetFont(field.font);
  const x = xOf(field, field.cursorLine, field.cursorColumn);
  FntSetFont(font);
  return positionAt(field, x, rowOf(field, field.cursorLine + lines).y);
}
