import { type Dirent, readdirSync } from "node:fs";
import { fromDisk, isAbsence, pathsIn, toDisk } from "../disk-paths.js";
import { fileError } from "../usage-error.js";
import { nameKey } from "./names.js";

export interface Entry {
  name: string;
  kind: "file" | "folder" | "link" | "other";
}

function kindOf(entry: Dirent<string | Buffer>): Entry["kind"] {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "folder";
  return entry.isSymbolicLink() ? "link" : "other";
}

/** By name. A folder that is not there has none: another run may just have removed it. */
export function listEntries(path: string): Entry[] {
  try {
    return readdirSync(Buffer.from(toDisk(path)), { encoding: "buffer", withFileTypes: true })
      .map((entry) => ({ name: fromDisk(entry.name), kind: kindOf(entry) }))
      .sort((one, other) => (one.name < other.name ? -1 : 1));
  } catch (error) {
    if (isAbsence(error)) return [];
    throw fileError("read", path, error);
  }
}

/** In no order. Quicker than listEntries, which it needs only for a name that is not UTF-8 or for a fault. */
function listNames(path: string): string[] {
  try {
    const names = readdirSync(toDisk(path));
    if (!names.some((name) => name.includes("\ufffd"))) return names;
  } catch {
    // The fault comes again below.
  }
  return listEntries(path).map(({ name }) => name);
}

/**
 * A folder that may not exist yet, whose names match in any case and either Unicode form. Every
 * disk then behaves alike, and a golden in use is never taken for an unused one.
 */
export class Folder {
  readonly #names: Set<string>;
  readonly #pathTo: (name: string) => string;
  #byKey?: Map<string, string>;

  constructor(readonly path: string) {
    this.#names = new Set(listNames(path));
    this.#pathTo = pathsIn(path);
  }

  /** The path of the entry that has this name, or that would. A new name keeps its first spelling. */
  pathOf(name: string): string {
    if (this.#names.has(name)) return this.#pathTo(name);
    this.#byKey ??= new Map([...this.#names].sort().map((each) => [nameKey(each), each]));
    const spelling = this.#byKey.get(nameKey(name)) ?? name;
    this.#byKey.set(nameKey(name), spelling);
    return this.#pathTo(spelling);
  }

  /** Whether it has these entries, each named once and spelt so, and no other. */
  hasJust(names: readonly string[]): boolean {
    return names.length === this.#names.size && names.every((name) => this.#names.has(name));
  }
}
