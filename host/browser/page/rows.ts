// What the lists of games, matches and finished games have in common.
import { capitalised } from "../../machine/dice/rule-fields.js";
import { create } from "../element/dom.js";
import { attempt, isSecondClick } from "./dom.js";

export const DELETED = "Deleted. You can undo this until you leave the page";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export type RowAction = [label: string, act: () => unknown];

export interface Row {
  lines: HTMLElement[];
  /** In ms since 1970. */
  time?: number;
  /** It follows the date. */
  status: string;
  actions: RowAction[];
}

/** With a text of all that the row depends on. */
export type KeyedRow = [identity: string, row: Row];

export function errorLine({ message }: Error): HTMLElement {
  return create("div", {}, capitalised(message));
}

/** One list's rows. A row that has not changed is kept, with its focus. */
export class Rows {
  readonly #list: HTMLElement;
  readonly #acted: () => unknown;
  #rows = new Map<string, HTMLElement>();

  /** `acted` is called after each button has done its work. */
  constructor(list: HTMLElement, acted: () => unknown) {
    this.#list = list;
    this.#acted = acted;
  }

  show(rows: readonly KeyedRow[]): void {
    this.#rows = new Map(rows.map(([id, row]) => [id, this.#rows.get(id) ?? this.#draw(row)]));
    const wanted = [...this.#rows.values()];
    const present = [...this.#list.children];
    if (wanted.length === present.length && wanted.every((row, index) => row === present[index])) return;
    const focused = document.activeElement as HTMLElement;
    const place = present.findIndex((row) => row.contains(focused));
    this.#list.replaceChildren(...wanted);
    if (place >= 0)
      (focused.isConnected ? focused : wanted[place]?.querySelector("button"))?.focus({
        preventScroll: true,
      });
  }

  #button([label, act]: RowAction): HTMLElement {
    const button = create("button", { type: "button" }, label);
    // A key can be pressed again before the row has changed.
    let isAtWork = false;
    button.onclick = async (event): Promise<void> => {
      if (isAtWork || isSecondClick(event)) return;
      isAtWork = true;
      await attempt(act);
      await this.#acted();
      isAtWork = false;
    };
    return button;
  }

  #draw({ lines, time, status, actions }: Row): HTMLElement {
    const date = time
      ? create("time", { datetime: new Date(time).toISOString() }, DATE.format(time))
      : "No date";
    const about = create("div", {}, ...lines, create("small", {}, date, ` · ${status}`));
    // Every row has the same buttons, so a screen reader needs the row's words to tell them apart.
    const label = lines.map((line) => line.textContent).join("; ");
    const buttons = actions.map((action) => this.#button(action));
    const tools = create("div", { class: "tools", role: "group", "aria-label": label }, ...buttons);
    return create("li", { class: status === DELETED ? "deleted" : null }, about, tools);
  }
}
