import { expect, test } from "vitest";
import { Study } from "../../host/machine/dice/study.js";
import { BEST_MEAN } from "../dice/mean-turn.js";
import { seededRandom } from "../support/seeded.js";
import { solvePlainly } from "./plain-solver.js";
import { EVERY_COMBINATION, FARKLE, PRESET_RULES, REFERENCE_CHANCES, RICHEST } from "./rule-sets.js";

const TOLERANCE = 0.00001;

test.each(REFERENCE_CHANCES)(
  "the first seat's chance in %s is the reference figure",
  async (_, app, rules, scores, chance) => {
    const study = await Study.create(app, rules);
    expect(Math.abs(study.winChance({ scores, turn: 0, dice: study.rules.dice }) - chance)).toBeLessThan(
      TOLERANCE,
    );
  },
);

test("bad rolls have their reference chances", async () => {
  const study = await Study.create("5000");
  const chances = [4 / 6, 16 / 36, 60 / 216, 204 / 1296, 600 / 7776, 1080 / 46656];
  expect(chances.map((_, index) => study.badRollChance(index + 1))).toEqual(chances);
});

test.each([
  ["5000", "5000", {}, BEST_MEAN],
  ["SAM5000", "sam5000", {}, 340.414],
  ["Farkle", "5000", FARKLE, 446.571],
  ["the preset 10000", "5000", { ...PRESET_RULES["10000"], playTo: 50 }, 590.658],
] as const)(
  "the highest mean turn in %s is the reference figure, to its three places",
  async (_, app, rules, mean) => {
    expect((await Study.create(app, rules)).meanTurn()).toBeCloseTo(mean, 3);
  },
);

// It is 542.0632, and sums in 32 bits give 542.0636.
test("the highest mean turn in the preset farkle is within 0.001 of the reference figure", async () => {
  const study = await Study.create("5000", { ...PRESET_RULES.farkle, playTo: 50 });
  expect(Math.abs(study.meanTurn() - 542.063)).toBeLessThan(0.001);
});

const SWITCHES = [true, false].flatMap((makeItGood) =>
  [true, false].flatMap((finishRound) =>
    [0, 350].map((startPoints) => ({ makeItGood, finishRound, startPoints })),
  ),
);
const SMALL_GAMES = [
  ...SWITCHES.map((switches) => ["5000", { ...switches, playTo: switches.finishRound ? 500 : 1200 }]),
  ...SWITCHES.map((switches) => ["sam5000", { ...switches, playTo: 600 }]),
  ...Object.entries(EVERY_COMBINATION).map(([name, points]) => [
    "5000",
    { ...FARKLE, [name]: points, playTo: 900 },
  ]),
  ["5000", { ...EVERY_COMBINATION, playTo: 2000, startPoints: 600 }],
  ["5000", { ...RICHEST, playTo: 200, startPoints: 0, finishRound: true }],
  ["5000", { playTo: 50 }],
  ["5000", { playTo: 500, finishRound: true }],
  ["5000", { dice: 4, playTo: 1000, fourOfAKind: 800 }],
  ["5000", { dice: 3, playTo: 3000, startPoints: 2500, straight: 0 }],
];

test.each(SMALL_GAMES)("the plain solver agrees on %s with %j", async (app, changes) => {
  const study = await Study.create(app, changes);
  const { rules } = study;
  const plainChance = solvePlainly(rules);
  const random = seededRandom(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const score = () => {
    const points = 50 * below(rules.playTo / 50);
    return points < rules.startPoints ? 0 : points;
  };
  const positions = Array.from({ length: 60 }, (_, index) => {
    const dice = index % 3 ? 1 + below(rules.dice) : rules.dice;
    const turn = index % 3 ? 50 * ((rules.dice - dice || rules.dice) + below(index % 10 ? 30 : 300)) : 0;
    return { scores: [score(), score()], turn, dice };
  });
  const isRight = (position) => Math.abs(study.winChance(position) - plainChance(position)) < TOLERANCE;
  expect(positions.filter((position) => !isRight(position))).toEqual([]);
});

test.each([
  ["5000", RICHEST],
  ["sam5000", { dice: 4 }],
] as const)("%s is solved to the highest playTo", async (app, changes) => {
  const study = await Study.create(app, { ...changes, playTo: 20000 });
  const chanceAt = (first: number, second: number) =>
    study.winChance({ scores: [first, second], turn: 0, dice: study.rules.dice });
  const rising = [
    chanceAt(0, 19950),
    chanceAt(0, 5000),
    chanceAt(0, 0),
    chanceAt(5000, 0),
    chanceAt(19950, 0),
  ];
  expect(rising).toEqual(rising.toSorted((one, other) => one - other));
  expect(rising[2]).toBeCloseTo(0.5, 1);
});
