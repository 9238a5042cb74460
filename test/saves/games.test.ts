// Whole games as the first release recorded them, each beside the turns that it played there. A changed
// pause, tone, spoken line or computer's choice would make users' recordings play another game.
// Add games; never change one, or what it gives.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Happening } from "../../assembly/apps/protocol.js";
import type { HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { APP_NAMES, LEVEL_NAMES } from "../../host/machine/dice/names.js";
import { Study } from "../../host/machine/dice/study.js";
import { playScript } from "../../host/script/player.js";
import { parseDiceScript } from "../script/dice-script.js";
import { scores } from "../support/play.js";

const FOLDER = "test/saves/games";
const NAMES = readdirSync(FOLDER).flatMap((file) => /(.*)\.taps$/.exec(file)?.[1] ?? []);

async function turnsOf(script: Uint8Array) {
  const turns = [];
  let last: HostedMachine;
  for await (const { device: machine, ms } of playScript(parseDiceScript(script))) {
    last = machine;
    machine.listen((happening, seat, points) => {
      if (happening === Happening.TurnEnd) turns.push(`${machine.now} ms: seat ${seat} banks ${points}`);
    });
    machine.advance(ms);
  }
  const winners = last.game().winners.join(" and ");
  return [...turns, `${last.now} ms: scores ${scores(last).join(" ")}, won by seat ${winners}`];
}

test("there is a recorded game of each kind against each level", () => {
  for (const app of APP_NAMES) for (const level of LEVEL_NAMES) expect(NAMES).toContain(`${app}-${level}`);
});

test.each(NAMES)("%s plays every turn at its time, and ends with its scores", async (name) => {
  const released = readFileSync(`${FOLDER}/${name}.turns.txt`, "utf8").trimEnd().split("\n");
  expect(await turnsOf(readFileSync(`${FOLDER}/${name}.taps`))).toEqual(released);
});

// A game has too few decisions to show a change to a rare one.
test.each([
  ["5000", "novice classic", [185, 815]],
  ["5000", "classic expert", [484, 516]],
  ["5000", "expert novice classic expert", [303, 86, 296, 315]],
  ["sam5000", "novice classic", [93, 907]],
  ["sam5000", "classic expert", [467, 533]],
  ["sam5000", "expert novice classic expert", [353, 38.5, 272, 336.5]],
])("in 1,000 games of %s, %s win as they did", async (app, players, wins) => {
  expect((await Study.create(app)).simulate(players.split(" "), 1000, 1)).toEqual(wins);
});
