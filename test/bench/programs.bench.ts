// Real Palm programs: how soon one starts, how fast it computes, and what a machine weighs.
// CLOUDPILOT_FOLDER names a folder with cloudpilot-emu.js, cloudpilot_web.wasm and palmv.rom, for the baseline.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { median } from "./measure.js";

const VARIABLE = "CLOUDPILOT_FOLDER";
const BASELINE_FILES = ["cloudpilot-emu.js", "cloudpilot_web.wasm", "palmv.rom"];
const RUNS = 5;
const MOST_MEGABYTES = 16;

const folder = process.env[VARIABLE];

function trial(...args: string[]) {
  const command = ["--expose-gc", "test/bench/programs/trial.js", ...args];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

/** The two take turns, so that a busy computer slows both. */
function race(name: string, kind: string, times: number) {
  const runs = Array.from({ length: RUNS }, () => [trial(kind), folder && trial(kind, folder)]);
  const ms = median(runs.map(([own]) => own.ms));
  const row = { name, measured: `${ms.toFixed(0)} ms`, target: `at least ${times} times faster` };
  if (!folder) return { ...row, baseline: `none: ${VARIABLE} is not set`, met: undefined };
  if (runs.some(([own, other]) => own.result !== other.result))
    throw new Error(`${name}: the two results differ`);
  const otherMs = median(runs.map(([, other]) => other.ms));
  return {
    ...row,
    measured: `${row.measured}, ${(otherMs / ms).toFixed(1)} times faster`,
    baseline: `CloudpilotEmu: ${otherMs.toFixed(0)} ms`,
    met: otherMs / ms >= times,
  };
}

function memory() {
  const { resident, reserved } = trial("memory");
  const megabytes = Math.max(resident, reserved) / 1e6;
  return {
    name: "Memory of a machine with a program",
    measured: `${megabytes.toFixed(1)} MB`,
    target: `under ${MOST_MEGABYTES} MB`,
    baseline: `${(resident / 1e6).toFixed(1)} MB resident, ${(reserved / 1e6).toFixed(1)} MB allocated`,
    met: megabytes < MOST_MEGABYTES,
  };
}

export default function programs() {
  const missing = folder && BASELINE_FILES.find((file) => !existsSync(join(folder, file)));
  if (missing) throw new Error(`${VARIABLE} is ${folder}, which has no ${missing}`);
  return [
    race("From nothing to a program's first screen", "start", 20),
    race("A program that only computes", "compute", 4),
    memory(),
  ];
}
