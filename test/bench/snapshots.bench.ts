// Snapshot testing: one step beside Playwright, then whole runs of the command.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { runSuite } from "../../host/node/snapshots/suite.js";
import { DICE_DIALECT } from "../../host/script/dice/dialect.js";
import { launchChromium, serveFiles } from "../support/chromium.js";
import { measureEnding, measureNode, median } from "./measure.js";

const SEED = 7;
const KIT_STEPS = 2000;
const BROWSER_STEPS = 30;
const RUNS = 3;
const PAIRS = 11;

async function inFolder<Result>(scripts: string[], use: (folder: string) => Result) {
  const folder = mkdtempSync(join(tmpdir(), "palm5000-bench-"));
  try {
    for (const [index, text] of scripts.entries()) writeFileSync(join(folder, `${index}.taps`), text);
    const { failures } = await runSuite(folder, DICE_DIALECT, { update: true });
    if (failures.length) throw new Error(failures[0].message);
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A roll, then taps that move a die to and fro, each with a snapshot. */
function script(seed: number, snaps: number) {
  const steps = Array.from({ length: snaps }, (_, index) => `tap "die 1"\nsnap step-${index}\n`);
  return `seed ${seed}\nplayers Ann Bob\ntap Roll\n${steps.join("")}`;
}

/** Includes reading the script, starting the machine and reading each golden from the disk. */
function kitStepMs() {
  return inFolder([script(SEED, KIT_STEPS)], async (folder) => {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      const { passed } = await runSuite(folder, DICE_DIALECT, {});
      times.push((performance.now() - start) / KIT_STEPS);
      if (passed !== KIT_STEPS) throw new Error("a snapshot failed");
    }
    return median(times);
  });
}

/** The same taps on the same screen at its smallest. The browser's start is not counted. */
async function playwrightStepMs(folder: string) {
  const element = `<palm-5000 seed="${SEED}" players="Ann, Bob" skin="none" muted style="width:160px"></palm-5000>`;
  const site = await serveFiles(
    { "index.html": `<script src="palm5000.js"></script>${element}` },
    { folder: "dist" },
  );
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const idle = () => page.waitForSelector("[data-busy=false]");
    const step = async () => {
      await page.locator('[data-name="die 1"]').click();
      return page.screenshot({ clip: { x: 8, y: 8, width: 160, height: 160 } });
    };
    await page.getByRole("button", { name: "Roll", exact: true }).click();
    await idle();
    const goldens = [0, 1].map((index) => join(folder, `browser-${index}.png`));
    for (const golden of goldens) {
      await idle();
      writeFileSync(golden, await step());
    }
    if (readFileSync(goldens[0]).equals(readFileSync(goldens[1]))) throw new Error("the clicks do nothing");
    const times = [];
    for (let index = 0; index < BROWSER_STEPS; index++) {
      // The element drops a second click that comes at once. That wait is not counted.
      await idle();
      const start = performance.now();
      const [actual, expected] = [await step(), readFileSync(goldens[index % 2])].map((file) =>
        PNG.sync.read(file),
      );
      // A screenshot that came too early is not counted against the browser.
      if (!pixelmatch(actual.data, expected.data, undefined, 160, 160)) times.push(performance.now() - start);
    }
    if (times.length < BROWSER_STEPS / 2) throw new Error("the browser's screenshots keep differing");
    return median(times);
  } finally {
    await browser.close();
    await site.close();
  }
}

const suite = (scripts: number, snapsEach: number) =>
  Array.from({ length: scripts }, (_, seed) => script(seed, snapsEach));
const measureFolder = (folder: string, runs: number) =>
  measureNode(runs, "dist/cli.js", "test", folder, "--json");

function measureCommand(scripts: number, snapsEach: number, runs: number) {
  return inFolder(suite(scripts, snapsEach), (folder) => measureFolder(folder, runs));
}

/** The two take turns, so that a slow spell of the computer falls on both. */
async function shortScriptsRow() {
  const pairs = await inFolder(suite(1000, 1), (many) =>
    inFolder(suite(100, 10), (few) =>
      Array.from({ length: PAIRS }, () => [many, few].map((folder) => measureFolder(folder, 1).seconds)),
    ),
  );
  const [short, long] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return {
    name: "1,000 scripts of one snapshot",
    measured: `${short.toFixed(2)} s, ${(short / long).toFixed(2)} times as long`,
    target: "at most 1.5 times as long",
    baseline: `100 scripts of ten: ${long.toFixed(2)} s`,
    met: short / long <= 1.5,
  };
}

const spell = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

/** Other dice and other names, so that much of every screen differs. */
function failingRow() {
  const texts = suite(100, 10);
  return inFolder(texts, (folder) => {
    const command = ["dist/cli.js", "test", folder, "--json"];
    const passing = measureNode(RUNS, ...command);
    for (const seed of texts.keys()) {
      writeFileSync(join(folder, `${seed}.taps`), script(seed + 1, 10).replace("Ann Bob", "Carol Dave"));
    }
    const failing = measureEnding(1, RUNS, ...command);
    const ratio = failing.seconds / passing.seconds;
    return {
      name: "1,000 failing snapshots",
      measured: `${spell(failing)}, ${ratio.toFixed(1)} times as long`,
      target: "at most 5 times as long",
      baseline: `the same, passing: ${spell(passing)}`,
      met: ratio <= 5,
    };
  });
}

async function hearRow() {
  const measure = (check: string) =>
    inFolder(
      [
        `app sam5000\nplayers classic classic\nwait 1s\n${check}\nsettle\n${"press fire\n".repeat(99)}expect wins 42 59`,
      ],
      (folder) => measureNode(RUNS, "dist/cli.js", "test", folder, "--json"),
    );
  const [without, heard] = [await measure("snap start"), await measure("hear start")];
  const [time, memory] = [heard.seconds / without.seconds, heard.megabytes / without.megabytes];
  return {
    name: "One hear, then 100 games of SAM5000",
    measured: `${spell(heard)}, ${time.toFixed(1)} times as long`,
    target: "at most 1.5 times the time and memory",
    baseline: `with a snap in its place: ${spell(without)}`,
    met: time <= 1.5 && memory <= 1.5,
  };
}

export default async () => {
  const kit = await kitStepMs();
  const playwright = await inFolder(["seed 1"], playwrightStepMs);
  const bare = measureNode(RUNS, "--eval", "0");
  const rows = [
    {
      name: "Step with snapshot comparison",
      measured: `${(kit * 1000).toFixed(0)} µs, ${(playwright / kit).toFixed(0)} times faster`,
      target: "at least 500 times faster",
      baseline: `Playwright click, screenshot, pixelmatch: ${playwright.toFixed(1)} ms`,
      met: playwright / kit >= 500,
    },
  ];
  for (const snapsEach of [10, 1]) {
    const thousand = await measureCommand(1000 / snapsEach, snapsEach, RUNS);
    const tenThousand = await measureCommand(10_000 / snapsEach, snapsEach, 1);
    const growth = tenThousand.seconds / thousand.seconds;
    rows.push(
      {
        name: `1,000 snapshots, ${snapsEach} to a script`,
        measured: spell(thousand),
        target: "under 2 s and 150 MB",
        baseline: `empty Node process: ${spell(bare)}`,
        met: thousand.seconds < 2 && thousand.megabytes < 150,
      },
      {
        name: `10,000 snapshots, ${snapsEach} to a script`,
        measured: `${spell(tenThousand)}, ${growth.toFixed(1)} times as long`,
        target: "at most 10 times as long",
        baseline: `1,000 snapshots: ${thousand.seconds.toFixed(2)} s`,
        met: growth <= 10,
      },
    );
  }
  return [...rows, await shortScriptsRow(), await failingRow(), await hearRow()];
};
