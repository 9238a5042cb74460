// Tells the host what is on screen, from the live form, menu or popup list.
import { tellControl } from "../device/host";
import {
  Control,
  DaySelector,
  Field,
  Form,
  FormBitmap,
  Gadget,
  Label,
  List,
  MenuBar,
  Rectangle,
  ScrollBar,
  Table,
  Title,
  Window,
} from "../generated/structures";
import { Role, SCREEN_SIZE, ValueKind } from "../protocol";
import { appendCharacter, appendNumber, beginText, characterAt, EMPTY_TEXT, Text } from "../toolkit/text";
import { appendWords, beginMessage } from "./fault";
import { spend } from "./kernel/task";
import { Character } from "./palmos/characters";
import { Style } from "./palmos/forms/controls";
import { FldGetInsPtPosition } from "./palmos/forms/field-layout";
import { boundsOfObject, boundsOfTips, boundsOfTitle } from "./palmos/forms/form-objects";
import { focusedField } from "./palmos/forms/forms";
import { boundsOfArrow, boundsOfItem, LstGetSelectionText, lists, rowsShown } from "./palmos/forms/lists";
import { boundsOfMenuItem, isSeparator, itemsShown, menus, openPullDown } from "./palmos/forms/menus";
import { FrmGetObjectId, FrmGetObjectPtr, FrmGetObjectType, forms, ObjectKind } from "./palmos/forms/objects";
import { boundsOfRegion, Region } from "./palmos/forms/scroll-bars";
import { boundsOfHighlight, captionOf, isEdited } from "./palmos/forms/table-drawing";
import {
  boundsOfTableItem,
  columnAt,
  ItemStyle,
  isTextStyle,
  itemAt,
  TblRowSelectable,
  TblRowUsable,
} from "./palmos/forms/tables";
import { isSymbolFont } from "./palmos/graphics/fonts";
import { drawnLabel } from "./palmos/graphics/labels";
import { RctGetIntersection } from "./palmos/graphics/rectangles";
import { display } from "./palmos/graphics/windows";
import { DAY_FORM } from "./palmos/pickers/day-dialog";
import { boundsOfDay, DayUnit } from "./palmos/pickers/days";
import { box } from "./palmos/scratch";
import { DaysInMonth } from "./palmos/time/calendar";
import { Direction } from "./palmos/types";
import { LIST_DOWN, LIST_UP } from "./protocol";
import { readable } from "./space/access";
import { Address } from "./space/map";

/** By ObjectKind, and by Style for a control. */
const KIND_NAMES: StaticArray<string> = [
  "field",
  "",
  "list",
  "table",
  "bitmap",
  "",
  "",
  "",
  "label",
  "title",
  "",
  "",
  "gadget",
  "scrollbar",
];
const STYLE_NAMES: StaticArray<string> = ["button", "button", "checkbox", "popup", "selector", "button"];
const STYLE_ROLES: StaticArray<Role> = [
  Role.Button,
  Role.Radio,
  Role.Checkbox,
  Role.Combobox,
  Role.Button,
  Role.Button,
];

const MOST_CELLS_ALONG = 40;
/** Looking is bounded as a call is, by the cycles that it would take. */
const SKIP_CYCLES = 100;
const TELL_CYCLES = 100000;

/** What the next `tell` says, besides what it is handed. */
class Subject {
  window: Window = Window.NONE;
  id: i32 = 0;
  kind: string = "";
}

const subject = new Subject();

/** Of the latest description. */
class Told {
  count: i32 = 0;
  /** The field that has the cursor: its place among the controls, or -1, and its selection. */
  focus: i32 = -1;
  selectionStart: i32 = 0;
  selectionEnd: i32 = 0;
  /** Where the top form starts; the foot of the screen under a menu or a popup list. */
  top: i32 = 0;
  /** What lies outside it is not the top form's. Null under those two. */
  area: Rectangle = Rectangle.NONE;
}

const told = new Told();

export function focusedControl(): i32 {
  return told.focus;
}

export function selectionStart(): i32 {
  return told.selectionStart;
}

export function selectionEnd(): i32 {
  return told.selectionEnd;
}

export function areaOfCaptions(): Rectangle {
  return told.area;
}

export function formTop(): i32 {
  return told.top;
}

/** For the control that is told next. */
function noteFocus(field: Field): void {
  const isSelected = field.selectionStart < field.selectionEnd;
  told.focus = told.count;
  told.selectionStart = isSelected ? field.selectionStart : FldGetInsPtPosition(field);
  told.selectionEnd = isSelected ? field.selectionEnd : told.selectionStart;
}

function textAt(text: Address): Text {
  return text ? readable(text, 1) : EMPTY_TEXT;
}

/** As in "gadget 1004", with more words if there are any. */
function nameByKind(more: string = ""): Text {
  const name = beginMessage(subject.kind);
  appendCharacter(Character.Space);
  appendNumber(subject.id);
  appendWords(more);
  return name;
}

/** Without the blanks that only line it up. One with nothing to read, or in a font of symbols, gives 0. */
function legible(text: Text, font: i32): Text {
  let at = text;
  for (
    ;
    characterAt(at) && (characterAt(at) <= Character.Space || characterAt(at) === Character.Bullet);
    at++
  )
    spend(SKIP_CYCLES);
  return characterAt(at) && !isSymbolFont(font) ? at : 0;
}

function isLegible(text: Address, font: i32): bool {
  return legible(textAt(text), font) !== 0;
}

function nameOf(text: Address, font: i32): Text {
  return isLegible(text, font) ? textAt(text) : nameByKind();
}

function tell(
  role: Role,
  name: Text,
  bounds: Rectangle,
  item: i32 = 0,
  valueKind: ValueKind = ValueKind.None,
  value: i32 = 0,
  isEnabled: bool = true,
): void {
  spend(TELL_CYCLES);
  // Only what is on the screen can be tapped.
  const shown = box(
    subject.window.bounds.x + bounds.x,
    subject.window.bounds.y + bounds.y,
    bounds.width,
    bounds.height,
  );
  RctGetIntersection(shown, display.bounds, shown);
  if (!shown.width || !shown.height) {
    if (told.focus === told.count) told.focus = -1;
    return;
  }
  told.count++;
  tellControl(
    subject.id,
    item,
    role,
    name,
    shown.x,
    shown.y,
    shown.width,
    shown.height,
    isEnabled,
    valueKind,
    value,
  );
}

function describeControl(control: Control): void {
  const style = min(control.style, Style.Repeating);
  const role = STYLE_ROLES[style];
  subject.kind = STYLE_NAMES[style];
  const label = drawnLabel(control.address) ? drawnLabel(control.address) : textAt(control.text);
  const name = legible(label, control.font) ? label : nameByKind();
  const valueKind =
    role === Role.Combobox ? ValueKind.Text : role === Role.Button ? ValueKind.None : ValueKind.Flag;
  tell(
    role,
    name,
    control.bounds,
    0,
    valueKind,
    role === Role.Combobox ? <i32>label : i32(control.isOn),
    control.isEnabled,
  );
}

function describeList(list: List): void {
  for (let item = list.top; item < list.top + rowsShown(list); item++) {
    const drawn = list.drawItem
      ? drawnLabel(list.address, item - list.top)
      : textAt(LstGetSelectionText(list, item));
    const text = drawn ? legible(drawn, list.font) : 0;
    const name = text ? text : nameByKind(" item ");
    if (!text) appendNumber(max(0, item + 1));
    tell(Role.Option, name, boundsOfItem(list, item), item, ValueKind.Flag, i32(item === list.selection));
  }
  tell(Role.Button, nameByKind(" up"), boundsOfArrow(list, Direction.Up), LIST_UP);
  tell(Role.Button, nameByKind(" down"), boundsOfArrow(list, Direction.Down), LIST_DOWN);
}

function describeField(field: Field): void {
  const name = field.isEditable ? nameByKind() : nameOf(field.text, field.font);
  if (field.isEditable && field === focusedField(forms.active)) noteFocus(field);
  tell(
    field.isEditable ? Role.Textbox : Role.Text,
    name,
    field.bounds,
    0,
    ValueKind.Text,
    <i32>textAt(field.text),
  );
}

/** A cell that the program draws, or whose text it has not lent, is named by its place. */
function describeCell(table: Table, row: i32, column: i32): void {
  const item = itemAt(table, row, column);
  const style = item.style;
  const isCaptioned = style === ItemStyle.Label || style === ItemStyle.Popup;
  const text = isEdited(table, row, column) ? table.field.text : isCaptioned ? captionOf(item) : 0;
  const name = nameByKind(" row ");
  appendNumber(row + 1);
  appendWords(" column ");
  appendNumber(column + 1);
  const isFlag = style === ItemStyle.Checkbox;
  const isNumber = style === ItemStyle.Number;
  const role = isTextStyle(style)
    ? Role.Textbox
    : isFlag
      ? Role.Checkbox
      : style === ItemStyle.Popup
        ? Role.Combobox
        : Role.Button;
  if (isEdited(table, row, column)) noteFocus(table.field);
  tell(
    role,
    style === ItemStyle.Label && text ? textAt(text) : name,
    style === ItemStyle.Popup ? boundsOfHighlight(table, row, column) : boundsOfTableItem(table, row, column),
    row * table.columnCount + column,
    text ? ValueKind.Text : isFlag ? ValueKind.Flag : isNumber ? ValueKind.Number : ValueKind.None,
    text ? <i32>textAt(text) : isFlag ? i32(item.value !== 0) : item.value,
    TblRowSelectable(table, row),
  );
}

function describeTable(table: Table): void {
  for (let row = 0; row < min(table.rowCount, MOST_CELLS_ALONG); row++)
    for (let column = 0; column < min(table.columnCount, MOST_CELLS_ALONG); column++)
      if (TblRowUsable(table, row) && columnAt(table, column).isUsable) describeCell(table, row, column);
}

function describeScrollBar(bar: ScrollBar): void {
  tell(Role.Button, nameByKind(" up"), boundsOfRegion(bar, Region.UpArrow), 0, ValueKind.Number, bar.value);
  tell(
    Role.Button,
    nameByKind(" down"),
    boundsOfRegion(bar, Region.DownArrow),
    1,
    ValueKind.Number,
    bar.value,
  );
}

function describeObject(form: Form, index: i32): void {
  const kind = FrmGetObjectType(form, index);
  const object = FrmGetObjectPtr(form, index);
  if (kind > ObjectKind.ScrollBar) return;
  subject.id = FrmGetObjectId(form, index);
  subject.kind = KIND_NAMES[kind];
  if (kind === ObjectKind.Title)
    tell(Role.Title, textAt(Title.at(object).text), boundsOfTitle(form, Title.at(object)));
  else if (kind === ObjectKind.Control && Control.at(object).isVisible && Control.at(object).isUsable)
    describeControl(Control.at(object));
  else if (kind === ObjectKind.Field && Field.at(object).isVisible) describeField(Field.at(object));
  else if (kind === ObjectKind.List && List.at(object).isVisible) describeList(List.at(object));
  else if (kind === ObjectKind.Table && Table.at(object).isVisible) describeTable(Table.at(object));
  else if (kind === ObjectKind.ScrollBar && ScrollBar.at(object).isShown)
    describeScrollBar(ScrollBar.at(object));
  else if (kind === ObjectKind.Gadget && form.id === DAY_FORM)
    describeDays(DaySelector.at(Gadget.at(object).data));
  else if (kind === ObjectKind.Gadget && Gadget.at(object).isUsable)
    tell(Role.Button, nameByKind(), Gadget.at(object).bounds);
  else if (kind === ObjectKind.Bitmap && FormBitmap.at(object).isUsable)
    tell(Role.Text, nameByKind(), boundsOfObject(form, index));
  else if (kind === ObjectKind.Label && Label.at(object).isUsable)
    tell(Role.Text, nameOf(Label.at(object).text, Label.at(object).font), boundsOfObject(form, index));
}

function describeDays(selector: DaySelector): void {
  for (let day = 1; day <= DaysInMonth(selector.month, selector.year); day++) {
    const name = beginText();
    appendNumber(day);
    tell(
      Role.Button,
      name,
      boundsOfDay(selector, day),
      day,
      ValueKind.None,
      0,
      selector.unit !== DayUnit.Month,
    );
  }
}

function describeForm(form: Form): void {
  subject.window = form.window;
  told.top = form.window.bounds.y;
  if (form.window.isModal) told.area = form.window.bounds;
  for (let index = 0; index < form.count; index++) describeObject(form, index);
  subject.id = form.helpId;
  tell(Role.Button, beginMessage("Tips"), boundsOfTips(form), -1);
}

function describeMenu(bar: MenuBar): void {
  const open = openPullDown(bar);
  subject.window = bar.window;
  subject.id = 0;
  for (let index = 0; index < bar.count; index++) {
    const pullDown = bar.pullDowns.nth(index);
    tell(
      Role.Menu,
      textAt(pullDown.title),
      pullDown.titleBounds,
      index,
      ValueKind.Flag,
      i32(pullDown === open),
    );
  }
  for (let index = 0; open.address && index < itemsShown(open); index++) {
    const item = open.items.nth(index);
    subject.window = open.window;
    subject.id = item.id;
    if (!isSeparator(item)) tell(Role.MenuItem, textAt(item.text), boundsOfMenuItem(open, index));
  }
}

export function describeScreen(): void {
  told.count = 0;
  told.focus = -1;
  told.top = lists.poppedUp.address || menus.overlay.address ? SCREEN_SIZE : 0;
  told.area = told.top ? Rectangle.NONE : display.bounds;
  if (lists.poppedUp.address) {
    subject.window = lists.poppedUp.popup;
    subject.id = lists.poppedUp.id;
    subject.kind = KIND_NAMES[ObjectKind.List];
    describeList(lists.poppedUp);
  } else if (menus.overlay.address) describeMenu(menus.active);
  else if (forms.active.address && forms.active.isVisible) describeForm(forms.active);
}
