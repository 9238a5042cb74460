import { expect, test } from "vitest";
import { STRATEGIES, Study } from "../../host/machine/dice/study.js";
import { solvePlainly } from "./plain-solver.js";
import { PRESET_RULES, RICHEST, randomRules } from "./rule-sets.js";

const TOLERANCE = 0.00001;
const STEP = 50;
/** How far past the goal the leader is, in a last turn. */
const LEADS = [0, 50, 100, 550, 3000, 15000];

const pointsBelow = (limit: number) => Array.from({ length: limit / STEP }, (_, index) => STEP * index);

/** Every pair of scores with every number of dice, and every turn to a little past the goal. */
function positionsOf({ playTo, startPoints, lastTurn, dice: allDice }) {
  const open = pointsBelow(playTo).filter((score) => !score || score >= startPoints);
  const leading = lastTurn ? LEADS.map((lead) => Math.max(playTo, startPoints) + lead) : [];
  const totals = [...pointsBelow(Math.max(playTo, startPoints) + 400), 3000, 15000];
  const turns = totals.flatMap((turn) =>
    Array.from({ length: allDice }, (_, used) => ({ turn, dice: allDice - used })).filter(
      ({ dice }) => turn >= STEP * (allDice - dice || (turn && allDice)),
    ),
  );
  return open.flatMap((own) =>
    [...open, ...leading].flatMap((other) => turns.map((turn) => ({ scores: [own, other], ...turn }))),
  );
}

test.each([
  ["5000", { ...PRESET_RULES.farkle, playTo: 650 }],
  ["5000", { ...PRESET_RULES["10000"], playTo: 1100 }],
  ["5000", { ...PRESET_RULES["10000"], playTo: 1400, lastTurn: false, threeOnes: 1250 }],
  ["5000", { lastTurn: true, playTo: 200, startPoints: 0 }],
  ["5000", { lastTurn: true, playTo: 500 }],
  ["5000", { threeOnes: 0, twoTriples: 50, playTo: 1000 }],
  ["sam5000", { lastTurn: true, doubling: true, playTo: 700 }],
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ["5000", { ...randomRules(seed), playTo: 200 }]),
])("the plain solver agrees at every position of %s with %j", async (app, changes) => {
  const study = await Study.create(app, changes);
  const plainChance = solvePlainly(study.rules);
  const isRight = (position) => Math.abs(study.winChance(position) - plainChance(position)) < TOLERANCE;
  const wrong = positionsOf(study.rules).filter((position) => !isRight(position));
  expect(wrong.slice(0, 3)).toEqual([]);
});

const POOREST = { threeOnes: 0, straight: 0, threePairs: 0, sixOfAKind: 0 };
/** No two combinations alike, which gives the solver the most keeps to tell apart. */
const MOST_VARIED = { ...RICHEST, twoTriples: 4800, threeOnes: 1250, fourOfAKind: 50, fiveOfAKind: 100 };
const CORNERS = [3, 6].flatMap((dice) =>
  [POOREST, { ...RICHEST, threeOnes: 5000 }, { ...MOST_VARIED, doubling: true }].flatMap((scoring) =>
    [0, 2500].flatMap((startPoints) =>
      [50, 1000].map((playTo) => ({ ...scoring, dice, startPoints, playTo, lastTurn: true })),
    ),
  ),
);

test.each([
  ...CORNERS,
  ...Array.from({ length: 20 }, (_, seed) => ({ ...randomRules(100 + seed), playTo: 1500 })),
])("the odds are a chance, and every level ends its games, under %j", async (rules) => {
  const study = await Study.create("5000", rules);
  const chance = study.winChance({ scores: [0, 0], turn: 0, dice: rules.dice });
  expect(chance).toBeGreaterThan(0.3);
  expect(chance).toBeLessThan(0.7);
  const wins = study.simulate(STRATEGIES, 2, 1);
  expect(wins.reduce((sum, share) => sum + share)).toBeCloseTo(2);
});

test("a turn may hold less than 50 a die only where a combination pays so little", async () => {
  const rules = { playTo: 300, startPoints: 0, fourOfAKind: 50 };
  const position = { scores: [0, 0], turn: 50, dice: 2 } as const;
  const cheap = await Study.create("5000", rules);
  expect(Math.abs(cheap.winChance(position) - solvePlainly(cheap.rules)(position))).toBeLessThan(TOLERANCE);
  const plain = await Study.create("5000", { ...rules, fourOfAKind: 0 });
  expect(() => plain.winChance(position)).toThrow("at least 200");
});
