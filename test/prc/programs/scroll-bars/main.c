// Scroll bars.
#include "check.h"

enum { FORM = 1000, BAR = 10, EMPTY_BAR, ARROW_HEIGHT = 5 };

static ScrollBar *bar;

// Logs the values, and the pixels down the bar's middle, between its arrows.
static void describe(void) {
  i16 value, min, max, page;
  SclGetScrollBar(bar, &value, &min, &max, &page);
  add("  %d in %d to %d, page %d, flags 0x%x ", value, min, max, page, bar->flags & 0xf000);
  for (i16 y = ARROW_HEIGHT; y < bar->bounds.height - ARROW_HEIGHT; y++) add(pixelOf(WinGetDisplayWindow(), bar->bounds.x + 3, bar->bounds.y + y) ? "#" : ".");
  say("");
}

void check(void) {
  openForm(FORM);
  bar = object(EMPTY_BAR);
  describe();
  STEP(tap(43, 67));
  STEP(SclSetScrollBar(bar, 1, 0, 1, 10));
  STEP(SclSetScrollBar(bar, 0, 0, 0, 10));

  bar = object(BAR);
  describe();
  sayPixels("bar", 9, 15, 9, 50);
  for (i16 value = 1; value <= 20; value++) {
    SclSetScrollBar(bar, value, 0, 20, 5);
    describe();
  }
  STEP(SclSetScrollBar(bar, 30, 0, 20, 5));
  STEP(SclSetScrollBar(bar, 500, 0, 1000, 1));
  STEP(SclSetScrollBar(bar, 12, 10, 14, 20));
  STEP(SclSetScrollBar(bar, 10, 0, 20, 5));
  say("the pen on the arrows, then above and below the car");
  STEP(holdUntil(13, 12, SCROLL_REPEAT));
  STEP(holdUntil(13, 67, SCROLL_REPEAT));
  STEP(holdUntil(13, 20, SCROLL_REPEAT));
  STEP(holdUntil(13, 60, SCROLL_REPEAT));
  STEP(SclSetScrollBar(bar, 2, 0, 20, 5));
  STEP(holdUntil(13, 17, SCROLL_REPEAT));
}
