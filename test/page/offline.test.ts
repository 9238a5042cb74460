import { once } from "node:events";
import { createServer } from "node:http";
import { PNG } from "pngjs";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { release, type SiteFiles, siteSources } from "../../host/build/site.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { STRICT_CSP, settled, tap, useChromium } from "./support.js";

const inFolder = (folder: string, files: SiteFiles) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const cacheNames = (page) => page.evaluate(() => caches.keys());

describe.skipIf(lacksChromium())("the home page offline", () => {
  const open = useChromium();
  let first: SiteFiles;
  let second: SiteFiles;
  beforeAll(async () => {
    const sources = await siteSources();
    first = await release(sources);
    second = await release({ ...sources, "page.js": `${sources["page.js"]};window.second=true` });
  });

  async function startHost(files: SiteFiles, caching: string) {
    const host = await serveFiles(files, { headers: { ...STRICT_CSP, "cache-control": caching } });
    onTestFinished(() => host.close());
    return host;
  }

  it("has a manifest that Chromium accepts, with icons of the sizes that it states", async () => {
    const host = await startHost(inFolder("dice", first), "no-store");
    const page = await open(`${host.url}dice/`);
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({
      startUrl: `${host.url}dice/`,
      scope: `${host.url}dice/`,
      display: "kStandalone",
    });
    const { icons } = JSON.parse(String(first["manifest.webmanifest"]));
    expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
    for (const { src, sizes } of icons) {
      const { width, height } = PNG.sync.read(first[src] as Buffer);
      expect(`${width}x${height}`).toBe(sizes);
    }
  });

  it("plays on after one visit, at any of its addresses, when the server is gone", async () => {
    const host = await startHost(inFolder("dice", first), "no-store");
    const page = await open(`${host.url}dice/?players=Ann,Bob&seed=7`);
    const playing = await tap(page, "Roll");
    await controlled(page);
    await host.close();
    await page.goto(`${host.url}dice/index.html?seed=7&players=Ann,Bob#embed`);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await settled(page)).toEqual(playing);
    await page.goto(`${host.url}dice/`);
    expect(await settled(page)).toEqual(playing);
    expect((await tap(page, "die 1")).game.dice[0].place).toBe("pulled");
  });

  /** Visits the game, and then puts another server at its address. */
  async function replaceHost(answer: (path: string) => Promise<[status: number, text: string]>) {
    const host = await startHost(first, "no-store");
    const page = await open(host.url);
    await controlled(page);
    await host.close();
    const other = createServer(async ({ url }, response) => {
      const [status, text] = await answer(url);
      response.writeHead(status, { "content-type": "text/html" }).end(text);
    });
    await once(other.listen(Number(new URL(host.url).port), "127.0.0.1"), "listening");
    onTestFinished(() => {
      other.close();
      other.closeAllConnections();
    });
    return page;
  }

  const workers = (page) =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

  it.each([
    ["has no such worker", "", 404],
    ["answers every address with its page", "", 200],
    ["is first opened at another path", "admin", 404],
  ])("removes itself and its cache for another application that %s", async (_, path, status) => {
    const page = await replaceHost(async (url) => [
      url === "/worker.js" ? status : 200,
      "<title>palm5000 fans</title>",
    ]);
    await page.goto(page.url() + path);
    expect(await page.title()).toBe("palm5000 fans");
    await expect.poll(() => workers(page), { timeout: 60_000 }).toBe(0);
    expect(await cacheNames(page)).toEqual([]);
  });

  it("stays, and plays, while its server is failing", async () => {
    const page = await replaceHost(async () => [503, "Back soon"]);
    await page.reload();
    await tap(page, "OK");
    expect(await workers(page)).toBe(1);
  });

  it("takes a new release on the next load, whatever the host's caching, and touches nothing of others", async () => {
    const files = { ...inFolder("dice", first), ...inFolder("dice/inner", first), "dice/other.html": "old" };
    const host = await startHost(files, "max-age=31536000");
    const page = await open(`${host.url}dice/inner/`);
    await controlled(page);
    await page.evaluate(() => caches.open("palm5000 fan club"));
    const others = await cacheNames(page);
    await page.goto(`${host.url}dice/`);
    await controlled(page);
    const outdated = (await cacheNames(page)).find((name) => !others.includes(name));
    expect([...others, outdated]).toEqual(Array(3).fill(expect.any(String)));

    Object.assign(host.files, inFolder("dice", second));
    await page.goto(`${host.url}dice/`);
    expect(await page.evaluate("window.second")).toBe(true);
    await expect.poll(() => cacheNames(page), { timeout: 60_000 }).not.toContain(outdated);
    expect(await cacheNames(page)).toEqual([...others, expect.stringContaining(`${host.url}dice/ `)]);

    expect((await page.goto(`${host.url}dice/other.html`)).fromServiceWorker()).toBe(false);
    await host.close();
    await page.goto(`${host.url}dice/?seed=1`);
    expect(await page.evaluate("window.second")).toBe(true);
  });
});
