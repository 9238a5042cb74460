// Drops a tap or key that a person made before they can have seen what it would act on.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import { addressOf, contains, takesPen } from "../../machine/find-control.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import { SILKSCREEN_KEYS, WRITING_AREA } from "../../machine/silkscreen.js";
import type { Bounds, IdentifiedControl } from "../../machine/types.js";
import { setAttributes, windowOf } from "./dom.js";
import type { Shown } from "./presenter.js";
import type { Action } from "./runner.js";

/** What is on screen, as far as it decides what a tap means. */
export interface Scene {
  name: string;
  /** How long a person needs to take it in. */
  holdMs: number;
  /** Whether people mean it when they press this control twice in a row. */
  repeats(control: IdentifiedControl): boolean;
}

/** Longer than the gap in a double tap, and about as long as it takes to react to a new screen. */
export const GLANCE_MS = 350;
/** No event counts as older, so that a browser whose two clocks have drifted apart cannot lock the player out. */
const MAX_EVENT_AGE_MS = 3000;

const CONFIRMING_KEYS = ["fire", "enter", "done", "escape"];

export class Guard {
  /** Whether the device is at work, or a tap would be dropped. */
  isBusy = false;

  readonly #stage: HTMLElement;
  readonly #rested: () => void;
  /** The latest to enter the stage. It is behind an action for as long as it is being dispatched. */
  #event?: Event;
  #scene?: Scene;
  /** The control or key last pressed. */
  #target?: string;
  /** By `performance.now()`: when the scene has been seen, and when the target may be pressed again. */
  #seenAt = 0;
  #againAt = 0;
  /** A press that may change the scene waits in the device's queue. */
  #queued = false;
  /** Whether the gesture under way got in. */
  #penAdmitted = true;
  #working = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** It keeps the stage's `data-busy`. The buttons in `notices` count as a scene of their own. */
  constructor(stage: HTMLElement, notices: HTMLElement, rested: () => void) {
    this.#stage = stage;
    this.#rested = rested;
    const note = (event: Event): void => {
      this.#event = event;
    };
    for (const type of ["pointerdown", "pointerup", "click", "keydown", "input"])
      stage.addEventListener(type, note, true);
    const checkNotice = (event: Event): void => {
      if (this.#time() < this.#seenAt) event.stopPropagation();
      else this.hold();
    };
    notices.addEventListener("click", checkNotice, true);
  }

  /** Call after every step. */
  watch(device: HostedDevice, scene: Scene): void {
    const changed = this.#scene && this.#scene.name !== scene.name;
    this.#scene = scene;
    this.#working = device.msUntilWork !== undefined || device.thinking;
    this.#queued &&= !device.takesInput || device.thinking;
    if (changed) this.hold(scene.holdMs);
    else this.#showBusy();
  }

  /** As for a new scene. */
  hold(ms = GLANCE_MS): void {
    this.#seenAt = performance.now() + ms;
    this.#showBusy();
  }

  /** Ends any hold, and its timer. */
  release(): void {
    this.#seenAt = this.#againAt = 0;
    if (this.#scene) this.#showBusy();
  }

  /** Ask once for each action, in order. */
  admits(action: Action, shown: Shown): boolean {
    const { device, controls } = shown;
    const [method, first, second] = action;
    if (method === "focus") return true;
    if (method === "penDown") {
      this.#penAdmitted = this.#admitsPen(first, second, shown);
      return this.#penAdmitted;
    }
    if (method.startsWith("pen")) {
      if (method === "penUp" && this.#penAdmitted && this.#target) this.#pressed(this.#target);
      // A touch that was cancelled pressed nothing, so the next is no repeat.
      if (method === "penCancel" && this.#penAdmitted) this.#pressed();
      return this.#penAdmitted;
    }
    if (method === "press" && (CONFIRMING_KEYS.includes(first) || first in SILKSCREEN_KEYS)) {
      const focused = first === "fire" ? controls[device.focusedControl] : undefined;
      return this.#admitsPress(`${first}${second}`, !(first in SILKSCREEN_KEYS), device, focused);
    }
    // Whoever types or steers has seen the screen, unless it is one that takes longer.
    if (this.#scene && this.#scene.holdMs <= GLANCE_MS) this.#seenAt = 0;
    this.#againAt = 0;
    return true;
  }

  #admitsPen(x: number, y: number, { device, controls }: Shown): boolean {
    const isUnderPen = (box: Bounds): boolean => contains(box, x, y);
    if (y < SCREEN_SIZE) {
      const under = controls.filter((each) => takesPen(each) && isUnderPen(each));
      const control = under.at(-1);
      return this.#admitsPress(control && addressOf(control), true, device, control);
    }
    if (!isUnderPen(WRITING_AREA))
      return this.#admitsPress(`key ${Object.values(SILKSCREEN_KEYS).findIndex(isUnderPen)}`, false, device);
    this.#target = undefined;
    return true;
  }

  /** A silkscreen key means the same in every scene, so only its repeat is a slip. */
  #admitsPress(
    target: string | undefined,
    actsOnScene: boolean,
    device: HostedDevice,
    control?: IdentifiedControl,
  ): boolean {
    const time = this.#time();
    const repeats = control && this.#scene?.repeats(control);
    // On a slow page the first tap may still be at work, and the second would wait for whatever that brings.
    const wouldWait =
      control && control.role !== "die" && target === addressOf(control) && !device.takesInput;
    const isSecond = target && target === this.#target && time < (wouldWait ? Infinity : this.#againAt);
    if (isSecond || (actsOnScene && (time < this.#seenAt || (this.#queued && time < Infinity)))) {
      // Or else a dropped Escape would close the page's own dialog.
      if (this.#event?.eventPhase && this.#event.type === "keydown") this.#event.preventDefault();
      return false;
    }
    this.#queued ||= !repeats && control?.role !== "die" && (!device.takesInput || device.thinking);
    this.#pressed(repeats ? undefined : target);
    return true;
  }

  #pressed(target?: string): void {
    const time = this.#time();
    this.#target = target;
    this.#againAt = target && time < Infinity ? time + GLANCE_MS : 0;
  }

  /** When the person acted. A gamepad has no event, and what is typed or a script makes up is never too soon. */
  #time(): number {
    const event = this.#event;
    const now = performance.now();
    if (!event?.eventPhase) return now;
    // In a frame, events are dated by the frame's clock.
    const age = windowOf(this.#stage).performance.now() - event.timeStamp;
    return event.isTrusted && event.type !== "input" ? now - Math.min(age, MAX_EVENT_AGE_MS) : Infinity;
  }

  #showBusy(): void {
    const ms = Math.max(this.#seenAt, this.#againAt) - performance.now();
    clearTimeout(this.#timer);
    // While the device works, its next step comes back here.
    if (ms > 0 && !this.#working) this.#timer = setTimeout(() => this.#showBusy(), Math.ceil(ms));
    this.isBusy = this.#working || ms > 0;
    setAttributes(this.#stage, { "data-busy": this.isBusy });
    if (!this.isBusy) this.#rested();
  }
}
