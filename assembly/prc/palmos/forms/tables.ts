// A table's rows, columns and items: what they hold and where they lie.
import { Field, Rectangle, Table, TableColumn, TableItem, TableRow } from "../../../generated/structures";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { lineHeightOf } from "../graphics/fonts";
import { RctCopyRectangle } from "../graphics/rectangles";
import { box } from "../scratch";
import { Byte, Long, Short, Word } from "../types";

export enum ItemStyle {
  Checkbox,
  Custom,
  Date,
  Label,
  Number,
  Popup,
  Text,
  TextWithNote,
  Time,
  NarrowText,
}

export const NOTE_WIDTH = 7;
const NO_ROW = -1;
const LOOKUP_CYCLES = 60;

/** In a resource, its columns, rows and items follow it. */
export function linkTable(table: Table): void {
  table.columns = TableColumn.at(table.nth(1).address);
  table.rows = TableRow.at(table.columns.nth(table.columnCount).address);
  table.items = TableItem.at(table.rows.nth(table.rowCount).address);
}

export function rowAt(table: Table, row: i32): TableRow {
  if (<u32>row >= <u32>table.rowCount) crash("it asked for a row that is not in the table");
  spend(LOOKUP_CYCLES);
  return table.rows.nth(row);
}

export function columnAt(table: Table, column: i32): TableColumn {
  if (<u32>column >= <u32>table.columnCount) crash("it asked for a column that is not in the table");
  spend(LOOKUP_CYCLES);
  return table.columns.nth(column);
}

export function itemAt(table: Table, row: i32, column: i32): TableItem {
  rowAt(table, row);
  columnAt(table, column);
  return table.items.nth(row * table.columnCount + column);
}

export function isTextStyle(style: ItemStyle): bool {
  return style === ItemStyle.Text || style === ItemStyle.TextWithNote || style === ItemStyle.NarrowText;
}

/** Rows and columns that are not usable take no room. */
export function topOfRow(table: Table, row: i32): i32 {
  let y = table.bounds.y;
  for (let above = 0; above < row; above++)
    if (TblRowUsable(table, above)) y += TblGetRowHeight(table, above);
  return y;
}

export function boundsOfCell(table: Table, row: i32, column: i32): Rectangle {
  let x = table.bounds.x;
  for (let before = 0; before < column; before++) {
    const passed = columnAt(table, before);
    if (passed.isUsable) x += passed.width + passed.spacing;
  }
  return box(x, topOfRow(table, row), TblGetColumnWidth(table, column), TblGetRowHeight(table, row));
}

/** Only a text is as tall as its row. */
export function boundsOfTableItem(table: Table, row: i32, column: i32): Rectangle {
  const item = itemAt(table, row, column);
  const bounds = boundsOfCell(table, row, column);
  if (!isTextStyle(item.style)) bounds.height = min(bounds.height, lineHeightOf(item.font));
  return bounds;
}

export function TblGetItemBounds(table: Table, row: Short, column: Short, bounds: Rectangle): void {
  RctCopyRectangle(boundsOfTableItem(table, row, column), bounds);
}

export function TblGetBounds(table: Table, bounds: Rectangle): void {
  RctCopyRectangle(table.bounds, bounds);
}

export function TblSetBounds(table: Table, bounds: Rectangle): void {
  RctCopyRectangle(bounds, table.bounds);
}

export function TblHasScrollBar(table: Table, hasScrollBar: bool): void {
  table.hasScrollBar = hasScrollBar;
}

export function TblEditing(table: Table): bool {
  return table.isEditing;
}

export function TblGetCurrentField(table: Table): Field {
  return table.isEditing ? table.field : Field.NONE;
}

export function TblGetSelection(table: Table, row: Address, column: Address): bool {
  giveWord(row, table.row);
  giveWord(column, table.column);
  return table.isSelected;
}

export function TblGetNumberOfRows(table: Table): Short {
  return table.rowCount;
}

export function TblGetLastUsableRow(table: Table): Short {
  let row = table.rowCount - 1;
  while (row > NO_ROW && !TblRowUsable(table, row)) row--;
  return row;
}

function findRow(table: Table, byId: bool, wanted: i32, found: Address): bool {
  for (let index = 0; index < table.rowCount; index++) {
    const row = rowAt(table, index);
    if (!row.isUsable || (byId ? row.id : row.data) !== wanted) continue;
    giveWord(found, index);
    return true;
  }
  return false;
}

export function TblFindRowID(table: Table, id: Word, found: Address): bool {
  return findRow(table, true, id, found);
}

export function TblFindRowData(table: Table, data: Long, found: Address): bool {
  return findRow(table, false, data, found);
}

function moveRows(table: Table, to: i32, from: i32): void {
  const count = table.rowCount - max(to, from);
  const width = table.columnCount;
  copyBytes(table.rows.nth(to).address, table.rows.nth(from).address, count * TableRow.BYTES);
  copyBytes(
    table.items.nth(to * width).address,
    table.items.nth(from * width).address,
    count * width * TableItem.BYTES,
  );
}

/** The last row is lost, and the new one is a copy of the one that was there. */
export function TblInsertRow(table: Table, row: Short): void {
  rowAt(table, row);
  moveRows(table, row + 1, row);
  if (table.isEditing && table.row >= row) table.row = min(table.row + 1, table.rowCount - 1);
}

export function TblRemoveRow(table: Table, row: Short): void {
  rowAt(table, row);
  moveRows(table, row, row + 1);
  const last = rowAt(table, table.rowCount - 1);
  last.id = 0;
  last.isUsable = false;
  last.isInvalid = true;
}

export function TblMarkTableInvalid(table: Table): void {
  for (let row = 0; row < table.rowCount; row++) TblMarkRowInvalid(table, row);
}

export function TblMarkRowInvalid(table: Table, row: Short): void {
  rowAt(table, row).isInvalid = true;
}

/** A column of texts is not marked while one is edited, and any other is. */
export function TblSetItemStyle(table: Table, row: Short, column: Short, style: Byte): void {
  itemAt(table, row, column).style = style;
  columnAt(table, column).marksEditing = !isTextStyle(style);
}

export function TblGetItemInt(table: Table, row: Short, column: Short): Short {
  return itemAt(table, row, column).value;
}

export function TblSetItemInt(table: Table, row: Short, column: Short, value: Short): void {
  itemAt(table, row, column).value = value;
}

export function TblGetItemPtr(table: Table, row: Short, column: Short): Address {
  return itemAt(table, row, column).pointer;
}

export function TblSetItemPtr(table: Table, row: Short, column: Short, pointer: Address): void {
  itemAt(table, row, column).pointer = pointer;
}

export function TblGetItemFont(table: Table, row: Short, column: Short): Byte {
  return itemAt(table, row, column).font;
}

export function TblSetItemFont(table: Table, row: Short, column: Short, font: Byte): void {
  itemAt(table, row, column).font = font;
}

export function TblRowInvalid(table: Table, row: Short): bool {
  return rowAt(table, row).isInvalid;
}

export function TblRowUsable(table: Table, row: Short): bool {
  return rowAt(table, row).isUsable;
}

export function TblSetRowUsable(table: Table, row: Short, isUsable: bool): void {
  rowAt(table, row).isUsable = isUsable;
}

export function TblRowSelectable(table: Table, row: Short): bool {
  return rowAt(table, row).isSelectable;
}

export function TblSetRowSelectable(table: Table, row: Short, isSelectable: bool): void {
  rowAt(table, row).isSelectable = isSelectable;
}

export function TblGetRowID(table: Table, row: Short): Word {
  return rowAt(table, row).id;
}

export function TblSetRowID(table: Table, row: Short, id: Word): void {
  rowAt(table, row).id = id;
}

export function TblGetRowData(table: Table, row: Short): Long {
  return rowAt(table, row).data;
}

export function TblSetRowData(table: Table, row: Short, data: Long): void {
  rowAt(table, row).data = data;
}

export function TblGetRowHeight(table: Table, row: Short): Short {
  return rowAt(table, row).height;
}

export function TblSetRowHeight(table: Table, row: Short, height: Short): void {
  rowAt(table, row).height = height;
}

export function TblSetRowStaticHeight(table: Table, row: Short, hasFixedHeight: bool): void {
  rowAt(table, row).hasFixedHeight = hasFixedHeight;
}

export function TblGetColumnWidth(table: Table, column: Short): Short {
  return columnAt(table, column).width;
}

export function TblSetColumnWidth(table: Table, column: Short, width: Short): void {
  columnAt(table, column).width = width;
}

export function TblGetColumnSpacing(table: Table, column: Short): Short {
  return columnAt(table, column).spacing;
}

export function TblSetColumnSpacing(table: Table, column: Short, spacing: Short): void {
  columnAt(table, column).spacing = spacing;
}

export function TblSetColumnUsable(table: Table, column: Short, isUsable: bool): void {
  columnAt(table, column).isUsable = isUsable;
}

export function TblSetColumnEditIndicator(table: Table, column: Short, marksEditing: bool): void {
  columnAt(table, column).marksEditing = marksEditing;
}

export function TblSetCustomDrawProcedure(table: Table, column: Short, draw: Address): void {
  columnAt(table, column).draw = draw;
}

export function TblSetLoadDataProcedure(table: Table, column: Short, load: Address): void {
  columnAt(table, column).load = load;
}

export function TblSetSaveDataProcedure(table: Table, column: Short, save: Address): void {
  columnAt(table, column).save = save;
}
