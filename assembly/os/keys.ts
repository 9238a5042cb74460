// Keys and typed characters. What nothing on screen wants is ignored.

import { Id } from "../generated/system";
import { KeyPage } from "../generated/toolkit";
import { Key } from "../protocol";
import { toCapital } from "../toolkit/text";
import { activeApplication, workspace } from "./application";
import { indexOfControl, NO_CONTROL } from "./controls";
import { editField, typeCharacter } from "./field";
import { focusedIndex, moveFocus } from "./focus";
import { isTransient } from "./forms";
import { cancelCommand } from "./graffiti";
import { openKeyboard } from "./keyboard";
import { openLauncher } from "./launcher";
import { layOut } from "./layout";
import { isMenuOpen, openMenu, openMenuBar, stepPullDown } from "./menu";
import { choose } from "./selection";
import { chooseByLetter } from "./shortcuts";
import { clickForKey } from "./sound";
import { closeForm, runCommand, topForm, topFormNumber, topHandler } from "./windows";

/** These work the system, not the form on screen, so they outlast a change to it. */
export function isSystemKey(key: Key): bool {
  return key === Key.Menu || key === Key.Apps || key === Key.Calculator || key === Key.Find;
}

function pressSystemKey(key: Key): void {
  const state = workspace();
  const wasOpen = isMenuOpen() || (state.depth > 1 && openMenuBar() === topFormNumber());
  if (wasOpen) closeForm();
  if (key === Key.Apps) openLauncher();
  else if (key === Key.Menu && !wasOpen) openMenu();
  // A command works wherever the menu could be opened.
  else if (key !== Key.Menu && topForm().menu) runCommand(activeApplication().commandOfKey(key));
}

function pressDirection(key: Key): void {
  if (isMenuOpen() && (key === Key.Left || key === Key.Right)) stepPullDown(key === Key.Left ? -1 : 1);
  else moveFocus(key);
  clickForKey();
}

function pressFormKey(key: Key): void {
  const form = topForm();
  const focus = focusedIndex();
  const erases = key === Key.Backspace || key === Key.Delete;
  if (form.hasField && (erases || workspace().focus === NO_CONTROL) && editField(key)) return;
  if (key >= Key.Up && key <= Key.Right) pressDirection(key);
  else if (key === Key.Fire || key === Key.Enter)
    choose(focus === NO_CONTROL ? indexOfControl(form.defaultControl) : focus);
  else if (key === Key.Done) {
    const done = indexOfControl(Id.Done);
    choose(done === NO_CONTROL ? indexOfControl(form.defaultControl) : done);
  } else if (key === Key.Escape) {
    if (isTransient(form)) closeForm();
    else choose(indexOfControl(form.cancelControl));
  }
}

export function pressKey(key: Key, joystick: i32): void {
  cancelCommand();
  layOut();
  if (isSystemKey(key)) pressSystemKey(key);
  else if (key === Key.Keyboard) openKeyboard(KeyPage.Letters);
  else if (key === Key.Digits) openKeyboard(KeyPage.Digits);
  else if (!activeApplication().takesKey(key, joystick) && !topHandler().press(key)) pressFormKey(key);
}

export function pressCharacter(character: i32): void {
  if (isMenuOpen()) {
    chooseByLetter(toCapital(character));
    return;
  }
  if (!topForm().hasField) return;
  workspace().focus = NO_CONTROL;
  typeCharacter(character);
}
