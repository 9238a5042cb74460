// The solver and the simulator: time to solve, to decide and to play, and the longest slice in a browser.
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { Study } from "../../host/machine/dice/study.js";
import { solvePlainly } from "../solver/plain-solver.js";
import { launchChromium, serveFiles } from "../support/chromium.js";
import { measureNode, median, secondsOf } from "./measure.js";

const RUNS = 5;
const BROWSER_START_MS = 3000;
const SIMULATED_GAMES = 400_000;
const EXPERT = { computer: "expert" } as const;
const QUICK = { speed: "fast", sound: 0 } as const;

async function solveSeconds(playTo: number) {
  const studies = await Promise.all(Array.from({ length: RUNS }, () => Study.create("5000", { playTo })));
  return median(studies.map((study) => secondsOf(() => study.solve())));
}

async function solves() {
  const [usual, long] = [await solveSeconds(5000), await solveSeconds(10000)];
  const { rules } = await Study.create("5000");
  const plain = secondsOf(() => solvePlainly(rules));
  return [
    {
      name: "Solving the default game",
      measured: `${usual.toFixed(2)} s, ${Math.round(plain / usual)} times faster`,
      target: "at most 0.4 s, and 15 times faster",
      baseline: `${plain.toFixed(1)} s for the plain solver`,
      met: usual <= 0.4 && plain / usual >= 15,
    },
    {
      name: "Solving to 10,000",
      measured: `${long.toFixed(2)} s`,
      target: "at most 3 s",
      baseline: `${(long / usual).toFixed(1)} times the default game`,
      met: long <= 3,
    },
  ];
}

/** The costliest step of each of many games, which is the first decision of an early turn. */
async function slowestStepMs(seat) {
  const machine = await createHostedMachine({ seed: 1, players: [seat, seat], preferences: QUICK });
  const slowest = Array.from({ length: 200 }, () => {
    let most = 0;
    for (machine.advance(0); machine.msUntilWork !== undefined; ) {
      const ms = machine.msUntilWork;
      most = Math.max(most, 1000 * secondsOf(() => machine.advance(ms)));
    }
    machine.tap("Yes");
    return most;
  });
  return median(slowest);
}

async function decision() {
  const ms = await slowestStepMs(EXPERT);
  return {
    name: "The expert's slowest decision in a game",
    measured: `${ms.toFixed(2)} ms`,
    target: "under 1 ms",
    baseline: `${(await slowestStepMs({ computer: "classic" })).toFixed(3)} ms for classic's`,
    met: ms < 1,
  };
}

/** Times every task that carries on a solve, in a fresh browser whose code is still cold. */
async function browserSlices() {
  const site = await serveFiles(
    { "index.html": '<!doctype html><script src="palm5000.js"></script><body>' },
    { folder: "dist" },
  );
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    // A browser that has just started keeps both cores busy for a while.
    await page.waitForTimeout(BROWSER_START_MS);
    const slices = await page.evaluate<number[]>(`new Promise((resolve) => {
      const slices = [];
      const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
      Object.defineProperty(MessagePort.prototype, "onmessage", {
        set(handler) {
          set.call(this, (event) => {
            const start = performance.now();
            handler(event);
            slices.push(performance.now() - start);
          });
        },
      });
      document.body.innerHTML = '<palm-5000 players="computer:expert, Ann" play-to="10000"></palm-5000>';
      document.body.firstChild.addEventListener("roll", () => resolve(slices));
    })`);
    const longest = Math.max(...slices);
    return {
      name: "Longest slice of a solve in Chromium",
      measured: `${longest.toFixed(1)} ms, of ${slices.length} slices`,
      target: "at most 8 ms",
      baseline: `${slices.reduce((sum, ms) => sum + ms, 0).toFixed(0)} ms for the whole solve to 10,000`,
      met: slices.length > 0 && longest <= 8,
    };
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

async function simulation() {
  const study = await Study.create("5000");
  const seconds = Array.from({ length: RUNS }, (_, seed) =>
    secondsOf(() => study.simulate(["classic", "classic"], SIMULATED_GAMES, seed)),
  );
  const rate = SIMULATED_GAMES / median(seconds);
  const classic = { computer: "classic" } as const;
  const machine = await createHostedMachine({ seed: 1, players: [classic, classic], preferences: QUICK });
  const games = 2000;
  const onScreen =
    games /
    secondsOf(() => {
      for (let game = 0; game < games; game++, machine.tap("Yes")) machine.settle();
    });
  const whole = (number: number) => Math.round(number).toLocaleString("en-US");
  return {
    name: "Classic games simulated",
    measured: `${whole(rate)} a second`,
    target: "at least 200,000",
    baseline: `${whole(onScreen)} a second through the Machine`,
    met: rate >= 200_000,
  };
}

function peakMegabytes(games: number) {
  const flags = ["--players", "classic,classic", "--games", `${games}`, "--json"];
  return measureNode(1, "dist/cli.js", "simulate", ...flags).megabytes;
}

function simulationMemory() {
  const [few, many] = [peakMegabytes(20_000), peakMegabytes(2_000_000)];
  return {
    name: "Peak memory for 2,000,000 games",
    measured: `${many.toFixed(0)} MB`,
    target: "constant: within 10% of the baseline",
    baseline: `${few.toFixed(0)} MB for 20,000`,
    met: many < 1.1 * few,
  };
}

export default async function bench() {
  return [
    ...(await solves()),
    await decision(),
    await browserSlices(),
    await simulation(),
    simulationMemory(),
  ];
}
