import fc from "fast-check";
import { expect, test } from "vitest";
import { Happening } from "../../assembly/apps/protocol.js";
import type { Machine } from "../../host/machine/dice/index.js";
import { seededChoices } from "../machine/random-input.js";
import { control, roll, scores, shown, sitDown, tap, tapDice } from "../support/play.js";
import { chosen, scoringKeeps } from "../support/reference-scorer.js";
import { Model } from "./model.js";

const NAMES = ["Ann", "Bob", "Cy", "Di"];

const anyPreferences = fc.record({
  playTo: fc.constantFrom(3000, 5000, 10000),
  players: fc.constantFrom(2, 3, 4),
  startPoints: fc.constantFrom(750, 600, 0),
  makeItGood: fc.boolean(),
  speed: fc.constantFrom("slow", "medium", "fast"),
  sound: fc.constantFrom(0, 1, 2, 3),
});

function expectAlike(machine: Machine, model: Model) {
  const game = machine.game();
  const { current, rolledPoints, turnPoints, canRoll, canStop, winners } = model;
  const dice = model.dice.length > 0 ? model.dice : game.dice.map(({ face }) => ({ face, place: "rolled" }));
  expect({
    ...game,
    players: scores(machine),
    onScreen: ["Roll", "Done"].map((name) => control(machine, name).enabled),
  }).toEqual({
    ...{ current, rolledPoints, turnPoints, canRoll, canStop, winners, dice },
    players: model.scores,
    onScreen: [canRoll, canStop],
  });
}

function expectWon(machine: Machine, model: Model) {
  expect(machine.game().winners).toEqual(model.winners);
  expect(scores(machine)).toEqual(model.scores);
  expect(machine.game().players.map((player) => player.wins)).toEqual(
    model.scores.map((_, seat) => Number(model.winners.includes(seat))),
  );
  expect(shown(machine, "title")).toContain("Game Over");
}

/** The dice to tap so that a scoring keep is pulled. */
function tapsForAKeep(model: Model, below: (limit: number) => number) {
  const free = [0, 1, 2, 3, 4, 5].filter((index) => model.dice[index].place !== "locked");
  const keeps = scoringKeeps(free.map((index) => model.dice[index].face));
  const wanted = chosen(free, keeps[below(2) ? keeps.length - 1 : below(keeps.length)].mask);
  return free.filter((index) => wanted.includes(index) !== (model.dice[index].place === "pulled"));
}

test("whole games by people, slips included, follow the model at every tap", async () => {
  const property = fc.asyncProperty(anyPreferences, fc.nat(), async (preferences, seed) => {
    const machine = await sitDown({ preferences, players: NAMES.slice(0, preferences.players) });
    const model = new Model(preferences);
    const below = seededChoices(seed);
    const tapDie = (index: number) => {
      tapDice(machine, index + 1);
      model.tapDie(index);
    };
    while (model.winners.length === 0) {
      expectAlike(machine, model);
      const choice = below(10);
      if (choice === 0) tapDie(below(6));
      else if (choice > 2 && !model.canRoll) tapsForAKeep(model, below).forEach(tapDie);
      else if (choice === 1 || (choice > 5 && model.canStop)) {
        tap(machine, "Done");
        if (model.canStop) model.stop();
      } else if (model.canRoll) {
        const faces = Array.from({ length: model.diceToRoll }, () => 1 + below(6));
        roll(machine, ...faces);
        model.roll(faces);
      } else tap(machine, "Roll");
    }
    expectWon(machine, model);
  });
  await fc.assert(property, { seed: 5000, numRuns: 30, endOnFailure: true });
});

test("the Palm plays whole games by the same rules, one die at a time", async () => {
  const property = fc.asyncProperty(anyPreferences, fc.nat(), async (preferences, seed) => {
    const players = new Array(preferences.players).fill({ computer: "classic" });
    const machine = await sitDown({ seed, preferences, players });
    const model = new Model(preferences);
    const happenings: Happening[] = [];
    machine.listen((happening) => happenings.push(happening));
    while (machine.msUntilWork !== undefined) {
      machine.advance(machine.msUntilWork);
      const { dice } = machine.game();
      const [happening] = happenings.splice(0);
      if (happening === Happening.Roll) {
        const faces = dice.filter((die) => die.place === "rolled").map((die) => die.face);
        expect([model.canRoll, model.diceToRoll]).toEqual([true, faces.length]);
        model.roll(faces);
      } else if (happening === Happening.TurnEnd && model.dice.length > 0) {
        expect(model.canStop).toBe(true);
        model.stop();
        expect(scores(machine)).toEqual(model.scores);
      } else if (model.winners.length === 0) {
        const moved = [...model.dice.keys()].filter((index) => dice[index].place !== model.dice[index].place);
        if (moved.length > 1) expect.fail(`dice ${moved} moved at once`);
        for (const index of moved) model.tapDie(index);
      }
    }
    expectWon(machine, model);
  });
  await fc.assert(property, { seed: 5000, numRuns: 40, endOnFailure: true });
});
