// For the tests of scripts and Gremlins. It shows the held buttons, the last key and the seconds of the day, and goes wrong:
// Fire! crashes it after Arm, ! is fatal, ? makes a call that no Palm OS 3 has, and * blinks for ever. Before 2000 it will not start.
#include "palm.h"

// The ids are those of resources.ts.
enum { FORM = 1000, ARM = 10, FIRE, HELD, KEY, SECONDS };
enum { POLL_TICKS = 5, BLINK_TICKS = 10, START_SOUND = 4 };
#define YEAR_2000 3029529600UL
#define DAY 86400UL
#define NOWHERE ((volatile u16 *)0x7f000000)

static u8 isArmed;

static void show(u16 id, i32 value) {
  static char texts[SECONDS - HELD + 1][sizeof "86400"];
  Form *form = FrmGetActiveForm();
  void *field = FrmGetObjectPtr(form, FrmGetObjectIndex(form, id));
  FldSetTextPtr(field, StrIToA(texts[id - HELD], value));
  FldDrawField(field);
}

// It never waits, and never looks for input.
static void blink(void) {
  for (;;) {
    WinInvertRectangle(RECT(60, 80, 40, 40), 0);
    for (u32 start = TimGetTicks(); TimGetTicks() - start < BLINK_TICKS;) continue;
  }
}

static void takeKey(u16 character) {
  show(KEY, character);
  if (character == '!') ErrDisplayFileLineMsg("main.c", 1, "Out of cheese");
  if (character == '?') __asm__("trap #15\n.word 0xa7f0");
  if (character == '*') blink();
}

u32 PilotMain(u16 command, void *parameters, u16 flags) {
  if (command != LAUNCH_NORMAL) return 0;
  if (TimGetSeconds() < YEAR_2000) ErrDisplayFileLineMsg("main.c", 1, "Too early");
  Form *form = FrmInitForm(FORM);
  FrmSetActiveForm(form);
  FrmDrawForm(form);
  show(SECONDS, TimGetSeconds() % DAY);
  SndPlaySystemSound(START_SOUND);

  Event event;
  do {
    u32 held = KeyCurrentState();
    show(HELD, held);
    EvtGetEvent(&event, held ? POLL_TICKS : FOREVER);
    if (event.type == KEY_DOWN) takeKey(event.key.character);
    else if (event.type != CONTROL_SELECT) FrmHandleEvent(form, &event);
    else if (event.id == ARM) isArmed = true;
    else if (isArmed) *NOWHERE = 1;
  } while (event.type != APP_STOP);
  return 0;
}
