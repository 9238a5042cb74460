// What lies over the game: a message with one button, and the offer to undo.
import { create, windowOf } from "./dom.js";

export interface Notice {
  text: string;
  /** Without one, the player can only dismiss the notice. */
  remedy?: [label: string, act: () => void];
  /** It can be dismissed although it has a remedy. */
  isOptional?: boolean;
  /** Shown in a field, selected. */
  copyable?: string;
}

/** With less than this share of its place in the window, the offer moves. */
const LEAST_IN_VIEW = 0.75;

function button(label: string, act: () => void): HTMLElement {
  const element = create("button", {}, label);
  element.onclick = act;
  return element;
}

export class Notices {
  readonly #offer = create("div");
  readonly #message = create("div");
  readonly root = create("div", { role: "alert" }, this.#offer, this.#message);
  readonly #returnFocus: () => void;
  #watcher?: IntersectionObserver;

  /** `returnFocus` is called when a notice that has the focus goes. */
  constructor(returnFocus: () => void) {
    this.#returnFocus = returnFocus;
  }

  /** In place of any other message. */
  show(notice?: Notice): void {
    this.#clear(this.#message);
    if (!notice) return;
    const { text, remedy, isOptional, copyable } = notice;
    const box = create("div", { part: "notice" });
    if (!remedy || isOptional) box.append(button("Dismiss", () => this.show()));
    if (remedy) box.append(button(...remedy));
    box.append(text);
    this.#message.append(box);
    if (copyable)
      box.appendChild(create("input", { readonly: "", value: copyable, "aria-label": text })).select();
  }

  /** In place of any other offer. A message does not displace it: full storage must not take Undo away. */
  offerUndo(text?: string, undo?: () => void): void {
    this.#watcher?.disconnect();
    this.#clear(this.#offer);
    if (!text || !undo) return;
    const close = button("×", () => this.offerUndo());
    close.setAttribute("aria-label", "Do not undo");
    this.#offer.append(create("div", { part: "undo" }, text, button("Undo", undo), close));
    this.#watcher = new (windowOf(this.root).IntersectionObserver)(
      (entries) => {
        for (const { intersectionRatio } of entries)
          this.#offer.classList.toggle("cut-off", intersectionRatio < LEAST_IN_VIEW);
      },
      { threshold: LEAST_IN_VIEW },
    );
    this.#watcher.observe(this.#offer);
  }

  #clear(place: Element): void {
    const hadFocus = place.matches(":focus-within");
    place.replaceChildren();
    if (hadFocus) this.#returnFocus();
  }
}
