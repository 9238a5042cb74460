// One device under test, with the looks inside it that the checks need.
import { isDeepStrictEqual } from "node:util";
import { FRAME_BYTES } from "../../../assembly/protocol.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import { giveInput } from "../../script/player.js";
import type { Action } from "../../script/steps.js";
import { fail } from "./fault.js";
import type { Guide } from "./guide.js";

/** Far more than four computers take for a game, unless its rules make it all but endless. */
const MAX_SETTLE_STEPS = 200_000;
/** Far more than lie between two rolls. */
const MAX_IDLE_STEPS = 10_000;
/** Neither ink nor paper, so that it shows wherever a redraw leaves a pixel as it was. */
const SCRIBBLE = 0xa5;

/** Thrown to end a trial whose device would think, or play by itself, for longer than it may. */
export class OutOfThought extends Error {}

/** The slices of thinking that the devices of a trial may still spend. */
export interface Allowance {
  slices: number;
}

export class Specimen {
  /** The lines begun and cut short since the last comparison. Making their samples would take too long. */
  readonly #speech: string[] = [];

  constructor(
    readonly guide: Guide,
    readonly device: HostedDevice,
    private readonly allowance: Allowance,
    private readonly progress: () => number,
  ) {
    device.thinksInSlices = true;
    const { core } = device;
    const { speak, hushed } = core.callbacks;
    core.callbacks.speak = (tick, ticks, words, count): void => {
      this.#speech.push(`${core.copy(words, count)} from ${tick} for ${ticks}`);
      speak?.(tick, ticks, words, count);
    };
    core.callbacks.hushed = (tick): void => {
      this.#speech.push(`hushed at ${tick}`);
      hushed?.(tick);
    };
  }

  /** The top form's name in the resources. */
  get form(): string {
    return this.guide.formNames[this.device.formNumber] ?? fail("trap", "the top window is no form");
  }

  /** Takes input, `wait` and `settle`, as the player of scripts does. */
  take(action: Action): void {
    const { device } = this;
    if (action.kind === "wait") device.advance(action.ms);
    else giveInput(device, action, this.guide.dialect);
    this.#think();
    if (action.kind !== "settle") return;
    let progress = 0;
    for (let steps = 0, ms = device.msUntilWork; ms !== undefined; ms = device.msUntilWork) {
      if (++steps === MAX_SETTLE_STEPS - MAX_IDLE_STEPS) progress = this.progress();
      if (steps > MAX_SETTLE_STEPS) {
        if (this.progress() > progress) throw new OutOfThought();
        fail("stuck", `on ${this.form} the machine never waits for a person`);
      }
      device.advance(ms);
      this.#think();
    }
  }

  checkRedraw(): void {
    const { wasm, bytes } = this.device.core;
    const at = wasm.render();
    const shown = this.device.core.copy(at, FRAME_BYTES);
    bytes.fill(SCRIBBLE, at, at + FRAME_BYTES);
    wasm.renderAfresh();
    if (Buffer.compare(shown, bytes.subarray(at, at + FRAME_BYTES))) {
      fail("redraw", `on ${this.form} the frame differs from a full redraw`);
    }
  }

  forgetSounds(): void {
    this.device.takeTones();
    this.#speech.length = 0;
  }

  /** Holds this restored device to the one that was saved. */
  checkAgainst(original: Specimen): void {
    const expected = original.#observe();
    for (const [name, seen] of Object.entries(this.#observe())) {
      if (!isDeepStrictEqual(seen, expected[name])) {
        fail("restore", `on ${original.form} the restored machine and the original differ in their ${name}`);
      }
    }
  }

  #observe(): Record<string, unknown> {
    const { device } = this;
    return {
      ...this.guide.observe(device),
      controls: JSON.stringify(device.identifiedControls()),
      frame: device.frame,
      tones: device.takeTones(),
      speech: this.#speech.splice(0),
      timing: [device.now, device.msUntilWake],
      save: device.save(),
    };
  }

  #think(): void {
    while (this.device.thinking) {
      if (this.allowance.slices <= 0) throw new OutOfThought();
      this.allowance.slices--;
      this.device.think();
    }
  }
}
