// The text field: its editing and its selection.
import { hasInput } from "../device/input-queue";
import { Id, Texts } from "../generated/system";
import { Key } from "../protocol";
import { textWidth } from "../toolkit/fonts";
import { indicatorOf } from "../toolkit/shift";
import { entryOf, format, hasGlyph, lengthOf, numberText, Text } from "../toolkit/text";
import { activeApplication, themeOf, workspace } from "./application";
import { Control, control } from "./controls";
import { beep, clickForKey } from "./sound";
import { topForm } from "./windows";
import { FieldNotice } from "./workspace";

export function selectionStart(): i32 {
  return min(workspace().anchor, workspace().caret);
}

export function selectionEnd(): i32 {
  return max(workspace().anchor, workspace().caret);
}

function placeCursor(place: i32): void {
  workspace().anchor = place;
  workspace().caret = place;
}

/** Selects it all, so that typing replaces it. */
export function setFieldText(text: Text): void {
  const state = workspace();
  assert(lengthOf(text) <= state.fieldLength, "the text fits the field");
  state.anchor = 0;
  state.caret = lengthOf(text);
  state.fieldNotice = FieldNotice.None;
  memory.copy(state.fieldText, text, state.caret + 1);
}

/** Replaces the selection with one character, or with none for 0. */
function replaceSelection(character: i32): void {
  const text = workspace().fieldText;
  const start = selectionStart();
  const tail = text + selectionEnd();
  const cursor = character ? start + 1 : start;
  memory.copy(text + cursor, tail, lengthOf(tail) + 1);
  if (character) store<u8>(text + start, character);
  placeCursor(cursor);
  activeApplication().fieldChanged();
}

function isFull(): bool {
  return lengthOf(workspace().fieldText) - (selectionEnd() - selectionStart()) >= workspace().fieldLength;
}

export function typeCharacter(character: i32): void {
  const state = workspace();
  if (isFull() && hasGlyph(character) && activeApplication().isPlaceholder(state.fieldText)) {
    setFieldText(state.fieldText);
  }
  const full = isFull();
  if (full || !hasGlyph(character)) {
    // The rest of a long paste is silent, or it would hold the device up.
    if (state.fieldNotice === FieldNotice.None || !hasInput()) beep();
    state.fieldNotice = full ? FieldNotice.Full : FieldNotice.NoGlyph;
  } else {
    clickForKey();
    replaceSelection(character);
  }
}

/** True if the key is one that edits. */
export function editField(key: Key): bool {
  const state = workspace();
  const erases = key === Key.Backspace || key === Key.Delete;
  if (!erases && key !== Key.Left && key !== Key.Right) return false;
  const backwards = key === Key.Backspace || key === Key.Left;
  if (state.anchor === state.caret) {
    state.caret = backwards ? max(0, state.caret - 1) : min(lengthOf(state.fieldText), state.caret + 1);
  }
  if (!erases) placeCursor(backwards ? selectionStart() : selectionEnd());
  else if (state.anchor !== state.caret) replaceSelection(0);
  state.fieldNotice = FieldNotice.None;
  clickForKey();
  return true;
}

/** Moves the cursor, or the far end of the selection, to the gap nearest the pen. */
export function pointAt(field: Control, x: i32, dragging: bool): void {
  const text = workspace().fieldText;
  let place = 0;
  while (
    place < lengthOf(text) &&
    textWidth(field.font, text, place) + textWidth(field.font, text, place + 1) < 2 * (x - field.x)
  ) {
    place++;
  }
  if (dragging) workspace().caret = place;
  else placeCursor(place);
}

export function prepareField(): void {
  const state = workspace();
  const field = control(Id.Field);
  field.showText(state.fieldText);
  field.selectedFrom = selectionStart();
  field.selectedTo = selectionEnd();
  const notice = entryOf(Texts.FieldNotices, state.fieldNotice);
  control(Id.FieldNotice).say(format(notice, numberText(state.fieldLength)));
  const indicator = control(Id.ShiftIndicator);
  indicator.say(entryOf(Texts.ShiftNames, state.shift));
  indicator.bitmap = indicatorOf(state.shift);
}

export function showsBlinkingCursor(): bool {
  return topForm().hasField !== 0 && themeOf(topForm()).blinks && workspace().anchor === workspace().caret;
}
