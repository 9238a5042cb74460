// Windows, clipping, copying, scrolling and bitmaps.
#include "check.h"

enum { PLAIN = 1, COMPRESSED, OLDEST };
static Window *screen;

static void show(const char *name, i16 width, i16 height) {
  sayPixels(name, 0, 0, width, height);
  clearScreen();
}

static void draw(u16 id, i16 x, i16 y) {
  void *handle = DmGetResource(TAG('T', 'b', 'm', 'p'), id);
  WinDrawBitmap(MemHandleLock(handle), x, y);
  MemHandleUnlock(handle);
}

static void describe(const char *name, Window *window) {
  say("%s: display %u by %u, flags 0x%x, bounds %r, frame 0x%x", name, window->displayWidth, window->displayHeight, window->flags & 0xff00, &window->bounds, window->frame);
}

static void bitmaps(void) {
  WinDrawRectangle(RECT(0, 2, 70, 2), 0);
  draw(PLAIN, 1, 1);
  draw(COMPRESSED, 23, 0);
  draw(OLDEST, 45, 2);
  show("bitmaps", 70, 8);
  draw(PLAIN, -5, -2);
  draw(COMPRESSED, 20, -3);
  show("cut at the top", 40, 5);
  draw(COMPRESSED, 150, 156);
  sayPixels("cut at the bottom", 148, 155, 12, 5);
  show("nothing wraps", 12, 1);
}

static void clipping(void) {
  Rect rect;
  WinSetClip(RECT(3, 2, 20, 6));
  WinGetClip(&rect);
  say("clip %r, stored as %r", &rect, &screen->clip);
  WinDrawLine(0, 0, 12, 9);
  WinDrawRectangle(RECT(18, 0, 14, 14), 5);
  draw(PLAIN, -4, 6);
  rect = (Rect){0, 0, 10, 100};
  WinClipRectangle(&rect);
  say("WinClipRectangle %r", &rect);
  WinSetClip(RECT(-5, 150, 300, 30));
  WinGetClip(&rect);
  say("a clip beyond the window %r", &rect);
  WinResetClip();
  WinGetClip(&rect);
  say("reset %r", &rect);
  show("clipped", 26, 10);
}

static void copying(void) {
  u16 error;
  for (u8 format = SCREEN_FORMAT; format <= GENERIC_FORMAT; format++) {
    Window *hidden = WinCreateOffscreenWindow(21, 7, format, &error);
    HEX(error);
    describe("off-screen", hidden);
    SHOW(WinSetDrawWindow(hidden) == screen);
    WinEraseWindow();
    draw(PLAIN, 1, 0);
    WinDrawLine(0, 6, 40, 6);
    sayPixelsOf(hidden, "its pixels", 0, 0, 21, 7);
    WinSetDrawWindow(screen);
    for (u8 mode = COPY; mode <= COPY_NOT; mode++) {
      WinDrawRectangle(RECT(mode * 14, 0, 6, 8), 0);
      WinCopyRectangle(hidden, screen, RECT(1, 0, 11, 6), mode * 14 + 1, 1, mode);
    }
    show("each mode", 84, 8);
    WinCopyRectangle(hidden, NULL, RECT(0, 0, 21, 7), -3, -1, COPY);
    show("to the draw window", 20, 7);
    WinDeleteWindow(hidden, false);
  }
  for (i16 i = 0; i < 4; i++) {
    draw(PLAIN, 2 + i * 24, 2);
    WinCopyRectangle(screen, screen, RECT(2 + i * 24, 2, 19, 6), i * 24 + (i & 1) * 4, (i & 2) * 2, COPY);
  }
  show("overlapping copies", 96, 10);

  draw(PLAIN, 3, 1);
  void *saved = WinSaveBits(RECT(5, 2, 9, 4), &error);
  HEX(error);
  clearScreen();
  WinRestoreBits(saved, 5, 2);
  show("restored", 24, 8);
}

static void scrolling(void) {
  for (u8 direction = UP; direction <= RIGHT; direction++) {
    Rect vacated;
    draw(PLAIN, 1, 1);
    WinScrollRectangle(RECT(2, 1, 17, 6), direction, 2, &vacated);
    add("direction %d vacates %r: ", direction, &vacated);
    show("scrolled", 21, 8);
  }
}

static void windows(void) {
  u16 error;
  i16 x, y;
  Rect rect;
  Window *window = WinCreateWindow(RECT(6, 5, 20, 10), SIMPLE_FRAME, true, true, &error);
  HEX(error);
  describe("created", window);
  SHOW(WinModal(window));
  WinGetWindowFrameRect(window, &rect);
  say("with its frame %r", &rect);
  WinSetDrawWindow(window);
  SHOW(WinGetDrawWindow() == window);
  WinGetWindowExtent(&x, &y);
  WinGetWindowBounds(&rect);
  say("extent %d %d, bounds %r", x, y, &rect);
  WinGetClip(&rect);
  say("clip %r, stored as %r", &rect, &window->clip);
  x = y = 1;
  WinWindowToDisplayPt(&x, &y);
  say("1 1 on the display is %d %d", x, y);
  x = y = 1;
  WinDisplayToWindowPt(&x, &y);
  say("1 1 in the window is %d %d", x, y);
  WinDrawWindowFrame();
  WinDrawLine(-3, -3, 30, 30);
  WinSetPattern((u16[]){0xc0c0, 0, 0, 0});
  WinFillRectangle(RECT(10, 0, 30, 30), 0);
  sayPixels("in a window", 0, 0, 30, 18);
  WinEraseWindow();
  sayPixels("erased", 4, 3, 24, 4);
  WinSetWindowBounds(window, RECT(8, 8, 5, 5));
  describe("moved", window);
  WinSetDrawWindow(screen);
  WinDeleteWindow(window, false);
}

void check(void) {
  i16 width, height;
  screen = WinGetDisplayWindow();
  WinSetDrawWindow(screen);
  clearScreen();
  WinGetDisplayExtent(&width, &height);
  say("display %d by %d, bounds %r", width, height, &screen->bounds);
  bitmaps();
  clipping();
  copying();
  scrolling();
  windows();

  // Writing to the screen's memory is drawing.
  clearScreen();
  screen->pixels[21] = 0xa5;
  WinInvertRectangle(RECT(12, 0, 8, 2), 0);
  show("written directly", 24, 3);
}
