// What one kind of device adds to the language of scripts.
import type { HostedDevice } from "../machine/hosted-device.js";
import type { Step, Word } from "./steps.js";

/** The line that starts a device from a save. */
export const RESUME = "resume";
/** The subject of the `expect` that allows a device to have stopped. It needs no more words. */
export const FAULT = "fault";

/** The options that a device starts from. */
export interface SetUp {
  save?: Uint8Array;
}

/** Says what differs, or gives undefined if the device is as expected. */
export type Expectation<Kind extends HostedDevice = HostedDevice> = (device: Kind) => string | undefined;

/** Reads the words after `expect` and its subject. */
export type Subject<Kind extends HostedDevice = HostedDevice> = (
  words: Word[],
  subject: string,
) => Expectation<Kind>;

/** A step that hands the device some numbers, and in which no time passes. */
export interface OwnStep<Kind extends HostedDevice> {
  read(words: Word[]): number[];
  give(device: Kind, numbers: number[]): void;
}

/** An input that a dialect adds, or reads in its own way. The device settles after it. */
export interface OwnInput<Kind extends HostedDevice> {
  read(words: Word[]): string[];
  give(device: Kind, choices: string[]): void;
}

/** What only other kinds of device know. */
export interface Foreign {
  commands: readonly string[];
  subjects: readonly string[];
  /** Follows the word in the message. */
  reason: string;
}

/** Methods, so that code which only passes a dialect along can take any. */
interface Readers<Options, Kind extends HostedDevice> {
  setUpLine(words: Word[], earlier: Options): Options;
  subject(words: Word[], subject: string): { check(device: Kind): string | undefined }["check"];
}

export interface Dialect<Options extends SetUp = SetUp, Kind extends HostedDevice = HostedDevice> {
  /** By command. Each gives the options that it adds. */
  setUpLines: Record<string, Readers<Options, Kind>["setUpLine"]>;
  /** The set-up lines that may come more than once. */
  repeatable: readonly string[];
  /** Whatever a script needs to play the same way every time. */
  defaults: Options;
  ownSteps: Record<string, OwnStep<Kind>>;
  ownInputs?: Record<string, OwnInput<Kind>>;
  foreign?: Foreign;
  /** The set-up line to blame if the device will not start. Absent: the last. */
  mainLine?: string;
  /** Whether a save holds only data, and so goes with the other set-up lines. */
  saveNeedsSetUp?: boolean;
  subjects: Record<string, Readers<Options, Kind>["subject"]>;
  /** Throws a RangeError that names what is wrong. */
  checkOptions(options: Options): void;
  writeSetUp(options: Options): string[];
  start(options: Options): Promise<Kind>;
  /** For a device whose save has no clock: starts one from the options' save, `now` ms into the script. */
  restart?(options: Options, now: number): Promise<Kind>;
  /** For a device that may never rest, and so settles for a limited time. */
  beginSettling?(device: Kind): void;
  /** The message of a device that has stopped for good. */
  faultOf?(device: Kind): string | undefined;
  /** For a recording: gives what to expect, each time that the device has come to something worth checking. */
  milestones(device: Kind): () => string | undefined;
}

export interface Script<Options extends SetUp = SetUp, Kind extends HostedDevice = HostedDevice> {
  dialect: Dialect<Options, Kind>;
  options: Options;
  /** The line to blame if the device will not start. */
  optionsLine: number;
  steps: Step[];
}
