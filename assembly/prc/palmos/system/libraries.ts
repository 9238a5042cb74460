// Shared libraries. A library's table has the offsets of its name and then of each of its calls.
import { Library } from "../../../generated/structures";
import { crash } from "../../fault";
import { callProgram, pushLong, pushWord } from "../../kernel/program";
import { giveWord, readShort } from "../../space/access";
import { Address } from "../../space/map";
import { fillBytes, textsAreEqual } from "../bytes";
import { databaseOfKind } from "../data/databases";
import { NAME_BYTES } from "../data/directory";
import { resourceIn } from "../data/resources";
import { RomLibrary, romLibraryNamed } from "../links/rom-libraries";
import { MemHandleLock, MemHandleToLocalID } from "../memory/memory";
import { permanent } from "../scratch";
import { Err, fourLetters, Long, NO_INDEX, SystemError, Word } from "../types";

const CAPACITY = 16;
/** Programs take number 0 for none, and the ROM's libraries come next. */
const FIRST_NUMBER = RomLibrary.Network + 1;
const FIRST_CALL = 1;

const libraries = Library.at(permanent(CAPACITY * Library.BYTES));

export function SysLibTblEntry(number: Word): Library {
  return number < CAPACITY ? libraries.nth(number) : Library.NONE;
}

function entryOf(number: i32, index: i32): Address {
  const table = libraries.nth(number).dispatchTable;
  return table + readShort(table + 2 * index);
}

/** 0 if the system itself is to answer. */
export function findLibraryCall(number: i32, call: i32): Address {
  if (number && number < FIRST_NUMBER) return 0;
  if (number >= CAPACITY || !libraries.nth(number).dispatchTable || call < FIRST_CALL)
    crash("it called a library that is not loaded");
  return entryOf(number, call);
}

export function SysLibFind(name: Address, found: Address): Err {
  for (let number = FIRST_NUMBER; number < CAPACITY; number++) {
    if (!libraries.nth(number).dispatchTable || !textsAreEqual(entryOf(number, 0), name, NAME_BYTES))
      continue;
    giveWord(found, number);
    return 0;
  }
  const inRom = romLibraryNamed(name);
  giveWord(found, inRom ? inRom : NO_INDEX);
  return inRom ? 0 : SystemError.LibraryNotFound;
}

export function SysLibRemove(number: Word): Err {
  if (number < CAPACITY) fillBytes(libraries.nth(number).address, Library.BYTES);
  return number < CAPACITY ? 0 : SystemError.Parameter;
}

function install(code: Address, found: Address, databaseId: i32, resource: i32): Err {
  let number = FIRST_NUMBER;
  while (number < CAPACITY && libraries.nth(number).dispatchTable) number++;
  if (number === CAPACITY) return SystemError.NoLibrarySlot;
  libraries.nth(number).databaseId = databaseId;
  libraries.nth(number).code = resource;
  pushLong(libraries.nth(number).address);
  pushWord(number);
  const error = callProgram(code, 6) & 0xffff;
  if (error) SysLibRemove(number);
  giveWord(found, error ? NO_INDEX : number);
  return error;
}

export function SysLibInstall(code: Address, found: Address): Err {
  return install(code, found, 0, 0);
}

export function SysLibLoad(type: Long, creator: Long, found: Address): Err {
  const database = databaseOfKind(type, creator);
  const code = database ? resourceIn(database, fourLetters("libr"), 0) : 0;
  giveWord(found, NO_INDEX);
  return code
    ? install(MemHandleLock(code), found, MemHandleToLocalID(database), code)
    : SystemError.LibraryNotFound;
}
