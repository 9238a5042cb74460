// Preferences: the system's, which are a new Palm V's, and each application's, which are resources of two databases.
import { OpenDatabase } from "../../../generated/structures";
import { crash } from "../../fault";
import { reserve } from "../../kernel/program";
import { readByte, readLong, readShort, readWord, writeByte, writeLong, writeWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { createDatabase, DmCloseDatabase, databaseOfKind, Mode, openDatabase } from "../data/databases";
import { DmNewResource, DmRemoveResource, indexOfResource, resourceIn } from "../data/resources";
import { dataOf, sizeOfData } from "../memory/heap";
import { literal } from "../scratch";
import { Byte, fourLetters, Handle, Long, Short, Word } from "../types";

const OWN_CREATOR = "p5kS";
const NOT_FOUND = -1;
const VERSION_BYTES = 2;

/** Those that the system itself goes by. */
export enum Preference {
  DateFormat = 2,
  LongDateFormat,
  WeekStart,
  TimeFormat,
  Flags = 27,
}

/** By the number of the choice. */
// biome-ignore format: a row for each comment
const values: StaticArray<i32> = [
  // Version, country, two formats of dates, first day of the week, formats of times and numbers, minutes until off.
  6, 23, 0, 7, 0, 1, 0, 2,
  // Three sounds' switches, four of security, battery, Easter eggs, time zone, summer time, the long stroke's character.
  0, 0, 0, 0, 0, 0, 0, 2, 0, 1140, 1, 0x10f,
  // The applications of four buttons, Calculator, the cradle and Home; flags; the modem's application; animation.
  0x64617465, 0x61646472, 0x746f646f, 0x6d656d6f, 0x63616c63, 0x73796e63, 0x6c6e6368, 0, 0x73796e63, 1,
  // Three volumes, beaming, calibration, keyboard, serial plug-in, staying on and lit, antenna, measures.
  64, 64, 64, 1, 0, 0, 0, 0, 0, 0, 0,
];

/** The choices that Palm OS 1 had, as the bytes after the version in its structure. */
const FIRST_BYTES: StaticArray<u8> = [1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12];
const FIRST_FLAGS_OFFSET = 14;

export function PrefGetPreference(choice: Byte): Long {
  return choice < values.length ? values[choice] : 0;
}

export function PrefSetPreference(choice: Byte, value: Long): void {
  if (choice < values.length) values[choice] = value;
  storeSystemPreferences();
}

export function PrefGetPreferences(preferences: Address): void {
  writeWord(preferences, values[0]);
  for (let index = 0; index < FIRST_BYTES.length; index++)
    writeByte(preferences + VERSION_BYTES + index, values[FIRST_BYTES[index]]);
  writeWord(preferences + FIRST_FLAGS_OFFSET, values[Preference.Flags]);
}

export function PrefSetPreferences(preferences: Address): void {
  for (let index = 0; index < FIRST_BYTES.length; index++)
    values[FIRST_BYTES[index]] = readByte(preferences + VERSION_BYTES + index);
  storeSystemPreferences();
}

/** 0 until something is stored in it. */
function preferencesDatabase(isSaved: bool): Handle {
  return databaseOfKind(fourLetters(isSaved ? "sprf" : "pref"), fourLetters("psys"));
}

export function PrefOpenPreferenceDB(isSaved: bool): OpenDatabase {
  const name = literal(isSaved ? "Saved Preferences" : "Unsaved Preferences");
  if (!preferencesDatabase(isSaved))
    createDatabase(name, fourLetters("psys"), fourLetters(isSaved ? "sprf" : "pref"), true, 0);
  return openDatabase(preferencesDatabase(isSaved), Mode.ReadWrite);
}

export function PrefOpenPreferenceDBV10(): OpenDatabase {
  return PrefOpenPreferenceDB(true);
}

/** Its version, then its bytes; or 0. */
function storedPreferences(creator: i32, id: i32, isSaved: bool): Address {
  const handle = preferencesDatabase(isSaved) ? resourceIn(preferencesDatabase(isSaved), creator, id) : 0;
  return handle && sizeOfData(dataOf(handle)) >= VERSION_BYTES ? dataOf(handle) : 0;
}

/** Gives their version. The size becomes that of what is stored. */
export function PrefGetAppPreferences(
  creator: Long,
  id: Word,
  to: Address,
  size: Address,
  isSaved: bool,
): Short {
  const stored = storedPreferences(creator, id, isSaved);
  if (!stored) return NOT_FOUND;
  const bytes = sizeOfData(stored) - VERSION_BYTES;
  if (to) copyBytes(to, stored + VERSION_BYTES, min(bytes, readWord(size)));
  writeWord(size, bytes);
  return readShort(stored);
}

/** With no bytes, it removes them. */
export function PrefSetAppPreferences(
  creator: Long,
  id: Word,
  version: Word,
  from: Address,
  bytes: Word,
  isSaved: bool,
): void {
  const opened = PrefOpenPreferenceDB(isSaved);
  if (!opened.address) crash("it stored preferences while their database could not be opened");
  const index = indexOfResource(opened.handle, creator, id);
  if (index >= 0) DmRemoveResource(opened, index);
  const handle = from && bytes ? DmNewResource(opened, creator, id, VERSION_BYTES + bytes) : 0;
  if (handle) {
    writeWord(dataOf(handle), version);
    copyBytes(dataOf(handle) + VERSION_BYTES, from, bytes);
  }
  DmCloseDatabase(opened);
}

export function PrefGetAppPreferencesV10(creator: Long, version: Word, to: Address, bytes: Word): bool {
  const stored = storedPreferences(creator, 0, true);
  if (!stored || readWord(stored) !== version) return false;
  copyBytes(to, stored + VERSION_BYTES, min(bytes, sizeOfData(stored) - VERSION_BYTES));
  return true;
}

export function PrefSetAppPreferencesV10(creator: Long, version: Word, from: Address, bytes: Word): void {
  PrefSetAppPreferences(creator, 0, version, from, bytes, true);
}

/** As longs, by choice. The creator is ours, so that a real Palm that is given the database passes them by. */
function storeSystemPreferences(): void {
  const longs = reserve(4 * values.length);
  for (let choice = 0; choice < values.length; choice++) writeLong(longs + 4 * choice, values[choice]);
  PrefSetAppPreferencesV10(fourLetters(OWN_CREATOR), 1, longs, 4 * values.length);
}

export function restoreSystemPreferences(): void {
  const stored = storedPreferences(fourLetters(OWN_CREATOR), 0, true);
  const count = stored ? min(values.length, (sizeOfData(stored) - VERSION_BYTES) >> 2) : 0;
  for (let choice = 0; choice < count; choice++)
    values[choice] = readLong(stored + VERSION_BYTES + 4 * choice);
}
