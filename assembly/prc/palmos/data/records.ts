// The data manager's calls on records.
import { OpenDatabase, RecordEntry } from "../../../generated/structures";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { giveLong, giveWord, readLong, readWord, writeWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { dataOf, free } from "../memory/heap";
import {
  handleOfId,
  MemHandleResetLock,
  MemHandleResize,
  MemHandleSize,
  MemHandleToLocalID,
} from "../memory/memory";
import { temporary } from "../scratch";
import { Err, Handle, Long, NO_INDEX, Short, Word } from "../types";
import { Mode } from "./databases";
import {
  BUSY,
  DataError,
  databaseOf,
  directory,
  entryAt,
  failure,
  freeStored,
  hasResources,
  headerOf,
  insertEntry,
  markModified,
  newStoredChunk,
  outcome,
  removeEntry,
} from "./directory";

export const CATEGORY = 0x0f;
export const ALL_CATEGORIES = 0xff;
const SECRET = 0x10;
const DIRTY = 0x40;
export const DELETED = 0x80;
const ENTRY_CYCLES = 60;
// Measured on a Palm V.
const QUERY_CYCLES = 1000;
const NEW_RECORD_CYCLES = 29000;

export function DmNumRecords(opened: OpenDatabase): Word {
  return headerOf(databaseOf(opened)).count;
}

/** Null past the last. */
export function recordAt(opened: OpenDatabase, index: i32): RecordEntry {
  if (hasResources(databaseOf(opened))) crash("it asked a resource database for a record");
  spend(ENTRY_CYCLES);
  outcome(<u32>index < <u32>DmNumRecords(opened) ? 0 : DataError.Index);
  return RecordEntry.at(directory.lastError ? 0 : entryAt(opened.handle, index));
}

/** Marks the database as changed, if it may be. */
export function checkWritable(opened: OpenDatabase): Err {
  const database = databaseOf(opened);
  if (opened.mode & Mode.Write) markModified(database);
  return outcome(opened.mode & Mode.Write ? 0 : DataError.ReadOnly);
}

/** Null, with the error noted, if there is none or it may not be changed. */
function recordToChange(opened: OpenDatabase, index: i32): RecordEntry {
  return checkWritable(opened) ? RecordEntry.NONE : recordAt(opened, index);
}

export function DmRecordInfo(
  opened: OpenDatabase,
  index: Word,
  attributes: Address,
  uniqueId: Address,
  localId: Address,
): Err {
  const record = recordAt(opened, index);
  if (!record.address) return directory.lastError;
  giveWord(attributes, record.attributes);
  giveLong(uniqueId, record.uniqueId);
  giveLong(localId, record.localId);
  return 0;
}

export function DmSetRecordInfo(
  opened: OpenDatabase,
  index: Word,
  attributes: Address,
  uniqueId: Address,
): Err {
  const record = recordToChange(opened, index);
  if (!record.address) return directory.lastError;
  if (attributes) record.attributes = (record.attributes & BUSY) | (readWord(attributes) & ~BUSY);
  if (uniqueId) record.uniqueId = readLong(uniqueId);
  return 0;
}

/** With `replaced`, it takes the place of the record at the index, whose handle is given back. */
export function DmAttachRecord(opened: OpenDatabase, place: Address, handle: Handle, replaced: Address): Err {
  if (checkWritable(opened)) return directory.lastError;
  const index = min(readWord(place), DmNumRecords(opened));
  const record = replaced ? recordAt(opened, index) : RecordEntry.at(insertEntry(opened.handle, index));
  if (!record.address) return outcome(replaced ? DataError.Index : DataError.Memory);
  if (replaced) giveLong(replaced, handleOfId(record.localId));
  else record.uniqueId = ++headerOf(opened.handle).uniqueIdSeed;
  record.localId = MemHandleToLocalID(handle);
  record.attributes |= DIRTY;
  writeWord(place, index);
  return 0;
}

export function DmDetachRecord(opened: OpenDatabase, index: Word, detached: Address): Err {
  const record = recordToChange(opened, index);
  if (!record.address) return directory.lastError;
  giveLong(detached, handleOfId(record.localId));
  removeEntry(opened.handle, index);
  return 0;
}

/** `to` is the index of the record that it goes before. */
export function DmMoveRecord(opened: OpenDatabase, from: Word, to: Word): Err {
  const record = recordToChange(opened, from);
  if (!record.address) return directory.lastError;
  if (to > DmNumRecords(opened)) return outcome(DataError.Index);
  const held = temporary(RecordEntry.BYTES);
  copyBytes(held, record.address, RecordEntry.BYTES);
  removeEntry(opened.handle, from);
  copyBytes(insertEntry(opened.handle, to > from ? to - 1 : to), held, RecordEntry.BYTES);
  return 0;
}

export function DmNewRecord(opened: OpenDatabase, place: Address, bytes: Long): Handle {
  const handle = newStoredChunk(bytes);
  spend(NEW_RECORD_CYCLES);
  if (!handle) return failure(DataError.Memory);
  if (DmAttachRecord(opened, place, handle, 0)) {
    free(dataOf(handle));
    return 0;
  }
  recordAt(opened, readWord(place)).attributes |= BUSY;
  return handle;
}

export function DmRemoveRecord(opened: OpenDatabase, index: Word): Err {
  const record = recordToChange(opened, index);
  if (!record.address) return directory.lastError;
  freeStored(record.localId);
  removeEntry(opened.handle, index);
  return 0;
}

export function DmArchiveRecord(opened: OpenDatabase, index: Word): Err {
  const record = recordToChange(opened, index);
  if (!record.address) return directory.lastError;
  if (record.attributes & DELETED) return outcome(record.localId ? DataError.Archived : DataError.Deleted);
  record.attributes = (record.attributes & ~BUSY) | DELETED | DIRTY;
  return 0;
}

export function DmDeleteRecord(opened: OpenDatabase, index: Word): Err {
  if (DmArchiveRecord(opened, index)) return directory.lastError;
  freeStored(recordAt(opened, index).localId);
  recordAt(opened, index).localId = 0;
  return 0;
}

export function DmRemoveSecretRecords(opened: OpenDatabase): Err {
  for (let index = DmNumRecords(opened) - 1; index >= 0; index--)
    if (recordAt(opened, index).attributes & SECRET) DmRemoveRecord(opened, index);
  return checkWritable(opened);
}

export function DmResetRecordStates(opened: OpenDatabase): Err {
  for (let index = 0; index < DmNumRecords(opened); index++) {
    const record = recordAt(opened, index);
    record.attributes &= ~BUSY;
    if (record.localId) MemHandleResetLock(handleOfId(record.localId));
  }
  return outcome(0);
}

export function DmFindRecordByID(opened: OpenDatabase, uniqueId: Long, found: Address): Err {
  for (let index = 0; index < DmNumRecords(opened); index++) {
    if (recordAt(opened, index).uniqueId !== uniqueId) continue;
    giveWord(found, index);
    return 0;
  }
  return outcome(DataError.NoUniqueId);
}

export function DmQueryRecord(opened: OpenDatabase, index: Word): Handle {
  const record = recordAt(opened, index);
  spend(QUERY_CYCLES);
  if (!record.address) return 0;
  return record.localId && !(record.attributes & DELETED)
    ? handleOfId(record.localId)
    : failure(DataError.Deleted);
}

export function DmGetRecord(opened: OpenDatabase, index: Word): Handle {
  const handle = DmQueryRecord(opened, index);
  if (!handle) return 0;
  const record = recordAt(opened, index);
  if (record.attributes & BUSY) return failure(DataError.Busy);
  record.attributes |= BUSY;
  return handle;
}

export function DmReleaseRecord(opened: OpenDatabase, index: Word, isDirty: bool): Err {
  const record = recordAt(opened, index);
  if (!record.address) return directory.lastError;
  record.attributes = (record.attributes & ~BUSY) | (isDirty ? DIRTY : 0);
  if (isDirty) markModified(opened.handle);
  return 0;
}

/** A locked chunk that cannot grow where it is gives way to a copy. Gives 0 if there is no room. */
export function resizeStored(handle: Handle, bytes: i32): Handle {
  if (!MemHandleResize(handle, bytes)) return handle;
  const copy = newStoredChunk(bytes);
  if (!copy) return failure(DataError.Memory);
  copyBytes(dataOf(copy), dataOf(handle), min(bytes, MemHandleSize(handle)));
  free(dataOf(handle));
  return copy;
}

export function DmResizeRecord(opened: OpenDatabase, index: Word, bytes: Long): Handle {
  if (checkWritable(opened) || !DmQueryRecord(opened, index)) return 0;
  const handle = resizeStored(DmQueryRecord(opened, index), bytes);
  if (handle) recordAt(opened, index).localId = MemHandleToLocalID(handle);
  return handle;
}

export function DmSearchRecord(handle: Handle, found: Address): Short {
  for (let place = 0; place < directory.opened.count; place++) {
    const opened = OpenDatabase.at(directory.opened.at(place));
    for (let index = 0; !hasResources(opened.handle) && index < DmNumRecords(opened); index++) {
      if (handleOfId(recordAt(opened, index).localId) !== handle) continue;
      giveLong(found, opened.address);
      return index;
    }
  }
  giveLong(found, 0);
  return -1;
}

function isInCategory(opened: OpenDatabase, index: i32, category: i32): bool {
  const attributes = recordAt(opened, index).attributes;
  const hidden = opened.mode & Mode.ShowSecret ? DELETED : DELETED | SECRET;
  return !(attributes & hidden) && (category === ALL_CATEGORIES || (attributes & CATEGORY) === category);
}

export function DmPositionInCategory(opened: OpenDatabase, end: Word, category: Word): Word {
  let count = 0;
  for (let index = 0; index < min(end, DmNumRecords(opened)); index++)
    count += i32(isInCategory(opened, index, category));
  return count;
}

export function DmNumRecordsInCategory(opened: OpenDatabase, category: Word): Word {
  return DmPositionInCategory(opened, NO_INDEX, category);
}

/** The offset counts from the first record of the category that is at the index or beyond it. */
export function DmSeekRecordInCategory(
  opened: OpenDatabase,
  place: Address,
  offset: Word,
  direction: Short,
  category: Word,
): Err {
  const count = DmNumRecords(opened);
  const step = direction < 0 ? -1 : 1;
  let index = readWord(place);
  if (index >= count && (step > 0 || !count)) return outcome(DataError.Index);
  let left = offset + 1;
  index = min(index, count - 1);
  for (; index >= 0 && index < count; index += step) {
    if (!isInCategory(opened, index, category) || --left) continue;
    writeWord(place, index);
    return outcome(0);
  }
  return outcome(DataError.SeekFailed);
}

export function DmQueryNextInCategory(opened: OpenDatabase, place: Address, category: Word): Handle {
  return DmSeekRecordInCategory(opened, place, 0, 1, category) ? 0 : DmQueryRecord(opened, readWord(place));
}

export function DmMoveCategory(opened: OpenDatabase, to: Word, from: Word, isDirty: bool): Err {
  if (checkWritable(opened)) return directory.lastError;
  for (let index = 0; index < DmNumRecords(opened); index++) {
    const record = recordAt(opened, index);
    if (isInCategory(opened, index, from))
      record.attributes = (record.attributes & ~CATEGORY) | (to & CATEGORY) | (isDirty ? DIRTY : 0);
  }
  return 0;
}

/** The deleted records go to the end. */
export function DmDeleteCategory(opened: OpenDatabase, category: Word): Err {
  if (checkWritable(opened)) return directory.lastError;
  for (let index = DmNumRecords(opened) - 1; index >= 0; index--) {
    if (!isInCategory(opened, index, category)) continue;
    DmDeleteRecord(opened, index);
    DmMoveRecord(opened, index, DmNumRecords(opened));
  }
  return 0;
}
