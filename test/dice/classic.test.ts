import { expect, test } from "vitest";
import { Happening } from "../../assembly/apps/protocol.js";
import type { Game } from "../../host/machine/dice/index.js";
import { sitDown } from "../support/play.js";
import { chosen, scoringKeeps } from "../support/reference-scorer.js";
import { BEST_MEAN, classicMeanTurn } from "./mean-turn.js";

const PALM = { computer: "classic" } as const;

test("classic averages at least 500 a turn once on the board, and no more than honest play can", async () => {
  const { mean, standardError } = await classicMeanTurn(50_000);
  expect(mean - 4 * standardError).toBeGreaterThanOrEqual(500);
  expect(mean - 4 * standardError).toBeLessThan(BEST_MEAN);
});

/** Whether some keep of the roll just made could be banked for the game. */
function offersWin({ dice, players, current, turnPoints }: Game, makeItGood: boolean) {
  const free = dice.filter((die) => die.place === "rolled").map((die) => die.face);
  return scoringKeeps(free).some(({ mask, points }) => {
    const mustRollOn = makeItGood && chosen(free, mask).length === free.length;
    return !mustRollOn && players[current].score + turnPoints + points >= 3000;
  });
}

test.each([true, false])("classic takes a win when it has one (Make It Good: %s)", async (makeItGood) => {
  const preferences = { playTo: 3000, makeItGood, speed: "fast", sound: 0 } as const;
  const machine = await sitDown({ players: [PALM, PALM], preferences });
  let rolled = false;
  machine.listen((happening) => {
    rolled ||= happening === Happening.Roll;
  });
  for (let game = 0; game < 250; game++) {
    let winInHand: Game | undefined;
    while (machine.msUntilWork !== undefined) {
      rolled = false;
      machine.advance(machine.msUntilWork);
      if (!rolled) continue;
      expect(winInHand, "it rolled on from this").toBeUndefined();
      const now = machine.game();
      if (offersWin(now, makeItGood)) winInHand = now;
    }
    expect(machine.game().winners).toEqual([winInHand?.current]);
    machine.tap("Yes");
  }
});

test("classic cannot see the dice to come", async () => {
  const keeps: string[] = [];
  for (const next of [1, 2]) {
    const machine = await sitDown({ players: [PALM, "Bob"] });
    machine.loadDice([1, 5, 2, 3, 3, 6, ...(next === 1 ? [1, 1, 1, 1, 1] : [2, 2, 3, 4, 6])]);
    while (!machine.game().dice.some((die) => die.place === "locked")) machine.advance(10);
    keeps.push(`${machine.now} ${machine.game().dice.map((die) => die.place)}`);
  }
  expect(keeps[0]).toBe(keeps[1]);
});
