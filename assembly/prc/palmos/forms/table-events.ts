// The pen and the keys in a table. A text is edited in the table's one field, which moves from cell to cell.
import { Event, List, ObjectEvent, Rectangle, Table } from "../../../generated/structures";
import { reserve } from "../../kernel/program";
import { yieldIfDue } from "../../kernel/task";
import { EvtCopyEvent, followPen, isFor, isTouchIn, penIsIn, postEnter } from "../events/events";
import { Kind } from "../events/kinds";
import { lineHeightOf } from "../graphics/fonts";
import { RctCopyRectangle } from "../graphics/rectangles";
import { WinEraseRectangle, WinInvertRectangle, WinScrollRectangle } from "../graphics/shapes";
import { box } from "../scratch";
import { click } from "../sound/sound";
import { Direction, Short } from "../types";
import { FldHandleEvent } from "./field-editing";
import { FldDrawField } from "./field-layout";
import { FldCompactText, FldMakeFullyVisible, FldReleaseFocus, FldSetTextHandle, reveal } from "./fields";
import { LstPopupList, LstSetPosition, LstSetSelection, NO_SELECTION } from "./lists";
import {
  bandOf,
  bottomOf,
  boundsOfHighlight,
  boundsOfText,
  callForCell,
  drawCheckbox,
  drawTableItem,
  eraseBelowRows,
  invertEditingMark,
  isEdited,
  loadText,
  TblRedrawTable,
  TblUnhighlightSelection,
} from "./table-drawing";
import {
  boundsOfCell,
  columnAt,
  ItemStyle,
  isTextStyle,
  itemAt,
  rowAt,
  TblGetColumnSpacing,
  TblGetLastUsableRow,
  TblMarkRowInvalid,
  TblRemoveRow,
  TblRowSelectable,
  TblRowUsable,
  TblSetRowUsable,
  topOfRow,
} from "./tables";

export function TblReleaseFocus(table: Table): void {
  if (!table.isEditing) return;
  const field = table.field;
  const save = columnAt(table, table.column).save;
  invertEditingMark(table);
  FldReleaseFocus(field);
  if (field.isDirty) FldCompactText(field);
  const changed = save !== 0 && (callForCell(save, table, table.row, table.column, 0) & 0xff) !== 0;
  // The text is the program's.
  FldSetTextHandle(field, 0);
  table.isEditing = false;
  if (!changed || !table.isVisible) return;
  TblMarkRowInvalid(table, table.row);
  TblRedrawTable(table);
}

/** The program must still give the field the focus. */
export function TblGrabFocus(table: Table, row: Short, column: Short): void {
  TblReleaseFocus(table);
  table.row = row;
  table.column = column;
  table.isEditing = loadText(table, row, column, table.field, true);
  invertEditingMark(table);
}

function postForCell(table: Table, kind: Kind, row: i32, column: i32, touch: Event): void {
  const event = postEnter(table.address, kind, table.id, touch);
  event.first = row;
  event.second = column;
}

export function isTouchable(table: Table, row: i32, column: i32): bool {
  return TblRowUsable(table, row) && TblRowSelectable(table, row) && columnAt(table, column).isUsable;
}

function touchTable(table: Table, touch: Event): bool {
  for (let row = 0; row < table.rowCount; row++)
    for (let column = 0; column < table.columnCount; column++) {
      yieldIfDue();
      if (!isTouchable(table, row, column)) continue;
      const cell = boundsOfCell(table, row, column);
      cell.width += TblGetColumnSpacing(table, column);
      if (!isTouchIn(touch, cell)) continue;
      if (!isEdited(table, row, column)) TblReleaseFocus(table);
      TblUnhighlightSelection(table);
      postForCell(table, Kind.TableEnter, row, column, touch);
      return true;
    }
  return false;
}

/** Returns whether the pen lifted on it. */
function trackItem(table: Table, row: i32, column: i32): bool {
  const item = itemAt(table, row, column);
  const isCheckbox = item.style === ItemStyle.Checkbox;
  let isPressed = false;
  do {
    const bounds = boundsOfHighlight(table, row, column);
    if (penIsIn(isTextStyle(item.style) ? bounds : boundsOfCell(table, row, column)) === isPressed) continue;
    isPressed = !isPressed;
    if (isCheckbox) drawCheckbox(bounds, (item.value !== 0) !== isPressed);
    else WinInvertRectangle(bounds, 0);
  } while (followPen());
  if (!isPressed) return false;
  click();
  if (isCheckbox) item.value = i32(!item.value);
  else {
    table.row = row;
    table.column = column;
    table.isSelected = true;
  }
  return true;
}

/** Returns whether an item was chosen. */
function popUpItem(table: Table, row: i32, column: i32): bool {
  const item = itemAt(table, row, column);
  const list = List.at(item.pointer);
  const cell = boundsOfCell(table, row, column);
  LstSetPosition(list, cell.x, cell.y);
  LstSetSelection(list, item.value);
  const choice = LstPopupList(list);
  if (choice === NO_SELECTION) return false;
  item.value = choice;
  drawTableItem(table, row, column);
  return true;
}

function editText(table: Table, row: i32, column: i32, touch: Event): void {
  if (!isEdited(table, row, column)) TblGrabFocus(table, row, column);
  if (!table.isEditing) return;
  const entry = Event.at(reserve(Event.BYTES));
  EvtCopyEvent(touch, entry);
  entry.kind = Kind.FieldEnter;
  entry.id = table.field.id;
  FldMakeFullyVisible(table.field);
  FldHandleEvent(table.field, entry);
}

function enterItem(table: Table, row: i32, column: i32, touch: Event): void {
  const style = itemAt(table, row, column).style;
  const isOnText =
    isTextStyle(style) &&
    touch.x < boundsOfText(table, row, column).x + boundsOfText(table, row, column).width;
  let isChosen: bool = true;
  TblUnhighlightSelection(table);
  if (isOnText || style === ItemStyle.Text) editText(table, row, column, touch);
  else if (style === ItemStyle.Time || style === ItemStyle.NarrowText) return;
  else if (style === ItemStyle.Popup && touch.x < boundsOfHighlight(table, row, column).x) return;
  else {
    TblReleaseFocus(table);
    isChosen = trackItem(table, row, column);
    if (isChosen && style === ItemStyle.Popup) {
      TblUnhighlightSelection(table);
      if (!popUpItem(table, row, column)) return;
    }
  }
  postForCell(table, isChosen ? Kind.TableSelect : Kind.TableExit, row, column, touch);
}

/** Downwards, if the distance is positive. */
function slide(area: Rectangle, distance: i32): void {
  const vacated = box(0, 0, 0, 0);
  if (distance)
    WinScrollRectangle(area, distance > 0 ? Direction.Down : Direction.Up, abs(distance), vacated);
  WinEraseRectangle(vacated, 0);
}

/** The rows below move with the edited row's lower edge. If that would leave the table, the top rows go. */
function resizeEditedRow(table: Table, wanted: i32, position: i32): void {
  const field = table.field;
  const height = min(wanted, table.bounds.height - (table.bounds.height % lineHeightOf(field.font)));
  invertEditingMark(table);
  while (table.row > 0 && topOfRow(table, table.row) + height > bottomOf(table)) {
    const gone = topOfRow(table, 1) - table.bounds.y;
    slide(table.bounds, -gone);
    TblRemoveRow(table, 0);
    table.row--;
    yieldIfDue();
  }
  const row = rowAt(table, table.row);
  const top = topOfRow(table, table.row);
  slide(bandOf(table, top + min(height, row.height), bottomOf(table)), height - row.height);
  row.height = height;
  for (let last = TblGetLastUsableRow(table); last > table.row; last--) {
    if (topOfRow(table, last + 1) <= bottomOf(table)) break;
    TblSetRowUsable(table, last, false);
    TblMarkRowInvalid(table, last);
    yieldIfDue();
  }
  eraseBelowRows(table);
  RctCopyRectangle(boundsOfText(table, table.row, table.column), field.bounds);
  reveal(field, position, 0);
  FldDrawField(field);
  invertEditingMark(table);
}

export function TblHandleEvent(table: Table, event: Event): bool {
  const details = ObjectEvent.at(event.address);
  if (isTouchIn(event, table.bounds)) return table.isVisible && table.isEditable && touchTable(table, event);
  if (isFor(event, Kind.TableEnter, table.id)) enterItem(table, details.first, details.second, event);
  else if (!table.isEditing) return false;
  else if (event.kind === Kind.FieldHeightChanged) resizeEditedRow(table, details.first, details.second);
  else return FldHandleEvent(table.field, event);
  return true;
}
