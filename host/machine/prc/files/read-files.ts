import { refuse } from "../../checks.js";
import { holdsNoDatabase, isArchive, type Search, searchArchive } from "./archive.js";
import { type ByteSource, bytesOf } from "./bytes.js";
import { type Database, isApplication, readDatabase, readHeader, seemsDatabase } from "./database.js";
import { notPalm } from "./foreign.js";
import { checkLimit, MAX_DATABASES, MAX_FILE_BYTES, MAX_FILES, MAX_STORED_BYTES } from "./limits.js";
import type { ProgramError } from "./program-error.js";

interface Stored {
  database: Database;
  size: number;
  /** The index of the file that brought it. */
  file: number;
}

/**
 * A handheld holds one database of a name. An application beats anything else, such as its own resources.
 * Then a later file replaces an earlier one, as installing does; within one archive, the first stays.
 */
function replaces(header: Database, file: number, earlier: Stored): boolean {
  if (isApplication(header) !== isApplication(earlier.database)) return isApplication(header);
  return file > earlier.file;
}

/** The databases in .prc, .pdb and .zip files, which are known by content. `names` are for messages only. */
export async function readFiles(
  files: readonly ByteSource[],
  names: readonly string[] = [],
): Promise<Database[]> {
  if (!Array.isArray(files)) refuse("files", files, "an array, with the bytes of each .prc, .pdb or .zip");
  checkLimit("the program", files.length, MAX_FILES, "files");
  const sourceOf = (file: number): string =>
    names[file] ?? (files.length > 1 ? `file ${file + 1}` : "the file");
  let fileBytes = 0;
  // Copies, since the caller may use its buffers again while this waits.
  const copies = Array.from(files, (given, file) => {
    const bytes = bytesOf(`files[${file}]`, given);
    fileBytes += bytes.length;
    checkLimit(sourceOf(file), fileBytes, MAX_FILE_BYTES, "bytes of files");
    return bytes.slice();
  });

  const stored = new Map<string, Stored>();
  let storedBytes = 0;
  function store(bytes: Uint8Array, source: string, file: number): void {
    const header = readHeader(bytes);
    const earlier = stored.get(header.name);
    if (earlier && !replaces(header, file, earlier)) return;
    storedBytes += bytes.length - (earlier?.size ?? 0);
    checkLimit(source, storedBytes, MAX_STORED_BYTES, "bytes on the handheld");
    stored.set(header.name, { database: readDatabase(bytes, source), size: bytes.length, file });
    checkLimit(source, stored.size, MAX_DATABASES, "databases");
  }

  let spent = { members: 0, expandedBytes: 0 };
  for (const [file, bytes] of copies.entries()) {
    const source = sourceOf(file);
    if (!isArchive(bytes)) {
      if (!seemsDatabase(bytes)) throw notPalm(bytes, source);
      store(bytes, source, file);
      continue;
    }
    let hasDatabase = false;
    let firstMiss: ProgramError | undefined;
    const search: Search = {
      ...spent,
      found(content, where) {
        hasDatabase = true;
        store(content, where, file);
      },
      missed(error) {
        firstMiss ??= error;
      },
    };
    const members = await searchArchive(bytes, source, search);
    if (!hasDatabase) throw firstMiss ?? holdsNoDatabase(members, source);
    spent = search;
  }
  return Array.from(stored.values(), ({ database }) => database);
}
