// File streams.
#include "check.h"

#define READ 0x80000000UL
#define REPLACE 0x40000000UL
#define UPDATE 0x20000000UL
#define APPEND 0x10000000UL
#define EXCLUSIVE 0x04000000UL
#define ANY_KIND 0x02000000UL
#define TEMPORARY 0x01000000UL
#define KEEP 0x00800000UL
#define KIND 0x54657374UL
enum { START = 1, HERE, END };
enum { DESTRUCTIVE = 1, AT_END, LAST_ERROR, CLEAR, IO_ERROR, CREATED, DATABASE, FLUSH };

static char text[40];
static u16 error;
static void *file;

static void state(i32 result) {
  i32 size = -7;
  add("0x%lx, error 0x%x, last 0x%x", result, error, FileControl(LAST_ERROR, file, 0, 0));
  add(", end 0x%x, input or output 0x%x", FileControl(AT_END, file, 0, 0), FileControl(IO_ERROR, file, 0, 0));
  add(", at %ld", FileTell(file, &size, 0));
  say(" of %ld", size);
  error = 0;
}
#define TRY(call) (add("%s: ", #call), state(call))

static void open(u32 type, u32 creator, u32 mode) {
  u8 created = 9;
  i32 size = 1;
  file = FileOpen(0, "Stream", type, creator, mode, &error);
  if (!error) FileControl(CREATED, file, &created, &size);
  say("open with 0x%lx: 0x%x, created %d", mode, error, created);
}

static i32 read(i32 size, i32 count) {
  MemSet(text, sizeof text, 0);
  i32 result = FileReadLow(file, text, 0, 0, size, count, &error);
  add("%q ", text);
  return result;
}

static void sayStored(void) {
  u32 id = DmFindDatabase(0, "Stream"), type, creator;
  u16 attributes, version;
  if (!id) return say("not stored");
  DmDatabaseInfo(0, id, 0, &attributes, &version, 0, 0, 0, 0, 0, 0, &type, &creator);
  say("attributes 0x%x, version %d, type 0x%lx, creator 0x%lx", attributes, version, type, creator);
  void *database = DmOpenDatabase(0, id, 1);
  for (u16 i = 0; i < DmNumRecords(database); i++) {
    void *record = DmQueryRecord(database, i);
    add("%ld bytes", MemHandleSize(record));
    sayBytes("", MemHandleLock(record), 12);
    MemHandleUnlock(record);
  }
  DmCloseDatabase(database);
}

void check(void) {
  open(0, 0, READ);
  open(0, 0, 0);
  open(0, 0, READ | UPDATE);
  open(0, 0, REPLACE);
  TRY(FileWrite(file, "abcdefghij", 2, 5, &error));
  TRY(FileSeek(file, 2, START));
  TRY(read(3, 1));
  TRY(read(2, 4));
  TRY(FileSeek(file, -3, END));
  TRY(read(1, 3));
  TRY(read(1, 1));
  TRY(FileControl(CLEAR, file, 0, 0));
  TRY(FileSeek(file, -11, HERE));
  TRY(FileSeek(file, 5, END));
  TRY(FileTruncate(file, 50));
  TRY(FileTruncate(file, 8));
  TRY(FileControl(FLUSH, file, 0, 0));
  HEX(FileDelete(0, "Stream"));
  HEX(FileClose(file));
  sayStored();
  open(KIND, 0, READ);
  open(KIND, KIND, UPDATE);
  open(0, 0, REPLACE | KEEP);
  open(KIND, KIND, READ | ANY_KIND);
  TRY(FileWrite(file, "x", 1, 1, &error));
  TRY(FileTruncate(file, 1));
  TRY(FileSeek(file, 50, START));
  void *first = file;
  open(0, 0, READ | EXCLUSIVE);
  open(0, 0, REPLACE);
  FileClose(first);
  open(0, 0, APPEND);
  TRY(0);
  TRY(FileSeek(file, 0, START));
  TRY(FileWrite(file, "XY", 1, 2, &error));
  FileClose(file);
  open(0, 0, UPDATE);
  TRY(FileWrite(file, "12", 1, 2, &error));
  TRY(read(1, 20));
  for (i16 i = 0; i < 900; i++) FileWrite(file, "0123456789", 1, 10, 0);
  TRY(FileSeek(file, 4090, START));
  TRY(read(1, 20));
  FileClose(file);
  sayStored();
  open(0, 0, UPDATE);
  TRY(FileTruncate(file, 4200));
  FileClose(file);
  sayStored();
  open(0, 0, UPDATE);
  TRY(FileControl(DESTRUCTIVE, file, 0, 0));
  TRY(read(1, 5));
  TRY(FileWrite(file, "x", 1, 1, &error));
  TRY(FileSeek(file, 0, START));
  for (i16 i = 0; i < 205; i++) FileReadLow(file, text, 0, 0, 1, 20, 0);
  TRY(read(1, 5));
  FileClose(file);
  sayStored();
  HEX(FileDelete(0, "Stream"));
  HEX(FileDelete(0, "Stream"));
  open(0, 0, REPLACE | TEMPORARY);
  FileClose(file);
  sayStored();
  open(KIND, KIND, UPDATE);
  FileClose(file);
  sayStored();
  FileDelete(0, "Stream");
  DmCreateDatabase(0, "Stream", KIND, KIND, 0);
  open(KIND, KIND, READ);
  HEX(FileDelete(0, "Stream"));
}
