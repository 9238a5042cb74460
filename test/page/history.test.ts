import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, describe, expect, it } from "vitest";
import { createMachine, verifyRecord } from "../../dist/index.js";
import { nextMove } from "../browser/strategy.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { action, count, exported, fileOf, GAMES, importFile, message, row, rows } from "./history-support.js";
import {
  bankTriple,
  button,
  choose,
  DESKTOP,
  downloaded,
  eventually,
  faultsOf,
  PHONE,
  play,
  STRICT_CSP,
  secondTab,
  settled,
  tap,
  useChromium,
} from "./support.js";

const QUICK_WIN =
  'players Cy Di\nrules playTo 500, startPoints 0\npreferences speed fast, sound off\ndice 1 1 1 2 2 3\ntap Roll\nsettle\ntap "die 1"\ntap "die 2"\ntap "die 3"\ntap Done\nsettle';

const standings = (page: Page) =>
  page.$$eval("#standing-rows tr", (all) =>
    all.map((each) =>
      [...each.querySelectorAll("th, td:not(:last-child), div")].map((cell) => cell.textContent),
    ),
  );
const focused = (page: Page) => page.evaluate(() => document.activeElement.textContent);

/** Plays a game out, and gives its result with the save from before its last move. */
async function oneMoveFromTheEnd(options: object) {
  const machine = await createMachine(options);
  // An old save may have a list and its dialog open.
  while (!machine.controls().some(({ name }) => /^(die 1|roll)$/i.test(name))) machine.press("escape");
  for (machine.settle(); ; ) {
    const [save, move] = [machine.save(), nextMove(machine.game())];
    machine.tap(move);
    machine.settle();
    if (machine.game().winners.length) return { save, move, game: machine.game() };
  }
}

describe.skipIf(lacksChromium())("the home page's history", async () => {
  const open = useChromium();
  const host = await serveFiles({}, { folder: "dist", headers: STRICT_CSP });
  const home = `${host.url}site/`;
  const table = `${home}?players=Ann,Bob&seed=7&speed=fast&sound=0&rules=playTo 500,startPoints 0`;
  afterAll(() => host.close());

  it("keeps each finished game, with its date, rules and scores", async () => {
    const page = await open(table);
    const before = Date.now();
    await bankTriple(page, 4);
    await bankTriple(page, 1);
    await count(page).toBe(1);
    expect(await rows(page).textContent()).toMatch(
      /Ann: 400, Bob: 1000. Won by Bob.*\d{4}.*Rules: 5000 \(Play to: 500, Start points: 0\)/,
    );
    await play(page, "Yes");
    const { game } = await bankTriple(page, 6);
    await count(page).toBe(2);
    await page.reload();
    const { games } = await exported(page);
    expect(games).toHaveLength(2);
    expect(Date.parse(games[1].date)).toBeGreaterThanOrEqual(before);
    expect((await verifyRecord(games[0].record)).players).toEqual(game.players);
  });

  it("keeps a game once, though it ends again after Undo, in another tab and from a save", async () => {
    const page = await open(table);
    await bankTriple(page, 4);
    const save = await downloaded(page, button(page, "Download save"));
    const tab = await secondTab(page, table);
    await bankTriple(tab, 1);
    await count(page).toBe(1);
    const first = await exported(page);
    await page.reload();
    await choose(page, "Open save…", save);
    await page.getByText("Opened").waitFor();
    expect((await bankTriple(page, 6)).game.winners).toEqual([1]);
    await button(page, "Undo").click();
    await eventually(async () => (await settled(page)).game.players[1].score).toBe(1000);
    await page.reload();
    expect(await exported(page)).toEqual(first);
  });

  it.each([
    [
      "SAM5000 with no Extras",
      { app: "sam5000", extras: false, seed: 7, players: ["Ann", "Bob"] },
      ["Replay", "Delete"],
    ],
    [
      "an old save with no rolls",
      { save: readFileSync("test/saves/fixtures/format-1-one-game.palm5000") },
      ["Delete"],
    ],
  ])("keeps a game of %s", async (_name, options, actions) => {
    const { save, move, game } = await oneMoveFromTheEnd(options);
    const page = await open(home);
    await choose(page, "Open save…", { name: "end.palm5000", buffer: Buffer.from(save) });
    await page.getByText("Opened").waitFor();
    await play(page, move);
    await count(page).toBe(1);
    await page.reload();
    const players = game.players.map(({ name, score }) => ({ name, score }));
    expect((await exported(page)).games).toMatchObject([{ players, winners: game.winners }]);
    expect(await rows(page).getByRole("button").allTextContents()).toEqual(actions);
  });

  it("keeps no recording, scripted game or demonstration", async () => {
    const page = await open(table);
    await choose(page, "Replay a file…", { name: "win.taps", buffer: Buffer.from(QUICK_WIN) });
    await page.getByText("End of win.taps").waitFor();
    expect((await settled(page)).game.winners).toEqual([0]);
    await button(page, "Back to my game").click();
    const palm = page.locator("palm-5000");
    await palm.evaluate((element, script) => element.play(script), QUICK_WIN);
    expect((await settled(page)).game.winners).toEqual([0]);
    await palm.evaluate((element) => element.reset());
    await palm.evaluate((element) => element.setAttribute("attract", ""));
    await page.waitForFunction(() => document.querySelector("palm-5000").game().winners.length);
    await page.reload();
    await bankTriple(page, 1);
    await row(page, "Won by Ann").waitFor();
    await count(page).toBe(1);
  });

  it("gives each name's wins, best turn and record against the others, as text", async () => {
    const page = await open(home);
    await importFile(page);
    expect(await standings(page)).toEqual([
      ["<b>&amp;", "1 of 1", "1100", "Ann 1–0"],
      ["Computer (expert)", "1 of 1", "1600", "bob 1–0"],
      ["Zoë", "1 of 1", "1500", "Ann 1–0", "bob 1–0"],
      ["bob", "1 of 3", "2600", "Computer (expert) 0–1", "Ann 1–0", "Zoë 0–1"],
      ["Ann", "0 of 3", "1500", "<b>&amp; 0–1", "bob 0–1", "Zoë 0–1"],
    ]);
    expect(await rows(page).first().textContent()).toContain("<b>&amp;: 1200, Ann: 150. Won by <b>&amp;");
  });

  it("replays a game, asked twice, and gives back the one in progress", async () => {
    const page = await open(table);
    await importFile(page);
    const mine = await tap(page, "Roll");
    await action(page, "Won by <b>", "Replay").evaluate((each: HTMLElement) => [each.click(), each.click()]);
    await page.getByText("End of <b>&amp; v Ann").waitFor();
    const { game } = await settled(page);
    expect(game).toEqual(await verifyRecord(GAMES[0].record));
    await page.locator('[data-name="Yes"]').click();
    expect((await settled(page)).game).toEqual(game);
    await action(page, "Won by SAM", "Replay").dblclick();
    await page.getByText("Replaying bob v SAM").waitFor();
    expect(await page.getAttribute("palm-5000", "app")).toBeNull();
    await button(page, "Back to my game").click();
    await eventually(() => settled(page)).toEqual(mine);
    await action(page, "Won by Zoë", "Replay").click();
    await page.getByText("Replaying Ann v Bob v Zoë").waitFor();
    await page.reload();
    expect(await settled(page)).toEqual(mine);
    expect((await exported(page)).games).toEqual(GAMES);
  });

  it("deletes one game or all, by keys or a double click, and brings them back", async () => {
    const page = await open(home);
    await importFile(page);
    await action(page, "Won by Zoë", "Delete").press("Enter");
    await eventually(() => focused(page)).toBe("Undo");
    expect((await standings(page)).map(([name]) => name)).not.toContain("Zoë");
    await page.keyboard.press("Enter");
    await eventually(() => focused(page)).toBe("Replay");
    await button(page, "Delete all").press("Enter");
    await count(page).toBe(0);
    await eventually(() => focused(page)).toBe("Bring all back");
    await page.keyboard.press("Enter");
    await count(page).toBe(GAMES.length);
    await action(page, "Won by SAM", "Delete").dblclick();
    await page.reload();
    expect((await exported(page)).games).toEqual(GAMES.filter(({ app }) => app !== "sam5000"));
  });

  it("shows the latest games first, and earlier ones when asked", async () => {
    const page = await open(home);
    const copies = GAMES.map((game, index) => ({
      ...game,
      id: `${index}`.repeat(16),
      date: `2020-01-0${index + 1}T12:00Z`,
    }));
    await importFile(page, fileOf([...copies, ...GAMES]));
    const dates = () =>
      page.$$eval("#history time", (all) => all.map((each) => each.getAttribute("datetime")));
    expect(await dates()).toEqual(GAMES.map(({ date }) => date));
    await button(page, "Earlier games (5)").press("Enter");
    await count(page).toBe(10);
    expect(await page.locator("#history li:nth-child(6) :focus").count()).toBe(1);
  });

  it("holds a game that storage refuses, for export", async () => {
    const page = await open(table);
    await settled(page);
    await page.evaluate(`void (Storage.prototype.setItem = () => { throw new Error("full"); })`);
    await bankTriple(page, 1);
    await eventually(() => message(page)).toContain("History cannot keep this game");
    expect(await rows(page).textContent()).toContain("Not stored");
    expect((await exported(page)).games).toMatchObject([{ winners: [0] }]);
  });

  it.each([
    ["light", DESKTOP],
    ["dark", PHONE],
  ] as const)("gives axe-core nothing to find: %s", async (colorScheme, device) => {
    const page = await open(home, { ...device, colorScheme });
    await importFile(page);
    await action(page, "Won by SAM", "Delete").click();
    await action(page, "Won by SAM", "Undo").waitFor();
    expect(await faultsOf(page)).toEqual([]);
  });
});
