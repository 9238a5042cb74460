// What a save holds of a handheld's databases, and how it goes together with the files again.

import type { Job } from "../job.js";
import { textAt, textBytes } from "./files/bytes.js";
import {
  type Database,
  type Entry,
  findResource,
  isResourceDatabase,
  resourceId,
  resourceType,
} from "./files/database.js";

/** Names the files' databases that the program has deleted, so that they stay so. It is never installed here. */
const DELETED: Omit<Database, "entries"> = {
  name: "palm5000 Deleted",
  type: "DATA",
  creator: "p5kD",
  attributes: 0,
  version: 1,
  created: 1,
  modified: 1,
  backedUp: 0,
  modificationNumber: 0,
  uniqueIdSeed: 0,
};

/** As a backup's date, it marks a copy of a file that the program has not changed. */
const UNTOUCHED = 1;
const CODE_TYPES = ["code", "data", "libr", "GLib"];

export const named = (databases: readonly Database[], name: string): Database | undefined =>
  databases.find((database) => database.name === name);

function isCode(database: Database): boolean {
  return isResourceDatabase(database) && ["appl", "libr", "GLib"].includes(database.type);
}

const NO_BYTES: Uint8Array = new Uint8Array();

export function areEqual(one = NO_BYTES, other = NO_BYTES): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at === one.length && at === other.length;
}

/** Dates do not count. Installing may give a record its unique id, so of a record's head only the attributes do. */
export function* isUnchanged(database: Database, file?: Database): Job<boolean> {
  const { entries, version, appInfo, sortInfo } = database;
  const headOf = (entry?: Entry): Uint8Array | undefined =>
    entry?.head.subarray(0, isResourceDatabase(database) ? undefined : 1);
  if (entries.length !== file?.entries.length || version !== file.version) return false;
  for (const [index, entry] of entries.entries()) {
    const other = file.entries[index];
    if (!areEqual(entry.data, other?.data) || !areEqual(headOf(entry), headOf(other))) return false;
    yield;
  }
  return areEqual(appInfo, file.appInfo) && areEqual(sortInfo, file.sortInfo);
}

/** Whether any is of one of these creators, or has preferences of one. */
export function mentions(databases: readonly Database[], creators: readonly string[]): boolean {
  return databases.some(({ creator, entries }) =>
    [creator, ...entries.map(resourceType)].some((id) => creators.includes(id)),
  );
}

/** Many tools give every build the same date, so the code itself tells versions apart. */
function hasOtherCode(saved: Database, file: Database): boolean {
  const code = file.entries.filter((entry) => CODE_TYPES.includes(resourceType(entry)));
  return code.some(
    (entry) => !areEqual(entry.data, findResource(saved, resourceType(entry), resourceId(entry))?.data),
  );
}

/** All that is left, but for the files' own code, unless the program has changed that. Without `copies`, all of theirs that it has not. */
export function* worthSaving(
  left: readonly Database[],
  files: readonly Database[],
  copies = true,
): Job<Database[]> {
  const kept: Database[] = [];
  for (const each of left) {
    if (!(yield* isUnchanged(each, named(files, each.name))))
      kept.push(each.backedUp === UNTOUCHED ? { ...each, backedUp: 0 } : each);
    else if (copies && !isCode(each)) kept.push({ ...each, backedUp: UNTOUCHED });
  }
  const entries = files
    .filter(({ name }) => !named(left, name))
    .map(({ name }, index) => ({
      head: Uint8Array.of(0, 0, index >> 8, index),
      data: Uint8Array.from(textBytes(name)),
    }));
  return entries.length ? [...kept, { ...DELETED, entries }] : kept;
}

/** The save's databases take the place of the files', but for another version of a program's code, and for what was never changed. */
export function merged(files: readonly Database[], saved: readonly Database[]): Database[] {
  const deleted = named(saved, DELETED.name)?.entries.map(({ data }) => textAt(data, 0, data.length)) ?? [];
  const isOutdated = (database: Database): boolean => {
    const file = named(files, database.name);
    return (
      file !== undefined && (isCode(file) ? hasOtherCode(database, file) : database.backedUp === UNTOUCHED)
    );
  };
  const own = saved.filter((each) => each.name !== DELETED.name && !isOutdated(each));
  return [
    ...files.filter((each) => !named(own, each.name) && (isCode(each) || !deleted.includes(each.name))),
    ...own,
  ];
}
