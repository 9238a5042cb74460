// File streams. Each is a database whose records are blocks of its bytes.
import { Stream, StreamBlock } from "../../../generated/structures";
import { crash } from "../../fault";
import { giveByte, giveLong, giveWord, readWord, writeWord } from "../../space/access";
import { Address } from "../../space/map";
import { checkUnprotected, copyBytes, fillBytes } from "../bytes";
import { dataOf, free, isHandle, SYSTEM_OWNER, sizeOfData } from "../memory/heap";
import { MemHandleSetOwner, MemHandleToLocalID, needHandle } from "../memory/memory";
import { temporary } from "../scratch";
import { applications } from "../system/applications";
import { Byte, Err, fourLetters, Handle, Long, NO_INDEX, Word } from "../types";
import { DmCloseDatabase, DmCreateDatabase, DmDeleteDatabase, Mode, openDatabase } from "./databases";
import {
  DataError,
  databaseNamed,
  databaseOf,
  directory,
  hasResources,
  headerOf,
  markModified,
} from "./directory";
import {
  DmNewRecord,
  DmNumRecords,
  DmQueryRecord,
  DmReleaseRecord,
  DmRemoveRecord,
  DmResizeRecord,
} from "./records";
import { DmWrite } from "./writing";

enum FileError {
  Memory = 0x1601,
  Parameter,
  Damaged,
  NotFound,
  WrongKind,
  CannotReplace,
  CannotCreate,
  InUse = 0x1609,
  ReadOnly,
  BadStream,
  OutOfBounds = 0x160d,
  NotAllowed,
  Failed,
  AtEnd,
  NotAStream,
}

// A mode has one of the first four.
const READ = 1 << 31;
const REPLACE = 1 << 30;
const UPDATE = 1 << 29;
const APPEND = 1 << 28;
const LEAVE_OPEN = 1 << 27;
const EXCLUSIVE = 1 << 26;
const ANY_KIND = 1 << 25;
const TEMPORARY = 1 << 24;
const KEEP_EXISTING = 1 << 23;

enum Origin {
  Start = 1,
  Here,
  End,
}

enum Control {
  ReadDestructively = 1,
  IsAtEnd,
  LastError,
  ClearErrors,
  HasFailed,
  IsNew,
  Database,
  Flush,
}

const IS_STREAM = 0x0080;
const BLOCK_BYTES = 4096;

/** Null if the record is not a block. */
function blockAt(stream: Stream, index: i32): StreamBlock {
  const handle = DmQueryRecord(stream.database, index);
  const room = handle ? sizeOfData(dataOf(handle)) - StreamBlock.BYTES : -1;
  if (room < 0) return StreamBlock.NONE;
  const block = StreamBlock.at(dataOf(handle));
  return block.signature === fourLetters("DBLK") && <u32>block.length <= <u32>room ? block : StreamBlock.NONE;
}

/** Goes to the block that holds the position, or else to the last, or null. Destructive reading drops those before it. */
function locate(stream: Stream): StreamBlock {
  if (stream.position < stream.blockStart) stream.block = stream.blockStart = 0;
  let block = blockAt(stream, stream.block);
  while (block.address && stream.position >= stream.blockStart + block.length) {
    const length = block.length;
    if (stream.isDestructive) {
      if (DmRemoveRecord(stream.database, stream.block)) return StreamBlock.NONE;
      stream.position -= length;
      stream.size -= length;
    } else if (stream.block + 1 < DmNumRecords(stream.database)) {
      stream.blockStart += length;
      stream.block++;
    } else break;
    block = blockAt(stream, stream.block);
  }
  return block;
}

function streamOf(handle: Handle): Stream {
  if (!isHandle(handle) || sizeOfData(dataOf(handle)) !== Stream.BYTES)
    crash("it used a file that is not open");
  return Stream.at(dataOf(handle));
}

function note(stream: Stream, error: Err): Err {
  stream.lastError = error;
  if (error === FileError.AtEnd) stream.isAtEnd = true;
  else if (error && error !== FileError.Parameter) stream.hasFailed = true;
  return error;
}

function isWritable(stream: Stream): bool {
  return !(stream.mode & READ) && !stream.isDestructive;
}

export function FileDelete(_card: Word, name: Address): Err {
  const database = databaseNamed(name);
  if (!database) return FileError.NotFound;
  return DmDeleteDatabase(0, MemHandleToLocalID(database)) ? FileError.InUse : 0;
}

function checkExisting(database: Handle, type: i32, creator: i32, mode: i32): Err {
  const header = headerOf(database);
  if (!(mode & ANY_KIND) && ((type && type !== header.type) || (creator && creator !== header.creator)))
    return FileError.WrongKind;
  if (mode & REPLACE) return mode & KEEP_EXISTING ? FileError.CannotReplace : FileDelete(0, header.name);
  return header.attributes & IS_STREAM && !hasResources(database) ? 0 : FileError.NotAStream;
}

function create(name: Address, type: i32, creator: i32, mode: i32): Err {
  if (mode & READ) return FileError.NotFound;
  const owner = creator ? creator : headerOf(applications.current.database.handle).creator;
  if (DmCreateDatabase(0, name, owner, type ? type : fourLetters(mode & TEMPORARY ? "temp" : "strm"), false))
    return FileError.CannotCreate;
  headerOf(databaseNamed(name)).attributes |= IS_STREAM;
  return 0;
}

function open(stream: Stream, name: Address, type: i32, creator: i32, mode: i32): Err {
  if (!name || popcnt(mode & (READ | REPLACE | UPDATE | APPEND)) !== 1) return FileError.Parameter;
  let error = databaseNamed(name) ? checkExisting(databaseNamed(name), type, creator, mode) : 0;
  stream.isNew = !databaseNamed(name);
  if (stream.isNew) error = create(name, type, creator, mode);
  if (error) return error;
  const sharing = (mode & EXCLUSIVE ? Mode.Exclusive : 0) | (mode & LEAVE_OPEN ? Mode.LeaveOpen : 0);
  stream.mode = mode;
  stream.database = openDatabase(databaseNamed(name), sharing | (mode & READ ? Mode.Read : Mode.ReadWrite));
  if (!stream.database.address)
    return directory.lastError === DataError.ReadOnly ? FileError.ReadOnly : FileError.InUse;
  for (let index = 0; index < DmNumRecords(stream.database); index++) {
    const block = blockAt(stream, index);
    if (!block.address) return FileError.Damaged;
    stream.size += block.length;
  }
  return 0;
}

export function FileOpen(
  _card: Word,
  name: Address,
  type: Long,
  creator: Long,
  mode: Long,
  result: Address,
): Handle {
  const handle = needHandle(Stream.BYTES);
  const stream = Stream.at(dataOf(handle));
  fillBytes(stream.address, Stream.BYTES);
  if (mode & LEAVE_OPEN) MemHandleSetOwner(handle, SYSTEM_OWNER);
  const error = open(stream, name, type, creator, mode);
  giveWord(result, error);
  if (!error) return handle;
  DmCloseDatabase(stream.database);
  free(stream.address);
  return 0;
}

export function FileClose(handle: Handle): Err {
  if (!handle) return FileError.BadStream;
  const stream = streamOf(handle);
  const database = databaseOf(stream.database);
  DmCloseDatabase(stream.database);
  if (stream.mode & TEMPORARY) DmDeleteDatabase(0, MemHandleToLocalID(database));
  free(stream.address);
  return 0;
}

/** Gives how many whole objects it read. */
export function FileReadLow(
  handle: Handle,
  base: Address,
  offset: Long,
  isStored: bool,
  size: Long,
  count: Long,
  result: Address,
): Long {
  const stream = streamOf(handle);
  const bytes = size * count;
  let done = 0;
  let block = locate(stream);
  while (done < bytes && block.address) {
    const skipped = stream.position - stream.blockStart;
    const part = min(bytes - done, block.length - skipped);
    if (part <= 0) break;
    if (isStored) DmWrite(base, offset + done, block.nth(1).address + skipped, part);
    else {
      checkUnprotected(base + offset + done, part);
      copyBytes(base + offset + done, block.nth(1).address + skipped, part);
    }
    done += part;
    stream.position += part;
    block = locate(stream);
  }
  giveWord(
    result,
    note(stream, size < 0 || count < 0 ? FileError.Parameter : done < bytes ? FileError.AtEnd : 0),
  );
  return size > 0 ? done / size : 0;
}

/** Null if there is no room. As on a Palm, a record keeps its slack unless the file has grown. */
function resizeBlock(stream: Stream, length: i32): StreamBlock {
  if (stream.blockStart + length > stream.size) stream.hasGrown = true;
  if (stream.hasGrown && !DmResizeRecord(stream.database, stream.block, StreamBlock.BYTES + length))
    return StreamBlock.NONE;
  const block = StreamBlock.at(dataOf(DmQueryRecord(stream.database, stream.block)));
  stream.size = stream.blockStart + length;
  block.length = length;
  return block;
}

function addBlock(stream: Stream): StreamBlock {
  const place = temporary(2);
  writeWord(place, NO_INDEX);
  const handle = DmNewRecord(stream.database, place, StreamBlock.BYTES);
  if (!handle) return StreamBlock.NONE;
  const block = StreamBlock.at(dataOf(handle));
  stream.block = readWord(place);
  stream.blockStart = stream.size;
  DmReleaseRecord(stream.database, stream.block, true);
  block.signature = fourLetters("DBLK");
  block.length = 0;
  return block;
}

/** Zeros, if there is no source. Gives how many bytes there was room for. */
function write(stream: Stream, from: Address, bytes: i32): i32 {
  let done = 0;
  while (done < bytes) {
    let block = locate(stream);
    if (stream.position === stream.size) {
      if (!block.address || block.length >= BLOCK_BYTES) block = addBlock(stream);
      if (block.address)
        block = resizeBlock(stream, block.length + min(bytes - done, BLOCK_BYTES - block.length));
    }
    const skipped = stream.position - stream.blockStart;
    const part = block.address ? min(bytes - done, block.length - skipped) : 0;
    if (part <= 0) break;
    if (from) copyBytes(block.nth(1).address + skipped, from + done, part);
    else fillBytes(block.nth(1).address + skipped, part);
    done += part;
    stream.position += part;
  }
  markModified(databaseOf(stream.database));
  return done;
}

export function FileWrite(handle: Handle, from: Address, size: Long, count: Long, result: Address): Long {
  const stream = streamOf(handle);
  const error = size < 0 || count < 0 ? FileError.Parameter : isWritable(stream) ? 0 : FileError.NotAllowed;
  if (stream.mode & APPEND) stream.position = stream.size;
  const done = error ? 0 : write(stream, from, size * count);
  giveWord(result, note(stream, error || done === size * count ? error : FileError.Memory));
  return size > 0 ? done / size : 0;
}

/** Going past the end makes the file longer. */
export function FileSeek(handle: Handle, offset: Long, origin: Byte): Err {
  const stream = streamOf(handle);
  const place = offset + (origin === Origin.End ? stream.size : origin === Origin.Here ? stream.position : 0);
  const extra = place - stream.size;
  if (origin < Origin.Start || origin > Origin.End) return note(stream, FileError.Parameter);
  if (stream.isDestructive) return note(stream, FileError.NotAllowed);
  if (place < 0 || (extra > 0 && !isWritable(stream))) return note(stream, FileError.OutOfBounds);
  stream.position = min(place, stream.size);
  stream.isAtEnd = false;
  return note(stream, extra > 0 && write(stream, 0, extra) < extra ? FileError.Memory : 0);
}

export function FileTell(handle: Handle, size: Address, result: Address): Long {
  giveLong(size, streamOf(handle).size);
  giveWord(result, note(streamOf(handle), 0));
  return streamOf(handle).position;
}

export function FileTruncate(handle: Handle, size: Long): Err {
  const stream = streamOf(handle);
  const position = min(stream.position, size);
  if (!isWritable(stream)) return note(stream, FileError.NotAllowed);
  if (<u32>size > <u32>stream.size) return note(stream, FileError.Parameter);
  stream.position = size;
  if (locate(stream).address) resizeBlock(stream, size - stream.blockStart);
  const kept = stream.block + i32(size > stream.blockStart);
  for (let index = DmNumRecords(stream.database) - 1; index >= kept; index--)
    DmRemoveRecord(stream.database, index);
  stream.block = stream.blockStart = 0;
  stream.position = position;
  return note(stream, 0);
}

export function FileControl(control: Byte, handle: Handle, value: Address): Err {
  if (!handle) return FileError.BadStream;
  const stream = streamOf(handle);
  if (control === Control.IsAtEnd) return stream.isAtEnd ? FileError.AtEnd : 0;
  if (control === Control.LastError) return stream.lastError;
  if (control === Control.HasFailed) return stream.hasFailed ? FileError.Failed : 0;
  if (control === Control.ReadDestructively) {
    if (stream.mode & READ) return note(stream, FileError.NotAllowed);
    if (!stream.isDestructive) stream.position = stream.block = stream.blockStart = 0;
    stream.isDestructive = true;
  } else if (control === Control.ClearErrors) stream.isAtEnd = stream.hasFailed = false;
  else if (control === Control.IsNew) giveByte(value, i32(stream.isNew));
  else if (control === Control.Database) giveLong(value, stream.database.address);
  else if (control !== Control.Flush) return note(stream, FileError.Parameter);
  return note(stream, 0);
}
