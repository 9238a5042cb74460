import { expect, test } from "vitest";
import { Happening } from "../../assembly/apps/protocol.js";
import { chooseFromMenu, control, prose, pull, roll, scores, shown, tap } from "../support/play.js";
import {
  BAD_ROLL,
  bank500,
  bank5000,
  bankStraights,
  COMPUTER,
  keep5000,
  keepStraights,
  NAMES,
  rollBadly,
  sitDownWithSam,
} from "./support.js";

const wins = (machine) => machine.game().players.map((player) => player.wins);

test("5000 points wins, once the round is played out", async () => {
  const machine = await sitDownWithSam({ players: NAMES });
  bank5000(machine);
  for (const seat of [1, 2, 3]) {
    expect(machine.game()).toMatchObject({ current: seat, winners: [] });
    expect(shown(machine)).toContain("Last round");
    bank500(machine);
  }
  expect([machine.game().winners, wins(machine)]).toEqual([[0], [1, 0, 0, 0]]);
  expect(prose(machine)).toContain("Ann wins");
});

test("4950 ends nothing", async () => {
  const machine = await sitDownWithSam();
  keepStraights(machine, 3);
  roll(machine, 4, 4, 4, 5, 2);
  pull(machine, 4, 4, 4, 5);
  tap(machine, "Done");
  expect(prose(machine)).not.toMatch(/last round/i);
  rollBadly(machine);
  expect([scores(machine), machine.game().winners]).toEqual([[4950, 0], []]);
});

test("the first to 5000 is overtaken in the last round, and gets no reply", async () => {
  const machine = await sitDownWithSam({ players: NAMES.slice(0, 3) });
  bank500(machine);
  bank5000(machine);
  bankStraights(machine, 4);
  expect([scores(machine), machine.game().winners, wins(machine)]).toEqual([
    [500, 5000, 6000],
    [2],
    [0, 0, 1],
  ]);
});

test("equal highest scores share the win", async () => {
  const machine = await sitDownWithSam({ players: NAMES.slice(0, 3) });
  bankStraights(machine, 4);
  bank5000(machine);
  bankStraights(machine, 4);
  expect([machine.game().winners, wins(machine)]).toEqual([
    [0, 2],
    [1, 0, 1],
  ]);
});

test("the last seat to play wins at once by reaching 5000 first", async () => {
  const machine = await sitDownWithSam();
  bankStraights(machine, 3);
  bank5000(machine);
  expect(machine.game().winners).toEqual([1]);
});

test("5000 that is not banked ends nothing", async () => {
  const machine = await sitDownWithSam();
  keepStraights(machine, 4);
  rollBadly(machine);
  rollBadly(machine);
  expect(machine.game()).toMatchObject({ current: 0, winners: [] });
});

test("the same players keep their wins, and the first seat starts again", async () => {
  const machine = await sitDownWithSam();
  for (const games of [1, 2]) {
    rollBadly(machine);
    bank5000(machine);
    tap(machine, "Yes");
    expect([machine.game().current, scores(machine), wins(machine)]).toEqual([0, [0, 0], [0, games]]);
  }
  chooseFromMenu(machine, "Total Wins");
  expect(control(machine, "Bob").value).toBe(2);
  tap(machine, "Clear");
  expect(wins(machine)).toEqual([0, 0]);
});

test.each(["novice", "classic", "expert"] as const)(
  "the computer never stops on a losing total in the last turn (%s)",
  async (computer) => {
    const machine = await sitDownWithSam({ players: ["Ann", { computer }] });
    keep5000(machine);
    const straights = [1, 2, 3].flatMap(() => [2, 3, 4, 5, 6]);
    const rolls: number[] = [];
    machine.listen((happening, _, points) => happening === Happening.Roll && rolls.push(points));
    machine.loadDice([...straights, ...BAD_ROLL]);
    tap(machine, "Done");
    expect([rolls, scores(machine), machine.game().winners]).toEqual([[1500, 1500, 1500, 0], [5000, 0], [0]]);
  },
);

test("in whole games, a computer in the last round banks only a score that nobody has beaten", async () => {
  const losing: string[] = [];
  let lastRoundBanks = 0;
  for (let seed = 0; seed < 150; seed++) {
    const players = new Array(2 + (seed % 3)).fill(COMPUTER);
    const machine = await sitDownWithSam({ seed, players: ["Ann", ...players.slice(1)] });
    const banked = players.map(() => 0);
    machine.listen((happening, seat, points) => {
      if (happening !== Happening.TurnEnd) return;
      banked[seat] += points;
      if (seat > 0 && points > 0 && banked[0] >= 5000) {
        lastRoundBanks++;
        if (banked[seat] < Math.max(...banked)) losing.push(`seed ${seed}: ${banked}`);
      }
    });
    while (Math.max(...banked) < 3500) rollBadly(machine);
    if (machine.game().winners.length === 0) bank5000(machine);
    expect(machine.game().winners).not.toEqual([]);
  }
  expect(losing).toEqual([]);
  expect(lastRoundBanks).toBeGreaterThan(5);
});

test("a winning score from the last seat announces no last round, since none follows", async () => {
  const machine = await sitDownWithSam();
  bank500(machine);
  keep5000(machine);
  machine.tap("Done");
  const seen = new Set();
  while (!machine.game().winners.length) {
    machine.advance(10);
    for (const name of shown(machine)) seen.add(name);
  }
  expect([...seen].join(" ")).toMatch(/5000 points/);
  expect([...seen].join(" ")).not.toMatch(/last round/i);
});
