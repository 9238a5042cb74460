// Strings and characters.
#include "check.h"

static char text[100];

// Only the sign of a comparison is documented.
static i16 sign(i16 value) { return (value > 0) - (value < 0); }

static void comparing(void) {
  static const char *const PAIRS[][2] = {
      {"", ""}, {"", "a"}, {"a", ""}, {"a", "a"}, {"a", "b"}, {"a", "B"}, {"B", "a"}, {"a", "A"}, {"A", "a"},
      {"ab", "abc"}, {"Ab", "aa"}, {"ab", "Ac"}, {"aB", "Ab"}, {"abc", "ABD"}, {"a", "Ab"}, {"10", "9"}, {"1", "a"},
      {" ", "!"}, {"_", "a"}, {"~", "a"}, {"a b", "ab"}, {"\xe9", "e"}, {"\xe9", "f"}, {"\xc9", "\xe9"}, {"\xe9" "a", "eb"}, {"\xdf", "ss"}};
  for (i16 i = 0; i < COUNT(PAIRS); i++) {
    const char *a = PAIRS[i][0], *b = PAIRS[i][1];
    say("%q, %q: StrCompare %d, StrCaselessCompare %d; of 2 bytes %d, %d", a, b, sign(StrCompare(a, b)),
        sign(StrCaselessCompare(a, b)), sign(StrNCompare(a, b, 2)), sign(StrNCaselessCompare(a, b, 2)));
  }
  SHOW(StrNCompare("a", "b", 0));
  SHOW(StrNCaselessCompare("a", "b", 0));
}

static void copying(void) {
  SHOW(StrLen(""));
  SHOW(StrLen("hello"));
  TEXT(StrCopy(text, "abc"));
  TEXT(StrCat(text, "def"));
  TEXT(StrCat(text, ""));
  TEXT(StrNCat(text, "ghijk", 9));
  TEXT(StrNCat(text, "z", 9));
  TEXT(StrNCat(text, "z", 3));
  TEXT(StrNCat(text, "z", 50));
  for (i16 count = 0; count < 6; count++) {
    MemSet(text, 7, '*');
    StrNCopy(text, "abc", count);
    add("StrNCopy of %d", count);
    sayBytes("", text, 7);
  }
  TEXT(StrToLower(text, "MiXed 123 [\\]"));
  TEXT(StrToLower(text, "\xc0\xc9\xd6\xd7\xde\xdf\x8a\x8c\x9f"));
  TEXT(StrChr("hello", 'l'));
  TEXT(StrChr("hello", 'L'));
  TEXT(StrChr("hello", 0));
  TEXT(StrChr("caf\xe9s", 0xe9));
  TEXT(StrStr("banana", "nan"));
  TEXT(StrStr("aaab", "aab"));
  TEXT(StrStr("banana", "NAN"));
  TEXT(StrStr("ban", "banana"));
  TEXT(StrStr("banana", ""));
  TEXT(StrStr("", ""));
}

static void numbers(void) {
  static const char *const NUMERALS[] = {"", "0", "42", "-42", "+42", " 42", "4 2", "42x", "x", "-", "--1", "007", "1,000", "70000", "2147483647", "-2147483648"};
  for (i16 i = 0; i < COUNT(NUMERALS); i++) say("StrAToI(%q) = %ld", NUMERALS[i], StrAToI(NUMERALS[i]));
  TEXT(StrIToA(text, 0));
  TEXT(StrIToA(text, -1));
  TEXT(StrIToA(text, 100000));
  TEXT(StrIToA(text, 2147483647));
  TEXT(StrIToA(text, -2147483647));
  TEXT(StrIToH(text, 0));
  TEXT(StrIToH(text, 0xabc));
  TEXT(StrIToH(text, 0xfedcba98));
  for (u8 format = 0; format < 5; format++) {
    char thousands, decimal;
    LocGetNumberSeparators(format, &thousands, &decimal);
    StrLocalizeNumber(StrCopy(text, "1,234,567.89"), thousands, decimal);
    add("number format %d: %q", format, text);
    StrDelocalizeNumber(text, thousands, decimal);
    say(" and back %q", text);
  }
}

#define PRINT(...) do { i16 length = StrPrintF(text, __VA_ARGS__); say("StrPrintF(%s) = %d %q", #__VA_ARGS__, length, text); } while (0)

static void printing(void) {
  PRINT("plain");
  PRINT("%d %d %d", 0, -7, 32767);
  PRINT("%i %u", -1, -1);
  PRINT("%ld %lu", -100000L, 4000000000UL);
  PRINT("%x %x", 0xab, 0xffff);
  PRINT("%lx", 0xabcdeL);
  PRINT("%hd", 12);
  PRINT("[%s] [%s]", "one", "");
  PRINT("%c%c", 'o', 'k');
  PRINT("100%%");
  PRINT("[%5d] [%-5d]", 42, 42);
  PRINT("[%5d] [%2d]", -42, 12345);
  PRINT("[%05d] [%02d]", 42, 7);
  PRINT("[%05d]", -42);
  PRINT("[%+d] [%+d] [%+d]", 42, -42, 0);
  PRINT("[% d] [% d]", 42, -42);
  PRINT("[%+5d] [%-+5d]", 42, 42);
  PRINT("[%8s] [%-8s] [%2s]", "abc", "abc", "abcde");
  PRINT("[%3c] [%-3c]", 'a', 'b');
  PRINT("[%*d] [%*s]", 4, 7, 5, "ab");
  PRINT("[%2x] [%6x] [%-6x]", 0xab, 0xab, 0xab);
  PRINT("[%12ld] [%12u]", 123456L, 9);
  struct { i16 number; char *word; i32 big; } values = {3, "cats", 70000};
  SHOW(StrVPrintF(text, "%d %s %ld", &values));
  TEXT(text);
}

static void sayTable(const char *name, const u8 *table, u16 rowBytes) {
  for (u16 row = 0; row < 16; row++) {
    add("%s 0x%x0", name, row);
    sayBytes("", table + row * rowBytes, rowBytes);
  }
}

void check(void) {
  comparing();
  copying();
  numbers();
  printing();
  sayTable("GetCharAttr", GetCharAttr(), 32);
  sayTable("GetCharCaselessValue", GetCharCaselessValue(), 16);
  sayTable("GetCharSortValue", GetCharSortValue(), 16);
}
