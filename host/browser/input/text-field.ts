// A real input over the machine's text field, so that phones open their keyboard and every layout,
// input method and paste works. Edits to it are repeated on the machine.
import { NO_GLYPH } from "../../../assembly/protocol.js";
import { encodeCharacter, typedCharacters } from "../../machine/charset.js";
import type { KeyName } from "../../machine/types.js";
import { create, setAttributes } from "../element/dom.js";
import type { Action, Send } from "../element/runner.js";

export interface FieldState {
  text: string;
  selection: [start: number, end: number];
}

/** Far more than a name's field holds, so the machine still sees that a paste was too long, and says so. */
const MAX_TYPED = 24;

/** The input that turns a field into `wanted`. */
export function editActions(
  { text, selection: [start, end] }: FieldState,
  wanted: string,
  mostTyped = MAX_TYPED,
): Action[] {
  const old = typedCharacters(text);
  const next = typedCharacters(wanted);
  let head = 0;
  while (head < start && old[head] === next[head]) head++;
  let tail = 0;
  while (tail < Math.min(old.length - end, next.length - head) && old.at(-1 - tail) === next.at(-1 - tail)) {
    tail++;
  }
  const typed = next.slice(head, next.length - tail).slice(0, mostTyped);
  const before = start - head;
  const after = old.length - end - tail;
  // Typing replaces a selection by itself; any other edit must clear it first.
  const clears = start < end && (before > 0 || after > 0 || !typed.length);
  const presses = (key: KeyName, count: number): Action[] => Array(count).fill(["press", key]);
  const actions = [...presses("backspace", before + Number(clears)), ...presses("delete", after)];
  return typed.length ? [...actions, ["type", typed.join("")]] : actions;
}

export class TextField {
  /** What the machine's field holds once it has taken all that was sent. */
  #state: FieldState = { text: "", selection: [0, 0] };
  #composing = false;
  /** Whether the input holds a half-made character, which the machine has not been sent. */
  #withheld = false;
  /** Whether the machine has dropped a placeholder that the input must hold until its composition ends. */
  #adrift = false;

  /** `diverts` is offered what is typed into a text, and says whether it has used it otherwise. */
  constructor(
    send: Send,
    diverts?: (typed: string, text: string) => boolean,
    readonly input: HTMLInputElement | HTMLTextAreaElement = create("input", {
      autocapitalize: "words",
      enterkeyhint: "done",
    }),
    mostTyped?: number,
  ) {
    setAttributes(input, { autocomplete: "off", autocorrect: "off", spellcheck: false });
    const repeatEdit = (): void => {
      const characters = typedCharacters(input.value);
      this.#withheld = this.#composing && characters.map(encodeCharacter).includes(NO_GLYPH);
      if (this.#withheld) return;
      const text = characters.join("");
      const actions = editActions(this.#state, text, mostTyped);
      const [first] = actions;
      if (first?.[0] === "type" && diverts?.(first[1], this.#state.text)) {
        this.follow(this.#state);
        return;
      }
      const cursor = typedCharacters(input.value.slice(0, input.selectionEnd ?? undefined)).length;
      this.#state = { text, selection: [cursor, cursor] };
      for (const action of actions) send(...action);
    };
    input.addEventListener("input", repeatEdit);
    input.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    input.addEventListener("compositionend", () => {
      this.#composing = false;
      if (this.#withheld) repeatEdit();
      else this.follow(this.#state);
    });
    // The browser puts its own cursor where a touch or the Home key says; the machine's is the one seen.
    for (const type of ["focus", "click", "beforeinput"]) {
      input.addEventListener(type, () => this.follow(this.#state));
    }
  }

  /** The machine offers a text wholly selected. */
  get isUntouched(): boolean {
    const {
      text,
      selection: [start, end],
    } = this.#state;
    return end > 0 && end - start === text.length;
  }

  /** Takes the machine's word for what the field holds. `refused` if it has turned some of it down. */
  follow(state: FieldState, refused?: boolean): void {
    this.#adrift = this.#composing && (this.#adrift || (!refused && state.text !== this.#state.text));
    if (this.#adrift) return;
    const changed = JSON.stringify(state) !== JSON.stringify(this.#state);
    this.#state = state;
    // Changing an input in mid-composition makes phone keyboards repeat letters.
    if (this.#composing) return;
    const { input } = this;
    if (input.value !== state.text) input.value = state.text;
    // A selection made with Ctrl+A stands until the machine's field changes.
    const selectedByKeys = !changed && input.selectionStart !== input.selectionEnd;
    // Safari would focus an input whose selection is set.
    if (!selectedByKeys && input.matches(":focus")) input.setSelectionRange(...state.selection);
  }

  /** Makes way for another field's text, whatever the keyboard is in the middle of. */
  abandonComposition(): void {
    this.#composing = false;
    this.#withheld = false;
  }
}
