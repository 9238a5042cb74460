// The compiled forms. Each belongs to the system or to the application in whose folder it is declared.
import {
  CONTROL_BYTES,
  CONTROLS,
  ControlResource,
  FORM_BYTES,
  FORM_COUNT,
  FORMS,
  FormResource,
  FormStyle,
} from "../generated/forms";
import { ControlId } from "./controls";

/** A member of FormId, the system's or an application's. Saves hold it. */
export type FormNumber = i32;

export function formAt(index: i32): FormResource {
  assert(<u32>index < <u32>FORM_COUNT, "there is such a form");
  return changetype<FormResource>(FORMS + index * FORM_BYTES);
}

/** 0, the place of form None, if there is no such form. */
export function indexOfForm(number: FormNumber): i32 {
  let index = FORM_COUNT - 1;
  while (index && <i32>formAt(index).number !== number) index--;
  return index;
}

export function formOf(number: FormNumber): FormResource {
  return formAt(indexOfForm(number));
}

/** Form None, if the owner has none with that id. */
export function findForm(owner: i32, id: ControlId): FormNumber {
  let index = FORM_COUNT - 1;
  while (index && !(id && <i32>formAt(index).owner === owner && <i32>formAt(index).id === id)) index--;
  return formAt(index).number;
}

export function controlResourceOf(form: FormResource, index: i32): ControlResource {
  assert(<u32>index < <u32>form.controlCount, "the form has the control");
  return changetype<ControlResource>(CONTROLS + (<i32>form.firstControl + index) * CONTROL_BYTES);
}

export function hasStyle(form: FormResource, style: FormStyle): bool {
  return <i32>form.style === style;
}

/** A menu or a popup list: the pen roams over its rows, and a tap outside closes it. */
export function isTransient(form: FormResource): bool {
  return hasStyle(form, FormStyle.Menu) || hasStyle(form, FormStyle.List);
}
