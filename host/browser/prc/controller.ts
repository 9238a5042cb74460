// Input for a Palm program. Whatever is typed is text for it, but for the keys that stand for its buttons.
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import { BUTTON_NAMES } from "../../machine/prc/names.js";
import type { ButtonName } from "../../machine/prc/types.js";
import type { IdentifiedControl, KeyName } from "../../machine/types.js";
import { setAttributes } from "../element/dom.js";
import type { Shown } from "../element/presenter.js";
import type { Press } from "../handheld/skin.js";
import { Controller, isField, type Parts } from "../input/controller.js";
import { PAD, type PadMove } from "../input/gamepads.js";
import { COMPOSING } from "../input/keys.js";
import { Mirror } from "../output/mirror.js";
import type { ButtonKeys } from "./attributes.js";
import type { DataPanel } from "./data-panel.js";
import { DATA_KEY } from "./face.js";
import { Fields } from "./fields.js";
import { Focus } from "./focus.js";
import { HeldButtons } from "./held-buttons.js";

const PRESSES: Record<string, Press> = {
  F10: { key: "menu" },
  ContextMenu: { key: "menu" },
  Home: { key: "apps" },
  F7: { key: DATA_KEY },
  F8: { toggle: "backlight" },
  F9: { toggle: "fullscreen" },
};
const EDITING_KEYS: Record<string, KeyName> = {
  Backspace: "backspace",
  ArrowLeft: "left",
  ArrowRight: "right",
};
const PAD_KEYS: Record<number, KeyName> = { [PAD.select]: "apps", [PAD.start]: "menu" };

export class ProgramController extends Controller {
  readonly mirror: Mirror = new Mirror((control) => this.#fields.create(control));
  readonly #fields: Fields;
  readonly #buttons: HeldButtons;
  readonly #focus: Focus;
  readonly #keys: () => ButtonKeys;
  readonly #panel: DataPanel;

  constructor(parts: Parts, keys: () => ButtonKeys, panel: DataPanel) {
    super(parts);
    const { stage, skin } = parts;
    this.#fields = new Fields(parts.send, () => this.mirror);
    this.#buttons = new HeldButtons(parts, BUTTON_NAMES);
    this.#focus = new Focus(parts);
    this.#keys = keys;
    this.#panel = panel;
    setAttributes(stage, { role: "group" });
    for (const [button, press] of skin.presses) {
      if ("key" in press && press.key === DATA_KEY) (button as HTMLElement).tabIndex = 0;
    }
    stage.addEventListener("keyup", ({ key, code }) => {
      // A Mac tells of no key that is let go while Command is down.
      if (key === "Meta") this.release();
      else this.#buttons.letGo(code || key);
    });
    stage.addEventListener("focusout", ({ relatedTarget }) => {
      if (!stage.contains(relatedTarget as Node)) this.release();
    });
  }

  show({ device, controls, nameOf }: Shown): boolean {
    const focused = this.parts.root.activeElement;
    const elements = this.mirror.show(controls, nameOf);
    this.#focus.show(
      elements.map((element, index) => [element, controls[index] as IdentifiedControl]),
      device as HostedProgram,
      focused,
    );
    return false;
  }

  follow(shown: Shown): void {
    const { root, stage } = this.parts;
    const before = this.#fields.current;
    this.#fields.follow(shown);
    const { current } = this.#fields;
    const focused = root.activeElement;
    // The browser's focus follows the program's cursor. After a touch, only if the phone's keyboard is up.
    const follows =
      isField(focused) || (!this.touched && (focused === stage || this.mirror.root.contains(focused)));
    if (current && current !== before && follows) this.#focus.moveTo(current);
  }

  takeFocus(): void {
    const { current } = this.#fields;
    if (!this.#panel.root.matches(":focus-within"))
      (current?.isConnected && !this.touched ? current : this.parts.stage).focus({ preventScroll: true });
  }

  mindsPad(button: number): boolean {
    return button in PAD_KEYS || this.#keys().has(`pad${button}`);
  }

  movePad({ button, isDown, index }: PadMove): void {
    const holder = `pad ${index} ${button}`;
    const name = this.#keys().get(`pad${button}`);
    const key = PAD_KEYS[button];
    if (!isDown) this.#buttons.letGo(holder);
    else if (name) this.#buttons.hold(holder, name);
    else if (key) this.press(key);
  }

  override release(): void {
    this.#buttons.letGoOfAll();
  }

  protected press(key: string): void {
    if (key === DATA_KEY) void this.#panel.open();
    else if (BUTTON_NAMES.includes(key as ButtonName)) this.#buttons.click(key);
    else this.parts.send("press", key as KeyName);
  }

  protected onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, isComposing, keyCode } = event;
    const isChord = (ctrlKey || metaKey || altKey) && !event.getModifierState("AltGraph");
    if (isChord || isComposing || keyCode === COMPOSING) return;
    const isInPanel = this.#panel.root.contains(event.target as Node);
    if (isInPanel && key !== "Escape") return;
    this.showFocus();
    if (isInPanel) this.#panel.close();
    else if (!this.#takeKey(event)) {
      // What is typed into a field must not set off the page's own shortcuts.
      if (key !== "Escape" && isField(event.target)) event.stopPropagation();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** Returns false for a key that is left to the browser. */
  #takeKey({ key, code, repeat, target }: KeyboardEvent): boolean {
    const { stage, fullScreen, shown, send } = this.parts;
    const element = target as HTMLElement;
    const inField = isField(element);
    const isCharacter = [...key].length === 1;
    const editing = EDITING_KEYS[key];
    const press = PRESSES[key];

    const steered = key.startsWith("Arrow") && this.#focus.steer(element, key);
    if (steered) {
      // Whoever steers has seen the screen, which the guard learns from any typing.
      send("type", "");
      this.choose(steered[0]);
      return true;
    }
    if ((key === "Enter" || key === " ") && !inField && element !== stage)
      return repeat || this.activate(element);
    const isText = (isCharacter || editing) && (inField || this.#fields.current);
    const keys = this.#keys();
    const button = !isText && (keys.get(code.toLowerCase()) ?? keys.get(key.toLowerCase()));
    if (button) this.#buttons.hold(code || key, button);
    else if (key === "Escape") {
      // With nothing to close, the key is the page's, which may have us in a dialog.
      if (fullScreen.leaveImitation()) return true;
      if (!(shown?.device as HostedProgram | undefined)?.isOverlaid) return false;
      send("press", "escape");
    } else if (key === "Enter") this.#fields.edit(element, ["type", "\n"]);
    else if (inField && (isCharacter || key === "Home" || (key === "Backspace" && element.value)))
      return false;
    else if (editing) this.#fields.edit(element, ["press", editing]);
    else if (isCharacter) this.#fields.edit(element, ["type", key]);
    else if (!press) return false;
    else if (!repeat) this.obey(press);
    return true;
  }
}
