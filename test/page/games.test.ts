import { readFileSync } from "node:fs";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { afterAll, describe, expect, it } from "vitest";
import { createMachine } from "../../dist/index.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { button, choose, downloaded, STRICT_CSP, secondTab, settled, tap, useChromium } from "./support.js";

/** What version 1.0 left in localStorage, after play on post.html?p=1, on spoilt.html and on the home page. */
const OLD_STORAGE = JSON.parse(readFileSync("test/page/storage-1.0.json", "utf8"));

const rows = (page: Page) => page.locator("#games li");
const row = (page: Page, text: string) => rows(page).filter({ hasText: text });
const press = (page: Page, text: string, name: string) =>
  row(page, text).getByRole("button", { name }).click();
const count = (page: Page) => expect.poll(() => rows(page).count(), { timeout: 60_000 });
const names = async (page) => (await settled(page)).game.players.map(({ name }) => name).join();

async function saveOf(options) {
  const machine = await createMachine({ seed: 7, ...options });
  machine.tap("Roll");
  machine.settle();
  return { name: `${options.players[0]}.palm5000`, buffer: Buffer.from(machine.save()) };
}

async function openSave(page: Page, options) {
  const file = await saveOf(options);
  await choose(page, "Open save…", file);
  await page.getByText(`Opened ${file.name}`).waitFor();
  return settled(page);
}

describe.skipIf(lacksChromium())("the games that the home page keeps", async () => {
  const open = useChromium();
  const host = await serveFiles({}, { folder: "dist", headers: STRICT_CSP });
  const home = `${host.url}site/`;
  const table = `${home}?players=Ann,Bob&seed=7`;
  afterAll(() => host.close());

  async function withOldStorage(url: string) {
    host.files["empty.html"] = "";
    const page = await open(`${host.url}empty.html`);
    await page.evaluate((values) => void Object.assign(localStorage, values), OLD_STORAGE);
    await page.goto(url);
    return page;
  }

  it("lists every game that an opened save has replaced, and resumes each", async () => {
    const page = await open(home);
    await settled(page);
    await page.keyboard.type("First");
    for (const name of ["OK", "OK"]) await tap(page, name);
    await openSave(page, { players: ["<b>A", "Al"] });
    const played = await tap(page, "die 1");
    await openSave(page, { players: ["Bea", "Bo"] });
    await openSave(page, { players: ["Cy", "Di"] });
    await count(page).toBe(4);
    expect(await row(page, "Cy: 0, Di: 0").textContent()).toMatch(/\d{4}.*On screen/);
    await press(page, "<b>A: 0, Al: 0", "Resume");
    await row(page, "Al: 0").getByText("On screen").waitFor();
    expect(await settled(page)).toEqual(played);
    await press(page, "First", "Resume");
    await row(page, "First").getByText("On screen").waitFor();
    await count(page).toBe(4);
    await page.evaluate(axe.source);
    expect((await page.evaluate<axe.AxeResults>("axe.run({ preload: false })")).violations).toEqual([]);
  });

  it("resumes a game that was given up without asking again", async () => {
    const page = await open(table);
    const { game } = await tap(page, "Roll");
    for (const name of ["5000", "New Game", "Yes"]) await tap(page, name);
    await page.reload();
    await press(page, "Ann: 0, Bob: 0", "Resume");
    await row(page, "Ann: 0").getByText("On screen").waitFor();
    expect((await tap(page, "die 1")).game.dice[0]).toEqual({ ...game.dice[0], place: "pulled" });
  });

  it("undoes the opening of a save with other rules while storage is blocked", async () => {
    const page = await open(table);
    await settled(page);
    await page.evaluate(`void (Storage.prototype.setItem = () => { throw new Error("blocked"); })`);
    const { game } = await tap(page, "Roll");
    await openSave(page, { players: ["Cy", "Di"], preferences: { playTo: 3000 } });
    await button(page, "Undo").click();
    await expect.poll(async () => (await settled(page)).game, { timeout: 60_000 }).toEqual(game);
  });

  it("deletes one game for a double click, and undoes that, for the game on screen too", async () => {
    const page = await open(table);
    const mine = await tap(page, "Roll");
    await page.goto(`${home}?players=Cy,Di&seed=7`);
    const other = await tap(page, "Roll");
    await row(page, "Ann").getByRole("button", { name: "Delete" }).dblclick();
    await row(page, "Ann").getByText("Deleted").waitFor();
    await press(page, "Cy", "Delete");
    await row(page, "Cy").getByText("Deleted").waitFor();
    expect((await settled(page)).game.rolledPoints).toBe(0);
    await press(page, "Cy", "Undo");
    await row(page, "Cy").getByText("On screen").waitFor();
    expect(await settled(page)).toEqual(other);
    await press(page, "Ann", "Undo");
    await press(page, "Ann", "Resume");
    expect(await settled(page)).toEqual(mine);
    await press(page, "Cy", "Delete");
    await row(page, "Cy").getByText("Deleted").waitFor();
    await page.reload();
    await count(page).toBe(1);
  });

  it("lists what version 1.0 stored, and opens or downloads it", async () => {
    const page = await withOldStorage(home);
    await count(page).toBe(4);
    expect(await row(page, "Ann: 0, Bob: 0").textContent()).toContain("No date · In play at /post.html#1");
    expect(await row(page, "Set aside").getByRole("button").allTextContents()).toEqual([
      "Download",
      "Delete",
    ]);
    const spoilt = await downloaded(page, row(page, "Set aside").getByRole("button", { name: "Download" }));
    expect(Object.values(OLD_STORAGE)).toContain(String(spoilt.buffer));
    const save = await downloaded(page, row(page, "Ann: 0").getByRole("button", { name: "Download" }));
    expect((await createMachine({ save: save.buffer })).game().dice[0].place).toBe("pulled");
    await press(page, "Older", "Resume");
    await expect.poll(() => names(page), { timeout: 60_000 }).toBe("Old,Older");
    await press(page, "SAM5000 Eve", "Resume");
    expect((await settled(page)).game).toMatchObject({ players: [{ name: "Eve" }, {}], dice: { length: 5 } });
    expect(await page.getByRole("radio", { name: "SAM5000" }).isChecked()).toBe(true);
  });

  it("finds the games of version 1.0 on a post with a query, and in a frame", async () => {
    host.files["post.html"] = '<script src="palm5000.js"></script><palm-5000 seed="7" players="Ann, Bob">';
    host.files["frame.html"] =
      '<iframe src="site/?players=Eve,Fay&seed=7&app=sam5000" height="596"></iframe>';
    const page = await withOldStorage(`${host.url}post.html?p=1`);
    expect((await settled(page)).game.dice[0].place).toBe("pulled");
    await page.goto(`${host.url}frame.html`);
    expect((await settled(page.frames()[1])).game.rolledPoints).toBeGreaterThan(0);
  });

  it("gives two frames that differ only in their game a save each", async () => {
    const frame = (query) =>
      `<iframe src="site/?players=Ann,Bob&seed=7${query}" width="360" height="596"></iframe>`;
    host.files["frames.html"] = frame("") + frame("&app=sam5000");
    const page = await open(`${host.url}frames.html`);
    const played = [];
    for (const name of ["Roll", "die 1"]) {
      for (const each of page.frames().slice(1)) played.push((await tap(each, name)).game);
    }
    expect(played[2].dice[0].place).toBe("pulled");
    await page.reload();
    for (const [index, each] of page.frames().slice(1).entries()) {
      expect((await settled(each)).game).toEqual(played[2 + index]);
      expect(await each.locator("[part=notice]").count()).toBe(0);
    }
  });

  it("shows the game last played, after a change of options in another tab or an arrival by link", async () => {
    const page = await open(home);
    await settled(page);
    await page.keyboard.type("Zed");
    await tap(page, "OK");
    const tab = await secondTab(page, home);
    await tab.locator("[name=play-to]").selectOption("3000");
    await tab.getByRole("combobox", { name: "Screen" }).selectOption("Grey");
    await page.reload();
    expect(await names(page)).toContain("Zed");
    expect(await names(await secondTab(page, home))).toContain("Zed");

    await page.goto(`${home}?players=You,computer&seed=7`);
    const linked = await tap(page, "Roll");
    await page.goto(home);
    expect(await settled(page)).toEqual(linked);
    await row(page, "Zed").waitFor();
  });

  it("stays with 5000 after the launcher, the page's switch and a reload", async () => {
    const page = await open(table);
    for (const name of ["Roll", "Applications", "SAM5000"]) await tap(page, name);
    await page.getByRole("radio", { name: "5000", exact: true }).check();
    await settled(page);
    await page.reload();
    expect((await settled(page)).game.dice).toHaveLength(6);
  });

  it("says that a recording has ended, and downloads the current game, once another tab has moved", async () => {
    const page = await open(table);
    await button(page, "Record from here").click();
    await button(page, "Stop and download").waitFor();
    await tap(page, "Roll");
    const { game } = await tap(await secondTab(page, table), "die 1");
    const save = await downloaded(page, button(page, "Download save"));
    expect((await createMachine({ save: save.buffer })).game()).toEqual(game);
    await button(page, "Continue here").click();
    await page.getByText("The recording has ended").waitFor();
    expect(String((await downloaded(page, button(page, "Download it"))).buffer)).toContain("tap Roll");
  });

  it("makes the form and the snippet agree with an opened save, until that is undone", async () => {
    const page = await open(table);
    const mine = await tap(page, "Roll");
    const snippet = () => page.textContent("#element-snippet");
    const preferences = { playTo: 3000, startPoints: 0, makeItGood: false, speed: "fast", sound: 0 };
    await openSave(page, { players: ["Cy", "Di", "Ed"], preferences, extras: false });
    for (const part of [
      'players="3"',
      'play-to="3000"',
      'start-points="0"',
      'make-it-good="no"',
      'speed="fast"',
      'sound="0"',
      "no-extras",
    ])
      expect(await snippet()).toContain(part);
    expect(await page.locator("[name=play-to]").inputValue()).toBe("3000");
    await button(page, "Undo").click();
    expect(await settled(page)).toEqual(mine);
    await openSave(page, { players: ["Gus", "Hal"], app: "sam5000", edition: "demo", launcher: false });
    expect(await snippet()).toContain('<palm-5000 app="sam5000" edition="demo" no-launcher>');
    await page.reload();
    expect(await names(page)).toBe("Gus,Hal");
  });
});
