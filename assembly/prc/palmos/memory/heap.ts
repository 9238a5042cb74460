// Heaps of chunks, with Palm's headers, and the handles of the chunks that may move. A chunk moves only
// when it, or a locked one before it, must grow.
import { Chunk } from "../../../generated/structures";
import { numberText } from "../../../toolkit/text";
import { crash, lack } from "../../fault";
import { spend } from "../../kernel/task";
import { readLong, writeLong } from "../../space/access";
import { Address, DYNAMIC_HEAP, HANDLES, PROTECTED, ROM, STORAGE_HEAP } from "../../space/map";
import { copyBytes } from "../bytes";
import { Handle } from "../types";

export const FIXED_LOCKS = 15;
export const SYSTEM_OWNER = 0;
export const STORAGE_OWNER = 1;
export const PROGRAM_OWNER = 2;
const WALK_CYCLES = 40;
/** A free handle holds the next free one, plus this. */
const FREE_MARK = 1;

export class Arena {
  /** No chunk before this one is free. */
  firstFree: Address;

  constructor(
    readonly start: Address,
    readonly end: Address,
  ) {
    this.firstFree = start;
    makeFree(start, end - start);
  }

  holds(address: Address): bool {
    return address >= this.start && address < this.end;
  }

  /** A program that overruns a chunk spoils the next one's header. */
  after(chunk: Chunk): Chunk {
    const size = chunk.size;
    if (size < Chunk.BYTES || size & 1 || chunk.address + size > this.end)
      crash("it has overwritten the heap", chunk.address);
    spend(WALK_CYCLES);
    return Chunk.at(chunk.address + size);
  }

  /** Adds the free chunks that follow to this one. */
  absorbFree(chunk: Chunk): void {
    for (let next = this.after(chunk); next.address < this.end && next.isFree; next = this.after(chunk))
      chunk.size = this.after(next).address - chunk.address;
    this.firstFree = min(this.firstFree, chunk.address);
  }
}

function makeFree(address: Address, size: i32): void {
  Chunk.at(address).isFree = true;
  Chunk.at(address).size = size;
}

// As on a Palm, the dynamic heap keeps fixed chunks apart, so that movable ones have room to grow.
const DYNAMIC_MIDDLE: Address = (DYNAMIC_HEAP + PROTECTED) / 2;
export const movableArena = new Arena(DYNAMIC_HEAP, DYNAMIC_MIDDLE);
export const fixedArena = new Arena(DYNAMIC_MIDDLE, PROTECTED);
export const storageArena = new Arena(STORAGE_HEAP, ROM);

class Heaps {
  /** No chunk has ever reached past this, nor has the header of the free one after it. */
  usedEnd: Address = STORAGE_HEAP + Chunk.BYTES;
}

export const heaps = new Heaps();

class Handles {
  /** Handle number 0 stands for none. */
  unused: Handle = HANDLES + 4;
  freed: Handle = 0;
  /** If the latest resource asked for may be one of a ROM, a null handle is not the program's fault. */
  missingSystemId: i32 = 0;
}

export const handles = new Handles();

function arenaOf(address: Address): Arena {
  return movableArena.holds(address) ? movableArena : fixedArena.holds(address) ? fixedArena : storageArena;
}

export function isInStorage(address: Address): bool {
  return storageArena.holds(address);
}

export function chunkOf(data: Address): Chunk {
  const chunk = Chunk.at(data - Chunk.BYTES);
  if (data & 1 || !arenaOf(chunk.address).holds(chunk.address) || chunk.isFree)
    crash("it gave the system a pointer to no chunk", data);
  arenaOf(chunk.address).after(chunk);
  return chunk;
}

export function sizeOfData(data: Address): i32 {
  const chunk = chunkOf(data);
  return max(0, chunk.size - Chunk.BYTES - chunk.slack);
}

function sizeFor(bytes: i32): i32 {
  return Chunk.BYTES + ((bytes + 1) & ~1);
}

/** Cuts a chunk down to what its data need. */
function trim(chunk: Chunk, bytes: i32): void {
  const spare = chunk.size - sizeFor(bytes);
  if (spare >= Chunk.BYTES) {
    chunk.size = sizeFor(bytes);
    makeFree(chunk.address + chunk.size, spare);
  }
  chunk.slack = chunk.size - Chunk.BYTES - bytes;
  heaps.usedEnd = max(heaps.usedEnd, chunk.address + chunk.size + Chunk.BYTES);
}

function allocateIn(arena: Arena, bytes: i32, owner: i32): Address {
  for (let chunk = Chunk.at(arena.firstFree); chunk.address < arena.end; chunk = arena.after(chunk)) {
    if (!chunk.isFree) {
      if (chunk.address === arena.firstFree) arena.firstFree = arena.after(chunk).address;
      continue;
    }
    arena.absorbFree(chunk);
    if (chunk.size < sizeFor(bytes)) continue;
    trim(chunk, bytes);
    chunk.isFree = false;
    chunk.locks = FIXED_LOCKS;
    chunk.owner = owner;
    chunk.handleNumber = 0;
    return chunk.address + Chunk.BYTES;
  }
  return 0;
}

/** A fixed chunk's data, or 0 if there is no room. Either half of the dynamic heap overflows into the other. */
export function allocate(arena: Arena, bytes: i32, owner: i32): Address {
  if (<u32>bytes > <u32>(arena.end - arena.start)) return 0;
  const data = allocateIn(arena, bytes, owner);
  if (data || arena === storageArena) return data;
  return allocateIn(arena === fixedArena ? movableArena : fixedArena, bytes, owner);
}

export function handleOf(data: Address): Handle {
  const number = chunkOf(data).handleNumber;
  return number ? HANDLES + 4 * number : 0;
}

export function isHandle(handle: Handle): bool {
  return handle > HANDLES && handle < handles.unused && !(handle & 3) && !(readLong(handle) & FREE_MARK);
}

/** Where a movable chunk's data are now. */
export function dataOf(handle: Handle): Address {
  if (!handle && handles.missingSystemId) lack("the ROM's resource ", numberText(handles.missingSystemId));
  if (!isHandle(handle))
    crash(handle ? "it gave the system a handle of no chunk" : "it gave the system a null handle");
  return readLong(handle);
}

/** 0 if there is no room. */
export function allocateHandle(arena: Arena, bytes: i32, owner: i32): Handle {
  const handle = handles.freed ? handles.freed : handles.unused;
  const data = handle < STORAGE_HEAP ? allocate(arena, bytes, owner) : 0;
  if (!data) return 0;
  if (handles.freed) handles.freed = readLong(handle) - FREE_MARK;
  else handles.unused += 4;
  writeLong(handle, data);
  chunkOf(data).locks = 0;
  chunkOf(data).handleNumber = (handle - HANDLES) >> 2;
  return handle;
}

function release(chunk: Chunk): void {
  chunk.isFree = true;
  arenaOf(chunk.address).absorbFree(chunk);
}

/** With its handle, if it has one. */
export function free(data: Address): void {
  const handle = handleOf(data);
  if (handle && dataOf(handle) === data) {
    writeLong(handle, handles.freed + FREE_MARK);
    handles.freed = handle;
  }
  release(chunkOf(data));
}

function move(data: Address, bytes: i32): bool {
  const from = chunkOf(data);
  const handle = handleOf(data);
  const moved = !from.locks && isHandle(handle) ? allocate(arenaOf(from.address), bytes, from.owner) : 0;
  if (!moved) return false;
  copyBytes(moved, data, min(bytes, sizeOfData(data)));
  chunkOf(moved).locks = 0;
  chunkOf(moved).handleNumber = from.handleNumber;
  writeLong(handle, moved);
  release(from);
  return true;
}

/** Returns whether there was room. A locked chunk stays where it is. */
export function resize(data: Address, bytes: i32): bool {
  const chunk = chunkOf(data);
  const arena = arenaOf(chunk.address);
  const before = sizeOfData(data);
  if (<u32>bytes > <u32>(arena.end - arena.start)) return false;
  arena.absorbFree(chunk);
  while (chunk.locks && chunk.size < sizeFor(bytes) && arena.after(chunk).address < arena.end) {
    const neighbour = arena.after(chunk).address + Chunk.BYTES;
    if (!move(neighbour, sizeOfData(neighbour))) break;
    arena.absorbFree(chunk);
  }
  const fits = chunk.size >= sizeFor(bytes);
  trim(chunk, fits ? bytes : before);
  return fits || move(data, bytes);
}

export function freeAllOf(arena: Arena, owner: i32): void {
  for (let chunk = Chunk.at(arena.start); chunk.address < arena.end; chunk = arena.after(chunk))
    if (!chunk.isFree && chunk.owner === owner) free(chunk.address + Chunk.BYTES);
}

/** The sum of the free chunks, or else the largest. */
export function freeBytes(arena: Arena, wantsLargest: bool): i32 {
  let bytes = 0;
  for (let chunk = Chunk.at(arena.firstFree); chunk.address < arena.end; chunk = arena.after(chunk)) {
    if (!chunk.isFree) continue;
    arena.absorbFree(chunk);
    bytes = wantsLargest ? max(bytes, chunk.size - Chunk.BYTES) : bytes + chunk.size;
  }
  return bytes;
}
