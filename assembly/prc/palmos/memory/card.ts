// The memory manager's calls on whole heaps. There is one card, with the dynamic heap, the storage heap and the ROM.

import { giveLong, giveWord } from "../../space/access";
import { Address, DYNAMIC_HEAP, PROTECTED, ROM, ROM_END, STORAGE_HEAP } from "../../space/map";
import { copyText } from "../bytes";
import { literal } from "../scratch";
import { Err, Long, Word } from "../types";
import { fixedArena, freeAllOf, freeBytes, movableArena, storageArena } from "./heap";
import { HeapId, MemoryError } from "./memory";
export function MemNumCards(): Word {
  return 1;
}

export function MemCardInfo(
  card: Word,
  name: Address,
  maker: Address,
  version: Address,
  created: Address,
  romBytes: Address,
  ramBytes: Address,
  unusedBytes: Address,
): Err {
  if (card) return MemoryError.NoCard;
  if (name) copyText(name, literal("PalmCard"));
  if (maker) copyText(maker, literal("palm5000"));
  giveWord(version, 1);
  giveLong(created, 0);
  giveLong(romBytes, ROM_END - ROM);
  giveLong(ramBytes, ROM - STORAGE_HEAP);
  giveLong(unusedBytes, freeBytes(storageArena, false));
  return 0;
}

export function MemNumHeaps(): Word {
  return HeapId.Rom + 1;
}

export function MemNumRAMHeaps(): Word {
  return HeapId.Rom;
}

export function MemHeapID(_card: Word, index: Word): Word {
  return index;
}

export function MemHeapDynamic(heap: Word): bool {
  return heap === HeapId.Dynamic;
}

export function MemHeapFlags(heap: Word): Word {
  return i32(heap === HeapId.Rom);
}

export function MemHeapSize(heap: Word): Long {
  if (heap === HeapId.Dynamic) return PROTECTED - DYNAMIC_HEAP;
  return heap === HeapId.Storage ? ROM - STORAGE_HEAP : ROM_END - ROM;
}

export function MemHeapFreeBytes(heap: Word, total: Address, largest: Address): Err {
  if (heap === HeapId.Dynamic) {
    giveLong(total, freeBytes(movableArena, false) + freeBytes(fixedArena, false));
    giveLong(largest, max(freeBytes(movableArena, true), freeBytes(fixedArena, true)));
  } else {
    giveLong(total, heap === HeapId.Storage ? freeBytes(storageArena, false) : 0);
    giveLong(largest, heap === HeapId.Storage ? freeBytes(storageArena, true) : 0);
  }
  return 0;
}

/** Counting the free chunks joins them, and checks each header. */
export function MemHeapCompact(heap: Word): Err {
  return MemHeapFreeBytes(heap, 0, 0);
}

/** It allows chunks to move, and here none need. */
export function MemHeapScramble(heap: Word): Err {
  return MemHeapCompact(heap);
}

export function MemHeapCheck(heap: Word): Err {
  return MemHeapCompact(heap);
}

export function MemHeapFreeByOwnerID(heap: Word, owner: Word): Err {
  freeAllOf(heap ? storageArena : movableArena, owner);
  if (!heap) freeAllOf(fixedArena, owner);
  return 0;
}

/** A Palm that is not built for debugging has no such modes. */
export function MemDebugMode(): Word {
  return 0;
}

export function MemSetDebugMode(): Err {
  return MemoryError.Parameter;
}
