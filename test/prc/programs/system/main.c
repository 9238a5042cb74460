// Random numbers, sorting and searching, patches, exceptions, a shared library, and launching.
#include "check.h"

#define LIBRARY TAG('l', 'i', 'b', 'r')
#define LIBRARY_CREATOR TAG('p', '5', 'L', 'b')
enum { OWN_LAUNCH = 0x8001, NEW_GLOBALS = 4 };

static void random(void) {
  static const i32 SEEDS[] = {1, 12345, -1, 0x7fffffff};
  for (i16 i = 0; i < COUNT(SEEDS); i++) {
    add("SysRandom(%ld): %d", SEEDS[i], SysRandom(SEEDS[i]));
    for (i16 count = 0; count < 6; count++) add(" %d", SysRandom(0));
    say("");
  }
}

static i16 byLetter(char *a, char *b, i32 direction) { return (*a - *b) * (i16)direction; }

static void sorting(void) {
  char text[40];
  SysQSort(StrCopy(text, "thequickbrownfxjmpsvlazydg"), 26, 1, byLetter, 1);
  TEXT(text);
  SysQSort(StrCopy(text, "b1.d2.a3.c4."), 4, 3, byLetter, -1);
  TEXT(text);
  SysQSort(text, 0, 3, byLetter, 1);
  SysInsertionSort(text, 1, 3, byLetter, 1);
  TEXT(text);
  SysInsertionSort(StrCopy(text, "b1a1b2c1a2"), 5, 2, byLetter, 1);
  TEXT(text);
  for (char letter = 'a'; letter <= 'i'; letter++) {
    i32 first, any;
    u8 found = SysBinarySearch("bdddfh", 6, 1, byLetter, &letter, 1, &first, true);
    SysBinarySearch("bdfh", 4, 1, byLetter, &letter, 1, &any, false);
    say("%c: found %d, in bdddfh at %ld, in bdfh at %ld", letter, found != 0, first, any);
  }
}

static i16 (*originalRandom)(i32);
static i16 patchedRandom(i32 seed) { return -originalRandom(seed); }

static void patching(void) {
  i16 (*length)(const char *) = SysGetTrapAddress(TRAP_StrLen);
  SHOW(length("direct"));
  originalRandom = SysGetTrapAddress(TRAP_SysRandom);
  HEX(SysSetTrapAddress(TRAP_SysRandom, patchedRandom));
  SHOW(SysGetTrapAddress(TRAP_SysRandom) == patchedRandom);
  SHOW(SysRandom(1));
  HEX(SysSetTrapAddress(TRAP_SysRandom, originalRandom));
  SHOW(SysRandom(1));
}

typedef struct Attempt { struct Attempt *outer; u32 registers[12]; i32 error; } Attempt;

// ErrSetJump saves the place that it is called from, so it cannot go through a stub.
#define SET_JUMP(saved) ({ \
  register i16 result asm("d0"); \
  asm volatile("move.l %1,-(%%sp)\n trap #15\n .word ERR_SET_JUMP\n addq.l #4,%%sp" : "=d"(result) : "a"(saved) : "d1", "d2", "a0", "a1", "cc", "memory"); \
  result; })
asm("ERR_SET_JUMP = 0xA085");

static __attribute__((noinline)) i32 try(void (*body)(void)) {
  Attempt **innermost = ErrExceptionList(), attempt = {*innermost};
  *innermost = &attempt;
  if (!SET_JUMP(attempt.registers)) body();
  *(Attempt **)ErrExceptionList() = attempt.outer;
  return attempt.error;
}

static void succeed(void) {}
static void fail(void) { ErrThrow(70000); }
static void failAgain(void) { ErrThrow(try(fail) + 1); }
static i16 throwingCompare(char *a, char *b, i32 other) { return ErrThrow(5), 0; }
static void failInCallback(void) { SysInsertionSort((char[]){2, 1}, 2, 1, throwingCompare, 0); }

static void exceptions(void) {
  static u32 registers[12];
  SHOW(try(succeed));
  SHOW(try(fail));
  SHOW(try(failAgain));
  SHOW(try(failInCallback));
  i16 jumped = SET_JUMP(registers);
  SHOW(jumped);
  if (!jumped) ErrLongJump(registers, 9);
}

// Copies the library from this program's resources to a database of its own.
static void installLibrary(void) {
  void *source = DmGetResource(LIBRARY, 0);
  DmCreateDatabase(0, "Totals", LIBRARY_CREATOR, LIBRARY, true);
  void *db = DmOpenDatabase(0, DmFindDatabase(0, "Totals"), READ_WRITE), *copy = DmNewResource(db, LIBRARY, 0, MemHandleSize(source));
  DmWrite(MemHandleLock(copy), 0, MemHandleLock(source), MemHandleSize(source));
  MemHandleUnlock(copy);
  MemHandleUnlock(source);
  DmCloseDatabase(db);
}

static void library(void) {
  u16 reference, found;
  HEX(SysLibFind("Totals", &found));
  HEX(SysLibLoad(LIBRARY, LIBRARY_CREATOR, &reference));
  installLibrary();
  HEX(SysLibLoad(LIBRARY, LIBRARY_CREATOR, &reference));
  HEX(SysLibFind("Totals", &found));
  SHOW(found == reference);
  HEX(SysLibOpen(reference));
  SHOW(SysLibFirstCustom(reference, 5));
  SHOW(SysLibFirstCustom(reference, 70000));
  SHOW(*(i32 *)((LibraryEntry *)SysLibTblEntry(reference))->globals);
  HEX(SysLibClose(reference));
  HEX(SysLibRemove(reference));
  HEX(SysLibFind("Totals", &found));
}

u32 otherLaunch(u16 command, void *parameters, u16 flags) {
  if (command != OWN_LAUNCH) return 0;
  *(u16 *)parameters = flags;
  return 7000;
}

static void launching(void) {
  u16 card, flags;
  u32 id, result;
  HEX(SysCurAppDatabase(&card, &id));
  SHOW(id == DmFindDatabase(card, "system"));
  HEX(SysAppLaunch(card, id, 0, OWN_LAUNCH, &flags, &result));
  say("result %lu, flags 0x%x", result, flags);
  HEX(SysAppLaunch(card, id, NEW_GLOBALS, OWN_LAUNCH, &flags, &result));
  say("result %lu, flags 0x%x", result, flags);
}

static void others(void) {
  HEX(Crc16CalcBlock("123456789", 9, 0));
  HEX(Crc16CalcBlock("123456789", 9, 0xffff));
  char **words = MemHandleLock(SysFormPointerArrayToStrings("one\0\0three", 3));
  say("SysFormPointerArrayToStrings: %q %q %q", words[0], words[1], words[2]);
  TEXT(SysGetOSVersionString());
  SysSetAutoOffTime(300);
  SHOW(SysSetAutoOffTime(60));
}

void check(void) {
  random();
  sorting();
  patching();
  exceptions();
  library();
  launching();
  others();
}
