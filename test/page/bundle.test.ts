import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { bundlePage } from "../../host/node/bundle-page.js";
import { lacksChromium } from "../support/chromium.js";
import { CLI, downloaded, scratchFolder, settled, tap, useChromium } from "./support.js";

const folder = scratchFolder();
const bundle = (file: string) =>
  spawnSync(process.execPath, [CLI, "bundle", file], { cwd: folder, encoding: "utf8" });
const addressOf = (file: string) => pathToFileURL(join(folder, file)).href;

it("refuses a name that is not a page's, and a place that it cannot write", () => {
  writeFileSync(join(folder, "game.taps"), "tap OK");
  expect(bundle("game.taps")).toMatchObject({
    status: 2,
    stderr: "game.taps: the page's name must end in .html\n",
  });
  expect(bundle("game.taps/page.html")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a folder"),
  });
  expect(readFileSync(join(folder, "game.taps"), "utf8")).toBe("tap OK");
});

describe.skipIf(lacksChromium())("the page as one file", () => {
  const open = useChromium();

  it("plays, saves and offers the script from a disk, and asks for nothing else", async () => {
    expect(bundle("my games/5000.html")).toMatchObject({ status: 0, stdout: "Wrote my games/5000.html\n" });
    const page = await open("about:blank");
    const requests = new Set();
    page.on("request", (request) => requests.add(request.url()));
    const address = `${addressOf("my games/5000.html")}?seed=7&players=Ann%2CBob`;
    await page.goto(address);
    const playing = await tap(page, "Roll");
    await page.reload();
    expect(await settled(page)).toEqual(playing);
    expect([...requests]).toEqual([address]);
    expect(await page.$eval("#stage", (stage) => getComputedStyle(stage).position)).toBe("fixed");
    expect(await page.textContent("#frame-snippet")).toContain('src="5000.html?');
    const { name, buffer } = await downloaded(page, page.getByRole("link", { name: "palm5000.js" }));
    expect([name, buffer.equals(readFileSync("dist/palm5000.js"))]).toEqual(["palm5000.js", true]);
  });

  it("keeps a script whole, whatever text is in it", async () => {
    const text = "<!--<script> </SCRIPT> $& $1";
    const names = ["index.html", "page.css", "palm5000.js", "palm-prc.js", "lights.prc", "icon-192.png"];
    const site = new Map(names.map((name) => [name, readFileSync(`dist/site/${name}`)]));
    writeFileSync(
      join(folder, "odd.html"),
      bundlePage(site.set("page.js", Buffer.from(`window.text="${text}"`))),
    );
    expect(await (await open(addressOf("odd.html"))).evaluate("window.text")).toBe(text);
  });
});
