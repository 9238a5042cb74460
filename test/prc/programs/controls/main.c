// Buttons, push buttons, check boxes and triggers.
#include "check.h"

enum { FORM = 1000, TEST_FONT = 1, PUSH_GROUP = 1, BOX_GROUP = 2 };
enum { BUTTON = 10, PUSH_A = 14, PUSH_B, PUSH_ALONE, SELECTOR, REPEATER, BOX, BOX_A, BOX_B, LEFT_TRIGGER, RIGHT_TRIGGER, DISABLED, UNUSABLE };

static void describe(u16 id) {
  Control *control = object(id);
  say("control %u: style %d, flags 0x%x, group %d, %r, %q, value %d", id, control->style, control->flags, control->group, &control->bounds, control->text, CtlGetValue(control));
}

static void tapOn(u16 id) {
  Rect *bounds = &((Control *)object(id))->bounds;
  say("a tap on %u", id);
  tap(bounds->x + 2, bounds->y + 2);
  pump();
}

void check(void) {
  defineFont(TEST_FONT);
  Form *form = openForm(FORM);
  for (u16 id = BUTTON; id <= UNUSABLE; id++) describe(id);
  sayPixels("controls", 0, 0, 98, 36);
  sayPixels("a check box's label", 16, 43, 24, 12);
  sayPixels("a trigger's label", 13, 63, 24, 12);

  for (u16 id = BUTTON; id <= UNUSABLE; id++)
    if (id != REPEATER) tapOn(id);
  for (u16 id = PUSH_A; id <= BOX_B; id++) describe(id);
  sayPixels("push buttons", 0, 21, 48, 15);
  tapOn(PUSH_B);
  tapOn(PUSH_ALONE);
  tapOn(BOX);
  tapOn(BOX_B);
  DO(holdUntil(85, 25, CONTROL_REPEAT));

  SHOW(FrmGetControlGroupSelection(form, PUSH_GROUP));
  DO(FrmSetControlGroupSelection(form, PUSH_GROUP, PUSH_A));
  SHOW(FrmGetControlGroupSelection(form, PUSH_GROUP));
  SHOW(FrmGetControlValue(form, FrmGetObjectIndex(form, PUSH_B)));
  DO(CtlSetValue(object(PUSH_B), 7));
  describe(PUSH_A);
  describe(PUSH_B);
  DO(FrmSetControlValue(form, FrmGetObjectIndex(form, BOX_B), 0));
  SHOW((u8)FrmGetControlGroupSelection(form, BOX_GROUP));

  say("the pen slides off a button");
  penAt(5, 5);
  penAt(120, 120);
  penUp();
  pump();
  say("the pen comes down on a button's frame, then on its last pixel, then past it");
  tap(2, 8);
  pump();
  tap(20, 13);
  pump();
  tap(21, 13);
  pump();
  DO(CtlHitControl(object(BUTTON)));
  pump();

  for (u16 id = BUTTON; id <= RIGHT_TRIGGER; id++) {
    CtlSetLabel(object(id), "de");
    describe(id);
  }
  sayPixels("relabelled", 0, 0, 98, 36);

  DO(CtlSetEnabled(object(BUTTON), false));
  SHOW(CtlEnabled(object(BUTTON)));
  tapOn(BUTTON);
  DO(CtlSetEnabled(object(BUTTON), true));
  DO(CtlEraseControl(object(BUTTON)));
  describe(BUTTON);
  HEX(checksum(0, 0, 24, 18));
  DO(CtlDrawControl(object(BUTTON)));
  HEX(checksum(0, 0, 24, 18));
  DO(CtlHideControl(object(BUTTON)));
  describe(BUTTON);
  tapOn(BUTTON);
  DO(CtlShowControl(object(UNUSABLE)));
  describe(UNUSABLE);
  tapOn(UNUSABLE);
  DO(CtlSetUsable(object(UNUSABLE), false));
  describe(UNUSABLE);
}
