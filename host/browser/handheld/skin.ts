// The thing on the page: the LCD in its skin, the buttons around it, and their size and colours.
import { DIGITIZER_HEIGHT, SCREEN_SIZE } from "../../../assembly/protocol.js";
import { type Palette, parsePalette } from "../../machine/palette.js";
import { SILKSCREEN_KEYS, type SilkscreenKey } from "../../machine/silkscreen.js";
import type { Bounds } from "../../machine/types.js";
import { create, place, setAttributes, windowOf } from "../element/dom.js";
import { cssColour } from "../output/blit.js";
import { Screen } from "../output/screen.js";
import { createHandheld, type Handheld } from "./case.js";
import { CASE_WIDTH, type Face } from "./layout.js";

/** What a button does: a key of the device, or one of the case's own switches. */
export type Press = { key: string } | { toggle: "backlight" | "fullscreen" };

const LEFT_LABELS = { apps: "Applications", menu: "Menu" };
const DOT_LABELS = { keyboard: "Letters keyboard", digits: "Digits keyboard" };
const SWITCHES: Record<string, Press> = {
  power: { toggle: "backlight" },
  fullscreen: { toggle: "fullscreen" },
};

/** On a phone the case fills the width, and the LCD may leave this much of its pane as a margin. */
const MAX_TOUCH_MARGIN = 0.26;

export const SKINS = ["handheld", "none"] as const;
export const SCALINGS = ["fit", "whole"] as const;

export interface Looks {
  skin: (typeof SKINS)[number];
  scaling?: (typeof SCALINGS)[number];
  /** Absent: the application's own. */
  palette?: Palette;
  pixelGrid: boolean;
  muted: boolean;
}

export class Skin {
  readonly screen = new Screen();
  readonly lcd = create("div", { class: "lcd" }, this.screen.canvas);
  /** The square in which the LCD is centred. */
  readonly pane = create("div", { class: "pane" }, this.lcd);
  /** All that takes the pen. */
  readonly surface = create("div", { class: "surface" }, this.pane);
  readonly presses = new Map<Element | null, Press>();
  /** What lies on the surface only when there is a silkscreen. */
  readonly silkscreen: Element[] = [];
  palette: Palette = parsePalette("green");

  readonly #stage: HTMLElement;
  readonly #handheld: Handheld;
  readonly #body = create("div", { class: "body" });
  /** The most that the case could fill. */
  readonly #room = create("div", { class: "room" }, this.#body);
  readonly #toolbar = create("div", { part: "toolbar" });
  readonly #bare = create("div", { class: "bare" }, this.#toolbar);
  #looks?: Looks;
  #ownPalette = "green";
  #backlight = false;

  /** The pen on the silkscreen is the core's business; its labelled buttons are for screen readers. */
  constructor(stage: HTMLElement, face: Face) {
    this.#stage = stage;
    this.#handheld = createHandheld(face);
    this.#body.append(this.#handheld.root);
    const labels = { ...LEFT_LABELS, ...face.labels, ...DOT_LABELS };
    const add = (button: HTMLElement, press: Press): HTMLElement => {
      // They are no Tab stops, since each has a key.
      button.tabIndex = -1;
      this.presses.set(button, press);
      return button;
    };
    for (const [key, area] of Object.entries(SILKSCREEN_KEYS) as [SilkscreenKey, Bounds][]) {
      const label = labels[key];
      const button = create("button", { "data-name": label, title: label }, label);
      place(button, area, SCREEN_SIZE, DIGITIZER_HEIGHT);
      this.silkscreen.push(add(button, { key }));
    }
    for (const [key, label] of Object.entries({ ...LEFT_LABELS, ...face.tools }))
      this.#toolbar.append(add(create("button", { part: "tool" }, label), { key }));
    for (const [key, button] of Object.entries(this.#handheld.buttons)) add(button, SWITCHES[key] ?? { key });
    const exit = create("button", { part: "exit", "aria-label": "Leave full screen" }, "×");
    this.#bare.append(add(exit, { toggle: "fullscreen" }));
    // Tab centres the case, which in a short window would cut off the top of the LCD.
    stage.addEventListener(
      "keyup",
      ({ key }) => key === "Tab" && this.lcd.scrollIntoView({ block: "nearest" }),
    );
  }

  set looks(looks: Looks) {
    const reskinned = looks.skin !== this.#looks?.skin;
    const rescaled = this.#looks && looks.scaling !== this.#looks.scaling;
    this.#looks = looks;
    if (reskinned) {
      const bare = looks.skin === "none";
      const unused = bare ? this.#room : this.#bare;
      // Prototype.js replaces `remove` with one that throws where there is no parent.
      unused.parentNode?.removeChild(unused);
      this.surface.replaceChildren(this.pane, ...(bare ? [] : this.silkscreen));
      if (bare) this.#bare.prepend(this.surface);
      else this.#handheld.digitizer.append(this.surface);
      this.#stage.prepend(bare ? this.#bare : this.#room);
    }
    this.#recolour();
    if (rescaled) this.#fit();
  }

  /** The application on screen chooses the palette, unless the site has. */
  set ownPalette(name: string) {
    if (name === this.#ownPalette) return;
    this.#ownPalette = name;
    this.#recolour();
  }

  /** Hides the buttons that lead to the launcher. */
  set launcher(present: boolean) {
    for (const [button, press] of this.presses) {
      if ("key" in press && press.key === "apps") button?.toggleAttribute("hidden", !present);
    }
  }

  toggleBacklight(): void {
    this.#backlight = !this.#backlight;
    this.#recolour();
  }

  /** Keeps the LCD as large as its room allows, until the signal aborts. */
  watchSize(signal: AbortSignal): void {
    const view = windowOf(this.#stage);
    const observer = new view.ResizeObserver(() => this.#fit());
    for (const box of [this.#room, this.#bare, this.#toolbar]) {
      try {
        observer.observe(box, { box: "device-pixel-content-box" });
      } catch {
        observer.observe(box); // Safari
      }
    }
    const watchRatio = (): void => {
      const query = view.matchMedia(`(resolution:${view.devicePixelRatio}dppx)`);
      const refit = (): void => {
        this.#fit();
        watchRatio();
      };
      query.addEventListener("change", refit, { signal, once: true });
    };
    watchRatio();
    signal.addEventListener("abort", () => observer.disconnect());
  }

  #fit(): void {
    const bare = this.#bare.isConnected;
    // A site may hide the strip.
    this.#bare.classList.toggle("alone", !this.#toolbar.offsetHeight);
    // Computed lengths are fractional, and know nothing of transforms.
    const { width, height } = getComputedStyle(bare ? this.pane : this.#room);
    const across = Number.parseFloat(width);
    const room = bare ? Math.min(across, Number.parseFloat(height)) : (across * SCREEN_SIZE) / CASE_WIDTH;
    if (!this.lcd.offsetParent || !(room > 0)) return;
    const size = this.screen.fit(room, this.#looks?.scaling === "whole");
    this.lcd.style.width = this.lcd.style.height = `${size}px`;
    const margin = matchMedia("(pointer:coarse)").matches ? MAX_TOUCH_MARGIN : 0;
    if (!bare) this.#body.style.width = `${100 * Math.min(1, size / room / (1 - margin))}%`;
  }

  #recolour(): void {
    const unlit = this.#looks?.palette ?? parsePalette(this.#ownPalette);
    const lit = parsePalette("backlit");
    // Where the site has chosen the lit palette, the button turns the light off.
    const startsLit = `${unlit.paper}` === `${lit.paper}`;
    this.palette = this.#backlight ? (startsLit ? parsePalette("green") : lit) : unlit;
    setAttributes(this.#handheld.buttons.power as Element, { "aria-pressed": this.#backlight !== startsLit });
    this.#stage.style.setProperty("--paper", cssColour(this.palette.paper));
    this.#stage.style.setProperty("--ink", cssColour(this.palette.ink));
    this.screen.restyle(this.palette, this.#looks?.pixelGrid ?? false);
  }
}
