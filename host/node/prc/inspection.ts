// What is in a program's files. It is the form of `inspect --json`, which is public.
import { viewOf } from "../../machine/prc/files/bytes.js";
import {
  type Database,
  type Entry,
  isResourceDatabase,
  resourceId,
  resourceType,
} from "../../machine/prc/files/database.js";
import { ProgramError } from "../../machine/prc/files/program-error.js";
import { readFiles } from "../../machine/prc/files/read-files.js";
import { UsageError } from "../usage-error.js";
import { type NamedCall, namedCalls } from "./named-calls.js";
import { filesAsGiven } from "./program-files.js";

export interface Inspection {
  file: string;
  name: string;
  type: string;
  creator: string;
  version: number;
  appInfoBytes: number;
  sortInfoBytes: number;
  /** A database has either these or records. */
  resources?: { type: string; id: number; bytes: number }[];
  records?: { id: number; category: number; bytes: number }[];
  calls: NamedCall[];
}

/** A record's head is a byte of attributes, which ends in the category, and then its id. */
const CATEGORY_MASK = 0xf;
const ID_MASK = 0xffffff;

function resourceOf(entry: Entry): { type: string; id: number; bytes: number } {
  return { type: resourceType(entry), id: resourceId(entry), bytes: entry.data.length };
}

function recordOf({ head, data }: Entry): { id: number; category: number; bytes: number } {
  const view = viewOf(head);
  return { id: view.getUint32(0) & ID_MASK, category: view.getUint8(0) & CATEGORY_MASK, bytes: data.length };
}

function inspectDatabase(file: string, database: Database): Inspection {
  const { name, type, creator, version, appInfo, sortInfo, entries } = database;
  return {
    file,
    name,
    type,
    creator,
    version,
    appInfoBytes: appInfo?.length ?? 0,
    sortInfoBytes: sortInfo?.length ?? 0,
    ...(isResourceDatabase(database)
      ? { resources: entries.map(resourceOf) }
      : { records: entries.map(recordOf) }),
    calls: namedCalls(database),
  };
}

/** Each file is read by itself, so two versions of one program are both listed. */
export async function inspectFiles(files: readonly string[]): Promise<Inspection[]> {
  const found: Inspection[] = [];
  for (const file of files) {
    const databases = await readFiles(filesAsGiven().read([file]), [file]).catch((error) => {
      throw error instanceof ProgramError ? new UsageError(error.message) : error;
    });
    found.push(...databases.map((database) => inspectDatabase(file, database)));
  }
  return found;
}
