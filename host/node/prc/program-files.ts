// A program's files on the disk.
import { existsSync } from "node:fs";
import { dirname, isAbsolute, sep } from "node:path";
import { checkLimit, MAX_FILE_BYTES } from "../../machine/prc/files/limits.js";
import type { FileSource, ProgramSetUp } from "../../script/prc/set-up.js";
import { mistake } from "../../script/steps.js";
import { toDisk } from "../disk-paths.js";
import { readBytes } from "../files.js";
import type { ScriptFile } from "../script-file.js";
import { UsageError } from "../usage-error.js";

export { MAX_FILE_BYTES };

const exists = (path: string): boolean => existsSync(toDisk(path));

/** A script may have been written on Windows, and its accents are composed whatever the disk's are. */
export function pathBeside(script: string, name: string): string {
  const folder = dirname(script);
  // Not by join, which would cancel a ".." against a link.
  const place = (path: string): string => (isAbsolute(path) || folder === "." ? path : folder + sep + path);
  const slashed = name.replaceAll("\\", "/");
  return [name, slashed, slashed.normalize("NFD")].map(place).find(exists) ?? place(name);
}

function sourceOf(pathOf: (name: string) => string, known: Map<string, Uint8Array>): FileSource {
  function read(names: readonly string[]): Uint8Array[] {
    let total = 0;
    try {
      return names.map((name) => {
        const bytes = known.get(name) ?? readBytes(pathOf(name), MAX_FILE_BYTES);
        known.set(name, bytes);
        total += bytes.length;
        checkLimit(name, total, MAX_FILE_BYTES, "bytes of files");
        return bytes;
      });
    } catch (error) {
      return mistake(error instanceof UsageError ? error.located : (error as Error).message);
    }
  }
  return { has: (name) => exists(pathOf(name)), read };
}

/** Those that a script names. Each is read once. */
export function filesBeside(script: string): FileSource {
  return sourceOf((name) => pathBeside(script, name), new Map());
}

/** Those that the command line names, some of which may have been read already. */
export function filesAsGiven(known: Map<string, Uint8Array> = new Map()): FileSource {
  return sourceOf((name) => name, known);
}

/** None for a script of another kind. */
export function programPaths({ file, options }: ScriptFile): string[] {
  return ((options as ProgramSetUp).program ?? []).map((name) => pathBeside(file, name));
}
