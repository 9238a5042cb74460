// Input for a device that has a focus ring and shortcuts, and at most one text field.
import { controlWithId } from "../../machine/find-control.js";
import type { KeyName } from "../../machine/types.js";
import { setAttributes } from "../element/dom.js";
import type { Shown } from "../element/presenter.js";
import { Mirror } from "../output/mirror.js";
import { Controller, type Parts } from "./controller.js";
import { PAD, type PadMove } from "./gamepads.js";
import { type Command, commandFor, type Shortcuts } from "./keys.js";
import { Ring } from "./ring.js";
import { TextField } from "./text-field.js";
import { watchWheel } from "./wheel.js";

const PAD_KEYS: Record<number, KeyName> = {
  [PAD.bottom]: "fire",
  [PAD.east]: "escape",
  [PAD.west]: "done",
  [PAD.select]: "apps",
  [PAD.start]: "menu",
  [PAD.up]: "up",
  [PAD.down]: "down",
  [PAD.left]: "left",
  [PAD.right]: "right",
};

export class RingController extends Controller {
  readonly mirror = new Mirror(() => this.#field.input);
  readonly #field: TextField;
  readonly #shortcuts: Shortcuts;
  readonly #ring: Ring;
  /** Whether Up or Down has been pressed since the text field was last edited. */
  #steered = false;

  constructor(parts: Parts, shortcuts: Shortcuts) {
    super(parts);
    const { stage, send } = parts;
    const field = new TextField(send, (typed, text) => {
      const taps = parts.shown?.tapsFor?.(typed, text);
      for (const place of taps ?? []) this.tap(place);
      return Boolean(taps);
    });
    this.#field = field;
    this.#shortcuts = shortcuts;
    this.#ring = new Ring(send);
    // In an application, screen readers pass keys on. They reach its plain text as its description.
    setAttributes(stage, { role: "application" });
    watchWheel(parts.skin.lcd, () => parts.shown?.scrolls, send);
    stage.addEventListener(
      "pointerdown",
      (event) => {
        this.#steered = false;
        if (event.target !== field.input) field.abandonComposition();
        this.#ring.forget();
      },
      { capture: true },
    );
    field.input.addEventListener("input", () => {
      this.#steered = false;
    });
    stage.addEventListener("focus", () => this.takeFocus());
  }

  show({ device, controls, nameOf }: Shown): boolean {
    const { root, stage } = this.parts;
    const { input } = this.#field;
    const focused = root.activeElement;
    const elements = this.mirror.show(controls, nameOf);
    setAttributes(stage, {
      tabindex: input.isConnected ? -1 : 0,
      "aria-activedescendant": elements[device.focusedControl]?.id,
    });
    if (focused && (!focused.isConnected || focused === stage)) this.takeFocus();
    // An active descendant is heard only while the stage itself has the browser's focus.
    return root.activeElement === input;
  }

  follow({ device, controls, refusal }: Shown): void {
    const textbox = controls.find(({ role }) => role === "textbox");
    if (textbox && device.takesInput)
      this.#field.follow({ text: `${textbox.value ?? ""}`, selection: device.selection }, Boolean(refusal));
    this.#keepRing();
  }

  mindsPad(button: number): boolean {
    return button in PAD_KEYS;
  }

  movePad({ button, isDown, pad, pads }: PadMove): void {
    const key = PAD_KEYS[button];
    if (!key || !isDown) return;
    this.showFocus();
    this.press(key, this.parts.shown?.joystickOf?.(pad, pads));
  }

  takeFocus(): void {
    const { input } = this.#field;
    (input.isConnected && !this.touched ? input : this.parts.stage).focus({ preventScroll: true });
  }

  protected override showFocus(): void {
    super.showFocus();
    this.#keepRing();
  }

  protected press(key: KeyName, joystick?: number): void {
    this.#steered ||= key === "up" || key === "down";
    this.#ring.descending = key === "down";
    this.parts.send("press", key, joystick);
  }

  protected onKey(event: KeyboardEvent): void {
    const { root, stage, shown } = this.parts;
    const target = event.target as Element;
    if (target === stage) this.takeFocus();
    const typing = root.activeElement === this.#field.input;
    const inText = typing && !(event.key === " " && this.#spacePresses());
    const inMenu = Boolean(shown?.controls.some(({ role }) => role === "menu"));
    const command = commandFor(event, inText, inMenu, this.#shortcuts);
    // What is typed here must not set off the page's own shortcuts.
    if (inText && !command && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (!command) return;

    this.showFocus();
    // A key held down a little too long must not roll again.
    const repeated = event.repeat && !event.key.startsWith("Arrow");
    // A screen reader may have put the focus on one of the controls.
    const pressesTarget = !typing && (event.key === " " || event.key === "Enter");
    if (!repeated) {
      if (event.key === "Escape") {
        if (!this.#escape()) return;
      } else if (!(pressesTarget && this.activate(target))) this.#command(command);
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** It waits for the end of a tap that is under way, but not for a paint. */
  #keepRing(): void {
    queueMicrotask(() => {
      const { stage, shown } = this.parts;
      if (shown && stage.classList.contains("keyboard")) this.#ring.keep(shown);
    });
  }

  #command(command: Command): void {
    const { shown, announcer, send } = this.parts;
    if ("letter" in command) send("type", command.letter);
    else if ("tap" in command)
      this.choose(controlWithId(shown?.controls ?? [], command.tap.id, command.tap.item));
    else if ("say" in command) announcer.saySummary();
    else this.obey(command);
  }

  /** Whether Space is for the device's focus, and not for the text field. */
  #spacePresses(): boolean {
    const { shown } = this.parts;
    if (!shown || shown.device.focusedControl < 0) return false;
    // A screen with a cursor of its own lights a button even in mid-word.
    return shown.device.firstFocus >= 0 || this.#steered || this.#field.isUntouched;
  }

  /** Returns false if it closed nothing. The key is then the page's, which may have us in a dialog. */
  #escape(): boolean {
    const { parts } = this;
    if (parts.fullScreen.leaveImitation()) return true;
    const before = JSON.stringify(parts.shown?.controls);
    this.press("escape");
    return JSON.stringify(parts.shown?.controls) !== before || !parts.shown?.device.takesInput;
  }
}
