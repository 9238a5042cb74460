// Alarms.
#include "check.h"

enum { TRIGGERED = 6, DISPLAY, PROCEDURE = 0x8000 };
typedef struct { u32 reference, seconds; u8 flag; } Alarm;

static u32 self, start;

static void launched(u16 command, Alarm *alarm, u16 flags) {
  say("launch %d, flags 0x%x: reference %ld, flag %d, due %d", command, flags, alarm->reference, alarm->flag, TimGetSeconds() - alarm->seconds < 2);
  if (command == TRIGGERED && alarm->reference == 2) alarm->flag = 1;
}

// This launch has its own copy of the program, without the log.
u32 otherLaunch(u16 command, void *parameters, u16 flags) {
  void (*inFirstCopy)(u16, Alarm *, u16);
  if ((command == TRIGGERED || command == DISPLAY) && !FtrGet(CREATOR, 0, &inFirstCopy)) inFirstCopy(command, parameters, flags);
  return 0;
}

static void procedure(u16 command, Alarm *alarm) { say("procedure %d: reference %ld", command, alarm->reference); }

static void wait(void) {
  Event event;
  for (u32 end = TimGetTicks() + 400; TimGetTicks() < end;) {
    EvtGetEvent(&event, 400);
    if (event.type) sayEvent(&event);
    if (event.type) say("handled %d", SysHandleEvent(&event));
  }
  SHOW(AlmGetAlarm(0, self, 0));
}

void check(void) {
  u16 card;
  u32 reference = 9;
  SysCurAppDatabase(&card, &self);
  FtrSet(CREATOR, 0, (u32)launched);
  drain();
  SHOW(AlmGetAlarm(0, self, &reference));
  SHOW(reference);
  start = TimGetSeconds();
  HEX(AlmSetAlarm(0, self, 7, start + 100, 0));
  SHOW(AlmGetAlarm(0, self, &reference) - start);
  SHOW(reference);
  HEX(AlmSetAlarm(0, self, 0, 0, 0));
  SHOW(AlmGetAlarm(0, self, 0));
  for (u32 each = 1; each <= 3; each++) {
    HEX(AlmSetAlarm(0, self, each, TimGetSeconds() + 2, each == 3));
    wait();
  }
  HEX(AlmSetAlarm(PROCEDURE, (u32)procedure, 4, TimGetSeconds() + 2, 1));
  wait();
}
