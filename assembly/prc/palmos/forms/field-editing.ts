// Changes to a field's text: by the program, by keys and by the pen, with one step of undo.
import { Event, Field } from "../../../generated/structures";
import { NEVER } from "../../../protocol";
import { Shift } from "../../../toolkit/shift";
import { readByte } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { Character, isDigit } from "../characters";
import { ClipboardAddItem, ClipboardGetItem, clipboardLength, TEXT_FORMAT } from "../clipboard";
import { characterOf, followPen, isCommand, isFor, isTouchIn, penX, penY, postEnter } from "../events/events";
import { setShift, writing } from "../events/graffiti";
import { Kind } from "../events/kinds";
import { characterText } from "../graphics/text";
import { dataOf } from "../memory/heap";
import { permanent, temporary } from "../scratch";
import { beep, click } from "../sound/sound";
import { Direction, Word } from "../types";
import {
  FldGetInsPtPosition,
  positionAt,
  positionBesideCursor,
  redraw,
  topLineOf,
  totalLines,
} from "./field-layout";
import {
  FldGrabFocus,
  FldScrollable,
  FldScrollField,
  FldSendChangeNotification,
  FldSendHeightChangeNotification,
  FldSetInsPtPosition,
  FldSetSelection,
  MOST_GROWN_LINES,
  reveal,
  setCapacity,
} from "./fields";

const UNDO_BYTES = 100;
const GROWTH_BYTES = 16;
const SCROLL_TICKS = 10;

/** The latest change put the text from `start` to `end` in place of `removed`. */
class Undo {
  field: Field = Field.NONE;
  start: i32 = 0;
  end: i32 = 0;
  readonly removed: Address = permanent(UNDO_BYTES);
  removedLength: i32 = 0;
  /** More typing joins it. */
  isTyping: bool = false;
}

const undo = new Undo();

function remember(field: Field, start: i32, end: i32, length: i32, isTyping: bool): void {
  const goesOn = isTyping && undo.isTyping && undo.field === field && undo.end === start && start === end;
  if (!goesOn) {
    undo.field = end - start <= UNDO_BYTES ? field : Field.NONE;
    undo.start = start;
    undo.removedLength = min(end - start, UNDO_BYTES);
    copyBytes(undo.removed, field.text + start, undo.removedLength);
  }
  undo.end = start + length;
  undo.isTyping = isTyping;
}

/** The next letter is a capital at the start of the text or of a sentence. */
export function shiftForSentence(field: Field): void {
  if (!field.hasFocus || writing.shift === Shift.Locked) return;
  const position = FldGetInsPtPosition(field);
  const before = position ? readByte(field.text + position - 1) : Character.LineFeed;
  const endsSentence =
    before === Character.Space && position > 1 && readByte(field.text + position - 2) === Character.Point;
  const starts = field.autoShifts && field.isEditable && (before === Character.LineFeed || endsSentence);
  if (starts || writing.isAutomatic) setShift(starts ? Shift.Once : Shift.None, starts);
}

function replace(field: Field, start: i32, end: i32, text: Address, length: i32, isTyping: bool): bool {
  const total = field.length - (end - start) + length;
  const top = topLineOf(field);
  const lines = max(1, totalLines(field));
  const startsLine =
    (!start || readByte(field.text + start - 1) === Character.LineFeed) &&
    !field.isNumeric &&
    !field.hasScrollBar;
  if (length && total > field.maxLength) return false;
  if ((!field.handle || total >= field.capacity) && !setCapacity(field, total + GROWTH_BYTES)) return false;
  remember(field, start, end, length, isTyping);
  copyBytes(field.text + start + length, field.text + end, field.length - end + 1);
  copyBytes(field.text + start, text, length);
  field.length = total;
  field.isDirty = true;
  field.selectionStart = field.selectionEnd = start + length;
  reveal(field, start + length, top);
  redraw(field);
  shiftForSentence(field);
  const linesNow = max(1, totalLines(field));
  if (field.grows && linesNow !== lines && min(lines, linesNow) < MOST_GROWN_LINES)
    FldSendHeightChangeNotification(field, start + length, min(linesNow, MOST_GROWN_LINES));
  else if (
    !isTyping ||
    (length && startsLine) ||
    topLineOf(field) !== top ||
    (field.hasScrollBar && linesNow !== lines)
  )
    FldSendChangeNotification(field);
  return true;
}

function hasSelection(field: Field): bool {
  return field.selectionStart < field.selectionEnd && field.selectionEnd <= field.length;
}

function insert(field: Field, text: Address, length: i32, isTyping: bool): bool {
  const position = FldGetInsPtPosition(field);
  if (hasSelection(field))
    return replace(field, field.selectionStart, field.selectionEnd, text, length, isTyping);
  return replace(field, position, position, text, length, isTyping);
}

export function FldInsert(field: Field, text: Address, length: Word): bool {
  return length > 0 && insert(field, text, length, false);
}

export function FldDelete(field: Field, start: Word, end: Word): void {
  if (start < min(end, field.length)) replace(field, start, min(end, field.length), 0, 0, false);
}

export function FldCopy(field: Field): void {
  if (hasSelection(field))
    ClipboardAddItem(
      TEXT_FORMAT,
      field.text + field.selectionStart,
      field.selectionEnd - field.selectionStart,
    );
  else beep();
}

export function FldCut(field: Field): void {
  FldCopy(field);
  if (hasSelection(field) && field.isEditable) FldDelete(field, field.selectionStart, field.selectionEnd);
}

export function FldPaste(field: Field): void {
  const clip = ClipboardGetItem(TEXT_FORMAT, 0);
  if (!clip || !field.isEditable || !FldInsert(field, dataOf(clip), clipboardLength(TEXT_FORMAT))) beep();
}

export function FldUndo(field: Field): void {
  if (undo.field !== field || undo.end > field.length) {
    beep();
    return;
  }
  const removed = temporary(UNDO_BYTES);
  copyBytes(removed, undo.removed, undo.removedLength);
  replace(field, undo.start, undo.end, removed, undo.removedLength, false);
  undo.field = Field.NONE;
}

function accepts(field: Field, character: i32): bool {
  if (field.isNumeric) return isDigit(character) || character === Character.Point;
  return !field.isSingleLine || character >= Character.Space;
}

/** Returns whether the key is one for a field. */
function pressKey(field: Field, character: i32): bool {
  const position = FldGetInsPtPosition(field);
  if (character === Character.Left) FldSetInsPtPosition(field, max(0, position - 1));
  else if (character === Character.Right) FldSetInsPtPosition(field, position + 1);
  else if (character === Character.Up || character === Character.Down)
    FldSetInsPtPosition(field, positionBesideCursor(field, character === Character.Up ? -1 : 1));
  else if (character === Character.Backspace) {
    if (hasSelection(field)) insert(field, 0, 0, true);
    else if (position) replace(field, position - 1, position, 0, 0, true);
  } else if (
    character > 0xff ||
    (character < Character.Space && character !== Character.Tab && character !== Character.LineFeed)
  )
    return false;
  else if (!accepts(field, character) || !insert(field, characterText(character), 1, true)) beep();
  return true;
}

/** Dragging selects, and past the top or the bottom it scrolls. */
function track(field: Field, touch: Event): void {
  const anchor = positionAt(field, touch.x, touch.y);
  let scrolls: bool = false;
  FldSetInsPtPosition(field, anchor);
  FldGrabFocus(field);
  if (field.isEditable) click();
  while (followPen(scrolls ? SCROLL_TICKS : NEVER)) {
    const below = penY() - field.bounds.y;
    const direction = below < 0 ? Direction.Up : Direction.Down;
    scrolls = <u32>below >= <u32>field.bounds.height && FldScrollable(field, direction);
    if (scrolls) FldScrollField(field, 1, direction);
    FldSetSelection(field, anchor, positionAt(field, penX(), penY()));
  }
  shiftForSentence(field);
}

export function FldHandleEvent(field: Field, event: Event): bool {
  if (!field.isUsable) return false;
  if (event.kind === Kind.Key)
    return field.isEditable && !isCommand(event) && pressKey(field, characterOf(event));
  if (isTouchIn(event, field.bounds)) postEnter(field.address, Kind.FieldEnter, field.id, event);
  else if (isFor(event, Kind.FieldEnter, field.id)) track(field, event);
  else return false;
  return true;
}
