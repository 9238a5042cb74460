// The active application's stack of windows.
import { FormResource, FormStyle, SYSTEM_OWNER } from "../generated/forms";
import { Shift } from "../toolkit/shift";
import { activeApplication, workspace } from "./application";
import { ControlId, NO_CONTROL } from "./controls";
import { FormNumber, findForm, formOf, hasStyle } from "./forms";
import { FormHandler, handlerOf } from "./handler";
import { beep } from "./sound";

export function formAtLevel(level: i32): FormResource {
  assert(<u32>level < <u32>workspace().depth, "the window is open");
  return formOf(workspace().forms[level]);
}

export function topFormNumber(): FormNumber {
  return workspace().forms[workspace().depth - 1];
}

export function topForm(): FormResource {
  return formOf(topFormNumber());
}

export function topHandler(): FormHandler {
  return handlerOf(topFormNumber());
}

export function isOpen(number: FormNumber): bool {
  for (let level = 0; level < workspace().depth; level++)
    if (workspace().forms[level] === number) return true;
  return false;
}

/** Closes windows until so many are left. */
export function closeTo(depth: i32): void {
  assert(depth > 0, "the main form stays open");
  const state = workspace();
  state.depth = depth;
  state.focus = NO_CONTROL;
  state.scroll = 0;
  state.shift = Shift.None;
}

export function closeForm(): void {
  closeTo(workspace().depth - 1);
}

export function openForm(number: FormNumber): void {
  const state = workspace();
  state.forms[state.depth] = number;
  closeTo(state.depth + 1);
  if (hasStyle(formOf(number), FormStyle.Alert)) beep();
  handlerOf(number).opened();
}

export function replaceForm(number: FormNumber): void {
  closeForm();
  openForm(number);
}

/** Offers a command to the application, and else opens its form with that id, or the system's. */
export function runCommand(id: ControlId): void {
  const application = activeApplication();
  if (application.command(id)) return;
  const own = application.formWithId(id);
  const number = own ? own : findForm(SYSTEM_OWNER, id);
  if (number) openForm(number);
}
