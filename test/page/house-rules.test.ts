import type { Page } from "playwright-core";
import { afterAll, describe, expect, it } from "vitest";
import { createMachine, verifyRecord } from "../../dist/index.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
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
  settled,
  tap,
  useChromium,
} from "./support.js";

const field = (page: Page, name: string) => page.locator("#rule-fields").getByLabel(name, { exact: true });
const refusals = (page: Page) => page.locator(".refusal:not(:empty)").allTextContents();
const snippet = (page: Page) => page.textContent("#element-snippet");
const preset = (page: Page) => page.locator("#preset option:checked").textContent();

async function recordOf(page: Page) {
  await settled(page);
  return page.locator("palm-5000").evaluate((element) => element.record());
}

async function enter(page: Page, name: string, value: string) {
  await field(page, name).fill(value);
  await page.keyboard.press("Tab");
}

describe.skipIf(lacksChromium())("house rules on the home page", async () => {
  const open = useChromium();
  const host = await serveFiles({}, { folder: "dist", headers: STRICT_CSP });
  const home = `${host.url}site/`;
  const table = `${home}?players=Ann,Bob&seed=7&speed=fast&sound=0`;
  afterAll(() => host.close());

  async function openRules(url = table, device: object = DESKTOP) {
    const page = await open(url, device);
    await page.locator("#house-rules summary").click();
    await settled(page);
    return page;
  }

  it("plays each preset, and keeps the game of each", async () => {
    const page = await open(table);
    const own = await bankTriple(page, 1);
    for (const rules of ["farkle", "10000"] as const) {
      await page.selectOption("#preset", rules);
      await verifyRecord(await recordOf(page), { rules });
      expect(await snippet(page)).toContain(`rules="${rules}"`);
      expect(await page.textContent("#course")).toContain("reaches 10000 the others have one more turn");
    }
    await page.reload();
    await verifyRecord(await recordOf(page), { rules: "10000" });
    await page.selectOption("#preset", "5000");
    expect(await settled(page)).toEqual(own);
    expect(await snippet(page)).not.toContain("rules");
  });

  it("takes fields by keys alone, and writes snippets that play by them", async () => {
    const page = await open(table);
    await settled(page);
    await page.locator("#house-rules summary").press("Enter");
    for (const value of ["5", "2500", "300"]) {
      await page.keyboard.press("Tab");
      await page.keyboard.type(value);
    }
    await page.keyboard.press("Enter");
    for (const name of ["Finish round", "Last turn"]) await field(page, name).press("Space");
    const rules = { dice: 5, playTo: 2500, startPoints: 300, lastTurn: true };
    await verifyRecord(await recordOf(page), { rules });
    expect(await preset(page)).toBe("House rules");
    expect(await page.locator("[name=play-to] option:checked").textContent()).toBe("2500");
    host.files["embed.html"] = await snippet(page);
    host.files["frame.html"] = (await page.textContent("#frame-snippet")).replace(/ style=".*?"/, "");
    await page.goto(`${host.url}embed.html`);
    await verifyRecord(await recordOf(page), { rules });
    await page.goto(`${host.url}frame.html`);
    await verifyRecord(await recordOf(page.frames()[1] as never), { rules });
  });

  it("refuses unplayable rules by the field's name, and leaves the game alone", async () => {
    const page = await openRules();
    const playing = await tap(page, "Roll");
    for (const [name, bad, good, refusal] of [
      ["Dice", "7", "6", /^Dice is 7; allowed: .*3 to 6/],
      ["Play to", "1234", "5000", /^Play to is 1234; allowed: a multiple of 50/],
      ["Straight", "", "2000", /^Straight is empty/],
    ] as const) {
      await enter(page, name, bad);
      expect(await refusals(page)).toEqual([expect.stringMatching(refusal)]);
      expect(await field(page, name).getAttribute("aria-invalid")).toBe("true");
      expect(await settled(page)).toEqual(playing);
      await enter(page, name, good);
      expect(await refusals(page)).toEqual([]);
    }
    await enter(page, "Three 1s", "2000");
    await field(page, "Doubling").check();
    expect(await refusals(page)).toEqual([expect.stringMatching(/^Three 1s is 2000.*with doubling/)]);
    await enter(page, "Three 1s", "1200");
    await verifyRecord(await recordOf(page), { rules: { threeOnes: 1200, doubling: true } });
  });

  it("says which field spoils the rules of an address", async () => {
    const page = await open(`${table}&rules=farkle,dice 9`);
    await verifyRecord(await recordOf(page), { rules: "5000" });
    expect(await page.textContent("#message-text")).toMatch(/rules .*dice is 9/);
    expect(await snippet(page)).not.toContain("rules");
  });

  it("prints the scores that the game pays under each preset", async () => {
    const page = await open(table);
    for (const [rules, count] of [
      ["farkle", 12],
      ["10000", 10],
    ] as const) {
      await page.selectOption("#preset", rules);
      const rows = await page.$$eval("#score-rows tr", (all) =>
        all.map((row) => [
          row.querySelector<HTMLElement>("[data-dice]").dataset.dice,
          row.querySelector("td").textContent,
        ]),
      );
      expect(rows).toHaveLength(count);
      for (const [dice, points] of rows) {
        const faces = dice.split(" ").map(Number);
        const machine = await createMachine({ rules, players: ["Ann", "Bob"] });
        machine.loadDice([...faces, 2, 6, 6, 4, 3].slice(0, 6));
        for (const name of ["Roll", ...faces.map((_, index) => `die ${index + 1}`)]) {
          machine.tap(name);
          machine.settle();
        }
        const unit = { face: faces[0], "three alike": 100 * faces[0] }[points.split(" × ")[1]] ?? 1;
        expect(machine.game().turnPoints, `${rules}: ${dice}`).toBe(
          unit * (Number.parseInt(points, 10) || 0),
        );
      }
    }
  });

  it("carries the rules, the dealing and the lock in saves and recordings", async () => {
    const page = await openRules();
    await page.selectOption("#preset", "farkle");
    await enter(page, "Play to", "3000");
    await page.getByLabel("Deal by turn").check();
    await page.getByLabel("Lock the rules").check();
    await button(page, "Record a new game").click();
    await button(page, "Stop and download").waitFor();
    const played = await tap(page, "Roll");
    const record = await recordOf(page);
    const recording = await downloaded(page, button(page, "Stop and download"));
    for (const line of [/^rules .*playTo 3000/m, /^dealing by-turn$/m, /^locked/m])
      expect(String(recording.buffer)).toMatch(line);
    const save = await downloaded(page, button(page, "Download save"));

    const other = await open(home);
    await choose(other, "Replay a file…", recording);
    await other.getByText("End of").waitFor();
    expect(await recordOf(other)).toBe(record);
    await choose(other, "Open save…", save);
    await other.getByText("Opened").waitFor();
    await other.reload();
    expect([(await settled(other)).game, await recordOf(other)]).toEqual([played.game, record]);
    for (const part of ['rules="farkle, playTo 3000"', 'dealing="by-turn"', " locked", 'seed="7"'])
      expect(await snippet(other)).toContain(part);
  });

  it("follows rules that are chosen on the handheld, and has none to choose in SAM5000", async () => {
    const page = await openRules();
    await play(page, "5000", "Extras", "House Rules", "Farkle", "OK");
    await eventually(() => preset(page)).toBe("Farkle");
    expect(await snippet(page)).toContain('rules="farkle"');
    expect(await field(page, "Three 1s").inputValue()).toBe("300");
    await page.getByRole("radio", { name: "SAM5000" }).check();
    expect([await preset(page), await field(page, "Dice").isDisabled()]).toEqual(["SAM5000", true]);
    expect(await snippet(page)).not.toContain("rules");
  });

  it.each([
    ["light", DESKTOP],
    ["dark", PHONE],
  ])("gives axe-core nothing to find in a refusal: %s", async (colorScheme, device) => {
    const page = await openRules(`${table}&rules=10000`, { ...device, colorScheme });
    await enter(page, "Dice", "2");
    expect(await refusals(page)).toHaveLength(1);
    expect(await faultsOf(page)).toEqual([]);
  });
});
