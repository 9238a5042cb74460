// The clipboard.
#include "check.h"

enum { FORM = 1000, FIELD = 10, WORDS = 0, PICTURE = 2 };

static void sayItem(u8 format) {
  u16 length = 0;
  void *handle = ClipboardGetItem(format, &length);
  if (!handle || !length) return say("format %d is empty", format);
  add("format %d has %u bytes", format, length);
  sayBytes("", MemHandleLock(handle), length < 8 ? length : 8);
  MemHandleUnlock(handle);
}

void check(void) {
  static char much[1000];
  sayItem(PICTURE);
  DO(ClipboardAddItem(WORDS, "hello", 4));
  sayItem(WORDS);
  DO(ClipboardAddItem(PICTURE, "\1\0\2", 3));
  sayItem(WORDS);
  sayItem(PICTURE);
  DO(ClipboardAddItem(WORDS, much, sizeof much));
  sayItem(WORDS);
  DO(ClipboardAddItem(WORDS, "paste", 5));

  Form *form = openForm(FORM);
  Field *field = object(FIELD);
  FrmSetFocus(form, 0);
  DO(FldPaste(field));
  TEXT(FldGetTextPtr(field));
  DO(FldCopy(field));
  sayItem(WORDS);
  FldSetSelection(field, 1, 3);
  DO(FldCut(field));
  TEXT(FldGetTextPtr(field));
  sayItem(WORDS);
}
