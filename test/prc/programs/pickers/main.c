// The pickers of days, times and fonts, each ended by one tap.
#include "check.h"

enum { FORM = 1000, BY_DAY = 0, BY_WEEK, BY_MONTH, WEEK_START = 4, START_OF_DAY = 8, BUTTON_Y = 147, OK_X = 20, CANCEL_X = 65 };

static void pickDay(u8 unit, i16 month, i16 day, i16 year, i16 x, i16 y) {
  add("by %d from %d/%d/%d, tap at %d %d: ", unit, month, day, year, x, y);
  tap(x, y);
  u8 chose = SelectDay(unit, &month, &day, &year, "Day");
  say("%d, %d/%d/%d", chose, month, day, year);
  drain();
}

static void pickTimes(const char *keys, i16 x) {
  u8 start[] = {9, 30}, end[] = {11, 0};
  type(keys);
  tap(x, BUTTON_Y);
  u8 chose = SelectTimeV33(start, end, false, "Time", START_OF_DAY);
  say("writing %q: %d, %d:%d to %d:%d", keys, chose, start[0], start[1], end[0], end[1]);
  drain();
}

static void days(void) {
  pickDay(BY_DAY, 10, 11, 1999, 60, 90);
  pickDay(BY_DAY, 2, 1, 2004, 20, 120);
  pickDay(BY_DAY, 2, 1, 2004, OK_X, BUTTON_Y);
  pickDay(BY_DAY, 2, 1, 2004, 70, BUTTON_Y);
  pickDay(BY_WEEK, 10, 11, 1999, 120, 110);
  pickDay(BY_WEEK, 10, 11, 1999, 140, 80);
  pickDay(BY_WEEK, 10, 11, 1999, 20, 80);
  pickDay(BY_WEEK, 10, 11, 1999, 70, BUTTON_Y);
  pickDay(BY_MONTH, 10, 31, 1999, 45, 39);
  pickDay(BY_MONTH, 3, 31, 1999, 70, BUTTON_Y);
  DO(press(PAGE_DOWN, COMMAND_KEY));
  pickDay(BY_DAY, 12, 11, 1999, 60, 90);
  DO(PrefSetPreference(WEEK_START, 1));
  pickDay(BY_DAY, 10, 11, 1999, 60, 90);
  pickDay(BY_WEEK, 10, 10, 1999, 60, 100);
}

void check(void) {
  static const char *const KEYS[] = {"", "345", "8", "7", "1", "11", "12", "130", "1015", "9p", "2a", "11p", "27", "342", "3456", "0"};
  i16 hour = 14, minute = 35;
  openForm(FORM);
  days();
  for (i16 i = 0; i < COUNT(KEYS); i++) pickTimes(KEYS[i], OK_X);
  pickTimes("345", CANCEL_X);
  tap(OK_X, BUTTON_Y);
  SHOW(SelectOneTime(&hour, &minute, "Time"));
  say("%d:%d", hour, minute);
  for (u8 font = STANDARD_FONT; font <= LARGE_FONT; font++) {
    drain();
    tap(OK_X, BUTTON_Y);
    SHOW(FontSelect(font));
  }
}
