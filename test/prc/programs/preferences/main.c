// Preferences and features.
#include "check.h"

#define SYSTEM TAG('p', 's', 'y', 's')
#define OTHER TAG('p', '5', 'O', 't')
enum { UNSAVED, SAVED, DATE_FORMAT = 2, WEEK_START = 4, LAST_PREFERENCE = 32 };

static void read(u16 id, u16 room, u8 saved) {
  char text[12] = "***********";
  u16 size = room;
  i16 version = PrefGetAppPreferences(CREATOR, id, room ? text : NULL, &size, saved);
  say("preference %u, saved %d, room %u: version %d, size %u, %q", id, saved, room, version, size, text);
}

static void sayResource(u8 saved, u32 creator, u16 id) {
  void *db = PrefOpenPreferenceDB(saved), *handle = DmGet1Resource(creator, id);
  if (handle) sayBytes("its resource", MemHandleLock(handle), MemHandleSize(handle)), MemHandleUnlock(handle);
  else say("no resource");
  DmCloseDatabase(db);
}

static void own(void) {
  read(1, 8, SAVED);
  DO(PrefSetAppPreferences(CREATOR, 1, 3, "hello", 5, SAVED));
  sayResource(SAVED, CREATOR, 1);
  read(1, 8, SAVED);
  read(1, 3, SAVED);
  read(1, 0, SAVED);
  read(2, 8, SAVED);
  read(1, 8, UNSAVED);
  DO(PrefSetAppPreferences(CREATOR, 1, 4, "hi", 2, UNSAVED));
  DO(PrefSetAppPreferences(CREATOR, 1, 5, "longer", 6, SAVED));
  read(1, 8, UNSAVED);
  read(1, 8, SAVED);
  DO(PrefSetAppPreferences(CREATOR, 1, 6, "s", 1, SAVED));
  read(1, 8, SAVED);

  char text[] = "******";
  SHOW(PrefGetAppPreferencesV10(OTHER, 2, text, 3) != 0);
  DO(PrefSetAppPreferencesV10(OTHER, 2, "old", 3));
  sayResource(SAVED, OTHER, 0);
  sayResource(UNSAVED, OTHER, 0);
  SHOW(PrefGetAppPreferencesV10(OTHER, 1, text, 3) != 0);
  TEXT(text);
  SHOW(PrefGetAppPreferencesV10(OTHER, 2, text, 3) != 0);
  TEXT(text);
}

static void system(void) {
  u8 all[128];
  for (u8 choice = 0; choice <= LAST_PREFERENCE; choice++) say("PrefGetPreference(%d) = 0x%lx", choice, PrefGetPreference(choice));
  PrefGetPreferences(all);
  sayBytes("PrefGetPreferences begins", all, 14);
  DO(PrefSetPreference(DATE_FORMAT, 2));
  PrefGetPreferences(all);
  SHOW(all[3]);
  all[5] = 1;
  DO(PrefSetPreferences(all));
  SHOW(PrefGetPreference(WEEK_START));
}

static void sayFeature(u32 creator, u16 number) {
  u32 value;
  u16 error = FtrGet(creator, number, &value);
  add("feature %lx %u: ", creator, number);
  say(error ? "error 0x%lx" : "0x%lx", error ? error : value);
}

static void features(void) {
  static const u8 KNOWN[] = {1, 2, 3, 5, 6, 7, 10, 11, 99};
  for (i16 i = 0; i < COUNT(KNOWN); i++) sayFeature(SYSTEM, KNOWN[i]);
  sayFeature(CREATOR, 1);
  HEX(FtrSet(CREATOR, 1, 0x12345678));
  HEX(FtrSet(CREATOR, 2, 5));
  HEX(FtrSet(CREATOR, 2, 6));
  sayFeature(CREATOR, 1);
  sayFeature(CREATOR, 2);
  u32 creator, value;
  u16 number, found = 0;
  for (u16 i = 0; !FtrGetByIndex(i, false, &creator, &number, &value); i++) found += creator == CREATOR;
  SHOW(found);
  HEX(FtrUnregister(CREATOR, 1));
  HEX(FtrUnregister(CREATOR, 1));
  sayFeature(CREATOR, 1);

  char *memory;
  HEX(FtrPtrNew(CREATOR, 3, 6, &memory));
  DmStrCopy(memory, 0, "kept");
  HEX(FtrPtrResize(CREATOR, 3, 600, &memory));
  FtrGet(CREATOR, 3, &value);
  TEXT(value);
  SHOW(MemPtrSize(memory));
  HEX(FtrPtrFree(CREATOR, 3));
  sayFeature(CREATOR, 3);
}

void check(void) {
  own();
  system();
  features();
}
