// The queues of events, keys and pen strokes.
#include "check.h"

enum { WHOLE_SCREEN = 1000, DIALOG = 1100 };

static void post(u16 id) { EvtAddEventToQueue(&(Event){USER_EVENT, .id = id}); }
static void postUnique(u16 id, u32 key, u8 inPlace) { EvtAddUniqueEventToQueue(&(Event){USER_EVENT, .id = id}, key, inPlace); }

// Logs what is waiting, without handling it.
static void take(void) {
  Event event;
  for (EvtGetEvent(&event, 0); event.type != NIL_EVENT; EvtGetEvent(&event, 0)) sayEvent(&event);
}
#define TAKE(...) do { say("%s", #__VA_ARGS__); __VA_ARGS__; take(); } while (0)

static void queues(void) {
  SHOW(EvtEventAvail());
  SHOW(EvtKeyQueueEmpty() != 0);
  SHOW(EvtSysEventAvail(false));
  post(1);
  SHOW(EvtEventAvail() != 0);
  SHOW(EvtSysEventAvail(false));
  press('a', SHIFT_KEY);
  SHOW(EvtKeyQueueEmpty());
  SHOW(EvtSysEventAvail(false) != 0);
  take();
  TAKE(tap(5, 6), type("k"), post(1), post(2));
  TAKE(postUnique(1, 7, false), post(2), postUnique(3, 7, false));
  TAKE(postUnique(1, 7, true), post(2), postUnique(3, 7, true));
  TAKE(postUnique(1, 7, false), postUnique(2, 8, false));
  TAKE(type("abc"), EvtFlushKeyQueue());
  TAKE(tap(5, 6), EvtFlushPenQueue());
  TAKE(press(0xe9, 0), press(PAGE_UP, 0), press(0x4000, COMMAND_KEY));

  Event event, copy;
  EvtEnqueueKey('x', 33, 0);
  EvtGetEvent(&event, 0);
  EvtCopyEvent(&event, &copy);
  SHOW(copy.key.code);
  SHOW(SysHandleEvent(&copy));
  HEX(KeyCurrentState());
}

static void stroke(void) {
  Event event;
  penAt(40, 50);
  penAt(60, 70);
  penUp();
  for (EvtGetEvent(&event, 0); event.type != NIL_EVENT; EvtGetEvent(&event, 0)) {
    sayEvent(&event);
    say("    down %d", event.penDown != 0);
    if (event.type == PEN_UP) say("    from and to %r", event.words);
  }
  i16 x, y;
  u8 down;
  EvtGetPen(&x, &y, &down);
  say("EvtGetPen: %d %d, down %d", x, y, down);
}

static void waiting(void) {
  Event event;
  u32 start = TimGetTicks();
  EvtGetEvent(&event, 50);
  u32 waited = TimGetTicks() - start;
  sayEvent(&event);
  SHOW((waited + 5) / 10);
  DO(EvtWakeup());
  EvtGetEvent(&event, FOREVER);
  sayEvent(&event);
}

void check(void) {
  openForm(WHOLE_SCREEN);
  queues();
  stroke();
  say("in a dialog at 20 30");
  openForm(DIALOG);
  stroke();
  waiting();

  u16 delay, period, doubleTap;
  u8 queueAhead;
  KeyRates(false, &delay, &period, &doubleTap, &queueAhead);
  say("KeyRates: %u %u %u %d", delay, period, doubleTap, queueAhead);
}
