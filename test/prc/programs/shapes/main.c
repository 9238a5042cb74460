// Lines, rectangles, frames and patterns.
#include "check.h"

static const u16 PATTERN[4] = {0xf0e1, 0xc387, 0x0f1e, 0x8001};

static void show(const char *name, i16 width, i16 height) {
  sayPixels(name, 0, 0, width, height);
  clearScreen();
}

static void lines(void) {
  // Each row of pictures has one rise, and runs from -7 to 7.
  for (i16 rise = -7; rise <= 7; rise++) {
    i16 top = rise < 0 ? -rise : 0, left = 0;
    for (i16 run = -7; run <= 7; run++) {
      i16 start = left + (run < 0 ? -run : 0);
      WinDrawLine(start, top, start + run, top + rise);
      left += (run < 0 ? -run : run) + 2;
    }
    add("rise %d: ", rise);
    show("lines", left, (rise < 0 ? -rise : rise) + 1);
  }
  for (i16 at = 0; at < 160; at += 13) {
    WinInvertLine(80, 80, at, 0);
    WinInvertLine(80, 80, 159, at);
    WinInvertLine(at, 159, 80, 80);
    WinInvertLine(0, at, 80, 80);
  }
  HEX(checksum(0, 0, 160, 160));
  clearScreen();
  WinDrawLine(-10, -3, 20, 8);
  WinDrawLine(28, -20, 22, 7);
  show("lines from off the screen", 30, 10);
  WinDrawRectangle(RECT(0, 0, 10, 6), 0);
  WinEraseLine(0, 0, 19, 3);
  WinInvertLine(0, 5, 19, 4);
  show("erased and inverted", 20, 6);
  for (i16 i = 0; i < 4; i++) {
    WinDrawGrayLine(i / 2, i, 10, i);
    WinDrawGrayLine(13 + i, i / 2, 13 + i, 7);
  }
  WinDrawGrayLine(20, 0, 27, 7);
  WinDrawGrayLine(23, 0, 36, 5);
  show("grey lines", 38, 8);
}

static void rectangles(void) {
  for (u16 diameter = 0; diameter <= 16; diameter++) {
    WinDrawRectangle(RECT(0, 0, 36, 34), diameter);
    add("diameter %u: ", diameter);
    show("corner", 18, diameter / 2 + 4);
  }
  // Corners that do not fit their rectangle leave Palm OS drawing scraps.
  for (u16 diameter = 0; diameter <= 21; diameter++) {
    WinDrawRectangle(RECT(1, 1, 50, 45), diameter);
    WinInvertRectangle(RECT(4, 9, 43, 42), diameter);
    say("diameter %u: 0x%lx", diameter, checksum(0, 0, 52, 52));
    clearScreen();
  }
  for (i16 size = 1, left = 0; size <= 10; left += ++size) WinDrawRectangle(RECT(left, 0, size, size), size / 2);
  show("discs", 66, 10);
  WinDrawRectangle(RECT(2, 2, 0, 5), 0);
  WinDrawRectangle(RECT(4, 2, 5, 0), 0);
  WinDrawRectangle(RECT(-4, -4, 6, 6), 0);
  show("empty, and partly off the screen", 10, 4);
  WinDrawRectangle(RECT(0, 0, 14, 12), 0);
  WinEraseRectangle(RECT(1, 1, 12, 10), 4);
  show("erased", 15, 12);
}

static void frames(void) {
  static const u16 FRAMES[] = {0, SIMPLE_FRAME, 2, 3, ROUND_FRAME, BOLD_ROUND_FRAME, POPUP_FRAME, DIALOG_FRAME, 0x0005, 0x0009, 0x0301, 0x0701, 0x0402};
  for (i16 i = 0; i < COUNT(FRAMES); i++) {
    Rect outer;
    WinGetFramesRectangle(FRAMES[i], RECT(4, 4, 16, 12), &outer);
    WinDrawRectangleFrame(FRAMES[i], RECT(4, 4, 16, 12));
    WinDrawGrayRectangleFrame(FRAMES[i], RECT(28, 4, 16, 12));
    // Palm OS inverts some pixels of a round corner or a shadow twice.
    if (FRAMES[i] <= 3) WinInvertRectangleFrame(FRAMES[i], RECT(52, 4, 16, 12));
    WinDrawRectangle(RECT(72, 0, 24, 20), 0);
    WinEraseRectangleFrame(FRAMES[i], RECT(76, 4, 16, 12));
    add("frame 0x%x covers %r: ", FRAMES[i], &outer);
    show("drawn, grey, inverted, erased", 96, 20);
  }
}

static void patterns(void) {
  u16 read[4];
  WinSetPattern(PATTERN);
  WinGetPattern(read);
  sayBytes("WinGetPattern", read, sizeof read);
  WinDrawRectangle(RECT(24, 0, 10, 12), 0);
  WinFillRectangle(RECT(0, 0, 16, 10), 0);
  WinFillRectangle(RECT(19, 1, 21, 10), 4);
  WinFillLine(43, 2, 60, 2);
  WinFillLine(43, 4, 43, 11);
  WinFillLine(46, 4, 60, 11);
  show("filled", 62, 12);
}

static void geometry(void) {
  Rect rect, other;
  RctSetRectangle(&rect, 10, 20, 30, 40);
  RctOffsetRectangle(&rect, -15, 5);
  say("offset %r", &rect);
  RctInsetRectangle(&rect, 3);
  RctCopyRectangle(&rect, &other);
  RctInsetRectangle(&other, -5);
  say("inset %r, outset %r", &rect, &other);
  RctGetIntersection(RECT(0, 0, 10, 10), RECT(4, 6, 10, 10), &rect);
  RctGetIntersection(RECT(0, 0, 10, 10), RECT(20, 3, 5, 5), &other);
  say("intersections %r, %r", &rect, &other);
  for (i16 at = 1; at < 7; at++) say("%d is in 2 to 4: %d %d", at, RctPtInRectangle(at, 3, RECT(2, 2, 3, 3)), RctPtInRectangle(3, at, RECT(2, 2, 3, 3)));
}

void check(void) {
  WinSetDrawWindow(WinGetDisplayWindow());
  clearScreen();
  lines();
  rectangles();
  frames();
  patterns();
  geometry();
}
