// Finds and removes what no script needs any longer.
import { rmdirSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { isAbsence, realPath, toDisk } from "../disk-paths.js";
import { fileError } from "../usage-error.js";
import { listEntries } from "./folder.js";
import { isGolden } from "./golden.js";
import { LINKED_GOLDENS } from "./layout.js";
import type { Outcome, Skipped } from "./outcome.js";

/**
 * Only files that lie where goldens do, that hold what goldens hold, and that no used path leads to. The `tidy`
 * folders are known to have none, and are not listed again.
 */
export function findUnusedGoldens(
  roots: readonly string[],
  used: ReadonlySet<string>,
  tidy: ReadonlySet<string>,
): Pick<Outcome, "unused" | "skipped"> {
  const skipped: Skipped[] = [];
  const unnamed: string[] = [];
  for (const root of roots) {
    for (const { name, kind } of listEntries(root)) {
      const folder = join(root, name);
      if (kind === "link") skipped.push({ path: folder, reason: LINKED_GOLDENS });
      for (const entry of kind === "folder" && !tidy.has(folder) ? listEntries(folder) : []) {
        const path = join(folder, entry.name);
        if (entry.kind === "file" && !used.has(path)) unnamed.push(path);
      }
    }
  }
  const reached = new Set(unnamed.length ? [...used].map(realPath) : []);
  return { unused: unnamed.filter((path) => !reached.has(realPath(path)) && isGolden(path)), skipped };
}

/** Returns false if it was gone already, as when two runs overlap. */
function remove(path: string): boolean {
  try {
    unlinkSync(toDisk(path));
    return true;
  } catch (error) {
    if (isAbsence(error)) return false;
    throw fileError("remove", path, error);
  }
}

/** Also removes each file's folder and the one above, if that leaves them empty. Returns the files removed. */
export function removeAndTidy(paths: readonly string[]): string[] {
  const removed = paths.filter(remove);
  for (const folder of new Set(removed.map((path) => dirname(path)))) {
    try {
      rmdirSync(toDisk(folder));
      rmdirSync(toDisk(dirname(folder)));
    } catch {
      // Something else is in it.
    }
  }
  return removed;
}
