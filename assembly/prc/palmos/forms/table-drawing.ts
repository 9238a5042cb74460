// Draws a table's items in each of their styles, and marks the one that is selected or edited.

import { Field, List, PackedDate, Rectangle, Table, TableItem } from "../../../generated/structures";
import { Bitmaps } from "../../../generated/toolkit";
import { callProgram, isAbandoned, pushLong, pushWord, release, reserve } from "../../kernel/program";
import { yieldIfDue } from "../../kernel/task";
import { readLong, readWord, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { fillBytes } from "../bytes";
import { blitPicture, Mode } from "../graphics/canvas";
import { FntGetFont, FntSetFont, FontId, lineHeightOf } from "../graphics/fonts";
import { RctCopyRectangle } from "../graphics/rectangles";
import { WinDrawRectangle, WinEraseRectangle, WinInvertRectangle } from "../graphics/shapes";
import { drawText, Underline, WinDrawChar, widthOfText } from "../graphics/text";
import { box, literal, temporary } from "../scratch";
import { Preference, PrefGetPreference } from "../system/preferences";
import { StrIToA, writeDigits } from "../text/formatting";
import { daysUntil, FIRST_YEAR, SECONDS_PER_DAY } from "../time/calendar";
import { TimGetSeconds } from "../time/clock";
import { Short } from "../types";
import { FldDrawField } from "./field-layout";
import { FldSetText, FldSetTextHandle } from "./fields";
import { LstGetSelectionText } from "./lists";
import {
  boundsOfCell,
  boundsOfTableItem,
  columnAt,
  ItemStyle,
  isTextStyle,
  itemAt,
  NOTE_WIDTH,
  rowAt,
  topOfRow,
} from "./tables";

const LONGEST_TEXT = 255;
const NO_DATE = -1;
/** In the symbol font. */
const NOTE_SYMBOL = 0x0b;
const MARK_CORNER = 3;
const MARK_OVERHANG = 2;
/** From the left of a popup's text. */
const ARROW_X = -12;
const TRIGGER_LEAD = 15;
const ARROW_Y = 4;
const OVERDUE_WIDTH = 3;
const DASH_WIDTH = 6;
const DASH_Y = 6;
/** Where an item's value is, in bytes. */
const ITEM_VALUE = 2;
// By the format of dates.
const DATE_SEPARATORS = "//.-/.-";
const DAY_FIRST = 1;
const YEAR_FIRST = 4;
const NUMBER_BYTES = 12;
/** What the program's loader gives: a handle, an offset and a size. */
const LOADED_BYTES = 8;

/** The table's handlers all start with these three arguments. Any others are pushed already. */
export function callForCell(code: Address, table: Table, row: i32, column: i32, moreBytes: i32): i32 {
  pushWord(column);
  pushWord(row);
  pushLong(table.address);
  return callProgram(code, 8 + moreBytes);
}

/** A text leaves room at its right for a note's icon, or for what the program draws. */
export function boundsOfText(table: Table, row: i32, column: i32): Rectangle {
  const item = itemAt(table, row, column);
  const bounds = boundsOfCell(table, row, column);
  if (item.style === ItemStyle.TextWithNote) bounds.width -= NOTE_WIDTH;
  else if (item.style === ItemStyle.NarrowText) bounds.width -= item.value;
  return bounds;
}

export function boundsOfNote(table: Table, row: i32, column: i32): Rectangle {
  const cell = boundsOfCell(table, row, column);
  return box(cell.x + cell.width - NOTE_WIDTH, cell.y, NOTE_WIDTH, lineHeightOf(FontId.Standard));
}

/** Sets a field up for a cell, with the text that the program gives. Returns whether it gave one. */
export function loadText(table: Table, row: i32, column: i32, field: Field, edits: bool): bool {
  const load = columnAt(table, column).load;
  fillBytes(field.address, Field.BYTES);
  RctCopyRectangle(boundsOfText(table, row, column), field.bounds);
  field.isUsable = field.showsCursor = true;
  field.isVisible = field.isEditable = edits;
  field.grows = !rowAt(table, row).hasFixedHeight;
  field.underline = Underline.Dotted;
  field.maxLength = LONGEST_TEXT;
  field.font = itemAt(table, row, column).font;
  if (!load) return false;
  const loaded = reserve(LOADED_BYTES);
  fillBytes(loaded, LOADED_BYTES);
  pushLong(field.address);
  pushLong(loaded + 6);
  pushLong(loaded + 4);
  pushLong(loaded);
  pushWord(i32(edits) << 8);
  const hasText = !(callForCell(load, table, row, column, 18) & 0xffff);
  if (isAbandoned()) return false;
  if (hasText) FldSetText(field, readLong(loaded), readWord(loaded + 4), readWord(loaded + 6));
  release(LOADED_BYTES);
  return hasText;
}

export function isEdited(table: Table, row: i32, column: i32): bool {
  return table.isEditing && table.row === row && table.column === column;
}

function drawTextItem(table: Table, row: i32, column: i32): void {
  if (isEdited(table, row, column)) {
    table.field.bounds.y = topOfRow(table, row);
    FldDrawField(table.field);
    return;
  }
  const field = Field.at(reserve(Field.BYTES));
  if (loadText(table, row, column, field, false)) {
    FldDrawField(field);
    FldSetTextHandle(field, 0);
  }
  if (!isAbandoned()) release(Field.BYTES);
}

function drawCustom(table: Table, row: i32, column: i32, area: Rectangle): void {
  const draw = columnAt(table, column).draw;
  if (!draw) return;
  const bounds = Rectangle.at(reserve(Rectangle.BYTES));
  RctCopyRectangle(area, bounds);
  pushLong(bounds.address);
  callForCell(draw, table, row, column, 4 + Rectangle.BYTES);
}

/** A label's or a popup's. */
export function captionOf(item: TableItem): Address {
  return item.style === ItemStyle.Popup && item.pointer
    ? LstGetSelectionText(List.at(item.pointer), item.value)
    : item.pointer;
}

/** With a colon, against the right edge. Gives where it starts. */
function drawCaption(item: TableItem, cell: Rectangle): i32 {
  const colon = literal(":");
  const end = cell.x + cell.width - widthOfText(colon);
  const x = end - widthOfText(captionOf(item));
  drawText(captionOf(item), x, cell.y);
  drawText(colon, end, cell.y);
  return x;
}

export function numberText(number: i32): Address {
  return StrIToA(temporary(NUMBER_BYTES), number);
}

/** Its month and day, and a mark if it has passed. */
function drawDate(item: TableItem, cell: Rectangle): void {
  const end = cell.x + cell.width - OVERDUE_WIDTH;
  if (item.value === NO_DATE) {
    WinDrawRectangle(box(end + 2 - DASH_WIDTH, cell.y + DASH_Y, DASH_WIDTH, 1), 0);
    return;
  }
  const date = PackedDate.at(item.address + ITEM_VALUE);
  const format = PrefGetPreference(Preference.DateFormat);
  const text = temporary(NUMBER_BYTES);
  const isDayFirst = format >= DAY_FIRST && format < YEAR_FIRST;
  const separator = writeDigits(text, isDayFirst ? date.day : date.month, 10);
  writeByte(separator, DATE_SEPARATORS.charCodeAt(format % DATE_SEPARATORS.length));
  writeByte(writeDigits(separator + 1, isDayFirst ? date.month : date.day, 10), 0);
  drawText(text, end - widthOfText(text), cell.y);
  if (<u32>daysUntil(date.month, date.day, FIRST_YEAR + date.year) >= <u32>TimGetSeconds() / SECONDS_PER_DAY)
    return;
  FntSetFont(FontId.Bold);
  drawText(literal("!"), end + 1, cell.y);
}

export function drawCheckbox(cell: Rectangle, isOn: bool): void {
  const font = FntSetFont(FontId.Symbol11);
  WinDrawChar(i32(isOn), cell.x, cell.y);
  FntSetFont(font);
}

export function drawTableItem(table: Table, row: i32, column: i32): void {
  const item = itemAt(table, row, column);
  const style = item.style;
  const cell = boundsOfCell(table, row, column);
  const font = FntGetFont();
  if (style === ItemStyle.Custom) drawCustom(table, row, column, cell);
  else if (isTextStyle(style)) drawTextItem(table, row, column);
  else if (style !== ItemStyle.Checkbox) {
    FntSetFont(style === ItemStyle.Number ? FontId.Bold : FontId.Standard);
    WinEraseRectangle(cell, 0);
  }
  if (style === ItemStyle.Checkbox) drawCheckbox(cell, item.value !== 0);
  else if (style === ItemStyle.Date) drawDate(item, cell);
  else if (style === ItemStyle.Label) drawCaption(item, cell);
  else if (style === ItemStyle.Number) {
    const text = numberText(item.value & 0xffff);
    drawText(text, cell.x + (cell.width - widthOfText(text)) / 2, cell.y);
  } else if (style === ItemStyle.Popup)
    blitPicture(Bitmaps.PopupArrow, drawCaption(item, cell) + ARROW_X, cell.y + ARROW_Y, Mode.Overlay);
  else if (style === ItemStyle.TextWithNote) {
    const note = boundsOfNote(table, row, column);
    FntSetFont(FontId.Symbol);
    WinDrawChar(NOTE_SYMBOL, note.x + 1, note.y);
  } else if (style === ItemStyle.NarrowText) drawCustom(table, row, column, boundsOfCell(table, row, column));
  if (style !== ItemStyle.Custom) FntSetFont(font);
}

function boundsOfTrigger(table: Table, row: i32, column: i32): Rectangle {
  const font = FntSetFont(FontId.Standard);
  const width = TRIGGER_LEAD + widthOfText(captionOf(itemAt(table, row, column))) + widthOfText(literal(":"));
  const bounds = boundsOfTableItem(table, row, column);
  FntSetFont(font);
  bounds.x += bounds.width - width;
  bounds.width = width;
  return bounds;
}

/** Of a text with a note, only the icon can be selected. */
export function boundsOfHighlight(table: Table, row: i32, column: i32): Rectangle {
  if (itemAt(table, row, column).style === ItemStyle.Popup) return boundsOfTrigger(table, row, column);
  return itemAt(table, row, column).style === ItemStyle.TextWithNote
    ? boundsOfNote(table, row, column)
    : boundsOfTableItem(table, row, column);
}

function invertSelection(table: Table): void {
  if (table.isSelected && table.isVisible)
    WinInvertRectangle(boundsOfHighlight(table, table.row, table.column), 0);
}

/** Over the first columns of the row that is edited, as far as they are ones to be marked. */
export function invertEditingMark(table: Table): void {
  let width = 0;
  for (let index = 0; index < table.columnCount; index++) {
    const column = columnAt(table, index);
    if (!column.marksEditing) {
      width--;
      break;
    }
    if (column.isUsable) width += column.width + column.spacing;
  }
  if (table.isEditing && table.isVisible && width > 0)
    WinInvertRectangle(
      box(table.bounds.x - MARK_OVERHANG, topOfRow(table, table.row), width, lineHeightOf(table.field.font)),
      MARK_CORNER,
    );
}

export function TblUnhighlightSelection(table: Table): void {
  invertSelection(table);
  table.isSelected = false;
}

export function TblSelectItem(table: Table, row: Short, column: Short): void {
  TblUnhighlightSelection(table);
  table.row = row;
  table.column = column;
  table.isSelected = true;
  invertSelection(table);
}

/** From one height to another, as wide as the table. */
export function bandOf(table: Table, top: i32, bottom: i32): Rectangle {
  return box(table.bounds.x, top, table.bounds.width, bottom - top);
}

export function bottomOf(table: Table): i32 {
  return table.bounds.y + table.bounds.height;
}

export function eraseBelowRows(table: Table): void {
  WinEraseRectangle(bandOf(table, topOfRow(table, table.rowCount), bottomOf(table)), 0);
}

function drawRows(table: Table, onlyInvalid: bool): void {
  invertEditingMark(table);
  table.isVisible = true;
  for (let index = 0; index < table.rowCount && !isAbandoned(); index++) {
    const row = rowAt(table, index);
    yieldIfDue();
    if (!row.isUsable || (onlyInvalid && !row.isInvalid)) continue;
    const top = topOfRow(table, index);
    if (onlyInvalid) WinEraseRectangle(bandOf(table, top, top + row.height), 0);
    for (let column = 0; column < table.columnCount && !isAbandoned(); column++) {
      if (columnAt(table, column).isUsable) drawTableItem(table, index, column);
      yieldIfDue();
    }
    row.isInvalid = false;
    if (index === table.row) invertSelection(table);
  }
  eraseBelowRows(table);
  invertEditingMark(table);
}

export function TblDrawTable(table: Table): void {
  drawRows(table, false);
}

export function TblRedrawTable(table: Table): void {
  drawRows(table, true);
}

export function TblEraseTable(table: Table): void {
  invertEditingMark(table);
  WinEraseRectangle(table.bounds, 0);
  table.isVisible = table.isSelected = false;
}
