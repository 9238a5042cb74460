// The menu bar. Each state of it is a form: the bar alone, then the bar with each pull-down,
// numbered in that order.

import { FormResource, FormStyle, Look } from "../generated/forms";
import { FormId, Id } from "../generated/system";
import { KeyPage } from "../generated/toolkit";
import { activeApplication, workspace } from "./application";
import { ControlId, controlAt, controlCount } from "./controls";
import { controlResourceOf, FormNumber, formOf, hasStyle } from "./forms";
import { FormHandler } from "./handler";
import { openKeyboard } from "./keyboard";
import { layOut } from "./layout";
import { beep } from "./sound";
import { closeForm, formAtLevel, openForm, replaceForm, runCommand, topForm, topFormNumber } from "./windows";

const FIRST_PULL_DOWN = 1;

/** A bar's controls are its panel and its titles. */
export function pullDownCount(bar: FormNumber): i32 {
  return <i32>formOf(bar).controlCount - 1 - activeApplication().hiddenPullDowns;
}

export function isMenuOpen(): bool {
  return hasStyle(topForm(), FormStyle.Menu);
}

/** A menu may also be a plain form. */
export function hasMenuBar(form: FormResource = topForm()): bool {
  return hasStyle(formOf(form.menu), FormStyle.Menu);
}

/** The bar of the form beneath the open menu. */
export function openMenuBar(): FormNumber {
  return formAtLevel(workspace().depth - 2).menu;
}

/** 0 for the bar alone. */
function openPullDownNumber(): i32 {
  return topFormNumber() - openMenuBar();
}

export function showPullDown(number: i32): void {
  assert(isMenuOpen() && <u32>number <= <u32>pullDownCount(openMenuBar()), "the open bar has the pull-down");
  replaceForm(openMenuBar() + number);
}

/** Round and round, to the right for a step of 1 and to the left for -1. From the bar alone, the first. */
export function stepPullDown(step: i32): void {
  const count = pullDownCount(openMenuBar());
  const open = openPullDownNumber();
  showPullDown(FIRST_PULL_DOWN + (open ? (open - FIRST_PULL_DOWN + step + count) % count : 0));
}

/** The pull-down that has an item with this shortcut, or else None. */
export function pullDownWith(bar: FormNumber, shortcut: i32): FormNumber {
  for (let number = bar + FIRST_PULL_DOWN; number <= bar + pullDownCount(bar); number++) {
    const form = formOf(number);
    for (let index = 0; index < <i32>form.controlCount; index++) {
      if (shortcut && <i32>controlResourceOf(form, index).item === shortcut) return number;
    }
  }
  return FormId.None;
}

/** Opens with the item of a shortcut highlighted, if the form on top has a menu. */
export function openMenu(shortcut: i32 = workspace().lastShortcut): void {
  const bar = <FormNumber>topForm().menu;
  if (!hasMenuBar()) {
    if (bar) openForm(bar);
    return;
  }
  const pullDown = pullDownWith(bar, shortcut);
  openForm(pullDown ? pullDown : bar + FIRST_PULL_DOWN);
  layOut();
  for (let index = 0; index < controlCount(); index++) {
    if (controlAt(index).look === Look.MenuItem && controlAt(index).item === shortcut)
      workspace().focus = index;
  }
}

export class MenuHandler extends FormHandler {
  prepare(): void {
    for (let index = 0; index < controlCount(); index++) {
      const title = controlAt(index);
      if (title.look !== Look.MenuTitle) continue;
      title.hidden = title.item > pullDownCount(openMenuBar());
      title.showFlag(title.item === openPullDownNumber());
    }
  }

  select(id: ControlId, item: i32): void {
    if (id === Id.MenuTitle) {
      showPullDown(item);
      return;
    }
    closeForm();
    workspace().lastShortcut = item;
    if (id !== Id.Keyboard) runCommand(id);
    else if (topForm().hasField) openKeyboard(KeyPage.Letters);
    else beep();
  }
}
