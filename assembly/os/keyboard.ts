// The keyboard's dialog. Each page is a form that edits the open field.

import { FormId, Id } from "../generated/system";
import { KeyKind, KeyPage, KeyResource } from "../generated/toolkit";
import { Key } from "../protocol";
import { characterOf, keyCount, keyOf, shapeKey, shiftAfterKey, shiftOf } from "../toolkit/keyboard";
import { Shift } from "../toolkit/shift";
import { SPACE } from "../toolkit/text";
import { workspace } from "./application";
import { showChoice } from "./choices";
import { ControlId, controlAt, repeatControl } from "./controls";
import { editField, typeCharacter } from "./field";
import { FormNumber } from "./forms";
import { FormHandler } from "./handler";
import { closeForm, openForm, replaceForm, topForm, topFormNumber } from "./windows";

export function isKeyboard(number: FormNumber): bool {
  return number >= FormId.LetterKeys && number <= FormId.AccentKeys;
}

export function openKeyboard(page: KeyPage): void {
  const shift = workspace().shift;
  if (isKeyboard(topFormNumber())) replaceForm(FormId.LetterKeys + page);
  else if (topForm().hasField) openForm(FormId.LetterKeys + page);
  workspace().shift = shift;
}

/** A field has one line and no columns, so tab is a space and return is Done. */
function strike(key: KeyResource): void {
  const kind = <KeyKind>key.kind;
  const shift = workspace().shift;
  workspace().shift = shiftAfterKey(key, shift);
  if (kind === KeyKind.Backspace) editField(Key.Backspace);
  else if (kind === KeyKind.Return) closeForm();
  else if (kind === KeyKind.Character) typeCharacter(characterOf(key, shift));
  else if (shiftOf(key) === Shift.None) typeCharacter(SPACE);
}

export class KeyboardHandler extends FormHandler {
  constructor(readonly page: KeyPage) {
    super();
  }

  prepare(): void {
    const shift = workspace().shift;
    showChoice(Id.KeyPage, this.page);
    const first = repeatControl(Id.Key, keyCount(this.page));
    for (let index = 0; index < keyCount(this.page); index++) {
      const key = keyOf(this.page, index);
      shapeKey(controlAt(first + index), key, shift);
      if (shiftOf(key) !== Shift.None) controlAt(first + index).showFlag(shiftOf(key) === shift);
    }
  }

  select(id: ControlId, value: i32): void {
    if (id === Id.KeyPage) openKeyboard(value);
    else if (id === Id.Key) strike(keyOf(this.page, value));
    else closeForm();
  }
}
