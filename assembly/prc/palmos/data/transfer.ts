// Databases on their way in from files, and out to them.
import { transfer } from "../../../device/codec";
import { DatabaseHeader, RecordEntry, ResourceEntry } from "../../../generated/structures";
import { cpu } from "../../cpu/state";
import { tellBlock, tellDatabase } from "../../host";
import { Block } from "../../protocol";
import { readable, readLong, writable } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { allocateHandle, dataOf, STORAGE_OWNER, sizeOfData, storageArena } from "../memory/heap";
import { MemHandleToLocalID, MemLocalIDToPtr } from "../memory/memory";
import { temporary } from "../scratch";
import { Err, Handle } from "../types";
import { sizeOfStored } from "./databases";
import {
  BUSY,
  DataError,
  databaseNamed,
  destroy,
  directory,
  entryAt,
  entryBytes,
  file,
  hasResources,
  headerOf,
  IS_OPEN,
  insertEntry,
  localIdAt,
  newDatabase,
  outcome,
} from "./directory";
import { DELETED } from "./records";

const LOCAL_ID_BYTES = 4;

/** The part of an entry that is not its local id, and is the same in a file. */
function headOf(database: Handle, entry: Address): Address {
  return hasResources(database) ? entry : entry + LOCAL_ID_BYTES;
}

/** It takes the place of any with its name. Gives 0 if there is no room. */
function addDatabase(header: DatabaseHeader): Handle {
  const earlier = databaseNamed(header.name);
  if (earlier) destroy(earlier);
  const database = newDatabase();
  if (!database) return 0;
  copyBytes(dataOf(database), header.address, DatabaseHeader.BYTES);
  const own = headerOf(database);
  own.attributes &= ~IS_OPEN;
  own.count = own.appInfo = own.sortInfo = own.nextList = 0;
  file(database);
  return database;
}

/** Gives the place for its bytes, or 0 if there is no room. */
function addBlock(database: Handle, block: Block, head: Address, bytes: i32): Address {
  const handle = allocateHandle(storageArena, bytes, STORAGE_OWNER);
  if (!handle) return 0;
  const localId = MemHandleToLocalID(handle);
  if (block === Block.AppInfo) headerOf(database).appInfo = localId;
  else if (block === Block.SortInfo) headerOf(database).sortInfo = localId;
  else {
    const entry = insertEntry(database, headerOf(database).count);
    if (!entry) return 0;
    copyBytes(headOf(database, entry), head, entryBytes(database) - LOCAL_ID_BYTES);
    if (hasResources(database)) ResourceEntry.at(entry).localId = localId;
    else settleRecord(headerOf(database), RecordEntry.at(entry), localId, bytes);
  }
  return dataOf(handle);
}

function settleRecord(header: DatabaseHeader, record: RecordEntry, localId: i32, bytes: i32): void {
  record.attributes &= ~BUSY;
  if (bytes || !(record.attributes & DELETED)) record.localId = localId;
  if (!record.uniqueId) record.uniqueId = ++header.uniqueIdSeed;
  header.uniqueIdSeed = max(header.uniqueIdSeed, record.uniqueId);
}

/** What the host has done takes none of the program's time. */
function fromHost(bytes: i32): Address {
  cpu.cycles = 0;
  const copy = temporary(bytes);
  memory.copy(writable(copy, bytes), transfer, bytes);
  return copy;
}

/** The host has sent its header. Gives what `installBlock` and `boot` know it by, or 0 if there is no room. */
export function installDatabase(): i32 {
  return addDatabase(DatabaseHeader.at(fromHost(DatabaseHeader.BYTES)));
}

/** For an entry, the host has sent its head. Gives where the host puts the bytes, or 0 if there is no room. */
export function installBlock(database: i32, block: Block, bytes: i32): usize {
  const data = addBlock(database, block, fromHost(ResourceEntry.BYTES), bytes);
  return data ? writable(data, bytes) : 0;
}

function reportBlock(block: Block, head: Address, localId: i32): void {
  cpu.cycles = 0;
  const bytes = sizeOfStored(localId);
  tellBlock(block, readable(head, ResourceEntry.BYTES), readable(MemLocalIDToPtr(localId), bytes), bytes);
}

/** Returns whether the directory has one in that place. */
export function reportDatabase(place: i32): bool {
  if (place >= directory.databases.count) return false;
  const database = directory.databases.at(place);
  const header = headerOf(database);
  tellDatabase(readable(header.address, DatabaseHeader.BYTES));
  if (header.appInfo) reportBlock(Block.AppInfo, 0, header.appInfo);
  if (header.sortInfo) reportBlock(Block.SortInfo, 0, header.sortInfo);
  for (let index = 0; index < header.count; index++)
    reportBlock(Block.Entry, headOf(database, entryAt(database, index)), localIdAt(database, index));
  return true;
}

/** In a file, an entry has its data's offset where it would have a local id. */
function offsetInImage(database: Handle, image: DatabaseHeader, index: i32): i32 {
  const entry = image.nth(1).address + index * entryBytes(database);
  return hasResources(database) ? ResourceEntry.at(entry).localId : readLong(entry);
}

function addFromImage(database: Handle, block: Block, head: Address, from: Address, bytes: i32): bool {
  const data = addBlock(database, block, head, bytes);
  if (data) copyBytes(data, from, bytes);
  return data !== 0;
}

/** The image is a file's bytes, and a whole chunk. */
export function DmCreateDatabaseFromImage(image: DatabaseHeader): Err {
  if (databaseNamed(image.name)) return outcome(DataError.Exists);
  const database = addDatabase(image);
  if (!database) return outcome(DataError.Memory);
  const base = image.address;
  const size = sizeOfData(base);
  const entries = image.count ? offsetInImage(database, image, 0) : size;
  const sortInfo = image.sortInfo ? image.sortInfo : entries;
  let fits =
    !image.appInfo ||
    addFromImage(database, Block.AppInfo, 0, base + image.appInfo, sortInfo - image.appInfo);
  if (fits && image.sortInfo)
    fits = addFromImage(database, Block.SortInfo, 0, base + sortInfo, entries - sortInfo);
  for (let index = 0; fits && index < image.count; index++) {
    const start = offsetInImage(database, image, index);
    const end = index + 1 < image.count ? offsetInImage(database, image, index + 1) : size;
    const head = headOf(database, image.nth(1).address + index * entryBytes(database));
    fits = addFromImage(database, Block.Entry, head, base + start, end - start);
  }
  if (!fits) destroy(database);
  return outcome(fits ? 0 : DataError.Memory);
}
