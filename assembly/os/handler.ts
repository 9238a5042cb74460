import { FORM_COUNT, FormStyle } from "../generated/forms";
import { Key } from "../protocol";
import { Control, ControlId, NO_CONTROL } from "./controls";
import { FormNumber, formAt, hasStyle, indexOfForm } from "./forms";

/** The behaviour of a form. Its looks and places are resources. */
export class FormHandler {
  /** The form has just been opened. A form that a save brings back is not opened again. */
  opened(): void {}

  /** Fills in the controls from the application's state, which it must not change. */
  prepare(): void {}

  /** The control that keys act on, for a form that keeps its own cursor. */
  get ownFocus(): i32 {
    return NO_CONTROL;
  }

  /** Draws a control whose look is Gadget. */
  paintGadget(_control: Control, _pressed: bool): void {}

  /** `value` is the control's item, a popup's choice, or a checkbox's new state. */
  select(_id: ControlId, _value: i32): void {}

  /** A control that is not enabled was tapped. */
  refuse(_id: ControlId, _item: i32): void {}

  /** True if the form has dealt with the key; otherwise the system does. */
  press(_key: Key): bool {
    return false;
  }
}

/** By a form's index. */
const handlers = new StaticArray<FormHandler | null>(FORM_COUNT);

export function handle(number: FormNumber, handler: FormHandler): void {
  assert(indexOfForm(number), "there is such a form");
  handlers[indexOfForm(number)] = handler;
}

/** Gives the handler to every form of a style that has none yet. */
export function handleStyle(style: FormStyle, handler: FormHandler): void {
  for (let index = 1; index < FORM_COUNT; index++) {
    if (hasStyle(formAt(index), style) && !handlers[index]) handlers[index] = handler;
  }
}

export function handlerOf(number: FormNumber): FormHandler {
  assert(handlers[indexOfForm(number)], "the form has a handler");
  return changetype<FormHandler>(handlers[indexOfForm(number)]);
}
