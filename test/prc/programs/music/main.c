// MIDI files.
#include "check.h"

enum { PLAY = 1, DURATION };
typedef struct { u32 start, end; u16 amplitude; u8 interruptible; u32 reserved; } Options;
typedef struct { char name[32]; u32 uniqueId, database; u16 card; } Item;

// 96 ticks to a beat. A note, a rest, a faster tempo, then two notes on another channel, in running status.
static const u8 TUNE[] = {'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 96, 'M', 'T', 'r', 'k', 0, 0, 0, 36,
  0, 0xc0, 1, 0, 0x90, 69, 127, 96, 0x80, 69, 0, 48, 0xff, 0x51, 3, 0x03, 0xd0, 0x90,
  0, 0x91, 72, 64, 0x81, 0x40, 72, 0, 0, 76, 64, 96, 76, 0, 96, 0xff, 0x2f, 0};

static void completed(void *channel, u32 data) { say("completed with %ld", data); }
static u8 refuse(void *channel, u32 data, i32 ticks) { return 0; }

static void play(u32 start, u32 end, u16 amplitude, const void *channels, const void *callbacks) {
  Options options = {start, end, amplitude, 0, 0};
  u32 ticks = TimGetTicks();
  u16 error = SndPlaySmf(0, PLAY, TUNE, &options, channels, callbacks, 0);
  say("from %ld to %ld at %d: 0x%x in %ld quarters of a second", start, end, amplitude, error, (TimGetTicks() - ticks + 12) / 25);
}

static void listing(void) {
  static const u8 HEADER[] = {'P', 'M', 'r', 'c', 11, 0, 'T', 'u', 'n', 'e', 0};
  u16 count = 9, index = 0;
  void *items = 0;
  SHOW(SndCreateMidiList(0x54657374, 0, &count, &items));
  SHOW(count);
  DmCreateDatabase(0, "Tunes", 0x54657374, 0x736d6672, 0);
  void *database = DmOpenDatabase(0, DmFindDatabase(0, "Tunes"), 3);
  void *record = MemHandleLock(DmNewRecord(database, &index, sizeof HEADER + sizeof TUNE));
  DmWrite(record, 0, HEADER, sizeof HEADER);
  DmWrite(record, sizeof HEADER, TUNE, sizeof TUNE);
  MemPtrUnlock(record);
  DmReleaseRecord(database, 0, 1);
  u32 uniqueId;
  DmRecordInfo(database, 0, 0, &uniqueId, 0);
  DmCloseDatabase(database);
  SHOW(SndCreateMidiList(0x54657374, 0, &count, &items));
  Item *item = MemHandleLock(items);
  say("%d: %q %d %d", count, item->name, item->uniqueId == uniqueId, item->database == DmFindDatabase(0, "Tunes"));
}

void check(void) {
  Options options = {0, -1, 64, 0, 0};
  const u8 first[] = {0, 0};
  const void *completing[6] = {completed, (void *)7}, *refusing[6] = {0, 0, refuse};
  HEX(SndPlaySmf(0, DURATION, TUNE, &options, 0, 0, 0));
  SHOW(options.end / 10);
  HEX(SndPlaySmf(0, PLAY, "not a MIDI file at all", 0, 0, 0, 0));
  play(0, -1, 64, 0, 0);
  play(750, -1, 64, 0, 0);
  play(0, 1000, 64, 0, 0);
  play(0, -1, 0, 0, 0);
  play(0, -1, 64, first, 0);
  play(0, 250, 64, 0, completing);
  play(0, -1, 64, 0, refusing);
  HEX(SndPlaySmfResource(0x4d494449, 1, 31));
  listing();
}
