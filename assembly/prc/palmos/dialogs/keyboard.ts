// The keyboard dialog. It edits a copy of the text of the field that has the focus.
import { Field, Form, Rectangle } from "../../../generated/structures";
import { KeyKind, KeyPage, KeyResource } from "../../../generated/toolkit";
import { characterOf, keyCount, keyOf, shapeKey, shiftAfterKey, shiftOf } from "../../../toolkit/keyboard";
import { drawPushButton } from "../../../toolkit/looks";
import { Shift } from "../../../toolkit/shift";
import { enqueueKey, pen } from "../../kernel/input";
import { Character } from "../characters";
import { followPen } from "../events/events";
import { Kind } from "../events/kinds";
import { LETTER_PAGE } from "../events/system-events";
import { addControl, addField } from "../forms/building";
import { Style } from "../forms/controls";
import { FldDelete, FldInsert } from "../forms/field-editing";
import { FldGetInsPtPosition } from "../forms/field-layout";
import { FldSetInsPtPosition, FldSetSelection } from "../forms/fields";
import { FrmDeleteForm, FrmSetFocus, focusedField } from "../forms/forms";
import { forms, indexOfId } from "../forms/objects";
import { Mode } from "../graphics/canvas";
import { RctPtInRectangle } from "../graphics/rectangles";
import { WinInvertRectangle } from "../graphics/shapes";
import { beginStamp, stamp } from "../graphics/stamp";
import { Underline } from "../graphics/text";
import { display, WinSetDrawWindow } from "../graphics/windows";
import { box, literal } from "../scratch";
import { beep, click } from "../sound/sound";
import { Byte } from "../types";
import { awaitEvent, beginDialog, endDialog, handleInDialog, newDialog, STILL_OPEN } from "./dialog";

enum Id {
  Text = 1,
  Done,
  FirstPage,
}

const TOP = 14;
const PAGES = 3;
const PAGE_LABELS: StaticArray<string> = ["abc", "123", "Int'l"];
const PAGE_GROUP = 1;
const BUTTON_Y = 126;
const BUTTON_HEIGHT = 13;
const PAGE_X = 49;
const PAGE_PITCH = 20;

class Keyboard {
  /** The copy's field, while the dialog is open. */
  field: Field = Field.NONE;
  page: KeyPage = KeyPage.Letters;
  shift: Shift = Shift.None;
}

export const keyboard = new Keyboard();

/** On the screen, as the keys are. */
function keysArea(): Rectangle {
  return box(2, 72, 156, 66);
}

function boundsOfKey(key: KeyResource): Rectangle {
  return box(key.x, key.y, key.width, key.height);
}

function drawKeys(): void {
  const widget = beginStamp(keysArea());
  for (let index = 0; index < keyCount(keyboard.page); index++) {
    const key = keyOf(keyboard.page, index);
    shapeKey(widget, key, keyboard.shift);
    drawPushButton(widget, shiftOf(key) !== Shift.None && shiftOf(key) === keyboard.shift);
  }
  const earlier = WinSetDrawWindow(display);
  stamp(keysArea(), Mode.Copy);
  WinSetDrawWindow(earlier);
}

function strike(key: KeyResource): void {
  const kind = <KeyKind>key.kind;
  if (kind === KeyKind.Character) enqueueKey(characterOf(key, keyboard.shift), 0);
  else if (kind === KeyKind.Backspace) enqueueKey(Character.Backspace, 0);
  else if (kind === KeyKind.Return) enqueueKey(Character.LineFeed, 0);
  else if (shiftOf(key) === Shift.None) enqueueKey(kind === KeyKind.Tab ? Character.Tab : Character.Space, 0);
  keyboard.shift = shiftAfterKey(key, keyboard.shift);
}

function touchKeys(): void {
  for (let index = 0; index < keyCount(keyboard.page); index++) {
    const key = keyOf(keyboard.page, index);
    if (!RctPtInRectangle(pen.startX, pen.startY, boundsOfKey(key))) continue;
    const earlier = WinSetDrawWindow(display);
    WinInvertRectangle(boundsOfKey(key), 0);
    WinSetDrawWindow(earlier);
    click();
    while (followPen());
    if (RctPtInRectangle(pen.x, pen.y, boundsOfKey(key))) strike(key);
    drawKeys();
    return;
  }
}

function newKeyboard(original: Field): Form {
  const form = newDialog(literal("Keyboard"), TOP, Id.Done);
  const field = addField(form, Id.Text, 1, 12, 154, original.isSingleLine ? 11 : 44, 0);
  field.isEditable = true;
  field.underline = Underline.Dotted;
  field.isSingleLine = original.isSingleLine;
  field.isNumeric = original.isNumeric;
  field.maxLength = max(original.maxLength, original.length);
  FldInsert(field, original.text, original.length);
  FldSetInsPtPosition(field, FldGetInsPtPosition(original));
  FldSetSelection(field, original.selectionStart, original.selectionEnd);
  field.isDirty = false;
  keyboard.field = field;
  addControl(form, Id.Done, Style.Button, literal("Done"), 5, BUTTON_Y, 38, BUTTON_HEIGHT);
  for (let page = 0; page < PAGES; page++) {
    const width = PAGE_PITCH - 1 - i32(page === PAGES - 1);
    const button = addControl(
      form,
      Id.FirstPage + page,
      Style.Push,
      literal(PAGE_LABELS[page]),
      PAGE_X + page * PAGE_PITCH,
      BUTTON_Y,
      width,
      BUTTON_HEIGHT,
    );
    button.group = PAGE_GROUP;
    button.isOn = page === keyboard.page;
  }
  FrmSetFocus(form, indexOfId(form, Id.Text));
  return form;
}

export function SysKeyboardDialog(page: Byte): void {
  const original = focusedField(forms.active);
  if (!original.address || !original.isEditable || keyboard.field.address) {
    beep();
    return;
  }
  keyboard.page = page < PAGES ? page : LETTER_PAGE;
  keyboard.shift = Shift.None;
  const form = newKeyboard(original);
  const copy = keyboard.field;
  const event = beginDialog(form);
  drawKeys();
  do {
    awaitEvent(event);
    if (event.kind === Kind.PenDown) touchKeys();
    if (event.kind !== Kind.ControlSelect || <u32>(event.id - Id.FirstPage) >= <u32>PAGES) continue;
    keyboard.page = event.id - Id.FirstPage;
    drawKeys();
  } while (handleInDialog(form, event) === STILL_OPEN);
  endDialog(form, event);
  keyboard.field = Field.NONE;
  if (copy.isDirty) {
    FldDelete(original, 0, original.length);
    FldInsert(original, copy.text, copy.length);
  }
  FldSetInsPtPosition(original, FldGetInsPtPosition(copy));
  FrmDeleteForm(form);
}

export function SysKeyboardDialogV10(): void {
  SysKeyboardDialog(LETTER_PAGE);
}
