// A session for a Palm program: gets its files, starts it with its stored data, and keeps those.

import { nextTask } from "../../machine/job.js";
import type { ProgramCore } from "../../machine/prc/core.js";
import { dateNow } from "../../machine/prc/date.js";
import { chooseApplication } from "../../machine/prc/files/choose-application.js";
import { isApplication } from "../../machine/prc/files/database.js";
import { ProgramError } from "../../machine/prc/files/program-error.js";
import { readSave } from "../../machine/prc/files/save.js";
import { type HostedProgram, startProgram } from "../../machine/prc/hosted-program.js";
import { areEqual, mentions, named } from "../../machine/prc/saved-data.js";
import { startTwinCore } from "../../machine/prc/twin.js";
import { unpredictableSeed } from "../../machine/seed.js";
import type { ProgramSetUp } from "../../script/prc/set-up.js";
import type { Notice } from "../element/notices.js";
import type { Action, Runner } from "../element/runner.js";
import { type Outlet, type Prepare, Session } from "../element/session.js";
import type { ElementOptions } from "./attributes.js";
import { type Copy, DataStore, type Kept } from "./data-store.js";
import { Feed, letsGo } from "./feed.js";
import { bytesIn, DownloadError, type Files, type GivenFile, readGiven, type ShowProgress } from "./files.js";
import { Keeper } from "./keeper.js";
import { Source } from "./source.js";
import { Tabs } from "./tabs.js";

/** The player's own program. */
interface Own {
  runner: Runner<HostedProgram>;
  feed: Feed;
  keeper: Keeper;
  files: Files;
  /** What it was started from. */
  start: ProgramSetUp;
  /** The options and the storage key that it was opened under, as JSON. */
  setup: string;
  /** A script has set it up, and nobody else has given it input. */
  isStaged: boolean;
  /** Once it has been stopped for good: the way to go on. */
  remedy?: Notice["remedy"];
}

/** How a program is started, where a script has a say. */
interface Staging {
  prepare?: Prepare;
  /** In place of the attributes. */
  setUp?: ProgramSetUp;
  elapsedMs?: number;
  isStaged?: boolean;
}

/** A tick is 10 ms, and a display's frame is longer. */
const LEAST_SLEEP_MS = 20;
const NOT_SAVED =
  "The program's data cannot be saved: the browser's storage is blocked or full. You can go on.";

export class ProgramSession extends Session<ElementOptions, HostedProgram> {
  readonly #showProgress: ShowProgress;
  #own?: Own;
  /** A replay or a demonstration, shown in its place. */
  #guest?: Runner<HostedProgram>;
  #isChanging = false;
  #hasGuestCrashed = false;
  #twinCore?: Promise<ProgramCore>;
  #source = new Source();
  readonly #tabs = new Tabs();
  #isStored = true;

  constructor(
    outlet: Outlet<ElementOptions, HostedProgram>,
    start: Promise<void>,
    showProgress: ShowProgress,
  ) {
    super(outlet, start);
    this.#showProgress = showProgress;
  }

  get runner(): Runner<HostedProgram> | undefined {
    return this.#guest ?? this.#own?.runner;
  }

  protected get isLive(): boolean {
    return (
      !this.#isChanging && (this.#guest ? !this.#hasGuestCrashed : Boolean(this.#own && !this.#own.remedy))
    );
  }

  get isHosting(): boolean {
    return Boolean(this.#guest);
  }

  mayStep(): boolean {
    return this.isLive;
  }

  override updateClock(): void {
    super.updateClock();
    const isRunning = Boolean(this.#own?.runner.running);
    if (isRunning === this.#tabs.isListening) return;
    const check = (): void => void this.#checkOthers();
    this.#tabs.listen(isRunning ? check : undefined);
    if (isRunning) check();
    else void this.#own?.keeper.flush();
  }

  override flush(): Promise<void> | undefined {
    return this.#own?.keeper.flush();
  }

  send(action: Action): void {
    // The end of a press waits for a program that has been stopped for a while.
    if (letsGo(action) || (this.isLive && !this.#guest && !this.runner?.cue)) this.#own?.feed.send(action);
  }

  acting(): void {
    const own = this.#own;
    if (!own || this.#guest) return;
    own.isStaged &&= Boolean(own.runner.cue);
    if (!own.isStaged) own.keeper.noteInput();
  }

  stepped(): void {
    const { device } = this.runner as Runner<HostedProgram>;
    const { fault } = device;
    this.outlet.show(device);
    if (this.#guest) return;
    const { keeper, feed } = this.#own as Own;
    if (fault)
      this.crashed(Object.assign(new Error(fault.message), { name: "ProgramFault", code: fault.code }));
    keeper.follow();
    feed.follow();
  }

  crashed(error: Error): void {
    this.#halt(error.message, "Restart");
    this.outlet.report(error);
  }

  override explain(error: Error): Notice {
    const isOurs = error instanceof ProgramError || error instanceof DownloadError;
    const sentence = `${error.message.replace(/./, (first) => first.toUpperCase())}.`;
    const retry = (): void => this.#attempt(this.follow());
    return {
      text: isOurs || this.#own ? sentence : super.explain(error).text,
      // It takes the place of the notice that had this.
      remedy: this.#own?.remedy ?? (error instanceof DownloadError ? ["Retry", retry] : undefined),
    };
  }

  save(): Uint8Array | undefined {
    const own = this.#own;
    return own && ((own.runner.device.fault && own.keeper.kept.save?.slice()) || own.runner.device.save());
  }

  async follow(): Promise<void> {
    const { src } = this.outlet.setup().options;
    const source = src === this.#source.src ? this.#source : this.#newSource(src);
    return this.#change(async () => {
      // The core is unpacked meanwhile.
      if (src) this.#startTwin().catch(() => {});
      const files = await source.get(this.#showProgress);
      if (files && (files !== this.#own?.files || this.#own.setup !== this.#setup())) await this.#open(files);
    });
  }

  /** `src` is the attribute as it stands: the files hold until that changes. */
  async load(given: GivenFile | Iterable<GivenFile>, src?: string): Promise<void> {
    const reading = readGiven(given);
    // It is awaited in its turn.
    reading.catch(() => {});
    const source = this.#newSource(src);
    const loading = this.#change(async () => {
      source.files = this.#own?.files;
      await this.#open(await reading);
      source.files = this.#own?.files;
    });
    this.#attempt(loading);
    return loading;
  }

  /** From the last good data. */
  restart(prepare?: Prepare): Promise<void> {
    return this.#change(async () => {
      const { files, keeper, isStaged } = this.#needOwn();
      if (await keeper.store.isOvertaken()) await this.#open(files, prepare);
      else await this.#start(files, keeper.store, keeper.kept, { prepare, isStaged });
      const own = this.#needOwn();
      if (!own.isStaged && !own.keeper.isBlank) await own.keeper.claim();
    });
  }

  replace(save?: Uint8Array, prepare?: Prepare): Promise<void> {
    return this.#change(() => this.#replace({ save }, { prepare }));
  }

  /** Only a program's data can be written down, so one that has had input starts again with them. */
  override rewind(prepare: Prepare): Promise<void> {
    return this.#own?.runner.origin ? super.rewind(prepare) : this.restart(prepare);
  }

  stage(setUp: ProgramSetUp, prepare: Prepare, elapsedMs?: number): Promise<void> {
    return this.#change(async () => {
      const { files, keeper, start, isStaged } = this.#needOwn();
      const { save } = setUp;
      if (elapsedMs === undefined) return this.#replace({ save }, { prepare, setUp, isStaged: true });
      await this.#start(files, keeper.store, { save }, { prepare, setUp: start, elapsedMs, isStaged });
    });
  }

  restore(save: GivenFile | string): Promise<void> {
    const reading = bytesIn("the save", save as GivenFile);
    reading.catch(() => {});
    return this.#change(async () => {
      const { keeper } = this.#needOwn();
      const isOwn = async (data?: Uint8Array): Promise<boolean> =>
        Boolean(data && mentions(await readSave(data), keeper.store.creators));
      // Some programs keep their data under other ids, so those that it has now must show that this one does not.
      if (!(await isOwn(await reading)) && (await isOwn(keeper.kept.save)))
        throw new ProgramError("no-application", "the save", "it has no data of this program");
      await this.#replace({ save: await reading });
    });
  }

  /** The data that were erased or replaced, or that another tab left. */
  async copies(): Promise<Copy[]> {
    return this.#own?.keeper.store.copies() ?? [];
  }

  /** It has the player's files, and none of the player's data. */
  startGuest(options: ElementOptions, elapsedMs: number): Promise<HostedProgram> {
    return startProgram(this.#needOwn().files.databases, options, undefined, { elapsedMs, isLive: true });
  }

  host(device?: HostedProgram, prepare?: Prepare): Promise<void> {
    return this.#change(async () => {
      // A script lets go of the player's pen and buttons only while that program is on screen.
      if (device && !this.#guest) this.#own?.runner.retire();
      this.#hasGuestCrashed = false;
      this.#guest = device && this.#runnerFor(device);
      if (this.#guest) prepare?.(this.#guest);
    });
  }

  /** What is on screen stands still meanwhile, and its data are stored first. One that fails leaves it as it was. */
  #change(work: () => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      const before = this.runner;
      this.#isChanging = true;
      this.updateClock();
      try {
        await this.#own?.keeper.flush();
        await work();
      } finally {
        if (before !== this.runner) before?.retire();
        this.#isChanging = false;
        this.updateClock();
        if (!this.runner?.running) this.runner?.step();
      }
    });
  }

  #needOwn(): Own {
    if (!this.#own) throw new Error("no program is running: set src, or call load()");
    return this.#own;
  }

  #setup(): string {
    return JSON.stringify(this.outlet.setup());
  }

  #newSource(src?: string): Source {
    this.#source.drop();
    this.#source = new Source(src);
    return this.#source;
  }

  #startTwin(): Promise<ProgramCore> {
    this.#twinCore ??= startTwinCore();
    return this.#twinCore;
  }

  /** Tells the player and the page if it fails. */
  #attempt(change: Promise<void>): void {
    change.catch((error) => {
      this.outlet.notify(this.explain(error));
      this.outlet.report(error);
    });
  }

  #halt(text: string, label: string): void {
    const remedy: Notice["remedy"] = [label, (): void => this.#attempt(this.restart())];
    if (this.#guest) this.#hasGuestCrashed = true;
    else if (this.#own) {
      this.#own.remedy = remedy;
      this.#own.keeper.halt();
    }
    this.updateClock();
    this.outlet.notify({ text, remedy });
  }

  async #checkOthers(): Promise<void> {
    const own = this.#own;
    if ((await own?.keeper.store.isOvertaken()) && own === this.#own && own?.runner.running)
      this.#halt("This program went on in another tab or window.", "Continue here");
  }

  async #open(files: Files, prepare?: Prepare): Promise<void> {
    const { options, key } = this.outlet.setup();
    const { databases } = files;
    chooseApplication(databases, options.launch);
    const store = new DataStore(
      key,
      databases.filter(isApplication).map(({ creator }) => creator),
    );
    // With no storage, the data last for as long as the files.
    const kept = !key && files === this.#own?.files ? this.#own.keeper.kept : await store.open();
    const saved = kept.save ? await readSave(kept.save).catch((error: Error) => error) : [];
    const isDamaged = saved instanceof Error;
    const { installed } = await this.#start(files, store, isDamaged ? {} : kept, { prepare });
    this.outlet.offerUndo();
    // A new version takes the place of an application that has written in its own file.
    if (isDamaged || installed.some((each) => databases.includes(each) && named(saved, each.name)))
      store.setAside();
    if (!isDamaged) return;
    this.outlet.notify({ text: `The program's data have been set aside (${saved.message}).` });
    this.outlet.report(saved);
    await this.#own?.keeper.claim();
  }

  async #replace(kept: Kept, staging: Staging = {}): Promise<void> {
    const { files, keeper, isStaged } = this.#needOwn();
    const { store } = keeper;
    const isBehind = isStaged || (await store.isOvertaken());
    const earlier = isBehind ? await store.open() : keeper.isBlank ? {} : keeper.kept;
    await this.#start(files, store, kept, staging);
    // With nothing lost, an earlier offer stands: a second reset() must not take it away.
    if (earlier.save && !areEqual(earlier.save, kept.save)) {
      // They may be stored only as unplayed, which no earlier copy is.
      await store.write(earlier, true).catch(() => {});
      store.setAside();
      const undo = async (): Promise<void> => {
        if (store === this.#own?.keeper.store) await this.#replace(earlier);
        this.outlet.offerUndo();
      };
      const loss = staging.isStaged ? "set aside" : kept.save ? "replaced" : "erased";
      this.outlet.offerUndo(`Data ${loss}.`, () => this.#attempt(this.#change(undo)));
    }
    if (staging.isStaged) return;
    for (const copy of await store.copies()) if (areEqual(copy.save, kept.save)) store.drop(copy);
    await this.#own?.keeper.claim();
  }

  async #start(files: Files, store: DataStore, kept: Kept, staging: Staging): Promise<HostedProgram> {
    const { prepare, setUp, elapsedMs, isStaged = false } = staging;
    const { databases, names } = files;
    const setup = this.#setup();
    // A recording must leave nothing to chance.
    const { launch, date = dateNow(), seed = unpredictableSeed() } = setUp ?? this.outlet.setup().options;
    const resumed = databases.find((each) => isApplication(each) && each.name === kept.application);
    const start = { program: names, launch: launch ?? resumed?.name, date, seed, save: kept.save };
    const twin = await this.#startTwin();
    await nextTask();
    const device = await startProgram(databases, start, undefined, { elapsedMs, isLive: true });
    const runner = this.#runnerFor(device);
    if (!elapsedMs) runner.origin = [start, device.now];
    const keeper = new Keeper(device, twin, store, kept, {
      changed: this.outlet.changed,
      written: (isStored) => this.#written(isStored),
    });
    keeper.isHeld = isStaged || this.outlet.isAttracting();
    this.#own?.keeper.halt();
    await keeper.prepare();
    this.#own = { runner, feed: new Feed(runner), keeper, files, start, setup, isStaged };
    this.#guest = undefined;
    this.#isStored = true;
    prepare?.(runner);
    this.outlet.notify();
    this.outlet.opened();
    // The first showing is slow too.
    this.outlet.show(device);
    await nextTask();
    return device;
  }

  #runnerFor(device: HostedProgram): Runner<HostedProgram> {
    const runner = this.runnerFor(device);
    runner.leastSleepMs = LEAST_SLEEP_MS;
    return runner;
  }

  #written(isStored: boolean): void {
    if (isStored !== this.#isStored && !this.#own?.remedy)
      this.outlet.notify(isStored ? undefined : { text: NOT_SAVED });
    this.#isStored = isStored;
    this.#tabs.tell();
  }
}
