import { describe, expect, test } from "vitest";
import type { Machine, Preferences } from "../../host/machine/dice/index.js";
import {
  bank,
  bankThousand,
  bankWin,
  chooseFromMenu,
  control,
  press,
  prose,
  pull,
  roll,
  scores,
  shown,
  sitDown,
  switchOn,
  tap,
  tapAt,
  type,
} from "../support/play.js";

const PALM = { computer: "classic" } as const;
const ITEMS = ["New Game", "Preferences", "Total Wins", "Rules", "About"];
const DEFAULTS = ["5000", "2", "750", "Medium", "2", true];

/** The settings as the open dialog shows them. */
function settings(machine: Machine) {
  const [players, startPoints] = machine.controls().filter((each) => each.role === "radio" && each.value);
  const value = (name: string) => control(machine, name).value;
  return [
    value("Play To"),
    players.name,
    startPoints.name,
    value("Palm Speed"),
    value("Sound"),
    value("Make It Good"),
  ];
}

function change(machine: Machine, ...taps: string[]) {
  chooseFromMenu(machine, "Preferences");
  tap(machine, ...taps, "OK");
}

/** The simulated ms that a game between two Palms takes. */
async function lengthOfGame(preferences: Partial<Preferences>) {
  const machine = await sitDown({ players: [PALM, PALM], preferences });
  machine.settle();
  return { ms: machine.now, scores: scores(machine) };
}

describe("the menu", () => {
  test("the menu button and the title both open the five items", async () => {
    const ways = [
      (machine: Machine) => press(machine, "menu"),
      (machine: Machine) => tapAt(machine, 13, 205),
      (machine: Machine) => tapAt(machine, 10, 6),
    ];
    for (const open of ways) {
      for (const machine of [await sitDown(), await sitDown({ extras: true }), await switchOn()]) {
        open(machine);
        expect(shown(machine, "menuitem")).toEqual(ITEMS);
      }
    }
  });

  test("Rules gives the scoring and the course of a turn", async () => {
    const machine = await sitDown();
    chooseFromMenu(machine, "Rules");
    for (const fact of ["100", "50", "1000", "1200", "2000", "5000", "750", "make it good"]) {
      expect(prose(machine)).toMatch(new RegExp(`\\b${fact}\\b`));
    }
    tap(machine, "Done");
    expect(shown(machine)).toContain("Roll");
  });

  test("About gives the version, author, date and home of the original, and its i the tools", async () => {
    const machine = await sitDown();
    chooseFromMenu(machine, "About");
    for (const fact of [
      "version 1.0",
      "Tom Atwell",
      "October 11, 2000",
      "palmgear",
      "independent recreation",
    ]) {
      expect(prose(machine)).toContain(fact);
    }
    tap(machine, "Tips");
    expect(prose(machine)).toMatch(/Quartus Forth.*quartus\.net.*RsrcEdit.*individeo\.net/);
  });

  test("the menu works at any moment of an all-Palm game, and New Game ends it", async () => {
    for (let moment = 0; moment < 12_000; moment += 170) {
      const machine = await sitDown({ players: [PALM, PALM] });
      machine.advance(moment);
      tap(machine, "5000");
      expect(shown(machine, "menuitem"), `at ${moment} ms`).toEqual(ITEMS);
      const paused = machine.game();
      machine.advance(60_000);
      expect(machine.game()).toEqual(paused);
      tap(machine, "New Game");
      if (shown(machine).includes("Yes")) tap(machine, "Yes");
      expect(shown(machine, "textbox")).toEqual(["Name"]);
    }
  });
});

describe("Preferences", () => {
  test("the six preferences have their defaults and choices", async () => {
    const machine = await sitDown();
    chooseFromMenu(machine, "Preferences");
    expect(settings(machine)).toEqual(DEFAULTS);
    expect(shown(machine, "radio")).toEqual(["2", "3", "4", "750", "600", "No"]);
    const choices = ["Play To", "Palm Speed", "Sound"].map((name) => {
      tap(machine, name);
      const options = shown(machine, "option");
      press(machine, "escape");
      return options.join(" ");
    });
    expect(choices).toEqual(["3000 5000 10000", "Slow Medium Fast", "Off 1 2 3"]);
  });

  test("the i of Preferences explains all six", async () => {
    const machine = await sitDown();
    chooseFromMenu(machine, "Preferences");
    tap(machine, "Tips");
    for (const name of ["Play To", "# of Players", "Start Points", "Make It Good", "Palm Speed", "Sound"]) {
      expect(prose(machine)).toContain(name);
    }
  });

  test("OK keeps the changes and Cancel forgets them", async () => {
    const machine = await sitDown();
    const taps = ["Play To", "3000", "4", "600", "Palm Speed", "Slow", "Sound", "3", "Make It Good"];
    chooseFromMenu(machine, "Preferences");
    tap(machine, ...taps, "Cancel");
    chooseFromMenu(machine, "Preferences");
    expect(settings(machine)).toEqual(DEFAULTS);
    tap(machine, ...taps, "OK", "No");
    chooseFromMenu(machine, "Preferences");
    expect(settings(machine)).toEqual(["3000", "4", "600", "Slow", "3", false]);
  });

  test("# of Players seats two, three or four, and any of them may be the Palm", async () => {
    const machine = await sitDown();
    change(machine, "4");
    tap(machine, "Yes", "OK", "Palm", "OK", "Palm", "OK", "OK");
    expect(machine.game().players.map((player) => player.computer)).toEqual([
      false,
      "classic",
      "classic",
      false,
    ]);
    for (const count of [3, 2]) {
      change(machine, `${count}`);
      tap(machine, "Yes", ...new Array(count).fill("OK"));
      expect(machine.game()).toMatchObject({ players: { length: count }, canRoll: true });
    }
  });

  test("with Start Points at No, any points open a score", async () => {
    const machine = await sitDown();
    change(machine, "No");
    tap(machine, "Yes");
    bank(machine, [5, 2, 2, 3, 3, 4], [5]);
    expect(scores(machine)).toEqual([50, 0]);
  });

  test("rule changes hold from the next game, with an offer to start it now", async () => {
    const machine = await sitDown();
    bankThousand(machine);
    change(machine, "Play To", "3000", "No", "Make It Good");
    expect(prose(machine)).toMatch(/next game/);
    tap(machine, "No");
    roll(machine, 1, 2, 3, 4, 5, 6);
    pull(machine, 1);
    expect(machine.game().canStop).toBe(false);
    pull(machine, 2, 3, 4, 5, 6);
    expect(machine.game().canStop).toBe(false);
    bankThousand(machine);
    expect(scores(machine)).toEqual([1000, 3000]);
    bankWin(machine);
    tap(machine, "Yes");
    bank(machine, [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]);
    bank(machine, [5, 2, 2, 3, 3, 4], [5]);
    bankThousand(machine);
    expect(scores(machine)).toEqual([3000, 50]);
    expect(machine.game().winners).toEqual([0]);
  });

  test("a new number of players waits until names are next asked for", async () => {
    const machine = await sitDown();
    change(machine, "3");
    tap(machine, "No");
    bankWin(machine);
    tap(machine, "Yes");
    expect(scores(machine)).toEqual([0, 0]);
    bankWin(machine);
    tap(machine, "No", "OK", "OK", "OK");
    expect(scores(machine)).toEqual([0, 0, 0]);
  });

  test("the number of players can be changed while names are asked for", async () => {
    const machine = await switchOn();
    type(machine, "Ann\nBo");
    change(machine, "3");
    type(machine, "b\nCy\n");
    expect(machine.game().players.map((player) => player.name)).toEqual(["Ann", "Bob", "Cy"]);
  });

  test("a preference changed and changed back leaves nothing behind", async () => {
    const [changed, untouched] = [await switchOn(), await switchOn()];
    tap(changed, "OK", "OK");
    change(changed, "Play To", "3000", "4", "No", "Make It Good");
    tap(changed, "Yes", "OK", "OK", "OK", "OK");
    change(changed, "Play To", "5000", "2", "750", "Make It Good");
    tap(changed, "Yes");
    for (const machine of [changed, untouched]) tap(machine, "Palm", "OK", "Palm", "OK");
    expect(changed.game()).toEqual(untouched.game());
    expect(changed.frame).toEqual(untouched.frame);
  });

  test("speed and sound change at once, and the game goes on", async () => {
    const turnLength = async (...taps: string[]) => {
      const machine = await sitDown({ players: ["Ann", PALM] });
      roll(machine, 1, 1, 1, 2, 3, 4);
      change(machine, ...taps);
      machine.takeTones();
      const start = machine.now;
      pull(machine, 1, 1, 1);
      tap(machine, "Done");
      expect(scores(machine)[0]).toBe(1000);
      return { ms: machine.now - start, tones: machine.takeTones().length };
    };
    const usual = await turnLength();
    expect((await turnLength("Palm Speed", "Fast")).ms).toBeLessThan(usual.ms / 2);
    expect(usual.tones).toBeGreaterThan(0);
    expect((await turnLength("Sound", "Off")).tones).toBe(0);
  });

  test("Palm Speed changes the pace of the Palm and nothing else", async () => {
    const [slow, medium, fast] = await Promise.all(
      (["slow", "medium", "fast"] as const).map((speed) => lengthOfGame({ speed, sound: 0 })),
    );
    expect(slow.ms).toBeGreaterThan(1.5 * medium.ms);
    expect(medium.ms).toBeGreaterThan(5 * fast.ms);
    expect([medium.scores, fast.scores]).toEqual([slow.scores, slow.scores]);
  });

  test("a game is quicker with the sound off", async () => {
    expect((await lengthOfGame({ sound: 0 })).ms).toBeLessThan((await lengthOfGame({ sound: 1 })).ms);
  });
});

describe("the demo", () => {
  test("the demo shows its fixed preferences and cannot change them", async () => {
    const machine = await sitDown({ edition: "demo" });
    const fixed = ["5000", "2", "750", "Slow", "Off", true];
    chooseFromMenu(machine, "Preferences");
    for (const name of ["Play To", "3", "600", "Palm Speed", "Sound", "Make It Good"]) {
      tap(machine, name);
      expect(prose(machine)).toMatch(/cannot change/);
      tap(machine, "OK");
      expect(settings(machine)).toEqual(fixed);
    }
    tap(machine, "OK");
    chooseFromMenu(machine, "Preferences");
    expect(settings(machine)).toEqual(fixed);
  });

  test("the demo plays the same whole game, with no nagging and no time limit", async () => {
    const machine = await switchOn({ edition: "demo" });
    machine.advance(30 * 24 * 60 * 60 * 1000);
    const start = machine.now;
    tap(machine, "Palm", "OK", "Palm", "OK");
    const played = { ms: machine.now - start, scores: scores(machine) };
    expect(played).toEqual(await lengthOfGame({ speed: "slow", sound: 0 }));
    expect(machine.takeTones()).toEqual([]);
  });
});
