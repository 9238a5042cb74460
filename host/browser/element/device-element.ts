// An element that runs a device: its life on the page, and the public members that any such element has.

import { checkInteger } from "../../machine/checks.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import { aimOfTap, checkTyped } from "../../machine/input-checks.js";
import type { SaveSource } from "../../machine/save-bytes.js";
import type { Control } from "../../machine/types.js";
import type { SetUp } from "../../script/dialect.js";
import { type PadUser, wantPads } from "../input/gamepads.js";
import { toPng } from "../output/screen.js";
import { Speaker } from "../output/speaker.js";
import { claimDefaultKey, plainKey, releaseDefaultKey } from "../storage/default-key.js";
import { Attract } from "./attract.js";
import { Attributes } from "./attributes.js";
import { offerToParent } from "./bridge.js";
import type { Casting } from "./casting.js";
import { bubblingEvent, SESSION } from "./dom.js";
import { Driver, type PlayOptions } from "./driver.js";
import { Guard } from "./guard.js";
import type { Presenter } from "./presenter.js";
import type { Action, Runner, Send } from "./runner.js";
import { watchFlexRow } from "./safari-flex.js";
import type { Outlet, Session } from "./session.js";
import { watchParent } from "./short-parent.js";
import { asError, checkFeatures, showFailure } from "./start-up.js";
import { applyStyles } from "./styles.js";
import { View } from "./view.js";
import { watchVisibility } from "./visibility.js";

const MAX_SCREENSHOT_SCALE = 16;
const REDUCED_MOTION = "(prefers-reduced-motion)";

/** A server that renders pages has no HTMLElement, and must still be able to import this. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

export class DeviceElement extends Base {
  readonly #casting: Casting;
  readonly #attributes = new Attributes(this.localName, this);
  readonly #speaker = new Speaker();
  readonly #send: Send = (...action) => {
    const { runner } = this.#session;
    if (this.#paused || !runner) return;
    // A late timer may be about to change the scene.
    if (action[0] === "penDown" || action[0] === "press") runner.step();
    const { shown } = this.#view;
    if (!shown || this.#guard.admits(action, shown)) this.#session.send(action);
  };
  /** Absent only if the element is unfit. */
  readonly #view!: View;
  readonly #guard!: Guard;
  readonly #padUser: PadUser = {
    usedAt: 0,
    minds: (button) => this.#view.controller.mindsPad(button),
    move: (move) => {
      this.#touched();
      this.#speaker.unlock();
      this.#view.controller.movePad(move);
    },
    release: () => this.#view.controller.release(),
  };
  readonly #session: Session;
  readonly #driver: Driver;
  readonly #attract: Attract;
  readonly #presenters = new WeakMap<HostedDevice, Presenter>();
  #onFirstConnection?: () => void;
  /** Aborted on removal. Everything outside the shadow tree hangs on it. */
  #connection?: AbortController;
  #defaultKey?: string;
  #failure?: Error;
  /** Why the view cannot work in this browser or on this page. The element is then inert for good. */
  #unfit?: Error;
  #paused = false;
  #visible = false;
  #muted = false;
  /** A new screen may move the focus within the element, which is not the visitor's doing. */
  #isShowing = false;

  /** @internal */
  constructor(cast: (element: Element) => Casting) {
    super();
    this.#casting = cast(this);
    const connected = new Promise<void>((resolve) => {
      this.#onFirstConnection = resolve;
    });
    this.#session = this.#casting.createSession(this.#outlet(), connected);
    const { dialect, demonstration } = this.#casting;
    this.#attract = new Attract(this.#session, dialect, demonstration, () => {
      this.#view.attracting = this.#attract.isOn;
      this.#session.updateClock();
    });
    this.#driver = new Driver(this.#session, dialect, {
      ready: () => this.ready,
      isBusy: () => !this.#attract.isOn && this.#guard.isBusy,
      takeOver: () => {
        this.#touched();
        this.#view?.letGo();
      },
    });
    // For the home page.
    Object.defineProperty(this, SESSION, { value: this.#session });
    try {
      checkFeatures();
      this.#view = new View(this, this.#send, this.#casting.manner);
    } catch (error) {
      this.#unfit = asError(error);
      return;
    }
    const { stage, notices } = this.#view;
    this.#guard = new Guard(stage, notices.root, () => this.#driver.wake());
    for (const type of ["keydown", "click", "focusin"])
      stage.addEventListener(type, () => this.#isShowing || this.#touched(), true);
    // A finger that only scrolls past is cancelled, and never comes up.
    stage.addEventListener("pointerup", () => this.#touched() && this.#view.controller.takeFocus(), true);
    // Browsers differ in which of these counts as the gesture that allows sound.
    for (const type of ["mousedown", "pointerup", "touchend", "keydown", "click"]) {
      stage.addEventListener(type, () => this.#speaker.unlock(), { capture: true, passive: true });
    }
    stage.addEventListener("focusin", (event) => {
      this.#padUser.usedAt = event.timeStamp;
    });
  }

  /** Resolves once a game is on screen, and every change asked for so far is made. */
  get ready(): Promise<void> {
    return Promise.all([this.#session.pending, this.#attract.ending]).then(() => void this.shownDevice());
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** A copy of the screen: 160 rows of 20 bytes, top bit leftmost, 1 is ink. */
  get frame(): Uint8Array {
    return this.shownDevice().frame;
  }

  /** Stops the clock and the sound, and ignores a person's input. */
  pause(): void {
    this.#view?.letGo();
    this.#paused = true;
    this.#session.updateClock();
  }

  resume(): void {
    this.#paused = false;
    this.#session.updateClock();
  }

  /** Starts afresh from the attributes, with no wins and no data. */
  reset(): Promise<void> {
    return this.#session.replace();
  }

  /** Everything needed to go on exactly, here or anywhere else. */
  save(): Uint8Array {
    return this.#session.save() ?? this.shownDevice().save();
  }

  /** Rejects with the cause if the save cannot be opened, and leaves the game as it was. */
  restore(save: SaveSource | Blob): Promise<void> {
    return this.#session.restore(save);
  }

  /** The screen as a PNG in the present palette, 160 times `scale` pixels square. */
  async screenshot(scale = 1): Promise<Blob> {
    checkInteger("scale", scale, 1, MAX_SCREENSHOT_SCALE);
    await this.ready;
    return toPng(this.frame, { scale, palette: this.#view.skin.palette });
  }

  /** What the top form or menu shows. */
  controls(): Control[] {
    return this.shownDevice().controls();
  }

  /** Pen down and up, at a place or in the middle of a named control. */
  tap(x: number, y: number): void;
  tap(name: string): void;
  tap(target: number | string, y?: number): void {
    const runner = this.listener();
    if (runner) this.give(["penDown", ...aimOfTap(runner.device, target, y)], ["penUp"]);
  }

  /** Types into the field on screen. A line end is the Enter key. */
  type(text: string): void {
    checkTyped(text);
    this.give(["type", text]);
  }

  /** Resolves when the machine waits for a person, the canvas shows it, and a person's next tap would count. */
  idle(): Promise<void> {
    return this.#driver.idle();
  }

  /** Plays the text of a .taps script at a person's pace. With no set-up lines it goes on with the game on screen. */
  play(script: string, options?: PlayOptions): Promise<void> {
    return this.#driver.play(script, options);
  }

  /** Resolves once input is being recorded. */
  startRecording(): Promise<void> {
    return this.#driver.startRecording();
  }

  /** Gives the text of a .taps script that replays every frame. */
  stopRecording(): string {
    return this.#driver.stopRecording();
  }

  /** @internal */
  connectedCallback(): void {
    if (!this.isConnected || this.#connection || !this.ownerDocument.defaultView) return;
    try {
      if (!this.#unfit) this.#connect();
    } catch (error) {
      this.#unfit = asError(error);
      this.disconnectedCallback();
    }
    this.#onFirstConnection?.();
    if (!this.#unfit || this.#failure === this.#unfit) return;
    this.#failure = this.#unfit;
    this.#report(this.#unfit);
    showFailure(this, this.#unfit);
  }

  #connect(): void {
    applyStyles(this.shadowRoot as ShadowRoot);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#defaultKey = claimDefaultKey(this, this.#defaultKey);
    this.#applyLooks();
    watchParent(this, signal);
    watchFlexRow(this, signal);
    this.#view.skin.watchSize(signal);
    watchVisibility(this.#view.stage, this.#view.announcer.root, signal, (visible) => {
      if (!visible) this.#view.controller.release();
      this.#visible = visible;
      this.#session.updateClock();
    });
    addEventListener("storage", () => this.#session.mayStep(), { signal });
    matchMedia(REDUCED_MOTION).addEventListener("change", () => this.#session.updateClock(), { signal });
    offerToParent(this, this.#casting.offer, () => this.#attributes.origins(), signal);
    // A bad value is reported even where there is no frame.
    this.#attributes.origins();
    this.#followAttributes();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#view?.letGo();
    this.#connection?.abort();
    this.#connection = undefined;
    releaseDefaultKey(this);
    this.#visible = false;
    this.#session.updateClock();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after || !this.#connection || name === "allow-origins") return;
    if (this.#casting.looksAttributes.includes(name)) this.#applyLooks();
    else if (name === "attract") this.#followAttract();
    else this.#followAttributes();
  }

  /** @internal Undefined if the page's input has only ended attract mode, as a visitor's would. */
  protected listener(): Runner | undefined {
    if (this.#touched()) return undefined;
    this.shownDevice();
    return this.#driver.listener();
  }

  /** @internal Input from the page, which has been checked. No guard holds it back. */
  protected give(...actions: Action[]): void {
    if (this.listener()) for (const action of actions) this.#session.send(action);
  }

  /** @internal */
  protected shownDevice(): HostedDevice {
    const device = this.#session.runner?.device;
    if (device) return device;
    throw this.#failure ?? new Error(`<${this.localName}> has no game yet: await its ready property`);
  }

  #presenter(): Presenter {
    return this.#presenters.get(this.shownDevice()) as Presenter;
  }

  #applyLooks(): void {
    const looks = this.#casting.looks();
    this.#view.skin.looks = looks;
    this.#muted = looks.muted;
    this.#session.updateClock();
  }

  #followAttract(): void {
    this.#attract.want(this.#attributes.attracts);
  }

  /** Ends attract mode, and says whether it was on. */
  #touched(): boolean {
    const { isOn } = this.#attract;
    if (isOn) this.#guard.hold();
    if (this.#attributes.attracts) this.removeAttribute("attract");
    return isOn;
  }

  #isAwake(): boolean {
    const isWanted = this.#visible || (this.#driver.awaited > 0 && this.isConnected);
    const isStill = this.#attract.isOn && (!this.#session.isHosting || matchMedia(REDUCED_MOTION).matches);
    return isWanted && !this.#paused && !isStill;
  }

  #followAttributes(): void {
    this.#session.follow().catch((thrown: unknown) => {
      const error = asError(thrown);
      this.#failure = error;
      this.#report(error);
      try {
        this.#view.notices.show(this.#session.explain(error));
      } catch {
        showFailure(this, error);
      }
    });
    this.#followAttract();
  }

  /** Listeners run once the device is at rest, so they may call anything. */
  #dispatchSoon(event: Event): void {
    void this.#session.pending.then(() => this.dispatchEvent(event));
  }

  /** It does not bubble: on the window it would pass for an uncaught exception. */
  #report(error: Error): void {
    this.#dispatchSoon(new ErrorEvent("error", { error, message: error.message }));
  }

  #outlet(): Outlet<SetUp, HostedDevice> {
    return {
      setup: () => {
        if (this.#unfit) throw this.#unfit;
        const options = this.#casting.options();
        this.#view.skin.launcher = this.#casting.hasLauncher(options);
        const [named, key] = [this.getAttribute("storage-key"), this.#defaultKey as string];
        if (!this.#attributes.usesStorage) return { options, key: "" };
        return named ? { options, key: named } : { options, key, fallbackKey: plainKey(key) };
      },
      isAwake: () => this.#isAwake(),
      isAttracting: () => this.#attract.isOn,
      meet: (device) => this.#presenters.set(device, this.#casting.presenterFor(device)),
      show: (device) => {
        const events = this.#presenter().takeEvents(this.#session.isScripted);
        this.#isShowing = true;
        this.#view.show(this.#presenter());
        this.#isShowing = false;
        this.#guard.watch(device, this.#casting.sceneOf(device));
        this.#speaker.update(device);
        if (!this.#attract.isOn) for (const event of events) this.#dispatchSoon(event);
      },
      ran: (running) => {
        const isSeen = running && this.#visible;
        if (!this.#visible || this.#paused) this.#guard?.release();
        this.#speaker.audible = isSeen && !this.#muted && !this.#attract.isOn;
        wantPads(this.#padUser, isSeen && Boolean(this.#session.runner));
        this.#driver.wake();
      },
      opened: () => {
        this.#dispatchSoon(bubblingEvent("ready", null));
        // A program may come only now, from `load`.
        if (this.#connection) this.#followAttract();
      },
      changed: () => this.#dispatchSoon(bubblingEvent("change", null)),
      showPen: (action) => this.#view.stylus.show(action),
      notify: (notice) => this.#view.notices.show(notice),
      offerUndo: (text, undo) => this.#view.notices.offerUndo(text, undo),
      report: (error) => this.#report(error),
    };
  }
}
