import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { control, faces, press, roll, shown, sitDown, tap, type } from "../support/play.js";
import { observe } from "./random-input.js";

describe("createMachine", () => {
  test("needs no options, and resolves with the first screen drawn", async () => {
    const machine = await createMachine();
    expect(shown(machine, "textbox")).toEqual(["Name"]);
    expect(machine.frame).toHaveLength(3200);
    // Row 0 of the title's tab, then the rule on row 13.
    expect([...machine.frame.slice(0, 4)]).toEqual([0x7f, 0xff, 0xff, 0xf0]);
    expect([...machine.frame.slice(13 * 20, 14 * 20)]).toEqual(new Array(20).fill(0xff));
    expect(machine.takeTones()).toEqual([]);
  });

  test("players skips name entry and sets their number", async () => {
    const players = [" Zoe\u0308 ", { computer: "novice" }, "", { computer: "expert" }] as const;
    const machine = await createMachine({ players, preferences: { players: 2 } });
    expect(machine.game()).toMatchObject({
      players: [
        { name: "Zoë", computer: false },
        { computer: "novice" },
        { name: "Player 3" },
        { computer: "expert" },
      ],
      canRoll: true,
    });
  });

  test("machines share nothing, and a frame is a copy", async () => {
    const [one, other] = [await sitDown(), await sitDown()];
    const [before, frame] = [observe(other), one.frame];
    roll(one, 1, 2, 3, 4, 5, 6);
    expect(frame).toEqual(other.frame);
    other.frame.fill(0);
    expect(observe(other)).toEqual(before);
  });

  test.each([
    [{ app: "6000" }, /app.*"6000".*"5000", "sam5000"/],
    [{ edition: "free" }, /edition.*"free".*"registered", "demo"/],
    [{ seed: -1 }, /seed.*-1.*0 to 4294967295/],
    [{ seed: 2 ** 32 }, /seed.*4294967296.*0 to 4294967295/],
    [{ seed: 1.5 }, /seed.*1\.5.*whole number/],
    [{ seed: "7" }, /seed.*"7".*whole number/],
    [{ seed: Number.NaN }, /seed.*NaN.*whole number/],
    [{ sead: 7 }, /"sead".*"seed"/],
    [{ extras: "no" }, /extras.*"no".*true, false/],
    [{ players: ["Ann"] }, /players.*Ann.*2 to 4/],
    [{ players: [..."ABCDE"] }, /players.*"E".*2 to 4/],
    [{ players: "Ann" }, /players.*Ann.*list/],
    [{ players: ["Ann", "Bartholomew"] }, /players\[1\].*Bartholomew.*8 characters/],
    [{ players: ["李", "Bob"] }, /players\[0\].*李.*Latin-1/],
    [{ players: ["Ann", null] }, /players\[1\].*null.*a name/],
    [{ players: ["Ann", { computer: "wizard" }] }, /wizard.*"novice", "classic", "expert"/],
    [{ preferences: { playTo: 4000 } }, /playTo.*4000.*3000, 5000, 10000/],
    [{ preferences: { players: 5 } }, /players.*5.*2, 3, 4/],
    [{ preferences: { startPoints: 500 } }, /startPoints.*500.*750, 600, 0/],
    [{ preferences: { makeItGood: "yes" } }, /makeItGood.*"yes".*(true|false)/],
    [{ preferences: { speed: "warp" } }, /speed.*"warp".*"slow", "medium", "fast"/],
    [{ preferences: { sound: 4 } }, /sound.*4.*0, 1, 2, 3/],
    [{ preferences: { volume: 1 } }, /"volume".*"sound"/],
    [{ edition: "demo", preferences: { sound: 2 } }, /sound.*2.*only 0 in the demo/],
    [{ edition: "demo", players: [..."ABC"] }, /players.*3.*only 2 in the demo/],
    [{ save: "abc" }, /save.*"abc".*Uint8Array/],
    [null, /options.*null.*object/],
  ])("rejects %j, naming the value and what is allowed", async (options, message) => {
    await expect(createMachine(options as never)).rejects.toThrow(message);
  });
});

test.each([
  ["penDown", [160, 0], /x.*160.*0 to 159/],
  ["penDown", [0, 220], /y.*220.*0 to 219/],
  ["penMove", [-1, 0], /x.*-1.*0 to 159/],
  ["tap", [Number.NaN, 0], /x.*NaN.*0 to 159/],
  ["tap", [20], /y.*undefined.*0 to 219/],
  ["tap", ["Rol"], /Rol.*die 1.*Roll, Done/],
  ["press", ["space"], /"space".*"menu".*"fire"/],
  ["press", ["fire", 4], /joystick.*4.*0 to 3/],
  ["type", [5], /text.*5.*string/],
  ["advance", [-1], /ms.*-1.*from 0/],
  ["advance", [Number.POSITIVE_INFINITY], /ms.*Infinity.*from 0/],
  ["advance", [Number.NaN], /ms.*NaN.*from 0/],
  ["loadDice", [[1, 2, 7]], /faces\[2\].*7.*1 to 6/],
  ["loadDice", [[0]], /faces\[0\].*0.*1 to 6/],
  ["loadDice", [[1.5]], /1\.5.*whole number/],
  ["loadDice", ["123"], /"123".*list/],
  ["loadDice", [new Array(5000).fill(1)], /at most 4096/],
])("%s refuses bad argument set %#, and changes nothing", async (member, values, message) => {
  const machine = await sitDown();
  const before = observe(machine);
  expect(() => Reflect.apply(Reflect.get(machine, member), machine, values)).toThrow(message);
  expect(observe(machine)).toEqual(before);
});

test("pen events out of order are harmless", async () => {
  const machine = await sitDown();
  const { frame } = machine;
  machine.penUp();
  machine.penMove(20, 150);
  machine.penUp();
  machine.penDown(20, 150);
  machine.penDown(80, 125);
  machine.penUp();
  machine.penUp();
  machine.settle();
  expect([machine.frame, machine.takeTones()]).toEqual([frame, []]);
});

test("input that nothing on screen wants is ignored", async () => {
  const machine = await sitDown();
  const { frame } = machine;
  type(machine, "hello");
  press(machine, "backspace", "delete", "escape", "keyboard");
  expect([machine.frame, machine.takeTones()]).toEqual([frame, []]);
});

test("a joystick plays only its own seat's turns", async () => {
  const machine = await sitDown();
  machine.loadDice([1, 2, 3, 4, 5, 6]);
  const pointsAfterFire = (joystick: number) => {
    machine.press("fire", joystick);
    machine.settle();
    return machine.game().rolledPoints;
  };
  expect([pointsAfterFire(1), pointsAfterFire(0)]).toEqual([0, 2000]);
});

test("game() answers under menus and dialogs, and controls() tells of the top one alone", async () => {
  const machine = await sitDown();
  roll(machine, 1, 2, 3, 4, 5, 6);
  const game = machine.game();
  expect(control(machine, "die 3")).toMatchObject({ role: "die", value: faces(machine)[2], enabled: true });
  for (const name of ["5000", "Preferences", "Tips"]) {
    tap(machine, name);
    expect(machine.game()).toEqual(game);
    expect(shown(machine)).not.toContain("Roll");
  }
});
