// Forms, their objects, and the order of their events.
#include "check.h"

enum { MAIN = 1000, DIALOG = 1100, OTHER = 1200, QUESTION = 1000, NOTICE = 1001, HELP = 1000 };
enum { LABEL = 11, BUTTON, GADGET, BITMAP, FIELD, HIDDEN_LABEL = 22, TEST_FONT = 1 };
enum { POPUP_KIND = 10, SHIFT_KIND = 11 };

static Form *form;
#define INDEX(id) FrmGetObjectIndex(form, id)

static void describe(Form *shown) {
  say("form %u: flags 0x%x, window flags 0x%x, bounds %r, frame 0x%x, focus %d, default %u, help %u, menu %u, %u objects", shown->id, shown->flags & 0xf800,
      shown->window.flags & 0xff00, &shown->window.bounds, shown->window.frame, shown->focus, shown->defaultButton, shown->help, shown->menu, shown->count);
}

static void structure(void) {
  form = FrmInitForm(MAIN);
  describe(form);
  SHOW(FrmVisible(form));
  SHOW(FrmGetActiveFormID());
  SHOW(FrmGetFormPtr(MAIN) == form);
  SHOW(FrmGetFormPtr(DIALOG) == NULL);
  SHOW(FrmGetFirstForm() == form);
  SHOW(FrmGetWindowHandle(form) == form);
  FrmSetEventHandler(form, handleNothing);
  FrmSetActiveForm(form);
  SHOW(WinGetDrawWindow() == form);
  FrmDrawForm(form);
  pump();
  describe(form);
  SHOW(WinGetActiveWindow() == form);
  for (u16 i = 0; i < FrmGetNumberOfObjects(form); i++) {
    u8 kind = FrmGetObjectType(form, i);
    Rect bounds;
    add("object %u: kind %d, id %d, entry %d", i, kind, FrmGetObjectId(form, i), form->entries[i].object == FrmGetObjectPtr(form, i));
    if (kind != POPUP_KIND && kind != SHIFT_KIND) FrmGetObjectBounds(form, i, &bounds), add(", bounds %r", &bounds);
    say("");
  }
}

static void objects(void) {
  i16 x, y;
  sayPixels("label, bitmap and button", 0, 18, 64, 14);
  DO(FrmCopyLabel(form, LABEL, "ab"));
  TEXT(FrmGetLabel(form, LABEL));
  DO(FrmHideObject(form, INDEX(BUTTON)));
  DO(FrmHideObject(form, INDEX(BITMAP)));
  sayPixels("afterwards", 0, 18, 64, 14);
  HEX(((Control *)object(BUTTON))->flags);
  DO(FrmSetObjectPosition(form, INDEX(BUTTON), 100, 100));
  DO(FrmShowObject(form, INDEX(BUTTON)));
  HEX(((Control *)object(BUTTON))->flags);
  FrmGetObjectPosition(form, INDEX(BUTTON), &x, &y);
  say("at %d %d, drawn as 0x%lx", x, y, checksum(98, 98, 24, 14));
  HEX(checksum(0, 100, 20, 8));
  DO(FrmShowObject(form, INDEX(HIDDEN_LABEL)));
  HEX(checksum(0, 100, 20, 8));
  DO(FrmHideObject(form, INDEX(HIDDEN_LABEL)));
  HEX(checksum(0, 100, 20, 8));
  FrmSetGadgetData(form, INDEX(GADGET), "data");
  TEXT(FrmGetGadgetData(form, INDEX(GADGET)));
  FrmSetObjectBounds(form, INDEX(GADGET), RECT(1, 2, 3, 4));
  say("gadget %r %q", &((Gadget *)object(GADGET))->bounds, ((Gadget *)object(GADGET))->data);

  SHOW(FrmGetFocus(form));
  DO(FrmSetFocus(form, INDEX(FIELD)));
  SHOW(FrmGetFocus(form));
  DO(FrmSetFocus(form, NONE));
  SHOW(FrmGetFocus(form));

  TEXT(FrmGetTitle(form));
  SHOW(FrmPointInTitle(form, 5, 5));
  SHOW(FrmPointInTitle(form, 100, 5));
  tap(5, 5);
  pump();
  DO(FrmCopyTitle(form, "  "));
  sayPixels("title", 0, 0, 44, 16);
  DO(FrmSetTitle(form, "      "));
  sayPixels("title", 0, 0, 44, 16);
}

static u8 handle(Event *event) {
  add("  handler of %u:", FrmGetActiveFormID());
  sayEvent(event);
  if (event->type == FORM_OPEN) FrmDrawForm(FrmGetActiveForm());
  return event->type == FORM_OPEN;
}

// Like pump, but each form gets a handler, and only it logs.
static void run(void) {
  Event event;
  for (EvtGetEvent(&event, 0); event.type != NIL_EVENT; EvtGetEvent(&event, 0)) {
    if (event.type != FORM_LOAD) {
      FrmDispatchEvent(&event);
      continue;
    }
    sayEvent(&event);
    Form *loaded = FrmInitForm(event.id);
    FrmSetActiveForm(loaded);
    FrmSetEventHandler(loaded, handle);
  }
  SHOW(FrmGetActiveFormID());
}

static void dialogs(void) {
  u32 before = checksum(0, 0, 160, 160);
  FrmSetEventHandler(form, handle);
  DO(FrmPopupForm(DIALOG));
  run();
  describe(FrmGetActiveForm());
  sayPixels("a dialog's corner", 0, 107, 12, 18);
  HEX(checksum(0, 107, 160, 53));
  DO(FrmUpdateForm(MAIN, 5));
  run();
  DO(FrmReturnToForm(0));
  run();
  SHOW(FrmGetFormPtr(DIALOG) == NULL);
  SHOW(checksum(0, 0, 160, 160) == before);

  Form *dialog = FrmInitForm(DIALOG);
  FrmSetEventHandler(dialog, handle);
  tap(15, 145);
  SHOW(FrmDoDialog(dialog));
  FrmDeleteForm(dialog);
  run();

  tap(15, 148);
  SHOW(FrmAlert(QUESTION));
  drain();
  tap(55, 148);
  SHOW(FrmAlert(QUESTION));
  drain();
  tap(15, 148);
  SHOW(FrmCustomAlert(NOTICE, "a", "b", "c"));
  drain();
  tap(15, 148);
  DO(FrmHelp(HELP));
  drain();
  SHOW(checksum(0, 0, 160, 160) == before);

  // A request to stop presses the default button, and stays in the queue.
  EvtAddEventToQueue(&(Event){APP_STOP});
  SHOW(FrmAlert(QUESTION));
  run();
}

static void switching(void) {
  DO(FrmGotoForm(OTHER));
  run();
  SHOW(FrmGetFormPtr(MAIN) == NULL);
  HEX(checksum(0, 0, 160, 160));
  DO(FrmPopupForm(DIALOG));
  run();
  DO(FrmSaveAllForms());
  DO(FrmCloseAllForms());
  SHOW(FrmGetFirstForm() == NULL);
  SHOW(FrmGetActiveFormID());
  drain();
}

static void building(void) {
  form = FrmNewForm(2000, " ", 0, 0, 160, 160, false, 0, 0, 0);
  CtlNewControl(&form, 41, 0, "ab", 4, 20, 20, 10, OWN_FONT, 0, true);
  FrmNewLabel(&form, 42, "cd", 30, 20, OWN_FONT);
  FrmNewGadget(&form, 43, 50, 20, 5, 5);
  FrmSetActiveForm(form);
  FrmDrawForm(form);
  for (u16 i = 1; i < form->count; i++) say("built object %u: kind %d, id %u", i, FrmGetObjectType(form, i), FrmGetObjectId(form, i));
  sayPixels("built", 0, 18, 44, 14);
  HEX(FrmRemoveObject(&form, 2));
  SHOW(FrmGetNumberOfObjects(form));
  SHOW(INDEX(43));
}

void check(void) {
  defineFont(TEST_FONT);
  structure();
  objects();
  dialogs();
  switching();
  building();
}
