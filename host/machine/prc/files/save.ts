// A program's save: a zip of ordinary .pdb and .prc files.
import { holdsNoDatabase, isArchive, searchArchive } from "./archive.js";
import { type ByteSource, bytesOf } from "./bytes.js";
import { type Database, isResourceDatabase, readDatabase, seemsDatabase, writeDatabase } from "./database.js";
import { notPalm } from "./foreign.js";
import { checkLimit, MAX_FILE_BYTES, MAX_STORED_BYTES } from "./limits.js";
import { damaged, ProgramError } from "./program-error.js";
import { writeZip } from "./write-zip.js";

const SOURCE = "the save";
/** A program adds to what its files brought, so their limits could refuse a true save. */
const MAX_SAVED_BYTES = 2 * MAX_STORED_BYTES;
/** Windows takes these for devices, whatever the extension. */
const RESERVED_NAME = /^(con|prn|aux|nul|com\d|lpt\d|)$/i;

export function writeSave(databases: readonly Database[]): Uint8Array {
  // Many file systems ignore case.
  const taken = new Set<string>();
  return writeZip(
    databases.map((database) => {
      const stem = database.name.replace(/^-|[^\w-]/g, "_").replace(RESERVED_NAME, "$&_");
      const extension = isResourceDatabase(database) ? "prc" : "pdb";
      let name = `${stem}.${extension}`;
      for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}.${extension}`;
      taken.add(name.toLowerCase());
      return { name, data: writeDatabase(database) };
    }),
  );
}

/** Also takes a save that was unpacked and zipped again. It never leaves out a database silently. */
export async function readSave(save: ByteSource): Promise<Database[]> {
  const bytes = bytesOf("save", save);
  checkLimit(SOURCE, bytes.length, MAX_FILE_BYTES, "bytes");
  if (!isArchive(bytes)) {
    if (!seemsDatabase(bytes)) throw notPalm(bytes, SOURCE);
    throw new ProgramError("not-palm", SOURCE, "it is a single .prc or .pdb, where a save is a zip of them");
  }
  const databases = new Map<string, Database>();
  let savedBytes = 0;
  const members = await searchArchive(bytes.slice(), SOURCE, {
    members: 0,
    expandedBytes: 0,
    found(content, source) {
      savedBytes += content.length;
      checkLimit(source, savedBytes, MAX_SAVED_BYTES, "bytes of databases");
      const database = readDatabase(content, source);
      if (databases.has(database.name)) throw damaged(source, "another database in the save has its name");
      databases.set(database.name, database);
    },
    missed(error) {
      throw error;
    },
  });
  if (members.length && !databases.size) throw holdsNoDatabase(members, SOURCE);
  return [...databases.values()];
}
