// A .prc or .pdb file: a header, a list of entries, two spare bytes, the info blocks, then each entry's data.
// Numbers are big-endian. No length is stored: a block ends where the next one starts.
import { textAt, textBytes, viewOf } from "./bytes.js";
import { notPalm } from "./foreign.js";
import { damaged } from "./program-error.js";

/** Strings hold one char for each byte. Dates are seconds since 1904. */
export interface Database {
  name: string;
  attributes: number;
  version: number;
  created: number;
  modified: number;
  backedUp: number;
  modificationNumber: number;
  type: string;
  creator: string;
  uniqueIdSeed: number;
  appInfo?: Uint8Array;
  sortInfo?: Uint8Array;
  entries: Entry[];
}

export interface Entry {
  /** A record's attributes and unique id (4 bytes), or a resource's type and id (6 bytes). */
  head: Uint8Array;
  data: Uint8Array;
}

export const HEADER_BYTES = 78;

/** Where the header's fields are. The name comes first. */
const ATTRIBUTES = 32;
const VERSION = 34;
const CREATED = 36;
const MODIFIED = 40;
const BACKED_UP = 44;
const MODIFICATION_NUMBER = 48;
const APP_INFO = 52;
const SORT_INFO = 56;
const TYPE = 60;
const CREATOR = 64;
const UNIQUE_ID_SEED = 68;
const NEXT_LIST = 72;
const COUNT = 76;

const NAME_LENGTH = 31;
const TAG_BYTES = 4;
const OFFSET_BYTES = 4;
const SPARE_BYTES = 2;
const RESOURCE_ATTRIBUTE = 1;

/** An entry in the list: its size, and where its head and its offset are. */
const RECORD = { bytes: 8, head: 4, offset: 0 };
const RESOURCE = { bytes: 10, head: 0, offset: 6 };

/** How much of a file `startsAsDatabase` looks at. */
export const START_BYTES = HEADER_BYTES + RESOURCE.bytes;

export function isResourceDatabase({ attributes }: Pick<Database, "attributes">): boolean {
  return (attributes & RESOURCE_ATTRIBUTE) !== 0;
}

export function isApplication(database: Pick<Database, "attributes" | "type">): boolean {
  return isResourceDatabase(database) && database.type === "appl";
}

export function resourceType({ head }: Entry): string {
  return textAt(head, 0, TAG_BYTES);
}

export function resourceId({ head }: Entry): number {
  return viewOf(head).getUint16(TAG_BYTES);
}

export function resourceHead(type: string, id: number): Uint8Array {
  return Uint8Array.of(...textBytes(type), id >> 8, id);
}

export function findResource(database: Database, type: string, id: number): Entry | undefined {
  if (!isResourceDatabase(database)) return undefined;
  return database.entries.find((entry) => resourceType(entry) === type && resourceId(entry) === id);
}

function layoutOf(database: Database): typeof RECORD {
  return isResourceDatabase(database) ? RESOURCE : RECORD;
}

/** The database that a header describes, as yet with no entries or info blocks. */
export function readHeader(bytes: Uint8Array, source = "the file"): Database {
  if (bytes.length < HEADER_BYTES) throw damaged(source, "truncated, shorter than a database's header");
  const view = viewOf(bytes);
  return {
    // Tools leave junk after the name's end, or no end.
    name: textAt(bytes, 0, NAME_LENGTH).replace(/\0.*/s, ""),
    attributes: view.getUint16(ATTRIBUTES),
    version: view.getUint16(VERSION),
    created: view.getUint32(CREATED),
    modified: view.getUint32(MODIFIED),
    backedUp: view.getUint32(BACKED_UP),
    modificationNumber: view.getUint32(MODIFICATION_NUMBER),
    type: textAt(bytes, TYPE, TAG_BYTES),
    creator: textAt(bytes, CREATOR, TAG_BYTES),
    uniqueIdSeed: view.getUint32(UNIQUE_ID_SEED),
    entries: [],
  };
}

/** The header, with the count of entries, and with zero for the offsets of the info blocks. */
export function writeHeader(database: Database): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES);
  const view = viewOf(bytes);
  bytes.set(textBytes(database.name.slice(0, NAME_LENGTH)));
  view.setUint16(ATTRIBUTES, database.attributes);
  view.setUint16(VERSION, database.version);
  view.setUint32(CREATED, database.created);
  view.setUint32(MODIFIED, database.modified);
  view.setUint32(BACKED_UP, database.backedUp);
  view.setUint32(MODIFICATION_NUMBER, database.modificationNumber);
  bytes.set(textBytes(database.type.slice(0, TAG_BYTES)), TYPE);
  bytes.set(textBytes(database.creator.slice(0, TAG_BYTES)), CREATOR);
  view.setUint32(UNIQUE_ID_SEED, database.uniqueIdSeed);
  view.setUint16(COUNT, database.entries.length);
  return bytes;
}

/** The format has no signature. This is the sure sign: a name, and a first block right after the list. */
export function startsAsDatabase(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER_BYTES || !bytes[0]) return false;
  const view = viewOf(bytes);
  const layout = layoutOf(readHeader(bytes));
  const count = view.getUint16(COUNT);
  const hasList = count > 0 && bytes.length >= HEADER_BYTES + layout.bytes;
  const firstEntry = hasList ? view.getUint32(HEADER_BYTES + layout.offset) : bytes.length;
  return [view.getUint32(APP_INFO), view.getUint32(SORT_INFO), firstEntry].some((offset) =>
    [0, SPARE_BYTES].includes(offset - HEADER_BYTES - count * layout.bytes),
  );
}

/** Also takes a weaker sign, which a damaged database still shows: a name, a legible type and creator, and one list. */
export function seemsDatabase(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER_BYTES || !bytes[0]) return false;
  const { type, creator } = readHeader(bytes);
  return startsAsDatabase(bytes) || (/^[ -~]+$/.test(type + creator) && !viewOf(bytes).getUint32(NEXT_LIST));
}

/** The blocks are views of `bytes`. Padding at the end joins the last block, as it does on a Palm. */
export function readDatabase(bytes: Uint8Array, source = "the file"): Database {
  if (!seemsDatabase(bytes)) throw notPalm(bytes, source);
  const database = readHeader(bytes);
  const view = viewOf(bytes);
  const layout = layoutOf(database);
  const count = view.getUint16(COUNT);
  const listEnd = HEADER_BYTES + count * layout.bytes;
  if (listEnd > bytes.length) throw damaged(source, `truncated in its list of ${count} entries`);

  let end = bytes.length;
  for (let index = count - 1; index >= 0; index--) {
    const at = HEADER_BYTES + index * layout.bytes;
    const start = view.getUint32(at + layout.offset);
    if (start < listEnd || start > end) {
      const entry = `${layout === RECORD ? "record" : "resource"} ${index + 1} of ${count}`;
      throw damaged(source, start > bytes.length ? `truncated before ${entry}` : `${entry} is out of place`);
    }
    const head = at + layout.head;
    database.entries.push({
      head: bytes.subarray(head, head + layout.bytes - OFFSET_BYTES),
      data: bytes.subarray(start, end),
    });
    end = start;
  }
  database.entries.reverse();

  // A wild offset here is a tool's slip, and stands for no block.
  for (const [block, field] of [
    ["sortInfo", SORT_INFO],
    ["appInfo", APP_INFO],
  ] as const) {
    const start = view.getUint32(field);
    if (start < listEnd || start >= end) continue;
    database[block] = bytes.subarray(start, end);
    end = start;
  }
  return database;
}

export function writeDatabase(database: Database): Uint8Array {
  const { appInfo, sortInfo, entries } = database;
  const layout = layoutOf(database);
  let end = HEADER_BYTES + entries.length * layout.bytes + SPARE_BYTES;
  const infoBytes = (appInfo?.length ?? 0) + (sortInfo?.length ?? 0);
  const bytes = new Uint8Array(entries.reduce((sum, { data }) => sum + data.length, end + infoBytes));
  const view = viewOf(bytes);
  const append = (field: number, block: Uint8Array): void => {
    view.setUint32(field, end);
    bytes.set(block, end);
    end += block.length;
  };

  bytes.set(writeHeader(database));
  if (appInfo?.length) append(APP_INFO, appInfo);
  if (sortInfo?.length) append(SORT_INFO, sortInfo);
  entries.forEach(({ head, data }, index) => {
    const at = HEADER_BYTES + index * layout.bytes;
    bytes.set(head, at + layout.head);
    append(at + layout.offset, data);
  });
  return bytes;
}
