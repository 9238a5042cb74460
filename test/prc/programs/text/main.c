// The text manager, searching, checksums and the wording of errors.
#include "check.h"

static char text[80];
static u16 word, other;
static u32 start, end;

static i16 sign(i16 value) { return (value > 0) - (value < 0); }

static void characters(void) {
  static const u16 SAMPLES[] = {0, '\t', ' ', '7', 'a', 'Z', 0x7f, 0x80, 0x81, 0x8a, 0x8d, 0x9d, 0xa0, 0xe9, 0x105};
  for (i16 i = 0; i < COUNT(SAMPLES); i++) {
    u16 c = SAMPLES[i];
    say("0x%x: attributes 0x%x 0x%x 0x%x, size %d, valid %d", c, TxtByteAttr(c), TxtCharAttr(c), TxtCharXAttr(c), TxtCharSize(c), TxtCharIsValid(c));
  }
  for (u16 c = 0, last = 99; c < 0x102; last = TxtCharEncoding(c++))
    if (TxtCharEncoding(c) != last) say("encoding %d from 0x%x", TxtCharEncoding(c), c);
  for (u16 c = 0; c < 0x102; c++)
    if (!TxtCharIsValid(c)) add("%x ", c);
  say("are not valid");
  for (u8 one = 0; one < 9; one++) {
    for (u8 two = 0; two < 9; two++) add("%d ", TxtMaxEncoding(one, two));
    say("%q", TxtEncodingName(one));
  }
  say("%d %d %d %d", TxtStrEncoding(""), TxtStrEncoding("a"), TxtStrEncoding("a\xe9"), TxtStrEncoding("\x80\xe9"));
  SHOW(TxtCharWidth('m'));
  SHOW(TxtGetNextChar("ab", 1, &word));
  SHOW(word);
  SHOW(TxtGetPreviousChar("ab", 1, &word));
  SHOW(word);
  SHOW(TxtGetPreviousChar("ab", 0, &word));
  SHOW(word);
  SHOW(TxtGetChar("a\xe9", 1));
  SHOW(TxtSetNextChar(StrCopy(text, "abc"), 1, 'x'));
  TEXT(text);
  SHOW(TxtCharBounds("abc", 1, &start, &end));
  say("%ld to %ld", start, end);
  SHOW(TxtGetTruncationOffset("abc", 2));
}

static void comparing(void) {
  static const char *const PAIRS[][2] = {{"", ""}, {"ab", "ab"}, {"ab", "abc"}, {"abc", "ab"}, {"aBc", "abd"}, {"aB", "ab"}, {"x\xe9" "a", "xeb"}, {"Ab", "aa"}};
  for (i16 i = 0; i < COUNT(PAIRS); i++) {
    const char *a = PAIRS[i][0], *b = PAIRS[i][1];
    i16 order = sign(TxtCompare(a, StrLen(a), &word, b, StrLen(b), &other));
    add("%q, %q: %d after %d %d", a, b, order, word, other);
    order = sign(TxtCaselessCompare(a, StrLen(a), &word, b, StrLen(b), &other));
    add("; caseless %d after %d %d", order, word, other);
    order = sign(TxtCompare(a, 9, &word, b, 9, &other));
    say("; past the ends %d after %d %d", order, word, other);
  }
}

static void finding(void) {
  static const char *const PARTS[] = {"caf", "CAFE", "au", "lait", "ait", "2", "x", "", "au l", "s"};
  static const char WORDS[] = "it's  a_b-c,\t9\xe9.";
  for (i16 i = 0; i < COUNT(PARTS); i++) {
    TxtPrepFindString(PARTS[i], text, sizeof text);
    word = other = start = 99;
    u8 found = FindStrInStr("Caf\xe9 au-lait's (2)", text, &word), again = TxtFindString("Caf\xe9 au-lait's (2)", text, &start, &other);
    say("%q as %q: %d at %d; %d at %ld for %d", PARTS[i], text, found, word, again, start, other);
  }
  for (i16 i = 0; i < sizeof WORDS; i++) {
    u8 found = TxtWordBounds(WORDS, sizeof WORDS - 1, i, &start, &end);
    say("word at %d: %d, %ld to %ld", i, found, start, end);
  }
}

static void changing(void) {
  SHOW(TxtReplaceStr(StrCopy(text, "^1 and ^0, ^1^"), 40, "one", 1));
  TEXT(text);
  SHOW(TxtReplaceStr(StrCopy(text, "a^0bc"), 6, "12345", 0));
  TEXT(text);
  SHOW(TxtReplaceStr(StrCopy(text, "a^0b^0"), 20, 0, 0));
  TEXT(text);
  for (u16 operation = 0; operation < 3; operation++)
    for (u16 room = 4; room <= 20; room += 16) {
      MemSet(text, sizeof text, 0);
      word = room;
      u16 error = TxtTransliterate("aZ1\xe9\xc9\xdf\xff\x9f\x9a\x8c\xf7\xd7", 12, text, &word, operation);
      say("transliteration %d: 0x%x, %d, %q", operation, error, word, text);
    }
  word = 20;
  HEX(TxtTransliterate("abc", 3, StrCopy(text, "*"), &word, 0x8000));
  say("%d %q", word, text);
}

static void summing(void) {
  static const char LONG[] = "12345678901234567890123456789012345678901234567890123456789012345678901234567890";
  static const u16 LENGTHS[] = {0, 3, 55, 56, 80};
  HEX(Crc16CalcBlock("123456789", 9, 0));
  HEX(Crc16CalcBlock("123456789", 9, 0xffff));
  for (i16 i = 0; i < COUNT(LENGTHS); i++) {
    HEX(EncDigestMD5(LONG, LENGTHS[i], text));
    sayBytes("MD5", text, 16);
    HEX(EncDigestMD4(LONG, LENGTHS[i], text));
    sayBytes("MD4", text, 16);
  }
}

void check(void) {
  characters();
  comparing();
  finding();
  changing();
  TEXT(SysErrString(0x0501, text, 60));
  TEXT(SysErrString(0x8001, text, 60));
  TEXT(SysErrString(0x8001, text, 5));
  summing();
}
