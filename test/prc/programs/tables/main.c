// Tables.
#include "check.h"

enum { FORM = 1000, TABLE = 10, TEST_FONT = 1, ROWS = 4, USED_ROWS = 3 };
enum { CHECKBOX_STYLE, CUSTOM_STYLE, NUMBER_STYLE = 4, TEXT_STYLE = 6 };
enum { CUSTOM, CHECKBOX, WORDS, NUMBER, COLUMNS };

static Table *table;
static void *texts[ROWS];

static void drawCell(Table *from, i16 row, i16 column, Rect *bounds) {
  say("  draw %d %d in %r", row, column, bounds);
  WinDrawLine(bounds->x + 1, bounds->y + 4, bounds->x + 4 + TblGetItemInt(from, row, column), bounds->y + 4);
}

static u16 loadCell(Table *from, i16 row, i16 column, u16 editable, void **text, u16 *offset, u16 *size, Field *field) {
  say("  load %d %d, editable %d", row, column, BYTE_ARGUMENT(editable) != 0);
  *text = texts[row];
  *offset = 0;
  *size = MemHandleSize(*text);
  field->font = OWN_FONT;
  return 0;
}

static u8 saveCell(Table *from, i16 row, i16 column) {
  say("  save %d %d: %q", row, column, FldGetTextPtr(TblGetCurrentField(from)));
  return false;
}

static void describe(void) {
  i16 row, column;
  if (TblGetSelection(table, &row, &column)) add("  selected %d %d,", row, column);
  say("  flags 0x%x, editing %d", table->flags & 0xf800, TblEditing(table));
}

static void sayRows(void) {
  for (i16 row = 0; row < TblGetNumberOfRows(table); row++)
    say("row %d: id %u, data %lu, height %d, usable %d, selectable %d, invalid %d, number %d", row, TblGetRowID(table, row), TblGetRowData(table, row),
        TblGetRowHeight(table, row), TblRowUsable(table, row), TblRowSelectable(table, row), TblRowInvalid(table, row), TblGetItemInt(table, row, NUMBER));
}

static void fill(void) {
  static const u8 STYLES[] = {CUSTOM_STYLE, CHECKBOX_STYLE, TEXT_STYLE, NUMBER_STYLE};
  for (i16 row = 0; row < ROWS; row++) {
    MemPtrUnlock(StrCopy(MemHandleLock(texts[row] = MemHandleNew(4)), "abc" + row));
    for (i16 column = 0; column < COLUMNS; column++) {
      TblSetItemStyle(table, row, column, STYLES[column]);
      TblSetItemFont(table, row, column, OWN_FONT);
      TblSetColumnUsable(table, column, true);
    }
    TblSetItemInt(table, row, CUSTOM, row * 3);
    TblSetItemInt(table, row, NUMBER, row + 10);
    TblSetRowID(table, row, 100 + row);
    TblSetRowData(table, row, 70000 + row);
    TblSetRowUsable(table, row, row < USED_ROWS);
  }
  TblSetCustomDrawProcedure(table, CUSTOM, drawCell);
  TblSetLoadDataProcedure(table, WORDS, loadCell);
  TblSetSaveDataProcedure(table, WORDS, saveCell);
}

void check(void) {
  Rect bounds;
  i16 row;
  defineFont(TEST_FONT);
  Form *form = loadForm(FORM);
  table = object(TABLE);
  sayRows();
  fill();
  STEP(FrmDrawForm(form));
  sayRows();
  for (i16 column = 0; column < COLUMNS; column++) {
    TblGetItemBounds(table, 1, column, &bounds);
    say("column %d: width %d, spacing %d, row 1 at %r", column, TblGetColumnWidth(table, column), TblGetColumnSpacing(table, column), &bounds);
  }
  SHOW(TblGetLastUsableRow(table));
  SHOW(TblFindRowID(table, 102, &row) ? row : -1);
  SHOW(TblFindRowID(table, 103, &row) ? row : -1);
  SHOW(TblFindRowData(table, 70001, &row) ? row : -1);
  SHOW(table->items[COLUMNS + NUMBER].value);
  sayPixels("text", 37, 2, 42, 24);

  STEP(tap(10, 17));
  sayPixels("selected", 0, 11, 24, 15);
  STEP(TblUnhighlightSelection(table));
  STEP(TblSelectItem(table, 2, CUSTOM));
  STEP(TblUnhighlightSelection(table));
  STEP(tap(28, 6));
  SHOW(TblGetItemInt(table, 0, CHECKBOX));
  STEP(tap(10, 40));
  STEP(TblSetRowSelectable(table, 0, false));
  STEP(tap(10, 6));

  STEP(tap(70, 17));
  SHOW(FrmGetFocus(form));
  STEP(type("z"));
  STEP(TblReleaseFocus(table));
  SHOW(TblGetCurrentField(table) == NULL);

  STEP(TblMarkRowInvalid(table, 2));
  STEP(TblRedrawTable(table));
  STEP(TblInsertRow(table, 1));
  sayRows();
  STEP(TblRemoveRow(table, 0));
  sayRows();
  say("a text that grows by a line, and shrinks again");
  STEP(TblDrawTable(table));
  STEP(tap(70, 6));
  STEP(type("\n"));
  sayRows();
  STEP(press(BACKSPACE, 0));
  sayRows();
  STEP(FrmSetFocus(form, NONE));
  STEP(TblEraseTable(table));
  HEX(checksum(0, 0, 114, 48));
}
