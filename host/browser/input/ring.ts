// Keeps the device's focus ring in sight for a person who uses keys or a pad. The device drops the
// ring with every change of screen and every tap.
import { addressOf, centreOf } from "../../machine/find-control.js";
import type { Bounds } from "../../machine/types.js";
import type { Shown } from "../element/presenter.js";
import type { Send } from "../element/runner.js";

/** Whether a step down has come into the default button's row beside that button. */
function landsBeside(first: Bounds, from?: Bounds, to?: Bounds): boolean {
  return from !== undefined && from.y < first.y && to?.y === first.y;
}

export class Ring {
  /** Whether the latest key was Down. */
  descending = false;

  readonly #send: Send;
  /** The screens that led to this one, this one last, each with where its ring was. */
  #trail: { form: number; place?: string }[] = [];
  #before?: Shown;
  /** The frame's revision after the last placing, which is tried only once. */
  #placedAt?: number;

  constructor(send: Send) {
    this.#send = send;
  }

  forget(): void {
    this.#trail = [];
    this.#before = undefined;
  }

  keep(shown: Shown): void {
    const { device, controls, round } = shown;
    if (device.thinking || (device === this.#before?.device && device.frameRevision === this.#placedAt))
      return;
    if (device !== this.#before?.device) this.forget();
    const restarts = this.#before && round !== this.#before.round;
    if (restarts) this.forget();
    this.#before = shown;

    const form = device.formNumber;
    const level = this.#trail.findIndex((each) => each.form === form);
    // A screen that has been closed starts afresh, so that the ring never waits on its Clear or Yes.
    const [screen = { form }] = level < 0 ? [] : this.#trail.splice(level);
    this.#trail.push(screen);

    const first = controls[device.firstFocus];
    if (!first || controls.some(({ role }) => role === "textbox")) return;
    const ringed = controls[device.focusedControl];
    const left = controls.find((each) => addressOf(each) === screen.place);
    // The device goes to the nearest button, which may be Cancel; whoever comes down a dialog means OK.
    const starts = restarts || (this.descending && landsBeside(first, left, ringed));
    const place = (!starts && (ringed ?? left)) || first;
    screen.place = addressOf(place);
    if (place === ringed) return;
    this.#send("focus", ...centreOf(place));
    // The device catches up with the clock first, which may have brought another screen.
    if (device.formNumber === form) this.#placedAt = device.frameRevision;
  }
}
