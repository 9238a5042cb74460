// Sorting records, and categories.
#include "check.h"

enum { FORM = 1000, TRIGGER = 10, LIST = 11, NAMES = 1000 };
enum { ALL = 0xff, INFO_BYTES = 276, FORWARD = 1, BACKWARD = -1, SECRET = 0x10 };

static void *db;

// A record is a letter to sort by, then a digit that is its category.
static void fill(const char *records) {
  while (DmNumRecords(db)) DmRemoveRecord(db, 0);
  for (; *records; records += 2) {
    u16 index = NONE;
    void *record = DmNewRecord(db, &index, 2);
    DmWrite(MemHandleLock(record), 0, records, 2);
    MemHandleUnlock(record);
    DmReleaseRecord(db, index, false);
    DmSetRecordInfo(db, index, &(u16){records[1] - '0'}, NULL);
  }
}

static void list(void) {
  add("records:");
  for (u16 i = 0; i < DmNumRecords(db); i++) {
    u16 attributes;
    DmRecordInfo(db, i, &attributes, NULL, NULL);
    void *record = DmQueryRecord(db, i);
    add(" %c/%x", record ? *(char *)MemHandleLock(record) : '-', attributes);
    if (record) MemHandleUnlock(record);
  }
  say("");
}

static i16 byLetter(char *a, char *b, i16 direction) { return (*a - *b) * direction; }

static i16 byCategory(char *a, char *b, i16 direction, u8 *aboutA, u8 *aboutB) { return (*aboutA & 15) - (*aboutB & 15); }

static void sorting(void) {
  fill("");
  HEX(DmQuickSort(db, byLetter, FORWARD));
  SHOW(DmFindSortPosition(db, "a", NULL, byLetter, FORWARD));
  fill("d1g0a2f6c3b5e4");
  HEX(DmQuickSort(db, byLetter, FORWARD));
  list();
  HEX(DmQuickSort(db, byLetter, BACKWARD));
  list();
  HEX(DmQuickSort(db, byCategory, 0));
  list();
  DO(DmDeleteRecord(db, 1));
  HEX(DmQuickSort(db, byLetter, FORWARD));
  list();
  fill("d1b1f0d2b2d3a0");
  DO(DmDeleteRecord(db, 2));
  HEX(DmInsertionSort(db, byLetter, FORWARD));
  list();
  for (char letter = 'a' - 1; letter <= 'e'; letter++)
    say("%c goes at %u, V10 %u", letter, DmFindSortPosition(db, &letter, NULL, byLetter, FORWARD), DmFindSortPositionV10(db, &letter, byLetter, FORWARD));
}

static void seek(u16 from, u16 offset, i16 direction, u16 category) {
  u16 index = from, error = DmSeekRecordInCategory(db, &index, offset, direction, category);
  add("seek from %u by %u, direction %d, in %u: ", from, offset, direction, category);
  say(error ? "error 0x%x" : "%u", error ? error : index);
}

static void seeking(void) {
  fill("a0b1c2d1e1f0g1");
  DO(DmDeleteRecord(db, 3));
  DO(DmSetRecordInfo(db, 4, &(u16){SECRET | 1}, NULL));
  SHOW(DmNumRecordsInCategory(db, ALL));
  SHOW(DmNumRecordsInCategory(db, 1));
  SHOW(DmNumRecordsInCategory(db, 9));
  SHOW(DmPositionInCategory(db, 6, 1));
  SHOW(DmPositionInCategory(db, 6, ALL));
  for (u16 offset = 0; offset < 4; offset++) {
    seek(0, offset, FORWARD, 1);
    seek(1, offset, FORWARD, 1);
    seek(5, offset, BACKWARD, 1);
    seek(2, offset, FORWARD, ALL);
  }
  seek(NONE, 0, BACKWARD, ALL);
  seek(7, 0, FORWARD, ALL);
  for (u16 index = 0; DmQueryNextInCategory(db, &index, 1); index++) say("next in category 1: %u", index);

  u32 id = DmFindDatabase(0, "Notes");
  DmCloseDatabase(db);
  DO(db = DmOpenDatabase(0, id, READ_WRITE | SHOW_SECRET));
  seek(1, 1, FORWARD, 1);
  SHOW(DmNumRecordsInCategory(db, 1));

  HEX(DmMoveCategory(db, 3, 1, true));
  list();
  HEX(DmDeleteCategory(db, 3));
  SHOW(DmNumRecordsInCategory(db, ALL));
}

static void sayChoices(List *choices) {
  for (i16 i = 0; i < choices->count; i++) add("%q ", choices->items[i]);
  say("selected %d", LstGetSelection(choices));
}

static void naming(void) {
  static char name[40];
  void *handle = DmNewHandle(db, INFO_BYTES);
  DmSetDatabaseInfo(0, DmFindDatabase(0, "Notes"), NULL, NULL, NULL, NULL, NULL, NULL, NULL, &(u32){MemHandleToLocalID(handle)}, NULL, NULL, NULL);
  u8 *info = MemHandleLock(handle);
  DmSet(info, 0, INFO_BYTES, 0);
  CategoryInitialize(info, NAMES);
  sayBytes("renamed", info, 2);
  sayBytes("ids", info + 258, 17);
  DO(CategorySetName(db, 5, "Games"));
  sayBytes("renamed", info, 2);
  sayBytes("ids", info + 258, 17);
  for (u16 i = 0; i < 6; i++) {
    CategoryGetName(db, i, name);
    say("category %u is %q", i, name);
  }
  CategoryGetName(db, ALL, name);
  TEXT(name);
  SHOW(CategoryFind(db, "Home"));
  SHOW(CategoryFind(db, "home"));
  SHOW(CategoryFind(db, "None"));
  fill("a0b1c5");
  for (u16 i = 0, category = ALL; i < 5; i++) say("CategoryGetNext = %u", category = CategoryGetNext(db, category));

  Form *form = openForm(FORM);
  List *choices = object(LIST);
  DO(CategoryCreateListV10(db, choices, 1, true));
  sayChoices(choices);
  CategoryFreeListV10(db, choices);
  DO(CategoryCreateList(db, choices, 5, false, true, 1, 0, true));
  sayChoices(choices);
  say("list %r", &choices->bounds);
  CategoryFreeList(db, choices, false, 0);
  CategorySetTriggerLabel(object(TRIGGER), StrCopy(name, "Work"));
  say("trigger %q %r", CtlGetLabel(object(TRIGGER)), &((Control *)object(TRIGGER))->bounds);
  CategoryTruncateName(StrCopy(name, "A long category"), 40);
  TEXT(name);

  u16 category = 1;
  tap(120, 17);
  SHOW(CategorySelect(db, form, TRIGGER, LIST, true, &category, StrCopy(name, "Work"), 1, 0));
  say("chose %u %q", category, name);
  drain();
  tap(120, 28);
  SHOW(CategorySelectV10(db, form, TRIGGER, LIST, false, &category, name));
  say("chose %u %q", category, name);
  DO(CategorySetName(db, 5, NULL));
  SHOW(CategoryFind(db, "Games"));
}

void check(void) {
  DmCreateDatabase(0, "Notes", CREATOR, TAG('D', 'A', 'T', 'A'), false);
  db = DmOpenDatabase(0, DmFindDatabase(0, "Notes"), READ_WRITE);
  sorting();
  seeking();
  naming();
}
