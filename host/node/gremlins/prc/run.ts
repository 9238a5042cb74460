// A whole run on a program: one trial after another until the events are spent or there is a fault.
import type { ProgramImage } from "../../../machine/prc/core.js";
import { MAX_SEED } from "../../../machine/seed.js";
import type { FileSource, ProgramSetUp } from "../../../script/prc/set-up.js";
import type { Action } from "../../../script/steps.js";
import { Chance } from "../chance.js";
import { Gremlin, type Visits } from "../gremlin.js";
import { type Outcome, type RunOptions, shrunkFailure } from "../run.js";
import { HABITS, programGuide } from "./guide.js";
import { ProgramTrial } from "./trial.js";

const TRIAL_EVENTS = [200, 500, 1000, 3000];

/** For a script that is played again. */
export function programTrial(files: FileSource, options: ProgramSetUp, image?: ProgramImage): ProgramTrial {
  return new ProgramTrial(programGuide(files, new Chance(0), image), options);
}

/** Tests pass a core with a planted fault. */
export async function runOnProgram(
  files: FileSource,
  setUp: ProgramSetUp,
  { events, seed, onProgress }: RunOptions,
  image?: ProgramImage,
): Promise<Outcome> {
  const outcome: Outcome = {
    events: 0,
    trials: 0,
    restarts: 0,
    finished: {},
    formsReached: [],
    formsNotReached: [],
  };
  const chance = new Chance(seed);
  const guide = programGuide(files, chance, image);
  const visits: Visits = new Map();
  const forms = new Set<number>();

  function* stepsOf(trial: ProgramTrial, until: number): Generator<Action> {
    const gremlin = new Gremlin(chance, visits, false, HABITS);
    yield { kind: "settle" };
    for (;;) {
      for (const step of gremlin.next(trial)) {
        if (outcome.events === until) return;
        if (step.kind !== "snap") outcome.events++;
        if (step.kind === "restart") outcome.restarts++;
        yield step;
      }
      onProgress?.(outcome.events);
    }
  }

  while (outcome.events < events && !outcome.failure) {
    const trial = new ProgramTrial(guide, {
      ...guide.dialect.defaults,
      ...setUp,
      seed: chance.below(MAX_SEED + 1),
    });
    const fault = await trial.play(
      stepsOf(trial, Math.min(events, outcome.events + chance.pick(TRIAL_EVENTS))),
    );
    outcome.trials++;
    for (const form of trial.forms) forms.add(form);
    if (fault) outcome.failure = await shrunkFailure({ trial, fault });
  }
  return { ...outcome, formsReached: [...forms].sort((one, other) => one - other).map(String) };
}
