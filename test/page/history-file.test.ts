import { readFileSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { createMachine } from "../../dist/index.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { count, exported, fileOf, GAMES, importFile, message, row, VERSION_1 } from "./history-support.js";
import { choose, eventually, STRICT_CSP, useChromium } from "./support.js";

const [SHORT, SAM] = GAMES;
const UNRECORDED = GAMES.at(-1);
const idOf = (index: number) => index.toString(16).padStart(16, "0");
const copies = (length: number) => Array.from({ length }, (_, index) => ({ ...UNRECORDED, id: idOf(index) }));

describe.skipIf(lacksChromium())("the history's file", async () => {
  const open = useChromium();
  const host = await serveFiles({}, { folder: "dist", headers: STRICT_CSP });
  const home = `${host.url}site/`;
  afterAll(() => host.close());

  it("imports version 1, adds nothing the second time, and exports the same", async () => {
    const page = await open(home);
    expect(await importFile(page)).toBe("Imported 5 games from h.json.");
    expect(await importFile(page)).toBe("Imported 0 games from h.json. 5 games were here already.");
    await page.reload();
    expect(await exported(page)).toEqual(JSON.parse(VERSION_1));
  });

  it("reads what version 1 stored, and mends a damaged game from a file", async () => {
    const page = await open(home);
    const stored = Object.fromEntries(
      GAMES.map((game) => [`palm5000-history:${game.id}`, JSON.stringify(game)]),
    );
    stored[`palm5000-history:${SAM.id}`] = "{";
    await page.evaluate((values) => void Object.assign(localStorage, values), stored);
    await page.reload();
    await row(page, "This game is damaged").waitFor();
    expect((await exported(page)).games).toEqual(GAMES.filter((game) => game !== SAM));
    expect(await message(page)).toContain("without 1 damaged game");
    expect(await importFile(page)).toContain("Imported 1 game ");
    expect((await exported(page)).games).toEqual(GAMES);
  });

  it("reads the manual's example, and a file as editors save it, whichever button opens it", async () => {
    const page = await open(home);
    const [, example] = /^```json\n(.*?)^```/ms.exec(readFileSync("docs/history.md", "utf8"));
    await choose(page, "Open save…", { name: "games.txt", buffer: Buffer.from(example) });
    await count(page).toBe(1);
    expect(await exported(page)).toEqual(JSON.parse(example));
    const windows = `\ufeff${VERSION_1.replaceAll("\n", "\r\n")}`;
    expect(await importFile(page, Buffer.from(windows, "utf16le"))).toBe("Imported 5 games from h.json.");
    await row(page, "Won by Zoë").waitFor();
    await importFile(page, fileOf([{ ...SHORT, id: idOf(1), date: "2030-01-01 00:30:00+0100" }]));
    expect((await exported(page)).games[0].date).toBe("2029-12-31T23:30:00.000Z");
  });

  it("refuses a bad or oversized file with the cause, and loses nothing", async () => {
    const page = await open(home);
    await importFile(page);
    for (const [content, cause] of [
      ["", "is empty"],
      ["Ann,5000", "not an exported history"],
      ["null", "not an exported history"],
      ['{"games":[]}', "not an exported history"],
      [VERSION_1.slice(0, -20), "damaged, or cut short"],
      [JSON.stringify({ format: "palm5000-history", version: 2 }), "a later version"],
      [fileOf({}), "no list of games"],
      [fileOf(copies(3001)), "3001 games, and the limit is 3000"],
      [fileOf(copies(2996)), "3000 games at most"],
      [fileOf(copies(1)).padEnd(16 * 2 ** 20 + 1), "over the limit of 16 MB"],
    ])
      expect(await importFile(page, content)).toContain(cause);
    expect((await exported(page)).games).toEqual(GAMES);
  });

  it("names each game that it leaves out, and takes the scores from the record", async () => {
    const page = await open(home);
    const unfinished = (await createMachine({ players: ["Ann", "Bob"] })).record();
    for (const [game, cause] of [
      [{ ...SAM, record: SAM.record.slice(0, -1) }, "the record is damaged"],
      [{ ...SAM, record: unfinished }, "the record is of a game that is not over"],
      [{ ...SAM, id: "__proto__" }, "id is"],
      [{ ...SAM, date: "01/02/2027" }, "date is"],
      [{ ...SAM, date: "2027-02-30T12:00:00Z" }, "date is"],
      [{ ...UNRECORDED, winners: [2] }, "a winner is 2"],
      [{ ...UNRECORDED, rules: "dice 9" }, "dice is 9"],
    ]) {
      const boast = { ...SHORT, winners: [1], players: UNRECORDED.players };
      expect(await importFile(page, fileOf([boast, game]))).toContain(`Left out 1 game. Game 2: ${cause}`);
    }
    expect((await exported(page)).games).toEqual([SHORT]);
  });

  it("imports nothing if storage has room for only some", async () => {
    const page = await open(home);
    await importFile(page, fileOf([SHORT]));
    await page.evaluate(() => {
      const ROOM = 700;
      let filler = "";
      for (let step = 2 ** 23; step >= 1; step /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(step));
          filler += "x".repeat(step);
        } catch {
          // A smaller step may fit.
        }
      }
      localStorage.setItem("filler", filler.slice(ROOM));
    });
    expect(await importFile(page)).toMatch(/^Nothing was imported.*blocked or full/);
    await page.reload();
    await eventually(async () => (await exported(page)).games).toEqual([SHORT]);
  });
});
