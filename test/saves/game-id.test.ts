import { expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import {
  bankThousand,
  bankWin,
  chooseFromMenu,
  press,
  sitDown,
  switchOn,
  switchTo,
  tap,
} from "../support/play.js";
import { pack, unpack } from "./envelope.js";

test("a game keeps its id from its first screen to its last, in a save too", async () => {
  const machine = await sitDown();
  const { gameId } = machine;
  bankThousand(machine);
  switchTo(machine, "SAM5000");
  expect(machine.gameId).not.toBe(gameId);
  switchTo(machine, "5000");
  bankWin(machine);
  expect(machine.game().winners).toEqual([1]);
  expect([machine.gameId, (await createHostedMachine({ save: machine.save() })).gameId]).toEqual([
    gameId,
    gameId,
  ]);
});

test.each([
  ["Yes at Game Over", bankWin, (machine) => tap(machine, "Yes")],
  ["No at Game Over", bankWin, (machine) => tap(machine, "No")],
  ["New Game", bankThousand, (machine) => [chooseFromMenu(machine, "New Game"), press(machine, "enter")]],
])("the game after %s has another", async (_, before, restart) => {
  const machine = await sitDown();
  before(machine);
  const { gameId } = machine;
  restart(machine);
  expect(machine.game().players.map(({ score }) => score)).toEqual([0, 0]);
  expect(machine.gameId).not.toBe(gameId);
});

test("saves of format 1 with the same dice to come have other ids, each always its own", async () => {
  const idsOf = async (players) => {
    const { "GAME:": _, ...sections } = unpack((await switchOn({ seed: 7, players })).save());
    const save = pack(sections);
    return Promise.all([save, save].map(async (save) => (await createHostedMachine({ save })).gameId));
  };
  const ids = [...(await idsOf(["Ann", "Bob"])), ...(await idsOf(["Cy", "Di"]))];
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2]);
});

test.each(["5000", "sam5000"] as const)("no two of 30 games of %s share one", async (app) => {
  const machine = await switchOn({ app, players: [{ computer: "classic" }, { computer: "classic" }] });
  const ids = new Set();
  for (let games = 0; games < 30; games++) {
    machine.settle();
    expect(machine.game().winners).not.toEqual([]);
    ids.add(machine.gameId);
    machine.press("enter");
  }
  expect(ids.size).toBe(30);
});
