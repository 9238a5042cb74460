// The memory manager.
#include "check.h"

enum { TOO_MUCH = 0x20000 };

static void bytes(void) {
  char text[] = "0123456789";
  SHOW(MemMove(text + 2, text, 5));
  TEXT(text);
  SHOW(MemMove(text, text + 3, 7));
  TEXT(text);
  SHOW(MemMove(text, "x", 0));
  SHOW(MemSet(text + 1, 3, '*'));
  SHOW(MemSet(text, 0, '!'));
  TEXT(text);
  SHOW(MemCmp("abc", "abc", 3));
  SHOW(MemCmp("abc", "abd", 2));
  SHOW(MemCmp("abc", "abz", 3) < 0);
  SHOW(MemCmp("\x80", "\x01", 1) > 0);
  SHOW(MemCmp("a\0b", "a\0a", 3) > 0);
  SHOW(MemCmp("a", "b", 0));
}

static void pointers(void) {
  char *pointer = MemPtrNew(11);
  StrCopy(pointer, "kept");
  SHOW((u32)pointer & 1);
  SHOW(MemPtrSize(pointer));
  SHOW(MemPtrHeapID(pointer));
  SHOW(MemPtrCardNo(pointer));
  HEX(MemPtrResize(pointer, 5));
  SHOW(MemPtrSize(pointer));
  TEXT(pointer);
  SHOW(MemPtrResize(pointer, TOO_MUCH) != 0);
  SHOW(MemPtrSize(pointer));
  u32 id = MemPtrToLocalID(pointer);
  SHOW(MemLocalIDKind(id));
  SHOW(MemLocalIDToGlobal(id, 0) == pointer);
  SHOW(MemLocalIDToPtr(id, 0) == pointer);
  SHOW(MemPtrOwner(pointer) != 0);
  HEX(MemPtrSetOwner(pointer, 0));
  SHOW(MemPtrOwner(pointer));
  HEX(MemChunkFree(pointer));
  SHOW(MemPtrNew(TOO_MUCH) == NULL);
  SHOW(MemPtrNew(0) == NULL);
}

static void handles(void) {
  void *handle = MemHandleNew(21);
  SHOW(MemHandleSize(handle));
  SHOW(MemHandleLockCount(handle));
  SHOW(MemHandleDataStorage(handle));
  SHOW(MemHandleHeapID(handle));
  SHOW(MemHandleCardNo(handle));
  char *pointer = StrCopy(MemHandleLock(handle), "survives");
  SHOW(MemHandleLock(handle) == pointer);
  SHOW(MemHandleLockCount(handle));
  SHOW(MemPtrRecoverHandle(pointer) == handle);
  SHOW(MemPtrSize(pointer));
  HEX(MemPtrUnlock(pointer));
  SHOW(MemHandleLockCount(handle));
  HEX(MemHandleResize(handle, 12));
  SHOW(MemHandleSize(handle));
  HEX(MemHandleUnlock(handle));
  HEX(MemHandleResize(handle, 5000));
  SHOW(MemHandleSize(handle));
  HEX(MemHandleResize(handle, TOO_MUCH));
  SHOW(MemHandleSize(handle));
  HEX(MemHeapCompact(0));
  u32 id = MemHandleToLocalID(handle);
  SHOW(MemLocalIDKind(id));
  SHOW(MemLocalIDToGlobal(id, 0) == handle);
  TEXT(MemLocalIDToLockedPtr(id, 0));
  SHOW(MemHandleLockCount(handle));
  MemHandleLock(handle);
  HEX(MemHandleResetLock(handle));
  SHOW(MemHandleLockCount(handle));
  HEX(MemHandleFree(handle));
  SHOW(MemHandleNew(TOO_MUCH) == NULL);

  // A locked chunk may be freed by its pointer.
  HEX(MemChunkFree(MemHandleLock(MemHandleNew(8))));
}

static u32 freeBytes(void) {
  u32 total, largest;
  MemHeapFreeBytes(0, &total, &largest);
  return total;
}

static void heaps(void) {
  SHOW(MemNumCards());
  SHOW(MemNumHeaps(0));
  SHOW(MemNumRAMHeaps(0));
  for (u16 i = 0; i < 3; i++) say("heap %u: id %u, dynamic %d, read-only %d", i, MemHeapID(0, i), MemHeapDynamic(i), MemHeapFlags(i) & 1);
  HEX(MemHeapCheck(0));
  u32 before = freeBytes();
  void *big = MemPtrNew(30000);
  SHOW(before - freeBytes() >= 30000);
  MemChunkFree(big);
  SHOW(freeBytes() == before);

  // Freed memory is used again.
  i16 successes = 0;
  for (; successes < 200 && (big = MemPtrNew(20000)); successes++) MemChunkFree(big);
  SHOW(successes);

  // Chunks keep their contents while their neighbours come, grow and go.
  void *chunks[20];
  for (i16 i = 0; i < COUNT(chunks); i++) {
    chunks[i] = MemHandleNew(100 + i);
    MemSet(MemHandleLock(chunks[i]), 100, i);
    MemHandleUnlock(chunks[i]);
  }
  for (i16 i = 0; i < COUNT(chunks); i += 2) MemHandleFree(chunks[i]);
  for (i16 i = 1; i < COUNT(chunks); i += 2) MemHandleResize(chunks[i], 1000 + i);
  MemHeapScramble(0);
  for (i16 i = 1; i < COUNT(chunks); i += 2) {
    u8 *contents = MemHandleLock(chunks[i]);
    say("chunk %d: %lu bytes, holding %d to %d", i, MemPtrSize(contents), contents[0], contents[99]);
    MemHandleFree(chunks[i]);
  }
}

void check(void) {
  bytes();
  pointers();
  handles();
  heaps();
}
