import { readFileSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { playScript } from "../../host/script/player.js";
import { MAX_SCRIPT_BYTES } from "../../host/script/steps.js";
import { parseDiceScript } from "../script/dice-script.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { button, choose, downloaded, STRICT_CSP, settled, tap, useChromium } from "./support.js";

const SCRIPT = 'seed 1\nplayers Cy Di\ndice 1 1 5 2 3 4\ntap Roll\ntap "die 1"\n';

async function playInNode(script) {
  let last: unknown;
  for await (const { device: machine, ms } of playScript(parseDiceScript(script))) {
    machine.advance(ms);
    last = { game: machine.game(), frame: [...machine.frame] };
  }
  return last;
}

async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of all) transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    files.map(({ name, buffer }) => ({ name, bytes: [...buffer] })),
  );
  await page.dispatchEvent("palm-5000", "dragover", { dataTransfer });
  await page.locator(".dropping").waitFor();
  await page.dispatchEvent("palm-5000", "drop", { dataTransfer });
}

describe.skipIf(lacksChromium())("the home page's files", async () => {
  const open = useChromium();
  const host = await serveFiles({}, { folder: "dist/site", headers: STRICT_CSP });
  const home = `${host.url}?players=Ann,Bob&seed=7`;
  afterAll(() => host.close());

  it.each([
    ["Record a new game", /^seed 7$/m, ["Roll", "die 1"]],
    ["Record from here", /^resume /m, ["die 1", "die 2"]],
  ])("%s downloads a script that ends on the same screen in Node", async (label, beginning, taps) => {
    const page = await open(home);
    await tap(page, "Roll");
    await button(page, label).click();
    await button(page, "Stop and download").waitFor();
    for (const name of taps) await tap(page, name);
    const { name, buffer } = await downloaded(page, button(page, "Stop and download"));
    expect(name).toMatch(/^5000-[\d-]+\.taps$/);
    expect(String(buffer)).toMatch(beginning);
    expect(String(buffer)).toContain('tap "die 1"');
    expect(await playInNode(buffer)).toEqual(await settled(page));
  });

  it("offers to undo a new recording, for a game that is not on screen too", async () => {
    const page = await open(home);
    const mine = await tap(page, "Roll");
    for (const name of ["Applications", "SAM5000"]) await tap(page, name);
    await button(page, "Record a new game").click();
    await button(page, "Stop and download").waitFor();
    await settled(page);
    await button(page, "Undo").click();
    await page.getByText("The recording has ended").waitFor();
    await settled(page);
    await tap(page, "Applications");
    expect((await tap(page, "5000")).game).toEqual(mine.game);
  });

  it("knows a file by what it holds", async () => {
    const page = await open(home);
    await tap(page, "Roll");
    const { buffer } = await downloaded(page, button(page, "Download save"));
    const says = (text) => page.locator("#message-text", { hasText: text }).waitFor();
    await drop(page, { name: "download", buffer });
    await says("Opened download");
    await choose(page, "Replay a file…", { name: "wrong.taps", buffer });
    await says("Opened wrong.taps");
    await drop(page, { name: "photo", buffer: readFileSync("dist/site/icon-192.png") });
    await says("photo is a picture, not a Palm program, a save or a recording.");
    await drop(page, { name: "notes.txt", buffer: Buffer.from("hi") });
    await says("notes.txt is not a Palm program, a save or a recording.");
    await drop(page, { name: "a.zip", buffer: Buffer.from("PK\x03\x04") });
    await says("cannot open a.zip: it is damaged");
    await drop(page, { name: "none.taps", buffer: Buffer.alloc(0) });
    await says("none.taps is empty.");
  });

  it("downloads a recording that a change of options would cut short", async () => {
    const page = await open(home);
    await button(page, "Record a new game").click();
    await button(page, "Stop and download").waitFor();
    const last = await tap(page, "Roll");
    const { buffer } = await downloaded(page, {
      click: () => page.locator("[name=play-to]").selectOption("3000"),
    });
    expect(await playInNode(buffer)).toEqual(last);
  });

  it.each([
    ["dropped", drop, Buffer.from(SCRIPT)],
    [
      "chosen, in UTF-16",
      (page, file) => choose(page, "Replay a file…", file),
      Buffer.from(`\ufeff${SCRIPT}`, "utf16le"),
    ],
  ])("replays a file that is %s, then brings the player's game back", async (_how, give, buffer) => {
    const page = await open(home);
    const mine = await tap(page, "Roll");
    await give(page, { name: "<b>game.palm5000.taps", buffer });
    await page.getByText("End of <b>game.palm5000.taps").waitFor();
    expect(await settled(page)).toEqual(await playInNode(SCRIPT));
    await button(page, "Back to my game").click();
    expect(await settled(page)).toEqual(mine);
  });

  it("carries a game to another browser as a save, chosen or dropped", async () => {
    const here = await open(home);
    const mine = await tap(here, "Roll");
    const save = await downloaded(here, button(here, "Download save"));
    expect(save.name).toMatch(/^5000-[\d-]+\.palm5000$/);
    for (const give of [drop, (page, file) => choose(page, "Open save…", file)]) {
      const there = await open(host.url);
      await give(there, save);
      await there.getByText(`Opened ${save.name}`).waitFor();
      await there.reload();
      expect(await settled(there)).toEqual(mine);
    }
  });

  it("says what is wrong with a file, and keeps the game", async () => {
    const page = await open(home);
    const mine = await tap(page, "Roll");
    const save = await downloaded(page, button(page, "Download save"));
    const file = (name, content) => ({ name, buffer: Buffer.from(content) });
    const expectMessage = async (text) => {
      await page.locator("#message-text", { hasText: text }).waitFor();
      expect(await settled(page)).toEqual(mine);
    };
    await drop(page, file("typo.taps", "seed 1\ntapp Roll"));
    await expectMessage(/typo\.taps:2: .*tapp/);
    await drop(page, file("late.taps", "players Cy Di\ntap Rol"));
    await page.getByText("late.taps:2: no control 'Rol'").waitFor();
    await button(page, "Back to my game").click();
    await choose(page, "Replay a file…", file("huge.taps", "#".repeat(MAX_SCRIPT_BYTES + 2)));
    await expectMessage(/huge\.taps.*limit/);
    await drop(page, file("cut.palm5000", save.buffer.subarray(0, -1)));
    await expectMessage(/cut\.palm5000: .*truncated/);
    await drop(page, save, save);
    await expectMessage("Drop one file at a time");
    await button(page, "Close").click();
    expect(await page.textContent("#message-text")).toBe("");
  });
});
