// Forms that are built while a program runs, by it or by the system. A form never moves here: each object
// that is added is a chunk of its own.
import {
  Control,
  Field,
  Form,
  FormBitmap,
  FormObject,
  Gadget,
  Label,
  List,
  Popup,
  Title,
} from "../../../generated/structures";
import { giveLong, readLong } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes, copyText, lengthOfText } from "../bytes";
import { FntSetFont, FontId, lineHeightOf } from "../graphics/fonts";
import { RctSetRectangle } from "../graphics/rectangles";
import { DIALOG_FRAME } from "../graphics/shapes";
import { widthOfText } from "../graphics/text";
import { needMemory } from "../memory/memory";
import { Byte, Err, Long, NO_INDEX, Short, Word } from "../types";
import { ButtonFrame, Style } from "./controls";
import { freeIfAdded, freeObject, openForm } from "./forms";
import { ObjectKind } from "./objects";

const BUTTON_MARGINS = 9;

function formAt(place: Address): Form {
  return Form.at(readLong(place));
}

/** A zeroed object. A copy of the text, if there is one, follows it. */
export function addObject(form: Form, kind: ObjectKind, bytes: i32, text: Address = 0): Address {
  const object = needMemory(bytes + (text ? lengthOfText(text) : 0) + 1);
  const objects = FormObject.at(needMemory((form.count + 1) * FormObject.BYTES));
  if (text) copyText(object + bytes, text);
  copyBytes(objects.address, form.objects.address, form.count * FormObject.BYTES);
  freeIfAdded(form, form.objects.address);
  form.objects = objects;
  objects.nth(form.count).kind = kind;
  objects.nth(form.count++).object = object;
  return object;
}

export function FrmAddSpaceForObject(place: Address, object: Address, kind: Byte, bytes: Word): Err {
  giveLong(object, addObject(formAt(place), kind, bytes));
  return 0;
}

export function FrmRemoveObject(place: Address, index: Word): Err {
  const form = formAt(place);
  freeObject(form, index);
  form.count--;
  copyBytes(
    form.objects.nth(index).address,
    form.objects.nth(index + 1).address,
    (form.count - index) * FormObject.BYTES,
  );
  if (form.focus !== NO_INDEX && form.focus >= index)
    form.focus = form.focus === index ? NO_INDEX : form.focus - 1;
  return 0;
}

export function FrmNewForm(
  id: Word,
  title: Address,
  x: Short,
  y: Short,
  width: Short,
  height: Short,
  isModal: bool,
  defaultButton: Word,
  helpId: Word,
  menuId: Word,
): Form {
  const form = Form.at(needMemory(Form.BYTES));
  RctSetRectangle(form.window.bounds, x, y, width, height);
  form.id = id;
  form.isUsable = true;
  form.window.isModal = form.savesBehind = isModal;
  form.window.frame = isModal ? DIALOG_FRAME : 0;
  form.defaultButton = defaultButton;
  form.helpId = helpId;
  form.menuId = menuId;
  if (title) {
    const object = Title.at(addObject(form, ObjectKind.Title, Title.BYTES, title));
    object.text = object.nth(1).address;
  }
  return openForm(form);
}

/** A width or height of 0 is taken from the text. */
export function addControl(
  form: Form,
  id: i32,
  style: Style,
  text: Address,
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  font: i32 = FontId.Standard,
): Control {
  const control = Control.at(addObject(form, ObjectKind.Control, Control.BYTES, text));
  const earlier = FntSetFont(font);
  control.text = control.nth(1).address;
  RctSetRectangle(
    control.bounds,
    x,
    y,
    width ? width : widthOfText(text) + BUTTON_MARGINS,
    height ? height : lineHeightOf(font) + 1,
  );
  FntSetFont(earlier);
  control.id = id;
  control.style = style;
  control.font = font;
  control.frame = ButtonFrame.Standard;
  control.isUsable = control.isEnabled = control.anchorsLeft = true;
  return control;
}

export function CtlNewControl(
  place: Address,
  id: Word,
  style: Byte,
  text: Address,
  x: Short,
  y: Short,
  width: Short,
  height: Short,
  font: Byte,
  group: Byte,
  anchorsLeft: bool,
): Control {
  const control = addControl(formAt(place), id, style, text, x, y, width, height, font);
  control.group = group;
  control.anchorsLeft = anchorsLeft;
  return control;
}

export function addLabel(form: Form, id: i32, text: Address, x: i32, y: i32, font: i32): Label {
  const label = Label.at(addObject(form, ObjectKind.Label, Label.BYTES, text));
  label.id = id;
  label.text = label.nth(1).address;
  label.place.x = x;
  label.place.y = y;
  label.font = font;
  label.isUsable = true;
  return label;
}

export function FrmNewLabel(place: Address, id: Word, text: Address, x: Short, y: Short, font: Byte): Label {
  return addLabel(formAt(place), id, text, x, y, font);
}

export function FrmNewBitmap(place: Address, _id: Word, resourceId: Word, x: Short, y: Short): FormBitmap {
  const bitmap = FormBitmap.at(addObject(formAt(place), ObjectKind.Bitmap, FormBitmap.BYTES));
  bitmap.id = resourceId;
  bitmap.place.x = x;
  bitmap.place.y = y;
  bitmap.isUsable = true;
  return bitmap;
}

export function FrmNewGadget(
  place: Address,
  id: Word,
  x: Short,
  y: Short,
  width: Short,
  height: Short,
): Gadget {
  const gadget = Gadget.at(addObject(formAt(place), ObjectKind.Gadget, Gadget.BYTES));
  gadget.id = id;
  gadget.isUsable = true;
  RctSetRectangle(gadget.bounds, x, y, width, height);
  return gadget;
}

export function addField(form: Form, id: i32, x: i32, y: i32, width: i32, height: i32, font: i32): Field {
  const field = Field.at(addObject(form, ObjectKind.Field, Field.BYTES));
  field.id = id;
  field.font = font;
  field.isUsable = true;
  RctSetRectangle(field.bounds, x, y, width, height);
  return field;
}

export function FldNewField(
  place: Address,
  id: Word,
  x: Short,
  y: Short,
  width: Short,
  height: Short,
  font: Byte,
  maxLength: Long,
  isEditable: bool,
  isUnderlined: bool,
  isSingleLine: bool,
  grows: bool,
  justification: Byte,
  autoShifts: bool,
  hasScrollBar: bool,
  isNumeric: bool,
): Field {
  const field = addField(formAt(place), id, x, y, width, height, font);
  field.maxLength = maxLength;
  field.isEditable = isEditable;
  field.underline = i32(isUnderlined);
  field.isSingleLine = isSingleLine;
  field.grows = grows;
  field.justification = justification;
  field.autoShifts = autoShifts;
  field.hasScrollBar = hasScrollBar;
  field.isNumeric = isNumeric;
  return field;
}

export function addList(form: Form, id: i32, x: i32, y: i32, width: i32, rows: i32, font: i32): List {
  const list = List.at(addObject(form, ObjectKind.List, List.BYTES));
  list.id = id;
  list.font = font;
  list.isUsable = list.isEnabled = true;
  RctSetRectangle(list.bounds, x, y, width, rows * lineHeightOf(font));
  return list;
}

/** With a trigger's id, it is that trigger's popup list. */
export function LstNewList(
  place: Address,
  id: Word,
  x: Short,
  y: Short,
  width: Short,
  _height: Short,
  font: Byte,
  rows: Short,
  trigger: Word,
): Err {
  addList(formAt(place), id, x, y, width, rows, font).isUsable = !trigger;
  if (!trigger) return 0;
  const popup = Popup.at(addObject(formAt(place), ObjectKind.Popup, Popup.BYTES));
  popup.controlId = trigger;
  popup.listId = id;
  return 0;
}
