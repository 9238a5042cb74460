// Opens pages that embed <palm-prc>.
import type { Page } from "playwright-core";
import { createMachine } from "../../../dist/prc-node.js";
import { eventually, Palm, useChromium } from "../../browser/visit.js";
import { DATE, programFile } from "../support.js";

export const FILES = Object.fromEntries(
  ["desk", "sample", "trouble", "compute"].map((name) => [`${name}.prc`, programFile(name)]),
);
export const FIXED = `seed="1" date="${DATE}"`;
export const palmPrc = (attributes: string) => `<palm-prc ${attributes}></palm-prc>`;
export const DESK = palmPrc('src="desk.prc"');

export class Program extends Palm {
  constructor(page: Page, selector = "palm-prc >> nth=0") {
    super(page, selector);
  }

  /** Waits until the screen has this text, as a screen reader finds it. */
  shows = (text: string) => eventually(this.names).toContain(text);
  log = () => this.element.locator("[role=log] div").allTextContents();
  focused = () =>
    this.element.evaluate(
      ({ shadowRoot: { activeElement } }) => activeElement?.dataset.name ?? activeElement?.className,
    );
  errors = () => this.events("error").then((events) => events.map(({ message }) => message));

  async chooseData(label: string | RegExp) {
    await this.button("Data").click();
    await this.element.getByRole("dialog").getByRole("button", { name: label }).first().click();
    await this.settle();
  }
}

/** Call inside a `describe`. */
export function usePrograms() {
  const { site, open } = useChromium();
  async function visit(body: string, { settle = true, ...options } = {}) {
    Object.assign(site().files, FILES, {
      "index.html":
        `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
        `<link rel="icon" href="/icon.png"><title>Test</title><script src="/palm-prc.js"></script><main>${body}</main>`,
    });
    const program = new Program((await open(site().url, { ...options, settle: false })).page);
    program.page.on("console", (message) => program.messages.push(message.text()));
    if (settle) await program.settle();
    return program;
  }
  return { site, visit };
}

export async function inNode(name: string, options = {}) {
  const palm = await createMachine({ files: [programFile(name)], seed: 1, date: DATE, ...options });
  palm.settle();
  return palm;
}
