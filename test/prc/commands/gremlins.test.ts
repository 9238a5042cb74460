import { expect, test } from "vitest";
import { DEBUG_PROGRAM_IMAGE } from "../../../host/machine/prc/debug-core.js";
import { runOnProgram } from "../../../host/node/gremlins/prc/run.js";
import { programFile } from "../support.js";
import { CRASH, withPrograms } from "./support.js";

const SAMPLE = { has: () => true, read: () => [programFile("sample")] };
const stepsOf = (script: string) => script.split("\n\n")[1].trim().split("\n");

/** The core, with some of its exports replaced. */
const planted = (replace) => ({
  async start() {
    const core = await DEBUG_PROGRAM_IMAGE.start();
    return { ...core, wasm: { ...core.wasm, ...replace(core.wasm) } };
  },
});

test("the sample holds, and a seed repeats its run", () => {
  const box = withPrograms();
  const run = () =>
    box.run("gremlins", "--program", "lights.prc", "--events", "2000", "--seed", "1", "--json");
  const first = run();
  expect(first.status).toBe(0);
  expect(JSON.parse(first.stdout)).toMatchObject({
    events: 2000,
    failure: null,
    formsReached: expect.arrayContaining(["1000"]),
  });
  expect(run()).toEqual(first);
});

test.each(["1", "3"])("with seed %s a crash is shrunk to its two taps, which replay it", (seed) => {
  const box = withPrograms({ "old games/big trouble.prc": programFile("trouble") });
  const files = ["lights.prc", "old games/big trouble.prc"];
  const found = box.run("gremlins", "--program", ...files, "--launch", "Big Trouble", "--seed", seed);
  expect(found).toMatchObject({ status: 1, stdout: expect.stringMatching(CRASH) });

  const file = `gremlins-${seed}.taps`;
  const steps = stepsOf(String(box.read(file)));
  expect(steps).toEqual(["settle", "tap Arm", 'tap "Fire!"']);
  expect(box.run("gremlins", "--replay", file)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(CRASH),
  });
  expect(box.run("run", file)).toMatchObject({ status: 1, stderr: expect.stringMatching(CRASH) });
});

test.each([
  {
    check: "trap",
    replace: () => ({
      postButton() {
        throw new WebAssembly.RuntimeError("assertion failed at planted.ts:1");
      },
    }),
  },
  { check: "slicing", replace: (wasm) => ({ addTime: (ms) => wasm.addTime(ms % 10 ? ms + 10 : ms) }) },
  {
    check: "looking",
    replace: (wasm) => ({
      endLooking() {
        wasm.endLooking();
        wasm.addTime(10);
      },
    }),
  },
])("a core with a planted fault fails the check $check", async ({ check, replace }) => {
  const run = { events: 2000, seed: 1 };
  const { failure } = await runOnProgram(SAMPLE, { program: ["lights.prc"] }, run, planted(replace));
  expect(failure.check).toBe(check);
  expect(stepsOf(failure.script).length).toBeLessThanOrEqual(3);
});
