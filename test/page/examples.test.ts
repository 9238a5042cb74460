// The pages of docs/examples/, from their own server.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { nextMove, WIN } from "../browser/strategy.js";
import { eventually, Palm } from "../browser/visit.js";
import { lacksChromium, launchChromium } from "../support/chromium.js";
import { PHONE, scratchFolder, startServing } from "./support.js";

const folder = scratchFolder();

async function open(name: string, options = {}) {
  const first = await startServing(process.execPath, [
    "docs/examples/server.js",
    "0",
    mkdtempSync(join(folder, name)),
  ]);
  return visit(new URL(`${name}.html`, first).href, options);
}

async function visit(address: string, options = {}) {
  const browser = await launchChromium();
  const context = await browser.newContext(options);
  const uncaught = [];
  context.on("weberror", (error) => uncaught.push(error.error()));
  onTestFinished(async () => {
    await browser.close();
    expect(uncaught).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  return new Palm(page);
}

const says = (page: Page, text: string) => page.locator("p[role=status]", { hasText: text }).waitFor();
const onPalm = (palm: Palm, code: string) =>
  palm.run(`const palm = document.querySelector("palm-5000"); await palm.idle(); ${code}`);

test("each page has a test below", () => {
  const pages = readdirSync("docs/examples").filter((name) => name.endsWith(".html"));
  expect(pages).toEqual(
    ["daily", "frame", "gallery", "leaderboard", "saves", "tutorial"].map((name) => `${name}.html`),
  );
});

describe.skipIf(lacksChromium())("the example", () => {
  test("of a tutorial follows the learner, shows each move, and starts again", async () => {
    const palm = await open("tutorial", PHONE);
    const { page } = palm;
    const showMe = () => page.getByRole("button", { name: "Show me" }).dblclick();
    await says(page, "Tap Roll");
    await showMe();
    await says(page, "Three ones");
    await page.getByRole("button", { name: "Start again" }).dblclick();
    await says(page, "Tap Roll");
    await palm.button("Undo").click();
    await says(page, "Three ones");
    await page.getByRole("button", { name: "Start again" }).click();
    await says(page, "Tap Roll");
    await palm.settle();
    await palm.click("Roll", "die 3");
    await showMe();
    await says(page, "Tap Done");
    await palm.click("Done");
    await says(page, "Your score is 1000");
    expect(await palm.stored()).toEqual({});
  });

  test("of a leaderboard counts a restored game once, and the next game too", async () => {
    const palm = await open("leaderboard");
    const win = (before: string) =>
      Promise.all([
        palm.page.waitForResponse("**/scores"),
        onPalm(palm, `${before}; await palm.idle(); ${WIN}`),
      ]);
    const board = () => palm.page.locator("#board li").allTextContents();
    await says(palm.page, "Nobody has won yet");
    await win(
      'palm.type("<b>Ann\\n"); await palm.idle(); palm.type("Bob\\n"); await palm.idle(); start = palm.save()',
    );
    await win("await palm.restore(start)");
    await eventually(board).toEqual(["<b>Ann: 5100"]);
    await win('palm.tap("Yes")');
    const script = "players Cy Di\ndice 4 4 4 4 4 4 1 2 2 3 3 4\n".concat(
      ...["Roll", 1, 2, 3, 4, 5, 6, "Roll", 1, "Done"].map(
        (name) => `tap "${name > 0 ? "die " : ""}${name}"\n`,
      ),
    );
    const shown = await onPalm(
      palm,
      `palm.addEventListener("gameover", ({ detail }) => { shown = detail });
      await palm.play(${JSON.stringify(script)});
      await palm.idle();
      return shown;`,
    );
    expect(shown).toMatchObject({ scripted: true, scores: [5100, 0] });
    await palm.page.reload();
    await eventually(board).toHaveLength(2);
  });

  test("of saves on a server outlasts a reload, a lost request, a lost answer and a second tab", async () => {
    const palm = await open("saves");
    const { page } = palm;
    await says(page, "A new game");
    await page.route("**/save", (route) => route.abort());
    await onPalm(palm, "palm.loadDice([1, 1, 5, 2, 3, 4])");
    await palm.click("Roll");
    await says(page, "Not saved yet");
    await page.unroute("**/save");
    await says(page, "Saved.");
    await page.route("**/save", (route) => route.fetch().then(() => route.abort()));
    await palm.click("die 2");
    await says(page, "Not saved yet");
    await palm.click("die 2");
    await page.unroute("**/save");
    await says(page, "Saved.");
    const game = await palm.game();

    const second = new Palm(await page.context().newPage());
    await second.page.goto(page.url());
    await says(second.page, "Welcome back");
    expect(await second.game()).toEqual(game);
    await second.settle();
    await second.click("die 3");
    await says(second.page, "Saved.");
    await palm.control("die 1").click({ force: true });
    await says(page, "went on somewhere else");
    await page.reload();
    await says(page, "Welcome back");
    expect([(await palm.game()).turnPoints, await palm.stored()]).toEqual([50, {}]);
  });

  test("of a gallery plays all three, and hands over the one that is touched", async () => {
    const { page } = await open("gallery", { viewport: { width: 1366, height: 900 } });
    const all = ["#palm", "#sam", "#lights"].map((id) => new Palm(page, id));
    for (const palm of all) {
      await palm.element.evaluate((element) => element.ready);
      const seen = new Set();
      await eventually(async () => seen.add(`${await palm.frame()}`).size).toBeGreaterThan(3);
    }
    await all[0].element.click();
    await eventually(all[0].names).toContain("OK");
    expect(await page.locator("[attract]").count()).toBe(2);
  });

  test("of a frame rolls the dice, and hears of it", async () => {
    const { page } = await open("frame");
    await page.getByRole("button", { name: "Roll for me" }).click();
    await says(page, "Rolled");
    expect(await page.locator("p[role=status]").textContent()).toMatch(/^Rolled( [1-6]){6}\.$/);
  });
});

const DAY = "2030-05-17";
const NEXT_DAY = "2030-05-18";
/** Gives DAY a short game, which `nextMove` wins. */
const SECRET = "h".repeat(32);

/** The daily challenge's server, under a clock that the test sets. With `secret`, its dice are the same in every run. */
async function startDaily({
  home = mkdtempSync(join(folder, "daily")),
  secret = true,
  from = "docs/examples",
} = {}) {
  const clock = join(home, "clock");
  const setClock = (time: string) => writeFileSync(clock, time);
  setClock(`${DAY}T23:50Z`);
  if (secret) writeFileSync(join(home, "daily-secret"), SECRET);
  const preload = `import { readFileSync } from "node:fs";
    Date.now = () => Date.parse(readFileSync(${JSON.stringify(clock)}, "utf8"));`;
  const hook = `data:text/javascript,${encodeURIComponent(preload)}`;
  const url = await startServing(process.execPath, [
    "--import",
    hook,
    join(from, "daily-server.js"),
    "0",
    home,
  ]);
  return {
    url,
    home,
    setClock,
    challenge: async (day = "") => (await fetch(`${url}challenge?day=${day}`)).json(),
    async send(entry) {
      const body = typeof entry === "string" ? entry : JSON.stringify({ day: DAY, name: "Ann", ...entry });
      const response = await fetch(`${url}entries`, { method: "POST", body });
      return { status: response.status, ...(await response.json()) };
    },
  };
}

async function play(options, { dice = [], moves = Infinity, choose = nextMove } = {}) {
  const palm = await createMachine(options);
  palm.loadDice(dice);
  for (let move = 0; move < moves && !palm.game().winners.length; move++) {
    palm.tap(choose(palm.game()));
    palm.settle();
  }
  const [score, against] = palm.game().players.map((player) => player.score);
  return { record: palm.record(), result: { score, against } };
}

/** Never banks, and so never scores. */
const rashMove = (game) => nextMove(game).replace("Done", "Roll");

describe("the daily challenge's server", () => {
  test("refuses each kind of bad entry by name", async () => {
    const daily = await startDaily();
    const { options } = await daily.challenge();
    const { record } = await play(options);
    const entries = [
      ["dice", await play(options, { dice: [1, 1, 1, 1, 1, 5] })],
      ["seed", await play({ ...options, seed: 7 })],
      ["rules", await play({ ...options, rules: { ...options.rules, startPoints: 0 } })],
      ["dealing", await play({ ...options, dealing: "in-order" })],
      ["players", await play({ ...options, players: ["Player", { computer: "novice" }] })],
      ["players", await play({ ...options, players: ["Player", "Friend"] })],
      ["app", await play({ ...options, app: "sam5000" }, { moves: 0 })],
      ["unfinished", await play(options, { moves: 3 })],
      ["damaged", { record: record.slice(0, -1) }],
      ["not-a-record", { record: "5000" }],
      ["too-large", { record: record.padEnd(5000, "7") }],
      ["name", { record, name: " " }],
      ["name", { record, name: "A".repeat(17) }],
      ["name", { record, name: "Ann\u202e" }],
      ["closed", { record, day: "../clock" }],
      ["not-an-entry", { record: 7 }],
      ["not-an-entry", "null"],
      ["not-an-entry", "{"],
    ];
    for (const [code, entry] of entries) expect(await daily.send(entry)).toMatchObject({ status: 400, code });
    expect(await daily.send({ record: record.padEnd(20_000) })).toMatchObject({
      status: 413,
      code: "too-large",
    });
    expect((await daily.challenge()).table).toEqual([]);
  });

  test("ranks each name's best verified result, whatever score is claimed and however often", async () => {
    const daily = await startDaily();
    const { options } = await daily.challenge();
    const [good, bad] = [await play(options), await play(options, { choose: rashMove })];
    await daily.send({ record: bad.record, name: "Bob", score: 9000, against: 0 });
    await daily.send({ record: bad.record });
    await Promise.all([1, 2, 3].map(() => daily.send({ record: good.record })));
    expect(await daily.send({ record: bad.record, name: " Ann " })).toEqual({
      status: 200,
      isListed: true,
      table: [
        { name: "Ann", ...good.result },
        { name: "Bob", ...bad.result },
      ],
    });
    for (let more = 0; more < 48; more++) await daily.send({ record: bad.record, name: `Cy ${more}` });
    const { isListed, table } = await daily.send({ record: bad.record, name: "Di" });
    expect([isListed, table.length]).toEqual([false, 50]);
  });

  test("keeps a day open for an hour after midnight, and tells nothing of the next", async () => {
    const daily = await startDaily();
    const first = await daily.challenge();
    const { record } = await play(first.options);
    expect(await daily.challenge(NEXT_DAY)).toEqual(first);
    expect(await daily.send({ record, day: NEXT_DAY })).toMatchObject({ code: "closed" });
    daily.setClock(`${NEXT_DAY}T00:59Z`);
    expect(await daily.send({ record })).toMatchObject({ status: 200 });
    expect(await daily.send({ record, day: NEXT_DAY })).toMatchObject({ code: "seed" });
    expect(await daily.challenge()).toMatchObject({ day: NEXT_DAY, table: [] });
    daily.setClock(`${NEXT_DAY}T01:00Z`);
    expect(await daily.send({ record })).toMatchObject({ code: "closed" });
    expect(await daily.challenge(DAY)).toMatchObject({ day: NEXT_DAY });
  });

  test("makes a secret of its own, and keeps it and the table through a restart", async () => {
    const daily = await startDaily({ secret: false });
    const { options } = await daily.challenge();
    const { table } = await daily.send(await play(options));
    const again = await startDaily({ home: daily.home, secret: false });
    expect(await again.challenge()).toEqual({ day: DAY, options, table });
    const other = await startDaily({ secret: false });
    expect((await other.challenge()).options.seed).not.toBe(options.seed);
  });

  test("runs from a copy in a project, on the loopback address, and serves the page's files alone", async () => {
    const project = mkdtempSync(join(folder, "project"));
    cpSync("docs/examples", project, { recursive: true });
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    mkdirSync(join(project, "node_modules"));
    symlinkSync(resolve("."), join(project, "node_modules/palm5000"), "junction");
    const { url } = await startDaily({ home: project, from: project });
    const paths = ["", "dist/palm5000.js", "daily-secret", "daily-contest.js"];
    const statuses = await Promise.all(paths.map(async (path) => (await fetch(url + path)).status));
    expect([new URL(url).hostname, statuses]).toEqual(["127.0.0.1", [200, 200, 404, 404]]);
  });
});

describe.skipIf(lacksChromium())("the daily challenge's page", () => {
  const cells = (page: Page) => page.locator("#results td").allTextContents();
  async function enter(page: Page, name: string) {
    await page.getByLabel("Your name").fill(name);
    await page.getByRole("button", { name: "Enter my result" }).click();
  }
  async function playOn(palm: Palm, moves = Infinity) {
    for (let move = 0; move < moves; move++) {
      const game = await onPalm(palm, "return palm.game()");
      if (game.winners.length) return;
      await onPalm(palm, `palm.tap("${nextMove(game)}"); await palm.idle()`);
    }
  }

  test("enters a whole game, through midnight, reloads and a lost answer", async () => {
    const daily = await startDaily();
    const { score, against } = (await play((await daily.challenge()).options)).result;
    const palm = await visit(daily.url, PHONE);
    const { page } = palm;
    await says(page, `Play the challenge of ${DAY}`);
    await playOn(palm, 5);
    const game = await palm.game();
    daily.setClock(`${NEXT_DAY}T00:05Z`);
    await page.reload();
    await says(page, `Play the challenge of ${DAY}`);
    expect(await palm.game()).toEqual(game);
    expect(await page.getByLabel("Your name").isVisible()).toBe(false);

    await playOn(palm);
    await says(page, `You scored ${score}, and the computer ${against}.`);
    // The finished game is entered, though another has begun.
    await onPalm(palm, 'palm.tap("Yes")');
    await page.reload();
    await says(page, `You scored ${score}`);
    await page.route("**/entries", (route) => route.fetch().then(() => route.abort()));
    await enter(page, "<b>Ann</b>");
    await says(page, "not entered");
    await page.unroute("**/entries");
    await enter(page, "<b>ANN</b>");
    await says(page, "Your game is verified");
    expect(await cells(page)).toEqual(["<b>Ann</b>", score, against, score - against].map(String));

    await page.getByRole("link", { name: "Today's challenge" }).click();
    await says(page, `Play the challenge of ${NEXT_DAY}`);
    expect([await cells(page), (await palm.game()).players[0].score]).toEqual([[], 0]);
  });

  test("says why loaded dice are refused, and takes the honest game that follows", async () => {
    const palm = await visit((await startDaily()).url);
    const { page } = palm;
    await says(page, "Play the challenge");
    await onPalm(palm, WIN);
    await says(page, "You scored 5100");
    await enter(page, "Ann");
    await says(page, "they are loaded");
    expect(await cells(page)).toEqual([]);
    await onPalm(palm, 'palm.tap("Yes")');
    await playOn(palm);
    await enter(page, "Ann");
    await says(page, "Your game is verified");
    expect(await cells(page)).toHaveLength(4);
  });
});
