// What Gremlins must be told of one kind of device. The pen, keys, time, frame and save it knows itself.
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { IdentifiedControl } from "../../machine/types.js";
import type { Dialect, SetUp } from "../../script/dialect.js";
import type { Action } from "../../script/steps.js";
import type { Chance } from "./chance.js";

/** A later start for a trial, which may or may not lead to the same end. */
export interface Shortcut {
  options: SetUp;
  steps: Action[];
}

/** Follows one trial, and fails it when the device breaks a promise of its own. */
export interface Judge<Kind extends HostedDevice> {
  /** Rises whenever the device does what it is for. If sensible use cannot raise it, the device is stuck. */
  readonly progress: number;
  /** What the trial has finished, by name. */
  readonly finished: Readonly<Record<string, number>>;
  /** Called with the first device, and with each that is restored in its place, before it runs. */
  watch(device: Kind): void;
  /** The step with that index is about to be taken. */
  beforeStep(index: number, step: Action): void;
  /** The device may have changed. */
  look(): void;
  /** The checks that can wait until the steps are over. */
  audit?(): Promise<void>;
  /** The steps that were taken, with what chance decided written in, so that cutting one leaves the others alone. */
  withoutChance(steps: readonly Action[]): Action[];
  shortcut?(steps: readonly Action[]): Shortcut | undefined;
}

/** Gives the next gesture of a longer task, and none once that is done or has gone astray. */
export type Errand = () => Action[] | undefined;

export interface Guide<Options extends SetUp = SetUp, Kind extends HostedDevice = HostedDevice> {
  dialect: Dialect<Options, Kind>;
  /** By number. */
  formNames: Readonly<Record<number, string>>;
  /** The forms that only a trap leads to. */
  faultForms: readonly string[];
  /** Thinking is slow, so only some trials may lead to it. */
  randomOptions(chance: Chance, mayThink: boolean): Options;
  leadsToThought(control: IdentifiedControl): boolean;
  /** Options that are a little simpler, for shrinking. */
  plainerOptions(options: Options): Options[];
  /** Some of the dialect's own steps. */
  randomOwnSteps(chance: Chance): Action[];
  randomErrand?(chance: Chance, device: Kind, mayThink: boolean): Errand;
  /** What a person who wants to get on would do next. */
  sensibleGesture(device: Kind): Action[];
  /** What a restored device must have alike, beyond all that any device shows. By name. */
  observe(device: Kind): Record<string, unknown>;
  newJudge(options: Options): Judge<Kind>;
  /** Gives a quick opinion on saves. A real restart has the last word. */
  saveReader(): Promise<(save: Uint8Array) => boolean>;
}
