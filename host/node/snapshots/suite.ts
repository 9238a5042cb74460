// `palm5000 test`, apart from what it prints.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { asTyped, toDisk } from "../disk-paths.js";
import { forEachWhole } from "../interruption.js";
import { count, shellWord } from "../output.js";
import type { Progress } from "../progress.js";
import type { Dialects } from "../script-file.js";
import { UsageError } from "../usage-error.js";
import { ENLARGED } from "./failure-picture.js";
import { findingsOf } from "./findings.js";
import { listEntries } from "./folder.js";
import { FAILURE_ENDING, writeFailurePicture } from "./golden.js";
import { groupFailures } from "./groups.js";
import { findScripts } from "./layout.js";
import { DETAILED_FAILURES, emptyOutcome, mistakeFailure, type Outcome } from "./outcome.js";
import { filteredPlan, type Job, wholePlan } from "./plan.js";
import { failurePath, runJob, type Settings } from "./run-job.js";
import { findUnusedGoldens, removeAndTidy } from "./unused.js";
import { Updates } from "./updates.js";

export interface SuiteOptions {
  update?: boolean;
  filter?: string;
  /** The id of a group of failures. */
  group?: string;
}

type Paths = string | readonly string[];

/** The command that accepts every snapshot, or those that a filter and a group take. */
export function updateCommand(paths: Paths, filter?: string, group?: string): string {
  return [
    "npx palm5000 test",
    ...[paths].flat().map((path) => shellWord(path.startsWith("-") ? `./${path}` : path)),
    "--update",
    ...(filter === undefined ? [] : ["--filter", shellWord(filter)]),
    ...(group === undefined ? [] : ["--group", group]),
  ].join(" ");
}

/** A picture from an earlier run would show a failure that may be gone. */
function removeOldPictures(job: Job, isPartial: boolean): void {
  // Most scripts have none, and asking is far quicker than failing to list.
  if (!job.mayHavePictures || !existsSync(toDisk(job.failures))) return;
  try {
    const pictures = listEntries(job.failures)
      .filter(({ name, kind }) => kind === "file" && name.endsWith(FAILURE_ENDING))
      .map(({ name }) => join(job.failures, name));
    if (!pictures.length) return;
    const retaken = new Set([...job.snapshots.values()].map((snapshot) => failurePath(job, snapshot)));
    removeAndTidy(pictures.filter((path) => !isPartial || retaken.has(path)));
  } catch (error) {
    // A read-only folder can still be tested.
    if (!(error instanceof UsageError)) throw error;
  }
}

/** Enlarging costs more than all else about a failure, so it is for the first few, and those printed in full. */
function drawFailures(outcome: Outcome, progress?: Progress): Promise<void> {
  const drawn = outcome.failures.filter(({ picture }) => picture);
  const printed = new Set(
    findingsOf(outcome)
      .slice(0, DETAILED_FAILURES)
      .map(({ failure }) => failure),
  );
  return forEachWhole(drawn.entries(), ([index, failure]) => {
    progress?.update(() => `picture ${index + 1} of ${drawn.length}`);
    const scale = index < DETAILED_FAILURES || printed.has(failure) ? ENLARGED : 1;
    failure.picture = writeFailurePicture(failure.picture as string, failure, scale);
  });
}

export async function runSuite(
  paths: Paths,
  dialects: Dialects,
  options: SuiteOptions,
  progress?: Progress,
): Promise<Outcome> {
  const { update = false, filter, group } = options;
  const filtered = filter !== undefined;
  const isPartial = filtered || group !== undefined;
  const { scripts, goldenRoots, skipped, faults } = findScripts([paths].flat());
  const outcome: Outcome = { ...emptyOutcome(), failures: faults.map(mistakeFailure), skipped };
  const [goldens, tidy] = [new Set<string>(), new Set<string>()];
  let [taken, allRead] = [0, !faults.length];
  const showProgress = ({ file }: Job): void => {
    const place = filtered ? "" : `script ${outcome.scripts} of ${scripts.length}, `;
    progress?.update(() => `${place}${count(taken, "snapshot")} so far: ${file}`);
  };
  const settings: Settings = {
    updates: update ? new Updates() : undefined,
    group,
    acceptCommand: ({ tested }, id) => updateCommand(tested, asTyped(id)),
    onSnapshot: (job) => {
      taken++;
      showProgress(job);
    },
  };
  for (const job of filtered ? filteredPlan(scripts, dialects, filter) : wholePlan(scripts, dialects)) {
    outcome.scripts++;
    if (job instanceof UsageError) {
      outcome.failures.push(mistakeFailure(job));
      allRead = false;
      continue;
    }
    for (const { golden } of job.snapshots.values()) goldens.add(golden);
    if (job.isTidy) tidy.add(job.goldens);
    showProgress(job);
    await runJob(job, settings, outcome);
    removeOldPictures(job, isPartial);
  }
  if (group === undefined) {
    outcome.groups = groupFailures(outcome.failures, (id) => updateCommand(paths, filter, id));
  } else if (!outcome.failures.length && !outcome.checks.some(({ draft }) => draft)) {
    throw new UsageError(
      `no snapshot has the change of group ${group}; run without --group to see what differs now`,
    );
  }
  await (settings.updates?.write(outcome) ?? drawFailures(outcome, progress));
  // Which goldens are unused is known only once every script has been read.
  if (isPartial || !allRead) return outcome;
  const { unused, skipped: links } = findUnusedGoldens(goldenRoots, goldens, tidy);
  outcome.skipped = [...skipped, ...links];
  return update && !outcome.failures.length
    ? { ...outcome, removed: removeAndTidy(unused) }
    : { ...outcome, unused };
}
