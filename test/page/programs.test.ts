// Palm programs on the home page, and the pages that the command line makes of them.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { writeZip } from "../../host/machine/prc/files/write-zip.js";
import { eventually } from "../browser/visit.js";
import { FILES, Program } from "../prc/element/support.js";
import { application, WAIT } from "../prc/machine-code.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import {
  button,
  CLI,
  choose,
  downloaded,
  PHONE,
  STRICT_CSP,
  scratchFolder,
  settled,
  startServing,
  tap,
  useChromium,
} from "./support.js";

const folder = scratchFolder();
const cli = (...words: string[]) =>
  spawnSync(process.execPath, [CLI, ...words], { cwd: folder, encoding: "utf8" });
const DESK = { name: "My Desk.prc", buffer: FILES["desk.prc"] };
const TABLE = "?seed=7&players=Ann,Bob";

async function drop(page, ...files: { name: string; buffer: Uint8Array }[]) {
  const listed = files.map(({ name, buffer }) => [name, [...buffer]]);
  await page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, listed);
}

async function running(page, text: string) {
  const palm = new Program(page);
  await palm.element.waitFor();
  await palm.shows(text);
  await palm.settle();
  return palm;
}

const message = (page) => eventually(() => page.textContent("#message-text"));

describe.skipIf(lacksChromium())("a Palm program on the home page", () => {
  const open = useChromium();
  async function startHost() {
    const host = await serveFiles({}, { folder: "dist/site", headers: STRICT_CSP });
    onTestFinished(() => host.close());
    return host;
  }

  it("runs when dropped, outlasts a reload, shows its snippet, and leaves the dice game as it was", async () => {
    const page = await open((await startHost()).url + TABLE);
    const playing = await tap(page, "Roll");
    await drop(page, DESK, { name: "readme.txt", buffer: Buffer.from("Enjoy") });
    const palm = await running(page, "Count 0");
    await message(page).toBe("Only Palm files were opened, not readme.txt.");
    expect(await page.locator("palm-5000").isVisible()).toBe(false);
    expect(await page.textContent("#program-snippet")).toBe(
      '<script src="palm-prc.js"></script>\n<palm-prc src="My%20Desk.prc"></palm-prc>',
    );
    await palm.click("Add");
    await button(page, "Mute").click();
    expect(await palm.element.getAttribute("muted")).toBe("");
    await page.reload();
    await running(page, "Count 1");

    await page.getByRole("radio", { name: "5000", exact: true }).click();
    expect((await settled(page)).game).toEqual(playing.game);
    await button(page, "Desk").click();
    await running(page, "Count 1");
    await button(page, "Desk").click();
    await page.reload();
    expect((await settled(page)).game).toEqual(playing.game);
    await button(page, "Desk").click();
    await running(page, "Count 1");
  });

  it("fetches the second core only for a program that can run, and has it offline after that", async () => {
    const host = await startHost();
    const page = await open(host.url, PHONE);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await choose(page, "Run a program…", { name: "game.prc", buffer: Buffer.from("<!doctype html>") });
    await message(page).toContain("game.prc: it is a web page");
    expect(host.requests.join()).not.toContain("prc");
    await button(page, "Try Lights, our sample").click();
    await running(page, "Put them out!");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await host.close();
    await page.goto(`${host.url}index.html`);
    await choose(page, "Run a program…", {
      name: "desk.zip",
      buffer: Buffer.from(writeZip([{ name: "A/DESK.PRC", data: DESK.buffer }])),
    });
    await running(page, "Count 0");
  });

  it("has its data downloaded and opened by the page's buttons", async () => {
    const page = await open((await startHost()).url);
    await choose(page, "Run a program…", DESK);
    const palm = await running(page, "Count 0");
    await palm.click("Add");
    const save = await downloaded(page, button(page, "Download save"));
    await palm.click("Add");
    await choose(page, "Open save…", save);
    await running(page, "Count 1");
    await button(page, "Try Lights, our sample").click();
    await running(page, "Put them out!");
    await drop(page, save);
    await message(page).toBe("cannot open the save: it has no data of this program");
  });

  it("is recorded as a script that replays in Node and on the page", async () => {
    const page = await open((await startHost()).url);
    await choose(page, "Run a program…", DESK);
    const palm = await running(page, "Count 0");
    await palm.click("Add");
    await button(page, "Record from here").click();
    await page.locator("#activity").waitFor();
    await palm.settle();
    await palm.click("Add", "Cherry");
    await palm.press("F1");
    const frame = await palm.frame();
    const recording = await downloaded(page, button(page, "Stop and download"));
    expect(`${recording.buffer}`).toMatch(/^program "My Desk.prc"\n.*\nresume .*\nkey down app1 /s);

    mkdirSync(join(folder, "recorded"));
    writeFileSync(join(folder, "recorded", DESK.name), DESK.buffer);
    writeFileSync(join(folder, "recorded/desk.taps"), recording.buffer);
    expect(cli("test", "recorded", "--update").status).toBe(0);
    const { assertGolden } = await import("../../dist/testing.js");
    await assertGolden(Uint8Array.from(frame), join(folder, "recorded/__goldens__/desk/end.png"));

    await palm.click("Add");
    await drop(page, recording);
    await eventually(() => page.textContent("#activity-text")).toContain("End of");
    expect(await palm.frame()).toEqual(frame);
    await button(page, "Back to my game").click();
    await palm.shows("Count 3");
  });

  it("runs in the home page as one file", async () => {
    cli("bundle", "home.html");
    const page = await open(pathToFileURL(join(folder, "home.html")).href);
    await button(page, "Try Lights, our sample").click();
    await running(page, "Put them out!");
  });
});

describe("the command line", () => {
  writeFileSync(join(folder, DESK.name), DESK.buffer);
  writeFileSync(join(folder, "note.prc"), "hello");

  it.each([
    [["serve", "note.prc"], "cannot open note.prc: it is text"],
    [["serve", "gone.prc"], "gone.prc"],
    [["serve", "--launch", "Desk"], "--launch goes with"],
    [["bundle", "--program", DESK.name], "missing the page to write"],
    [["bundle", "out.html", "--program", "note.prc"], "cannot open note.prc: it is text"],
  ])("refuses %j", (words, cause) => {
    expect(cli(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  describe.skipIf(lacksChromium())("in a browser", () => {
    const open = useChromium();

    it("serves a program, and reloads with its data when the file is rebuilt", async () => {
      const path = join(folder, "built #1.prc");
      writeFileSync(path, DESK.buffer);
      const page = await open(await startServing(process.execPath, [CLI, "serve", path, "--port", "0"]));
      await (await running(page, "Count 0")).click("Add");
      rmSync(path);
      await page.waitForResponse(/version/);
      await Promise.all([
        page.waitForEvent("load"),
        writeFileSync(
          path,
          Buffer.from(DESK.buffer.toString("latin1").replace("Count ", "Total "), "latin1"),
        ),
      ]);
      await running(page, "Total 1");
    });

    it("bundles a program as one page, which plays and saves from a disk and asks for nothing else", async () => {
      const name = "</title><b>";
      writeFileSync(join(folder, "odd.prc"), application(WAIT, [], name));
      expect(cli("bundle", "--program", DESK.name, "odd.prc", "desk.html").status).toBe(0);
      const page = await open("about:blank");
      const requests = [];
      page.on("request", (request) => requests.push(request.url().replace(/.*\//, "")));
      await page.goto(pathToFileURL(join(folder, "desk.html")).href);
      const palm = await running(page, "Count 0");
      await palm.click("Add");
      await page.reload();
      await running(page, "Count 1");
      await palm.press("Home");
      await palm.shows(name);
      expect(new Set(requests)).toEqual(new Set(["desk.html"]));

      cli("bundle", "odd.html", "--program", "odd.prc");
      expect(readFileSync(join(folder, "odd.html"), "utf8")).not.toContain(name);
    });
  });
});
