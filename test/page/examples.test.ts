// The pages of docs/examples/, from their own server.
import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { WIN } from "../browser/strategy.js";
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
  const browser = await launchChromium();
  const context = await browser.newContext(options);
  const uncaught = [];
  context.on("weberror", (error) => uncaught.push(error.error()));
  onTestFinished(async () => {
    await browser.close();
    expect(uncaught).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(new URL(`${name}.html`, first).href);
  return new Palm(page);
}

const says = (page: Page, text: string) => page.locator("p[role=status]", { hasText: text }).waitFor();
const onPalm = (palm: Palm, code: string) =>
  palm.run(`const palm = document.querySelector("palm-5000"); await palm.idle(); ${code}`);

test("each page has a test below", () => {
  const pages = readdirSync("docs/examples").filter((name) => name.endsWith(".html"));
  expect(pages).toEqual(
    ["frame", "gallery", "leaderboard", "saves", "tutorial"].map((name) => `${name}.html`),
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
