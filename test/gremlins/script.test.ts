import { expect, test } from "vitest";
import { Chance } from "../../host/node/gremlins/chance.js";
import { diceGuide } from "../../host/node/gremlins/dice/guide.js";
import { keepPoints } from "../../host/node/gremlins/dice/scoring.js";
import { randomOptions } from "../../host/node/gremlins/dice/set-up.js";
import { Trial } from "../../host/node/gremlins/trial.js";
import { writeScript } from "../../host/node/gremlins/write-script.js";
import { playScript } from "../../host/script/player.js";
import { parseDiceScript } from "../script/dice-script.js";
import { PRESET_RULES, randomRules } from "../solver/rule-sets.js";
import * as reference from "../support/reference-scorer.js";
import { gremlinSteps } from "./steps.js";

test.each([1, 2, 3, 4, 5, 6])("the script of trial %i plays to the very same state", async (seed) => {
  const trial = new Trial(diceGuide(), randomOptions(new Chance(seed), false));
  expect(await trial.play(gremlinSteps(trial, seed, 600))).toBeUndefined();
  let played: Uint8Array;
  for await (const { device: machine, ms } of playScript(parseDiceScript(writeScript(trial, "")))) {
    machine.advance(ms);
    played = machine.save();
  }
  expect(played).toEqual(trial.specimen.device.save());
});

test.each([
  reference.PALM_SCORING,
  reference.SAM_SCORING,
  { ...reference.PALM_SCORING, fourAndPair: 1500, fourOfAKind: 1000, fiveOfAKind: 2000, sixOfAKind: 0 },
  { ...reference.TRIPLES_ONLY, dice: 3, straight: 100 },
  ...Object.values(PRESET_RULES),
  ...[1, 2, 3, 4, 5, 6].map(randomRules),
])("the referee scores $dice dice rightly", (rules) => {
  const wrong = reference.sortedRolls(rules.dice).flatMap((roll) => {
    const dice = roll.map((face) => ({ face, place: "rolled" as const }));
    return [...Array(1 << roll.length).keys()]
      .filter(
        (kept) => keepPoints(dice, kept, rules) !== reference.keepPoints(reference.chosen(roll, kept), rules),
      )
      .map((kept) => ({ roll, kept }));
  });
  expect(wrong).toEqual([]);
});
