// What it costs a site to embed the game: bytes, delay, idle work and memory.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { launchChromium, serveFiles } from "../support/chromium.js";
import { median } from "./measure.js";

const MAX_GZIP_BYTES = 72 * 1024;
const TAPS = 60;
const IDLE_MS = 10_000;
const MOUNTS = 200;
const KEPT_MOUNTS = 20;
/** Of what one element holds while it is kept. */
const MAX_RETAINED_SHARE = 0.25;

const ELEMENT = '<palm-5000 id="palm" seed="7" players="Ann, Bob"></palm-5000>';
const PAGE = `<!doctype html><script src="palm5000.js"></script><body>${ELEMENT}`;

const kilobytes = (bytes: number) => `${(bytes / 1024).toFixed(1)} KB`;

function size() {
  const script = readFileSync("dist/palm5000.js");
  const bytes = gzipSync(script, { level: 9 }).length;
  return {
    name: "Embedded script, gzipped",
    measured: kilobytes(bytes),
    target: `at most ${kilobytes(MAX_GZIP_BYTES)}`,
    baseline: `${kilobytes(script.length)} before gzip`,
    met: bytes <= MAX_GZIP_BYTES,
  };
}

async function click(page: Page, name: string) {
  await page.click(`[data-name="${name}"]`);
  await page.waitForSelector("[data-busy=false]");
}

async function atTable(browser: Browser, url: string, probed: boolean) {
  const page = await browser.newPage();
  if (probed) await page.addInitScript({ path: "test/browser/probes.js" });
  await page.goto(url);
  await click(page, "Roll");
  return page;
}

/** Compares the canvas at the start of each press with the canvas in the first display frame after it. */
async function tapDelay(page: Page) {
  await page.evaluate(`
    taps = [];
    const canvas = palm.shadowRoot.querySelector("canvas");
    let before, startedAt, handledMs;
    addEventListener("pointerdown", () => {
      before = canvas.toDataURL();
      startedAt = performance.now();
      requestAnimationFrame(() => taps.push({ handledMs, shown: canvas.toDataURL() !== before }));
    }, { capture: true });
    addEventListener("pointerdown", () => (handledMs = performance.now() - startedAt));`);
  for (let tap = 0; tap < TAPS; tap++) {
    await page.hover(`[data-name="die ${1 + (tap % 6)}"]`);
    await page.mouse.down();
    await page.waitForFunction(`taps.length > ${tap}`);
    await page.mouse.up();
    await page.waitForSelector("[data-busy=false]");
  }
  const taps = await page.evaluate<{ handledMs: number; shown: boolean }[]>("taps");
  const frameMs = await page.evaluate<number>(`(async () => {
    const next = () => new Promise(requestAnimationFrame);
    const first = await next();
    for (let frame = 1; frame < 30; frame++) await next();
    return ((await next()) - first) / 30;
  })()`);
  const shown = taps.filter((tap) => tap.shown).length;
  return {
    name: "Taps on screen by the next display frame",
    measured: `${shown} of ${TAPS}, in a median ${median(taps.map((tap) => tap.handledMs)).toFixed(1)} ms`,
    target: "all",
    baseline: `a display frame: ${frameMs.toFixed(1)} ms`,
    met: shown === TAPS,
  };
}

async function idleCallbacks(page: Page) {
  const [rolling, idle] = await page.evaluate<number[]>(`(async () => {
    const rolling = probes.callbacks;
    await probes.sleep(${IDLE_MS});
    return [rolling, probes.callbacks - rolling];
  })()`);
  return {
    name: `Timer and frame callbacks in ${IDLE_MS / 1000} idle seconds`,
    measured: `${idle}`,
    target: "0",
    baseline: `${rolling} during one roll`,
    met: idle === 0 && rolling > 0,
  };
}

/** The page's heaps, and the wasm memories that are still alive, which those figures leave out. */
async function memory(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(`
    memories = [];
    kept = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      const instance = await instantiate(...values);
      memories.push(new WeakRef(instance.exports.memory));
      return instance;
    };`);
  const usedAfter = async (mounts: number, keep: boolean) => {
    await page.evaluate(`(async () => {
      for (let mount = 0; mount < ${mounts}; mount++) {
        document.body.innerHTML = '${ELEMENT}';
        await palm.ready;
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        if (${keep}) kept.push(palm);
        palm.remove();
      }
      await new Promise(requestAnimationFrame);
    })()`);
    for (let pass = 0; pass < 3; pass++) await page.requestGC();
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = "memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0)";
    return usedSize + embedderHeapUsedSize + (await page.evaluate<number>(wasm));
  };
  const warm = await usedAfter(20, false);
  const removed = await usedAfter(MOUNTS, false);
  const kept = ((await usedAfter(KEPT_MOUNTS, true)) - removed) / KEPT_MOUNTS;
  return {
    name: `Memory gained over ${MOUNTS} mounts and removals`,
    measured: kilobytes(removed - warm),
    target: `flat: under ${100 * MAX_RETAINED_SHARE}% of the baseline`,
    baseline: `${kilobytes(kept)} for one element that the page keeps`,
    met: removed - warm < MAX_RETAINED_SHARE * kept,
  };
}

export default async function bench() {
  const site = await serveFiles({ "index.html": PAGE }, { folder: "dist" });
  const browser = await launchChromium();
  try {
    return [
      size(),
      await tapDelay(await atTable(browser, site.url, false)),
      await idleCallbacks(await atTable(browser, site.url, true)),
      await memory(await atTable(browser, site.url, false)),
    ];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
