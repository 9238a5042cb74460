// A whole run: one trial after another until the events are spent or a check fails.
import type { Action } from "../../script/steps.js";
import { Chance } from "./chance.js";
import type { CheckName } from "./fault.js";
import { Gremlin, type Visits } from "./gremlin.js";
import type { Guide } from "./guide.js";
import { type Failure, type Shrinkable, shrink } from "./shrink.js";
import { Trial } from "./trial.js";
import { type Played, writeScript } from "./write-script.js";

const TRIAL_EVENTS = [500, 2000, 5000, 12_000];
/** Thinking can take as long as tens of thousands of events, so trials that may think must be earned. */
const SLICES_PER_EVENT = 0.04;
const SLICES_PER_TRIAL = 10_000;
/** Lent at the start, so that a short run reaches the forms that need thought. */
const SLICES_ON_CREDIT = 20_000;

export interface Outcome {
  events: number;
  trials: number;
  restarts: number;
  finished: Record<string, number>;
  formsReached: string[];
  formsNotReached: string[];
  failure?: { check: CheckName; message: string; script: string };
}

export interface RunOptions {
  events: number;
  seed: number;
  /** False keeps clear of all that needs thought, for a quick run. */
  thinks?: boolean;
  onProgress?: (events: number) => void;
}

export async function shrunkFailure<AnyTrial extends Shrinkable<AnyTrial> & Played>(
  failure: Failure<AnyTrial>,
): Promise<Outcome["failure"]> {
  const { trial, fault } = await shrink(failure);
  const { check, message } = fault;
  return { check, message, script: writeScript(trial, `Gremlins, ${check}: ${message}`) };
}

class Run {
  readonly outcome: Outcome;
  readonly #chance: Chance;
  readonly #visits: Visits = new Map();
  /** A form that is seldom reached still has a save tried. */
  readonly #formsSaved = new Set<string>();
  #slicesSpent = 0;

  constructor(
    private readonly guide: Guide,
    private readonly options: RunOptions,
    private readonly seemsToOpen: (save: Uint8Array) => boolean,
  ) {
    const formsNotReached = Object.values(guide.formNames).filter((name) => !guide.faultForms.includes(name));
    this.outcome = { events: 0, trials: 0, restarts: 0, finished: {}, formsReached: [], formsNotReached };
    this.#chance = new Chance(options.seed);
  }

  async playTrial(): Promise<void> {
    const { outcome, guide } = this;
    const { events, thinks = true } = this.options;
    const mayThink = thinks && this.#slicesSpent <= SLICES_ON_CREDIT + outcome.events * SLICES_PER_EVENT;
    const slices = mayThink ? SLICES_PER_TRIAL : 0;
    const allowance = { slices };
    const trial = new Trial(guide, guide.randomOptions(this.#chance, mayThink), allowance);
    const until = Math.min(events, outcome.events + this.#chance.pick(TRIAL_EVENTS));
    const fault = await trial.play(
      this.#steps(trial, new Gremlin(this.#chance, this.#visits, mayThink), until),
    );
    this.#slicesSpent += slices - allowance.slices;
    this.#tally(trial);
    if (fault) outcome.failure = await shrunkFailure({ trial, fault });
  }

  *#steps(trial: Trial, gremlin: Gremlin, until: number): Generator<Action> {
    for (;;) {
      const steps = gremlin.next(trial.specimen);
      for (const step of steps) {
        if (this.outcome.events === until) return;
        if (step.kind !== "snap") this.outcome.events++;
        yield step;
      }
      const { form } = trial.specimen;
      if (steps.at(-1)?.kind !== "snap" && this.#formsSaved.has(form)) continue;
      this.#formsSaved.add(form);
      if (!this.seemsToOpen(trial.specimen.device.save())) yield { kind: "restart" };
    }
  }

  #tally({ steps, forms, judge }: Trial): void {
    const { outcome } = this;
    outcome.trials++;
    outcome.restarts += steps.filter(({ kind }) => kind === "restart").length;
    for (const [name, count] of Object.entries(judge.finished))
      outcome.finished[name] = (outcome.finished[name] ?? 0) + count;
    outcome.formsReached = [...new Set([...outcome.formsReached, ...forms])].sort();
    outcome.formsNotReached = outcome.formsNotReached.filter((name) => !forms.has(name)).sort();
  }
}

export async function runGremlins(guide: Guide, options: RunOptions): Promise<Outcome> {
  const run = new Run(guide, options, await guide.saveReader());
  const { outcome } = run;
  while (outcome.events < options.events && !outcome.failure) {
    await run.playTrial();
    options.onProgress?.(outcome.events);
  }
  return outcome;
}
