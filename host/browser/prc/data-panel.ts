// Lets a player download the program's data, open them again, erase them, or go back to an earlier copy.
import { create } from "../element/dom.js";
import { download } from "../element/download.js";
import type { Parts } from "../input/controller.js";
import type { ProgramSession } from "./session.js";

export class DataPanel {
  readonly root = create("div", { part: "panel", role: "dialog", "aria-label": "Data", hidden: "" });
  readonly #session: ProgramSession;
  readonly #parts: Parts;
  /** It has no `accept`: an iPhone would grey out a zip that has lost its extension. */
  readonly #chooser = create("input", { type: "file", hidden: "" });

  constructor(session: ProgramSession, parts: Parts) {
    this.#session = session;
    this.#parts = parts;
    const chooser = this.#chooser;
    parts.stage.append(this.root, chooser);
    chooser.onchange = (): void => {
      const file = chooser.files?.[0];
      if (file) this.#attempt(() => session.restore(file));
      // Or else the same file could not be chosen twice.
      chooser.value = "";
    };
    parts.root.host.addEventListener("ready", () => this.close());
    parts.skin.surface.addEventListener("pointerdown", () => this.close());
  }

  async open(): Promise<void> {
    const session = this.#session;
    const name = session.runner?.device.application ?? "Palm";
    const choices: [label: string, act?: () => unknown][] = [
      ["Download data", () => download(session.save()?.slice() as BlobPart, `${name}-data`, "zip")],
      ["Open data…", () => this.#chooser.click()],
      ["Erase data", () => session.replace()],
      ...(await session.copies()).map(({ stamp, save }): [string, () => unknown] => [
        `Go back to ${new Date(stamp).toLocaleString()}`,
        () => session.replace(save),
      ]),
      ["Close"],
    ];
    if (!session.runner) return;
    const buttons = choices.map(([label, act]) => {
      const button = create("button", {}, label);
      button.onclick = ({ detail }): void => {
        // The second click of a double one on Data may land here.
        if (detail > 1) return;
        this.close();
        if (act) this.#attempt(act);
      };
      return button;
    });
    this.root.replaceChildren(...buttons);
    this.root.hidden = false;
    buttons[0]?.focus({ preventScroll: true });
  }

  close(): void {
    if (this.root.matches(":focus-within")) this.#parts.stage.focus({ preventScroll: true });
    this.root.hidden = true;
  }

  #attempt(act: () => unknown): void {
    (async (): Promise<unknown> => act())().catch((error) =>
      this.#parts.notices.show(this.#session.explain(error)),
    );
  }
}
