// The debug core asserts its preconditions, and the one that ships carries none of the checks.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Input } from "../../assembly/protocol.js";
import { DEBUG_IMAGE } from "../../host/machine/dice/debug-core.js";
import { startCore } from "../../host/machine/dice/start.js";

const BROKEN = [
  [
    "a coordinate",
    (wasm) => wasm.post(Input.PenDown, 160, 0),
    /input-queue.ts:\d+: input is on the digitizer/,
  ],
  [
    "a capacity",
    (wasm) => Array(4097).fill(1).forEach(wasm.loadDie),
    /chance.ts:\d+: the face can be loaded/,
  ],
  ["an index", (wasm) => wasm.setPreference(6, 0), /Index out of range/],
  ["a state", (wasm) => wasm.studyChance(0, 0, 0, 6), /outlook.ts:\d+: the solver is done/],
];

test.each(BROKEN)(
  "the core that tests and Gremlins run traps on %s out of bounds",
  async (_, call, message) => {
    for (const image of [undefined, DEBUG_IMAGE]) {
      const { wasm } = await startCore({ seed: 1 }, image);
      expect(() => call(wasm)).toThrow(
        expect.objectContaining({ name: "RuntimeError", message: expect.stringMatching(message) }),
      );
    }
  },
);

test("the core that ships has none of their messages", () => {
  const has = (build, text) =>
    readFileSync(`host/machine/dice/generated/${build}.wasm`).includes(Buffer.from(text, "utf16le"));
  for (const text of ["input is on the digitizer", "Index out of range"]) {
    expect([has("debug", text), has("release", text)], text).toEqual([true, false]);
  }
});
