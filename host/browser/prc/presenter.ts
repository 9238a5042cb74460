// A Palm program, as the view shows and tells it.
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import type { IdentifiedControl } from "../../machine/types.js";
import type { Scene } from "../element/guard.js";
import type { Presentation, Presenter } from "../element/presenter.js";
import { Wording } from "./wording.js";

/** In simulated ms. The controls of a program that runs oftener than this are read only so often. */
const PERIOD_MS = 200;
/** Less than a glance, since a program takes a while to answer the first tap of two. */
const HOLD_MS = 250;

/** A program that has been started again is a new scene, even on the same form. */
const serials = new WeakMap<HostedProgram, number>();
let started = 0;

/** Nothing is known of what a program's controls do, so any may be meant twice. */
export function sceneOf(program: HostedProgram): Scene {
  return {
    name: `${serials.get(program)} ${program.formNumber} ${program.formTop}`,
    holdMs: HOLD_MS,
    repeats: () => true,
  };
}

export class ProgramPresenter implements Presenter {
  #dueAt = 0;
  /** The lines as they were last told. */
  #told?: string[];
  #form?: number;
  /** What changes is told from an input until the program has settled, so that a clock does not talk for ever. */
  #isAnswering = false;

  constructor(readonly device: HostedProgram) {
    serials.set(device, ++started);
  }

  takeEvents(): Event[] {
    this.#isAnswering ||= !this.device.takesInput;
    // A form is read whole, even one that is like the one before last.
    if (this.#told && this.device.formNumber !== this.#form) this.#told = [];
    return [];
  }

  isDue(): boolean {
    const { now, msUntilWake = Infinity, msUntilWork } = this.device;
    return now >= this.#dueAt || msUntilWake > PERIOD_MS || (this.#isAnswering && msUntilWork === undefined);
  }

  present(own: readonly IdentifiedControl[]): Presentation {
    const { device } = this;
    const cursor = own[device.focusedControl];
    const wording = new Wording(own, device.captions());
    const lines = wording.lines();
    this.#dueAt = device.now + PERIOD_MS;
    return {
      app: "program",
      title: device.application ?? "Applications",
      palette: "green",
      controls: wording.controls,
      cursor,
      nameOf: (control) => wording.nameOf(control),
      narration: this.#tell(lines),
      summary: lines.join("\n"),
      isNarrated: () => true,
    };
  }

  /** The lines that are new. Undefined while the program is in the middle of something. */
  #tell(lines: string[]): string[] | undefined {
    const { isAtRest, msUntilWork, formNumber, isOverlaid } = this.device;
    if (!isAtRest) return undefined;
    if (isOverlaid) return [];
    const told = this.#told;
    const tells = told && (this.#isAnswering || formNumber !== this.#form);
    this.#told = lines;
    this.#form = formNumber;
    if (msUntilWork === undefined) this.#isAnswering = false;
    return tells ? lines.filter((line) => !told.includes(line)) : [];
  }
}
