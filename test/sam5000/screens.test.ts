import { expect, test } from "vitest";
import { createMachine, type KeyName } from "../../host/machine/dice/index.js";
import {
  chooseFromMenu,
  control,
  press,
  prose,
  roll,
  scores,
  shown,
  switchOn,
  tap,
  type,
} from "../support/play.js";
import { bank500, COMPUTER, sitDownWithSam } from "./support.js";

const names = (machine) => machine.game().players.map(({ name }) => name);

test.each([2, 3, 4])("two to four play, and the keyboard gives their names (%i)", async (players) => {
  const machine = await switchOn({ app: "sam5000" });
  const typed = ["Ann", "Zoë", "Margaret", "di"].slice(0, players);
  for (let count = 2; count < players; count++) tap(machine, "Players");
  for (const name of typed) type(machine, `${name}\n`);
  expect(names(machine)).toEqual(typed);
  expect(shown(machine)).toEqual(expect.arrayContaining([...typed, "Roll"]));
});

test("an empty name becomes the default, and a person called SAM stays a person", async () => {
  const machine = await switchOn({ app: "sam5000" });
  press(machine, "backspace", "enter");
  type(machine, "SAM\n");
  expect(machine.game().players).toMatchObject([
    { name: "Player 1", computer: false },
    { name: "SAM", computer: false },
  ]);
});

test("the on-screen keyboard types a name", async () => {
  const machine = await switchOn({ app: "sam5000" });
  press(machine, "keyboard");
  tap(machine, "j", "o", "Done", "OK", "OK");
  expect(names(machine)[0]).toBe("jo");
});

test("any seat may be the computer, and a table of them plays to the end", async () => {
  const machine = await switchOn({ app: "sam5000" });
  tap(machine, "Computer", "OK", "Computer", "OK");
  expect(new Set(names(machine)).size).toBe(2);
  expect(machine.game().winners).not.toEqual([]);
});

test("New Game asks first, and the abandoned game stays gone after a reload", async () => {
  const machine = await sitDownWithSam();
  bank500(machine);
  chooseFromMenu(machine, "New Game");
  tap(machine, "No");
  expect([scores(machine), shown(machine).includes("Roll")]).toEqual([[500, 0], true]);
  chooseFromMenu(machine, "New Game");
  tap(machine, "Yes");
  const resumed = await createMachine({ save: machine.save() });
  expect([scores(resumed), shown(resumed, "textbox")]).toEqual([[0, 0], ["Name"]]);
});

test("New Game works while computers play each other", async () => {
  const machine = await switchOn({ app: "sam5000", players: [COMPUTER, COMPUTER] });
  machine.advance(10_000);
  chooseFromMenu(machine, "New Game");
  tap(machine, "Yes");
  expect(shown(machine, "textbox")).toEqual(["Name"]);
});

test("the rules screen gives the manual's figures", async () => {
  const machine = await sitDownWithSam();
  chooseFromMenu(machine, "Rules");
  for (const figure of [
    /Straight +1500/,
    /Three ones +1000/,
    /one +100/,
    /five +50/,
    /500 in a turn/,
    /5000/,
  ]) {
    expect(prose(machine)).toMatch(figure);
  }
});

test("Speed changes the computer's pace at once", async () => {
  const lengths = [];
  for (const speed of ["Slow", "Medium", "Fast"]) {
    const machine = await switchOn({
      app: "sam5000",
      players: [COMPUTER, COMPUTER],
      preferences: { sound: 0 },
    });
    press(machine, "menu");
    for (let taps = 0; taps < 2 && control(machine, "Speed").value !== speed; taps++) tap(machine, "Speed");
    tap(machine, "Back to the game");
    lengths.push(machine.now);
  }
  expect(lengths[0] > lengths[1] && lengths[1] > lengths[2], `${lengths}`).toBe(true);
});

test("typed keys and the joystick click, at the Atari's 980 Hz", async () => {
  const machine = await switchOn({ app: "sam5000" });
  const clicks = () => machine.takeTones().map(({ hz, ms }) => ms <= 20 && hz);
  type(machine, "Ann");
  expect(clicks()).toEqual([980, 980, 980]);
  for (const key of ["backspace", "enter", "enter"] as KeyName[]) {
    press(machine, key);
    expect(clicks(), key).toEqual([980]);
  }
  roll(machine, 1, 2, 3, 3, 4);
  clicks();
  press(machine, "down", "up");
  expect(clicks()).toEqual([980, 980]);
});
