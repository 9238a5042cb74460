import { expect, test } from "vitest";
import { Happening } from "../../assembly/apps/protocol.js";
import { chooseFromMenu, faces, pull, roll, sitDown, tap, tapDice } from "../support/play.js";

const PALM = { computer: "classic" } as const;
/** Chi-squared exceeds these once in 100,000 trials, with 5 and with 35 degrees of freedom. */
const FACE_LIMIT = 30.9;
const PAIR_LIMIT = 82.7;

function chiSquared(outcomes: number[], kinds: number) {
  const counts = new Array(kinds).fill(0);
  for (const outcome of outcomes) counts[outcome]++;
  const even = outcomes.length / kinds;
  return counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

/** The rolls of six dice in the games of two Palms. */
async function sixDiceRolls(seed: number, count: number) {
  const machine = await sitDown({ seed, players: [PALM, PALM], preferences: { sound: 0 } });
  const rolls: number[][] = [];
  let rolled = false;
  machine.listen((happening) => {
    rolled ||= happening === Happening.Roll;
  });
  while (rolls.length < count) {
    rolled = false;
    if (machine.msUntilWork === undefined) machine.tap("Yes");
    else machine.advance(machine.msUntilWork);
    if (rolled && machine.game().dice.every((die) => die.place === "rolled")) rolls.push(faces(machine));
  }
  return rolls;
}

async function firstRoll(seed?: number) {
  const machine = await sitDown({ seed });
  machine.tap("Roll");
  machine.advance(100);
  return faces(machine);
}

test("every face comes up equally often in every position", async () => {
  const rolls = await sixDiceRolls(2000, 30_000);
  for (let die = 0; die < 6; die++) {
    const alone = rolls.map((each) => each[die] - 1);
    const withNext = rolls.map((each) => (each[die] - 1) * 6 + each[(die + 1) % 6] - 1);
    expect(chiSquared(alone, 6), `die ${die + 1}`).toBeLessThan(FACE_LIMIT);
    expect(chiSquared(withNext, 36), `die ${die + 1} and the next`).toBeLessThan(PAIR_LIMIT);
  }
});

test("the first rolls of consecutive seeds are fair too", async () => {
  const rolls: number[][] = [];
  for (let seed = 0; seed < 180; seed++) rolls.push(await firstRoll(seed));
  for (let die = 0; die < 6; die++) {
    const outcomes = rolls.map((each) => each[die] - 1);
    expect(chiSquared(outcomes, 6), `die ${die + 1}`).toBeLessThan(FACE_LIMIT);
  }
});

// Users' scripts and goldens rest on these. They must never change.
test.each([
  [0, "346522"],
  [1, "243234"],
  [7, "242552"],
  [2000, "631253"],
  [4294967295, "346456"],
])("seed %i starts with %s", async (seed, start) => {
  expect((await firstRoll(seed)).join("")).toBe(start);
});

test("without a seed the dice are unpredictable", async () => {
  const rolls = await Promise.all(Array.from({ length: 8 }, () => firstRoll(undefined)));
  expect(new Set(rolls.map(String)).size).toBeGreaterThan(4);
});

test("waiting, menus, sound and second thoughts do not change the dice", async () => {
  const direct = await sitDown({ seed: 5 });
  const dawdling = await sitDown({ seed: 5, preferences: { sound: 0, speed: "slow" } });
  for (const machine of [direct, dawdling]) {
    roll(machine, 1, 2, 3, 4, 6, 6);
    pull(machine, 1);
  }
  dawdling.advance(12_345);
  tapDice(dawdling, 2, 2);
  chooseFromMenu(dawdling, "Rules");
  tap(dawdling, "Done");
  for (const machine of [direct, dawdling]) {
    machine.tap("Roll");
    machine.advance(100);
  }
  expect(faces(dawdling)).toEqual(faces(direct));
});

test("loaded faces go to the rolled dice in order, and then chance resumes", async () => {
  const machine = await sitDown({ seed: 9 });
  machine.loadDice([2, 1, 3]);
  machine.loadDice([4, 5, 4, 1, 6]);
  tap(machine, "Roll");
  expect(faces(machine)).toEqual([2, 1, 3, 4, 5, 4]);
  pull(machine, 1, 5);
  tap(machine, "Roll");
  const [first, second] = await firstRoll(9);
  expect(faces(machine)).toEqual([1, 1, 6, first, 5, second]);
});
