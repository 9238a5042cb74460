// The data manager's calls on resources.
import { OpenDatabase, ResourceEntry } from "../../../generated/structures";
import { appendCharacter, appendNumber, beginText } from "../../../toolkit/text";
import { appendWords, beginMessage, crash, lack, stopWith } from "../../fault";
import { spend } from "../../kernel/task";
import { Fault } from "../../protocol";
import { giveLong, giveWord, readLong, readWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { Character } from "../characters";
import { dataOf, free, handles, sizeOfData } from "../memory/heap";
import { handleOfId, MemHandleToLocalID, needMemory } from "../memory/memory";
import { Err, fourLetters, Handle, Long, Short, Word } from "../types";
import {
  DataError,
  databaseOf,
  directory,
  entryAt,
  failure,
  freeStored,
  hasResources,
  headerOf,
  insertEntry,
  newStoredChunk,
  outcome,
  removeEntry,
} from "./directory";
import { checkWritable, resizeStored } from "./records";

/** Ids from here up are those of the resources in a Palm's ROM. */
const FIRST_SYSTEM_ID = 10000;
const ENTRY_CYCLES = 50;
const SEARCH_CYCLES = 4500;

export function resourceAt(database: Handle, index: i32): ResourceEntry {
  return ResourceEntry.at(entryAt(database, index));
}

/** By its handle, or with none by its type and id. Gives -1 if it is not there. */
export function indexOfResource(database: Handle, type: i32, id: i32, handle: Handle = 0): i32 {
  const count = hasResources(database) ? headerOf(database).count : 0;
  const first = resourceAt(database, 0);
  for (let index = 0; index < count; index++) {
    const entry = first.nth(index);
    spend(ENTRY_CYCLES);
    if (handle ? handleOfId(entry.localId) === handle : entry.type === type && entry.id === id) return index;
  }
  return -1;
}

/** 0 if it is not there. */
export function resourceIn(database: Handle, type: i32, id: i32): Handle {
  const index = indexOfResource(database, type, id);
  return index < 0 ? 0 : handleOfId(resourceAt(database, index).localId);
}

/** The first open database that has it, or null. */
function holderOf(type: i32, id: i32, handle: Handle): OpenDatabase {
  let opened = DmNextOpenResDatabase(OpenDatabase.NONE);
  spend(SEARCH_CYCLES);
  while (opened.address && indexOfResource(opened.handle, type, id, handle) < 0)
    opened = DmNextOpenResDatabase(opened);
  outcome(opened.address ? 0 : DataError.NoResource);
  return opened;
}

function appendResourceName(type: string, id: i32): void {
  appendWords(type);
  appendCharacter(Character.Space);
  appendNumber(id & 0xffff);
}

function isSystemId(id: i32): bool {
  return id >= FIRST_SYSTEM_ID && id < 2 * FIRST_SYSTEM_ID;
}

/** For a resource without which a call cannot go on. */
export function needResource(type: string, id: i32): Handle {
  const handle = DmGetResource(fourLetters(type), id);
  if (handle) return handle;
  const isSystems = isSystemId(id);
  const message = isSystems ? beginText() : beginMessage("The program crashed: it has no resource ");
  appendResourceName(type, id);
  if (isSystems) lack("the ROM's resource ", message);
  stopWith(Fault.Crash, message);
  return 0;
}

/** In the dynamic heap, where it can be changed. */
export function copyOfResource(type: string, id: i32): Address {
  const data = dataOf(needResource(type, id));
  const copy = needMemory(sizeOfData(data));
  copyBytes(copy, data, sizeOfData(data));
  return copy;
}

/** Null past the last. */
function checkedResource(opened: OpenDatabase, index: i32): ResourceEntry {
  if (!hasResources(databaseOf(opened))) crash("it asked a record database for a resource");
  outcome(index < DmNumResources(opened) ? 0 : DataError.Index);
  return directory.lastError ? ResourceEntry.NONE : resourceAt(opened.handle, index);
}

export function DmNumResources(opened: OpenDatabase): Word {
  return headerOf(databaseOf(opened)).count;
}

export function DmNextOpenResDatabase(opened: OpenDatabase): OpenDatabase {
  for (let index = directory.opened.indexOf(opened.address) + 1; index < directory.opened.count; index++) {
    const next = OpenDatabase.at(directory.opened.at(index));
    if (hasResources(next.handle)) return next;
  }
  return OpenDatabase.NONE;
}

export function DmGetResource(type: Long, id: Word): Handle {
  const opened = holderOf(type, id, 0);
  handles.missingSystemId = !opened.address && isSystemId(id) ? id : 0;
  return opened.address ? resourceIn(opened.handle, type, id) : 0;
}

export function DmGet1Resource(type: Long, id: Word): Handle {
  const opened = DmNextOpenResDatabase(OpenDatabase.NONE);
  const handle = opened.address ? resourceIn(opened.handle, type, id) : 0;
  outcome(handle ? 0 : DataError.NoResource);
  return handle;
}

/** Resources are used where they lie, so there is nothing to let go of. */
export function DmReleaseResource(): Err {
  return outcome(0);
}

export function DmResizeResource(handle: Handle, bytes: Long): Handle {
  const opened = holderOf(0, 0, handle);
  if (!opened.address || checkWritable(opened)) return 0;
  const index = indexOfResource(opened.handle, 0, 0, handle);
  const resized = resizeStored(handle, bytes);
  if (resized) resourceAt(opened.handle, index).localId = MemHandleToLocalID(resized);
  return resized;
}

export function DmFindResourceType(opened: OpenDatabase, type: Long, which: Word): Short {
  for (let index = 0, left = which; index < DmNumResources(opened); index++)
    if (checkedResource(opened, index).type === type && !left--) return index;
  return -1;
}

export function DmFindResource(opened: OpenDatabase, type: Long, id: Word, handle: Handle): Short {
  outcome(0);
  return indexOfResource(databaseOf(opened), type, id, handle);
}

export function DmSearchResource(type: Long, id: Word, handle: Handle, found: Address): Short {
  const opened = holderOf(type, id, handle);
  giveLong(found, opened.address);
  return opened.address ? indexOfResource(opened.handle, type, id, handle) : -1;
}

export function DmResourceInfo(
  opened: OpenDatabase,
  index: Word,
  type: Address,
  id: Address,
  localId: Address,
): Err {
  const entry = checkedResource(opened, index);
  if (!entry.address) return directory.lastError;
  giveLong(type, entry.type);
  giveWord(id, entry.id);
  giveLong(localId, entry.localId);
  return 0;
}

export function DmSetResourceInfo(opened: OpenDatabase, index: Word, type: Address, id: Address): Err {
  const entry = checkedResource(opened, index);
  if (!entry.address || checkWritable(opened)) return directory.lastError;
  if (type) entry.type = readLong(type);
  if (id) entry.id = readWord(id);
  return 0;
}

export function DmGetResourceIndex(opened: OpenDatabase, index: Word): Handle {
  const entry = checkedResource(opened, index);
  return entry.address ? handleOfId(entry.localId) : 0;
}

export function DmAttachResource(opened: OpenDatabase, handle: Handle, type: Long, id: Word): Err {
  if (checkWritable(opened)) return directory.lastError;
  if (!hasResources(opened.handle)) return outcome(DataError.NotResources);
  const entry = ResourceEntry.at(insertEntry(opened.handle, DmNumResources(opened)));
  if (!entry.address) return outcome(DataError.Memory);
  entry.type = type;
  entry.id = id;
  entry.localId = MemHandleToLocalID(handle);
  return 0;
}

export function DmNewResource(opened: OpenDatabase, type: Long, id: Word, bytes: Long): Handle {
  const handle = newStoredChunk(bytes);
  if (!handle) return failure(DataError.Memory);
  if (!DmAttachResource(opened, handle, type, id)) return handle;
  free(dataOf(handle));
  return 0;
}

export function DmDetachResource(opened: OpenDatabase, index: Word, detached: Address): Err {
  const entry = checkedResource(opened, index);
  if (!entry.address || checkWritable(opened)) return directory.lastError;
  giveLong(detached, handleOfId(entry.localId));
  removeEntry(opened.handle, index);
  return 0;
}

export function DmRemoveResource(opened: OpenDatabase, index: Word): Err {
  const handle = DmGetResourceIndex(opened, index);
  if (!handle || DmDetachResource(opened, index, 0)) return directory.lastError;
  freeStored(MemHandleToLocalID(handle));
  return 0;
}
