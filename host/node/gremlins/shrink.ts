// Cuts a failed trial down to few steps that still fail the same check.

import { DIGITIZER_HEIGHT, SCREEN_SIZE } from "../../../assembly/protocol.js";
import { centreOf, contains } from "../../machine/find-control.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import { controlNamed, controlsAt } from "../../script/controls.js";
import type { SetUp } from "../../script/dialect.js";
import type { Action, Point } from "../../script/steps.js";
import type { Fault } from "./fault.js";
import type { Shortcut } from "./guide.js";

/** In what trials count, and not in time, so that a seed always shrinks to the same script. */
const MOST_WORK = 4_000_000;
const DIGITIZER = { x: 0, y: 0, width: SCREEN_SIZE, height: DIGITIZER_HEIGHT };

/** A trial of any kind. */
export interface Shrinkable<Trial> {
  readonly options: SetUp;
  /** All that was played, up to the fault. */
  readonly steps: Action[];
  /** The one in play. */
  readonly device: HostedDevice;
  /** What it has cost, where a plain step costs 1. */
  readonly work: number;
  play(steps: Iterable<Action>): Promise<Fault | undefined>;
  /** Another of its kind, yet to be played. */
  afresh(options: SetUp, mostWork: number): Trial;
  plainerOptions(): SetUp[];
  stepsWithoutChance(): Action[];
  shortcut?(): Shortcut | undefined;
  /** The same input in a form that reads better, and may not fail alike. */
  tidierSteps?(): Action[];
}

export interface Failure<Trial> {
  trial: Trial;
  fault: Fault;
}

/** Each gesture with the pause after it. */
function gesturesOf(steps: readonly Action[]): Action[][] {
  const gestures: Action[][] = [];
  for (const step of steps) {
    const last = gestures.at(-1);
    if (last && /^(penMove|penUp|wait|settle)$/.test(step.kind)) last.push(step);
    else gestures.push([step]);
  }
  return gestures;
}

/** Aims the pen at controls by their names, for the reader of the script. */
function* withNames(steps: readonly Action[], trial: Shrinkable<unknown>): Generator<Action> {
  for (const step of steps) {
    const controls = trial.device.controls();
    const aimed = step.kind === "penDown" && typeof step.target !== "string";
    const [control] = aimed ? controlsAt(controls, ...(step.target as Point)) : [];
    const named =
      control &&
      controlNamed(controls, control.name) === control &&
      contains(DIGITIZER, ...centreOf(control));
    yield named ? { kind: "penDown", target: control.name } : step;
  }
}

class Shrinker<Trial extends Shrinkable<Trial>> {
  #work = 0;

  constructor(public best: Failure<Trial>) {}

  /** Whether the steps fail as the trial did, in which case they are the best so far. */
  async attempt(steps: Action[], options = this.best.trial.options): Promise<boolean> {
    if (this.#work > MOST_WORK) return false;
    const trial = this.best.trial.afresh(options, MOST_WORK);
    const fault = await trial.play(steps);
    this.#work += trial.work;
    // A trial plays on past its steps, and may only fail there.
    if (fault?.check !== this.best.fault.check || trial.steps.length > steps.length) return false;
    this.best = { trial, fault };
    return true;
  }

  /** Tries to cut runs of parts: long runs first, and then each single part. */
  async cut(split: (steps: readonly Action[]) => Action[][]): Promise<void> {
    let parts = split(this.best.trial.steps);
    for (let size = parts.length; size >= 1; size = size > 4 ? size >> 1 : size - 1) {
      for (let at = 0; at < parts.length; ) {
        if (await this.attempt(parts.toSpliced(at, size).flat())) parts = split(this.best.trial.steps);
        else at += size > 4 ? size >> 1 : 1;
        if (this.#work > MOST_WORK) return;
      }
    }
  }

  async simplifyOptions(): Promise<void> {
    for (const options of this.best.trial.plainerOptions()) {
      if (await this.attempt(this.best.trial.steps, options)) return this.simplifyOptions();
    }
  }
}

export async function shrink<Trial extends Shrinkable<Trial>>(
  failure: Failure<Trial>,
): Promise<Failure<Trial>> {
  // Every attempt that still hung would take minutes.
  if (failure.fault.check === "hang") return failure;
  const shrinker = new Shrinker(failure);
  const shortcut = failure.trial.shortcut?.();
  const isCutShort = shortcut && (await shrinker.attempt(shortcut.steps, shortcut.options));
  if (!isCutShort) await shrinker.attempt(failure.trial.stepsWithoutChance());
  for (let before = Number.POSITIVE_INFINITY; shrinker.best.trial.steps.length < before; ) {
    before = shrinker.best.trial.steps.length;
    await shrinker.simplifyOptions();
    await shrinker.cut(gesturesOf);
    await shrinker.simplifyOptions();
    await shrinker.cut((steps) => steps.map((step) => [step]));
  }
  const { best } = shrinker;
  for (const steps of [best.trial.tidierSteps?.(), best.trial.steps]) {
    if (!steps) continue;
    const trial = best.trial.afresh(best.trial.options, Number.POSITIVE_INFINITY);
    const fault = await trial.play(withNames(steps, trial));
    if (fault?.message === best.fault.message) return { trial, fault };
  }
  return best;
}
