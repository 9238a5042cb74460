// A shared library that keeps a running total.
#include "palm.h"

extern const u16 dispatchTable[];

__attribute__((section(".start"))) u16 install(u16 reference, LibraryEntry *entry) {
  entry->dispatch = dispatchTable;
  entry->globals = NULL;
  return 0;
}

static LibraryEntry *entryOf(u16 reference) { return SysLibTblEntry(reference); }

u16 openTotal(u16 reference) {
  i32 *total = entryOf(reference)->globals = MemPtrNew(sizeof(i32));
  *total = 100;
  return 0;
}

u16 closeTotal(u16 reference) { return MemChunkFree(entryOf(reference)->globals); }
u16 doNothing(u16 reference) { return 0; }
i32 addToTotal(u16 reference, i32 amount) { return *(i32 *)entryOf(reference)->globals += amount; }

// Offsets from the table: of the name, then of open, close, sleep, wake and the library's own calls.
asm(".section .text.table, \"ax\"\n"
    "dispatchTable: .word 0f - dispatchTable\n"
    ".irp routine, 1f, 2f, 3f, 3f, 4f\n .word \\routine - dispatchTable\n .endr\n"
    "1: bra.w openTotal\n 2: bra.w closeTotal\n 3: bra.w doNothing\n 4: bra.w addToTotal\n"
    "0: .asciz \"Totals\"\n .even");
