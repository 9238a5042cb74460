// Palm OS has no focus ring, so a program's controls take the browser's own focus. This keeps it where it is wanted.
import { LIST_DOWN, LIST_UP, SYSTEM_FORM } from "../../../assembly/prc/protocol.js";
import { addressOf } from "../../machine/find-control.js";
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import type { IdentifiedControl } from "../../machine/types.js";
import { setAttributes } from "../element/dom.js";
import type { Parts } from "../input/controller.js";

type Pair = [element: HTMLElement, control: IdentifiedControl];

export class Focus {
  readonly #parts: Parts;
  #pairs: Pair[] = [];
  #scene?: string;
  /** Whether a menu or a popup list is open. */
  #isOverlaid = false;
  /** Whether the person has gone to a control, and so wants one on the next screen too. */
  #isOnControls = false;
  #isMoving = false;
  /** Whether the focus is yet to be placed on a screen that has changed. */
  #isAdrift = false;
  /** By form: the control that last had the focus. */
  readonly #places = new Map<number, string>();

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.stage.addEventListener("focusin", ({ target }) => {
      if (this.#isOverlaid) return;
      const control = this.#controlAt(target);
      const form = parts.shown?.device.formNumber ?? 0;
      if (!this.#isMoving) this.#isOnControls = Boolean(control);
      if (control && form < SYSTEM_FORM) this.#places.set(form, addressOf(control));
    });
  }

  moveTo(element: HTMLElement = this.#parts.stage): void {
    this.#isMoving = true;
    element.focus({ preventScroll: true });
    this.#isMoving = false;
  }

  /** `focused` had the focus before the screen changed. */
  show(
    pairs: Pair[],
    { formNumber: form, formTop, isOverlaid, isAtRest }: HostedProgram,
    focused: Element | null,
  ): void {
    const { root, stage } = this.#parts;
    const scene = `${form} ${formTop}`;
    const isLost = focused && !focused.isConnected;
    this.#isAdrift ||= Boolean(isLost) || scene !== this.#scene;
    this.#scene = scene;
    this.#pairs = pairs;
    this.#isOverlaid = isOverlaid;
    const stops = pairs.filter(([, control]) => this.#isStop(control));
    for (const pair of pairs) {
      if (pair[0].hasAttribute("tabindex"))
        setAttributes(pair[0], { tabindex: stops.includes(pair) ? 0 : -1 });
    }
    if (isLost) this.moveTo(stage);
    // A form's controls appear one by one.
    if (!this.#isAdrift || !isAtRest) return;
    this.#isAdrift = false;
    if (root.activeElement !== stage) return;
    const wantsControl = this.#isOverlaid || form >= SYSTEM_FORM || this.#isOnControls;
    const place = stops.find(([, control]) => addressOf(control) === this.#places.get(form));
    const [element] = (!this.#isOverlaid && place) || stops[0] || [];
    this.moveTo(wantsControl && stage.classList.contains("keyboard") ? element : stage);
  }

  /** For an arrow key in a group. Gives a control to tap, if any; undefined if the key is not for one. */
  steer(target: Element, key: string): IdentifiedControl[] | undefined {
    const all = this.#pairs.map(([, control]) => control);
    const from = this.#controlAt(target);
    const group = this.#groupOf(
      from ?? (this.#isOverlaid ? all.find(({ role }) => role !== "menu") : undefined),
    );
    const step = /Up|Left/.test(key) ? -1 : 1;
    const menus = all.filter(({ role }) => role === "menu");
    if (menus.length && /Left|Right/.test(key))
      return [menus.at((menus.findIndex(({ value }) => value) + step) % menus.length) as IdentifiedControl];
    if (!group.length) return undefined;
    const at = group.findIndex(([element]) => element === target) + step;
    const next = from?.role === "option" ? group[at] : group.at(at % group.length);
    next?.[0].focus({ preventScroll: true });
    // Past the end of a list, it scrolls.
    return next
      ? []
      : all.filter(({ id, item }) => id === from?.id && item === (step < 0 ? LIST_UP : LIST_DOWN));
  }

  #controlAt(target: EventTarget | null): IdentifiedControl | undefined {
    return this.#pairs.find(([element]) => element === target)?.[1];
  }

  /** A list's items, a menu's, or a row of push buttons; none for another control. */
  #groupOf(member?: IdentifiedControl): Pair[] {
    return this.#pairs.filter(
      ([, { role, id, y }]) =>
        role === member?.role &&
        (role === "menuitem" ||
          (role === "option" && id === member.id) ||
          (role === "radio" && y === member.y)),
    );
  }

  /** A group is one Tab stop, and a list's arrows are none. */
  #isStop(control: IdentifiedControl): boolean {
    const { role, id, item, enabled } = control;
    const group = this.#groupOf(control).map(([, each]) => each);
    if (group.length) return control === (group.find(({ value }) => value) ?? group[0]);
    const isArrow = item < 0 && this.#pairs.some(([, each]) => each.role === "option" && each.id === id);
    return enabled && !isArrow && !/^(text|title|menu)$/.test(role);
  }
}
