import { expect, test } from "vitest";
import type { Machine, Preferences, Tone } from "../../host/machine/dice/index.js";
import {
  BAD_ROLL,
  bankWin,
  chooseFromMenu,
  pull,
  roll,
  sitDown,
  tap,
  tapAt,
  tapDice,
} from "../support/play.js";

const CLICK_HZ = 200;
const PALM = { computer: "classic" } as const;
const pitches = (tones: Tone[]) => tones.map((tone) => tone.hz);

/** The game's own tones during something, without the click of a button. */
function heard(machine: Machine, act: () => void) {
  machine.takeTones();
  act();
  return machine.takeTones().filter((tone) => tone.hz !== CLICK_HZ);
}

async function fiveSounds(sound: Preferences["sound"] = 2) {
  const machine = await sitDown({ preferences: { sound } });
  const clatter = heard(machine, () => roll(machine, 1, 1, 1, 2, 3, 4));
  const moved = heard(machine, () => tapDice(machine, 4));
  const movedBack = heard(machine, () => tapDice(machine, 4));
  pull(machine, 1, 1, 1);
  const done = heard(machine, () => tap(machine, "Done"));
  const rasp = heard(machine, () => roll(machine, ...BAD_ROLL)).slice(clatter.length);
  const win = heard(machine, () => bankWin(machine));
  const tune = win.slice(2 * clatter.length + 7 * moved.length + done.length);
  return { clatter, moved, movedBack, done, rasp, tune };
}

test("a die that moves makes one tone, either way", async () => {
  const { moved, movedBack } = await fiveSounds();
  expect(moved).toHaveLength(1);
  expect(pitches(movedBack)).toEqual(pitches(moved));
});

test("a roll clatters", async () => {
  const { clatter } = await fiveSounds();
  expect(new Set(pitches(clatter)).size).toBeGreaterThanOrEqual(4);
  expect(Math.max(...clatter.map((tone) => tone.ms))).toBeLessThanOrEqual(40);
});

test("Done makes a double tone", async () => {
  expect((await fiveSounds()).done).toHaveLength(2);
});

test("a bad roll makes a low rasp", async () => {
  const { rasp } = await fiveSounds();
  expect(Math.max(...pitches(rasp))).toBeLessThan(150);
  expect(rasp.reduce((ms, tone) => ms + tone.ms, 0)).toBeGreaterThanOrEqual(200);
});

test("the end of a game plays a tune, its notes without gaps", async () => {
  const { tune } = await fiveSounds();
  expect(new Set(pitches(tune)).size).toBeGreaterThanOrEqual(4);
  expect(tune.slice(1).map((tone) => tone.at)).toEqual(tune.slice(0, -1).map((tone) => tone.at + tone.ms));
});

test("a higher Sound is louder, and otherwise the same", async () => {
  const [soft, middle, loud] = await Promise.all(
    ([1, 2, 3] as const).map(async (sound) => Object.values(await fiveSounds(sound)).flat()),
  );
  for (const [index, tone] of middle.entries()) {
    expect(soft[index].amplitude).toBeGreaterThanOrEqual(1);
    expect(soft[index].amplitude).toBeLessThan(tone.amplitude);
    expect(loud[index].amplitude).toBeGreaterThan(tone.amplitude);
    expect(loud[index].amplitude).toBeLessThanOrEqual(64);
    expect({ ...loud[index], amplitude: 0 }).toEqual({ ...soft[index], amplitude: 0 });
  }
});

test("Sound off silences the clicks and beeps too", async () => {
  const machine = await sitDown({ preferences: { sound: 0 } });
  tap(machine, "Done");
  roll(machine, ...BAD_ROLL);
  chooseFromMenu(machine, "New Game");
  tapAt(machine, 80, 30);
  tap(machine, "No");
  bankWin(machine);
  expect(machine.game().winners).toEqual([1]);
  expect(machine.takeTones()).toEqual([]);
});

test("the Palm's play can be followed by ear, even at its fastest", async () => {
  const machine = await sitDown({ players: [PALM, PALM], preferences: { speed: "fast" } });
  machine.settle();
  const played = ` ${pitches(machine.takeTones()).join(" ")} `;
  for (const sound of Object.values(await fiveSounds()))
    expect(played).toContain(` ${pitches(sound).join(" ")} `);
});

test("there is one voice, and a tone lasts whole ticks, two at least", async () => {
  const machine = await sitDown({ players: [PALM, PALM], preferences: { speed: "fast" } });
  machine.settle();
  let silentFrom = 0;
  for (const { at, ms } of machine.takeTones()) {
    expect([at >= silentFrom, at % 10, ms % 10, ms >= 20]).toEqual([true, 0, 0, true]);
    silentFrom = at + ms;
  }
  expect(machine.now).toBe(silentFrom);
  expect(machine.takeTones()).toEqual([]);
});
