import { expect, test } from "vitest";
import { createMachine, RecordError, verifyRecord } from "../../host/machine/dice/index.js";
import { openExtra } from "../extras/support.js";
import { BAD_ROLL, bankThousand, tap } from "../support/play.js";
import { CLASSIC, forged, played, playOn, rollOf } from "./support.js";

const DAILY = { rules: "farkle", seed: 7, dealing: "by-turn", players: ["Ann", CLASSIC] } as const;
const refusalOf = (record: string, expected = {}) =>
  verifyRecord(record, expected).then(
    () => "accepted",
    (error) => (error instanceof RecordError ? `${error.code}: ${error.message}` : error),
  );

test.each([
  [{ ...DAILY, locked: true, extras: false }, "accepted"],
  [{ ...DAILY, players: ["", CLASSIC] }, "accepted"],
  [{}, "accepted"],
  [{ seed: 8 }, "seed: the seed is 7 in the record, where 8 is expected"],
  [{ seed: 7 }, 'dealing: the dealing is "by-turn" in the record, where "in-order" is expected'],
  [{ rules: "10000" }, "rules: other rules: startPoints is 500 in the record, where 1000 is expected"],
  [
    { rules: "farkle", preferences: { playTo: 3000 } },
    "rules: other rules: playTo is 10000 in the record, where 3000 is expected",
  ],
  [{ edition: "demo" }, "rules: other rules: playTo is 10000 in the record, where 5000 is expected"],
  [{ app: "sam5000" }, 'app: the game is "5000" in the record, where "sam5000" is expected'],
  [
    { players: ["Ann", { computer: "expert" }] },
    'players: seat 2 is "computer:classic" in the record, where "computer:expert" is expected',
  ],
  [{ players: ["Bob", CLASSIC] }, 'players: seat 1 is "Ann" in the record, where "Bob" is expected'],
  [
    { players: ["Ann", ""] },
    'players: seat 2 is "computer:classic" in the record, where "a person" is expected',
  ],
  [
    { players: ["Ann", CLASSIC, CLASSIC] },
    "players: the number of players is 2 in the record, where 3 is expected",
  ],
])("held to %j, a daily game is %s", async (expected, outcome) => {
  expect(await refusalOf((await played(DAILY, 20)).record(), expected)).toBe(outcome);
});

test("SAM5000 does not pass for 5000 under its rules", async () => {
  expect(await refusalOf((await played({ app: "sam5000" }, 5)).record(), { rules: "5000" })).toMatch(/^app:/);
});

test("a slip in what is expected is the caller's mistake, and no verdict", async () => {
  const record = (await played({}, 1)).record();
  await expect(verifyRecord(record, { sede: 7 })).rejects.toThrow(RangeError);
  await expect(verifyRecord(undefined)).rejects.toThrow("the record is undefined");
});

test.each(["in-order", "by-turn"] as const)("loaded dice are named, dealt %s", async (dealing) => {
  const machine = await played({ dealing, players: ["Ann", "Bob"] }, 0);
  bankThousand(machine);
  const record = playOn(machine).record();
  await expect(verifyRecord(record, { seed: 7, dealing })).rejects.toMatchObject({
    code: "dice",
    roll: 1,
    message:
      "roll 1, Ann's 1 1 1 2 3 4: these are not the dice of seed 7: they are loaded, or from a later game",
  });
  expect(await refusalOf(record)).toBe("accepted");
});

test("another seed's dice under the right seed's name are named", async () => {
  const record = forged((await played({ seed: 8 })).record(), (match) => Object.assign(match, { seed: 7 }));
  expect(await refusalOf(record, { seed: 7 })).toMatch(/^dice: roll 1,/);
});

const GOOD = [1, 1, 1, 2, 3, 4];
const SIX_ONES = rollOf([1, 1, 1, 1, 1, 1], [1, 2, 3, 4, 5, 6]);

test.each([
  [
    [rollOf(GOOD, [1, 4], true)],
    "roll 1, Ann's 1 1 1 2 3 4: an illegal move, which keeps a die that scores nothing",
  ],
  [
    [rollOf(GOOD, [4]), rollOf(GOOD)],
    "roll 1, Ann's 1 1 1 2 3 4: an illegal move, which keeps a die that scores nothing",
  ],
  [
    [rollOf(GOOD), rollOf(GOOD)],
    "roll 1, Ann's 1 1 1 2 3 4: an illegal move, which keeps nothing from a roll that scores",
  ],
  [
    [rollOf(BAD_ROLL), rollOf(GOOD, [1], true)],
    "roll 2, Bob's 1 1 1 2 3 4: an illegal move, which stops short of the start points",
  ],
  [[SIX_ONES | (1 << 24)], "roll 1, Ann's 1 1 1 1 1 1: an illegal move, which stops without making it good"],
  [[rollOf(BAD_ROLL, [1])], "roll 1, Ann's 2 2 3 3 4 6: an illegal move, which keeps dice from a bad roll"],
  [[SIX_ONES, rollOf(GOOD, [1], true), rollOf(GOOD)], "roll 3 is illegal: the game was over"],
])("illegal play %# is named, and does not open", async (rolls, message) => {
  const empty = (await played({ players: ["Ann", "Bob"] }, 0)).record();
  const record = forged(empty, (match) => Object.assign(match, { rolls }));
  expect(await refusalOf(record)).toBe(`illegal-move: ${message}`);
  await expect(createMachine({ record })).rejects.toMatchObject({ code: "illegal-move" });
});

test.each(["novice", "classic", "expert"] as const)(
  "a person's moves do not pass for the %s's",
  async (computer) => {
    const empty = (
      await played({ rules: { playTo: 2000, startPoints: 0 }, players: ["Ann", { computer }] }, 0)
    ).record();
    const rolls = [rollOf(BAD_ROLL), rollOf(GOOD, [1], true)];
    expect(await refusalOf(forged(empty, (match) => Object.assign(match, { rolls })))).toMatch(
      /^computer-move: roll 2, Palm's 1 1 1 2 3 4: the computer would keep 1 1 1 and \w+, not keep 1 and stop$/,
    );
  },
);

test("a novice that is renamed an expert at the end is found out, but the game still opens", async () => {
  const machine = await played({ players: ["Ann", { computer: "novice" }] });
  openExtra(machine, "Levels");
  tap(machine, "Palm", "Expert", "OK");
  expect(await refusalOf(machine.record())).toMatch(/^computer-move/);
  expect((await createMachine({ record: machine.record() })).game()).toEqual(machine.game());
});

test("calls at the same time, and after a refusal, each get their own game", async () => {
  const machines = [await played({}), await played(DAILY), await played({ app: "sam5000" }, 9)];
  const records = machines.map((machine) => machine.record());
  const illegal = forged(records[0], (match) => match.rolls.splice(5, 1));
  const results = await Promise.allSettled(
    records.flatMap((record) => [verifyRecord(illegal, { seed: 7 }), verifyRecord(record)]),
  );
  expect(results.map(({ value }) => value)).toEqual(
    machines.flatMap((machine) => [undefined, machine.game()]),
  );
});
