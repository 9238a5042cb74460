// What it costs a site to embed a Palm program: bytes, idle work, processor time and the longest hold-up.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { application, FOR_EVER } from "../prc/machine-code.js";
import { launchChromium, serveFiles } from "../support/chromium.js";

const MAX_GZIP_BYTES = 115 * 1024;
const WATCHED_MS = 10_000;
const MOST_SHARE = 0.1;
const MAX_SLICE_MS = 8;
/** A starting browser takes both cores for a while. */
const WARM_UP_MS = 3000;
const BASELINE_FILES = ["cloudpilot-emu.js", "cloudpilot_web.wasm", "palmv.rom"];

const kilobytes = (bytes: number) => `${(bytes / 1024).toFixed(1)} KB`;
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const gzipped = (path: string) => gzipSync(readFileSync(path), { level: 9 }).length;

function size() {
  const folder = process.env.CLOUDPILOT_FOLDER;
  const bytes = gzipped("dist/palm-prc.js");
  const other = folder && BASELINE_FILES.reduce((sum, name) => sum + gzipped(join(folder, name)), 0);
  return {
    name: "Script for programs, gzipped",
    measured: kilobytes(bytes),
    target: `at most ${kilobytes(MAX_GZIP_BYTES)}`,
    baseline: other
      ? `CloudpilotEmu with its ROM: ${kilobytes(other)}`
      : "none: CLOUDPILOT_FOLDER is not set",
    met: bytes <= MAX_GZIP_BYTES,
  };
}

const embed = (page: Page, src: string) =>
  page.evaluate(`document.body.innerHTML = '<palm-prc id="palm" src="${src}"></palm-prc>'; palm.ready`);

async function click(page: Page, name: string) {
  await page.waitForSelector("[data-busy=false]");
  await page.click(`[data-name="${name}"]`);
}

async function idleCallbacks(page: Page) {
  await page.addScriptTag({ path: "test/browser/probes.js" });
  await embed(page, "desk.prc");
  await click(page, "field 10");
  await page.waitForSelector("[data-busy=false]");
  const [working, idle] = await page.evaluate<number[]>(`(async () => {
    const working = probes.callbacks;
    await probes.sleep(${WATCHED_MS});
    return [working, probes.callbacks - working];
  })()`);
  return {
    name: `A program's timers in ${WATCHED_MS / 1000} idle seconds`,
    measured: `${idle}`,
    target: "0",
    baseline: `${working} to start it and tap a field`,
    met: idle === 0 && working > 0,
  };
}

/** Of one core: the processor time of the page's thread, and of its whole process, which composites in software here. */
async function sharesOfCore(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  await page.waitForTimeout(WARM_UP_MS);
  const before = await read();
  await page.waitForTimeout(WATCHED_MS);
  const after = await read();
  const [thread, all] = ["ThreadTime", "ProcessTime"].map(
    (name) => (after[name] - before[name]) / (after.Timestamp - before.Timestamp),
  );
  return { thread, text: `${percent(thread)}; ${percent(all)} with compositing` };
}

async function animation(page: Page) {
  await page.evaluate(`{
    const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 320 });
    const context = document.body.appendChild(canvas).getContext("2d");
    const image = context.createImageData(320, 320);
    window.timer = setInterval(() => context.putImageData((image.data.fill(Date.now() % 256), image), 0, 0), 30);
  }`);
  const bare = await sharesOfCore(page);
  await page.evaluate("clearInterval(timer)");
  await embed(page, "desk.prc");
  await click(page, "Spin");
  const { thread, text } = await sharesOfCore(page);
  return {
    name: "An animating program's share of a core",
    measured: text,
    target: `under ${percent(MOST_SHARE)}`,
    baseline: `a bare canvas: ${bare.text}`,
    met: thread < MOST_SHARE,
  };
}

/** Every task of the page's thread, from when an element that is laid out is given its src. */
async function slices(browser: Browser, page: Page) {
  await page.evaluate(`document.body.innerHTML = '<palm-prc id="palm"></palm-prc>'`);
  await page.waitForTimeout(WARM_UP_MS);
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await page.evaluate('palm.setAttribute("src", "busy.prc"); palm.ready');
  await page.waitForTimeout(WATCHED_MS);
  const { traceEvents } = JSON.parse(`${await browser.stopTracing()}`);
  const ours = traceEvents.find(
    ({ name, args }) => name === "FunctionCall" && /palm-prc/.test(args.data?.url),
  );
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === ours.pid && tid === ours.tid,
  );
  const times = tasks.map(({ tdur = 0 }) => tdur / 1000).sort((one, other) => other - one);
  return {
    name: "Longest slice of a program that never waits",
    measured: `${times[0].toFixed(1)} ms, of ${times.length} slices`,
    target: `at most ${MAX_SLICE_MS} ms`,
    baseline: `${times.reduce((sum, ms) => sum + ms).toFixed(0)} ms for all of them`,
    met: times[0] <= MAX_SLICE_MS,
  };
}

export default async function bench() {
  const site = await serveFiles(
    {
      "index.html": '<!doctype html><script src="palm-prc.js"></script><body>',
      "desk.prc": readFileSync("test/prc/programs/desk/desk.prc"),
      "busy.prc": application(FOR_EVER),
    },
    { folder: "dist" },
  );
  const browser = await launchChromium();
  async function onPage(measure) {
    const page = await browser.newPage();
    await page.goto(site.url);
    await page.waitForTimeout(WARM_UP_MS);
    return measure(page).finally(() => page.close());
  }
  try {
    return [
      size(),
      await onPage(idleCallbacks),
      await onPage(animation),
      await onPage((page) => slices(browser, page)),
    ];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
