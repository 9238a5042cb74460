// Where things lie. Beside NAME.taps are __goldens__/NAME/ and __failures__/NAME/.
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathsIn, realPath, realPlace, toDisk } from "../disk-paths.js";
import { fileError, UsageError } from "../usage-error.js";
import { type Entry, Folder, listEntries } from "./folder.js";
import { FAILURES_FOLDER } from "./golden.js";
import type { Skipped } from "./outcome.js";

export const GOLDENS_FOLDER = "__goldens__";
export const SCRIPT_ENDING = /\.taps$/i;
/** What Notepad and browsers make of a script's name. */
const TEXT_ENDING = /\.taps\.txt$/i;
/** Not the user's own: packages, Git's files, and what macOS and Emacs put beside a file. */
const IGNORED = /^(node_modules$|\.git$|\.[_#])/;

export const LINKED_GOLDENS = "unused goldens are not looked for behind a link";

export interface ScriptPlace {
  file: string;
  /** Its path from the tested folder, with forward slashes and no ending. */
  id: string;
  /** The path of the command line that led to it. */
  tested: string;
  /** The same however its folder is reached. A link to a script is a script of its own, with its own goldens. */
  place: string;
  goldens: string;
  failures: string;
  /** False if an earlier run has left no pictures beside it. */
  mayHavePictures: boolean;
}

export interface Layout {
  scripts: ScriptPlace[];
  /** Every __goldens__ found; none for a script that was named alone. */
  goldenRoots: string[];
  skipped: Skipped[];
  /** Of the folders that could not be read. */
  faults: UsageError[];
}

/** A folder on the way down from a tested path. */
interface Stop {
  tested: string;
  /** What the ids of its scripts start with. */
  prefix: string;
  real: string;
}

/** Places the scripts of one folder, by their paths and names. */
type Placer = (file: string, name: string) => ScriptPlace;

function placerFor(folder: string, { tested, prefix, real }: Stop, goldenRoot: Folder): Placer {
  const failureRoot = join(folder, FAILURES_FOLDER);
  const [inReal, inFailures] = [pathsIn(real), pathsIn(failureRoot)];
  const mayHavePictures = existsSync(toDisk(failureRoot));
  return (file, name) => {
    const stem = name.replace(SCRIPT_ENDING, "").normalize("NFC");
    const [goldens, failures] = [goldenRoot.pathOf(stem), inFailures(stem)];
    return { file, id: prefix + stem, tested, place: inReal(name), goldens, failures, mayHavePictures };
  };
}

/** Whether a walk passes over an entry of this name. */
export function isUnseen(name: string): boolean {
  return IGNORED.test(name) || name.startsWith(".");
}

/** A link that leads nowhere may have led to a folder. */
function mayLeadToFolder(link: string): boolean {
  try {
    return statSync(toDisk(link)).isDirectory();
  } catch {
    return !SCRIPT_ENDING.test(link);
  }
}

function holdsScripts(folder: string): boolean {
  try {
    return listEntries(folder).some(({ name, kind }) => {
      if (IGNORED.test(name)) return false;
      return kind === "folder" ? holdsScripts(join(folder, name)) : SCRIPT_ENDING.test(name);
    });
  } catch {
    return false;
  }
}

/** Links to folders are not followed, so that no script outside the tested folder is run or updated. */
function reasonToSkip(path: string, { name, kind }: Entry): string | undefined {
  const script = kind !== "folder" && SCRIPT_ENDING.test(name);
  if (name.startsWith(".")) {
    return script || (kind === "folder" && holdsScripts(path)) ? "its name starts with a dot" : undefined;
  }
  if (kind === "link" && name === GOLDENS_FOLDER) return LINKED_GOLDENS;
  if (kind === "link" && mayLeadToFolder(path))
    return "a link to a folder is not followed; test it by its own name";
  if (kind === "other" && script) return "it is not a file";
  return kind !== "folder" && TEXT_ENDING.test(name) ? "a script's name ends in .taps" : undefined;
}

function walk(folder: string, stop: Stop, layout: Layout): void {
  const entries = listEntries(folder);
  const inFolder = pathsIn(folder);
  const place = placerFor(folder, stop, new Folder(inFolder(GOLDENS_FOLDER)));
  for (const entry of entries) {
    const { name, kind } = entry;
    if (IGNORED.test(name) || name === FAILURES_FOLDER) continue;
    const path = inFolder(name);
    const reason = reasonToSkip(path, entry);
    if (reason) layout.skipped.push({ path, reason });
    if (reason || name.startsWith(".")) continue;
    if (kind !== "folder") {
      if (SCRIPT_ENDING.test(name)) layout.scripts.push(place(path, name));
    } else if (name === GOLDENS_FOLDER) layout.goldenRoots.push(path);
    else {
      try {
        walk(path, { ...stop, prefix: `${stop.prefix}${name}/`, real: join(stop.real, name) }, layout);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        layout.faults.push(error);
      }
    }
  }
}

/** Throws if nothing has this path. */
export function isFolder(path: string): boolean {
  try {
    return statSync(toDisk(path)).isDirectory();
  } catch (error) {
    throw fileError("read", path, error);
  }
}

export function leadsToFolder(path: string): boolean {
  try {
    return isFolder(path);
  } catch {
    return false;
  }
}

/** Takes a folder, or one script. `listed` spares listing the goldens again for each script of one folder. */
function layoutOf(path: string, listed: Map<string, Folder>): Layout {
  const layout: Layout = { scripts: [], goldenRoots: [], skipped: [], faults: [] };
  const stopAt = (folder: string): Stop => ({ tested: path, prefix: "", real: realPath(folder) });
  if (isFolder(path)) walk(path, stopAt(path), layout);
  else if (/^[^.].*\.taps$/is.test(basename(path))) {
    const folder = dirname(path);
    const goldenRoot = listed.get(folder) ?? new Folder(join(folder, GOLDENS_FOLDER));
    listed.set(folder, goldenRoot);
    layout.scripts.push(placerFor(folder, stopAt(folder), goldenRoot)(path, basename(path)));
  } else throw new UsageError(`${path} is neither a folder nor a .taps script`);
  if (layout.scripts.length) return layout;
  const skips = layout.skipped.map(({ path, reason }) => `\nskipped ${path}: ${reason}`);
  throw layout.faults[0] ?? new UsageError(`there are no .taps scripts in ${path}${skips.join("")}`);
}

function withoutRepeats<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keys = new Set<string>();
  return items.filter((item) => keys.size < keys.add(keyOf(item)).size);
}

/** Each script comes once, with its id from the outermost path that has it, and so whatever their order. */
export function findScripts(paths: readonly string[]): Layout {
  // A shell's screens/* brings these along.
  const wanted = paths.filter((path) => ![GOLDENS_FOLDER, FAILURES_FOLDER].includes(basename(path)));
  const listed = new Map<string, Folder>();
  const layouts = (wanted.length ? wanted : paths).map((path) => layoutOf(path, listed));
  const scripts = new Map<string, ScriptPlace>();
  for (const script of layouts.flatMap(({ scripts }) => scripts)) {
    if (script.id.length > (scripts.get(script.place)?.id.length ?? -1)) scripts.set(script.place, script);
  }
  const named = new Set(wanted.map(realPlace));
  const skipped = layouts.flatMap(({ skipped }) => skipped).filter(({ path }) => !named.has(realPlace(path)));
  return {
    scripts: [...scripts.values()],
    goldenRoots: withoutRepeats(
      layouts.flatMap(({ goldenRoots }) => goldenRoots),
      realPath,
    ),
    skipped: withoutRepeats(skipped, ({ path }) => realPlace(path)),
    faults: withoutRepeats(
      layouts.flatMap(({ faults }) => faults),
      ({ message }) => message,
    ),
  };
}
