import { expect, test } from "vitest";
import type { KeyName } from "../../host/machine/dice/index.js";
import { seededChoices } from "../machine/random-input.js";
import { control, faces, places, press, scores, shown, switchOn } from "../support/play.js";
import { chosen, keepPoints, rollPoints, SAM_SCORING, scoringKeeps } from "../support/reference-scorer.js";
import { cursor, NAMES, rollBadly, sitDownWithSam } from "./support.js";

function fireRoll(machine, ...rolled: number[]) {
  machine.loadDice(rolled);
  press(machine, "fire");
}

async function afterRoll(...rolled: number[]) {
  const machine = await sitDownWithSam();
  fireRoll(machine, ...rolled);
  return machine;
}

/** Where the cursor is after each key. */
function trail(machine, ...keys: KeyName[]) {
  return keys.map((key) => {
    press(machine, key);
    return cursor(machine);
  });
}

test("fire rolls, and the stick does nothing before that", async () => {
  const machine = await sitDownWithSam();
  expect(trail(machine, "down", "left", "up", "right")).toEqual(["Roll", "Roll", "Roll", "Roll"]);
  fireRoll(machine, 3, 1, 2, 5, 2);
  expect([faces(machine), cursor(machine)]).toEqual([[3, 1, 2, 5, 2], "die 1"]);
});

test("the dice stand in a column, with Roll and then Done below", async () => {
  const machine = await afterRoll(3, 1, 2, 5, 2);
  const column = [...shown(machine, "die"), "Roll", "Done"].map((name) => control(machine, name));
  column.slice(1).forEach(({ x, y }, above) => {
    expect([x, y >= column[above].y + column[above].height]).toEqual([column[0].x, true]);
  });
});

test("up and down move the cursor, which stops at the ends", async () => {
  const machine = await afterRoll(3, 1, 2, 5, 2);
  expect(trail(machine, "up", "down", "down", "down", "down", "down", "up")).toEqual(
    [1, 2, 3, 4, 5, 5, 4].map((die) => `die ${die}`),
  );
});

test("fire keeps and unkeeps, moving neither the cursor nor the die", async () => {
  const machine = await afterRoll(3, 1, 2, 5, 2);
  const { y } = control(machine, "die 2");
  press(machine, "down");
  for (const place of ["pulled", "rolled", "pulled"]) {
    press(machine, "fire");
    expect([places(machine)[1], cursor(machine), control(machine, "die 2").y]).toEqual([place, "die 2", y]);
  }
});

test("right ends the choosing, Done lies below Roll, and left goes back", async () => {
  const machine = await afterRoll(1, 1, 1, 5, 2);
  press(machine, "fire", "down", "fire", "down", "fire");
  expect(trail(machine, "right", "up", "down", "down", "up", "down", "left")).toEqual([
    "Roll",
    "Roll",
    "Done",
    "Done",
    "Roll",
    "Done",
    "die 3",
  ]);
  expect(trail(machine, "down", "fire", "right")).toEqual(["die 4", "die 4", "Roll"]);
  expect(scores(machine)).toEqual([0, 0]);
  press(machine, "down", "fire");
  expect([scores(machine), machine.game().current, cursor(machine)]).toEqual([[1050, 0], 1, "Roll"]);
});

test("after each roll the cursor starts on the top free die, and it passes over used ones", async () => {
  const machine = await afterRoll(1, 2, 5, 3, 3);
  press(machine, "fire", "down", "down", "fire", "right");
  fireRoll(machine, 4, 4, 4);
  expect(cursor(machine)).toBe("die 2");
  expect(trail(machine, "up", "down", "up")).toEqual(["die 2", "die 4", "die 2"]);
  press(machine, "fire", "down", "fire", "down", "fire", "right");
  fireRoll(machine, 2, 2, 3, 3, 1);
  expect(cursor(machine)).toBe("die 1");
});

test("with nothing kept, neither Roll nor Done can be fired", async () => {
  const machine = await afterRoll(1, 2, 5, 3, 3);
  const before = machine.game();
  press(machine, "right", "fire", "down", "fire");
  expect(machine.game()).toEqual(before);
});

test("a numbered joystick plays only its own seat's turns", async () => {
  const machine = await sitDownWithSam({ players: NAMES });
  const push = (key: KeyName, joystick: number) => {
    machine.press(key, joystick);
    machine.settle();
  };
  for (const seat of [0, 1, 2, 3]) {
    machine.loadDice([2, 1, 3, 3, 4]);
    for (const key of ["fire", "down", "fire", "right", "down", "fire"] as const) {
      const before = [machine.game(), cursor(machine)];
      for (const other of [1, 2, 3]) push(key, (seat + other) % 4);
      expect([machine.game(), cursor(machine)]).toEqual(before);
      push(key, seat);
      expect([machine.game(), cursor(machine)]).not.toEqual(before);
    }
    expect(machine.game().current).toBe((seat + 1) % 4);
  }
});

test("any joystick works the menu", async () => {
  const machine = await sitDownWithSam();
  rollBadly(machine);
  for (const key of ["menu", "down", "down", "down", "fire"] as const) machine.press(key, 0);
  machine.settle();
  expect(shown(machine, "title")).toEqual(["Rules"]);
});

test("the joystick alone sets the number of players and seats the computer", async () => {
  const machine = await switchOn({ app: "sam5000" });
  const fireAt = (name: string, key: KeyName) => {
    for (let moves = 0; moves < 4 && cursor(machine) !== name; moves++) press(machine, key);
    expect(cursor(machine)).toBe(name);
    press(machine, "fire");
  };
  machine.settle();
  fireAt("Players", "up");
  fireAt("OK", "down");
  fireAt("Computer", "down");
  fireAt("OK", "up");
  press(machine, "fire");
  expect(machine.game().players.map(({ computer }) => computer)).toEqual([false, "classic", false]);
  expect(cursor(machine)).toBe("Roll");
});

test.each([2, 3, 4])("a whole game by joystick alone follows the rules (%i players)", async (players) => {
  const machine = await switchOn({ app: "sam5000", seed: players, preferences: { players } });
  const below = seededChoices(players);
  const totals = new Array(players).fill(0);
  machine.settle();
  for (const _ of totals) press(machine, "fire");

  const playTurn = (seat: number): number => {
    const push = (key: KeyName) => {
      machine.press(key, seat);
      machine.settle();
    };
    for (let points = 0, free = [1, 2, 3, 4, 5]; ; ) {
      const rolled = free.map(() => 1 + below(6));
      machine.loadDice(rolled);
      push("fire");
      if (!rollPoints(rolled, SAM_SCORING)) return 0;
      const keeps = scoringKeeps(rolled, SAM_SCORING);
      const { mask } = keeps[below(3) ? keeps.length - 1 : below(keeps.length)];
      free.forEach((die, index) => {
        expect(cursor(machine)).toBe(`die ${die}`);
        if (mask & (1 << index)) push("fire");
        push("down");
      });
      push("right");
      points += keepPoints(chosen(rolled, mask), SAM_SCORING);
      expect(machine.game().turnPoints).toBe(points);
      free = chosen(free, ~mask);
      if (free.length === 0) free = [1, 2, 3, 4, 5];
      if (below(600) < points) {
        push("down");
        push("fire");
        return totals[seat] > 0 || points >= 500 ? points : 0;
      }
    }
  };

  while (Math.max(...totals) < 5000) {
    for (const seat of totals.keys()) {
      expect(machine.game()).toMatchObject({ current: seat, winners: [] });
      totals[seat] += playTurn(seat);
      expect(scores(machine)).toEqual(totals);
    }
  }
  expect(machine.game().winners).toEqual(
    [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals)),
  );
  press(machine, "fire");
  expect(scores(machine)).toEqual(totals.map(() => 0));
});

test("while the cursor is off the dice, the screen says that Left returns to them", async () => {
  const machine = await afterRoll(3, 1, 2, 5, 2);
  const saysSo = (key: KeyName) => {
    press(machine, key);
    return shown(machine).includes("Left: to the dice");
  };
  expect([saysSo("down"), saysSo("right"), saysSo("down"), saysSo("left")]).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(cursor(machine)).toMatch(/^die/);
});
