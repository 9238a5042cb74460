// The exchange manager. There is never another handheld to beam to, but a program can turn a database
// into the bytes of a file, and back.
import { DatabaseHeader, ExchangeSocket, RecordEntry, ResourceEntry } from "../../../generated/structures";
import { lack } from "../../fault";
import { callProgram, pushLong, pushWord, reserve } from "../../kernel/program";
import { giveByte, giveLong, giveWord, readLong, writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes, fillBytes, lengthOfText } from "../bytes";
import { DmDeleteDatabase, sizeOfStored } from "../data/databases";
import {
  DataError,
  databaseNamed,
  databaseWithId,
  entryAt,
  entryBytes,
  hasResources,
  headerOf,
  localIdAt,
} from "../data/directory";
import { DmCreateDatabaseFromImage } from "../data/transfer";
import { AlertKind, composeMessage, showAlert } from "../dialogs/alerts";
import {
  allocateHandle,
  dataOf,
  free,
  resize,
  STORAGE_OWNER,
  sizeOfData,
  storageArena,
} from "../memory/heap";
import { MemHandleToLocalID, MemLocalIDToPtr } from "../memory/memory";
import { literal } from "../scratch";
import { PrefSetAppPreferences } from "../system/preferences";
import { TimGetSeconds } from "../time/clock";
import { Err, Handle, Long, Word } from "../types";
import { RomLibrary } from "./rom-libraries";

enum ExchangeError {
  Memory = 0x1501,
  Cancelled = 0x1503,
  BadData = 0x1508,
}

/** In a file, between the entries and the data. */
const GAP_BYTES = 2;
const BUFFER_BYTES = 1024;

export function ExgRegisterData(creator: Long, id: Word, types: Address): Err {
  PrefSetAppPreferences(creator, id, 0, types, types ? lengthOfText(types) + 1 : 0, false);
  return 0;
}

/** As on a Palm, it takes the data first and looks for a receiver afterwards. */
export function ExgPut(socket: ExchangeSocket): Err {
  if (socket.isLocal) lack("beaming to itself");
  socket.library = RomLibrary.Infrared;
  return 0;
}

export function ExgSend(_socket: Address, _data: Address, bytes: Long, error: Address): Long {
  giveWord(error, 0);
  return bytes;
}

export function ExgDisconnect(_socket: Address, error: Word): Err {
  if (error) return error;
  const message = composeMessage(literal("Could not find a receiving handheld computer."));
  showAlert(AlertKind.Warning, literal("Beam"), message, literal("OK"), 1, 0, 0);
  return ExchangeError.Cancelled;
}

/** The program's function takes the address of a count, which it lowers to how many bytes it moved. */
function callToMove(callback: Address, user: Address, data: Address, count: Address): Err {
  pushLong(user);
  pushLong(count);
  pushLong(data);
  return callProgram(callback, 12) & 0xffff;
}

function send(callback: Address, user: Address, count: Address, data: Address, bytes: i32): Err {
  for (let done = 0; done < bytes; done += min<u32>(readLong(count), bytes)) {
    writeLong(count, bytes - done);
    const error = callToMove(callback, user, data + done, count);
    if (error) return error;
  }
  return 0;
}

/** From -2 on: the application's information, that for sorting, and then the entries. */
function blockId(database: Handle, index: i32): i32 {
  const header = headerOf(database);
  return index >= 0 ? localIdAt(database, index) : index === -1 ? header.sortInfo : header.appInfo;
}

export function ExgDBWrite(callback: Address, user: Address, name: Address, localId: Long): Err {
  const database = localId ? databaseWithId(localId) : databaseNamed(name);
  if (!database) return DataError.CannotFind;
  const count = reserve(4);
  const header = DatabaseHeader.at(reserve(DatabaseHeader.BYTES));
  const entry = reserve(ResourceEntry.BYTES);
  const size = entryBytes(database);
  copyBytes(header.address, dataOf(database), DatabaseHeader.BYTES);
  let offset = DatabaseHeader.BYTES + header.count * size + GAP_BYTES;
  if (header.appInfo) header.appInfo = offset;
  offset += sizeOfStored(headerOf(database).appInfo);
  if (header.sortInfo) header.sortInfo = offset;
  offset += sizeOfStored(headerOf(database).sortInfo);
  header.uniqueIdSeed = 0;
  let error = send(callback, user, count, header.address, DatabaseHeader.BYTES);
  for (let index = 0; !error && index < header.count; index++) {
    copyBytes(entry, entryAt(database, index), size);
    if (hasResources(database)) ResourceEntry.at(entry).localId = offset;
    else RecordEntry.at(entry).localId = offset;
    offset += sizeOfStored(localIdAt(database, index));
    error = send(callback, user, count, entry, size);
  }
  fillBytes(entry, GAP_BYTES);
  if (!error) error = send(callback, user, count, entry, GAP_BYTES);
  for (let index = -2; !error && index < header.count; index++) {
    const block = blockId(database, index);
    if (block) error = send(callback, user, count, MemLocalIDToPtr(block), sizeOfStored(block));
  }
  return error;
}

/** Until the program has no more. The image ends up just as long as what was read. */
function receive(callback: Address, user: Address, image: Handle): Err {
  const count = reserve(4);
  const buffer = reserve(BUFFER_BYTES);
  let size = 0;
  do {
    writeLong(count, BUFFER_BYTES);
    const error = callToMove(callback, user, buffer, count);
    if (error) return error;
    const needed = size + min<u32>(readLong(count), BUFFER_BYTES);
    if (needed > sizeOfData(dataOf(image)) && !resize(dataOf(image), needed + needed / 2))
      return ExchangeError.Memory;
    copyBytes(dataOf(image) + size, buffer, needed - size);
    size = needed;
  } while (readLong(count));
  return size >= DatabaseHeader.BYTES && resize(dataOf(image), size) ? 0 : ExchangeError.BadData;
}

/** Offers the program the deleting of a database that has the name. */
function makeWay(image: Handle, callback: Address, user: Address): Err {
  const earlier = databaseNamed(headerOf(image).name);
  if (earlier && callback) {
    pushLong(user);
    pushLong(MemHandleToLocalID(earlier));
    pushWord(0);
    pushWord(headerOf(image).version);
    pushLong(headerOf(image).name);
    callProgram(callback, 16);
  }
  const left = databaseNamed(headerOf(image).name);
  return left ? DmDeleteDatabase(0, MemHandleToLocalID(left)) : 0;
}

export function ExgDBRead(
  callback: Address,
  deleter: Address,
  user: Address,
  localId: Address,
  _card: Word,
  needsReset: Address,
  keepsDates: bool,
): Err {
  const image = allocateHandle(storageArena, BUFFER_BYTES, STORAGE_OWNER);
  if (!image) return ExchangeError.Memory;
  let error = receive(callback, user, image);
  if (!error) error = makeWay(image, deleter, user);
  if (!keepsDates) headerOf(image).created = headerOf(image).modified = TimGetSeconds();
  if (!error) error = DmCreateDatabaseFromImage(headerOf(image));
  giveLong(localId, error ? 0 : MemHandleToLocalID(databaseNamed(headerOf(image).name)));
  giveByte(needsReset, 0);
  free(dataOf(image));
  return error;
}
