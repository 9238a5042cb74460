// Saves from play, changed and then given a good checksum. Each is refused, or plays on soundly.

import { expect, test } from "vitest";
import { SaveFault } from "../../assembly/protocol.js";
import { DICE_IMAGE } from "../../host/machine/dice/core.js";
import { Chance } from "../../host/node/gremlins/chance.js";
import { diceGuide } from "../../host/node/gremlins/dice/guide.js";
import { randomOptions } from "../../host/node/gremlins/dice/set-up.js";
import { Trial } from "../../host/node/gremlins/trial.js";
import { writeScript } from "../../host/node/gremlins/write-script.js";
import { gremlinSteps } from "../gremlins/steps.js";
import { bodyOf, pack, seal, unpack } from "./envelope.js";

/** PALM5000_FUZZ_SEEDS=200 searches for longer. */
const SEEDS = [...Array(Number(process.env.PALM5000_FUZZ_SEEDS ?? 6)).keys()];
const CHANGED_SAVES = 250;
const EDGES = [0, 1, 2, 3, 127, 128, 255, 1000, 20_000_000, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];

async function savesFromPlay(chance: Chance, seed: number) {
  const trial = new Trial(diceGuide(), randomOptions(chance, false), { slices: 0 });
  const saves = [];
  function* steps() {
    for (const step of gremlinSteps(trial, seed, 500)) {
      if (step.kind === "snap") saves.push(trial.specimen.device.save());
      else yield step;
    }
  }
  expect(await trial.play(steps())).toBeUndefined();
  return saves;
}

function changed(chance: Chance, save: Uint8Array, other: Uint8Array) {
  if (chance.oneIn(10)) {
    const body = bodyOf(save);
    body.splice(chance.below(body.length), chance.below(3), ...(chance.oneIn(4) ? [] : [chance.below(256)]));
    return seal(body);
  }
  const sections = unpack(save);
  do {
    const tag = chance.pick([...Object.keys(sections), "5000:", "SAM5:", "5000:", "SAM5:"]);
    const numbers = sections[tag];
    const at = chance.below(numbers.length);
    const kind = chance.below(10);
    if (kind === 0) sections[tag] = unpack(other)[tag];
    else if (kind < 4) numbers[at] = Math.abs(numbers[at] + chance.pick([-1, 1]));
    else if (kind < 7) numbers[at] = chance.below(chance.pick([8, 80]));
    else numbers[at] = chance.pick(EDGES);
  } while (chance.oneIn(2));
  return pack(sections);
}

test.each(SEEDS)("changed saves of trial %i", async (seed) => {
  const chance = new Chance(seed);
  const saves = await savesFromPlay(chance, seed);
  let opened = 0;
  for (let count = 0; count < CHANGED_SAVES; count++) {
    const save = changed(chance, chance.pick(saves), chance.pick(saves));
    const core = await DICE_IMAGE.start();
    core.send(save);
    const verdict = core.wasm.restore(save.length);
    expect([SaveFault.None, SaveFault.Impossible]).toContain(verdict);
    if (verdict !== SaveFault.None) continue;
    opened++;
    // A trial ends early, with no fault, if a solve falls due.
    const trial = new Trial(diceGuide(), { save }, { slices: 0 });
    const fault = await trial.play(gremlinSteps(trial, count, chance.pick([0, 30])));
    if (fault) expect.fail(writeScript(trial, `${fault.check}: ${fault.message}`));
  }
  expect(opened).toBeGreaterThan(CHANGED_SAVES / 20);
  expect(opened).toBeLessThan(CHANGED_SAVES * 0.8);
});
