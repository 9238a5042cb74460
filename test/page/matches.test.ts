import type { Page } from "playwright-core";
import { afterAll, describe, expect, it } from "vitest";
import { createMachine } from "../../dist/index.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { action, count, exported, importFile, rows } from "./history-support.js";
import {
  bankTriple,
  button,
  DESKTOP,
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

const CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
const QUICK = "speed=fast&sound=0";

const matches = (page: Page) => page.locator("#matches li");
const match = (page: Page, text: string) => matches(page).filter({ hasText: text });
const control = (page: Page, text: string, name: string) => match(page, text).getByRole("button", { name });
const names = async (page: Page) => (await settled(page)).game.players.map(({ name }) => name).join();

/** The end of the link that `sender` has for Bob, after one turn. `digit` makes its id. */
async function invitation(digit: string, sender: string, rules: object = { startPoints: 0 }) {
  const machine = await createMachine({ seed: 7, players: [sender, "Bob"], rules });
  machine.loadDice([4, 4, 4, 2, 2, 3]);
  for (const name of ["Roll", "die 1", "die 2", "die 3", "Done"]) {
    machine.tap(name);
    machine.settle();
  }
  return `#palm5000=${digit.repeat(16)}${machine.record()}`;
}

async function copied(page: Page, target: { click(): Promise<void> }) {
  await target.click();
  await page.locator("#message").getByText("The link is copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

describe.skipIf(lacksChromium())("matches by link on the home page", async () => {
  const open = useChromium();
  const host = await serveFiles({}, { folder: "dist", headers: STRICT_CSP });
  const home = `${host.url}site/`;
  const quick = `${home}?${QUICK}`;
  afterAll(() => host.close());

  async function follow(page: Page, link: string, sender: string) {
    await page.goto(link);
    await match(page, `${sender}: 400`).getByText("On screen").waitFor();
    return settled(page);
  }

  it("plays a match between two browsers as the page says to, and both keep it in History once", async () => {
    const ann = await open(`${quick}&players=Ann,Bob&rules=playTo 1000,startPoints 0`, CLIPBOARD);
    await play(ann, "5000", "Extras", "Play by Link", "OK");
    await match(ann, "Your turn, Ann").waitFor();
    await bankTriple(ann, 4);
    const bob = await open("about:blank", CLIPBOARD);
    await follow(bob, await copied(ann, control(ann, "Waiting for Bob", "Copy link")), "Ann");
    expect(await matches(bob).textContent()).toMatch(/Bob's turn.*Play to: 1000/);
    const { game } = await bankTriple(bob, 1);
    const last = await copied(bob, action(bob, "Won by Bob", "Copy link"));
    await ann.goto(last);
    await count(ann).toBe(1);
    await eventually(async () => (await settled(ann)).game).toEqual(game);
    for (const page of [ann, bob]) {
      await page.reload();
      await settled(page);
      await count(page).toBe(1);
      expect(await page.locator("#matches li, #games li").count()).toBe(0);
    }
    expect(await importFile(ann, JSON.stringify(await exported(bob)))).toContain("1 game was here already");

    await action(ann, "Won by Bob", "Delete").click();
    const tab = await secondTab(ann, last);
    await tab.getByText("This link has nothing new").waitFor();
    expect(await rows(tab).count()).toBe(0);
  });

  it("keeps the ending that the player chooses, of a match that has forked", async () => {
    const link = quick + (await invitation("a", "Ann", { playTo: 500, startPoints: 0 }));
    const [bob, rival] = [await open(quick), await open(quick, CLIPBOARD)];
    for (const [page, face] of [
      [bob, 5],
      [rival, 6],
    ] as const) {
      await follow(page, link, "Ann");
      await bankTriple(page, face);
      await count(page).toBe(1);
    }
    await bob.goto(await copied(rival, action(rival, "Won by Bob", "Copy link")));
    await bob.getByText("a turn was played differently").waitFor();
    await settled(bob);
    await bob.getByRole("button", { name: "Use the link's" }).click();
    await eventually(() => rows(bob).allTextContents()).toEqual([expect.stringContaining("Bob: 600")]);
  });

  it("lists several with whose turn it is, resumes each, and keeps the player's own game", async () => {
    const page = await open(`${quick}&players=Me,You&seed=7`);
    const mine = await tap(page, "Roll");
    await follow(page, page.url() + (await invitation("a", "<i>Ann")), "<i>Ann");
    const answered = await bankTriple(page, 6);
    await match(page, "Waiting for <i>Ann").waitFor();
    await follow(page, page.url() + (await invitation("b", "Cy")), "Cy");
    const rolled = await tap(page, "Roll");
    await page.reload();
    await match(page, "Cy").getByText("Your turn, Bob").waitFor();
    await control(page, "Ann", "Resume").dblclick();
    await eventually(async () => (await settled(page)).game).toEqual(answered.game);
    expect(await page.locator("palm-5000 [part~=notice]").textContent()).not.toContain("nothing new");
    await control(page, "Cy", "Resume").click();
    await eventually(async () => (await settled(page)).game).toEqual(rolled.game);
    expect([await matches(page).count(), await page.locator("#games li").count()]).toEqual([2, 1]);
    await page.locator("#games").getByRole("button", { name: "Resume" }).click();
    await eventually(() => settled(page)).toEqual(mine);
    // Last, since a key puts the focus ring in every later frame.
    await control(page, "Cy", "Resume").press("Enter");
    await eventually(async () => (await settled(page)).game).toEqual(rolled.game);
    expect(await matches(page).count()).toBe(2);
  });

  it("deletes a match for good, on screen or not, unless that is undone", async () => {
    const page = await open(quick);
    await follow(page, quick + (await invitation("a", "Ann")), "Ann");
    await follow(page, quick + (await invitation("b", "Cy")), "Cy");
    const { game } = await bankTriple(page, 6);
    await control(page, "Waiting for Cy", "Delete").evaluate((each: HTMLElement) => [
      each.click(),
      each.click(),
    ]);
    await match(page, "Cy").getByText("Deleted").waitFor();
    expect(await names(page)).not.toContain("Cy");
    await control(page, "Cy", "Undo").click();
    await match(page, "Waiting for Cy").getByText("On screen").waitFor();
    expect((await settled(page)).game).toEqual(game);
    for (const name of ["Ann", "Cy"]) {
      await control(page, name, "Delete").click();
      await match(page, name).getByText("Deleted").waitFor();
    }
    await page.reload();
    await tap(page, "OK");
    await page.locator("#games li").waitFor();
    expect([await matches(page).count(), await page.locator("#games li").count()]).toEqual([0, 1]);
  });

  it("opens a link under options that take none, in SAM5000, and during a replay", async () => {
    const page = await open("about:blank");
    await follow(page, `${quick}&locked&no-extras${await invitation("a", "Ann")}`, "Ann");
    await page.reload();
    expect(await names(page)).toBe("Ann,Bob");
    await page.getByRole("radio", { name: "SAM5000" }).check();
    await settled(page);
    await follow(page, page.url() + (await invitation("b", "Cy")), "Cy");
    expect(await page.getByRole("radio", { name: "5000", exact: true }).isChecked()).toBe(true);
    await importFile(page);
    await action(page, "Won by Zoë", "Replay").click();
    await button(page, "Back to my game").waitFor();
    await control(page, "Ann", "Resume").click();
    await eventually(() => names(page)).toBe("Ann,Bob");
    expect(await button(page, "Back to my game").isVisible()).toBe(false);
  });

  it("follows a match that is played on another page of the site, into History", async () => {
    host.files["post.html"] =
      '<script src="palm5000.js"></script><palm-5000 speed="fast" sound="0"></palm-5000>';
    const page = await open(quick);
    const link = await invitation("a", "Ann", { startPoints: 0, playTo: 1000 });
    const post = await secondTab(page, `${host.url}post.html${link}`);
    await match(page, "It is Bob's turn").waitFor();
    await post.getByText("If that is you, roll").waitFor();
    await bankTriple(post, 1);
    await action(page, "Won by Bob", "Replay").waitFor();
    await eventually(() => page.locator("#matches li, #games li").count()).toBe(0);
  });

  it("says that a link is cut short, and lists a damaged match so that it can be deleted", async () => {
    const page = await open(quick + (await invitation("a", "Ann")).slice(0, -5));
    await page.getByText(/cannot be opened.*cut short/).waitFor();
    expect(await matches(page).count()).toBe(0);
    await page.evaluate(() => localStorage.setItem(`palm5000-match:${"c".repeat(16)}`, "["));
    await page.reload();
    await control(page, "Open its latest link again", "Delete").click();
    await match(page, "Deleted").waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("match");
  });

  it.each([
    ["dark", DESKTOP],
    ["light", PHONE],
  ] as const)("gives axe-core nothing to find: %s", async (colorScheme, device) => {
    const page = await open(quick, { ...device, colorScheme });
    await follow(page, quick + (await invitation("a", "Ann")), "Ann");
    await follow(page, quick + (await invitation("b", "WWWWWWWW")), "WWWWWWWW");
    expect(await faultsOf(page)).toEqual([]);
  });
});
