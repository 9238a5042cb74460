// A real input over each of a program's text fields. Typing in one that lacks the cursor first puts the cursor there.
import { NO_GLYPH } from "../../../assembly/protocol.js";
import { encodeCharacter, typedCharacters } from "../../machine/charset.js";
import { within } from "../../machine/find-control.js";
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import type { IdentifiedControl } from "../../machine/types.js";
import { create } from "../element/dom.js";
import type { Shown } from "../element/presenter.js";
import type { Action, Send } from "../element/runner.js";
import { TextField } from "../input/text-field.js";
import type { Mirror } from "../output/mirror.js";

/** In LCD pixels: of a field with room for two lines. An input would drop its line ends. */
const TWO_LINES = 22;
/** Of one paste. It is what a Palm's clipboard holds. */
const MOST_TYPED = 1000;

export class Fields {
  /** The one that has the cursor, or will once a tap that is under way has ended. */
  current?: HTMLElement;

  readonly #send: Send;
  readonly #mirror: () => Mirror;
  readonly #fields = new Map<HTMLElement, TextField>();

  constructor(send: Send, mirror: () => Mirror) {
    this.#send = send;
    this.#mirror = mirror;
  }

  create({ height }: IdentifiedControl): HTMLElement {
    const input = create(height < TWO_LINES ? "input" : "textarea", { autocapitalize: "off" });
    this.#fields.set(
      input,
      new TextField((...action) => this.edit(input, action), undefined, input, MOST_TYPED),
    );
    return input;
  }

  /** Sends a key or a text, to a field if the target is one. */
  edit(target: HTMLElement, [method, value]: Action): void {
    const send = this.#send;
    const control = this.#fields.has(target) && target !== this.current && this.#mirror().controlAt(target);
    if (control) {
      this.current = target;
      send("penDown", control.x + control.width - 1, control.y + control.height - 1);
      send("penUp");
    }
    if (method === "type") {
      const isTypable = (character: string): boolean =>
        character === "\n" || encodeCharacter(character) !== NO_GLYPH;
      send(method, typedCharacters(value).filter(isTypable).join(""));
    } else if (value === "delete") {
      // A Palm has no such key.
      send("press", "right");
      send("press", "backspace");
    } else send(...([method, value] as Action));
    // The next edit may come before the program has moved its cursor.
    if (method === "press" && (value === "left" || value === "right")) {
      const { value: text = "", selectionStart } = target as HTMLInputElement;
      const at = within((selectionStart ?? 0) + (value === "left" ? -1 : 1), 0, text.length + 1);
      this.#fields.get(target)?.follow({ text, selection: [at, at] });
    }
  }

  /** Takes the program's word for what they hold, unless it has input yet to act on. */
  follow({ device, cursor }: Shown): void {
    if (!device.takesInput || !(device as HostedProgram).isAtRest) return;
    this.current = undefined;
    for (const [input, field] of this.#fields) {
      const control = this.#mirror().controlAt(input);
      const text = `${control?.value ?? ""}`;
      if (!control) this.#fields.delete(input);
      else if (control === cursor) this.current = input;
      field.follow({
        text,
        selection: input === this.current ? device.selection : [text.length, text.length],
      });
    }
  }
}
