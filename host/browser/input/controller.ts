// Turns a person's keys, clicks and pads into the device's input, and keeps the browser's focus where they arrive.
import { centreOf, takesPen } from "../../machine/find-control.js";
import type { Bounds, Control } from "../../machine/types.js";
import type { FullScreen } from "../element/full-screen.js";
import type { Notices } from "../element/notices.js";
import type { Shown } from "../element/presenter.js";
import type { Send } from "../element/runner.js";
import type { Press, Skin } from "../handheld/skin.js";
import type { Announcer } from "../output/announcer.js";
import type { Mirror } from "../output/mirror.js";
import type { PadMove } from "./gamepads.js";
import type { Pen } from "./pen.js";

/** The parts of the view that input comes through or acts on. */
export interface Parts {
  readonly root: ShadowRoot;
  readonly stage: HTMLElement;
  readonly skin: Skin;
  readonly pen: Pen;
  readonly announcer: Announcer;
  readonly notices: Notices;
  readonly fullScreen: FullScreen;
  readonly shown?: Shown;
  readonly send: Send;
}

/** Whether it is a real input, which stands for a text field. */
export function isField(target: EventTarget | null): target is HTMLInputElement {
  return Boolean((target as Element | null)?.matches(".mirror > :is(input, textarea)"));
}

export abstract class Controller {
  abstract readonly mirror: Mirror;
  /** After a touch a text field takes the focus only if touched itself, or a keyboard would leap up. */
  protected touched = false;

  constructor(protected readonly parts: Parts) {
    const { root, stage, skin, pen, notices } = parts;
    stage.addEventListener(
      "pointerdown",
      (event) => {
        this.touched = event.pointerType !== "mouse";
        stage.classList.remove("keyboard");
        // The focus would end attract mode under a finger that only scrolls past.
        if (!isField(root.activeElement) && !stage.classList.contains("attracting")) this.takeFocus();
      },
      { capture: true },
    );
    // A phone opens its keyboard only from the end of a touch.
    stage.addEventListener(
      "pointerup",
      ({ target }) => isField(target) && target.focus({ preventScroll: true }),
    );
    stage.addEventListener("mousedown", (event) => {
      if (!isField(event.target) || !this.touched) event.preventDefault();
    });
    // This hears the Tab that brings the focus here, too.
    stage.addEventListener("keyup", () => this.showFocus());
    stage.addEventListener("click", (event) => {
      const target = event.target as Element;
      // The guard does not see the case's own switches, and a second click would undo the first.
      if (event.detail > 1 && "toggle" in (skin.presses.get(target.closest("button")) ?? {})) return;
      if (!skin.surface.contains(target) || !pen.echoes(event)) this.activate(target);
    });
    stage.addEventListener("keydown", (event) => {
      if (event.key === "Tab" || notices.root.contains(event.target as Element)) return;
      this.touched = false;
      this.onKey(event);
    });
  }

  /** Mirrors a new screen's controls. Returns whether the device's focus must be told in words. */
  abstract show(shown: Shown): boolean;
  /** Called after every step. */
  abstract follow(shown: Shown): void;
  abstract takeFocus(): void;
  abstract mindsPad(button: number): boolean;
  abstract movePad(move: PadMove): void;
  protected abstract onKey(event: KeyboardEvent): void;
  /** One of the keys that the skin has a button for. */
  protected abstract press(key: string): void;

  /** Lets go of every button. */
  release(): void {}

  protected tap(place: Bounds): void {
    this.parts.send("penDown", ...centreOf(place));
    this.parts.send("penUp");
  }

  protected showFocus(): void {
    this.parts.stage.classList.add("keyboard");
  }

  /** Returns whether the element stands for anything. */
  protected activate(target: Element): boolean {
    const control = this.mirror.controlAt(target);
    const press = this.parts.skin.presses.get(target.closest("button"));
    if (control) this.choose(control);
    else if (press) this.obey(press);
    return Boolean(control ?? press);
  }

  protected choose(control?: Control): void {
    if (control && takesPen(control) && control.role !== "textbox") this.tap(control);
  }

  protected obey(press: Press): void {
    if ("key" in press) this.press(press.key);
    else if (press.toggle === "backlight") this.parts.skin.toggleBacklight();
    else void this.parts.fullScreen.toggle();
  }
}
