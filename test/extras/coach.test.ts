import { describe, expect, test } from "vitest";
import { Study } from "../../host/machine/dice/study.js";
import {
  BAD_ROLL,
  bank,
  bankWin,
  control,
  press,
  prose,
  roll,
  shown,
  switchOn,
  switchTo,
  tap,
} from "../support/play.js";
import { APPS, inPercent, openExtra, sitDownWithExtras, turnCoachOn } from "./support.js";

const study = await Study.create("5000");
const rolling = (scores, turn = 0, dice = 6) => study.winChance({ scores, turn, dice });

describe.each(APPS)("in %s", (app) => {
  test("the coach is off by default, and once on it stays on", async () => {
    const machine = await sitDownWithExtras({ app });
    expect(shown(machine)).not.toContain("Hint");
    turnCoachOn(machine);
    expect(shown(await switchOn({ save: machine.save() }), "button")).toContain("Hint");
  });

  test("a hint changes neither the game nor the coming dice", async () => {
    const [hinted, plain] = [await sitDownWithExtras({ app }), await sitDownWithExtras({ app })];
    openExtra(hinted, "Hint");
    tap(hinted, "OK");
    for (const machine of [hinted, plain]) tap(machine, "Roll");
    expect(hinted.game()).toEqual(plain.game());
  });

  test("a hint in the computer's turn says whose chances it gives", async () => {
    const machine = await sitDownWithExtras({ app, players: ["Ann", { computer: "novice" }] });
    machine.loadDice(BAD_ROLL.slice(0, machine.game().dice.length));
    machine.tap("Roll");
    while (!machine.game().current) machine.advance(10);
    openExtra(machine, "Hint");
    expect(machine.game().current).toBe(1);
    expect(prose(machine)).toMatch(/^Advice for (Palm|SAM)/);
  });

  test("the review opens on a person, though the computer sits first", async () => {
    const machine = await sitDownWithExtras({ app, players: [{ computer: "novice" }, "Ann"] });
    openExtra(machine, "Review");
    expect(control(machine, "Player").value).toBe("Ann");
  });

  test("before any roll there is nothing to review", async () => {
    const machine = await sitDownWithExtras({ app });
    openExtra(machine, "Review");
    expect(prose(machine)).toContain("No rolls to review");
  });
});

describe("a hint", () => {
  test("gives the keep, the chance either way, and the chance of a bad roll", async () => {
    const machine = await sitDownWithExtras();
    roll(machine, 5, 1, 1, 2, 1, 3);
    openExtra(machine, "Hint");
    expect(shown(machine, "text").map((line) => line.replace(/\s+/g, " ").trim())).toEqual([
      "Advice for Ann's turn:",
      "Keep 1-1-1-5 and stop",
      `Keep 1-1-1 and roll: chance to win ${inPercent(rolling([0, 0], 1000, 3))}`,
      "chance of a bad roll 27.8%",
      `Keep 1-1-1-5 and stop: chance to win ${inPercent(1 - rolling([0, 1050]))}`,
    ]);
  });

  test("says when stopping would bank nothing", async () => {
    const machine = await sitDownWithExtras();
    roll(machine, 1, 5, 2, 2, 3, 4);
    openExtra(machine, "Hint");
    expect(prose(machine)).toMatch(/: Keep one 1 and roll .* 7\.7% You cannot bank anything yet\.$/s);
  });

  test("is a push to the left on SAM5000's joystick, and has that game's chances", async () => {
    const machine = await sitDownWithExtras({ app: "sam5000" });
    turnCoachOn(machine);
    roll(machine, 1, 2, 2, 3, 4);
    press(machine, "left");
    const chance = (await Study.create("sam5000")).winChance({ scores: [0, 0], turn: 100, dice: 4 });
    expect(prose(machine)).toContain(`win ${inPercent(chance)}`);
  });
});

describe("the review", () => {
  /** Ann throws a winning chance away, and wins all the same. */
  async function afterGame() {
    const machine = await sitDownWithExtras();
    turnCoachOn(machine);
    roll(machine, 1, 1, 1, 5, 5, 2);
    tap(machine, "die 1", "die 2", "die 3", "die 4", "die 5");
    roll(machine, 3);
    bank(machine, [1, 1, 1, 2, 3, 4], [1, 1, 1]);
    bankWin(machine);
    tap(machine, "Review");
    return machine;
  }
  const graph = (machine) => control(machine, "Chance of winning at each turn, in percent").value;

  test("has each turn's chance, and the costliest decision first", async () => {
    const machine = await afterGame();
    const turns = [rolling([0, 0]), rolling([0, 1000]), 1];
    expect(graph(machine)).toBe(turns.map((chance) => Math.round(100 * chance)).join(" "));
    const cost = inPercent(1 - rolling([0, 1100]) - rolling([0, 0], 1100, 1));
    expect(prose(machine).replace(/\s+/g, " ")).toContain(
      `Turn 1: chance cut by ${cost} Kept 1-1-1-5-5 and rolled 1 die Best: keep 1-1-1-5-5, bank 1100`,
    );
  });

  test("shows each player in turn, and is the same after a restart", async () => {
    const machine = await afterGame();
    tap(machine, "Player", "Bob");
    expect(graph(machine)).toBe(`${Math.round(100 * rolling([0, 0]))} 0`);
    expect(prose(machine)).toContain("No mistakes");
    const resumed = await switchOn({ save: machine.save() });
    resumed.settle();
    expect(resumed.frame).toEqual(machine.frame);
  });

  test.each(APPS)("finds no mistake of the expert's in %s, and some of the novice's", async (app) => {
    const machine = await sitDownWithExtras({
      app,
      players: [{ computer: "expert" }, { computer: "novice" }],
    });
    openExtra(machine, "Review");
    expect(prose(machine)).toContain("No mistakes");
    tap(machine, "Player");
    if (app === "5000") tap(machine, "Palm 2");
    expect(prose(machine)).toMatch(/Turn \d+(: chance cut by| cost) [\d.]+%/);
  });

  test("of one game is not shown in the other", async () => {
    const machine = await sitDownWithExtras();
    roll(machine, ...BAD_ROLL);
    openExtra(machine, "Review");
    const { frame } = machine;
    switchTo(machine, "SAM5000");
    openExtra(machine, "Review");
    switchTo(machine, "5000");
    expect(machine.frame).toEqual(frame);
  });
});
