// A handheld that runs a Palm program, as our own hosts see it.
import { Button, Fault, MAX_WAITING_INPUT } from "../../../assembly/prc/protocol.js";
import { Input, SCREEN_SIZE, TICK_MS } from "../../../assembly/protocol.js";
import { checkChoice, checkInteger, checkKeys, refuse } from "../checks.js";
import { MS_PER_SECOND } from "../clock.js";
import { HostedDevice } from "../hosted-device.js";
import { atOnce, inSlices, type Job } from "../job.js";
import { MAX_SEED, unpredictableSeed } from "../seed.js";
import type { Bounds, KeyName } from "../types.js";
import { adapt, PROGRAM_IMAGE, type ProgramCore, type ProgramImage } from "./core.js";
import { secondsSince1904 } from "./date.js";
import { bytesOf } from "./files/bytes.js";
import { chooseApplication } from "./files/choose-application.js";
import { type Database, HEADER_BYTES, readHeader } from "./files/database.js";
import { readFiles } from "./files/read-files.js";
import { readSave, writeSave } from "./files/save.js";
import { BUTTON_NAMES, PROGRAM_KEY_NAMES } from "./names.js";
import { merged, worthSaving } from "./saved-data.js";
import { install, stopAndRead } from "./storage.js";
import type { ButtonName, ProgramFault, ProgramKeyName, ProgramOptions } from "./types.js";

const FAULT_CODES: Record<Fault, ProgramFault["code"] | undefined> = {
  [Fault.None]: undefined,
  [Fault.Unsupported]: "unsupported",
  [Fault.Crash]: "crash",
  [Fault.Error]: "error",
};

export interface Caption extends Bounds {
  text: string;
  font: number;
}

export class HostedProgram extends HostedDevice<ProgramCore> {
  readonly files: readonly Database[];
  /** What the storage held as it started. */
  readonly installed: readonly Database[];

  constructor(core: ProgramCore, files: readonly Database[], installed: readonly Database[]) {
    super(core);
    this.files = files;
    this.installed = installed;
  }

  /** Undefined until the program has been stopped. */
  get fault(): ProgramFault | undefined {
    const { core } = this;
    const code = FAULT_CODES[core.wasm.fault()];
    return code && { code, message: core.text(core.wasm.faultMessage()) };
  }

  /** The name of the application in use; undefined at Home. */
  get application(): string | undefined {
    const { core } = this;
    const header = core.wasm.applicationHeader();
    return header ? readHeader(core.copy(header, HEADER_BYTES)).name : undefined;
  }

  /** Whether it sleeps until input comes, or until a time that it has set. */
  get isListening(): boolean {
    return this.core.wasm.isListening() !== 0;
  }

  /** Whether it listens, or else has settled. */
  get isAtRest(): boolean {
    return this.isListening || this.msUntilWork === undefined;
  }

  /** The row of the screen where the top form starts, as of the latest `identifiedControls`. */
  get formTop(): number {
    return this.core.wasm.formTop();
  }

  /** Likewise: whether a menu or a popup list is open. */
  get isOverlaid(): boolean {
    return this.formTop === SCREEN_SIZE;
  }

  /** Of one that is live: the text that is drawn on the top form. Call after `identifiedControls`. */
  captions(): Caption[] {
    const { core } = this;
    const captions: Caption[] = [];
    core.callbacks.tellCaption = (text, font, x, y, width, height): void => {
      captions.push({ text: core.text(text), font, x, y, width, height });
    };
    core.wasm.reportCaptions();
    return captions;
  }

  /** A button of the case is pressed and let go. */
  override press(key: ProgramKeyName): void {
    checkChoice("key", key, PROGRAM_KEY_NAMES);
    if (BUTTON_NAMES.includes(key as ButtonName)) {
      this.keyDown(key as ButtonName);
      this.keyUp(key as ButtonName);
    } else super.press(key as KeyName);
  }

  /** Holds a button of the case, for a program that polls them. */
  keyDown(key: ButtonName): void {
    this.#moveButton(key, true);
  }

  keyUp(key: ButtonName): void {
    this.#moveButton(key, false);
  }

  /** Runs until the program waits for a person. One that polls has settled when its screen has stood still for 1 s; any has after 10 s. */
  override settle(): void {
    this.core.wasm.beginSettling();
    super.settle();
  }

  /** A zip of the databases that would be left if the person went to another application now. The program does not notice. */
  override save(): Uint8Array {
    const { bytes, callbacks } = this.core;
    const [memory, { tone }] = [bytes.slice(), callbacks];
    callbacks.tone = undefined;
    try {
      const { databases = this.installed } = atOnce(stopAndRead(this.core, () => bytes.set(memory)));
      return writeSave(atOnce(worthSaving(databases, this.files)));
    } finally {
      bytes.set(memory);
      callbacks.tone = tone;
    }
  }

  /** @internal */
  protected override post(input: Input, first?: number, second?: number): void {
    this.#checkRoom(input === Input.PenUp || input === Input.PenCancel);
    super.post(input, first, second);
  }

  /** Room is kept for letting go of the pen and of every button. */
  #checkRoom(letsGo: boolean): void {
    const most = MAX_WAITING_INPUT - (letsGo ? 0 : BUTTON_NAMES.length + 1);
    if (this.core.wasm.waitingInput() >= most)
      throw new RangeError(
        `${most} pen and key events are waiting already: let time pass with advance() or settle()`,
      );
  }

  #moveButton(key: ButtonName, isPressed: boolean): void {
    const button = Button.Up + checkChoice("key", key, BUTTON_NAMES);
    this.#checkRoom(!isPressed);
    this.core.wasm.postButton(button, isPressed);
    this.run();
  }
}

/** What only our own hosts can say of a start. */
export interface Circumstances {
  /** Of the files, for messages. */
  names?: readonly string[];
  /** For a handheld that takes over from another: how far that one's clock had got from the date. */
  elapsedMs?: number;
  /** Whether a person is to watch it, in a page that must not be held up. */
  isLive?: boolean;
}

/** Of files that have been read already. */
export async function startProgram(
  files: readonly Database[],
  { launch, seed = unpredictableSeed(), save, date }: Omit<ProgramOptions, "files">,
  image: ProgramImage = PROGRAM_IMAGE,
  { elapsedMs = 0, isLive }: Circumstances = {},
): Promise<HostedProgram> {
  checkInteger("seed", seed, 0, MAX_SEED);
  const seconds = secondsSince1904(date) + Math.floor(elapsedMs / MS_PER_SECOND);
  const { name } = chooseApplication(files, launch);
  const [saved, started] = await Promise.all([save === undefined ? [] : readSave(save), image.start()]);
  const core = adapt(started);
  core.clock.carriedMs = elapsedMs;
  if (isLive) core.wasm.goLive();

  function* boot(): Job<HostedProgram> {
    const installed = merged(files, saved);
    let application = 0;
    for (const database of installed) {
      yield;
      const number = install(core, database);
      if (database.name === name) application = number;
    }
    core.wasm.boot(application, seconds, seed);
    const program = new HostedProgram(core, files, installed);
    for (; core.wasm.isStarting(); program.advance(TICK_MS)) yield;
    return program;
  }
  return (isLive ? inSlices : atOnce)(boot());
}

/** Resolves once the program first waits or looks for input, or has had a second to do so. */
export async function createHostedProgram(
  options: ProgramOptions,
  image?: ProgramImage,
  circumstances: Circumstances = {},
): Promise<HostedProgram> {
  checkKeys("options", options, ["files", "launch", "date", "seed", "save"]);
  const { files, save, ...others } = options;
  if (!Array.isArray(files)) refuse("files", files, "a list of files' bytes");
  // The caller may use its buffer again while the files are read.
  const copy = save === undefined ? save : bytesOf("save", save).slice();
  return startProgram(
    await readFiles(files, circumstances.names),
    { ...others, save: copy },
    image,
    circumstances,
  );
}
