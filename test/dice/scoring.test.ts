import { describe, expect, test } from "vitest";
import { HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { startCore } from "../../host/machine/dice/start.js";
import { control, pull, roll, sitDown, tapDice } from "../support/play.js";
import {
  allRolls,
  chosen,
  keepPoints,
  rollPoints,
  SAM_SCORING,
  sortedRolls,
  TRIPLES_ONLY,
} from "../support/reference-scorer.js";

const digits = (text: string) => [...text].map(Number);

/** One machine, and a way to put it back before its first roll. */
async function rewindable() {
  const core = await startCore({ seed: 1, players: ["Ann", "Bob"], preferences: { sound: 0 } });
  const machine = new HostedMachine(core);
  const start = machine.save();
  const rewind = () => {
    core.send(start);
    if (core.wasm.restore(start.length)) throw new Error("the first save does not open");
  };
  return { core, machine, rewind };
}

/** What the machine pays for the first dice of a roll. */
async function pays(kept: string, rest = "") {
  const machine = await sitDown();
  roll(machine, ...digits(kept + rest));
  expect(machine.game().current).toBe(0);
  pull(machine, ...digits(kept));
  return machine.game().turnPoints;
}

// Kept from one roll, the dice left lying, the points.
const WORKED_CASES: [string, string, number][] = [
  ["1111", "23", 1100],
  ["55555", "2", 600],
  ["2222", "34", 0],
  ["1222", "34", 300],
  ["22255", "3", 300],
  ["12345", "2", 0],
  ["23456", "2", 0],
  ["123456", "", 2000],
  ["115522", "", 1200],
  ["111555", "", 1500],
  ["433343", "", 0],
  ["111125", "", 0],
  ["111111", "", 5000],
];

describe("the reference scorer", () => {
  test.each(WORKED_CASES)("%s kept from %s", (kept, _, points) => {
    expect(keepPoints(digits(kept))).toBe(points);
  });

  test("finds the known number of bad rolls for one to six dice", () => {
    const bad = [1, 2, 3, 4, 5, 6].map((dice) => allRolls(dice).filter((faces) => !rollPoints(faces)).length);
    expect(bad).toEqual([4, 16, 60, 204, 600, 1080]);
  });

  test("follows other rule figures", () => {
    const sam = ["12345", "23456", "1234", "55555"].map((kept) => keepPoints(digits(kept), SAM_SCORING));
    expect(sam).toEqual([1500, 1500, 0, 600]);
    const farkle = { ...TRIPLES_ONLY, fourOfAKind: 1000, fiveOfAKind: 2000, fourAndPair: 1500 };
    const kept = ["2222", "1111", "33333", "222233", "223344", "123456", "222222"];
    expect(kept.map((each) => keepPoints(digits(each), farkle))).toEqual([1000, 1100, 2000, 1500, 0, 0, 400]);
  });
});

describe("the machine", () => {
  test.each(WORKED_CASES)("%s kept from %s", async (kept, rest, points) => {
    expect(await pays(kept, rest)).toBe(points);
  });

  test("a 1 pays 100 and a 5 pays 50", async () => {
    expect([await pays("1", "22334"), await pays("5", "22334")]).toEqual([100, 50]);
  });

  test("three alike pay 100 times the face, and three 1s pay 1000", async () => {
    const triples = ["111", "222", "333", "444", "555", "666"];
    const points = await Promise.all(triples.map((triple) => pays(triple, "234")));
    expect(points).toEqual([1000, 200, 300, 400, 500, 600]);
  });

  test("three pairs pay 1200, the straight 2000 and six alike 5000", async () => {
    expect([await pays("262633"), await pays("615243"), await pays("333333")]).toEqual([1200, 2000, 5000]);
  });

  test("four or five alike are a triple and loose dice, and two triples add up", async () => {
    expect([await pays("5555", "23"), await pays("66666", "1"), await pays("222333")]).toEqual([550, 0, 500]);
  });

  test("four alike with a pair are not three pairs", async () => {
    expect([await pays("222233"), await pays("111155")]).toEqual([0, 1100 + 100]);
    expect(await pays("555511")).toBe(550 + 200);
  });

  test("a combination must come in one roll", async () => {
    const machine = await sitDown();
    roll(machine, 5, 5, 2, 3, 4, 4);
    pull(machine, 5, 5);
    roll(machine, 5, 2, 3, 4);
    expect(machine.game().rolledPoints).toBe(50);
    pull(machine, 5);
    expect(machine.game().turnPoints).toBe(150);
  });

  test("all 46,656 rolls and their keeps score as the reference does", async () => {
    const { core, machine, rewind } = await rewindable();
    const rolls = allRolls(6);
    const wrong: string[] = [];
    for (const faces of rolls) {
      rewind();
      machine.loadDice(faces);
      machine.press("fire");
      let best = 0;
      for (let mask = 1; mask < 64; mask++) {
        const points = keepPoints(chosen(faces, mask));
        best = Math.max(best, points);
        if (core.wasm.pointsOfKeep(mask) !== points) wrong.push(`${chosen(faces, mask)} of ${faces}`);
      }
      if (machine.game().rolledPoints !== best) wrong.push(`the best of ${faces}`);
    }
    expect(rolls).toHaveLength(46_656);
    expect(wrong.slice(0, 10)).toEqual([]);
  });

  test("every keep of the 462 sorted rolls, made by taps, scores as the reference does", async () => {
    const { machine, rewind } = await rewindable();
    const rolls = sortedRolls(6);
    const wrong: string[] = [];
    for (const faces of rolls) {
      rewind();
      roll(machine, ...faces);
      expect(machine.game().current, `the seat after ${faces}`).toBe(rollPoints(faces) ? 0 : 1);
      if (!rollPoints(faces)) continue;
      // A Gray code: each tap makes a new keep.
      for (let step = 1; step < 64; step++) {
        tapDice(machine, 32 - Math.clz32(step & -step));
        const kept = chosen(faces, step ^ (step >> 1));
        const points = keepPoints(kept);
        const { turnPoints, canRoll, canStop } = machine.game();
        const actual = [turnPoints, control(machine, "Points this turn").value, canRoll, canStop];
        const expected = [points, points, points > 0, points >= 750 && kept.length < 6];
        if (`${actual}` !== `${expected}`) wrong.push(`${kept} of ${faces}: ${actual}, not ${expected}`);
      }
    }
    expect(rolls).toHaveLength(462);
    expect(wrong.slice(0, 10)).toEqual([]);
  });

  test.each([1, 2, 3, 4, 5])("each sorted roll of %i dice ignores the locked ones", async (count) => {
    const { machine, rewind } = await rewindable();
    const locked = [1, 1, 1, 5, 5].slice(0, 6 - count);
    for (const faces of sortedRolls(count)) {
      rewind();
      roll(machine, 1, 1, 1, 5, 5, 2);
      pull(machine, ...locked);
      machine.loadDice(faces);
      machine.tap("Roll");
      machine.advance(0);
      expect(machine.game().rolledPoints, `${faces}`).toBe(rollPoints(faces));
    }
  });
});
