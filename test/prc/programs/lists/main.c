// Lists, and lists that pop up.
#include "check.h"

enum { FORM = 1000, TEST_FONT = 1, SHORT = 10, LONG, CUSTOM, TRIGGER, POPUP, NO_SELECTION = -1 };

static List *list;

static void describe(void) {
  say("  list %u: flags 0x%x, %r, %d items, %d visible, top %d, selected %d", list->id, list->flags & 0xfc00, &list->bounds, LstGetNumberOfItems(list),
      LstGetVisibleItems(list), list->top, LstGetSelection(list));
}

static void drawItem(u16 item, Rect *bounds, char **texts) {
  say("  draw %u in %r, font %d, texts %d", item, bounds, FntGetFont(), texts != NULL);
  WinDrawLine(bounds->x, bounds->y + 2, bounds->x + item * 3, bounds->y + 2);
}

static void selecting(void) {
  list = object(SHORT);
  describe();
  TEXT(LstGetSelectionText(list, 2));
  sayPixels("list", 0, 0, 35, 28);
  STEP(tap(10, 12));
  STEP(tap(10, 12));
  STEP(LstSetSelection(list, 2));
  sayPixels("list", 0, 0, 35, 28);
  STEP(LstSetSelection(list, NO_SELECTION));
  HEX(checksum(0, 0, 35, 28));
  STEP(LstEraseList(list));
  HEX(checksum(0, 0, 35, 28));
  STEP(LstSetListChoices(list, (char *[]){"x", "y"}, 2));
  STEP(LstSetHeight(list, 2));
  STEP(LstSetHeight(list, 9));
  STEP(LstSetPosition(list, 150, 155));
}

static void scrolling(void) {
  list = object(LONG);
  describe();
  STEP(LstSetSelection(list, 6));
  STEP(LstSetTopItem(list, 9));
  STEP(LstMakeItemVisible(list, 1));
  STEP(LstMakeItemVisible(list, 3));
  STEP(LstMakeItemVisible(list, 7));
  STEP(LstSetTopItem(list, 0));
  LstDrawList(list);
  SHOW(LstScrollList(list, UP, 1));
  SHOW(LstScrollList(list, DOWN, 2));
  describe();
  HEX(checksum(48, 0, 28, 36));
  SHOW(LstScrollList(list, DOWN, 20));
  describe();
  say("taps on the arrows");
  STEP(tap(86, 4));
  STEP(tap(86, 31));
}

static void drawing(void) {
  list = object(CUSTOM);
  LstSetDrawFunction(list, drawItem);
  STEP(LstSetListChoices(list, NULL, 2));
  STEP(LstDrawList(list));
  STEP(tap(10, 60));
  sayPixels("list", 0, 48, 35, 20);
}

static void popping(void) {
  list = object(POPUP);
  u32 before = checksum(0, 90, 60, 50);
  tap(20, 112);
  SHOW(LstPopupList(list));
  pump();
  describe();
  tap(120, 50);
  SHOW(LstPopupList(list));
  pump();
  describe();
  SHOW(checksum(0, 90, 60, 50) == before);
  CtlHitControl(object(TRIGGER));
  STEP(tap(20, 120));
  TEXT(CtlGetLabel(object(TRIGGER)));
  CtlHitControl(object(TRIGGER));
  STEP(tap(120, 50));
  TEXT(CtlGetLabel(object(TRIGGER)));
}

void check(void) {
  defineFont(TEST_FONT);
  openForm(FORM);
  selecting();
  scrolling();
  drawing();
  popping();
}
