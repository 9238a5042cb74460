import { expect } from "vitest";
import { createMachine, type MachineOptions } from "../../host/machine/dice/index.js";
import { sameSamples } from "../sam5000/support.js";
import { switchOn } from "../support/play.js";
import { observe, randomAct, randomWait, seededChoices } from "./random-input.js";

/** Plays a whole game, and holds a machine restored at each step to the original through that step. */
export async function expectEveryStepToResume(options: MachineOptions, nextAct = randomAct) {
  const original = await switchOn(options);
  const below = seededChoices(options.seed as number);
  for (let step = 0, over = false; !over; step++) {
    expect(step, "the game should end").toBeLessThan(5000);
    over = original.game().winners.length > 0;
    const resumed = await createMachine({ save: original.save() });
    expect(observe(resumed), `step ${step}`).toEqual(observe(original));
    const [act, ms] = [nextAct(original, below), randomWait(below)];
    for (const machine of [original, resumed]) {
      act(machine);
      machine.advance(ms);
    }
    expect(observe(resumed), `after step ${step}`).toEqual(observe(original));
    expect(sameSamples(resumed.takeSamples(), original.takeSamples()), `voice of step ${step}`).toBe(true);
  }
}
