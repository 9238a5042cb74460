// What packing saves, and how long a player waits for it.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Browser } from "playwright-core";
import { pack } from "../../host/build/packing/pack.js";
import { launchChromium } from "../support/chromium.js";
import { median } from "./measure.js";

const CORES = [
  { name: "dice", source: "packed-wasm.ts", folder: "host/machine/dice", mostMs: 150 },
  { name: "program", source: "release-wasm.ts", folder: "host/machine/prc", mostMs: 300 },
];
const RUNS = 7;
/** A starting browser takes both cores for a while, and so does a new page. */
const WARM_UP_MS = 3000;
const PAGE_WARM_UP_MS = 500;

const kilobytes = (bytes: number) => `${(bytes / 1024).toFixed(1)} KB`;

/** In a process of its own, so that the code is cold. */
async function unpackingMs(browser: Browser, script: string) {
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  await page.waitForTimeout(PAGE_WARM_UP_MS);
  return page
    .evaluate<number>(`(async () => {
      const start = performance.now();
      await core.loadReleaseWasm();
      return performance.now() - start;
    })()`)
    .finally(() => page.close());
}

async function measure(browser: Browser, { name, source, folder, mostMs }) {
  const entryPoints = [`${folder}/${source}`];
  const [script] = buildSync({ entryPoints, bundle: true, globalName: "core", write: false }).outputFiles;
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await unpackingMs(browser, script.text));
  const wasm = readFileSync(`${folder}/generated/release.wasm`);
  return {
    name: `Unpacking the ${name} core in Chromium`,
    measured: `${median(times).toFixed(0)} ms, from ${kilobytes(pack(wasm).length)}`,
    target: `at most ${mostMs} ms`,
    baseline: `${kilobytes(wasm.length)} plain, ${kilobytes(deflateSync(wasm, { level: 9 }).length)} deflated`,
    met: median(times) <= mostMs,
  };
}

export default async function bench() {
  const browser = await launchChromium();
  try {
    await new Promise((resolve) => setTimeout(resolve, WARM_UP_MS));
    return [await measure(browser, CORES[0]), await measure(browser, CORES[1])];
  } finally {
    await browser.close();
  }
}
