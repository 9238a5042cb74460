import { expect, test } from "vitest";
import { HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { startCore } from "../../host/machine/dice/start.js";
import { PRESET_RULES, randomRules } from "../solver/rule-sets.js";
import { sitDown } from "../support/play.js";
import { chosen, keepPoints, rollPoints, sortedRolls, TRIPLES_ONLY } from "../support/reference-scorer.js";

const digits = (text: string) => [...text].map(Number);

test.each([
  ["111", 300, 1000],
  ["1111", 1000, 2000],
  ["11111", 2000, 4000],
  ["111111", 3000, 8000],
  ["2222", 1000, 400],
  ["66666", 2000, 2400],
  ["222333", 2500, 500],
  ["222233", 1500, 0],
  ["444455", 1500, 900],
  ["223344", 1500, 1500],
  ["123456", 1500, 2000],
])("the reference scorer gives %s %i in farkle and %i in 10000", (kept, ...points) => {
  const presets = [PRESET_RULES.farkle, PRESET_RULES["10000"]];
  expect(presets.map((rules) => keepPoints(digits(kept), rules))).toEqual(points);
});

test("three 1s that are worth less than their singles pay as singles", () => {
  expect(keepPoints([1, 1, 1], { ...TRIPLES_ONLY, threeOnes: 50 })).toBe(300);
});

test.each(["farkle", "10000"] as const)("the preset %s has its figures", async (rules) => {
  expect((await sitDown({ rules })).rulesOf("5000")).toEqual({ ...PRESET_RULES[rules], mayStopShort: false });
});

test.each([
  ...Object.entries(PRESET_RULES),
  ...Array.from({ length: 40 }, (_, seed) => [`random rules ${seed}`, randomRules(seed)] as const),
])("under %s, every keep scores as the reference does", async (_, rules) => {
  const core = await startCore({ seed: 1, players: ["Ann", "Bob"], preferences: { sound: 0 }, rules });
  const machine = new HostedMachine(core);
  const start = machine.save();
  const wrong: string[] = [];
  for (const faces of sortedRolls(rules.dice)) {
    core.send(start);
    if (core.wasm.restore(start.length)) throw new Error("the first save does not open");
    machine.loadDice(faces);
    machine.press("fire");
    for (let mask = 1; mask < 1 << rules.dice; mask++) {
      const kept = chosen(faces, mask);
      if (core.wasm.pointsOfKeep(mask) !== keepPoints(kept, rules)) wrong.push(`${kept} of ${faces}`);
    }
    if (machine.game().rolledPoints !== rollPoints(faces, rules)) wrong.push(`the best of ${faces}`);
  }
  expect(wrong.slice(0, 10)).toEqual([]);
});
