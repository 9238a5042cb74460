import { expect, test } from "vitest";
import type { Machine } from "../../host/machine/dice/index.js";
import { control, press, shown, sitDown, switchOn, tap, type } from "../support/play.js";
import { box, hasInk, locateText } from "../toolkit/pixels.js";

const seats = (machine: Machine) => machine.game().players.map(({ name, computer }) => [name, computer]);
const field = (machine: Machine) => control(machine, "Name").value;

test("a game starts by asking for each name, with a default that OK accepts", async () => {
  for (const players of [2, 3, 4] as const) {
    const machine = await switchOn({ preferences: { players } });
    const defaults: unknown[] = [];
    for (let seat = 0; seat < players; seat++) {
      expect(machine.game().canRoll).toBe(false);
      defaults.push(field(machine));
      tap(machine, "OK");
    }
    expect(new Set(defaults).size).toBe(players);
    expect(seats(machine)).toEqual(defaults.map((name) => [name, false]));
    expect(machine.game()).toMatchObject({ current: 0, canRoll: true, canStop: false, winners: [] });
    expect(shown(machine, "button")).toEqual(["Roll", "Done"]);
  }
});

test("a name can be changed to any of up to 8 characters", async () => {
  const machine = await switchOn();
  type(machine, "Zoë");
  tap(machine, "OK");
  type(machine, "Bartholomew\n");
  expect(seats(machine)).toEqual([
    ["Zoë", false],
    ["Bartholo", false],
  ]);
});

test("the Palm button puts Palm in the field, and OK gives it the seat", async () => {
  const machine = await switchOn();
  type(machine, "Ann\nBob");
  tap(machine, "Palm");
  expect(field(machine)).toBe("Palm");
  tap(machine, "OK");
  expect(seats(machine)).toEqual([
    ["Ann", false],
    ["Palm", "classic"],
  ]);
});

test("several Palm seats are told apart by number", async () => {
  const machine = await switchOn({ preferences: { players: 4 } });
  tap(machine, "OK", "Palm", "OK", "OK", "Palm", "OK");
  const [, second, , fourth] = machine.game().players.map((player) => player.name);
  expect(second).toMatch(/^Palm \d$/);
  expect(fourth).toMatch(/^Palm \d$/);
  expect(second).not.toBe(fourth);
});

test("with the Palm in every seat the game plays itself to the end", async () => {
  const machine = await switchOn();
  tap(machine, "Palm", "OK", "Palm", "OK");
  const { winners, players } = machine.game();
  expect(winners).toHaveLength(1);
  expect(players[winners[0]].score).toBeGreaterThanOrEqual(5000);
});

test.each(["", "   "])("an empty name becomes the default name ('%s')", async (blank) => {
  const machine = await switchOn();
  const byDefault = field(machine);
  press(machine, "backspace");
  type(machine, blank);
  expect(field(machine)).toBe(blank);
  tap(machine, "OK");
  expect(seats(machine)[0]).toEqual([byDefault, false]);
});

test("a person who types Palm stays a person", async () => {
  const machine = await switchOn();
  type(machine, "Palm\n");
  tap(machine, "Palm");
  type(machine, "Palm\n");
  expect(seats(machine)).toEqual([
    ["Palm", false],
    ["Palm", false],
  ]);
  expect(seats(await sitDown({ players: ["Palm", "Bob"] }))[0]).toEqual(["Palm", false]);
});

test("a look at the keyboard does not take the seat from the Palm", async () => {
  const machine = await switchOn();
  tap(machine, "OK", "Palm");
  press(machine, "keyboard");
  tap(machine, "Done", "OK");
  expect(seats(machine)[1]).toEqual(["Palm", "classic"]);
});

test.each(["W", "M", "m", "@", "©", "æ", "%"])("four names of eight %s never overlap", async (letter) => {
  const name = letter.repeat(8);
  const machine = await sitDown({ players: [name, name, name, name] });
  const columns = machine.controls().filter((each) => each.name === name);
  expect(columns).toHaveLength(4);
  for (const { x, y, width, height } of columns) {
    locateText(machine, `${letter}…`, box(x, y, width, height));
    expect(hasInk(machine, box(x + width - 1, y, 1, height))).toBe(false);
  }
});

test("a name is shown as it is, whatever signs it has", async () => {
  const machine = await sitDown({ players: ["^1|^2", '"<b>\\'] });
  expect(shown(machine)).toEqual(expect.arrayContaining(["^1|^2", '"<b>\\']));
  locateText(machine, "^1|^2");
});

test.each(["5000", "sam5000"] as const)(
  "in %s, typing replaces a default name that was tapped",
  async (app) => {
    const machine = await switchOn({ app });
    tap(machine, "Name");
    type(machine, "Ann");
    expect(field(machine)).toBe("Ann");
  },
);

test("a name of the player's own that fills the field is not replaced", async () => {
  const machine = await switchOn();
  type(machine, "Margaret");
  tap(machine, "Name");
  type(machine, "A");
  expect(field(machine)).toBe("Margaret");
  expect(shown(machine)).toContain("8 letters at most");
});
