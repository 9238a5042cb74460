// The feature manager: numbers that the system and programs publish, by creator.
import { giveLong, giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { allocate, free, SYSTEM_OWNER, sizeOfData, storageArena } from "../memory/heap";
import { MemoryError } from "../memory/memory";
import { Err, fourLetters, Long, Word } from "../types";

const NO_FEATURE = 0x0c02;
const CAPACITY = 256;

/** A Palm V's, from number 1 on: version, processor, backlight, encryption, country, language, depth, two of hardware, text manager, encoding and two fonts. */
const SYSTEM_FEATURES: StaticArray<i32> = [0x03303000, 0x20000, 1, 1, 0x17, 0, 1, 0xbb0b, 0x112, 1, 3, 0, 7];

class Features {
  readonly creators: StaticArray<i32> = new StaticArray<i32>(CAPACITY);
  readonly numbers: StaticArray<i32> = new StaticArray<i32>(CAPACITY);
  readonly values: StaticArray<i32> = new StaticArray<i32>(CAPACITY);
  count: i32 = 0;

  /** The count, if it is not there. */
  indexOf(creator: i32, number: i32): i32 {
    let index = 0;
    while (index < this.count && (this.creators[index] !== creator || this.numbers[index] !== number))
      index++;
    return index;
  }

  put(index: i32, creator: i32, number: i32, value: i32): void {
    this.creators[index] = creator;
    this.numbers[index] = number;
    this.values[index] = value;
  }
}

const features = new Features();

export function FtrGet(creator: Long, number: Word, value: Address): Err {
  const index = features.indexOf(creator, number);
  if (index < features.count) giveLong(value, features.values[index]);
  else if (creator === fourLetters("psys") && <u32>(number - 1) < <u32>SYSTEM_FEATURES.length)
    giveLong(value, SYSTEM_FEATURES[number - 1]);
  else return NO_FEATURE;
  return 0;
}

export function FtrSet(creator: Long, number: Word, value: Long): Err {
  const index = features.indexOf(creator, number);
  if (index === CAPACITY) return MemoryError.NoRoom;
  features.put(index, creator, number, value);
  features.count = max(features.count, index + 1);
  return 0;
}

export function FtrUnregister(creator: Long, number: Word): Err {
  const index = features.indexOf(creator, number);
  if (index === features.count) return NO_FEATURE;
  const last = --features.count;
  features.put(index, features.creators[last], features.numbers[last], features.values[last]);
  return 0;
}

export function FtrGetByIndex(
  index: Word,
  isInRom: bool,
  creator: Address,
  number: Address,
  value: Address,
): Err {
  if (index >= (isInRom ? SYSTEM_FEATURES.length : features.count)) return NO_FEATURE;
  giveLong(creator, isInRom ? fourLetters("psys") : features.creators[index]);
  giveWord(number, isInRom ? index + 1 : features.numbers[index]);
  giveLong(value, isInRom ? SYSTEM_FEATURES[index] : features.values[index]);
  return 0;
}

/** 0 if there is none. */
function chunkOfFeature(creator: i32, number: i32): Address {
  const index = features.indexOf(creator, number);
  return index < features.count ? features.values[index] : 0;
}

export function FtrPtrNew(creator: Long, number: Word, bytes: Long, result: Address): Err {
  const data = allocate(storageArena, bytes, SYSTEM_OWNER);
  giveLong(result, data);
  return data ? FtrSet(creator, number, data) : MemoryError.NoRoom;
}

export function FtrPtrFree(creator: Long, number: Word): Err {
  if (chunkOfFeature(creator, number)) free(chunkOfFeature(creator, number));
  return FtrUnregister(creator, number);
}

export function FtrPtrResize(creator: Long, number: Word, bytes: Long, result: Address): Err {
  const old = chunkOfFeature(creator, number);
  const error = old ? FtrPtrNew(creator, number, bytes, result) : NO_FEATURE;
  if (error) return error;
  copyBytes(chunkOfFeature(creator, number), old, min(bytes, sizeOfData(old)));
  free(old);
  return 0;
}
