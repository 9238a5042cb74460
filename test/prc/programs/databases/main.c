// Databases, records and resources.
#include "check.h"

#define DATA TAG('D', 'A', 'T', 'A')
#define BLOB TAG('b', 'l', 'o', 'b')
#define STRING TAG('t', 'S', 'T', 'R')
// Logs the error that a failed call leaves. Writing to the log would clear it.
#define FAIL(call) do { u32 result = (u32)(call); u16 error = DmGetLastErr(); say("%s = %ld, error 0x%x", #call, result, error); } while (0)
enum { SECRET = 0x10, BACKUP = 8 };

static void *db;

static void insert(u16 index, const char *text) {
  void *record = DmNewRecord(db, &index, StrLen(text) + 1);
  DmStrCopy(MemHandleLock(record), 0, text);
  MemHandleUnlock(record);
  DmReleaseRecord(db, index, false);
  say("%q is inserted at %u", text, index);
}

static void list(void) {
  add("records:");
  for (u16 i = 0; i < DmNumRecords(db); i++) {
    u16 attributes;
    u32 chunk;
    DmRecordInfo(db, i, &attributes, NULL, &chunk);
    char *text = chunk ? MemLocalIDToLockedPtr(chunk, 0) : NULL;
    add(" %q/%x", text, attributes);
    if (text) MemPtrUnlock(text);
  }
  say("");
}

static void describe(u32 id) {
  char name[32];
  u16 attributes, version;
  u32 type, creator, info, records, total, data;
  DmDatabaseInfo(0, id, name, &attributes, &version, NULL, NULL, NULL, NULL, &info, NULL, &type, &creator);
  DmDatabaseSize(0, id, &records, &total, &data);
  say("%q: attributes 0x%x, version %u, type %lx, creator %lx, info %d, %lu records of %lu bytes", name, attributes, version, type, creator, info != 0, records, data);
}

static void databases(void) {
  u16 before = DmNumDatabases(0), card, count, mode;
  FAIL(DmFindDatabase(0, "One"));
  FAIL(DmOpenDatabaseByTypeCreator(DATA, CREATOR, READ_ONLY));
  HEX(DmCreateDatabase(0, "One", CREATOR, DATA, false));
  HEX(DmCreateDatabase(0, "One", CREATOR, DATA, false));
  HEX(DmCreateDatabase(0, "Two", CREATOR, DATA, false));
  SHOW(DmNumDatabases(0) - before);
  FAIL(DmFindDatabase(0, "one"));
  u32 one = DmFindDatabase(0, "One"), two = DmFindDatabase(0, "Two"), found;
  describe(one);
  HEX(DmSetDatabaseInfo(0, two, "Three", &(u16){BACKUP}, &(u16){3}, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL));
  describe(two);
  HEX(DmSetDatabaseInfo(0, two, "One", NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL));

  for (u8 latest = 0; latest < 2; latest++) {
    u32 search[8];
    u16 error;
    for (count = 0; !(error = DmGetNextDatabaseByTypeCreator(!count, search, DATA, CREATOR, latest, &card, &found));) count++;
    say("search, only the latest %d: %u found, then 0x%x", latest, count, error);
  }
  db = DmOpenDatabaseByTypeCreator(DATA, CREATOR, READ_WRITE);
  u8 holdsResources;
  HEX(DmOpenDatabaseInfo(db, &found, &count, &mode, &card, &holdsResources));
  say("opened the latest %d, %u times, mode %u, card %u, resources %d", found == two, count, mode, card, holdsResources);
  SHOW(DmNextOpenDatabase(NULL) == db);
  describe(two);
  HEX(DmDeleteDatabase(0, two));
  FAIL(DmOpenDatabase(0, two, READ_WRITE));
  FAIL(DmOpenDatabase(0, two, READ_ONLY | EXCLUSIVE));
  void *again = DmOpenDatabase(0, two, READ_ONLY);
  SHOW(again != NULL);
  if (again) DmCloseDatabase(again);
  HEX(DmCloseDatabase(db));
  HEX(DmDatabaseProtect(0, two, true));
  HEX(DmDeleteDatabase(0, two));
  HEX(DmDatabaseProtect(0, two, false));
  HEX(DmDeleteDatabase(0, two));
  FAIL(DmFindDatabase(0, "Three"));
}

static void records(void) {
  u32 id = DmFindDatabase(0, "One"), unique, next;
  u16 index;
  db = DmOpenDatabase(0, id, READ_WRITE);
  insert(0, "b");
  insert(0, "a");
  insert(NONE, "d");
  insert(2, "c");
  insert(99, "e");
  list();
  describe(id);
  FAIL(DmQueryRecord(db, 5));
  for (u16 i = 0; i < 5; i++) DmSetRecordInfo(db, i, &(u16){0}, NULL);

  void *record = DmGetRecord(db, 1), *where;
  list();
  SHOW(DmQueryRecord(db, 1) == record);
  SHOW(MemHandleDataStorage(record));
  SHOW(DmSearchRecord(record, &where));
  SHOW(where == db);
  SHOW(MemHandleSize(record = DmResizeRecord(db, 1, 8)));
  char *text = MemHandleLock(record);
  TEXT(text);
  HEX(DmSet(text, 1, 7, 0));
  HEX(DmWrite(text, 1, "igger", 5));
  HEX(DmWriteCheck(text, 0, 8));
  HEX(DmWriteCheck(text, 4, 50));
  MemPtrUnlock(text);
  HEX(DmReleaseRecord(db, 1, true));
  list();

  DmRecordInfo(db, 2, NULL, &unique, NULL);
  DmRecordInfo(db, 4, NULL, &next, NULL);
  SHOW(next - unique);
  HEX(DmMoveRecord(db, 0, 3));
  list();
  HEX(DmMoveRecord(db, 4, 0));
  HEX(DmMoveRecord(db, 1, 5));
  list();
  HEX(DmFindRecordByID(db, unique, &index));
  SHOW(index);
  HEX(DmSetRecordInfo(db, 3, NULL, &(u32){77}));
  HEX(DmFindRecordByID(db, 77, &index));
  SHOW(index);
  HEX(DmFindRecordByID(db, 78, &index));

  HEX(DmDetachRecord(db, 0, &record));
  list();
  index = 2;
  HEX(DmAttachRecord(db, &index, record, NULL));
  list();
  record = DmNewHandle(db, 4);
  DmStrCopy(MemHandleLock(record), 0, "new");
  MemHandleUnlock(record);
  index = 0;
  HEX(DmAttachRecord(db, &index, record, &where));
  TEXT(MemHandleLock(where));
  MemHandleFree(where);
  list();

  HEX(DmDeleteRecord(db, 0));
  HEX(DmArchiveRecord(db, 1));
  HEX(DmSetRecordInfo(db, 2, &(u16){SECRET | 5}, NULL));
  list();
  SHOW(DmQueryRecord(db, 0) != NULL);
  SHOW(DmQueryRecord(db, 1) != NULL);
  HEX(DmRemoveSecretRecords(db));
  HEX(DmRemoveRecord(db, 0));
  list();

  u32 info = MemHandleToLocalID(DmNewHandle(db, 10));
  SHOW(DmGetAppInfoID(db));
  DmSetDatabaseInfo(0, id, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &info, NULL, NULL, NULL);
  SHOW(DmGetAppInfoID(db) == info);
  DmCloseDatabase(db);
  db = DmOpenDatabase(0, id, READ_ONLY);
  list();
  DmCloseDatabase(db);
  describe(id);
  HEX(DmDeleteDatabase(0, id));
}

static void resources(void) {
  char text[40];
  void *own = DmNextOpenResDatabase(NULL), *blob = DmGetResource(BLOB, 7), *where;
  SHOW(DmNumResources(own));
  SHOW(MemHandleSize(blob));
  sayBytes("blob", MemHandleLock(blob), 3);
  MemHandleUnlock(blob);
  SHOW(DmGet1Resource(BLOB, 7) == blob);
  SHOW(DmFindResource(own, BLOB, 7, NULL));
  SHOW(DmFindResource(own, 0, 0, blob));
  SHOW(DmGetResourceIndex(own, 5) == blob);
  SHOW(DmSearchResource(BLOB, 7, NULL, &where));
  SHOW(where == own);
  SHOW(DmFindResourceType(own, STRING, 1));
  FAIL(DmFindResourceType(own, STRING, 2));
  FAIL(DmFindResource(own, BLOB, 8, NULL));
  FAIL(DmGetResource(BLOB, 8));
  HEX(DmReleaseResource(blob));
  SysCopyStringResource(text, 1001);
  TEXT(text);
  for (u16 i = 0; i < 4; i++) say("SysStringByIndex %u = %q", i, SysStringByIndex(1000, i, text, sizeof text));
  TEXT(SysStringByIndex(1000, 2, text, 7));

  // The database opened last is searched first.
  DmCreateDatabase(0, "More", CREATOR, DATA, true);
  db = DmOpenDatabase(0, DmFindDatabase(0, "More"), READ_WRITE);
  void *added = DmNewResource(db, STRING, 1000, 6);
  DmStrCopy(MemHandleLock(added), 0, "newer");
  MemHandleUnlock(added);
  SysCopyStringResource(text, 1000);
  TEXT(text);
  FAIL(DmGet1Resource(BLOB, 7));
  SHOW(DmGetResource(BLOB, 7) == blob);
  SHOW(DmNextOpenResDatabase(db) == own);
  SHOW(MemHandleSize(DmResizeResource(added, 30)));
  HEX(DmAttachResource(db, DmNewHandle(db, 2), BLOB, 1));
  HEX(DmSetResourceInfo(db, 1, NULL, &(u16){9}));
  for (u16 i = 0; i < DmNumResources(db); i++) {
    u32 type;
    u16 id;
    DmResourceInfo(db, i, &type, &id, NULL);
    say("resource %u: %lx %u", i, type, id);
  }
  describe(DmFindDatabase(0, "More"));
  HEX(DmDetachResource(db, 1, &where));
  SHOW(MemHandleSize(where));
  MemHandleFree(where);
  HEX(DmRemoveResource(db, 0));
  SHOW(DmNumResources(db));
  SysCopyStringResource(text, 1000);
  TEXT(text);
  DmCloseDatabase(db);
}

void check(void) {
  databases();
  records();
  resources();
}
