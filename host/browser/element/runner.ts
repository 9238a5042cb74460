// Runs one device against the real clock. It sets a timer only when the device has something due.
import { TICK_MS } from "../../../assembly/protocol.js";
import { SLICE_MS } from "../../machine/clock.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { KeyName } from "../../machine/types.js";
import type { SetUp } from "../../script/dialect.js";
import type { Recorder } from "../../script/recorder.js";

/** A person's input: a method of the device, and its arguments. */
export type Action =
  | ["penDown" | "penMove" | "focus", x: number, y: number]
  | ["penUp" | "penCancel"]
  | ["type", text: string]
  | ["press", key: KeyName, joystick?: number]
  | ["keyDown" | "keyUp", button: string];

export type Send = (...action: Action) => void;

export interface Owner {
  /** Asked before every step. */
  mayStep(): boolean;
  /** Called just before the device gets an action. */
  acting?(action: Action): void;
  /** Called after every step. */
  stepped(): void;
  crashed(error: Error): void;
}

/** Time lost beyond this, as in a computer's sleep, is not made up. */
const MAX_LATENESS_MS = 1000;
const MAX_HELD_ACTIONS = 256;

export class Runner<Kind extends HostedDevice = HostedDevice> {
  /** Told of each action just before the device gets it. */
  recorder?: Recorder<SetUp, HostedDevice>;
  /** Until the first input: the options that would start the device alike, and its time as it started. */
  origin?: [options: SetUp, now: number];
  /** For a script, which gives the input itself: the clock waits at this simulated time, and says so. */
  cue?: { at: number; reached(): void };
  /** Each is called once, when another device takes this one's place. */
  readonly onReplaced = new Set<() => void>();
  /** For a device that may always be due: it is stepped no more often than this, and catches up in slices. */
  leastSleepMs = 0;

  readonly #owner: Owner;
  /** Input that waits for thinking to end. */
  readonly #held: Action[] = [];
  /** Real ms that the device has yet to be given, up to `#countedTo`. Below 0 while it lingers. */
  #owed = 0;
  /** Undefined while the clock stands. */
  #countedTo?: number;
  #cancelWake?: () => void;

  constructor(
    readonly device: Kind,
    owner: Owner,
  ) {
    this.#owner = owner;
    device.thinksInSlices = true;
  }

  get running(): boolean {
    return this.#countedTo !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#count();
    this.#countedTo = running ? performance.now() : undefined;
    if (running) this.step();
    else this.#cancelWake?.();
  }

  send(action: Action): void {
    // The end of a gesture always gets in, once, so that the pen cannot stick.
    const lifts = (each?: Action): boolean => each?.length === 1;
    const fits = this.#held.length < MAX_HELD_ACTIONS || (lifts(action) && !lifts(this.#held.at(-1)));
    if (fits) this.#held.push(action);
    if (!this.device.thinking) this.step();
  }

  /** At once, with no step. What the device throws comes out. */
  apply(action: Action): void {
    const [method, ...values] = action;
    const call = (target: object): void => Reflect.apply(Reflect.get(target, method), target, values);
    this.origin = undefined;
    this.#owner.acting?.(action);
    if (this.recorder) call(this.recorder);
    call(this.device);
  }

  /** For one of a dialect's own steps, which the device has just been given. */
  noteStep(command: string, numbers: readonly number[]): void {
    this.origin = undefined;
    if (numbers.length) this.recorder?.note(command, numbers.join(" "));
    this.step();
  }

  /** Simulated time stands still for so much of the running clock's, and no cue is reached until then. */
  linger(ms: number): void {
    this.#count();
    this.#owed = -ms;
  }

  retire(): void {
    for (const tell of this.onReplaced) tell();
    this.onReplaced.clear();
  }

  /** Does all that is due, tells the owner, and sleeps. */
  step(): void {
    this.#cancelWake?.();
    if (!this.#owner.mayStep()) return;
    try {
      this.#think();
      this.#catchUp();
      while (this.#held.length && !this.device.thinking) this.apply(this.#held.shift() as Action);
      this.#sleep();
      this.#owner.stepped();
      if (this.running && !this.device.thinking && this.#msUntilCue() === 0 && this.#owed >= 0)
        this.cue?.reached();
    } catch (error) {
      this.running = false;
      this.#owner.crashed(error as Error);
    }
  }

  #count(): void {
    if (this.#countedTo === undefined) return;
    const now = performance.now();
    this.#owed += now - this.#countedTo;
    this.#countedTo = now;
  }

  #think(): void {
    if (!this.device.thinking) return;
    const deadline = performance.now() + SLICE_MS;
    do this.device.think();
    while (this.device.thinking && performance.now() < deadline);
    // Thinking takes no simulated time.
    this.#count();
    this.#owed = 0;
  }

  #msUntilCue(): number {
    return (this.cue?.at ?? Infinity) - this.device.now;
  }

  /** Infinity when only a person can make something happen. */
  #msUntilDue(): number {
    return Math.max(TICK_MS, Math.min(this.device.msUntilWake ?? Infinity, this.#msUntilCue()));
  }

  /** Stops at each moment when something is due, so that news is dated and no time passes a thought. */
  #catchUp(): void {
    if (!this.running) return;
    this.#count();
    const first = this.#msUntilDue();
    this.#owed = Math.min(this.#owed, (first === Infinity ? 0 : first) + MAX_LATENESS_MS);
    const deadline = performance.now() + SLICE_MS;
    while (this.#owed >= TICK_MS && !this.device.thinking && this.#msUntilCue() > 0) {
      const ms = Math.min(this.#owed - (this.#owed % TICK_MS), this.#msUntilDue());
      this.#owed -= ms;
      this.device.advance(ms);
      if (this.leastSleepMs && performance.now() > deadline) return;
    }
  }

  #sleep(): void {
    if (!this.running) return;
    if (this.device.thinking) {
      // A message, because browsers hold chained timers back by 4 ms each.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = (): void => this.step();
      port2.postMessage(0);
      this.#cancelWake = (): void => port1.close();
      return;
    }
    const isAtCue = this.#msUntilCue() === 0;
    const ms = isAtCue ? 0 : Math.max(this.#msUntilDue(), this.leastSleepMs);
    if (ms === Infinity || (isAtCue && this.#owed >= 0)) return;
    const timer = setTimeout(() => this.step(), Math.ceil(ms - this.#owed));
    this.#cancelWake = (): void => clearTimeout(timer);
  }
}
