// Any device, as our own hosts see it. None of this is public.
import { Input, NEVER, TICK_MS } from "../../assembly/protocol.js";
import type { Core } from "./core.js";
import { Device } from "./device.js";
import { readControls } from "./reports.js";
import type { IdentifiedControl, Speech } from "./types.js";

export class HostedDevice<AnyCore extends Core = Core> extends Device {
  /** Each is called whenever the device has done all that is due, and may look at it. */
  readonly watchers = new Set<() => void>();
  /**
   * When true, thinking that falls due stops the clock and sets `thinking`, and the host calls
   * `think` until that clears, holding input back meanwhile so that a replay matches.
   */
  thinksInSlices = false;

  constructor(readonly core: AnyCore) {
    super(core);
  }

  /** Simulated ms, in whole ticks. A save carries it on. */
  get now(): number {
    return this.core.clock.ms();
  }

  /** Simulated ms until something happens by itself, the cursor's blink included. */
  get msUntilWake(): number | undefined {
    const ticks = this.core.wasm.ticksUntilWake();
    return ticks === NEVER ? undefined : ticks * TICK_MS;
  }

  /** Simulated ms until the next step of what `settle` would run. */
  get msUntilWork(): number | undefined {
    const ticks = this.core.wasm.ticksUntilWork();
    return ticks === NEVER ? undefined : ticks * TICK_MS;
  }

  /** Differs whenever the frame or the controls may have changed. */
  get frameRevision(): number {
    return this.core.wasm.frameRevision();
  }

  /** Differs whenever there is something new to save. Mere waiting, blinking and `focus` do not count. */
  get stateRevision(): number {
    return this.core.wasm.stateRevision();
  }

  /** What `controls()` gives, with the ids by which code finds them. */
  identifiedControls(): IdentifiedControl[] {
    return readControls(this.core);
  }

  /** The core's own number for the form on top. */
  get formNumber(): number {
    return this.core.wasm.topFormNumber();
  }

  /** Of the text field on screen, in characters. Equal ends are the cursor. */
  get selection(): [start: number, end: number] {
    return [this.core.wasm.selectionStart(), this.core.wasm.selectionEnd()];
  }

  /** The index in `controls()` of what the direction keys have reached, or -1. */
  get focusedControl(): number {
    return this.core.wasm.focusedControl();
  }

  /** The index in `controls()` of where the focus would start, or -1 on a screen that keeps a cursor of its own. */
  get firstFocus(): number {
    return this.core.wasm.firstFocus();
  }

  /** Puts the focus on the control there, at once. */
  focus(x: number, y: number): void {
    this.core.wasm.focusAt(x, y);
  }

  /** False while input would queue, or some already has. */
  get takesInput(): boolean {
    return this.core.wasm.takesInput() !== 0;
  }

  get thinking(): boolean {
    return this.core.wasm.isThinking() !== 0;
  }

  /** Does a fraction of a millisecond of the thinking, and goes on if that ends it. */
  think(): void {
    this.core.wasm.think();
    this.core.wasm.run();
    this.#tellWatchers();
  }

  /** The whole of the line being spoken: the same object until it ends or is cut short. */
  get speaking(): Speech | undefined {
    return undefined;
  }

  /** The voice since the last call. Samples are made when read, which must be before `discard`. */
  takeSpeech(): Speech[] {
    return [];
  }

  /** Makes the next device cheaper to start. This one must not be used again. */
  discard(): void {
    this.core.discard();
  }

  /** Ends a gesture without selecting anything. */
  penCancel(): void {
    this.post(Input.PenCancel);
  }

  protected override run(): void {
    if (this.thinksInSlices) this.core.wasm.run();
    else super.run();
    this.#tellWatchers();
  }

  #tellWatchers(): void {
    for (const watcher of this.watchers) watcher();
  }
}
