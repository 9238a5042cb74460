// Text fields.
#include "check.h"

enum { FORM = 1000, TEST_FONT = 1, SINGLE = 10, MULTIPLE, FIXED, NUMERIC, GROWING };
// The flag of the blinking caret depends on the time.
enum { STEADY_FLAGS = 0xfdfe };

static Form *form;
static Field *field;

static void describe(void) {
  u16 start, end;
  FldGetSelection(field, &start, &end);
  add("  %q, length %u, caret %u, dirty %d", FldGetTextPtr(field), FldGetTextLength(field), FldGetInsPtPosition(field), FldDirty(field));
  say(start == end ? "" : ", selected %u to %u", start, end);
}

static void picture(void) {
  u8 blinking = InsPtEnabled();
  InsPtEnable(false);
  sayPixels("field", field->bounds.x - 1, field->bounds.y, field->bounds.width + 2, field->bounds.height);
  InsPtEnable(blinking);
}

static void focus(u16 id) {
  field = object(id);
  FrmSetFocus(form, FrmGetObjectIndex(form, id));
  say("field %u has the focus: flags 0x%x", id, field->flags & STEADY_FLAGS);
}

static void *newText(const char *text) {
  void *handle = MemHandleNew(StrLen(text) + 1);
  MemPtrUnlock(StrCopy(MemHandleLock(handle), text));
  return handle;
}

static void editing(void) {
  focus(SINGLE);
  describe();
  SHOW(FldGetTextHandle(field) == NULL);
  picture();
  STEP(type("abc"));
  STEP(press(LEFT_ARROW, 0));
  STEP(press(BACKSPACE, 0));
  STEP(FldUndo(field));
  STEP(type("\n"));
  SHOW(FldInsert(field, "1234", 4));
  describe();
  STEP(FldSetSelection(field, 1, 4));
  picture();
  STEP(FldCopy(field));
  STEP(FldCut(field));
  STEP(FldSetInsPtPosition(field, 0));
  STEP(FldPaste(field));
  STEP(FldUndo(field));
  STEP(FldSetSelection(field, 0, 2));
  STEP(type("z"));
  STEP(FldDelete(field, 1, 2));
  STEP(FldSetInsPtPosition(field, 99));
  SHOW(FldInsert(field, "far too much text", 17));
  describe();
  STEP(FldSetMaxChars(field, FldGetTextLength(field) + 1));
  STEP(type("xy"));
  STEP(FldSetDirty(field, false));
  STEP(tap(7, 5));
  FldCompactText(field);
  SHOW(FldGetTextAllocatedSize(field));
  SHOW(MemHandleSize(FldGetTextHandle(field)));
  STEP(FldFreeMemory(field));
}

static void sayScroll(void) {
  u16 position, height, visible;
  FldGetScrollValues(field, &position, &height, &visible);
  add("  line %u of %u, %u visible, from character %u, %u blank, scrollable %d %d; lines", position, height, visible, FldGetScrollPosition(field),
      FldGetNumberOfBlankLines(field), FldScrollable(field, UP), FldScrollable(field, DOWN));
  for (u16 i = 0; i < visible; i++)
    if (field->lines[i].length) add(" %u+%u", field->lines[i].start, field->lines[i].length);
  say("");
}

static void scrolling(void) {
  focus(MULTIPLE);
  void *handle = newText("one two three four\nfive\n\nsix seven eight");
  STEP(FldSetTextHandle(field, handle));
  SHOW(MemHandleLockCount(handle));
  FldDrawField(field);
  sayScroll();
  STEP(FldSetScrollPosition(field, 0));
  sayScroll();
  picture();
  SHOW(FldGetVisibleLines(field));
  SHOW(FldGetTextHeight(field));
  STEP(FldScrollField(field, 2, DOWN));
  sayScroll();
  STEP(FldScrollField(field, 1, UP));
  sayScroll();
  STEP(FldSetInsPtPosition(field, 40));
  sayScroll();
  STEP(type("\nx"));
  sayScroll();
  STEP(FldSetInsPtPosition(field, 1));
  STEP(press(DOWN_ARROW, 0));
  STEP(FldSetSelection(field, 5, 11));
  picture();
  STEP(FldSetTextHandle(field, NULL));
  SHOW(MemHandleLockCount(handle));
  STEP(FldSetText(field, newText("skip this"), 5, 5));
  FntSetFont(STANDARD_FONT);
  SHOW(FldCalcFieldHeight("one two three four", 40));
  SHOW(FldCalcFieldHeight("one\n", 40));
  SHOW(FldCalcFieldHeight("", 40));
}

static void kinds(void) {
  field = object(FIXED);
  STEP(FldSetTextPtr(field, "abc"));
  FldDrawField(field);
  picture();
  STEP(tap(20, 54));
  SHOW(FrmGetFocus(form));
  DO(FldEraseField(field));
  HEX(checksum(0, 50, 44, 9));

  field = object(NUMERIC);
  STEP(tap(20, 74));
  SHOW(FrmGetFocus(form));
  STEP(type("1a.-2"));
  picture();
  u16 flags;
  FldGetAttributes(field, &flags);
  HEX(flags & STEADY_FLAGS);

  focus(GROWING);
  STEP(type("a\nb"));
  say("bounds %r", &field->bounds);
  STEP(FldSendChangeNotification(field));
  DO(FrmSetFocus(form, NONE));
  SHOW(InsPtEnabled());
}

void check(void) {
  defineFont(TEST_FONT);
  form = openForm(FORM);
  for (u16 id = SINGLE; id <= GROWING; id++) {
    field = object(id);
    say("field %u: flags 0x%x, %r, at most %u, font %d", id, field->flags & STEADY_FLAGS, &field->bounds, FldGetMaxChars(field), FldGetFont(field));
  }
  editing();
  scrolling();
  kinds();
}
