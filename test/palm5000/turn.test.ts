import { describe, expect, test } from "vitest";
import type { Machine } from "../../host/machine/dice/index.js";
import {
  BAD_ROLL,
  bank,
  bankThousand,
  control,
  faces,
  places,
  prose,
  pull,
  roll,
  scores,
  shown,
  sitDown,
  tap,
  tapDice,
} from "../support/play.js";
import { art, type Box, box, hasInk, locateText, row } from "../toolkit/pixels.js";

const NOTICE = box(30, 0, 130, 13);

/** Taps a control that must refuse, and gives the words that it puts in the title bar. */
function refusal(machine: Machine, name: string) {
  const before = machine.game();
  expect(control(machine, name).enabled).toBe(false);
  tap(machine, name);
  expect(machine.game()).toEqual(before);
  const notice = machine.controls().find((each) => each.role === "text" && each.y < NOTICE.height);
  locateText(machine, notice?.name ?? "no notice", NOTICE);
  return notice?.name;
}

/** Whether a line as wide as something runs within a few pixels below it. */
function isUnderlined(machine: Machine, { x, y, width, height }: Box) {
  return [0, 1, 2].some((gap) => !row(machine, x, y + height + gap, width - 1).includes("."));
}

describe("the table", () => {
  test("names are at the top with scores below, and the player on turn is underlined", async () => {
    const machine = await sitDown({ players: ["Ann", "Bob", "Eve"] });
    const underlined = () =>
      ["Ann", "Bob", "Eve"].filter((name) => isUnderlined(machine, locateText(machine, name)));
    expect(underlined()).toEqual(["Ann"]);
    bankThousand(machine);
    expect(underlined()).toEqual(["Bob"]);
    const [name, score] = ["Ann", "1000"].map((text) => locateText(machine, text, control(machine, "Ann")));
    expect(score.y).toBeGreaterThan(name.y);
    expect(score.y).toBeLessThan(control(machine, "die 1").y);
    roll(machine, ...BAD_ROLL);
    expect(underlined()).toEqual(["Eve"]);
    roll(machine, ...BAD_ROLL);
    expect(underlined()).toEqual(["Ann"]);
  });

  test("Roll throws six dice and shows above them the best that they can pay", async () => {
    const machine = await sitDown();
    roll(machine, 1, 5, 4, 4, 4, 6);
    expect(shown(machine, "die").map((name) => control(machine, name).value)).toEqual([1, 5, 4, 4, 4, 6]);
    const points = locateText(machine, "550");
    expect(points.y + points.height).toBeLessThanOrEqual(control(machine, "die 1").y);
    expect(control(machine, "Rolled points").value).toBe(550);
  });

  test("each face has its number of pips", async () => {
    const machine = await sitDown();
    roll(machine, 1, 2, 3, 4, 5, 6);
    const ink = shown(machine, "die").map(
      (name) => art(machine, control(machine, name)).join("").split("#").length,
    );
    const pip = ink[1] - ink[0];
    expect(pip).toBeGreaterThan(0);
    expect(ink.map((count) => 1 + (count - ink[0]) / pip)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("the number above the dice changes only on Roll", async () => {
    const machine = await sitDown();
    roll(machine, 1, 5, 4, 4, 4, 6);
    for (const die of [1, 6, 6, 2]) {
      tapDice(machine, die);
      expect(control(machine, "Rolled points").value).toBe(550);
    }
    roll(machine, 1, 2, 3, 4);
    expect(control(machine, "Rolled points").value).toBe(100);
  });

  test("a tap moves a die to the Pulled row, and another moves it back", async () => {
    const machine = await sitDown();
    roll(machine, 1, 5, 4, 4, 4, 6);
    const { frame } = machine;
    const rolled = control(machine, "die 2");
    const face = art(machine, rolled);
    tapDice(machine, 2);
    expect(places(machine)).toEqual(["rolled", "pulled", "rolled", "rolled", "rolled", "rolled"]);
    expect(control(machine, "die 2").y).toBeGreaterThan(control(machine, "Pulled").y);
    expect(art(machine, control(machine, "die 2"))).toEqual(face);
    expect(hasInk(machine, rolled)).toBe(false);
    tapDice(machine, 2);
    expect(machine.frame).toEqual(frame);
  });

  test("Roll throws the rest, and the pulled dice are underlined and stay", async () => {
    const machine = await sitDown();
    roll(machine, 2, 1, 3, 5, 4, 4);
    pull(machine, 1, 5);
    expect(isUnderlined(machine, control(machine, "die 2"))).toBe(false);
    roll(machine, 6, 6, 1, 3);
    pull(machine, 1);
    expect(faces(machine)).toEqual([6, 1, 6, 5, 1, 3]);
    const underlined = shown(machine, "die").filter((name) => isUnderlined(machine, control(machine, name)));
    expect(underlined).toEqual(["die 2", "die 4"]);
    expect(refusal(machine, "die 2")).toMatch(/locked/);
  });

  test("the turn's total stands above Points this turn and adds up over the rolls", async () => {
    const machine = await sitDown();
    roll(machine, 1, 1, 3, 3, 4, 6);
    pull(machine, 1, 1);
    roll(machine, 3, 3, 3, 5);
    expect(machine.game().turnPoints).toBe(200);
    pull(machine, 5);
    const [total, label] = ["250", "Points this turn"].map((text) => locateText(machine, text));
    expect(total.y).toBeGreaterThan(control(machine, "die 1").y);
    expect(total.y + total.height).toBeLessThanOrEqual(label.y);
  });

  test("the total is 0 while a pulled die scores nothing, as in a triple half pulled", async () => {
    const machine = await sitDown({ preferences: { startPoints: 0 } });
    roll(machine, 1, 2, 3, 3, 4, 6);
    pull(machine, 1);
    roll(machine, 3, 3, 3, 2, 4);
    for (const _ of [1, 2]) {
      pull(machine, 3);
      expect(machine.game()).toMatchObject({ turnPoints: 0, current: 0 });
      expect([refusal(machine, "Roll"), refusal(machine, "Done")].join()).toMatch(/pulled.*pulled/);
    }
    pull(machine, 3);
    expect(machine.game()).toMatchObject({ turnPoints: 400, canRoll: true, canStop: true });
  });

  test("the dice tumble briefly, and give nothing away meanwhile", async () => {
    const machine = await sitDown();
    machine.loadDice([1, 2, 3, 4, 5, 6]);
    machine.tap("Roll");
    const pictures = new Set<string>();
    for (machine.advance(20); !shown(machine).includes("Rolled points"); machine.advance(10)) {
      pictures.add(machine.frame.join());
      expect(control(machine, "die 1").value).toBeNull();
      expect(machine.now).toBeLessThan(1000);
    }
    expect(pictures.size).toBeGreaterThanOrEqual(3);
  });
});

describe("Roll and Done", () => {
  test("Roll works at the start of a turn, and after that only with points pulled", async () => {
    const machine = await sitDown();
    roll(machine, 1, 2, 3, 3, 4, 6);
    expect(refusal(machine, "Roll")).toMatch(/^Pull/);
    pull(machine, 1);
    expect(hasInk(machine, NOTICE)).toBe(false);
    roll(machine, 5, 2, 3, 3, 4);
    expect(refusal(machine, "Roll")).toMatch(/^Pull/);
  });

  test("Done refuses while the turn has no points", async () => {
    const machine = await sitDown({ preferences: { startPoints: 0 } });
    expect(refusal(machine, "Done")).toMatch(/^Roll/);
    roll(machine, 1, 2, 3, 3, 4, 6);
    expect(refusal(machine, "Done")).toMatch(/^Pull/);
  });

  test("Done refuses when nothing is kept from the last roll", async () => {
    const machine = await sitDown();
    roll(machine, 1, 1, 1, 2, 3, 4);
    pull(machine, 1, 1, 1);
    roll(machine, 5, 2, 3);
    expect(refusal(machine, "Done")).toMatch(/^Pull/);
  });

  test("Done adds the turn to the score and passes the dice, without asking", async () => {
    const machine = await sitDown();
    for (const _ of [1, 2, 3]) bankThousand(machine);
    expect(scores(machine)).toEqual([2000, 1000]);
    expect(machine.game()).toMatchObject({ current: 1, turnPoints: 0, canRoll: true });
    expect(shown(machine, "title")).toEqual(["5000"]);
  });

  test("any scoring part of a roll may be kept", async () => {
    const machine = await sitDown({ preferences: { startPoints: 0 } });
    bank(machine, [1, 2, 3, 4, 5, 6], [5]);
    bank(machine, [1, 1, 1, 5, 5, 5], [1, 1]);
    expect(scores(machine)).toEqual([50, 200]);
  });

  test.each([
    [750, 6],
    [600, 5],
  ] as const)("a first score needs %i in one turn, and exactly that will do", async (startPoints, triple) => {
    const machine = await sitDown({ preferences: { startPoints } });
    const loose = triple === 6 ? [1] : [5];
    roll(machine, triple, triple, triple, ...loose, 5, 2);
    pull(machine, triple, triple, triple, ...loose);
    expect(machine.game().turnPoints).toBe(startPoints - 50);
    expect(refusal(machine, "Done")).toBe(`Need ${startPoints} to start`);
    pull(machine, 5);
    tap(machine, "Done");
    expect(scores(machine)).toEqual([startPoints, 0]);
  });

  test("a player on the board may stop with any points, and the others still may not", async () => {
    const machine = await sitDown();
    bankThousand(machine);
    bank(machine, [5, 2, 3, 3, 4, 6], [5]);
    expect(machine.game().current).toBe(1);
    roll(machine, 2, 3, 3, 4, 6);
    bank(machine, [5, 2, 3, 3, 4, 6], [5]);
    expect(scores(machine)).toEqual([1050, 0]);
  });
});

describe("a bad roll", () => {
  test("a bad roll ends the turn and loses its points, but not the score", async () => {
    const machine = await sitDown();
    bankThousand(machine);
    roll(machine, ...BAD_ROLL);
    roll(machine, 1, 2, 3, 4, 5, 6);
    pull(machine, 1, 2, 3, 4, 5, 6);
    expect(machine.game().turnPoints).toBe(2000);
    roll(machine, ...BAD_ROLL);
    expect(scores(machine)).toEqual([1000, 0]);
    expect(machine.game()).toMatchObject({ current: 1, turnPoints: 0, canRoll: true });
  });

  test("a bad roll shows 0, stays up for a second at least, and passes by itself", async () => {
    const machine = await sitDown({ preferences: { sound: 0, speed: "fast" } });
    machine.loadDice(BAD_ROLL);
    machine.tap("Roll");
    while (!shown(machine).includes("Rolled points")) machine.advance(10);
    const { frame } = machine;
    expect(control(machine, "Rolled points").value).toBe(0);
    expect(prose(machine)).toMatch(/Bad roll/);
    for (const name of ["Roll", "die 1", "Done"]) machine.tap(name);
    machine.advance(1000);
    expect(machine.frame).toEqual(frame);
    machine.advance(2000);
    expect(machine.game()).toMatchObject({ current: 1, canRoll: true });
  });

  test("play goes on when a person and then the Palm both roll badly", async () => {
    const machine = await sitDown({ players: ["Ann", { computer: "classic" }] });
    roll(machine, ...BAD_ROLL, ...BAD_ROLL);
    expect(machine.game()).toMatchObject({ current: 0, canRoll: true });
    roll(machine, 1, 1, 1, 2, 3, 4);
    expect(machine.game().rolledPoints).toBe(1000);
  });
});

describe("Make It Good", () => {
  test("with all six dice pulled, the player must roll them again, each time", async () => {
    const machine = await sitDown();
    roll(machine, 1, 1, 1, 2, 3, 4);
    pull(machine, 1, 1, 1);
    for (const next of [
      [2, 2, 2],
      [2, 2, 3, 3, 4, 4],
      [6, 6, 6, 6, 6, 6],
    ]) {
      roll(machine, ...next);
      pull(machine, ...next);
      expect(refusal(machine, "Done")).toMatch(/make it good/);
    }
    bank(machine, [5, 2, 3, 3, 4, 6], [5]);
    expect(scores(machine)).toEqual([1000 + 200 + 1200 + 5000 + 50, 0]);
  });

  test("leaving a die unpulled avoids making it good", async () => {
    const machine = await sitDown();
    bank(machine, [1, 1, 1, 5, 5, 5], [1, 1, 1, 5, 5]);
    expect(scores(machine)).toEqual([1100, 0]);
  });

  test("with Make It Good off, the player may stop or roll six fresh dice", async () => {
    const machine = await sitDown({ preferences: { makeItGood: false } });
    bank(machine, [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]);
    roll(machine, 1, 2, 3, 4, 5, 6);
    pull(machine, 1, 2, 3, 4, 5, 6);
    bank(machine, [2, 2, 3, 3, 4, 1], [1]);
    expect(scores(machine)).toEqual([2000, 2100]);
  });
});

test("taps cannot play the Palm's turn for it", async () => {
  const start = () => sitDown({ players: [{ computer: "classic" }, "Bob"], preferences: { sound: 0 } });
  const [left, pestered] = [await start(), await start()];
  left.settle();
  while (pestered.game().current === 0) {
    for (const name of ["die 1", "Done", "Roll"]) pestered.tap(name);
    pestered.advance(10);
  }
  pestered.settle();
  expect(pestered.game()).toEqual(left.game());
});
