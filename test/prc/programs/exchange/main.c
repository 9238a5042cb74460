// Databases as bytes and in lists, notifications, and the serial port and network with nothing attached.
#include "check.h"

#define KIND 0x54657374UL
enum { GET_BAUD = 2, SET_FLAGS, GET_FLAGS };
typedef struct { char name[32]; u32 creator, type; u16 version; u32 id; u16 card; void *icon; } Item;
typedef struct { u32 kind, sender; void *details, *data; u8 handled; } Notice;

static u8 image[200];
static u32 size, at;

static u16 write(void *data, u32 *bytes, void *user) {
  MemMove(image + size, data, *bytes);
  size += *bytes;
  return 0;
}

static u16 read(void *data, u32 *bytes, void *user) {
  if (*bytes > size - at) *bytes = size - at;
  MemMove(data, image + at, *bytes);
  at += *bytes;
  return 0;
}

static u8 delete(char *name, u16 version, u16 card, u32 id, void *user) {
  say("delete %q for %ld", name, user);
  return !DmDeleteDatabase(card, id);
}

static void images(void) {
  u32 id;
  u8 needsReset = 9;
  DmCreateDatabase(0, "Words", KIND, KIND, 0);
  void *database = DmOpenDatabase(0, DmFindDatabase(0, "Words"), 3);
  for (u16 index = 0; index < 2; index++) {
    void *record = MemHandleLock(DmNewRecord(database, &index, 4));
    DmStrCopy(record, 0, index ? "two" : "one");
    MemPtrUnlock(record);
    DmReleaseRecord(database, index, 1);
  }
  DmCloseDatabase(database);
  HEX(ExgDBWrite(write, 0, "Words", DmFindDatabase(0, "Words"), 0));
  SHOW(size);
  sayBytes("header's end", image + 52, 31);
  sayBytes("data", image + 94, 10);
  HEX(ExgDBRead(read, delete, (void *)7, &id, 0, &needsReset, 1));
  SHOW(needsReset);
  database = DmOpenDatabase(0, id, 1);
  SHOW(DmNumRecords(database));
  SHOW(MemHandleSize(DmQueryRecord(database, 1)));
  TEXT(MemHandleLock(DmQueryRecord(database, 1)));
  MemHandleUnlock(DmQueryRecord(database, 1));
  DmCloseDatabase(database);
}

static void lists(void) {
  u16 count = 9;
  void *items = &count;
  SHOW(SysCreateDataBaseList(KIND + 1, 0, &count, &items, 0));
  say("%d %d", count, items != 0);
  DmCreateDatabase(0, "all", KIND + 2, KIND, 0);
  DmCreateDatabase(0, "Box", KIND + 1, KIND, 0);
  SHOW(SysCreateDataBaseList(KIND, 0, &count, &items, 1));
  for (Item *item = MemHandleLock(items); count--; item++)
    say("%q 0x%lx 0x%lx %d", item->name, item->creator, item->type, item->id == DmFindDatabase(0, item->name));
}

static u16 hear(Notice *notice) {
  say("listener %ld hears %q", notice->data, notice->details);
  return 0;
}

static void notices(void) {
  u16 card;
  u32 self;
  char words[] = "news";
  Notice notice = {KIND, CREATOR, words};
  SysCurAppDatabase(&card, &self);
  HEX(SysNotifyRegister(0, self, KIND, hear, 5, (void *)1));
  HEX(SysNotifyRegister(0, self, KIND, hear, 5, (void *)1));
  HEX(SysNotifyRegister(0, self, KIND, hear, -5, (void *)2));
  HEX(SysNotifyBroadcast(&notice));
  HEX(SysNotifyUnregister(0, self, KIND, 5));
  HEX(SysNotifyUnregister(0, self, KIND, 5));
  HEX(SysNotifyBroadcastDeferred(&notice, sizeof words));
  words[0] = 'p';
  drain();
  SysNotifyUnregister(0, self, KIND, -5);
}

static void links(void) {
  u16 library, error, count;
  u32 waiting = 9, settings[3];
  HEX(SysLibFind("Serial Library", &library));
  HEX(SerOpen(library, 0, 9600));
  HEX(SerGetSettings(library, settings));
  say("%ld 0x%lx %ld", settings[0], settings[1], settings[2]);
  SHOW(SerSend(library, "abc", 3, &error));
  HEX(error);
  HEX(SerReceiveCheck(library, &waiting));
  SHOW(waiting);
  HEX(SerReceiveWait(library, 1, 10));
  SHOW(SerReceive(library, image, 1, 10, &error));
  HEX(error);
  HEX(SerClose(library));
  HEX(SysLibFind("Net.lib", &library));
  HEX(NetLibOpen(library, &error));
  HEX(error);
  HEX(NetLibOpenCount(library, &count));
  SHOW(count);
  HEX(NetLibClose(library, 1));
}

static void newSerial(void) {
  u16 port, other, error, size = 4;
  u32 value = 9;
  HEX(SrmOpen(0x8000, 9600, &port));
  HEX(SrmOpen(0x8000, 9600, &other));
  HEX(SrmControl(port, GET_BAUD, &value, &size));
  SHOW(value);
  HEX(SrmControl(port, GET_FLAGS, &value, &size));
  HEX(value);
  HEX(SrmControl(port, SET_FLAGS, &value, &size));
  SHOW(SrmSend(port, "abc", 3, &error));
  HEX(error);
  HEX(SrmReceiveCheck(port, &value));
  SHOW(value);
  SHOW(SrmReceive(port, image, 1, 10, &error));
  HEX(error);
  HEX(SrmClose(port));
}

void check(void) {
  images();
  lists();
  notices();
  links();
  newSerial();
}
