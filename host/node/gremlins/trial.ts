// Plays one device from its start and makes every check. The same options and steps always give the same verdict.

import { isDeepStrictEqual } from "node:util";
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { SetUp } from "../../script/dialect.js";
import type { Action } from "../../script/steps.js";
import { type Fault, fail } from "./fault.js";
import type { Guide, Judge, Shortcut } from "./guide.js";
import type { Shrinkable } from "./shrink.js";
import { type Allowance, OutOfThought, Specimen } from "./specimen.js";
import { asFault, watched } from "./watchdog.js";

/** How long the device that was saved plays on beside its restored copy. */
const TWIN_STEPS = 150;
/** Enough to close every window, answer every question, and go on to some progress. */
const GESTURES_TO_PROGRESS = 40;
const STEPS_PER_WATCH = 1000;
const WORK_OF_A_START = 100;
const WORK_OF_A_SLICE = 4;

export class Trial implements Shrinkable<Trial> {
  /** All that was played, up to the fault if there is one. A `snap` checks the frame and the restored copy. */
  readonly steps: Action[] = [];
  readonly forms = new Set<string>();
  readonly judge: Judge<HostedDevice>;
  /** The device in play: after a `restart`, the restored one. */
  specimen!: Specimen;
  #original?: Specimen;
  #twinSteps = 0;
  readonly #slices: number;

  constructor(
    readonly guide: Guide,
    readonly options: SetUp,
    private readonly allowance: Allowance = { slices: Number.POSITIVE_INFINITY },
  ) {
    this.judge = guide.newJudge(options);
    this.#slices = allowance.slices;
  }

  get device(): HostedDevice {
    return this.specimen.device;
  }

  get work(): number {
    return WORK_OF_A_START + this.steps.length + (this.#slices - this.allowance.slices) * WORK_OF_A_SLICE;
  }

  afresh(options: SetUp, mostWork: number): Trial {
    return new Trial(this.guide, options, { slices: mostWork });
  }

  plainerOptions(): SetUp[] {
    return this.guide.plainerOptions(this.options);
  }

  stepsWithoutChance(): Action[] {
    return this.judge.withoutChance(this.steps);
  }

  shortcut(): Shortcut | undefined {
    return this.judge.shortcut?.(this.steps);
  }

  /** Plays the steps, and then sees that the device can go on. Returns the first fault. */
  async play(steps: Iterable<Action>): Promise<Fault | undefined> {
    try {
      await this.#start(this.options);
      const rest = steps[Symbol.iterator]();
      for (let stop = "pause"; stop !== "end"; ) {
        stop = watched(() => this.#playSome(rest));
        if (stop === "restart") await this.#restart();
      }
      await this.judge.audit?.();
      watched(() => this.#playToProgress());
      return undefined;
    } catch (error) {
      return error instanceof OutOfThought ? undefined : asFault(error);
    }
  }

  async #start(options: SetUp): Promise<void> {
    const device = await this.guide.dialect.start(options);
    this.specimen = new Specimen(this.guide, device, this.allowance, () => this.judge.progress);
    this.judge.watch(this.specimen.device);
    watched(() => this.specimen.take({ kind: "wait", ms: 0 }));
  }

  #playSome(steps: Iterator<Action>): "pause" | "restart" | "end" {
    for (let count = 0; count < STEPS_PER_WATCH; count++) {
      const { done, value } = steps.next();
      if (done) return "end";
      if (value.kind === "restart") return "restart";
      this.#take(value);
    }
    return "pause";
  }

  #take(step: Action): void {
    this.steps.push(step);
    const { specimen } = this;
    if (step.kind === "snap") {
      specimen.checkRedraw();
      if (this.#original) specimen.checkAgainst(this.#original);
      if (this.steps.length > this.#twinSteps) this.#original = undefined;
      return;
    }
    const { device } = specimen;
    const revision = device.stateRevision;
    this.judge.beforeStep(this.steps.length - 1, step);
    specimen.take(step);
    this.#original?.take(step);
    this.forms.add(specimen.form);
    // The pen's coming down changes nothing that is judged; if it did, the next look would show it.
    if (step.kind !== "penDown" && device.stateRevision !== revision) this.judge.look();
  }

  async #restart(): Promise<void> {
    this.steps.push({ kind: "restart" });
    const original = this.specimen;
    const save = original.device.save();
    original.forgetSounds();
    this.judge.beforeStep(this.steps.length - 1, { kind: "restart" });
    await this.#start({ ...this.options, save });
    // The pen counts as lifted.
    watched(() => original.take({ kind: "penCancel" }));
    this.#original = original;
    this.#twinSteps = this.steps.length + TWIN_STEPS;
    this.specimen.checkAgainst(original);
    if (!isDeepStrictEqual(this.specimen.device.speaking, original.device.speaking)) {
      fail("restore", "the restored machine and the original differ in the line being spoken");
    }
    this.judge.look();
  }

  #playToProgress(): void {
    const { length } = this.steps;
    this.#take({ kind: "penCancel" });
    this.#take({ kind: "settle" });
    const { progress } = this.judge;
    for (let gestures = 0; gestures < GESTURES_TO_PROGRESS; gestures++) {
      for (const step of this.guide.sensibleGesture(this.specimen.device)) this.#take(step);
      this.#take({ kind: "settle" });
      if (this.judge.progress > progress) return;
    }
    this.steps.length = length;
    fail("stuck", `sensible use cannot go on from ${this.specimen.form}`);
  }
}
