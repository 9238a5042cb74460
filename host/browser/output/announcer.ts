// Tells a screen reader of new screens and messages, after whatever the presenter has to say.
import type { IdentifiedControl } from "../../machine/types.js";
import { create } from "../element/dom.js";
import type { Shown } from "../element/presenter.js";

const KEPT_LINES = 8;

function phraseOf({ nameOf }: Shown, control: IdentifiedControl): string {
  const { role, value } = control;
  const name = nameOf(control);
  if (role === "menu") return `${name} menu`;
  return value === null || value === false ? name : `${name}: ${value === true ? "on" : value}`;
}

/** Titles, labels, figures and messages. */
function wordingOf(shown: Shown): string[] {
  const worded = shown.controls.filter((control) => {
    const { role, value } = control;
    return role === "menu" ? value : (role === "title" || role === "text") && !shown.isNarrated?.(control);
  });
  return worded.map((control) => phraseOf(shown, control));
}

/** Each ends in a stop, so that a voice does not run them together. */
function sentences(lines: readonly (string | undefined)[]): string {
  return lines.flatMap((line) => line?.trim().replace(/[^.!?:…]$/, "$&.") || []).join(" ");
}

export class Announcer {
  readonly root = create("div", { class: "unseen", role: "log", "aria-live": "polite" });
  /** How things stand and what the screen says, to be read at any time. */
  readonly summary = create("div", { class: "unseen", id: "summary" });
  /** Undefined before the element's first screen, which is there to be read and is not announced. */
  #shown?: Shown;
  #wording: string[] = [];
  #focus?: string;

  /** `tellsFocus` where a screen reader does not follow the device's focus by itself. */
  update(shown: Shown, tellsFocus: boolean): void {
    const { device, app, title, controls, narration, summary } = shown;
    if (!narration) return;
    const before = this.#shown;
    const wording = wordingOf(shown);
    const field = controls.find(({ role }) => role === "textbox");
    const focused = controls[device.focusedControl];
    const focus = focused && phraseOf(shown, focused);
    // A setting may change from afar, while the text field has the focus.
    const settings = field
      ? controls.filter((each) => each.role === "combobox" && !shown.isNarrated?.(each))
      : [];
    const all = [...wording, ...settings.map((control) => phraseOf(shown, control))];
    const arrives = before && (device !== before.device || app !== before.app);
    const fresh = before ? all.filter((each) => arrives || !this.#wording.includes(each)) : [];
    const moved = before && tellsFocus && focus !== this.#focus;
    const opening = arrives && summary !== undefined ? [title, ...summary.split("\n")] : [];
    this.#say([...narration, ...new Set([...opening, ...fresh, moved ? focus : ""])]);
    this.#shown = shown;
    this.#wording = all;
    this.#focus = focus;
    const text = sentences([...(summary?.split("\n") ?? []), ...wording]);
    if (this.summary.textContent !== text) this.summary.textContent = text;
  }

  /** Call at each try: a refusal that is still on screen afterwards is said again. */
  forgetRefusal(): void {
    this.#wording = this.#wording.filter((each) => each !== this.#shown?.refusal?.name);
  }

  saySummary(): void {
    this.#say([this.summary.textContent]);
  }

  #say(lines: (string | undefined)[]): void {
    const text = sentences(lines);
    if (!text) return;
    this.root.append(create("div", {}, text));
    if (this.root.children.length > KEPT_LINES) this.root.firstChild?.remove();
  }
}
