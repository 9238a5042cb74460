// Draws, hides, moves and labels the objects of a form, whatever their kind.
import {
  Bitmap,
  Control,
  Field,
  Form,
  FormBitmap,
  Gadget,
  Label,
  List,
  Rectangle,
  ScrollBar,
  Table,
  Title,
} from "../../../generated/structures";
import { Bitmaps } from "../../../generated/toolkit";
import { drawTab } from "../../../toolkit/frames";
import { giveWord, readByte, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { copyText, lengthOfText } from "../bytes";
import { Character } from "../characters";
import { DmGetResource } from "../data/resources";
import { GsiEnable, GsiSetLocation } from "../events/graffiti";
import { WinDrawBitmap } from "../graphics/bitmaps";
import { blitPicture, Mode } from "../graphics/canvas";
import { FntCharsWidth, FntLineHeight, FntSetFont, FontId } from "../graphics/fonts";
import { RctCopyRectangle, RctPtInRectangle } from "../graphics/rectangles";
import { WinDrawRectangle, WinEraseRectangle } from "../graphics/shapes";
import { beginStamp, stamp } from "../graphics/stamp";
import { drawText, WinDrawChars, widthOfText } from "../graphics/text";
import { WinSetDrawWindow } from "../graphics/windows";
import { dataOf } from "../memory/heap";
import { box } from "../scratch";
import { Byte, fourLetters, NO_INDEX, Short, Word } from "../types";
import { CtlDrawControl, CtlEraseControl, CtlGetValue, CtlSetLabel, CtlSetValue } from "./controls";
import { FldDrawField, FldEraseField } from "./field-layout";
import { FldSetBounds } from "./fields";
import { LstDrawList, LstEraseList } from "./lists";
import { FrmGetObjectPtr, FrmGetObjectType, ObjectKind, objectOfKind, objectWithId } from "./objects";
import { eraseScrollBar, SclDrawScrollBar } from "./scroll-bars";
import { TblDrawTable } from "./table-drawing";

const TAB_HEIGHT = 15;
const TAB_TEXT_X = 3;
const TAB_TEXT_Y = 2;
const TAB_MARGINS = 5;
const BAND_HEIGHT = 12;
/** From the right edge of a dialog. */
const TIPS_ICON_X = 12;
const INDICATOR_SIZE = 10;

export function boundsOfTips(form: Form): Rectangle {
  const hasTips = form.helpId !== 0 && form.window.isModal;
  return box(form.window.bounds.width - TIPS_ICON_X, 0, hasTips ? TIPS_ICON_X : 0, BAND_HEIGHT);
}

export function drawTipsIcon(form: Form, isPressed: bool): void {
  const icon = boundsOfTips(form);
  if (!icon.width) return;
  WinDrawRectangle(icon, 0);
  blitPicture(isPressed ? Bitmaps.TipsIconPressed : Bitmaps.TipsIcon, icon.x, icon.y, Mode.Erase);
}

/** A dialog's band, or a form's tab. Palm OS leaves the title's own rectangle empty. */
export function boundsOfTitle(form: Form, title: Title): Rectangle {
  if (form.window.isModal) return box(0, 0, form.window.bounds.width, BAND_HEIGHT);
  const font = FntSetFont(FontId.Bold);
  const width = widthOfText(title.text) + TAB_MARGINS;
  FntSetFont(font);
  return box(0, 0, width, TAB_HEIGHT);
}

function drawTitle(form: Form, title: Title): void {
  const font = FntSetFont(FontId.Bold);
  const width = form.window.bounds.width;
  if (form.window.isModal) {
    WinDrawRectangle(boundsOfTitle(form, title), 0);
    drawText(title.text, (width - widthOfText(title.text) + 1) >> 1, 0, Mode.CopyInverse);
    drawTipsIcon(form, false);
  } else {
    drawTab(beginStamp(boundsOfTitle(form, title)));
    stamp(box(0, 0, width, TAB_HEIGHT), Mode.Overlay);
    drawText(title.text, TAB_TEXT_X, TAB_TEXT_Y, Mode.CopyInverse);
  }
  FntSetFont(font);
}

/** A label's lines end with carriage returns. Gives its bounds. */
function traceLabel(label: Label, draws: bool): Rectangle {
  const font = FntSetFont(label.font);
  const text = label.text;
  const end = text ? lengthOfText(text) : 0;
  let width = 0;
  let height = 0;
  for (let index = 0, start = 0; index <= end; index++) {
    if (index < end && readByte(text + index) !== Character.CarriageReturn) continue;
    if (draws) WinDrawChars(text + start, index - start, label.place.x, label.place.y + height);
    width = max(width, FntCharsWidth(text + start, index - start));
    height += FntLineHeight();
    start = index + 1;
  }
  FntSetFont(font);
  return box(label.place.x, label.place.y, width, height);
}

/** Null if its resource is missing. */
function bitmapOf(object: FormBitmap): Bitmap {
  const handle = DmGetResource(fourLetters("Tbmp"), object.id);
  return Bitmap.at(handle ? dataOf(handle) : 0);
}

/** The object's own rectangle, or its own point taken as the start of one. Null if it has neither. */
function placeOf(kind: ObjectKind, object: Address): Rectangle {
  if (kind === ObjectKind.Popup) return Rectangle.NONE;
  if (kind === ObjectKind.Gadget) return Gadget.at(object).bounds;
  if (kind === ObjectKind.Title || kind === ObjectKind.ScrollBar || kind === ObjectKind.ShiftIndicator)
    return Rectangle.at(object);
  // The rest have it after one word.
  return Control.at(object).bounds;
}

function hasOwnSize(kind: ObjectKind): bool {
  return (
    kind !== ObjectKind.Label &&
    kind !== ObjectKind.Bitmap &&
    kind !== ObjectKind.ShiftIndicator &&
    kind !== ObjectKind.Popup
  );
}

export function boundsOfObject(form: Form, index: i32): Rectangle {
  const kind = FrmGetObjectType(form, index);
  const object = FrmGetObjectPtr(form, index);
  const place = placeOf(kind, object);
  if (hasOwnSize(kind)) return place;
  if (kind === ObjectKind.Label) return traceLabel(Label.at(object), false);
  if (kind === ObjectKind.ShiftIndicator) return box(place.x, place.y, INDICATOR_SIZE, INDICATOR_SIZE);
  const bitmap = kind === ObjectKind.Bitmap ? bitmapOf(FormBitmap.at(object)) : Bitmap.NONE;
  return bitmap.address ? box(place.x, place.y, bitmap.width, bitmap.height) : box(0, 0, 0, 0);
}

export function drawObject(form: Form, index: i32): void {
  const kind = FrmGetObjectType(form, index);
  const object = FrmGetObjectPtr(form, index);
  const place = placeOf(kind, object);
  if (kind === ObjectKind.Field) FldDrawField(Field.at(object));
  else if (kind === ObjectKind.Control) CtlDrawControl(Control.at(object));
  else if (kind === ObjectKind.List) LstDrawList(List.at(object));
  else if (kind === ObjectKind.Table) TblDrawTable(Table.at(object));
  else if (kind === ObjectKind.ScrollBar) SclDrawScrollBar(ScrollBar.at(object));
  else if (kind === ObjectKind.Title) drawTitle(form, Title.at(object));
  else if (kind === ObjectKind.Label && Label.at(object).isUsable) traceLabel(Label.at(object), true);
  else if (
    kind === ObjectKind.Bitmap &&
    FormBitmap.at(object).isUsable &&
    bitmapOf(FormBitmap.at(object)).address
  )
    WinDrawBitmap(bitmapOf(FormBitmap.at(object)), place.x, place.y);
  else if (kind === ObjectKind.ShiftIndicator) {
    GsiSetLocation(place.x, place.y);
    GsiEnable(true);
  }
}

/** When its form is erased, an object is no longer on screen. */
export function markErased(form: Form, index: i32): void {
  const kind = FrmGetObjectType(form, index);
  const object = FrmGetObjectPtr(form, index);
  if (kind === ObjectKind.Field) Field.at(object).isVisible = false;
  else if (kind === ObjectKind.Control) Control.at(object).isVisible = false;
  else if (kind === ObjectKind.List) List.at(object).isVisible = false;
  else if (kind === ObjectKind.Table) Table.at(object).isVisible = false;
  else if (kind === ObjectKind.ScrollBar)
    ScrollBar.at(object).isVisible = ScrollBar.at(object).isShown = false;
}

function setUsable(form: Form, index: i32, isUsable: bool): void {
  const kind = FrmGetObjectType(form, index);
  const object = FrmGetObjectPtr(form, index);
  if (kind === ObjectKind.Field) Field.at(object).isUsable = isUsable;
  else if (kind === ObjectKind.Control) Control.at(object).isUsable = isUsable;
  else if (kind === ObjectKind.List) List.at(object).isUsable = isUsable;
  else if (kind === ObjectKind.ScrollBar) ScrollBar.at(object).isUsable = isUsable;
  else if (kind === ObjectKind.Label) Label.at(object).isUsable = isUsable;
  else if (kind === ObjectKind.Bitmap) FormBitmap.at(object).isUsable = isUsable;
  else if (kind === ObjectKind.Gadget) Gadget.at(object).isUsable = isUsable;
}

export function FrmShowObject(form: Form, index: Word): void {
  setUsable(form, index, true);
  if (!form.isVisible) return;
  const earlier = WinSetDrawWindow(form.window);
  drawObject(form, index);
  WinSetDrawWindow(earlier);
}

export function FrmHideObject(form: Form, index: Word): void {
  const kind = FrmGetObjectType(form, index);
  const object = FrmGetObjectPtr(form, index);
  // Before Palm OS 3.5, a table cannot be hidden.
  if (kind === ObjectKind.Table) return;
  const earlier = WinSetDrawWindow(form.window);
  if (kind === ObjectKind.Field) FldEraseField(Field.at(object));
  else if (kind === ObjectKind.Control) CtlEraseControl(Control.at(object));
  else if (kind === ObjectKind.List) LstEraseList(List.at(object));
  else if (kind === ObjectKind.ScrollBar) eraseScrollBar(ScrollBar.at(object));
  else if (kind === ObjectKind.ShiftIndicator) GsiEnable(false);
  else if (form.isVisible && kind !== ObjectKind.Gadget) WinEraseRectangle(boundsOfObject(form, index), 0);
  markErased(form, index);
  setUsable(form, index, false);
  WinSetDrawWindow(earlier);
}

export function FrmGetObjectBounds(form: Form, index: Word, bounds: Rectangle): void {
  RctCopyRectangle(boundsOfObject(form, index), bounds);
}

export function FrmGetObjectPosition(form: Form, index: Word, x: Address, y: Address): void {
  giveWord(x, boundsOfObject(form, index).x);
  giveWord(y, boundsOfObject(form, index).y);
}

export function FrmSetObjectPosition(form: Form, index: Word, x: Short, y: Short): void {
  const place = placeOf(FrmGetObjectType(form, index), FrmGetObjectPtr(form, index));
  if (!place.address) return;
  place.x = x;
  place.y = y;
}

export function FrmSetObjectBounds(form: Form, index: Word, bounds: Rectangle): void {
  const kind = FrmGetObjectType(form, index);
  if (kind === ObjectKind.Field) FldSetBounds(Field.at(FrmGetObjectPtr(form, index)), bounds);
  else if (hasOwnSize(kind)) RctCopyRectangle(bounds, boundsOfObject(form, index));
  else FrmSetObjectPosition(form, index, bounds.x, bounds.y);
}

export function FrmGetControlValue(form: Form, index: Word): Short {
  return CtlGetValue(Control.at(FrmGetObjectPtr(form, index)));
}

export function FrmSetControlValue(form: Form, index: Word, value: Short): void {
  CtlSetValue(Control.at(FrmGetObjectPtr(form, index)), value);
}

/** Null unless the object is a control of that group. */
function memberOf(form: Form, index: i32, group: i32): Control {
  const control = Control.at(FrmGetObjectPtr(form, index));
  return FrmGetObjectType(form, index) === ObjectKind.Control && control.group === group
    ? control
    : Control.NONE;
}

export function FrmGetControlGroupSelection(form: Form, group: Byte): Byte {
  for (let index = 0; index < form.count; index++)
    if (memberOf(form, index, group).address && memberOf(form, index, group).isOn) return index;
  return NO_INDEX & 0xff;
}

export function FrmSetControlGroupSelection(form: Form, group: Byte, id: Word): void {
  for (let index = 0; index < form.count; index++) {
    const control = memberOf(form, index, group);
    if (control.address) CtlSetValue(control, i32(control.id === id));
  }
}

export function FrmGetLabel(form: Form, id: Word): Address {
  return Label.at(objectWithId(form, id)).text;
}

/** The text must be no longer than the one that the label came with. */
export function FrmCopyLabel(form: Form, id: Word, text: Address): void {
  const label = Label.at(objectWithId(form, id));
  copyText(label.text, text);
  if (form.isVisible && label.isUsable) traceLabel(label, true);
}

export function FrmSetCategoryLabel(form: Form, index: Word, text: Address): void {
  CtlSetLabel(Control.at(FrmGetObjectPtr(form, index)), text);
}

function titleOf(form: Form): Title {
  return Title.at(objectOfKind(form, ObjectKind.Title));
}

export function FrmGetTitle(form: Form): Address {
  return titleOf(form).address ? titleOf(form).text : 0;
}

/** `copies` puts the text in the title's own place, where it must fit. */
function changeTitle(form: Form, text: Address, copies: bool): void {
  const title = titleOf(form);
  if (!title.address) return;
  const earlier = WinSetDrawWindow(form.window);
  if (form.isVisible) WinEraseRectangle(boundsOfTitle(form, title), 0);
  if (copies) copyText(title.text, text);
  else title.text = text;
  if (form.isVisible) drawTitle(form, title);
  WinSetDrawWindow(earlier);
}

export function FrmSetTitle(form: Form, text: Address): void {
  changeTitle(form, text, false);
}

export function FrmCopyTitle(form: Form, text: Address): void {
  changeTitle(form, text, true);
}

export function FrmPointInTitle(form: Form, x: Short, y: Short): bool {
  return titleOf(form).address !== 0 && RctPtInRectangle(x, y, boundsOfTitle(form, titleOf(form)));
}

export function FrmGetGadgetData(form: Form, index: Word): Address {
  return Gadget.at(FrmGetObjectPtr(form, index)).data;
}

export function FrmSetGadgetData(form: Form, index: Word, data: Address): void {
  Gadget.at(FrmGetObjectPtr(form, index)).data = data;
}

// In the font of small symbols, each arrow is two before its faded form.
export const UP_SYMBOL = 1;
export const DOWN_SYMBOL = 2;
const FADED = 2;

function updateScroller(form: Form, index: i32, symbol: i32, canScroll: bool, isShown: bool): void {
  const arrow = Control.at(FrmGetObjectPtr(form, index));
  writeByte(arrow.text, canScroll ? symbol : symbol + FADED);
  arrow.isEnabled = canScroll;
  if (arrow.isOn) CtlEraseControl(arrow);
  arrow.isOn = false;
  if (isShown) FrmShowObject(form, index);
  else FrmHideObject(form, index);
}

export function FrmUpdateScrollers(form: Form, up: Word, down: Word, canGoUp: bool, canGoDown: bool): void {
  updateScroller(form, up, UP_SYMBOL, canGoUp, canGoUp || canGoDown);
  updateScroller(form, down, DOWN_SYMBOL, canGoDown, canGoUp || canGoDown);
}
