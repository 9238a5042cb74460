// Fields: their text, attributes, selection and scrolling. A field keeps its text's handle locked.
import { Field, Rectangle } from "../../../generated/structures";
import { giveWord, readWord, writeByte, writeWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes, lengthOfText } from "../bytes";
import { postFor } from "../events/events";
import { Kind } from "../events/kinds";
import { InsPtEnable } from "../graphics/cursor";
import { countLines, FntWordWrap, lineHeightOf } from "../graphics/fonts";
import { RctCopyRectangle } from "../graphics/rectangles";
import { dataOf, isHandle, isInStorage } from "../memory/heap";
import {
  MemHandleFree,
  MemHandleLock,
  MemHandleResize,
  MemHandleSize,
  MemHandleUnlock,
  needHandle,
} from "../memory/memory";
import { Byte, Direction, Handle, Short, Word } from "../types";
import {
  FldGetInsPtPosition,
  FldGetVisibleLines,
  layOut,
  lineOf,
  placeCursor,
  redraw,
  showCursor,
  topLineOf,
  totalLines,
  wrapWidth,
} from "./field-layout";

export const MOST_GROWN_LINES = 11;

/** A field's attributes follow its bounds. */
function attributesOf(field: Field): Address {
  return field.bounds.nth(1).address;
}

function letGo(field: Field): void {
  if (isHandle(field.handle) && field.text) MemHandleUnlock(field.handle);
  field.handle = field.text = field.length = field.capacity = field.selectionStart = field.selectionEnd = 0;
  field.isDirty = false;
  layOut(field, 0, 0);
}

function takeText(field: Field, text: Address): void {
  field.text = text;
  field.length = text ? lengthOfText(text) : 0;
  layOut(field, 0, field.handle ? field.length : 0);
  if (field.isVisible) showCursor(field);
}

export function FldSetText(field: Field, handle: Handle, offset: Word, capacity: Word): void {
  letGo(field);
  field.handle = handle;
  field.capacity = handle ? capacity : 0;
  takeText(field, handle ? MemHandleLock(handle) + offset : 0);
}

export function FldSetTextHandle(field: Field, handle: Handle): void {
  FldSetText(field, handle, 0, handle ? MemHandleSize(handle) : 0);
}

export function FldSetTextPtr(field: Field, text: Address): void {
  letGo(field);
  takeText(field, text);
}

/** A handle that is a record's stays. */
export function FldFreeMemory(field: Field): void {
  const handle = field.handle;
  letGo(field);
  if (isHandle(handle) && !isInStorage(dataOf(handle))) MemHandleFree(handle);
}

/** What follows the text's room in its chunk moves along. Returns whether there was room. */
export function setCapacity(field: Field, capacity: i32): bool {
  if (!field.handle) {
    field.handle = needHandle(max(capacity, field.length + 1));
    field.capacity = MemHandleSize(field.handle);
    copyBytes(MemHandleLock(field.handle), field.text, field.length);
    field.text = dataOf(field.handle);
    writeByte(field.text + field.length, 0);
    return true;
  }
  const handle = field.handle;
  const offset = field.text - dataOf(handle);
  const tail = max(0, MemHandleSize(handle) - offset - field.capacity);
  const shrinks = capacity < field.capacity;
  if (shrinks) copyBytes(field.text + capacity, field.text + field.capacity, tail);
  MemHandleUnlock(handle);
  const fits = !MemHandleResize(handle, offset + capacity + tail);
  field.text = MemHandleLock(handle) + offset;
  if (!fits) return false;
  if (!shrinks) copyBytes(field.text + capacity, field.text + field.capacity, tail);
  field.capacity = capacity;
  return true;
}

export function FldCompactText(field: Field): void {
  if (field.handle) setCapacity(field, field.length + 1);
}

export function FldGetTextPtr(field: Field): Address {
  return field.text;
}

export function FldGetTextHandle(field: Field): Handle {
  return field.handle;
}

export function FldGetTextLength(field: Field): Word {
  return field.length;
}

export function FldGetTextAllocatedSize(field: Field): Word {
  return field.capacity;
}

export function FldSetTextAllocatedSize(field: Field, capacity: Word): void {
  field.capacity = capacity;
}

export function FldGetMaxChars(field: Field): Word {
  return field.maxLength;
}

export function FldSetMaxChars(field: Field, length: Word): void {
  field.maxLength = length;
}

export function FldDirty(field: Field): bool {
  return field.isDirty;
}

export function FldSetDirty(field: Field, isDirty: bool): void {
  field.isDirty = isDirty;
}

export function FldSetUsable(field: Field, isUsable: bool): void {
  field.isUsable = isUsable;
}

export function FldGetAttributes(field: Field, attributes: Address): void {
  writeWord(attributes, readWord(attributesOf(field)));
}

export function FldSetAttributes(field: Field, attributes: Address): void {
  writeWord(attributesOf(field), readWord(attributes));
}

export function FldRecalculateField(field: Field, redraws: bool): void {
  layOut(field, 0, FldGetInsPtPosition(field));
  if (redraws) redraw(field);
}

export function FldGetBounds(field: Field, bounds: Rectangle): void {
  RctCopyRectangle(field.bounds, bounds);
}

export function FldSetBounds(field: Field, bounds: Rectangle): void {
  const top = topLineOf(field);
  RctCopyRectangle(bounds, field.bounds);
  layOut(field, top, FldGetInsPtPosition(field));
  redraw(field);
}

export function FldGetFont(field: Field): Byte {
  return field.font;
}

export function FldSetFont(field: Field, font: Byte): void {
  field.font = font;
  FldRecalculateField(field, true);
}

export function FldGrabFocus(field: Field): void {
  field.hasFocus = true;
  showCursor(field);
}

export function FldReleaseFocus(field: Field): void {
  if (!field.hasFocus) return;
  InsPtEnable(false);
  field.hasFocus = false;
  FldSetSelection(field, 0, 0);
}

export function FldGetSelection(field: Field, start: Address, end: Address): void {
  giveWord(start, field.selectionStart);
  giveWord(end, field.selectionEnd);
}

export function FldSetSelection(field: Field, start: Word, end: Word): void {
  const changes = field.selectionStart !== field.selectionEnd || start !== end;
  field.selectionStart = min(min(start, end), field.length);
  field.selectionEnd = min(max(start, end), field.length);
  if (changes) redraw(field);
}

export function FldSendChangeNotification(field: Field): void {
  postFor(field.address, Kind.FieldChanged, field.id);
}

export function FldSendHeightChangeNotification(field: Field, position: Word, lines: Short): void {
  const event = postFor(field.address, Kind.FieldHeightChanged, field.id);
  event.first = lines * lineHeightOf(field.font);
  event.second = position;
}

/** Scrolls as little as will bring the position into view, and puts the cursor there. */
export function reveal(field: Field, position: i32, top: i32): void {
  const line = lineOf(field, position);
  layOut(field, max(min(top, line), line + 1 - FldGetVisibleLines(field)), position);
}

export function FldSetInsPtPosition(field: Field, wanted: Word): void {
  const top = topLineOf(field);
  const hadSelection = field.selectionStart !== field.selectionEnd;
  field.selectionStart = field.selectionEnd = min(wanted, field.length);
  reveal(field, field.selectionEnd, top);
  if (hadSelection || topLineOf(field) !== top) redraw(field);
  showCursor(field);
}

export function FldSetInsertionPoint(field: Field, position: Word): void {
  placeCursor(field, min(position, field.length));
  showCursor(field);
}

export function FldSetScrollPosition(field: Field, position: Word): void {
  layOut(field, lineOf(field, position), FldGetInsPtPosition(field));
  redraw(field);
}

export function FldScrollField(field: Field, lines: Word, direction: Byte): void {
  const top = topLineOf(field);
  const last = max(top, totalLines(field) - FldGetVisibleLines(field));
  layOut(
    field,
    direction === Direction.Up ? max(0, top - lines) : min(last, top + lines),
    FldGetInsPtPosition(field),
  );
  if (topLineOf(field) !== top) redraw(field);
}

export function FldScrollable(field: Field, direction: Byte): bool {
  return direction === Direction.Up
    ? topLineOf(field) > 0
    : topLineOf(field) + FldGetVisibleLines(field) < totalLines(field);
}

export function FldGetScrollValues(field: Field, top: Address, lines: Address, visibleLines: Address): void {
  giveWord(top, topLineOf(field));
  giveWord(lines, totalLines(field));
  giveWord(visibleLines, FldGetVisibleLines(field));
}

export function FldGetNumberOfBlankLines(field: Field): Word {
  return max(0, topLineOf(field) + FldGetVisibleLines(field) - totalLines(field));
}

export function FldGetTextHeight(field: Field): Word {
  return (FldGetVisibleLines(field) - FldGetNumberOfBlankLines(field)) * lineHeightOf(field.font);
}

/** In lines, and in the font that is in use. */
export function FldCalcFieldHeight(text: Address, width: Word): Word {
  return text ? max(1, countLines(text, wrapWidth(width))) : 1;
}

export function FldWordWrap(text: Address, width: Word): Word {
  return FntWordWrap(text, width);
}

export function FldMakeFullyVisible(field: Field): bool {
  const lines = min(totalLines(field), MOST_GROWN_LINES);
  if (!field.grows || lines <= FldGetVisibleLines(field)) return false;
  FldSendHeightChangeNotification(field, FldGetInsPtPosition(field), lines);
  return true;
}
