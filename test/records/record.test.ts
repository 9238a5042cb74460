import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { createMachine, verifyRecord } from "../../host/machine/dice/index.js";
import { openRecord } from "../../host/machine/dice/record.js";
import { readRecord } from "../../host/machine/dice/record-text.js";
import { fixture } from "../saves/envelope.js";
import { play } from "../script/play.js";
import {
  BAD_ROLL,
  bankThousand,
  bankWin,
  faces,
  pull,
  roll,
  scores,
  shown,
  switchTo,
  tap,
} from "../support/play.js";
import { CLASSIC, forged, played, playOn, QUICK } from "./support.js";

const SET_UPS = [
  {},
  { app: "sam5000", players: ["Zoë €", "<b>", CLASSIC] },
  { rules: "farkle", dealing: "by-turn", players: ["Ann", "Bob", { computer: "novice" }, CLASSIC] },
  { rules: "10000" },
  { rules: { playTo: 1500, finishRound: true, twoTriples: 2500 }, players: [{ computer: "expert" }, "Bob"] },
] as const;

test.each(SET_UPS)(
  "a whole game with %j is under 1,000 letters and digits, and gives the same game",
  async (options) => {
    const machine = await played(options);
    const record = machine.record();
    expect(record).toMatch(/^m1[A-Za-z\d]{20,997}$/);
    const opened = await createMachine({ record });
    expect([opened.game(), opened.record()]).toEqual([machine.game(), record]);
    expect(shown(opened)).toContain("Yes");
    expect(await verifyRecord(record, { seed: 7, ...options })).toEqual(machine.game());
  },
);

test.each(SET_UPS)(
  "with %j, play goes on from a record of any moment with the same dice",
  async (options) => {
    const whole = (await played(options)).record();
    for (const taps of [0, 1, 2, 3, 7, 20]) {
      const machine = await played(options, taps);
      const opened = await createMachine({ record: machine.record(), preferences: QUICK });
      expect(opened.game()).toEqual(machine.game());
      expect(playOn(await createMachine({ save: opened.save() })).record()).toBe(whole);
    }
  },
);

test("a record does not depend on speed, sound, or dice that were pulled and put back", async () => {
  const plain = await played({}, 30);
  const machine = await createMachine({
    seed: 7,
    players: ["Ann", CLASSIC],
    extras: false,
    preferences: { speed: "slow" },
  });
  tap(machine, "Roll", "die 6", "die 5", "die 6", "die 5");
  machine.advance(12345);
  expect(playOn(machine, 29).record()).toBe(plain.record());
});

test("a turn that has ended is recorded alike during its pause and after it", async () => {
  const machine = await played({ players: ["Ann", "Bob"] }, 0);
  machine.loadDice(BAD_ROLL);
  machine.tap("Roll");
  machine.advance(500);
  const [during, current] = [machine.record(), machine.game().current];
  machine.settle();
  expect([current, machine.game().current, machine.record()]).toEqual([0, 1, during]);
});

test("a record is of the game on the table, with the wins before it", async () => {
  const machine = await played({ players: ["Ann", "Bob"] }, 0);
  bankWin(machine);
  tap(machine, "Yes");
  bankThousand(machine);
  const { players } = await verifyRecord(machine.record());
  expect(players.map(({ score, wins }) => [score, wins])).toEqual([
    [1000, 1],
    [0, 0],
  ]);
  switchTo(machine, "SAM5000");
  expect((await verifyRecord(machine.record())).dice).toHaveLength(5);
});

test("a record wins over the options that it holds, and a script can start from one", async () => {
  const machine = await played({ rules: "farkle" }, 25);
  const record = machine.record();
  const opened = await createMachine({
    record,
    app: "sam5000",
    edition: "demo",
    seed: 1,
    players: ["X", "Y"],
  });
  expect(opened.record()).toBe(record);
  expect((await play(`record ${record}\nwait 0`)).machine.game()).toEqual(machine.game());
});

test.each(["5000", "sam5000"] as const)(
  "the rolls that were missed in %s are played out, and survive a save",
  async (app) => {
    const original = await played({ app, players: ["Ann", "Bob"] }, 41);
    const match = readRecord(original.record());
    const machine = await createHostedMachine({ seed: 99 });
    openRecord(machine.core, match, 2);
    expect(scores(machine)).not.toEqual(scores(original));
    machine.advance(3000);
    machine.tap("Roll");
    const restored = await createMachine({ save: machine.save() });
    restored.settle();
    expect([scores(restored), faces(restored)]).toEqual([scores(original), faces(original)]);
    expect(playOn(restored).record()).toBe(playOn(original).record());
  },
);

test("opening a record leaves the other game and the sound as they are", async () => {
  const machine = await createHostedMachine({
    app: "sam5000",
    players: ["Cy", "Di"],
    preferences: { sound: 0 },
  });
  roll(machine, 1, 1, 1, 2, 3);
  pull(machine, 1, 1, 1);
  const before = machine.game();
  openRecord(
    machine.core,
    readRecord((await played({ rules: "farkle", players: ["A", "B", "C"] }, 9)).record()),
  );
  tap(machine, "Roll");
  switchTo(machine, "SAM5000");
  expect([machine.game(), machine.takeTones()]).toEqual([before, []]);
});

test("a game that is too long, or from a save without its rolls, says why it has no record", async () => {
  const rules = { dice: 3, startPoints: 2500, playTo: 20000, straight: 0 };
  const long = await createMachine({ seed: 1, rules, players: [CLASSIC, CLASSIC], preferences: QUICK });
  long.advance(1_000_000);
  expect(() => long.record()).toThrow("over the limit of 1023 rolls");
  const old = await createMachine({ save: fixture("format-1-one-game.palm5000") });
  expect(() => old.record()).toThrow(expect.objectContaining({ name: "RecordError", code: "incomplete" }));
});

test("a game under way in a save of the first release has a record", async () => {
  const machine = await createMachine({ save: fixture("format-1-both-games.palm5000") });
  machine.settle();
  expect(await verifyRecord(machine.record())).toEqual(machine.game());
});

test("every change of one character, and every cut, is refused", async () => {
  const record = (await played({}, 12)).record();
  const spoiled = [...record].flatMap((character, at) => [
    record.slice(0, at),
    record.slice(0, at) + record.slice(at + 1),
    record.slice(0, at) + (character === "x" ? "0" : "x") + record.slice(at + 1),
  ]);
  for (const text of [...spoiled, `${record}0`, `${record}.`]) {
    const { name, code } = await verifyRecord(text).catch((error) => error);
    expect(`${name} ${code}`).toMatch(/^RecordError (damaged|not-a-record|too-new)$/);
  }
  await expect(createMachine({ record: record.slice(0, -3) })).rejects.toThrow("damaged, or cut short");
  expect(await verifyRecord(` ${record.replace(/.{30}/g, "$&\r\n")}\n`)).toEqual(await verifyRecord(record));
});

test.each([
  ["", "not-a-record"],
  ["hello", "not-a-record"],
  ["m2abc", "too-new"],
  [`m1${"z".repeat(5_000_000)}`, "too-large"],
])("text %# is refused as what it is", async (text, code) => {
  await expect(verifyRecord(text)).rejects.toMatchObject({ code });
});

test.each([
  ["one player", (match) => match.players.pop()],
  [
    "rules that cannot be played",
    (match) => Object.assign(match.rules, { lastTurn: true, finishRound: true }),
  ],
  ["seven dice", (match) => Object.assign(match.rules, { dice: 7 })],
  ["a dead generator", (match) => match.chance.fill(0)],
])("a well-formed record with %s is damaged", async (_, change) => {
  const record = (await played({}, 0)).record();
  await expect((async () => verifyRecord(forged(record, change)))()).rejects.toMatchObject({
    code: "damaged",
  });
});

// What users stored must open for ever. Add lines; never change one.
test.each(JSON.parse(readFileSync("test/records/version-1.json", "utf8")))(
  "a record of version 1 with $expected still gives its game, and the same dice next",
  async ({ record, expected, scores: stored, nextFaces }) => {
    expect((await verifyRecord(record, expected)).players.map(({ score }) => score)).toEqual(stored);
    if (nextFaces) expect(faces(playOn(await createMachine({ record }), 12))).toEqual(nextFaces);
  },
);
