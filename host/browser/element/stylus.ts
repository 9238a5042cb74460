// Shows where a script's pen is.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { Skin } from "../handheld/skin.js";
import { create, place } from "./dom.js";
import type { Action } from "./runner.js";

export class Stylus {
  readonly #root = create("div", { part: "pen", hidden: "" });
  readonly #skin: Skin;

  constructor(skin: Skin) {
    this.#skin = skin;
    skin.lcd.append(this.#root);
  }

  /** A move with the pen up is a hover. With nothing, it is put away. */
  show(action?: Action): void {
    const root = this.#root;
    const [method, x, y] = action ?? [];
    if (!method) root.hidden = true;
    if (method === "penDown" || method === "penMove") {
      // The LCD may be smaller than its pane, by which the silkscreen is laid out.
      const parent = y < SCREEN_SIZE ? this.#skin.lcd : this.#skin.pane;
      if (root.parentNode !== parent) parent.append(root);
      place(root, { x, y, width: 1, height: 1 }, SCREEN_SIZE);
      root.hidden = false;
    }
    if (method !== "penMove") root.classList.toggle("down", method === "penDown");
  }
}
