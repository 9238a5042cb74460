import { expect, test } from "vitest";
import { Happening } from "../../assembly/apps/protocol.js";
import { Study } from "../../host/machine/dice/study.js";
import { bank, press, prose, roll, sitDown, tap } from "../support/play.js";
import { scoringKeeps } from "../support/reference-scorer.js";
import { solvePlainly } from "./plain-solver.js";
import { PRESET_RULES } from "./rule-sets.js";

const QUICK = { speed: "fast", sound: 0 } as const;
/** So short that ties are common. */
const SHORT_GAME = { ...PRESET_RULES.farkle, playTo: 400, startPoints: 0 };
const seatsOf = (levels) => levels.map((computer) => ({ computer }));

/** Whole games between computers, each as its turns and its winners. */
async function playGames(levels: string[], rules, count: number) {
  const machine = await sitDown({ players: seatsOf(levels), preferences: QUICK, rules });
  const games = [];
  let turns = [];
  machine.listen((happening, seat, points) => {
    if (happening === Happening.TurnEnd) turns.push({ seat, points });
    if (happening !== Happening.GameOver) return;
    games.push({ turns, winners: machine.game().winners });
    turns = [];
  });
  for (machine.settle(); games.length < count; ) tap(machine, "Yes");
  return games;
}

const TABLES = ["novice", "classic", "expert"].flatMap((level) => [2, 3, 4].map((seats) => [seats, level]));

test.each(TABLES)(
  "among %i of %s, the others each have one more turn, and try to win",
  async (seats, level) => {
    const levels = Array(seats).fill(level);
    const games = [
      ...(await playGames(levels, SHORT_GAME, 400)),
      ...(await playGames(levels, { lastTurn: true, doubling: true, playTo: 1500 }, 100)).map((game) => ({
        ...game,
        playTo: 1500,
      })),
    ];
    let overtaken = 0;
    for (const { turns, winners, playTo = SHORT_GAME.playTo } of games) {
      const scores = levels.map(() => 0);
      const lastSeats = [];
      let caller: number;
      for (const { seat, points } of turns) {
        scores[seat] += points;
        if (caller !== undefined) {
          lastSeats.push(seat);
          if (points) expect(scores[seat], "a stop in a last turn").toBe(Math.max(...scores));
        } else if (scores[seat] >= playTo) caller = seat;
      }
      expect(lastSeats).toEqual(levels.slice(1).map((_, index) => (caller + 1 + index) % seats));
      expect(winners).toEqual([...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)));
      overtaken += Number(!winners.includes(caller));
    }
    expect(overtaken).toBeGreaterThan(0);
  },
);

test.each([2, 3, 4])("among %i people, equal top scores share the win", async (seats) => {
  const players = ["Ann", "Bob", "Cy", "Di"].slice(0, seats);
  const machine = await sitDown({ players, preferences: QUICK, rules: { ...SHORT_GAME, playTo: 100 } });
  const bankDie = (face: number) => {
    machine.loadDice([face, 2, 2, 3, 3, 4]);
    tap(machine, "Roll", "die 1", "Done");
  };
  // The last seat calls the end, so the last turns go round the table's end.
  for (const face of [...Array(seats - 1).fill(5), 1, ...Array(seats - 1).fill(5)]) {
    expect(machine.game().winners).toEqual([]);
    bankDie(face);
  }
  expect(machine.game().winners).toEqual([...players.keys()]);
  expect(machine.game().players.map(({ wins }) => wins)).toEqual(players.map(() => 1));
});

test.each([2, 3, 4])("among %i, a simulated game is the one that the machine plays", async (seats) => {
  const study = await Study.create("5000", SHORT_GAME);
  const levels = (["expert", "classic", "novice", "expert"] as const).slice(0, seats);
  for (let seed = 0; seed < 20; seed++) {
    const machine = await sitDown({ seed, players: seatsOf(levels), preferences: QUICK, rules: SHORT_GAME });
    machine.settle();
    const { winners } = machine.game();
    const wins = levels.map((_, seat) => Number(winners.includes(seat)) / winners.length);
    expect(study.simulate(levels, 1, seed)).toEqual(wins);
  }
});

test.each([
  { ...PRESET_RULES.farkle, playTo: 700 },
  { ...PRESET_RULES["10000"], playTo: 200, startPoints: 0, makeItGood: true },
])("each of the expert's moves is the plain solver's best under %j", async (rules) => {
  const chanceOf = solvePlainly(rules);
  const machine = await sitDown({ players: seatsOf(["expert", "expert"]), preferences: QUICK, rules });
  const worthOf = ({ players, current }, total: number, left: number, stops: boolean) => {
    const [own, other] = [players[current].score, players[1 - current].score];
    if (!stops) return chanceOf({ scores: [own, other], turn: total, dice: left || rules.dice });
    if ((!left && rules.makeItGood) || (!own && total < rules.startPoints)) return 0;
    if (other >= rules.playTo) return (1 + Math.sign(own + total - other)) / 2;
    return 1 - chanceOf({ scores: [other, own + total] });
  };
  let chanceBefore: number | undefined;
  const losses = [];
  machine.listen((happening, _, points) => {
    const game = machine.game();
    // A bad roll's total comes with the news of it.
    if (happening === Happening.Roll && !points) return;
    const total = happening === Happening.BadRoll ? points : game.turnPoints;
    const free = game.dice.filter(({ place }) => place === "rolled").map(({ face }) => face);
    if (chanceBefore !== undefined)
      losses.push(chanceBefore - worthOf(game, total, free.length, happening === Happening.TurnEnd));
    const worths = scoringKeeps(happening === Happening.Roll ? free : [], rules).flatMap(
      ({ mask, points }) => {
        const left = free.filter((_, index) => !(mask & (1 << index))).length;
        return [true, false].map((stopping) => worthOf(game, total + points, left, stopping));
      },
    );
    chanceBefore = worths.length ? Math.max(...worths) : undefined;
  });
  for (machine.settle(); losses.length < 500; ) tap(machine, "Yes");
  expect(Math.max(...losses)).toBeLessThan(0.00001);
});

test("the hint banks less than it could, to stay short of the goal", async () => {
  const rules = { ...PRESET_RULES.farkle, dice: 4, playTo: 700, startPoints: 0 };
  const chanceOf = solvePlainly(rules);
  // The other's chance after each stop.
  expect(chanceOf({ scores: [600, 600] })).toBeLessThan(chanceOf({ scores: [600, 700] }));
  const machine = await sitDown({ extras: true, preferences: QUICK, rules });
  roll(machine, 2, 3, 4, 6);
  bank(machine, [6, 6, 6, 2], [6, 6, 6]);
  roll(machine, 6, 6, 6, 1);
  press(machine, "menu");
  tap(machine, "Extras", "Hint");
  expect(prose(machine)).toContain("Keep 6-6-6 and stop:");
});
