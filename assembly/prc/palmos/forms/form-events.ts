// Takes an event to its form: first to the program's handler, and then to the form's objects.
import {
  Control,
  Event,
  Field,
  Form,
  List,
  ObjectEvent,
  Popup,
  PopupEvent,
  ScrollBar,
  Table,
} from "../../../generated/structures";
import { callProgram, isAbandoned, pushLong, reserve } from "../../kernel/program";
import {
  describeEvent,
  followPen,
  isTouchIn,
  penIsIn,
  penX,
  penY,
  post,
  postEnter,
  postFor,
} from "../events/events";
import { Kind } from "../events/kinds";
import { LETTER_PAGE, systemDialogs } from "../events/system-events";
import { WinSetDrawWindow, windows } from "../graphics/windows";
import { box } from "../scratch";
import { beep } from "../sound/sound";
import { NO_INDEX } from "../types";
import { CtlHandleEvent, CtlSetLabel, CtlSetValue, Style } from "./controls";
import { EditItem } from "./edit-menu";
import { FldCopy, FldCut, FldHandleEvent, FldPaste, FldUndo } from "./field-editing";
import { FldSetSelection } from "./fields";
import {
  boundsOfTips,
  drawTipsIcon,
  FrmGetControlGroupSelection,
  FrmPointInTitle,
  FrmSetControlGroupSelection,
} from "./form-objects";
import {
  FrmDeleteForm,
  FrmDrawForm,
  FrmEraseForm,
  FrmSetFocus,
  FrmValidatePtr,
  focusedField,
  focusedTable,
} from "./forms";
import { LstGetSelectionText, LstHandleEvent, LstPopupList, NO_SELECTION } from "./lists";
import {
  FrmGetFirstForm,
  FrmGetFormPtr,
  FrmGetObjectPtr,
  FrmGetObjectType,
  formFrom,
  forms,
  indexOfId,
  ObjectKind,
  objectWithId,
} from "./objects";
import { SclHandleEvent } from "./scroll-bars";
import { TblHandleEvent } from "./table-events";

const MAX_FORMS = 100;

function offerToObject(form: Form, index: i32, event: Event): bool {
  const kind = FrmGetObjectType(form, index);
  const object = FrmGetObjectPtr(form, index);
  if (kind === ObjectKind.Field) return FldHandleEvent(Field.at(object), event);
  if (kind === ObjectKind.Control) return CtlHandleEvent(Control.at(object), event);
  if (kind === ObjectKind.List) return LstHandleEvent(List.at(object), event);
  if (kind === ObjectKind.Table) return TblHandleEvent(Table.at(object), event);
  return kind === ObjectKind.ScrollBar && SclHandleEvent(ScrollBar.at(object), event);
}

function trackTips(form: Form): void {
  do drawTipsIcon(form, penIsIn(boundsOfTips(form)));
  while (followPen());
  drawTipsIcon(form, false);
  if (penIsIn(boundsOfTips(form))) systemDialogs.openHelp(form.helpId);
}

function touch(form: Form, event: Event): bool {
  const bounds = form.window.bounds;
  if (!isTouchIn(event, box(0, 0, bounds.width, bounds.height))) {
    if (form.window.isModal) beep();
    return false;
  }
  if (isTouchIn(event, boundsOfTips(form))) {
    trackTips(form);
    return true;
  }
  for (let index = 0; index < form.count; index++) if (offerToObject(form, index, event)) return true;
  if (!FrmPointInTitle(form, event.x, event.y)) return false;
  postEnter(0, Kind.TitleEnter, form.id, event);
  return true;
}

function trackTitle(form: Form): void {
  while (followPen());
  if (FrmPointInTitle(form, penX(), penY())) post(Kind.TitleSelect, form.id);
}

/** The list that a trigger pops up, or null. */
export function listOfTrigger(form: Form, id: i32): List {
  for (let index = 0; index < form.count; index++) {
    const popup = Popup.at(FrmGetObjectPtr(form, index));
    if (FrmGetObjectType(form, index) === ObjectKind.Popup && popup.controlId === id)
      return List.at(objectWithId(form, popup.listId));
  }
  return List.NONE;
}

function popUp(form: Form, trigger: Control): bool {
  const list = trigger.style === Style.Popup ? listOfTrigger(form, trigger.id) : List.NONE;
  if (!list.address) return false;
  const earlier = list.selection;
  if (LstPopupList(list) === NO_SELECTION) return true;
  const choice = PopupEvent.at(postFor(trigger.address, Kind.PopupSelect, trigger.id).address);
  choice.listId = list.id;
  choice.list = list;
  choice.selection = list.selection;
  choice.earlierSelection = earlier;
  return true;
}

/** While the pen is on one of a group, the one that was on shows as off. */
function pressControl(form: Form, control: Control, event: Event): bool {
  const chosen = control.group ? FrmGetControlGroupSelection(form, control.group) : NO_INDEX;
  const other = Control.at(chosen < form.count ? FrmGetObjectPtr(form, chosen) : 0);
  const hasRival = other.address !== 0 && other !== control;
  if (hasRival) CtlSetValue(other, 0);
  const isHandled = CtlHandleEvent(control, event);
  if (hasRival && !control.isOn) CtlSetValue(other, 1);
  return isHandled;
}

function edit(field: Field, item: EditItem): bool {
  if (item === EditItem.Keyboard) systemDialogs.openKeyboard(LETTER_PAGE);
  else if (item === EditItem.Graffiti) systemDialogs.openGraffitiHelp();
  else if (item < EditItem.Undo || item > EditItem.SelectAll) return false;
  else if (!field.address) beep();
  else if (item === EditItem.Undo) FldUndo(field);
  else if (item === EditItem.Cut) FldCut(field);
  else if (item === EditItem.Copy) FldCopy(field);
  else if (item === EditItem.Paste) FldPaste(field);
  else FldSetSelection(field, 0, field.length);
  return true;
}

function handleObjectEvent(form: Form, event: Event): bool {
  const kind = event.kind;
  let index = form.count - 1;
  // Ids may repeat; the object's address does not. A program's own event may have only the id.
  while (index >= 0 && FrmGetObjectPtr(form, index) !== ObjectEvent.at(event.address).object) index--;
  if (index < 0) index = indexOfId(form, event.id);
  if (index === NO_INDEX) return false;
  const control = Control.at(FrmGetObjectPtr(form, index));
  if (kind === Kind.ControlEnter) return pressControl(form, control, event);
  if (kind === Kind.ControlSelect) {
    form.isDirty = true;
    if (control.group && control.isOn) FrmSetControlGroupSelection(form, control.group, control.id);
    return popUp(form, control);
  }
  if (kind === Kind.PopupSelect) {
    const choice = PopupEvent.at(event.address);
    if (choice.list.texts) CtlSetLabel(control, LstGetSelectionText(choice.list, choice.selection));
    return true;
  }
  if (kind === Kind.FieldEnter || kind === Kind.TableEnter) FrmSetFocus(form, index);
  return offerToObject(form, index, event);
}

function isObjectEvent(kind: Kind): bool {
  return (
    (kind >= Kind.ControlEnter && kind <= Kind.TableSelect) ||
    (kind >= Kind.TableExit && kind <= Kind.ScrollRepeat)
  );
}

export function FrmHandleEvent(form: Form, event: Event): bool {
  const kind = event.kind;
  if (!FrmValidatePtr(form)) return false;
  if (kind === Kind.FieldHeightChanged && focusedTable(form).address)
    return TblHandleEvent(focusedTable(form), event);
  if (isObjectEvent(kind)) return handleObjectEvent(form, event);
  if (kind === Kind.PenDown) return touch(form, event);
  if (kind === Kind.Menu) return edit(focusedField(form), event.id);
  if (kind === Kind.Key) {
    const isHandled = form.focus < form.count && offerToObject(form, form.focus, event);
    if (isHandled) form.isDirty = true;
    return isHandled;
  }
  if (kind === Kind.TitleEnter) trackTitle(form);
  else if (kind === Kind.FormUpdate) {
    const earlier = windows.drawn;
    FrmDrawForm(form);
    WinSetDrawWindow(earlier);
  } else if (kind === Kind.FormClose) {
    FrmEraseForm(form);
    FrmDeleteForm(form);
  } else return false;
  return true;
}

export function dispatchTo(form: Form, event: Event): bool {
  if (!form.address) return false;
  if (form.handler) {
    pushLong(event.address);
    if (callProgram(form.handler, 4) & 0xff || isAbandoned()) return true;
  }
  return FrmHandleEvent(form, event);
}

export function FrmDispatchEvent(event: Event): bool {
  const namesForm = event.kind >= Kind.FormOpen && event.kind <= Kind.TitleSelect;
  return dispatchTo(namesForm ? FrmGetFormPtr(event.id) : forms.active, event);
}

/** Each counts as the active one meanwhile. A handler may delete its own form. */
function tellAllForms(kind: Kind): void {
  const event = Event.at(reserve(Event.BYTES));
  const active = forms.active;
  for (let form = FrmGetFirstForm(), count = 0; count < MAX_FORMS && FrmValidatePtr(form); count++) {
    const next = formFrom(form.window.next);
    forms.active = form;
    dispatchTo(form, describeEvent(event, kind, form.id));
    form = next;
  }
  forms.active = FrmValidatePtr(active) ? active : Form.NONE;
}

export function FrmCloseAllForms(): void {
  tellAllForms(Kind.FormClose);
}

export function FrmSaveAllForms(): void {
  tellAllForms(Kind.FormSave);
}
