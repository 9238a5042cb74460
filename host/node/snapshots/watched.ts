// What --watch waits for: scripts, goldens and the files that scripts name, and nothing that a run writes.
import type { Stats } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { isWithin, realPath, realPlace } from "../disk-paths.js";
import { UsageError } from "../usage-error.js";
import type { Watched } from "../watch.js";
import { FAILURES_FOLDER, PICTURE_ENDING, SOUND_ENDING } from "./golden.js";
import {
  findScripts,
  GOLDENS_FOLDER,
  isUnseen,
  leadsToFolder,
  SCRIPT_ENDING,
  type ScriptPlace,
} from "./layout.js";

export interface WatchOptions {
  /** The files that a script names, whether they exist or not. */
  filesOf(script: string): string[];
  /** Goldens are then the run's to write. */
  updating: boolean;
  /** The files of the reports. */
  outputs: readonly string[];
}

/** The run itself says what is wrong with a path. */
function scriptsIn(paths: readonly string[]): ScriptPlace[] {
  try {
    return findScripts(paths).scripts;
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}

/** The path, and every folder above it. */
function lineage(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...lineage(dirname(path))];
}

/** Of something under a tested folder, by the names that lead to it. */
function mayBeInput(names: readonly string[], updating: boolean, stats?: Stats): boolean {
  const amongGoldens = names.includes(GOLDENS_FOLDER);
  if (names.some((name) => isUnseen(name) || name === FAILURES_FOLDER) || (amongGoldens && updating))
    return false;
  if (!stats || stats.isDirectory()) return true;
  const name = names.at(-1) as string;
  if (!amongGoldens) return SCRIPT_ENDING.test(name);
  return stats.isSymbolicLink() || name.endsWith(PICTURE_ENDING) || name.endsWith(SOUND_ENDING);
}

export function watchedFor(paths: readonly string[], { filesOf, updating, outputs }: WatchOptions): Watched {
  const scripts = scriptsIn(paths);
  const folders = paths.filter(leadsToFolder).map(realPath);
  const files = [
    ...paths.filter((path) => !leadsToFolder(path)),
    ...scripts.flatMap(({ file }) => filesOf(file)),
  ];
  const alone = updating ? [] : scripts.filter(({ file, tested }) => file === tested);
  const goldens = new Set(alone.map(({ goldens }) => realPath(goldens)));
  const targets = [...new Set([...folders, ...goldens, ...files.map(realPlace)])];
  const onTheWay = new Set(targets.flatMap(lineage));
  // A report's folder that is yet to be would wake the watcher as it is made.
  const unmade = outputs.flatMap((path) => lineage(realPath(path))).filter((path) => !leadsToFolder(path));
  // A file is watched through its folder, so that it may be replaced, or come only later.
  const roots = new Set(targets.flatMap((path) => lineage(path).find(leadsToFolder) ?? []));
  const isNested = (root: string): boolean => lineage(root).some((each) => each !== root && roots.has(each));
  return {
    paths: [...roots].filter((root) => !isNested(root)),
    ignored(given, stats) {
      const path = resolve(given);
      if (onTheWay.has(path)) return false;
      if (unmade.includes(path)) return true;
      const holds = (folder: string, ...above: string[]): boolean =>
        isWithin(folder, path) &&
        mayBeInput([...above, ...relative(folder, path).split(sep)], updating, stats);
      const parent = dirname(path);
      return (
        !folders.some((folder) => holds(folder)) && !(goldens.has(parent) && holds(parent, GOLDENS_FOLDER))
      );
    },
  };
}
