import { crc32 } from "node:zlib";
import { describe, expect, test } from "vitest";
import { createMachine, type Machine, type MachineOptions } from "../../host/machine/dice/index.js";
import {
  BAD_ROLL,
  bankThousand,
  chooseFromMenu,
  control,
  faces,
  pull,
  roll,
  scores,
  shown,
  sitDown,
  switchOn,
  tap,
  type,
} from "../support/play.js";
import { observe } from "./random-input.js";
import { expectEveryStepToResume } from "./resuming.js";

const PALM = { computer: "classic" } as const;

function reload(machine: Machine) {
  machine.takeTones();
  return createMachine({ save: machine.save() });
}

test.each<MachineOptions>([
  { seed: 1 },
  { seed: 2, players: ["Ann", PALM], preferences: { playTo: 3000, startPoints: 0, speed: "fast" } },
  { seed: 3, players: [PALM, "Bob", PALM], preferences: { sound: 0, makeItGood: false } },
  { seed: 4, edition: "demo" },
])("a save made at any step goes on exactly as the original does (seed $seed)", async (options) => {
  await expectEveryStepToResume(options);
});

test("a save made at any moment of the Palm's game ends in the same way", async () => {
  const options = { players: [PALM, PALM], preferences: { playTo: 3000, speed: "fast" } } as const;
  const [unbroken, original] = [await sitDown(options), await sitDown(options)];
  unbroken.settle();
  unbroken.takeTones();
  const end = observe(unbroken);
  while (original.msUntilWork !== undefined) {
    const resumed = await reload(original);
    resumed.settle();
    resumed.takeTones();
    expect(observe(resumed), `saved at ${original.now} ms`).toEqual(end);
    original.advance(original.msUntilWork);
  }
});

test("every window comes back as it was, with what was half done in it", async () => {
  const original = await switchOn();
  const names = [
    "Palm",
    "Name",
    "5000",
    "Preferences",
    "4",
    "Sound",
    "3",
    "Tips",
    "Scroll down",
    "Done",
    "Cancel",
  ];
  const acts = [
    ...names.map((name) => (machine: Machine) => machine.tap(name)),
    (machine: Machine) => machine.press("keyboard"),
    ...["shift", "A", "Int'l", "cap", "É", "Tips", "Done", "Done", "OK"].map(
      (name) => (machine: Machine) => machine.tap(name),
    ),
  ];
  for (const [step, act] of acts.entries()) {
    const resumed = await reload(original);
    for (const machine of [original, resumed]) {
      act(machine);
      machine.advance(700);
    }
    expect(observe(resumed), `step ${step}`).toEqual(observe(original));
  }
  expect(original.game().players[0].name).toContain("AÉ");
});

test("a save made in a tumble, a tone or a pause goes on to the tick", async () => {
  const original = await sitDown();
  original.loadDice(BAD_ROLL);
  original.tap("Roll");
  while (original.msUntilWork !== undefined) {
    const resumed = await reload(original);
    for (const machine of [original, resumed]) machine.advance(25);
    expect(observe(resumed), `at ${original.now} ms`).toEqual(observe(original));
  }
  expect(original.game().current).toBe(1);
});

test("the game comes back where it left off, in mid-turn", async () => {
  const machine = await sitDown();
  bankThousand(machine);
  roll(machine, 1, 1, 1, 2, 3, 4);
  pull(machine, 1, 1, 1);
  roll(machine, 5, 2, 3);
  pull(machine, 5);
  const resumed = await reload(machine);
  expect(resumed.frame).toEqual(machine.frame);
  tap(resumed, "Done");
  expect(scores(resumed)).toEqual([1000, 1050]);
});

test("a reload gives no second chance at a roll, nor at the next", async () => {
  const machine = await sitDown({ seed: undefined });
  roll(machine, 1, 2, 3, 3, 4, 6);
  pull(machine, 1);
  const before = await reload(machine);
  for (const each of [machine, before]) each.tap("Roll");
  const during = await reload(machine);
  for (const each of [machine, before, during]) each.advance(100);
  expect([faces(before), faces(during)]).toEqual([faces(machine), faces(machine)]);
});

test("an abandoned game stays gone", async () => {
  const machine = await sitDown();
  bankThousand(machine);
  chooseFromMenu(machine, "New Game");
  tap(machine, "Yes");
  type(machine, "Cy");
  const resumed = await reload(machine);
  expect([scores(resumed), control(resumed, "Name").value]).toEqual([[0, 0], "Cy"]);
});

test("the cursor's blink goes on in step", async () => {
  const original = await switchOn();
  type(original, "A");
  original.advance(700);
  const resumed = await reload(original);
  for (const _ of [1, 2, 3]) {
    expect(resumed.frame).toEqual(original.frame);
    for (const machine of [original, resumed]) machine.advance(300);
  }
});

test("the pen counts as lifted", async () => {
  const machine = await sitDown();
  const { frame } = machine;
  machine.penDown(20, 150);
  const resumed = await reload(machine);
  resumed.penUp();
  resumed.settle();
  expect(resumed.frame).toEqual(frame);
  machine.penUp();
  expect(machine.game().canRoll, "saving leaves the original's pen down").toBe(false);
});

test("a save wins over the other options", async () => {
  const machine = await sitDown();
  const resumed = await createMachine({ save: machine.save(), seed: 9, edition: "demo" });
  expect(resumed.save()).toEqual(machine.save());
  expect(shown(resumed)).toContain("Ann");
});

describe("a damaged save is rejected with the cause", () => {
  test("when it is cut short, padded, or something else", async () => {
    const save = (await sitDown()).save();
    const open = (bytes: Uint8Array) => expect(createMachine({ save: bytes })).rejects;
    await open(save.slice(0, -1)).toThrow(/truncated/);
    await open(Uint8Array.of(...save, 0)).toThrow(/longer/);
    await open(new Uint8Array()).toThrow(/not a palm5000 save|truncated/);
    await open(Buffer.from("These are not the bytes of a save.")).toThrow(/not a palm5000 save/);
    await open(new Uint8Array(1_000_000)).toThrow(/too large/);
  });

  test("when any one byte is wrong", async () => {
    const save = (await sitDown()).save();
    for (let at = 0; at < save.length; at++) {
      const damaged = save.with(at, save[at] ^ (1 << (at % 8)));
      await expect(createMachine({ save: damaged }), `byte ${at}`).rejects.toThrow(/damaged|too new/);
    }
  });
});

test("a save from a later version is rejected as too new", async () => {
  const save = Buffer.from((await sitDown()).save());
  const [versionAt, checksumAt] = [4, save.length - 4];
  save.writeUInt16LE(0xffff, versionAt);
  save.writeUInt32LE(crc32(save.subarray(0, checksumAt)), checksumAt);
  await expect(createMachine({ save })).rejects.toThrow(/too new/);
});
