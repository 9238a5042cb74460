// The voice never holds a player up: it can be turned off, or skipped.
import { expect, test } from "vitest";
import { joinSamples } from "../../host/machine/dice/voice.js";
import { control, press, scores, shown, switchOn, tap } from "../support/play.js";
import {
  BAD_ROLL,
  bank500,
  bank5000,
  COMPUTER,
  caption,
  keepStraights,
  pressQuickly,
  rollBadly,
  sameSamples,
  say,
  sitDownWithSam,
} from "./support.js";

test("with Speech off, the captions and the clicks remain", async () => {
  const machine = await sitDownWithSam();
  press(machine, "menu");
  tap(machine, "Speech", "Back to the game");
  machine.takeTones();
  bank500(machine);
  expect(caption(machine)).toBe("player 2, your turn.");
  expect(machine.takeSamples()).toHaveLength(0);
  expect(machine.takeTones()).not.toEqual([]);
  press(machine, "menu");
  expect(control(machine, "Speech").value).toBe(false);
  tap(machine, "Speech", "Back to the game");
  rollBadly(machine);
  expect(
    sameSamples(machine.takeSamples(), joinSamples(["bad roll.", "player 1, your turn."].map(say))),
  ).toBe(true);
});

test("Sound off silences the voice and the clicks", async () => {
  const machine = await switchOn({
    app: "sam5000",
    players: [COMPUTER, COMPUTER],
    preferences: { sound: 0 },
  });
  machine.settle();
  expect([machine.takeSamples().length, machine.takeTones()]).toEqual([0, []]);
  expect(caption(machine)).toContain("you win");
});

test("fire cuts a line short and still does its work", async () => {
  const machine = await switchOn({ app: "sam5000", players: ["Ann", "Bob"] });
  machine.advance(300);
  machine.loadDice([1, 2, 2, 3, 3]);
  press(machine, "fire");
  expect(sameSamples(machine.takeSamples(), say("player one, your turn.").subarray(0, 300 * 16))).toBe(true);
  expect(machine.game().rolledPoints).toBe(100);
});

test.each([2, 0] as const)(
  "fire skips the line between two turns, and rolls for nobody (sound %i)",
  async (sound) => {
    const machine = await sitDownWithSam({ preferences: { sound } });
    keepStraights(machine, 1);
    machine.tap("Done");
    machine.advance(50);
    machine.press("fire");
    machine.advance(200);
    expect(machine.game()).toMatchObject({ current: 1, rolledPoints: 0 });
  },
);

test.each([
  ["a bad roll", ["Ann", "Bob"], 500],
  ["the computer's turn", [COMPUTER, "Bob"], 100],
])("fire skips a line during %s without a complaint", async (_, players, ms) => {
  const machine = await switchOn({ app: "sam5000", players });
  machine.loadDice(BAD_ROLL);
  if (players[0] === "Ann") machine.press("fire");
  machine.advance(ms);
  machine.takeTones();
  expect(machine.speaking).toBeDefined();
  machine.press("fire");
  expect([machine.speaking, machine.takeTones()]).toEqual([undefined, []]);
});

test("on the game-over screen fire first skips the line, and only then answers", async () => {
  const machine = await sitDownWithSam();
  bank5000(machine);
  machine.loadDice(BAD_ROLL);
  machine.tap("Roll");
  while (machine.game().winners.length === 0) machine.advance(10);
  machine.advance(200);
  expect(machine.speaking).toBeDefined();
  pressQuickly(machine, "fire");
  expect([machine.speaking, machine.game().winners]).toEqual([undefined, [0]]);
  expect(caption(machine)).toBe("player 1, you win with 5000.");
  press(machine, "fire");
  expect([scores(machine), shown(machine).includes("Roll")]).toEqual([[0, 0], true]);
});

test.each([1, 7, 16.667, 1000])(
  "the samples are the same when time comes in slices of %d ms",
  async (slice) => {
    const [whole, sliced] = [
      await sitDownWithSam({ players: ["Ann", COMPUTER] }),
      await sitDownWithSam({ players: ["Ann", COMPUTER] }),
    ];
    for (const machine of [whole, sliced]) {
      machine.loadDice(BAD_ROLL);
      machine.press("fire");
    }
    whole.settle();
    const parts = [];
    while (sliced.msUntilWork !== undefined) {
      sliced.advance(slice);
      parts.push(sliced.takeSamples());
    }
    const samples = whole.takeSamples();
    expect(samples.length).toBeGreaterThan(5 * 16000);
    expect(sameSamples(joinSamples(parts), samples)).toBe(true);
  },
);

test("anyone's joystick skips a line, and plays only its own seat", async () => {
  const machine = await switchOn({ app: "sam5000", players: ["Ann", "Bob"] });
  machine.advance(300);
  machine.press("fire", 1);
  expect([machine.speaking, machine.game().rolledPoints, machine.msUntilWork]).toEqual([
    undefined,
    0,
    undefined,
  ]);
});

test("with no voice, a banked turn's caption stays long enough to read, and in silence after a restart", async () => {
  const machine = await sitDownWithSam({ preferences: { sound: 0 } });
  keepStraights(machine, 1);
  machine.tap("Done");
  machine.advance(600);
  expect(caption(machine)).toContain("1500 points");
  const resumed = await switchOn({ save: machine.save() });
  resumed.settle();
  expect([caption(resumed), resumed.takeSamples().length]).toEqual(["player 2, your turn.", 0]);
});

test.each([
  ["the joystick", (machine) => press(machine, "left")],
  ["the pen", (machine) => tap(machine, "die 1")],
])("a total that was called is forgotten when %s goes back to the dice", async (_, goBack) => {
  const machine = await sitDownWithSam();
  keepStraights(machine, 1);
  press(machine, "right");
  expect(caption(machine)).toContain("1500 points");
  goBack(machine);
  expect(caption(machine)).not.toContain("1500");
});
