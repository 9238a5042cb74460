// The data manager's calls on whole databases. The card's number is always 0.
import { DatabaseHeader, OpenDatabase, RecordEntry } from "../../../generated/structures";
import { giveByte, giveLong, giveWord, readLong, readWord, writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { copyText, lengthOfText } from "../bytes";
import { allocate, chunkOf, fixedArena, free, SYSTEM_OWNER, sizeOfData } from "../memory/heap";
import { MemHandleToLocalID, MemLocalIDToPtr } from "../memory/memory";
import { SysRandom } from "../random";
import { TimGetSeconds } from "../time/clock";
import { Err, Handle, Long, Rest, Word } from "../types";
import {
  BUSY,
  DataError,
  databaseNamed,
  databaseOf,
  databaseWithId,
  destroy,
  directory,
  entryAt,
  entryBytes,
  failure,
  file,
  HAS_RESOURCES,
  hasResources,
  headerOf,
  IS_OPEN,
  localIdAt,
  NAME_BYTES,
  newDatabase,
  outcome,
} from "./directory";

export enum Mode {
  Read = 0x01,
  Write = 0x02,
  ReadWrite = 0x03,
  LeaveOpen = 0x04,
  Exclusive = 0x08,
  ShowSecret = 0x10,
}

const READ_ONLY = 0x0002;
const HEADER_OVERHEAD = 6;
const CHUNK_OVERHEAD = 12;
/** A unique id's upper half is drawn at random, and its lower half counts. */
const UNIQUE_ID_SHIFT = 12;
const UNIQUE_ID_BITS = 0xffffff;

/** How often it is open in any of these modes. */
function timesOpen(database: Handle, modes: i32 = -1): i32 {
  let times = 0;
  for (let index = 0; index < directory.opened.count; index++) {
    const opened = OpenDatabase.at(directory.opened.at(index));
    if (opened.handle === database && (modes < 0 || opened.mode & modes)) times++;
  }
  return times;
}

export function DmGetLastErr(): Err {
  return directory.lastError;
}

export function createDatabase(
  name: Address,
  creator: i32,
  type: i32,
  isResources: bool,
  uniqueIdSeed: i32,
): Err {
  if (!lengthOfText(name) || lengthOfText(name) >= NAME_BYTES) return outcome(DataError.Name);
  if (databaseNamed(name)) return outcome(DataError.Exists);
  const database = newDatabase();
  if (!database) return outcome(DataError.Memory);
  const header = headerOf(database);
  copyText(header.name, name);
  header.attributes = isResources ? HAS_RESOURCES : 0;
  header.created = header.modified = TimGetSeconds();
  header.type = type;
  header.creator = creator;
  header.uniqueIdSeed = uniqueIdSeed;
  file(database);
  return outcome(0);
}

export function DmCreateDatabase(
  _card: Word,
  name: Address,
  creator: Long,
  type: Long,
  isResources: bool,
): Err {
  const seed = databaseNamed(name) ? 0 : (SysRandom(0) << UNIQUE_ID_SHIFT) & UNIQUE_ID_BITS;
  return createDatabase(name, creator, type, isResources, seed);
}

export function DmDeleteDatabase(_card: Word, localId: Long): Err {
  const database = databaseWithId(localId);
  if (!database) return outcome(DataError.CannotFind);
  if (timesOpen(database)) return outcome(DataError.Open);
  if (directory.protectedOnes.indexOf(database) >= 0) return outcome(DataError.Protected);
  destroy(database);
  return outcome(0);
}

export function DmDatabaseProtect(_card: Word, localId: Long, protects: bool): Err {
  const database = databaseWithId(localId);
  if (!database) return outcome(DataError.Parameter);
  if (!protects) directory.protectedOnes.remove(database);
  else if (directory.protectedOnes.isFull) return outcome(DataError.Memory);
  else directory.protectedOnes.insert(0, database);
  return outcome(0);
}

export function DmNumDatabases(): Word {
  return directory.databases.count;
}

export function DmGetDatabase(_card: Word, index: Word): Long {
  outcome(index < directory.databases.count ? 0 : DataError.Index);
  return MemHandleToLocalID(directory.databases.at(index));
}

export function DmFindDatabase(_card: Word, name: Address): Long {
  const database = databaseNamed(name);
  outcome(database ? 0 : DataError.CannotFind);
  return MemHandleToLocalID(database);
}

/** The first at or after an index, or -1. A type or creator of 0 stands for any. */
export function indexOfKind(from: i32, type: i32, creator: i32, onlyLatest: bool): i32 {
  for (let index = max(0, from); index < directory.databases.count; index++) {
    const header = headerOf(directory.databases.at(index));
    if ((type && header.type !== type) || (creator && header.creator !== creator)) continue;
    const before = index ? headerOf(directory.databases.at(index - 1)) : header;
    if (!onlyLatest || !index || before.type !== header.type || before.creator !== header.creator)
      return index;
  }
  return -1;
}

/** The latest version, or 0. */
export function databaseOfKind(type: i32, creator: i32): Handle {
  return directory.databases.at(indexOfKind(0, type, creator, true));
}

export function DmGetNextDatabaseByTypeCreator(
  isNewSearch: bool,
  search: Address,
  type: Long,
  creator: Long,
  onlyLatest: bool,
  card: Address,
  localId: Address,
): Err {
  const index = indexOfKind(isNewSearch ? 0 : readLong(search), type, creator, onlyLatest);
  writeLong(search, index < 0 ? directory.databases.count : index + 1);
  if (index < 0) return outcome(DataError.CannotFind);
  giveWord(card, 0);
  giveLong(localId, MemHandleToLocalID(directory.databases.at(index)));
  return outcome(0);
}

/** After the attributes and the version come this many longs, in the order of the calls' parameters. */
const HEADER_LONGS = 8;
const FIRST_LONG_OFFSET = NAME_BYTES + 4;

export function DmDatabaseInfo(
  _card: Word,
  localId: Long,
  name: Address,
  attributes: Address,
  version: Address,
  longs: Rest,
): Err {
  const database = databaseWithId(localId);
  if (!database) return outcome(DataError.Parameter);
  const header = headerOf(database);
  if (name) copyText(name, header.name, NAME_BYTES - 1);
  giveWord(attributes, header.attributes | (timesOpen(database) ? IS_OPEN : 0));
  giveWord(version, header.version);
  for (let offset = 0; offset < 4 * HEADER_LONGS; offset += 4)
    giveLong(readLong(longs + offset), readLong(header.address + FIRST_LONG_OFFSET + offset));
  return outcome(0);
}

export function DmSetDatabaseInfo(
  _card: Word,
  localId: Long,
  name: Address,
  attributes: Address,
  version: Address,
  longs: Rest,
): Err {
  const database = databaseWithId(localId);
  if (!database) return outcome(DataError.Parameter);
  const header = headerOf(database);
  if (name) {
    if (!lengthOfText(name)) return outcome(DataError.Name);
    if (databaseNamed(name) && databaseNamed(name) !== database) return outcome(DataError.Exists);
    copyText(header.name, name, NAME_BYTES - 1);
  }
  if (attributes)
    header.attributes =
      (header.attributes & HAS_RESOURCES) | (readWord(attributes) & ~(HAS_RESOURCES | IS_OPEN));
  if (version) header.version = readWord(version);
  for (let offset = 0; offset < 4 * HEADER_LONGS; offset += 4) {
    const given = readLong(longs + offset);
    if (given) writeLong(header.address + FIRST_LONG_OFFSET + offset, readLong(given));
  }
  file(database);
  return outcome(0);
}

export function sizeOfStored(localId: i32): i32 {
  return localId ? sizeOfData(MemLocalIDToPtr(localId)) : 0;
}

export function DmDatabaseSize(
  _card: Word,
  localId: Long,
  entries: Address,
  total: Address,
  data: Address,
): Err {
  const database = databaseWithId(localId);
  if (!database) return outcome(DataError.Parameter);
  const header = headerOf(database);
  let bytes = 0;
  for (let index = 0; index < header.count; index++) bytes += sizeOfStored(localIdAt(database, index));
  const info = sizeOfStored(header.appInfo) + sizeOfStored(header.sortInfo);
  const overhead =
    DatabaseHeader.BYTES + HEADER_OVERHEAD + header.count * (entryBytes(database) + CHUNK_OVERHEAD);
  giveLong(entries, header.count);
  giveLong(total, bytes + info + overhead);
  giveLong(data, bytes);
  return outcome(0);
}

export function openDatabase(database: Handle, mode: i32): OpenDatabase {
  let error: Err = 0;
  if (!database) error = DataError.CannotFind;
  else if (!(mode & Mode.ReadWrite)) error = DataError.Parameter;
  else if (mode & Mode.Write && headerOf(database).attributes & READ_ONLY) error = DataError.ReadOnly;
  else if (mode & Mode.Write && timesOpen(database, Mode.Write)) error = DataError.OpenForWriting;
  else if (timesOpen(database, mode & Mode.Exclusive ? -1 : Mode.Exclusive)) error = DataError.Open;
  if (outcome(error)) return OpenDatabase.NONE;
  const opened = OpenDatabase.at(
    directory.opened.isFull ? 0 : allocate(fixedArena, OpenDatabase.BYTES, SYSTEM_OWNER),
  );
  if (!opened.address) return OpenDatabase.at(failure(DataError.Memory));
  opened.next = OpenDatabase.at(directory.opened.at(0));
  opened.mode = mode;
  opened.handle = database;
  directory.opened.insert(0, opened.address);
  return opened;
}

export function DmOpenDatabase(_card: Word, localId: Long, mode: Word): OpenDatabase {
  return openDatabase(databaseWithId(localId), mode);
}

export function DmOpenDatabaseByTypeCreator(type: Long, creator: Long, mode: Word): OpenDatabase {
  return openDatabase(databaseOfKind(type, creator), mode);
}

export function DmCloseDatabase(opened: OpenDatabase): Err {
  if (directory.opened.indexOf(opened.address) < 0) return outcome(DataError.Parameter);
  directory.opened.remove(opened.address);
  free(opened.address);
  return outcome(0);
}

export function DmNextOpenDatabase(opened: OpenDatabase): OpenDatabase {
  return OpenDatabase.at(directory.opened.at(directory.opened.indexOf(opened.address) + 1));
}

export function DmOpenDatabaseInfo(
  opened: OpenDatabase,
  localId: Address,
  times: Address,
  mode: Address,
  card: Address,
  isResources: Address,
): Err {
  const database = databaseOf(opened);
  giveLong(localId, MemHandleToLocalID(database));
  giveWord(times, timesOpen(database));
  giveWord(mode, opened.mode);
  giveWord(card, 0);
  giveByte(isResources, i32(hasResources(database)));
  return outcome(0);
}

/** How many records are busy, and how many are locked and how often. */
export function DmGetDatabaseLockState(
  opened: OpenDatabase,
  highest: Address,
  locked: Address,
  busy: Address,
): void {
  const database = databaseOf(opened);
  let mostLocks = 0;
  let lockedCount = 0;
  let busyCount = 0;
  for (let index = 0; index < headerOf(database).count; index++) {
    const localId = localIdAt(database, index);
    const locks = localId ? chunkOf(MemLocalIDToPtr(localId)).locks : 0;
    mostLocks = max(mostLocks, locks);
    lockedCount += i32(locks > 0);
    if (!hasResources(database) && RecordEntry.at(entryAt(database, index)).attributes & BUSY) busyCount++;
  }
  giveByte(highest, mostLocks);
  giveLong(locked, lockedCount);
  giveLong(busy, busyCount);
}

export function DmGetAppInfoID(opened: OpenDatabase): Long {
  return headerOf(databaseOf(opened)).appInfo;
}
