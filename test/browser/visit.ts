// Opens pages that embed the built script, and drives the element on them as a person would.
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { createMachine, type Game, type MachineOptions } from "../../host/machine/dice/index.js";
import { launchChromium, type Site, serveFiles } from "../support/chromium.js";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** Two people at the table, and the options that mean the same. */
export const TABLE = 'seed="7" players="Ann, Bob"';
export const TABLE_OPTIONS = { seed: 7, players: ["Ann", "Bob"] };
/** A game that keeps the clock running with no input. */
export const COMPUTERS = 'seed="7" players="computer, computer" speed="fast" play-to="10000"';

export const palm5000 = (attributes = "") => `<palm-5000 ${attributes}></palm-5000>`;

const CLASSIC = '<script src="/palm5000.js"></script>';
/** For a test that reaches inside the element, where the classic script has short names. */
export const AS_MODULE = { script: '<script type="module" src="/element.js"></script>' };

export const html = (body: string, script = CLASSIC) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<link rel="icon" href="/icon.png"><title>Test</title>${script}<body>${body}`;

export async function frameOf(options: MachineOptions) {
  return [...(await createMachine(options)).frame];
}

/** One element on a page. */
export class Palm {
  readonly element;
  /** What the console got, uncaught errors apart. */
  messages: string[] = [];

  constructor(
    readonly page: Page,
    selector = "palm-5000 >> nth=0",
  ) {
    this.element = page.locator(selector);
  }

  control(name: string) {
    return this.element.locator(`.mirror [data-name=${JSON.stringify(name)}]`).last();
  }

  button(name: string) {
    return this.element.getByRole("button", { name, exact: true });
  }

  get notice() {
    return this.element.locator("[part=notice]");
  }

  /** Waits until a person must act. */
  async settle() {
    await this.element.evaluate(async (element) => {
      await element.ready;
      const stage = element.shadowRoot.querySelector(".stage");
      await new Promise<void>((resolve) => {
        const check = () => stage.dataset.busy === "false" && resolve();
        new MutationObserver(check).observe(stage, { attributeFilter: ["data-busy"] });
        check();
      });
    });
  }

  async click(...names: string[]) {
    for (const name of names) {
      await this.control(name).click({ force: true });
      await this.settle();
    }
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Where a point of the digitizer is in the viewport, for an element that is not turned. */
  async point(x: number, y: number): Promise<[number, number]> {
    const box = await this.element.locator(y < 160 ? "canvas" : "[part=digitizer]").boundingBox();
    return [box.x + ((x + 0.5) * box.width) / 160, box.y + ((y + 0.5) * box.width) / 160];
  }

  game = (): Promise<Game> => this.element.evaluate((element) => element.game());
  frame = (): Promise<number[]> => this.element.evaluate((element) => [...element.frame]);
  save = (): Promise<number[]> => this.element.evaluate((element) => [...element.save()]);
  names = () =>
    this.element.locator(".mirror [data-name]").evaluateAll((all) => all.map((each) => each.dataset.name));
  /** Runs the body of an async function in the page. */
  run = (code: string) => this.page.evaluate(`(async () => { ${code} })()`);
  /** Evaluates an expression about probes.js, such as "pending.size". */
  probe = (expression: string) => this.page.evaluate(`probes.${expression}`);
  events = (type: string) => this.probe(`events.filter((event) => event.type === "${type}")`);
  stored = (): Promise<Record<string, string>> => this.page.evaluate(() => ({ ...localStorage }));
}

interface VisitOptions extends BrowserContextOptions {
  /** A script to run before the page's own. */
  before?: string;
  /** False for a page on which no game comes to rest. */
  settle?: boolean;
}

/** Call inside a `describe`. Any uncaught error on a page fails its test. */
export function useChromium({ flags = [] as string[], headers = {} } = {}) {
  let browser: Browser;
  let site: Site;
  let uncaught: Error[] = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([
      launchChromium(flags),
      serveFiles({ "icon.png": "" }, { folder: "dist", headers }),
    ]);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    const errors = uncaught;
    uncaught = [];
    expect(errors).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function open(url: string, { before, settle = true, ...options }: VisitOptions = {}) {
    const context = await browser.newContext({ viewport: { width: 1000, height: 800 }, ...options });
    context.on("weberror", (error) => uncaught.push(error.error()));
    await context.addInitScript({ path: "test/browser/probes.js" });
    if (before) await context.addInitScript(before);
    const palm = new Palm(await context.newPage());
    palm.page.on("console", (message) => palm.messages.push(message.text()));
    await palm.page.goto(url);
    if (settle) await palm.settle();
    return palm;
  }

  return {
    site: () => site,
    open,
    visit(body: string, { script, ...options }: VisitOptions & { script?: string } = {}) {
      site.files["index.html"] = html(body, script);
      return open(site.url, options);
    },
  };
}

/** Waits for a condition, long enough that a slow machine only makes it slow. */
export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 60_000 });
