// The databases on the handheld, and those that are open. A database is the handle of its header, after
// which its entries lie as in a file.
import { DatabaseHeader, OpenDatabase, RecordEntry, ResourceEntry } from "../../../generated/structures";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { Address } from "../../space/map";
import { copyBytes, fillBytes, textsAreEqual } from "../bytes";
import {
  allocateHandle,
  dataOf,
  free,
  resize,
  STORAGE_OWNER,
  sizeOfData,
  storageArena,
} from "../memory/heap";
import { handleOfId, LARGEST_CHUNK } from "../memory/memory";
import { TimGetSeconds } from "../time/clock";
import { Err, Handle } from "../types";

export enum DataError {
  Memory = 0x0201,
  Index,
  Parameter,
  ReadOnly,
  Open,
  CannotOpen,
  CannotFind,
  Deleted = 0x020a,
  Archived,
  NotRecords,
  NotResources,
  Busy = 0x020f,
  NoResource,
  NotARecord = 0x0213,
  OutOfBounds,
  SeekFailed,
  OpenForWriting,
  NoUniqueId = 0x0218,
  Exists,
  Name,
  Protected,
}

export const NAME_BYTES = 32;
export const HAS_RESOURCES = 0x0001;
export const IS_OPEN = 0x8000;
/** Of a record. */
export const BUSY = 0x20;
const MAX_DATABASES = 512;
const MAX_OPEN = 128;
const MAX_ENTRIES = 0xffff;
const LOOK_UP_CYCLES = 150;

/** A list of addresses. */
export class Roll {
  readonly items: StaticArray<Address>;
  count: i32 = 0;

  constructor(capacity: i32) {
    this.items = new StaticArray<Address>(capacity);
  }

  get isFull(): bool {
    return this.count === this.items.length;
  }

  /** 0 beyond either end. */
  at(index: i32): Address {
    return <u32>index < <u32>this.count ? this.items[index] : 0;
  }

  indexOf(item: Address): i32 {
    let index = this.count - 1;
    while (index >= 0 && this.items[index] !== item) index--;
    return index;
  }

  insert(index: i32, item: Address): void {
    for (let at = this.count++; at > index; at--) this.items[at] = this.items[at - 1];
    this.items[index] = item;
  }

  remove(item: Address): void {
    const index = this.indexOf(item);
    if (index < 0) return;
    this.count--;
    for (let at = index; at < this.count; at++) this.items[at] = this.items[at + 1];
  }
}

class Directory {
  /** By type, then creator, then latest version. */
  readonly databases: Roll = new Roll(MAX_DATABASES);
  /** The latest first, which is the order in which resources are looked for. */
  readonly opened: Roll = new Roll(MAX_OPEN);
  readonly protectedOnes: Roll = new Roll(MAX_OPEN);
  lastError: Err = 0;
}

export const directory = new Directory();

/** Notes the result for DmGetLastErr, and gives it. */
export function outcome(error: Err): Err {
  directory.lastError = error;
  return error;
}

/** Notes the error, and gives null. */
export function failure(error: Err): i32 {
  outcome(error);
  return 0;
}

export function headerOf(database: Handle): DatabaseHeader {
  return DatabaseHeader.at(dataOf(database));
}

/** 0 if the id is of no database. */
export function databaseWithId(localId: i32): Handle {
  return directory.databases.indexOf(handleOfId(localId)) < 0 ? 0 : handleOfId(localId);
}

export function databaseNamed(name: Address): Handle {
  for (let index = 0; index < directory.databases.count; index++) {
    const database = directory.databases.at(index);
    spend(LOOK_UP_CYCLES);
    if (textsAreEqual(headerOf(database).name, name, NAME_BYTES)) return database;
  }
  return 0;
}

export function databaseOf(opened: OpenDatabase): Handle {
  if (directory.opened.indexOf(opened.address) < 0) crash("it used a database that is not open");
  return opened.handle;
}

export function hasResources(database: Handle): bool {
  return (headerOf(database).attributes & HAS_RESOURCES) !== 0;
}

function comesBefore(one: DatabaseHeader, other: DatabaseHeader): bool {
  if (one.type !== other.type) return <u32>one.type < <u32>other.type;
  return one.creator === other.creator ? one.version > other.version : <u32>one.creator < <u32>other.creator;
}

/** Puts it in its place, again if its header has changed. */
export function file(database: Handle): void {
  const databases = directory.databases;
  databases.remove(database);
  let index = 0;
  while (index < databases.count && !comesBefore(headerOf(database), headerOf(databases.at(index)))) index++;
  databases.insert(index, database);
}

/** A zeroed header that is not yet filed; 0 if there is no room. */
export function newDatabase(): Handle {
  const database = directory.databases.isFull ? 0 : newStoredChunk(DatabaseHeader.BYTES);
  if (database) fillBytes(dataOf(database), DatabaseHeader.BYTES);
  return database;
}

export function newStoredChunk(bytes: i32): Handle {
  return <u32>bytes > <u32>LARGEST_CHUNK ? 0 : allocateHandle(storageArena, bytes, STORAGE_OWNER);
}

export function freeStored(localId: i32): void {
  if (localId) free(localId === handleOfId(localId) ? localId : dataOf(handleOfId(localId)));
}

export function markModified(database: Handle): void {
  headerOf(database).modified = TimGetSeconds();
  headerOf(database).modificationNumber++;
}

export function entryBytes(database: Handle): i32 {
  return hasResources(database) ? ResourceEntry.BYTES : RecordEntry.BYTES;
}

/** It moves when entries are added. */
export function entryAt(database: Handle, index: i32): Address {
  return dataOf(database) + DatabaseHeader.BYTES + index * entryBytes(database);
}

export function localIdAt(database: Handle, index: i32): i32 {
  const entry = entryAt(database, index);
  return hasResources(database) ? ResourceEntry.at(entry).localId : RecordEntry.at(entry).localId;
}

/** A zeroed entry, or 0 if there is no room. The list grows by half, so that filling it takes linear time. */
export function insertEntry(database: Handle, index: i32): Address {
  const count = headerOf(database).count;
  const size = entryBytes(database);
  const needed = DatabaseHeader.BYTES + (count + 1) * size;
  if (count === MAX_ENTRIES) return 0;
  if (sizeOfData(dataOf(database)) < needed && !resize(dataOf(database), needed + needed / 2)) return 0;
  const entry = entryAt(database, index);
  copyBytes(entry + size, entry, (count - index) * size);
  fillBytes(entry, size);
  headerOf(database).count = count + 1;
  return entry;
}

export function removeEntry(database: Handle, index: i32): void {
  const count = --headerOf(database).count;
  copyBytes(entryAt(database, index), entryAt(database, index + 1), (count - index) * entryBytes(database));
}

export function destroy(database: Handle): void {
  for (let index = 0; index < headerOf(database).count; index++) freeStored(localIdAt(database, index));
  freeStored(headerOf(database).appInfo);
  freeStored(headerOf(database).sortInfo);
  directory.databases.remove(database);
  free(dataOf(database));
}
