// For the tests of <palm-prc>. It has one of each common control, and draws a count, the buttons that it has seen and
// its choices as plain text. Like most programs, it writes its preferences only as it stops.
#include "palm.h"

// The ids are those of resources.ts.
enum { FORM = 1000, SURE = 1000, NAME = 10, NOTES, FRUIT, SIZE, SIZES, ADD, ASK, WATCH, SPIN, SOLID, ZERO };
enum { PREFERENCES_ID = 0, PREFERENCES_VERSION = 1, WATCH_TICKS = 30, SPIN_TICKS = 3 };

static struct { u16 count; char name[32]; } kept;

static void *object(u16 id) {
  Form *form = FrmGetActiveForm();
  return FrmGetObjectPtr(form, FrmGetObjectIndex(form, id));
}

static void drawLine(i16 y, const char *words, i32 value) {
  char text[32];
  StrCopy(text, words);
  StrIToA(text + StrLen(text), value);
  WinEraseRectangle(RECT(90, y, 70, 11), 0);
  WinDrawChars(text, StrLen(text), 90, y);
}

// It polls seldom, and takes no events, so it cannot be stopped.
static void watch(void) {
  for (u32 seen = 0;; SysTaskDelay(WATCH_TICKS)) drawLine(110, "Seen ", seen |= KeyCurrentState());
}

// A whole screen of fine pattern changes at 33 frames a second.
static void spin(void) {
  u32 *screen = *(u32 **)0xfffffa00;
  Event event;
  for (u32 frame = 0;; frame++) {
    for (u16 at = 0; at < 160 * 5; at++) screen[at] = 0x33333333UL << ((frame + at / 5) & 3);
    EvtGetEvent(&event, SPIN_TICKS);
    if (event.type == APP_STOP) return EvtAddEventToQueue(&event);
  }
}

static void obey(u16 id) {
  if (id == ADD) kept.count++;
  if (id == ZERO || (id == ASK && !FrmAlert(SURE))) kept.count = 0;
  if (id == WATCH) watch();
  if (id == SPIN) spin();
  drawLine(88, "Count ", kept.count);
}

u32 PilotMain(u16 command, void *parameters, u16 flags) {
  if (command != LAUNCH_NORMAL) return 0;
  u16 size = sizeof kept, error;
  PrefGetAppPreferences(CREATOR, PREFERENCES_ID, &kept, &size, true);
  Form *form = FrmInitForm(FORM);
  FrmSetActiveForm(form);
  FrmDrawForm(form);
  FldInsert(object(NAME), kept.name, StrLen(kept.name));
  obey(0);

  Event event;
  do {
    EvtGetEvent(&event, FOREVER);
    if (SysHandleEvent(&event) || MenuHandleEvent(NULL, &event, &error)) continue;
    if (event.type == CONTROL_SELECT || event.type == MENU_EVENT) obey(event.id);
    if (event.type == LIST_SELECT) drawLine(99, "Fruit ", LstGetSelection(object(FRUIT)) + 1);
    FrmHandleEvent(form, &event);
  } while (event.type != APP_STOP);

  char *name = FldGetTextPtr(object(NAME));
  StrCopy(kept.name, name ? name : "");
  PrefSetAppPreferences(CREATOR, PREFERENCES_ID, PREFERENCES_VERSION, &kept, sizeof kept, true);
  return 0;
}
