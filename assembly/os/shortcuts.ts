// Menu items, chosen by their letters.

import { workspace } from "./application";
import { NO_CONTROL } from "./controls";
import { hasMenuBar, openMenu, openMenuBar, pullDownWith } from "./menu";
import { choose } from "./selection";
import { beep } from "./sound";
import { closeForm } from "./windows";

/** Chooses the item with that letter, or beeps. */
export function runShortcut(letter: i32): void {
  assert(hasMenuBar(), "the form on top has a menu bar");
  openMenu(letter);
  if (workspace().focus !== NO_CONTROL) choose(workspace().focus);
  else {
    closeForm();
    beep();
  }
}

/** In an open menu. A letter that no item has is ignored. */
export function chooseByLetter(letter: i32): void {
  if (!pullDownWith(openMenuBar(), letter)) return;
  closeForm();
  runShortcut(letter);
}
