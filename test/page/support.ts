// What the tests of the page, and of its packaging, have in common.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Frame, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/chromium.js";

export const CLI = resolve("dist/cli.js");
export const STRICT_CSP = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};
export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 360, height: 660 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

/** A folder outside the checkout that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "palm5000-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a server's command, and resolves with the address that it prints. It ends with the test. */
export async function startServing(command: string, words: string[], cwd?: string) {
  // In a process group of its own, since npx leaves its child running.
  const child = spawn(command, words, { cwd, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-(child.pid as number));
    await ended;
  });
  let printed = "";
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const url = /(http:\S+)\n/.exec(printed)?.[1];
    if (url) return url;
  }
  throw new Error(`no address in: ${printed}`);
}

/** Gives a function that opens an address in a fresh profile. An error in its console fails the test. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  return async (url: string, options: BrowserContextOptions = DESKTOP) => {
    const context = await browser.newContext(options);
    const errors: string[] = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => {
      const icon = message.location().url.endsWith("/favicon.ico");
      if (message.type() === "error" && !icon) errors.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export const button = (page: Page | Frame, name: string) => page.getByRole("button", { name, exact: true });

/** Waits until a person must act, and returns the game and the screen. */
export async function settled(page: Page | Frame) {
  const palm = page.locator("palm-5000");
  await palm.evaluate((element) => element.ready);
  await palm.locator(".stage:not([data-busy=true])").waitFor();
  return palm.evaluate((element) => ({ game: element.game(), frame: [...element.frame] }));
}

/** Clicks a control of the game by its name in controls(), once its screen can have been seen. */
export async function tap(page: Page | Frame, name: string) {
  await settled(page);
  await page.locator(`[data-name="${name}"]`).click();
  return settled(page);
}

/** Rolls, and returns the faces that came up, whether or not the turn survives them. */
export async function roll(page: Page | Frame) {
  await settled(page);
  const listener = await page.locator("palm-5000").evaluateHandle((element) => ({
    faces: new Promise((resolve) => element.addEventListener("roll", ({ detail }) => resolve(detail.dice))),
  }));
  await page.locator('[data-name="Roll"]').click();
  const faces = (await listener.evaluate((each) => each.faces)) as number[];
  expect(faces.join("")).toMatch(/^[1-6]{5,6}$/);
  return faces;
}

/** Clicks, and returns the file that the browser downloads. */
export async function downloaded(page: Page, target: { click(): Promise<void> }) {
  const [download] = await Promise.all([page.waitForEvent("download"), target.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** Gives a file to the chooser that a button opens. */
export async function choose(page, label: string, { name, buffer }) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
  await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
}

/** The files of a page whose policy forbids style attributes: its iframe's rules move to a style sheet, as the docs advise. */
export function withStyleSheet(html: string) {
  const [attribute, rules] = / style="(.*?)"/.exec(html);
  return {
    html: `${html.replace(attribute, "")}<link rel="stylesheet" href="frame.css">`,
    css: `iframe{${rules}}`,
  };
}

/** Works controls through the element's own `tap`, which is quicker than clicks. */
export async function play(page: Page, ...names: string[]) {
  await page.locator("palm-5000").evaluate(async (element, names) => {
    await element.ready;
    for (const name of names) {
      element.tap(name);
      await element.idle();
    }
  }, names);
  return settled(page);
}

/** The player whose turn it is keeps three alike, and stops. */
export async function bankTriple(page: Page, face: 1 | 4 | 6) {
  await settled(page);
  await page
    .locator("palm-5000")
    .evaluate((element, face) => element.loadDice([face, face, face, 2, 2, 3]), face);
  return play(page, "Roll", "die 1", "die 2", "die 3", "Done");
}

export async function secondTab(page: Page, url: string) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await settled(tab);
  return tab;
}

export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: 60_000 });

/** What axe-core finds, and whether the page scrolls sideways. */
export async function faultsOf(page: Page) {
  await page.evaluate(() => scrollTo(0, 0));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  return width > page.viewportSize().width ? [...faults, `${width} pixels wide`] : faults;
}
