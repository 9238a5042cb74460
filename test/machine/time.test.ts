import { describe, expect, test } from "vitest";
import { HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { startCore } from "../../host/machine/dice/start.js";
import {
  BAD_ROLL,
  control,
  places,
  pull,
  roll,
  scores,
  shown,
  sitDown,
  switchOn,
  tap,
  type,
} from "../support/play.js";
import { column } from "../toolkit/pixels.js";
import { observe, randomAct, randomWait, seededChoices } from "./random-input.js";

const PALM = { computer: "classic" } as const;

test.each([1, 2, 3])("how time is sliced makes no difference (seed %i)", async (seed) => {
  const start = () => sitDown({ seed, players: ["Ann", PALM] });
  const [whole, sliced] = [await start(), await start()];
  const below = seededChoices(seed);
  for (let step = 0; step < 300; step++) {
    const [act, ms] = [randomAct(whole, below), randomWait(below)];
    for (const machine of [whole, sliced]) act(machine);
    whole.advance(ms);
    for (let left = ms; left > 0; ) {
      const slice = Math.min(left, below(400) / 4);
      sliced.advance(slice);
      left -= slice;
    }
    expect(observe(sliced), `step ${step}`).toEqual(observe(whole));
  }
});

test("frames of a sixtieth of a second add up exactly", async () => {
  const machine = await sitDown();
  for (let second = 1; second <= 100; second++) {
    for (let frame = 0; frame < 60; frame++) machine.advance(1000 / 60);
    expect(machine.now).toBe(second * 1000);
  }
});

test("time passes only when asked for, at 100 ticks a second", async () => {
  const machine = await sitDown({ players: [PALM, PALM] });
  machine.tap("Roll");
  observe(machine);
  const times = [0, 9, 1, 1000].map((ms) => {
    machine.advance(ms);
    return machine.now;
  });
  expect(times).toEqual([0, 0, 10, 1010]);
});

describe("input", () => {
  test("a move is drawn before its tone, and the next waits for the tone to end", async () => {
    const machine = await sitDown();
    roll(machine, 1, 1, 1, 2, 3, 4);
    machine.takeTones();
    const { frame } = machine;
    machine.tap("die 1");
    expect(machine.frame).not.toEqual(frame);
    const [{ at, ms }] = machine.takeTones();
    expect(at).toBe(machine.now);
    machine.tap("die 2");
    machine.advance(ms - 10);
    expect(machine.game().turnPoints).toBe(100);
    machine.advance(10);
    expect(machine.game().turnPoints).toBe(200);
  });

  test("with the sound off, nothing waits for a tone", async () => {
    const machine = await sitDown({ preferences: { sound: 0 } });
    roll(machine, 1, 1, 1, 2, 3, 4);
    for (const name of ["die 1", "die 2", "die 3"]) machine.tap(name);
    expect(machine.game().turnPoints).toBe(1000);
  });

  test("taps made during the tumble wait their turn, in order", async () => {
    const machine = await sitDown();
    machine.loadDice([1, 1, 1, 2, 3, 4]);
    for (const name of ["Roll", "die 1", "die 2", "die 3", "Done"]) machine.tap(name);
    machine.advance(100);
    expect(places(machine)).not.toContain("pulled");
    machine.settle();
    expect(scores(machine)).toEqual([1000, 0]);
  });

  test.each([0, 2] as const)(
    "taps still waiting when the turn passes are dropped (sound %i)",
    async (sound) => {
      const machine = await sitDown({ preferences: { sound } });
      roll(machine, 1, 1, 1, 2, 3, 4);
      pull(machine, 1, 1, 1);
      for (const name of ["Done", "Done", "Roll"]) machine.tap(name);
      machine.press("fire");
      machine.settle();
      expect(machine.game()).toMatchObject({ current: 1, rolledPoints: 0, canRoll: true });
      expect(control(machine, "die 1").value).toBeNull();
      machine.loadDice(BAD_ROLL);
      for (const _ of [1, 2, 3]) machine.tap("Roll");
      machine.settle();
      expect(machine.game()).toMatchObject({ current: 0, rolledPoints: 0, canRoll: true });
    },
  );

  test("a double tap on the winning Done does not answer the game-over window", async () => {
    for (const sound of [0, 2] as const) {
      for (const gap of [0, 50, 100, 150, 200, 250, 300]) {
        const machine = await sitDown({ preferences: { makeItGood: false, sound } });
        roll(machine, 2, 2, 2, 2, 2, 2);
        pull(machine, 2, 2, 2, 2, 2, 2);
        const { x, y } = control(machine, "Done");
        machine.tap(x + 19, y + 9);
        machine.advance(gap);
        machine.tap(x + 19, y + 9);
        machine.settle();
        expect(shown(machine), `${gap} ms apart, sound ${sound}`).toContain("Game Over");
      }
    }
  });

  test("a call for the menu outlasts the turn", async () => {
    const machine = await sitDown();
    roll(machine, 1, 1, 1, 2, 3, 4);
    pull(machine, 1, 1, 1);
    machine.tap("Done");
    tap(machine, "5000");
    expect(shown(machine)).toContain("New Game");
  });

  test.each([0, 1, 2])("a full queue drops whole gestures (%i keys ahead)", async (keys) => {
    const machine = await sitDown();
    machine.loadDice([1, 1, 1, 2, 3, 4]);
    machine.tap("Roll");
    const { x, y } = control(machine, "die 1");
    for (let key = 0; key < keys; key++) machine.press("backspace");
    // Each gesture slides off the die, so only a part of one could pull it.
    for (let gesture = 0; gesture < 2000; gesture++) {
      machine.penDown(x, y);
      machine.penMove(80, 125);
      machine.penUp();
    }
    machine.settle();
    const calm = await sitDown();
    roll(calm, 1, 1, 1, 2, 3, 4);
    expect(machine.frame).toEqual(calm.frame);
    pull(machine, 1);
    expect(machine.game().turnPoints).toBe(100);
  });
});

describe("sleep", () => {
  test("while it waits for a person, nothing is due and nothing changes", async () => {
    const machine = await sitDown({ players: [PALM, "Bob"] });
    expect(machine.msUntilWake).toBeGreaterThan(0);
    machine.settle();
    for (const name of ["Done", "5000", "Preferences", "Tips"]) {
      tap(machine, name);
      const { frame, frameRevision, stateRevision } = machine;
      expect(machine.msUntilWake).toBeUndefined();
      machine.advance(3_600_000);
      expect([machine.frame, machine.frameRevision, machine.stateRevision]).toEqual([
        frame,
        frameRevision,
        stateRevision,
      ]);
    }
  });

  test("the cursor blinks for 10 s after the last input, then stays on", async () => {
    const machine = await switchOn();
    const { x, y } = control(machine, "Name");
    type(machine, "A");
    expect(machine.now, "settle does not wait for it").toBe(0);
    for (let ms = 0; ms < 12_000; ms += 250) {
      const lit = column(machine, x + 5, y, 11) === "###########";
      expect(lit, `at ${ms} ms`).toBe(ms >= 10_000 || ms % 1000 < 500);
      expect(machine.msUntilWake).toBe(ms < 10_000 ? 500 - (ms % 500) : undefined);
      machine.advance(250);
    }
    type(machine, "B");
    expect(machine.msUntilWake).toBe(500);
  });

  test("the frame and the game never change unannounced", async () => {
    const machine = await switchOn();
    const below = seededChoices(4);
    const look = () => ({
      frame: Buffer.from(machine.frame),
      game: JSON.stringify(machine.game()),
      frameRevision: machine.frameRevision,
      stateRevision: machine.stateRevision,
    });
    let before = look();
    for (let step = 0; step < 4000; step++) {
      const early = (machine.msUntilWake ?? 5000) - 10;
      machine.advance(Math.max(0, early));
      expect(before.frame.equals(machine.frame), `woken late at step ${step}`).toBe(true);
      if (below(2)) machine.advance(10);
      else randomAct(machine, below)(machine);
      const now = look();
      if (!now.frame.equals(before.frame)) expect(now.frameRevision).not.toBe(before.frameRevision);
      if (now.game !== before.game) expect(now.stateRevision).not.toBe(before.stateRevision);
      before = now;
    }
  });
});

test("memory is fixed at 2 MB at most, and nothing is allocated after boot", async () => {
  const core = await startCore({ seed: 1 });
  const machine = new HostedMachine(core);
  const { memory } = core;
  const highestInUse = () => core.bytes.findLastIndex((byte) => byte !== 0);
  const afterBoot = highestInUse();
  const below = seededChoices(1);
  for (let step = 0; step < 5000; step++) {
    randomAct(machine, below)(machine);
    machine.advance(randomWait(below));
    observe(machine);
  }
  expect(highestInUse()).toBeLessThanOrEqual(afterBoot);
  expect(memory.buffer.byteLength).toBeLessThanOrEqual(2 * 1024 * 1024);
  expect(() => memory.grow(1)).toThrow(RangeError);
});

test.each([
  [80, 5],
  [80, 200],
])("a stray touch at %i, %i does not carry a waiting tap into the next player's turn", async (x, y) => {
  const machine = await sitDown();
  roll(machine, 1, 1, 1, 2, 3, 4);
  pull(machine, 1, 1, 1);
  machine.tap("Done");
  machine.tap(x, y);
  tap(machine, "Roll");
  expect(machine.game()).toMatchObject({ current: 1, rolledPoints: 0, canRoll: true });
});
