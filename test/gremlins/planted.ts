import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { diceGuide } from "../../host/node/gremlins/dice/guide.js";
import { runGremlins } from "../../host/node/gremlins/run.js";
import { Trial } from "../../host/node/gremlins/trial.js";
import { sandbox } from "../cli/sandbox.js";
import { parseDiceScript } from "../script/dice-script.js";
import { compileWasm, imageOf } from "../support/compile-core.js";

const SHORT_SCRIPT_LINES = 30;

/** A copy of the core in which one piece of the source is changed. */
export async function coreWithFault(file: string, sound: string, faulty: string) {
  const source = readFileSync(file, "utf8");
  if (!source.includes(sound)) throw new Error(`${file} no longer contains: ${sound}`);
  return imageOf(await compileWasm({ [file]: source.replace(sound, faulty) }));
}

/** Gremlins finds the fault, and leaves a short script that fails on that core alone. */
export async function expectCaught({ check, file, sound, faulty }) {
  const image = await coreWithFault(file, sound, faulty);
  const { failure } = await runGremlins(diceGuide(image), { events: 200_000, seed: 2, thinks: false });
  expect(failure?.check).toBe(check);
  expect(failure.script.split("\n").length, failure.script).toBeLessThan(SHORT_SCRIPT_LINES);

  const { options, steps } = parseDiceScript(failure.script);
  const replayed = await new Trial(diceGuide(image), options).play(steps);
  expect(replayed?.message).toBe(failure.message);
  expect(await new Trial(diceGuide(), options).play(steps)).toBeUndefined();
  expect(sandbox({ "found.taps": failure.script }).run("gremlins", "--replay", "found.taps").status).toBe(0);
}
