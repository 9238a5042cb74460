// The memory manager's calls on chunks.
import { bus } from "../../cpu/bus";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { readByte, readLong } from "../../space/access";
import { Address, PROTECTED, ROM } from "../../space/map";
import { checkUnprotected, copyBytes, fillBytes } from "../bytes";
import { Byte, Err, Handle, Long, Short, Word } from "../types";
import {
  allocate,
  allocateHandle,
  chunkOf,
  dataOf,
  FIXED_LOCKS,
  fixedArena,
  free,
  handleOf,
  isInStorage,
  movableArena,
  PROGRAM_OWNER,
  resize,
  sizeOfData,
  storageArena,
} from "./heap";

export enum MemoryError {
  Locked = 0x0101,
  NoRoom,
  Parameter,
  NotLocked,
  NoCard,
}

export enum HeapId {
  Dynamic,
  Storage,
  Rom,
}

export const LARGEST_CHUNK = 65505;
const MAX_LOCKS = FIXED_LOCKS - 1;
/** A local id is a chunk's address, or its handle plus this. */
const HANDLE_ID = 1;

// Measured on a Palm V.
const COMPARE_CYCLES = 30;
const LOCK_CYCLES = 2500;
const CHUNK_CYCLES = 4000;

// MemChunkNew's attributes.
const OWNER_BITS = 0xf;
const LOCKED = 0x100;
const FIXED = 0x200;
const LARGE = 0x1000;

class Semaphore {
  writers: i32 = 0;
}

const semaphore = new Semaphore();

/** Zeroed memory for the system's use, freed when the program ends. Having none is fatal, as on a Palm. */
export function needMemory(bytes: i32): Address {
  const data = allocate(fixedArena, bytes, PROGRAM_OWNER);
  if (!data) crash("it has used up the memory");
  fillBytes(data, bytes);
  return data;
}

export function needHandle(bytes: i32): Handle {
  const handle = allocateHandle(movableArena, bytes, PROGRAM_OWNER);
  if (!handle) crash("it has used up the memory");
  return handle;
}

export function handleOfId(localId: i32): Handle {
  return localId & ~HANDLE_ID;
}

export function MemChunkNew(heap: Word, bytes: Long, attributes: Word): Address {
  if (!bytes || heap > HeapId.Storage || (<u32>bytes > <u32>LARGEST_CHUNK && !(attributes & LARGE))) return 0;
  const owner = attributes & OWNER_BITS;
  spend(CHUNK_CYCLES);
  if (attributes & FIXED) return allocate(heap ? storageArena : fixedArena, bytes, owner);
  const handle = allocateHandle(heap ? storageArena : movableArena, bytes, owner);
  if (handle && attributes & LOCKED) MemHandleLock(handle);
  return handle;
}

export function MemChunkFree(data: Address): Err {
  spend(CHUNK_CYCLES);
  free(data);
  return 0;
}

export function MemPtrNew(bytes: Long): Address {
  return MemChunkNew(HeapId.Dynamic, bytes, FIXED | PROGRAM_OWNER);
}

export function MemPtrRecoverHandle(data: Address): Handle {
  return handleOf(data);
}

export function MemPtrFlags(data: Address): Word {
  return chunkOf(data).locks === FIXED_LOCKS ? FIXED : 0;
}

export function MemPtrSize(data: Address): Long {
  return sizeOfData(data);
}

export function MemPtrOwner(data: Address): Word {
  return chunkOf(data).owner;
}

export function MemPtrSetOwner(data: Address, owner: Word): Err {
  chunkOf(data).owner = owner;
  return 0;
}

export function MemPtrHeapID(data: Address): Word {
  return data >= ROM ? HeapId.Rom : isInStorage(data) ? HeapId.Storage : HeapId.Dynamic;
}

export function MemPtrDataStorage(data: Address): bool {
  return isInStorage(data);
}

export function MemPtrCardNo(): Word {
  return 0;
}

export function MemPtrToLocalID(data: Address): Long {
  return data;
}

export function MemPtrResize(data: Address, bytes: Long): Err {
  if (<u32>bytes > <u32>LARGEST_CHUNK) return MemoryError.Parameter;
  return resize(data, bytes) ? 0 : chunkOf(data).locks ? MemoryError.Locked : MemoryError.NoRoom;
}

export function MemPtrResetLock(data: Address): Err {
  if (chunkOf(data).locks !== FIXED_LOCKS) chunkOf(data).locks = 0;
  return 0;
}

export function MemPtrUnlock(data: Address): Err {
  if (data >= ROM) return 0;
  const chunk = chunkOf(data);
  spend(LOCK_CYCLES);
  if (!chunk.locks) return MemoryError.NotLocked;
  if (chunk.locks !== FIXED_LOCKS) chunk.locks--;
  return 0;
}

export function MemHandleNew(bytes: Long): Handle {
  return MemChunkNew(HeapId.Dynamic, bytes, PROGRAM_OWNER);
}

export function MemHandleFree(handle: Handle): Err {
  return MemChunkFree(dataOf(handle));
}

export function MemHandleFlags(handle: Handle): Word {
  return MemPtrFlags(dataOf(handle));
}

export function MemHandleSize(handle: Handle): Long {
  return sizeOfData(dataOf(handle));
}

export function MemHandleOwner(handle: Handle): Word {
  return MemPtrOwner(dataOf(handle));
}

export function MemHandleSetOwner(handle: Handle, owner: Word): Err {
  return MemPtrSetOwner(dataOf(handle), owner);
}

export function MemHandleLockCount(handle: Handle): Word {
  return chunkOf(dataOf(handle)).locks;
}

export function MemHandleHeapID(handle: Handle): Word {
  return MemPtrHeapID(dataOf(handle));
}

export function MemHandleDataStorage(handle: Handle): bool {
  return isInStorage(dataOf(handle));
}

export function MemHandleCardNo(): Word {
  return 0;
}

export function MemHandleToLocalID(handle: Handle): Long {
  return handle ? handle | HANDLE_ID : 0;
}

export function MemHandleResize(handle: Handle, bytes: Long): Err {
  return MemPtrResize(dataOf(handle), bytes);
}

export function MemHandleLock(handle: Handle): Address {
  const chunk = chunkOf(dataOf(handle));
  spend(LOCK_CYCLES);
  if (chunk.locks < MAX_LOCKS) chunk.locks++;
  return dataOf(handle);
}

export function MemHandleUnlock(handle: Handle): Err {
  return MemPtrUnlock(dataOf(handle));
}

export function MemHandleResetLock(handle: Handle): Err {
  return MemPtrResetLock(dataOf(handle));
}

export function MemLocalIDToGlobal(localId: Long): Address {
  return handleOfId(localId);
}

export function MemLocalIDKind(localId: Long): Byte {
  return localId & HANDLE_ID;
}

export function MemLocalIDToPtr(localId: Long): Address {
  return localId & HANDLE_ID ? readLong(handleOfId(localId)) : localId;
}

export function MemLocalIDToLockedPtr(localId: Long): Address {
  return localId & HANDLE_ID ? MemHandleLock(handleOfId(localId)) : localId;
}

export function MemMove(to: Address, from: Address, bytes: Long): Err {
  checkUnprotected(to, bytes);
  copyBytes(to, from, bytes);
  return 0;
}

export function MemSet(to: Address, bytes: Long, value: Byte): Err {
  checkUnprotected(to, bytes);
  fillBytes(to, bytes, value);
  return 0;
}

export function MemCmp(one: Address, other: Address, bytes: Long): Short {
  for (let index = 0; <u32>index < <u32>bytes; index++) {
    const difference = readByte(one + index) - readByte(other + index);
    spend(COMPARE_CYCLES);
    if (difference) return difference;
  }
  return 0;
}

export function MemSemaphoreReserve(writes: bool): Err {
  semaphore.writers += i32(writes);
  bus.writeLimit = semaphore.writers ? ROM : PROTECTED;
  return 0;
}

export function MemSemaphoreRelease(writes: bool): Err {
  semaphore.writers = max(0, semaphore.writers - i32(writes));
  return MemSemaphoreReserve(false);
}
