// Plays a program from its start, on two handhelds. One is looked at and saved; the other's time comes in
// slices. The same options and steps always give the same verdict.
import type { HostedProgram } from "../../../machine/prc/hosted-program.js";
import { giveInput } from "../../../script/player.js";
import type { ProgramSetUp } from "../../../script/prc/set-up.js";
import type { Action } from "../../../script/steps.js";
import { type Fault, fail } from "../fault.js";
import type { Quarry } from "../gremlin.js";
import type { Shrinkable } from "../shrink.js";
import { asFault, watched } from "../watchdog.js";
import type { ProgramGuide } from "./guide.js";
import { advanceInSlices, differenceOf, observe } from "./twins.js";

const STEPS_PER_WATCH = 50;
/** A save copies the whole memory. The first few snaps make one, and then one in so many. */
const SNAPS_PER_SAVE = 16;
const WORK_OF_A_START = 1500;
const WORK_OF_A_SAVE = 500;
const WORK_OF_A_STEP = 5;
/** A tick in which the program runs. */
const WORK_OF_A_TICK = 8;

/** The two handhelds differ, for a cause that is yet to be found. */
class Divergence extends Error {}

export class ProgramTrial implements Shrinkable<ProgramTrial>, Quarry {
  /** All that was played, up to the fault if there is one. A `snap` may save. */
  readonly steps: Action[] = [];
  readonly forms = new Set<number>();
  work = 0;
  device!: HostedProgram;
  #twin!: HostedProgram;
  /** What the twin showed last. */
  #twinShowed: Record<string, unknown> = {};
  /** How the two started, and all that the twin has been given since, with each time as a wait. */
  #history!: { start(): Promise<HostedProgram>; steps: Action[] };
  #snaps = 0;

  constructor(
    readonly guide: ProgramGuide,
    readonly options: ProgramSetUp,
  ) {}

  get form(): string {
    return String(this.device.formNumber);
  }

  afresh(options: ProgramSetUp): ProgramTrial {
    return new ProgramTrial(this.guide, options);
  }

  plainerOptions(): ProgramSetUp[] {
    const { seed } = this.guide.dialect.defaults;
    return this.options.seed === seed ? [] : [{ ...this.options, seed }];
  }

  stepsWithoutChance(): Action[] {
    return [...this.steps];
  }

  /** Input that has queued meets a later screen, whose controls a script cannot name. So this settles after each. */
  tidierSteps(): Action[] {
    const settle: Action = { kind: "settle" };
    const inputs = this.steps.filter(({ kind }) => kind !== "wait" && kind !== "settle");
    return [
      settle,
      ...inputs.flatMap((step) => (/^(penDown|penMove|snap)$/.test(step.kind) ? step : [step, settle])),
    ];
  }

  /** Returns the first fault, be it the program's or the core's. */
  async play(steps: Iterable<Action>): Promise<Fault | undefined> {
    try {
      await this.#start(() => this.guide.dialect.start(this.options));
      const rest = steps[Symbol.iterator]();
      for (let stop = "pause"; stop !== "end"; ) {
        stop = watched(() => this.#playSome(rest));
        if (stop === "restart") await this.#restart();
      }
      return undefined;
    } catch (error) {
      return error instanceof Divergence ? this.#blame(error.message).catch(asFault) : asFault(error);
    }
  }

  async #start(start: () => Promise<HostedProgram>): Promise<void> {
    this.work += WORK_OF_A_START;
    this.#history = { start, steps: [] };
    this.device = await start();
    this.#twin = await start();
    this.#check();
  }

  #playSome(steps: Iterator<Action>): "pause" | "restart" | "end" {
    for (let count = 0; count < STEPS_PER_WATCH; count++) {
      const { done, value } = steps.next();
      if (done) return "end";
      this.steps.push(value);
      if (value.kind === "restart") return "restart";
      this.#take(value);
    }
    return "pause";
  }

  #take(step: Action): void {
    const { device } = this;
    const { now, stateRevision } = device;
    if (step.kind === "snap") this.#snap();
    else if (step.kind === "wait") device.advance(step.ms);
    else if (step.kind === "settle") device.settle();
    else giveInput(device, step, this.guide.dialect);

    const same: Action = step.kind === "settle" ? { kind: "wait", ms: device.now - now } : step;
    this.#history.steps.push(same);
    if (same.kind === "wait") advanceInSlices(this.#twin, same.ms);
    else giveInput(this.#twin, same, this.guide.dialect);

    this.work += WORK_OF_A_STEP + (device.stateRevision - stateRevision) * WORK_OF_A_TICK;
    this.#check();
  }

  #snap(): void {
    this.#snaps++;
    if (this.#snaps > SNAPS_PER_SAVE && this.#snaps % SNAPS_PER_SAVE) return;
    this.work += WORK_OF_A_SAVE;
    this.device.save();
  }

  #check(): void {
    const { device } = this;
    device.controls();
    this.#twinShowed = observe(this.#twin);
    const difference = differenceOf(observe(device), this.#twinShowed);
    if (difference) throw new Divergence(difference);
    if (device.fault) fail(device.fault.code, device.fault.message);
    if (device.formNumber) this.forms.add(device.formNumber);
  }

  async #restart(): Promise<void> {
    const { now } = this.device;
    const save = watched(() => this.device.save());
    await this.#start(() =>
      this.guide.dialect.restart({ ...this.options, save }, now).catch((error) => {
        if (error instanceof RangeError) fail("save", error.message);
        throw error;
      }),
    );
  }

  /** A third handheld, neither looked at nor sliced, shows which of the two has strayed. */
  async #blame(difference: string): Promise<never> {
    const plain = await this.#history.start();
    let showed = observe(plain);
    for (const step of this.#history.steps) {
      if (step.kind === "wait") plain.advance(step.ms);
      else giveInput(plain, step, this.guide.dialect);
      showed = observe(plain);
    }
    if (differenceOf(showed, this.#twinShowed))
      fail("slicing", `how time is sliced changes the ${difference}`);
    fail("looking", `save() or controls() changes the ${difference}`);
  }
}
