import { expect, test } from "vitest";
import type { Machine } from "../../host/machine/dice/index.js";
import {
  BAD_ROLL,
  bank,
  bankThousand,
  bankWin,
  chooseFromMenu,
  control,
  prose,
  pull,
  roll,
  scores,
  shown,
  sitDown,
  tap,
  type,
} from "../support/play.js";
import { locateText } from "../toolkit/pixels.js";

const wins = (machine: Machine) => machine.game().players.map((player) => player.wins);
const winsShown = (machine: Machine) => ["Ann", "Bob"].map((name) => control(machine, name).value);

/** Ann has won one game and Bob two; the last one's window is up. */
async function afterThreeGames() {
  const machine = await sitDown();
  bankWin(machine);
  for (const _ of [1, 2]) {
    tap(machine, "Yes");
    roll(machine, ...BAD_ROLL);
    bankWin(machine);
  }
  return machine;
}

test.each([3000, 5000, 10000] as const)(
  "the first to bank %i wins at once, with no reply",
  async (playTo) => {
    const machine = await sitDown({ preferences: { playTo } });
    for (let score = 0; score < playTo - 1000; score += 1000) {
      bankThousand(machine);
      bankThousand(machine);
    }
    for (const _ of [1, 2]) {
      roll(machine, 6, 6, 6, 1, 1, 2);
      pull(machine, 6, 6, 6, 1, 1);
      roll(machine, 1);
      pull(machine, 1);
      bank(machine, [5, 2, 2, 3, 3, 4], [5]);
    }
    expect(scores(machine)).toEqual([playTo - 50, playTo - 50]);
    roll(machine, 5, 2, 2, 3, 3, 4);
    pull(machine, 5);
    expect(machine.game().winners).toEqual([]);
    tap(machine, "Done");
    expect(scores(machine)).toEqual([playTo, playTo - 50]);
    expect(machine.game()).toMatchObject({ winners: [0], canRoll: false, canStop: false });
  },
);

test("six alike is points, not a win by itself", async () => {
  const machine = await sitDown();
  roll(machine, 2, 2, 2, 2, 2, 2);
  pull(machine, 2, 2, 2, 2, 2, 2);
  expect(machine.game()).toMatchObject({ turnPoints: 5000, winners: [], canStop: false });
  roll(machine, ...BAD_ROLL);
  expect(scores(machine)).toEqual([0, 0]);
  const longer = await sitDown({ preferences: { playTo: 10000 } });
  bankWin(longer);
  expect(longer.game()).toMatchObject({ current: 1, winners: [] });
});

test("the game-over window shows the winner and everyone's wins", async () => {
  const machine = await afterThreeGames();
  expect(prose(machine)).toMatch(/Bob wins.*Play same players/);
  locateText(machine, "Bob wins");
  expect(winsShown(machine)).toEqual([1, 2]);
  expect(shown(machine, "button")).toEqual(["Yes", "No"]);
});

test("Yes starts a game with the same players and wins, and the first seat begins", async () => {
  const machine = await afterThreeGames();
  tap(machine, "Yes");
  expect(machine.game()).toMatchObject({
    players: [
      { name: "Ann", score: 0, wins: 1 },
      { name: "Bob", score: 0, wins: 2 },
    ],
    current: 0,
    turnPoints: 0,
    canRoll: true,
    winners: [],
  });
});

test("No asks for new players, whose wins start at 0", async () => {
  const machine = await afterThreeGames();
  tap(machine, "No");
  type(machine, "Cy\nDi\n");
  expect(machine.game().players).toEqual([
    { name: "Cy", score: 0, wins: 0, computer: false },
    { name: "Di", score: 0, wins: 0, computer: false },
  ]);
});

test("New Game asks for names again and clears the wins", async () => {
  const machine = await afterThreeGames();
  tap(machine, "Yes");
  chooseFromMenu(machine, "New Game");
  type(machine, "Ann\nBob\n");
  expect(wins(machine)).toEqual([0, 0]);
  expect(machine.game().canRoll).toBe(true);
});

test("New Game asks first when a game is under way", async () => {
  const machine = await sitDown();
  bankThousand(machine);
  const before = machine.game();
  chooseFromMenu(machine, "New Game");
  tap(machine, "No");
  expect(machine.game()).toEqual(before);
  chooseFromMenu(machine, "New Game");
  tap(machine, "Yes", "OK", "OK");
  expect(scores(machine)).toEqual([0, 0]);
  expect(machine.game().current).toBe(0);
});

test("Total Wins lists the wins, and OK leaves them", async () => {
  const machine = await afterThreeGames();
  tap(machine, "Yes");
  chooseFromMenu(machine, "Total Wins");
  expect(winsShown(machine)).toEqual([1, 2]);
  tap(machine, "OK");
  expect(wins(machine)).toEqual([1, 2]);
  expect(shown(machine)).toContain("Roll");
});

test("Clear zeroes the wins and the game goes on", async () => {
  const machine = await afterThreeGames();
  tap(machine, "Yes");
  bankThousand(machine);
  roll(machine, 1, 1, 1, 2, 3, 4);
  chooseFromMenu(machine, "Total Wins");
  tap(machine, "Clear");
  expect(wins(machine)).toEqual([0, 0]);
  pull(machine, 1, 1, 1);
  tap(machine, "Done");
  expect(scores(machine)).toEqual([1000, 1000]);
});

test("a new number of players, chosen after a game, brings the offer of a new one", async () => {
  const machine = await sitDown();
  bankWin(machine);
  chooseFromMenu(machine, "Preferences");
  tap(machine, "3", "OK", "Yes", "Yes");
  expect([machine.game().players.length, shown(machine, "textbox").length]).toEqual([3, 1]);
});
