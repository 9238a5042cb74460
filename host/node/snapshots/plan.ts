// Works out which snapshots a run takes.

import { normalize } from "node:path";
import { atLine, mistake } from "../../script/steps.js";
import { cite, offer } from "../../script/suggest.js";
import { asTyped } from "../disk-paths.js";
import { type Dialects, inFile, readScript, type ScriptFile } from "../script-file.js";
import { UsageError } from "../usage-error.js";
import { Folder } from "./folder.js";
import { PICTURE_ENDING, SOUND_ENDING } from "./golden.js";
import { SCRIPT_ENDING, type ScriptPlace } from "./layout.js";
import { checkName, nameKey } from "./names.js";

const OFFERED_NAMES = 20;

export interface Snapshot {
  name: string;
  /** What --filter looks in: the script's id, a slash and the name. */
  id: string;
  golden: string;
}

export interface Job extends ScriptPlace {
  script: ScriptFile;
  /** Those to take, by line. */
  snapshots: Map<number, Snapshot>;
  /** Whether its folder of goldens has those of its snapshots, and nothing else. */
  isTidy: boolean;
}

/** A script that cannot be read stands in a plan as its mistake. */
export type Plan = Iterable<Job | UsageError>;

function readJob(place: ScriptPlace, dialects: Dialects): Job {
  const script = readScript(place.file, dialects);
  const goldens = new Folder(place.goldens);
  const snapshots = new Map<number, Snapshot>();
  const lines = new Map<string, number>();
  const fileNames: string[] = [];
  for (const step of script.steps) {
    if (step.kind !== "snap" && step.kind !== "hear") continue;
    try {
      const name = checkName(step.name);
      const fileName = name + (step.kind === "snap" ? PICTURE_ENDING : SOUND_ENDING);
      const earlier = lines.get(nameKey(fileName));
      if (earlier)
        mistake(`line ${earlier} already has a ${step.kind} named ${cite(name)}; give each its own name`);
      lines.set(nameKey(fileName), step.line);
      fileNames.push(fileName);
      const id = `${place.id}/${name}${step.kind === "hear" ? ".tones" : ""}`;
      snapshots.set(step.line, { name, id, golden: goldens.pathOf(fileName) });
    } catch (error) {
      throw inFile(place.file, atLine(step.line, error));
    }
  }
  return Object.assign({ script, snapshots, isTidy: goldens.hasJust(fileNames) }, place);
}

/** Reads each script only when its turn comes, which keeps memory and the collector's work flat. */
export function* wholePlan(places: readonly ScriptPlace[], dialects: Dialects): Plan {
  const owners = new Map<string, string>();
  for (const place of places) {
    const { file } = place;
    const key = nameKey(place.place.replace(SCRIPT_ENDING, ""));
    try {
      const twin = owners.get(key);
      if (twin) throw new UsageError(`it would share its goldens with ${twin}; rename one`, { file });
      owners.set(key, file);
      yield readJob(place, dialects);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      yield error;
    }
  }
}

function keyOf(id: string): string {
  return nameKey(asTyped(id).replaceAll("\\", "/"));
}

/** An id as it is from the working folder: the script's path with no ending, and any snapshot's name. */
function withPath(script: ScriptPlace, id: string): string {
  return normalize(script.file).replace(SCRIPT_ENDING, "") + id.slice(script.id.length);
}

/**
 * A filter that is a snapshot's whole id takes that one alone; any other takes all that contain it. If no id
 * does, one with a slash may be the start of a path, which tells apart like-named scripts of two tested folders.
 */
export function* filteredPlan(places: readonly ScriptPlace[], dialects: Dialects, filter: string): Plan {
  const wanted = keyOf(filter.replace(SCRIPT_ENDING, ""));
  const [ids, longIds]: [string[], string[]] = [[], []];
  for (const job of wholePlan(places, dialects)) {
    if (job instanceof UsageError) continue;
    for (const { id } of job.snapshots.values()) {
      ids.push(id);
      longIds.push(withPath(job, id));
    }
  }
  const byPath =
    wanted.includes("/") && ![...ids, ...places.map(({ id }) => id)].some((id) => keyOf(id).includes(wanted));
  const exact = (byPath ? longIds : ids).some((id) => keyOf(id) === wanted);
  const matches = (job: Job, id: string): boolean => {
    const key = keyOf(byPath ? withPath(job, id) : id);
    if (exact) return key === wanted;
    return byPath ? key.startsWith(wanted) : key.includes(wanted);
  };
  let found = false;
  for (const job of wholePlan(places, dialects)) {
    const unread = job instanceof UsageError;
    if (!unread) job.snapshots = new Map([...job.snapshots].filter(([, { id }]) => matches(job, id)));
    // A script that cannot be read may hold a match, unless the one snapshot meant has been found.
    if (unread ? exact : !job.snapshots.size && !matches(job, job.id)) continue;
    found = true;
    yield job;
  }
  if (found) return;
  const names =
    ids.length && ids.length <= OFFERED_NAMES ? ids : places.slice(0, OFFERED_NAMES).map(({ id }) => id);
  throw new UsageError(`nothing matches the filter ${cite(filter)}; ${offer(filter, "try one of", names)}`);
}
