// Sorting and searching by the program's own comparison, of arrays and of records.
import { OpenDatabase, RecordEntry } from "../../../generated/structures";
import { callProgram, isAbandoned, pushLong, pushWord } from "../../kernel/program";
import { spend, yieldIfDue } from "../../kernel/task";
import { giveLong, readByte, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { handleOfId, MemLocalIDToPtr } from "../memory/memory";
import { Err, Long, Word } from "../types";
import { DmGetAppInfoID } from "./databases";
import { directory, entryAt } from "./directory";
import { checkWritable, DELETED, DmNumRecords, recordAt } from "./records";

const SWAP_CYCLES = 40;
/** A record's attributes and unique id follow its local id. */
const INFO_OFFSET = 4;

function callComparison(compare: Address, one: Address, other: Address, extra: i32): i32 {
  pushLong(extra);
  pushLong(other);
  pushLong(one);
  return <i16>callProgram(compare, 12);
}

function callRecordComparison(
  opened: OpenDatabase,
  compare: Address,
  data: Address,
  info: Address,
  other: RecordEntry,
  extra: i32,
): i32 {
  pushLong(handleOfId(DmGetAppInfoID(opened)));
  pushLong(other.address + INFO_OFFSET);
  pushLong(info);
  pushWord(extra);
  pushLong(MemLocalIDToPtr(other.localId));
  pushLong(data);
  return <i16>callProgram(compare, 22);
}

/** With a database, the items are its entries, and deleted ones go last. */
function compareItems(opened: OpenDatabase, compare: Address, one: Address, other: Address, extra: i32): i32 {
  if (!opened.address) return callComparison(compare, one, other, extra);
  const first = RecordEntry.at(one);
  const second = RecordEntry.at(other);
  if ((first.attributes | second.attributes) & DELETED)
    return (first.attributes & DELETED) - (second.attributes & DELETED);
  return callRecordComparison(
    opened,
    compare,
    MemLocalIDToPtr(first.localId),
    one + INFO_OFFSET,
    second,
    extra,
  );
}

function swap(one: Address, other: Address, width: i32): void {
  for (let offset = 0; offset < width; offset++) {
    const byte = readByte(one + offset);
    writeByte(one + offset, readByte(other + offset));
    writeByte(other + offset, byte);
  }
  spend(SWAP_CYCLES * width);
}

/** Shell's sort. With a first gap of 1 it is an insertion sort, which keeps equal items in order. */
function sort(
  opened: OpenDatabase,
  base: Address,
  count: i32,
  width: i32,
  compare: Address,
  extra: i32,
  isStable: bool,
): void {
  let gap = 1;
  while (!isStable && 9 * gap < count) gap = 3 * gap + 1;
  for (; gap; gap /= 3) {
    for (let next = gap; next < count && !isAbandoned(); next++) {
      for (let index = next; index >= gap; index -= gap) {
        const item = base + index * width;
        spend(SWAP_CYCLES);
        yieldIfDue();
        if (compareItems(opened, compare, item - gap * width, item, extra) <= 0 || isAbandoned()) break;
        swap(item - gap * width, item, width);
      }
    }
  }
}

export function SysQSort(base: Address, count: Word, width: Word, compare: Address, extra: Long): void {
  sort(OpenDatabase.NONE, base, count, width, compare, extra, false);
}

export function SysInsertionSort(
  base: Address,
  count: Word,
  width: Word,
  compare: Address,
  extra: Long,
): void {
  sort(OpenDatabase.NONE, base, count, width, compare, extra, true);
}

function sortRecords(opened: OpenDatabase, compare: Address, extra: i32, isStable: bool): Err {
  if (checkWritable(opened)) return directory.lastError;
  sort(opened, entryAt(opened.handle, 0), DmNumRecords(opened), RecordEntry.BYTES, compare, extra, isStable);
  return 0;
}

export function DmQuickSort(opened: OpenDatabase, compare: Address, extra: Word): Err {
  return sortRecords(opened, compare, extra, false);
}

export function DmInsertionSort(opened: OpenDatabase, compare: Address, extra: Word): Err {
  return sortRecords(opened, compare, extra, true);
}

/** After any that are equal. */
export function DmFindSortPosition(
  opened: OpenDatabase,
  data: Address,
  info: Address,
  compare: Address,
  extra: Word,
): Word {
  let low = 0;
  for (let high = DmNumRecords(opened); low < high; ) {
    const middle = (low + high) >> 1;
    const record = recordAt(opened, middle);
    if (record.attributes & DELETED || callRecordComparison(opened, compare, data, info, record, extra) < 0)
      high = middle;
    else low = middle + 1;
  }
  return low;
}

export function DmFindSortPositionV10(
  opened: OpenDatabase,
  data: Address,
  compare: Address,
  extra: Word,
): Word {
  return DmFindSortPosition(opened, data, 0, compare, extra);
}

export function SysBinarySearch(
  base: Address,
  count: Word,
  width: Word,
  compare: Address,
  wanted: Address,
  extra: Long,
  position: Address,
  findsFirst: bool,
): bool {
  let low = 0;
  let isFound = false;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    const order = callComparison(compare, wanted, base + middle * width, extra);
    isFound = isFound || !order;
    if (order > 0) low = middle + 1;
    else high = middle;
    if (!order && !findsFirst) low = middle;
  }
  giveLong(position, low);
  return isFound;
}
