// What users stored with a release must open for ever. Add fixtures; never change one, or what it gives.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { createMachine, verifyRecord } from "../../host/machine/dice/index.js";
import { openExtra } from "../extras/support.js";
import { play } from "../script/play.js";
import { control, faces, places, press, scores, shown, switchTo, tap } from "../support/play.js";
import { fixture, pack, unpack } from "./envelope.js";

const seats = (machine) => machine.game().players.map((player) => Object.values(player));

test("each fixture has a test here, and the newest is of today's format", async () => {
  expect(readdirSync("test/saves/fixtures").sort()).toEqual([
    "format-1-both-games.palm5000",
    "format-1-one-game.palm5000",
    "format-1-recording.taps",
    "format-2-house-rules-by-link.palm5000",
    "format-2-one-game.palm5000",
    "format-2-recording.taps",
  ]);
  const versionOf = (save: Uint8Array) => Buffer.from(save).readUInt16LE(4);
  expect(versionOf((await createMachine()).save())).toBe(versionOf(fixture("format-2-one-game.palm5000")));
});

test("format 1, with only the sections that it must have: an open list, and the dice to come", async () => {
  const machine = await createMachine({ save: fixture("format-1-one-game.palm5000") });
  expect(seats(machine)).toEqual([
    ["Zoë", 600, 0, false],
    ["Palm", 0, 0, "classic"],
    ["Bob", 0, 0, false],
  ]);
  tap(machine, "Fast", "OK", "Roll");
  expect(faces(machine)).toEqual([1, 1, 5, 5, 2, 1]);
});

test("format 1, with both games in mid-turn, SAM in mid-line and dice loaded", async () => {
  const machine = await createMachine({ save: fixture("format-1-both-games.palm5000") });
  expect(seats(machine)).toEqual([
    ["Renée", 500, 0, false],
    ["SAM", 0, 0, "classic"],
    ["Jo €", 0, 0, false],
  ]);
  expect(machine.game()).toMatchObject({ current: 2, turnPoints: 1500 });
  machine.settle();
  expect(machine.takeSamples().some(Boolean)).toBe(true);
  press(machine, "fire");
  expect(faces(machine)).toEqual([6, 6, 6, 2, 3]);

  switchTo(machine, "5000");
  expect(seats(machine)).toEqual([
    ["Zoë", 1000, 0, false],
    ["Palm 1", 600, 1, "expert"],
    ["Palm 2", 0, 0, "novice"],
  ]);
  expect([faces(machine), places(machine)[0], machine.game().turnPoints]).toEqual([
    [5, 1, 2, 2, 4, 6],
    "locked",
    50,
  ]);
  expect(shown(machine)).toContain("Hint");
  openExtra(machine, "Review");
  expect(control(machine, "Chance of winning at each turn, in percent").value).toMatch(/^\d+ \d+$/);
  tap(machine, "OK");
  press(machine, "menu");
  tap(machine, "Game", "Preferences");
  const settings = machine.controls().filter(({ role, value }) => value && role !== "text");
  expect(settings.map(({ name, value }) => (value === true ? name : value))).toEqual([
    "3000",
    "3",
    "600",
    "Fast",
    "3",
  ]);
});

test("a recording of format 1 reaches the same games", async () => {
  const { machine } = await play(fixture("format-1-recording.taps"));
  expect([scores(machine), machine.game().winners]).toEqual([[1250, 3150, 0], [1]]);
  switchTo(machine, "SAM5000");
  expect([scores(machine), faces(machine)]).toEqual([
    [750, 550, 2150],
    [4, 1, 3, 1, 6],
  ]);
});

test("format 2, with the id of each game", async () => {
  const machine = await createHostedMachine({ save: fixture("format-2-one-game.palm5000") });
  expect([machine.gameId, scores(machine), machine.game().turnPoints]).toEqual([
    "3f94f31936979575",
    [1000, 0],
    50,
  ]);
  switchTo(machine, "SAM5000");
  expect(machine.gameId).toBe("bb9f14733eefbd23");
});

test("format 2, with house rules, dealing by turn, and a seat that is played elsewhere", async () => {
  const machine = await createMachine({ save: fixture("format-2-house-rules-by-link.palm5000") });
  const record = "m1RTMlNAdtTJl8nkqnRHUHG9kvG4BPduChzW82ljoOwG517flkoEqqkOW";
  const rules = {
    playTo: 4000,
    startPoints: 300,
    threeOnes: 300,
    twoTriples: 2500,
    doubling: true,
    lastTurn: true,
  };
  expect(await verifyRecord(record, { seed: 11, dealing: "by-turn", rules })).toEqual(machine.game());
  tap(machine, "Roll");
  expect([scores(machine), machine.record()]).toEqual([[1000, 400, 0], record]);
});

test("a recording of format 2, with loaded dice, reaches the same game", async () => {
  const { machine } = await play(fixture("format-2-recording.taps"));
  expect([scores(machine), faces(machine)]).toEqual([
    [1600, 0],
    [3, 5, 4, 3, 6, 3],
  ]);
});

test.each([
  ["a spoken line", { app: "sam5000" }, [], "SAM5:", (numbers) => 6 + numbers[5]],
  [
    "the Rules",
    { players: ["Ann", "Bob"] },
    ["find", "down", "down", "down"],
    "5000:",
    // After 18 preferences: the depth less one, the forms and the focus.
    (numbers) => 18 + 1 + (numbers[18] + 1) + 1,
  ],
] as const)(
  "a save from a release in which %s ran longer opens at today's end",
  async (_, options, keys, tag, placeOf) => {
    const machine = await createMachine(options);
    press(machine, ...keys);
    const sections = unpack(machine.save());
    const numbers = sections[tag];
    expect(numbers[placeOf(numbers)]).toBeGreaterThan(10);
    numbers[placeOf(numbers)] += 20;
    expect((await createMachine({ save: pack(sections) })).save()).toEqual(machine.save());
  },
);
