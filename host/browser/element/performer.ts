// Plays scripts on an element as a person would, with the pen shown. The frames are those that the script gives in Node.
import { TICK_MS } from "../../../assembly/protocol.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { Dialect, Script, SetUp } from "../../script/dialect.js";
import { readExpectations } from "../../script/expectation.js";
import { giveInput, playScript } from "../../script/player.js";
import { ScriptError, type Step } from "../../script/steps.js";
import type { Action, Runner } from "./runner.js";
import type { Prepare, Session } from "./session.js";

/** Puts a device on screen. With `elapsedMs` it takes over from the one before, at a `restart`. */
export type Opener = (setUp: SetUp, prepare: Prepare, elapsedMs?: number) => Promise<void>;

// In real ms, for input that has no timing of its own. Simulated time stands still meanwhile.
const REACH_MS = 550;
const PRESS_MS = 140;
const STROKE_MS = 60;

/** Opens devices that are shown in place of the player's. */
export function asGuest(session: Session, dialect: Dialect): Opener {
  return async (setUp, prepare, elapsedMs = 0) =>
    session.host(await (dialect.restart?.(setUp, elapsedMs) ?? dialect.start(setUp)), prepare);
}

/** What the step would do to the device. */
function actionsOf(step: Step, device: HostedDevice, dialect: Dialect): Action[] {
  const actions: Action[] = [];
  const listener = new Proxy(device, {
    get: (_, method) =>
      method === "controls"
        ? () => device.controls()
        : (...values: unknown[]) => actions.push([method, ...values] as Action),
  });
  giveInput(listener, step, dialect);
  return actions;
}

export class Performer {
  /** It has been stopped, or another device has taken the place of its own. */
  isOver = false;
  runner?: Runner;

  readonly #session: Session;
  readonly #open: Opener;
  /** What would let go of the pen and of each button that is down. */
  readonly #releases = new Map<unknown, Action>();

  constructor(session: Session, open: Opener) {
    this.#session = session;
    this.#open = open;
  }

  /** Holds the runner's clock, and keeps a person's input from it. */
  readonly take: Prepare = (runner) => {
    // A device that was opened too late must not be left standing.
    if (this.isOver) return;
    // After a `restart` the device on screen is still ours.
    this.runner?.onReplaced.delete(this.stop);
    this.runner = runner;
    runner.cue = { at: runner.device.now, reached: (): void => {} };
    runner.onReplaced.add(this.stop);
  };

  /**
   * Goes on with the device that it has taken, if any, and else opens one by the script's set-up. Rejects with a
   * ScriptError at a mistake, a fault, or an `expect` that fails, and with an AbortError once it is over.
   */
  async play(script: Script, isChecked: (step: Step) => boolean = () => true): Promise<void> {
    const { dialect, steps } = script;
    const expectations = readExpectations({ ...script, steps: steps.filter(isChecked) });
    const open = async (setUp: SetUp, elapsedMs?: number): Promise<HostedDevice> => {
      this.#checkOver();
      if (!this.runner || elapsedMs !== undefined) await this.#open(setUp, this.take, elapsedMs);
      this.#checkOver();
      return (this.runner as Runner).device;
    };
    const ours = { ...script, dialect: { ...dialect, start: open, restart: open } };
    /** Of the script's time, what is less than a tick and so not yet run. */
    let spareMs = 0;
    for await (const cue of playScript(ours, (index) => this.#perform(steps, index, dialect))) {
      const { device, line } = cue;
      const at = device.now + spareMs + cue.ms;
      spareMs = at % TICK_MS;
      await this.#reach(at - spareMs);
      const stop = this.#session.isStopped && (dialect.faultOf?.(device) ?? "the game has stopped");
      const difference = stop || (cue.check && expectations.get(line)?.(device));
      if (difference) throw new ScriptError(difference, line);
    }
  }

  /** Lets go of all that it holds, and hands the device to the player. */
  readonly stop = (): void => {
    if (this.isOver) return;
    const { runner } = this;
    this.isOver = true;
    if (!runner) return;
    runner.onReplaced.delete(this.stop);
    this.#session.outlet.showPen();
    if (runner === this.#session.runner) for (const action of this.#releases.values()) runner.apply(action);
    runner.cue?.reached();
    runner.cue = undefined;
    runner.linger(0);
    if (runner === this.#session.runner) runner.step();
  };

  linger(ms: number): Promise<void> {
    const runner = this.runner as Runner;
    runner.linger(ms);
    return this.#reach(runner.device.now);
  }

  #checkOver(): void {
    if (this.isOver) throw new DOMException("the script was cut short", "AbortError");
  }

  async #reach(at: number): Promise<void> {
    const runner = this.runner as Runner;
    if (!this.isOver && !this.#session.isStopped) {
      await new Promise<void>((reached) => {
        runner.cue = { at, reached };
        runner.step();
      });
    }
    this.#checkOver();
  }

  async #perform(steps: readonly Step[], index: number, dialect: Dialect): Promise<void> {
    const runner = this.runner as Runner;
    const { device } = runner;
    const step = steps[index] as Step;
    if (step.kind === "own") {
      giveInput(device, step, dialect);
      runner.noteStep(step.command, step.numbers);
      return;
    }
    // A line that ends in a time, as a recording's do, keeps its own pace.
    let end = index;
    while (steps[end + 1]?.line === step.line) end++;
    const isPaced = steps[end]?.kind === "settle";
    const isFirst = steps[index - 1]?.line !== step.line || steps[index - 1]?.kind === "settle";
    for (const action of actionsOf(step, device, dialect)) {
      const [method, first, second] = action;
      if (isPaced) {
        if (method === "penDown") this.#session.outlet.showPen(["penMove", first, second]);
        await this.linger(isFirst ? REACH_MS : method === "penMove" ? STROKE_MS : PRESS_MS);
      }
      if (method !== "type" || !isPaced) await this.#give(action);
      else {
        // A letter goes with its accents, and a line end is one key.
        for (const [letter] of first.matchAll(/\r\n|.\p{M}*/gsu)) {
          await this.#give([method, letter]);
          await this.linger(PRESS_MS);
        }
      }
    }
  }

  /** Resolves once any thinking that it starts is done. */
  #give(action: Action): Promise<void> {
    const [method, first] = action;
    const runner = this.runner as Runner;
    const isKey = method === "keyDown" || method === "keyUp";
    const part = isKey ? first : "pen";
    if (method.endsWith("Down")) this.#releases.set(part, isKey ? ["keyUp", first] : ["penCancel"]);
    else if (isKey || action.length === 1) this.#releases.delete(part);
    this.#session.outlet.showPen(action);
    runner.apply(action);
    return this.#reach(runner.device.now);
  }
}
