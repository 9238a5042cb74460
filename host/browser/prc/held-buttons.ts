// The buttons on the case. Fingers, keys and pads may each hold one, and it is up once the last has let go.
import type { Parts } from "../input/controller.js";

/** A click this soon after a finger has lifted is the browser's echo of that press. */
const ECHO_MS = 500;

export class HeldButtons {
  readonly #parts: Parts;
  readonly #elements = new Map<string, Element>();
  /** A button's name, by what holds it. */
  readonly #holders = new Map<unknown, string>();
  #liftedAt = -Infinity;

  constructor(parts: Parts, names: readonly string[]) {
    this.#parts = parts;
    for (const [element, press] of parts.skin.presses) {
      if (!("key" in press && names.includes(press.key))) continue;
      const button = element as HTMLElement;
      this.#elements.set(press.key, button);
      button.onpointerdown = ({ pointerId, isTrusted, button: mouseButton }): void => {
        if (mouseButton) return;
        // A made-up pointer cannot be captured.
        if (isTrusted) button.setPointerCapture(pointerId);
        this.hold(pointerId, press.key);
      };
      for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
        button.addEventListener(type, ({ pointerId }) => {
          if (this.letGo(pointerId)) this.#liftedAt = performance.now();
        });
      }
      // A long press would open it.
      button.oncontextmenu = (): boolean => false;
    }
  }

  hold(holder: unknown, name: string): void {
    if (this.#holders.has(holder)) return;
    if (!this.#isHeld(name)) this.#move(name, true);
    this.#holders.set(holder, name);
  }

  /** Returns whether it held one. */
  letGo(holder: unknown): boolean {
    const name = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (name && !this.#isHeld(name)) this.#move(name, false);
    return Boolean(name);
  }

  letGoOfAll(): void {
    for (const holder of [...this.#holders.keys()]) this.letGo(holder);
  }

  /** For a click that no pointer has made, as a screen reader's. */
  click(name: string): void {
    if (performance.now() - this.#liftedAt < ECHO_MS) return;
    this.hold(this, name);
    this.letGo(this);
  }

  #isHeld(name: string): boolean {
    return [...this.#holders.values()].includes(name);
  }

  #move(name: string, isDown: boolean): void {
    this.#elements.get(name)?.classList.toggle("held", isDown);
    this.#parts.send(isDown ? "keyDown" : "keyUp", name);
  }
}
