// A form's life: loading it, making it active, drawing, erasing and deleting it.
import {
  ActiveState,
  Control,
  Field,
  Form,
  FormObject,
  Label,
  List,
  MenuBar,
  Point,
  Rectangle,
  Table,
  Title,
  UpdateEvent,
  Window,
} from "../../../generated/structures";
import { isAbandoned } from "../../kernel/program";
import { yieldIfDue } from "../../kernel/task";
import { writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { textAfter } from "../bytes";
import { copyOfResource } from "../data/resources";
import { post } from "../events/events";
import { GsiEnable, GsiInitialize, GsiSetLocation } from "../events/graffiti";
import { Kind } from "../events/kinds";
import { InsPtEnable, InsPtEnabled } from "../graphics/cursor";
import { overlap } from "../graphics/rectangles";
import { eraseWithFrame, WinDrawWindowFrame } from "../graphics/shapes";
import {
  discardWindow,
  framed,
  restoreBehind,
  saveBehind,
  WinAddWindow,
  WinGetWindowFrameRect,
  WinInitializeWindow,
  WinSetActiveWindow,
  WinSetDrawWindow,
  WinValidateHandle,
  windows,
} from "../graphics/windows";
import { free, sizeOfData } from "../memory/heap";
import { Err, NO_INDEX, Word } from "../types";
import { shiftForSentence } from "./field-editing";
import { freeLines } from "./field-layout";
import { FldFreeMemory, FldGrabFocus, FldReleaseFocus } from "./fields";
import { drawObject, markErased } from "./form-objects";
import { MenuDispose, MenuSetActiveMenu, MenuSetActiveMenuRscID, menus } from "./menus";
import {
  FrmGetFirstForm,
  FrmGetFormPtr,
  FrmGetObjectPtr,
  FrmGetObjectType,
  formFrom,
  forms,
  ObjectKind,
  objectOfKind,
} from "./objects";
import { ifStillThere } from "./overlay";
import { TblReleaseFocus } from "./table-events";
import { linkTable, TblGetCurrentField } from "./tables";

const REDRAW = 0x8000;
const MAX_UPDATED = 16;

/** In a resource, what an object points at lies straight after it. */
function linkObject(kind: ObjectKind, object: Address): void {
  if (kind === ObjectKind.Control) Control.at(object).text = object + Control.BYTES;
  else if (kind === ObjectKind.Label) Label.at(object).text = object + Label.BYTES;
  else if (kind === ObjectKind.Title) Title.at(object).text = object + Title.BYTES;
  else if (kind === ObjectKind.Table) linkTable(Table.at(object));
  else if (kind === ObjectKind.List) {
    const list = List.at(object);
    list.texts = list.count > 0 ? object + List.BYTES : 0;
    for (let item = 0, text = list.texts + 4 * list.count; item < list.count; item++, text = textAfter(text))
      writeLong(list.texts + 4 * item, text);
  }
}

export function ResLoadForm(id: Word): Form {
  const form = Form.at(copyOfResource("tFRM", id));
  form.objects = FormObject.at(form.nth(1).address);
  for (let index = 0; index < form.count; index++) {
    const entry = form.objects.nth(index);
    entry.object += form.address;
    linkObject(entry.kind, entry.object);
    markErased(form, index);
    yieldIfDue();
  }
  return form;
}

export function openForm(form: Form): Form {
  form.window.isForm = form.window.isFocusable = true;
  form.isVisible = false;
  form.behind = Window.NONE;
  form.handler = 0;
  form.focus = NO_INDEX;
  WinInitializeWindow(form.window);
  WinAddWindow(form.window);
  return form;
}

export function FrmInitForm(id: Word): Form {
  return openForm(ResLoadForm(id));
}

export function FrmValidatePtr(form: Form): bool {
  return WinValidateHandle(form.window) && form.window.isForm;
}

/** What was added to a form is a chunk of its own. */
export function freeIfAdded(form: Form, part: Address): void {
  if (part && <u32>(part - form.address) > <u32>sizeOfData(form.address)) free(part);
}

export function freeObject(form: Form, index: i32): void {
  if (FrmGetObjectType(form, index) === ObjectKind.Field)
    FldFreeMemory(Field.at(FrmGetObjectPtr(form, index)));
  else if (FrmGetObjectType(form, index) === ObjectKind.Table)
    freeLines(Table.at(FrmGetObjectPtr(form, index)).field);
  freeIfAdded(form, FrmGetObjectPtr(form, index));
}

export function FrmDeleteForm(form: Form): void {
  if (form === forms.active) {
    InsPtEnable(false);
    GsiInitialize();
    forms.active = Form.NONE;
  }
  for (let index = 0; index < form.count; index++) freeObject(form, index);
  freeIfAdded(form, form.objects.address);
  if (form.behind.address) discardWindow(form.behind);
  discardWindow(form.window);
}

/** Null if no table has the focus. */
export function focusedTable(form: Form): Table {
  const isTable =
    form.address && form.focus < form.count && FrmGetObjectType(form, form.focus) === ObjectKind.Table;
  return isTable ? Table.at(FrmGetObjectPtr(form, form.focus)) : Table.NONE;
}

/** Null if no field has the focus. */
export function focusedField(form: Form): Field {
  if (focusedTable(form).address) return TblGetCurrentField(focusedTable(form));
  if (!form.address || form.focus >= form.count || FrmGetObjectType(form, form.focus) !== ObjectKind.Field)
    return Field.NONE;
  return Field.at(FrmGetObjectPtr(form, form.focus));
}

function showFocus(form: Form): void {
  const field = focusedField(form);
  if (!field.address || !form.isVisible) return;
  FldGrabFocus(field);
  shiftForSentence(field);
}

export function FrmGetFocus(form: Form): Word {
  return form.focus;
}

export function FrmSetFocus(form: Form, index: Word): void {
  if (index !== form.focus && focusedTable(form).address) TblReleaseFocus(focusedTable(form));
  if (index !== form.focus && focusedField(form).address) FldReleaseFocus(focusedField(form));
  form.focus = index;
  showFocus(form);
}

function showIndicator(form: Form): void {
  const place = Point.at(form.isVisible ? objectOfKind(form, ObjectKind.ShiftIndicator) : 0);
  GsiInitialize();
  if (!place.address) return;
  GsiSetLocation(place.x, place.y);
  GsiEnable(true);
}

function enter(form: Form): void {
  InsPtEnable(false);
  forms.active = form;
  WinSetActiveWindow(form.window);
  MenuSetActiveMenuRscID(form.address ? form.menuId : 0);
  if (!form.address) return;
  WinSetDrawWindow(form.window);
  showIndicator(form);
  showFocus(form);
}

export function FrmSetActiveForm(form: Form): void {
  if (form !== forms.active) MenuDispose(menus.active);
  enter(form);
}

/** For a dialog that comes between. The menu of the form beneath is kept aside. */
export function FrmActiveState(state: ActiveState, saves: bool): Err {
  if (saves) {
    state.menu = MenuSetActiveMenu(MenuBar.NONE).address;
    state.form = forms.active;
    state.activeWindow = windows.active;
    state.drawWindow = windows.drawn;
    state.menuId = menus.resourceId;
    state.showsCursor = i32(InsPtEnabled());
  } else {
    FrmSetActiveForm(Form.at(ifStillThere(state.form.window).address));
    WinSetActiveWindow(ifStillThere(state.activeWindow));
    WinSetDrawWindow(ifStillThere(state.drawWindow));
    MenuSetActiveMenu(MenuBar.at(state.menu));
    MenuSetActiveMenuRscID(state.menuId);
    InsPtEnable(state.showsCursor !== 0);
  }
  return 0;
}

export function FrmSetMenu(form: Form, id: Word): void {
  form.menuId = id;
  if (form !== forms.active) return;
  MenuDispose(menus.active);
  MenuSetActiveMenuRscID(id);
}

export function FrmDrawForm(form: Form): void {
  WinSetDrawWindow(form.window);
  // Any other form is drawn over what is there.
  if (!form.isVisible && form.savesBehind) {
    if (!form.behind.address) form.behind = saveBehind(form.window);
    eraseWithFrame(form.window);
  }
  WinDrawWindowFrame();
  form.isVisible = true;
  for (let index = 0; index < form.count && !isAbandoned(); index++) {
    drawObject(form, index);
    yieldIfDue();
  }
  showFocus(form);
}

export function FrmUpdateForm(id: Word, code: Word): void {
  UpdateEvent.at(post(Kind.FormUpdate, id).address).code = code;
}

/** From the bottom up. */
function updateCovered(form: Form, area: Rectangle, depth: i32): void {
  if (!form.address || depth > MAX_UPDATED) return;
  updateCovered(formFrom(form.window.next), area, depth + 1);
  if (form.isVisible && overlap(area, framed(form.window.frame, form.window.bounds)))
    FrmUpdateForm(form.id, REDRAW);
}

/** What it covered is put back, or else the forms there are told to draw themselves. */
export function FrmEraseForm(form: Form): void {
  if (!form.isVisible) return;
  form.isVisible = false;
  for (let index = 0; index < form.count; index++) markErased(form, index);
  if (form === forms.active) {
    InsPtEnable(false);
    GsiInitialize();
  }
  if (form.behind.address) restoreBehind(form.window, form.behind);
  else {
    eraseWithFrame(form.window);
    updateCovered(FrmGetFirstForm(), framed(form.window.frame, form.window.bounds), 0);
  }
  form.behind = Window.NONE;
}

export function FrmVisible(form: Form): bool {
  return form.isVisible;
}

export function FrmGetFormBounds(form: Form, bounds: Rectangle): void {
  WinGetWindowFrameRect(form.window, bounds);
}

export function FrmGetWindowHandle(form: Form): Window {
  return form.window;
}

export function FrmGetUserModifiedState(form: Form): bool {
  return form.isDirty;
}

export function FrmSetNotUserModified(form: Form): void {
  form.isDirty = false;
}

export function FrmSetEventHandler(form: Form, handler: Address): void {
  form.handler = handler;
}

export function FrmPopupForm(id: Word): void {
  post(Kind.FormLoad, id);
  post(Kind.FormOpen, id);
}

export function FrmGotoForm(id: Word): void {
  if (forms.active.address) post(Kind.FormClose, forms.active.id);
  FrmPopupForm(id);
}

/** With 0, to the form that was loaded before. */
export function FrmReturnToForm(id: Word): void {
  const form = forms.active;
  if (form.address) {
    FrmEraseForm(form);
    WinSetActiveWindow(Window.NONE);
    FrmDeleteForm(form);
  }
  FrmSetActiveForm(id ? FrmGetFormPtr(id) : FrmGetFirstForm());
}
