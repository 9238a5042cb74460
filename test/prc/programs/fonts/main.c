// Measuring, wrapping and drawing text.
#include "check.h"

enum { TEST_FONT = 1, SPARSE_FONT = 2, NO_UNDERLINE = 0, GREY_UNDERLINE, SOLID_UNDERLINE };
static const char PROSE[] = "The quick brown fox\njumps  over the well-known\tlazy dog.\n\nAntidisestablishmentarianism ends ";

static void show(const char *name, i16 width, i16 height) {
  sayPixels(name, 0, 0, width, height);
  clearScreen();
}

static void sayMetrics(void) {
  say("font %d: height %d, line %d, baseline %d, descender %d, average %d", FntGetFont(), FntCharHeight(), FntLineHeight(), FntBaseLine(), FntDescenderHeight(), FntAverageCharWidth());
}

static void metrics(void) {
  for (u8 id = STANDARD_FONT; id <= LARGE_BOLD_FONT; id++) {
    SHOW(FntSetFont(id));
    sayMetrics();
    Font *font = FntGetFontPtr();
    say("characters %d to %d, widest %d", font->first, font->last, font->maxWidth);
    for (i16 row = 0; row <= font->last; row += 32) {
      add("widths from %d:", row);
      for (i16 code = row; code < row + 32 && code <= font->last; code++) add(" %d", FntCharWidth(code));
      say("");
    }
  }
  FntSetFont(STANDARD_FONT);
}

static void fit(const char *text, i16 room) {
  i16 width = room, length = StrLen(text);
  u8 fits;
  FntCharsInWidth(text, &width, &length, &fits);
  say("FntCharsInWidth(%q, %d): width %d, length %d, fits %d", text, room, width, length, fits != 0);
}

static void measuring(void) {
  SHOW(FntCharsWidth("Hello", 5));
  SHOW(FntCharsWidth("Hello", 0));
  SHOW(FntCharsWidth("a\tb", 3));
  SHOW(FntLineWidth("a\tb", 3));
  SHOW(FntLineWidth("abcdef\t\tb", 9));
  SHOW(FntLineWidth("ab  ", 4));
  SHOW(FntLineWidth("ab\n", 3));
  for (i16 room = 19; room < 26; room++) fit("Hello you", room);
  fit("Hello", 100);
  fit("Hello   ", 23);
  fit("Hello   ", 100);
  fit("ab\ncd", 100);
  fit("a\tb", 100);
  fit("Hello", 0);
  fit("", 10);
  for (i16 x = 0; x < 28; x += 3) {
    u8 leading;
    i16 width, offset = FntWidthToOffset("Hello", 5, x, &leading, &width);
    say("FntWidthToOffset at %d = %d, leading %d, width %d", x, offset, leading, width);
  }
}

static void wrapping(void) {
  static const u16 WIDTHS[] = {12, 30, 41, 42, 43, 60, 100, 160};
  for (i16 i = 0; i < COUNT(WIDTHS); i++) {
    add("lines at width %u:", WIDTHS[i]);
    for (u16 at = 0, length = 1; PROSE[at] && length; at += length) add(" %u", length = FntWordWrap(PROSE + at, WIDTHS[i]));
    u16 lines, top, back = 2, position = 57;
    FntGetScrollValues(PROSE, WIDTHS[i], 30, &lines, &top);
    FntWordWrapReverseNLines(PROSE, WIDTHS[i], &back, &position);
    say("; %u lines, top %u; %u back is %u", lines, top, back, position);
  }
  SHOW(FntWordWrap("", 50));
  SHOW(FntWordWrap("\n", 50));
  SHOW(FntWordWrap("ab          cd", 14));
  SHOW(FldWordWrap(PROSE, 50));
}

static void drawing(void) {
  defineFont(TEST_FONT);
  FntSetFont(OWN_FONT);
  sayMetrics();
  WinDrawRectangle(RECT(0, 3, 80, 3), 0);
  WinDrawChars("abc", 3, 1, 1);
  WinDrawInvertedChars("abc", 3, 16, 1);
  WinInvertChars("abc", 3, 31, 1);
  WinEraseChars("abc", 3, 46, 1);
  WinDrawChar('a', 61, 1);
  WinDrawChars("abc", 0, 70, 1);
  show("drawn, drawn inverted, inverted, erased, one, none", 80, 10);
  for (u8 mode = GREY_UNDERLINE; mode <= SOLID_UNDERLINE; mode++) {
    SHOW(WinSetUnderlineMode(mode));
    WinDrawChars("a bc", 4, 0, 0);
    WinDrawChars("a bc", 4, 17, 1);
    WinDrawInvertedChars("a bc", 4, 34, 0);
    WinInvertChars("a bc", 4, 51, 0);
    show("underlined", 68, 10);
  }
  WinSetUnderlineMode(NO_UNDERLINE);
  WinDrawChars("abc", 3, -5, -2);
  WinSetClip(RECT(12, 2, 7, 3));
  WinDrawChars("abc", 3, 11, 0);
  WinResetClip();
  show("clipped", 24, 8);
  WinDrawTruncChars("abc", 3, 0, 0, 40);
  show("short enough", 20, 8);

  defineFont(SPARSE_FONT);
  FntSetFont(STANDARD_FONT);
  FntSetFont(OWN_FONT);
  SHOW(FntCharWidth('a'));
  SHOW(FntCharWidth('b'));
  SHOW(FntCharWidth('z'));
  SHOW(FntCharsWidth("abcz!", 5));
  WinDrawChars("abcz!", 5, 0, 0);
  show("missing glyphs", 24, 3);
  FntSetFont(STANDARD_FONT);
}

void check(void) {
  WinSetDrawWindow(WinGetDisplayWindow());
  clearScreen();
  metrics();
  measuring();
  wrapping();
  drawing();
}
