// A form's objects, and the form that is active.
import { Control, Form, FormBitmap, ScrollBar, Window } from "../../../generated/structures";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { Address } from "../../space/map";
import { windowAfter, windows } from "../graphics/windows";
import { Byte, NO_INDEX, Word } from "../types";

export enum ObjectKind {
  Field,
  Control,
  List,
  Table,
  Bitmap,
  Label = 8,
  Title,
  Popup,
  ShiftIndicator,
  Gadget,
  ScrollBar,
}

const OBJECT_CYCLES = 150;

class Forms {
  active: Form = Form.NONE;
}

export const forms = new Forms();

export function FrmGetActiveForm(): Form {
  return forms.active;
}

export function FrmGetActiveFormID(): Word {
  return forms.active.address ? forms.active.id : 0;
}

/** The first form at or after a window, or null. With an id, only the form that has it. */
export function formFrom(first: Window, id: i32 = -1): Form {
  for (let window = first, count = 0; window.address; window = windowAfter(window, count++))
    if (window.isForm && (id < 0 || Form.at(window.address).id === id)) return Form.at(window.address);
  return Form.NONE;
}

export function FrmGetFirstForm(): Form {
  return formFrom(windows.first);
}

export function FrmGetFormPtr(id: Word): Form {
  return formFrom(windows.first, id);
}

export function FrmGetFormId(form: Form): Word {
  return form.id;
}

export function FrmGetNumberOfObjects(form: Form): Word {
  return form.count;
}

function checkIndex(form: Form, index: i32): i32 {
  if (!form.address) crash("it gave the system a null form");
  if (index >= form.count) crash("it asked for an object that is not in the form");
  spend(OBJECT_CYCLES);
  return index;
}

export function FrmGetObjectType(form: Form, index: Word): Byte {
  return form.objects.nth(checkIndex(form, index)).kind;
}

export function FrmGetObjectPtr(form: Form, index: Word): Address {
  return form.objects.nth(checkIndex(form, index)).object;
}

/** NO_INDEX for a kind that has none. */
export function FrmGetObjectId(form: Form, index: Word): Word {
  const kind = FrmGetObjectType(form, index);
  const object = FrmGetObjectPtr(form, index);
  if (kind === ObjectKind.Bitmap) return FormBitmap.at(object).id;
  if (kind === ObjectKind.ScrollBar) return ScrollBar.at(object).id;
  // The rest start with theirs.
  return kind <= ObjectKind.Table || kind === ObjectKind.Label || kind === ObjectKind.Gadget
    ? Control.at(object).id
    : NO_INDEX;
}

/** NO_INDEX if it is not there. */
export function indexOfId(form: Form, id: i32): i32 {
  for (let index = 0; index < form.count; index++) if (FrmGetObjectId(form, index) === id) return index;
  return NO_INDEX;
}

export function FrmGetObjectIndex(form: Form, id: Word): Word {
  return checkIndex(form, indexOfId(form, id));
}

export function objectWithId(form: Form, id: i32): Address {
  return FrmGetObjectPtr(form, indexOfId(form, id));
}

/** The first object of a kind, or 0. */
export function objectOfKind(form: Form, kind: ObjectKind): Address {
  for (let index = 0; index < form.count; index++)
    if (FrmGetObjectType(form, index) === kind) return FrmGetObjectPtr(form, index);
  return 0;
}

export function CtlValidatePointer(control: Address): bool {
  for (
    let form = FrmGetFirstForm(), count = 0;
    form.address;
    form = formFrom(windowAfter(form.window, count++))
  ) {
    for (let index = 0; index < form.count; index++)
      if (FrmGetObjectPtr(form, index) === control)
        return FrmGetObjectType(form, index) === ObjectKind.Control;
  }
  return false;
}
