// Opens the system's dialogs one after another, for a test to work them, and logs what each gives.
#include "check.h"

enum { FORM = 1000, NAMES = 1000, INFO_BYTES = 276, BY_DAY = 0, START_OF_DAY = 8, WORK = 1 };

static void editCategories(void) {
  char name[16];
  u16 category = WORK;
  DmCreateDatabase(0, "Notes", CREATOR, TAG('D', 'A', 'T', 'A'), false);
  u32 id = DmFindDatabase(0, "Notes");
  void *db = DmOpenDatabase(0, id, READ_WRITE), *info = DmNewHandle(db, INFO_BYTES);
  DmSetDatabaseInfo(0, id, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &(u32){MemHandleToLocalID(info)}, NULL, NULL, NULL);
  CategoryInitialize(MemHandleLock(info), NAMES);
  u8 changed = CategoryEdit(db, &category, 0, 1);
  add("changed %d, now %u:", changed, category);
  for (u16 i = 0; i < 4; i++) {
    CategoryGetName(db, i, name);
    add(" %q", name);
  }
  say("");
}

void check(void) {
  i16 month = 10, day = 11, year = 2000, hour = 14, minute = 35;
  u8 start[] = {9, 30}, end[] = {11, 0};
  openForm(FORM);
  SelectDay(BY_DAY, &month, &day, &year, "Day");
  say("%d/%d/%d", month, day, year);
  SelectTimeV33(start, end, false, "Times", START_OF_DAY);
  say("%d:%d to %d:%d", start[0], start[1], end[0], end[1]);
  SelectOneTime(&hour, &minute, "Time");
  say("%d:%d", hour, minute);
  say("font %d", FontSelect(STANDARD_FONT));
  editCategories();
  AbtShowAbout(CREATOR);
}
