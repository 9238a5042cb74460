// A session for a device whose save holds all of its state, and is small enough for localStorage after every step.
import type { HostedDevice } from "../../machine/hosted-device.js";
import { type SaveSource, saveBytes } from "../../machine/save-bytes.js";
import { checkSaveSize, SaveError } from "../../machine/save-error.js";
import type { SetUp } from "../../script/dialect.js";
import { type Saved, SaveSlot } from "../storage/save-slot.js";
import type { Model } from "./model.js";
import type { Action, Runner } from "./runner.js";
import { type Outlet, type Prepare, Session } from "./session.js";
import {
  hasCrashed,
  isLive,
  type OwnGame,
  type OwnState,
  ownStateIn,
  runnerIn,
  type Settled,
  type State,
} from "./session-state.js";
import { Undo } from "./undo.js";

const NOT_SAVED = "This game cannot be saved: the browser's storage is blocked or full. You can play on.";
const CRASHES = "it makes the game crash";
const OVERTAKEN = "This game went on in another tab or window.";

export class GameSession<
  Options extends SetUp = SetUp,
  Kind extends HostedDevice = HostedDevice,
> extends Session<Options, Kind> {
  readonly undo: Undo;

  readonly #model: Model<Options, Kind>;
  #state: State<Options, Kind> = { name: "closed" };

  constructor(model: Model<Options, Kind>, outlet: Outlet<Options, Kind>, start: Promise<void>) {
    super(outlet, start);
    this.#model = model;
    this.undo = new Undo(outlet.offerUndo, (...values) => {
      this.replace(...values).catch((error: Error) => outlet.notify({ text: error.message }));
    });
  }

  get runner(): Runner<Kind> | undefined {
    return runnerIn(this.#state);
  }

  /** The player's own game as it now stands, whatever is on screen, and even if it went on in another tab. */
  save(): Uint8Array | undefined {
    const state = ownStateIn(this.#state);
    const later = state?.own.slot.overtaken && this.#peek(state.own.slot.name);
    if (later) return later.save;
    return state && (hasCrashed(state) ? state.own.save.slice() : state.own.runner.device.save());
  }

  /** The player's own game, if storage has refused it. */
  unstored(): Uint8Array | undefined {
    return ownStateIn(this.#state)?.own.slot.isWritable ? undefined : this.save();
  }

  protected get isLive(): boolean {
    return isLive(this.#state);
  }

  get isHosting(): boolean {
    return this.runner !== ownStateIn(this.#state)?.own.runner;
  }

  override get isScripted(): boolean {
    return this.isHosting || Boolean(ownStateIn(this.#state)?.own.slot.isHeld);
  }

  send(action: Action): void {
    const { runner } = this;
    if (!runner || runner.cue || !this.mayStep()) return;
    if (this.#state.name === "probation") this.#state = { ...this.#state, name: "playing" };
    runner.send(action);
  }

  /** Opens the stored game or a new one, unless the right one is open already. */
  follow(): Promise<void> {
    return this.#change(async (from) => {
      const { options, key } = this.outlet.setup();
      const own = ownStateIn(from)?.own;
      if (own?.slot.name !== key || !this.#isSameGame(own.options, options)) return this.#open();
      if (JSON.stringify(options) === JSON.stringify(own.options)) return from;
      if (own.slot.overtaken) return this.#open();
      let next = from;
      if (this.#model.isOutdated(own.runner.device, own.options, options)) {
        const saved = { options: own.options, save: this.save() as Uint8Array };
        next = this.#adopt(await this.#model.resume(saved, options), options, own.slot, own.played);
      }
      const state = ownStateIn(next) as OwnState<Options, Kind>;
      state.own.options = options;
      // The next visit tells what has changed by the stored options, so they must not lag behind.
      if (own.played !== 0 && !hasCrashed(state)) this.#store(state.own);
      return next;
    });
  }

  /**
   * Puts a save, or else a new game, in place of the stored one, which is shelved unless it is `spare`.
   * `prepare` sees it before it runs.
   */
  replace(save?: Uint8Array, prepare?: Prepare, spare?: Runner): Promise<void> {
    return this.#change(async () => {
      const start = { ...this.#model.seeded(this.outlet.setup().options), save };
      const state = await this.#supplant(start, save ? Date.now() : 0, spare);
      this.#store(state.own, save);
      prepare?.(state.own.runner);
      return state;
    });
  }

  stage(setUp: Options, prepare: Prepare, elapsedMs?: number): Promise<void> {
    return this.#change(async (from) => {
      const { options, slot, played } = (ownStateIn(from) as OwnState<Options, Kind>).own;
      const isNew = elapsedMs === undefined;
      const state = isNew
        ? await this.#supplant(setUp, 0)
        : this.#adopt(await this.#model.start(setUp), options, slot, played);
      state.own.slot.isHeld ||= isNew;
      prepare(state.own.runner);
      return state;
    });
  }

  async restore(save: SaveSource | Blob): Promise<void> {
    if (save instanceof Blob) checkSaveSize(save.size);
    const bytes = save instanceof Blob ? await save.arrayBuffer() : save;
    await this.replace(saveBytes(bytes).slice());
  }

  host(device?: Kind, prepare?: Prepare): Promise<void> {
    return this.#change(async (from) => {
      const beneath = ownStateIn(from);
      if (!beneath) return from;
      if (!device) return hasCrashed(beneath) ? this.#recover(beneath) : beneath;
      const guest = this.runnerFor(device);
      prepare?.(guest);
      return { name: "replay", guest, beneath };
    });
  }

  mayStep(): boolean {
    const state = this.#state;
    if ("own" in state && isLive(state) && state.own.slot.overtaken) {
      this.#enter({ ...state, name: "overtaken" });
      const goOn = (): void => void this.#change(() => this.#open());
      this.outlet.notify({ text: OVERTAKEN, remedy: ["Continue here", goOn] });
    }
    return isLive(this.#state);
  }

  acting([method]: Action): void {
    const state = this.#state;
    if (!("own" in state) || method === "focus" || method === "penMove") return;
    const { own } = state;
    const { device, cue } = own.runner;
    // A touch that began during the script was dropped, and its end is no input either.
    own.slot.isHeld &&= Boolean(cue) || method === "penUp" || method === "penCancel";
    if (own.slot.isHeld) return;
    own.played = Date.now();
    // A save holds waiting input, which would only throw the game away again.
    if (device.takesInput) own.before = [device.save(), this.#model.nameLoss(device)];
    if (method !== "penDown") this.undo.countMove();
  }

  stepped(): void {
    const state = this.#state;
    if (this.runner) this.outlet.show(this.runner.device);
    // Only a state that could be drawn is a good save. The browser paints later still, so a reload
    // cannot take back what the player has seen.
    if (!("own" in state) || state.own.revision === state.own.runner.device.stateRevision) return;
    const { own } = state;
    const discards = this.#model.discards(own.runner.device);
    if (discards !== own.discards && !own.slot.isHeld) this.undo.discarded(own);
    own.discards = discards;
    this.#store(own);
  }

  crashed(error: Error): void {
    const state = this.#state;
    if (state.name === "alert") {
      this.outlet.notify({ text: "The game has crashed.", remedy: ["Reset", (): void => void this.host()] });
      return;
    }
    if ("own" in state) this.#enter({ ...state, name: state.name === "probation" ? "relapsed" : "crashed" });
    void this.#change(async (from) => {
      const alert = await this.#model.startFatalAlert();
      alert.core.callbacks.resetPressed = (): void => void this.host();
      return {
        name: "alert",
        guest: this.runnerFor(alert),
        beneath: ownStateIn(from) as OwnState<Options, Kind>,
      };
    });
    this.outlet.report(error);
  }

  #enter(state: State<Options, Kind>): void {
    this.#state = state;
    this.updateClock();
  }

  /** One that fails leaves the state as it was. */
  #change(work: (from: Settled<Options, Kind>) => Promise<Settled<Options, Kind>>): Promise<void> {
    return this.inTurn(async () => {
      const from = this.#state as Settled<Options, Kind>;
      let next = from;
      this.#enter({ name: "changing", from });
      try {
        next = await work(from);
      } finally {
        if (runnerIn(from) !== runnerIn(next)) runnerIn(from)?.retire();
        this.#enter(next);
        if (!this.runner?.running) this.runner?.step();
        // It will not be stepped, and a guest's last screen must not pass for it.
        if (this.#state.name === "overtaken") this.outlet.show(this.#state.own.runner.device);
      }
    });
  }

  #isSameGame(one: Options, other: Options): boolean {
    return this.#model.identity(one) === this.#model.identity(other);
  }

  /** Undefined for a slot that is empty or damaged. */
  #peek(key?: string): Saved<Options> | undefined {
    return key ? new SaveSlot(key).readIfSound(this.#model.checkOptions) : undefined;
  }

  /** What the slot holds, or would if storage had taken it. Throws a SaveError if that is damaged. */
  #latestIn(slot: SaveSlot): Saved<Options> | undefined {
    const own = ownStateIn(this.#state)?.own;
    const isAhead = own?.slot.name === slot.name && own.played !== 0 && !own.slot.overtaken;
    return isAhead ? own : slot.read(this.#model.checkOptions);
  }

  /** The stored game is shelved by the next write, unless it is `spare`. */
  async #supplant(start: Options, played: number, spare?: Runner): Promise<OwnState<Options, Kind>> {
    const { options, key } = this.outlet.setup();
    const device = await this.#model.start(start);
    const slot = new SaveSlot(key);
    const own = ownStateIn(this.#state)?.own;
    const isSpare = own && own.runner === spare && !own.slot.overtaken;
    let earlier: Saved<Options> | undefined;
    try {
      earlier = this.#latestIn(slot);
    } catch {
      slot.setAside();
    }
    const state = this.#adopt(device, options, slot, played);
    state.own.runner.origin = [start, device.now];
    this.undo.replaced(slot, isSpare || `${earlier?.save}` === `${start.save}` ? undefined : earlier);
    return state;
  }

  async #open(): Promise<OwnState<Options, Kind>> {
    const { options, key, fallbackKey } = this.outlet.setup();
    const slot = new SaveSlot(key);
    let saved: Saved<Options> | undefined;
    let device: Kind | undefined;
    let damage: SaveError | undefined;
    try {
      saved = this.#latestIn(slot);
      const resumed = saved && (await this.#model.resume(saved, options));
      if (saved && this.#isSameGame(saved.options, options)) device = resumed;
    } catch (error) {
      if (error instanceof SaveError) damage = error;
      else if ((error as Error).name === "RuntimeError") damage = new SaveError(CRASHES);
      else throw error;
      slot.setAside();
      saved = undefined;
    }
    const fallback = saved || damage ? undefined : this.#peek(fallbackKey);
    if (fallback && this.#isSameGame(fallback.options, options)) {
      saved = fallback;
      device = await this.#model.resume(fallback, options).catch(() => undefined);
    }
    const played = device ? saved?.played : 0;
    const start = this.#model.seeded(options);
    const state = this.#adopt(device ?? (await this.#model.start(start)), options, slot, played);
    if (!device) state.own.runner.origin = [start, state.own.runner.device.now];
    this.undo.offer();
    // It stays in its slot until the new game is played, so attributes that change back find it there.
    this.undo.replaced(slot, device || fallback ? undefined : saved);
    if (this.#model.isBinding?.(options)) this.undo.offer();
    if (damage) this.#tellSetAside(damage);
    return state;
  }

  /** Goes back to the last good save, or past it if that save crashes by itself. */
  async #recover({ name, own }: OwnState<Options, Kind>): Promise<OwnState<Options, Kind>> {
    const { save, options, slot } = own;
    const resumed =
      name === "crashed" && (await this.#model.start({ ...options, save }).catch(() => undefined));
    if (resumed) return { ...this.#adopt(resumed, options, slot, own.played), name: "probation" };
    const state = this.#adopt(await this.#model.start(options), options, slot, 0);
    slot.setAside();
    this.#tellSetAside(new SaveError(CRASHES));
    return state;
  }

  #tellSetAside(error: SaveError): void {
    this.outlet.notify({ text: `This is a new game. The last one has been set aside (${error.message}).` });
    this.outlet.report(error);
  }

  #adopt(device: Kind, options: Options, slot: SaveSlot, played?: number): OwnState<Options, Kind> {
    const own = {
      runner: this.runnerFor(device),
      options,
      slot,
      save: device.save(),
      revision: device.stateRevision,
      played,
      discards: this.#model.discards(device),
    };
    // The notice that storage is full goes with the rest, and the next write brings it back.
    slot.isWritable = true;
    this.outlet.notify();
    this.outlet.opened();
    return { name: "playing", own };
  }

  #store(own: OwnGame<Options, Kind>, origin?: Uint8Array): void {
    const { slot, runner } = own;
    const wasWritable = slot.isWritable;
    own.save = runner.device.save();
    own.revision = runner.device.stateRevision;
    slot.write(own, origin);
    if (!slot.isHeld) this.outlet.changed();
    if (slot.isWritable !== wasWritable)
      this.outlet.notify(slot.isWritable ? undefined : { text: NOT_SAVED });
  }
}
