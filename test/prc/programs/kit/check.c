#include "check.h"
#include <stdarg.h>

enum { LINE_BYTES = 400, SCREEN_SIZE = 160 };

static void *log;
static char line[LINE_BYTES];
static u16 length;

static void put(char character) {
  if (length < LINE_BYTES) line[length++] = character;
}

static void putNumber(u32 value, u16 base) {
  if (value >= base) putNumber(value / base, base);
  put("0123456789abcdef"[value % base]);
}

static void putHexByte(u8 byte) {
  putNumber(byte >> 4, 16);
  putNumber(byte & 15, 16);
}

// The log stays printable ASCII.
static void putEscaped(u8 character) {
  if (character >= ' ' && character <= '~') return put(character);
  put('\\');
  put('x');
  putHexByte(character);
}

static void putText(const char *text) {
  while (*text) putEscaped(*text++);
}

// Does not use StrPrintF, which is among the things checked.
static void addList(const char *format, va_list values) {
  for (; *format; format++) {
    if (*format != '%') {
      put(*format);
      continue;
    }
    u8 isLong = *++format == 'l';
    format += isLong;
    if (*format == 'd') {
      i32 value = isLong ? va_arg(values, i32) : va_arg(values, int);
      if (value < 0) put('-');
      putNumber(value < 0 ? -(u32)value : value, 10);
    } else if (*format == 'u' || *format == 'x') {
      putNumber(isLong ? va_arg(values, u32) : va_arg(values, unsigned), *format == 'u' ? 10 : 16);
    } else if (*format == 'c') {
      putEscaped(va_arg(values, int));
    } else if (*format == 's') {
      putText(va_arg(values, char *));
    } else if (*format == 'q') {
      char *text = va_arg(values, char *);
      add(text ? "\"%s\"" : "NULL", text);
    } else if (*format == 'r') {
      Rect *rect = va_arg(values, Rect *);
      add("(%d %d %d %d)", rect->x, rect->y, rect->width, rect->height);
    } else {
      put(*format);
    }
  }
}

void add(const char *format, ...) {
  va_list values;
  va_start(values, format);
  addList(format, values);
  va_end(values);
}

void say(const char *format, ...) {
  va_list values;
  va_start(values, format);
  addList(format, values);
  va_end(values);

  u16 index = NONE;
  void *record = DmNewRecord(log, &index, length);
  DmWrite(MemHandleLock(record), 0, line, length);
  MemHandleUnlock(record);
  DmReleaseRecord(log, index, true);
  length = 0;
}

void sayBytes(const char *name, const void *bytes, u16 count) {
  add("%s =", name);
  for (const u8 *at = bytes; count--;) {
    put(' ');
    putHexByte(*at++);
  }
  say("");
}

u8 pixelOf(const Window *window, i16 x, i16 y) {
  u16 rowBytes = (window->displayWidth + 15) >> 4 << 1;
  return window->pixels[y * rowBytes + (x >> 3)] >> (7 - (x & 7)) & 1;
}

void sayPixelsOf(const Window *window, const char *name, i16 x, i16 y, i16 width, i16 height) {
  say("%s, from %d %d:", name, x, y);
  for (i16 row = y; row < y + height; row++) {
    for (i16 column = x; column < x + width; column++) put(pixelOf(window, column, row) ? '#' : '.');
    say("");
  }
}

void sayPixels(const char *name, i16 x, i16 y, i16 width, i16 height) {
  sayPixelsOf(WinGetDisplayWindow(), name, x, y, width, height);
}

u32 checksum(i16 x, i16 y, i16 width, i16 height) {
  Window *screen = WinGetDisplayWindow();
  u32 sum = 0;
  for (i16 row = y; row < y + height; row++)
    for (i16 column = x; column < x + width; column++) sum += (sum << 5) + (sum >> 27) + pixelOf(screen, column, row);
  return sum;
}

void clearScreen(void) {
  Window *previous = WinSetDrawWindow(WinGetDisplayWindow());
  WinEraseRectangle(RECT(0, 0, SCREEN_SIZE, SCREEN_SIZE), 0);
  if (previous) WinSetDrawWindow(previous);
}

// The pen's queue holds the digitizer's coordinates.
void penAt(i16 x, i16 y) {
  Point point = {x, y};
  PenScreenToRaw(&point);
  EvtEnqueuePenPoint(&point);
}

void penUp(void) { EvtEnqueuePenPoint(&(Point){-1, -1}); }

void tap(i16 x, i16 y) {
  penAt(x, y);
  penUp();
}

void press(u16 character, u16 modifiers) { EvtEnqueueKey(character, 0, modifiers); }

void type(const char *text) {
  while (*text) press((u8)*text++, 0);
}

static const char *const EVENT_NAMES[] = {
    "nil", "penDown", "penUp", "penMove", "keyDown", "winEnter", "winExit", "ctlEnter", "ctlExit", "ctlSelect",
    "ctlRepeat", "lstEnter", "lstSelect", "lstExit", "popSelect", "fldEnter", "fldHeightChanged", "fldChanged",
    "tblEnter", "tblSelect", "daySelect", "menu", "appStop", "frmLoad", "frmOpen", "frmGoto", "frmUpdate", "frmSave",
    "frmClose", "frmTitleEnter", "frmTitleSelect", "tblExit", "sclEnter", "sclExit", "sclRepeat"};

void sayEvent(const Event *event) {
  if (event->type >= COUNT(EVENT_NAMES)) return say("  event 0x%x %u", event->type, event->id);
  add("  %s", EVENT_NAMES[event->type]);
  switch (event->type) {
  case NIL_EVENT: case WINDOW_ENTER: case WINDOW_EXIT: case APP_STOP: case FORM_SAVE:
    return say("");
  case PEN_DOWN: case PEN_UP: case PEN_MOVE:
    return say(" %d %d", event->x, event->y);
  case KEY_DOWN:
    return say(" 0x%x modifiers 0x%x", event->key.character, event->key.modifiers);
  case CONTROL_SELECT:
    return say(" %u on %d", event->id, BYTE_ARGUMENT(event->first) != 0);
  case LIST_SELECT:
    return say(" %u item %d", event->id, event->first);
  case POPUP_SELECT:
    return say(" %u list %u item %d was %d", event->id, event->words[3], event->words[6], event->words[7]);
  case FIELD_HEIGHT_CHANGED: case TABLE_ENTER: case TABLE_SELECT: case TABLE_EXIT: case SCROLL_EXIT: case SCROLL_REPEAT:
    return say(" %u %d %d", event->id, event->first, event->second);
  case FORM_UPDATE:
    return say(" %u code 0x%x", event->id, event->words[1]);
  default:
    return say(" %u", event->id);
  }
}

static void pumpLifting(u16 liftAt) {
  Event event;
  u16 error;
  for (EvtGetEvent(&event, 0); event.type != NIL_EVENT; EvtGetEvent(&event, 0)) {
    sayEvent(&event);
    if (event.type == liftAt) penUp();
    if (SysHandleEvent(&event) || MenuHandleEvent(NULL, &event, &error)) continue;
    if (event.type == FORM_LOAD) loadForm(event.id);
    else FrmDispatchEvent(&event);
  }
}

void pump(void) { pumpLifting(NONE); }

void holdUntil(i16 x, i16 y, u16 type) {
  penAt(x, y);
  pumpLifting(type);
}

void drain(void) {
  Event event;
  do EvtGetEvent(&event, 0);
  while (event.type != NIL_EVENT);
}

u8 handleNothing(Event *event) { return false; }

Form *loadForm(u16 id) {
  Form *form = FrmInitForm(id);
  FrmSetEventHandler(form, handleNothing);
  FrmSetActiveForm(form);
  return form;
}

Form *openForm(u16 id) {
  Form *form = loadForm(id);
  FrmDrawForm(form);
  drain();
  return form;
}

void *object(u16 id) {
  Form *form = FrmGetActiveForm();
  return FrmGetObjectPtr(form, FrmGetObjectIndex(form, id));
}

void defineFont(u16 id) { FntDefineFont(OWN_FONT, MemHandleLock(DmGetResource(TAG('N', 'F', 'N', 'T'), id))); }

__attribute__((weak)) u32 otherLaunch(u16 command, void *parameters, u16 flags) { return 0; }

u32 PilotMain(u16 command, void *parameters, u16 flags) {
  if (command != LAUNCH_NORMAL) return otherLaunch(command, parameters, flags);

  u32 old = DmFindDatabase(0, "Log");
  if (old) DmDeleteDatabase(0, old);
  DmCreateDatabase(0, "Log", TAG('p', '5', 'L', 'g'), TAG('D', 'A', 'T', 'A'), false);
  log = DmOpenDatabase(0, DmFindDatabase(0, "Log"), READ_WRITE);
  drain();
  check();
  say("done");
  DmCloseDatabase(log);

  Event event;
  do {
    EvtGetEvent(&event, FOREVER);
    SysHandleEvent(&event);
  } while (event.type != APP_STOP);
  return 0;
}
