import { describe, expect, test } from "vitest";
import { Happening } from "../../assembly/apps/protocol.js";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { Study } from "../../host/machine/dice/study.js";
import { confidenceInterval } from "../../host/node/study/statistics.js";
import { sitDown, tap, tapDice } from "../support/play.js";
import { PALM_SCORING, SAM_SCORING, scoringKeeps } from "../support/reference-scorer.js";
import { seededRandom } from "../support/seeded.js";
import { solvePlainly } from "./plain-solver.js";

const APPS = ["5000", "sam5000"] as const;
const QUICK = { speed: "fast", sound: 0 } as const;
const seatsOf = (...levels) => levels.map((computer) => ({ computer }));

describe.each(APPS)("in %s", (app) => {
  test("whole games on the machine agree with the solved chance", async () => {
    const games = 4000;
    const machine = await sitDown({ app, players: seatsOf("expert", "expert"), preferences: QUICK });
    let firstSeatWins = 0;
    for (let game = 0; game < games; game++) {
      machine.settle();
      const { winners } = machine.game();
      firstSeatWins += Number(winners.includes(0)) / winners.length;
      machine.tap("Yes");
    }
    const study = await Study.create(app);
    const chance = study.winChance({ scores: [0, 0], turn: 0, dice: study.rules.dice });
    expect(Math.abs(firstSeatWins / games - chance)).toBeLessThan(3 * Math.sqrt(0.25 / games));
  });

  test("a simulated game is the game that the machine plays from the same seed", async () => {
    const study = await Study.create(app);
    for (let seed = 0; seed < 40; seed++) {
      const levels = ["classic", "novice", "classic", seed < 4 ? "expert" : "novice"] as const;
      const machine = await sitDown({ app, seed, players: seatsOf(...levels), preferences: QUICK });
      machine.settle();
      const { winners } = machine.game();
      const wins = levels.map((_, seat) => Number(winners.includes(seat)) / winners.length);
      expect(study.simulate(levels, 1, seed)).toEqual(wins);
    }
  });

  test.each([2, 3, 4])(
    "among %i, the expert wins more than its share against the best mean turn",
    async (seats) => {
      const games = 12_000;
      const [wins] = (await Study.create(app)).simulate(
        ["expert", ...Array(seats - 1).fill("mean")],
        games,
        1,
      );
      expect(confidenceInterval(wins, games)[0]).toBeGreaterThan(1 / seats);
    },
  );

  test("a child who keeps what scores and stops at 300 beats the novice", async () => {
    const games = 300;
    const scoring = app === "5000" ? PALM_SCORING : SAM_SCORING;
    const entry = app === "5000" ? 750 : 500;
    const machine = await sitDown({ app, players: [{ computer: "novice" }, "Kid"], preferences: QUICK });
    for (let played = 0; played < games; played++, machine.tap("Yes")) {
      for (machine.settle(); !machine.game().winners.length; ) {
        tap(machine, "Roll");
        const { dice, rolledPoints, players } = machine.game();
        if (!rolledPoints || machine.game().winners.length) continue;
        const free = [...dice.keys()].filter((die) => dice[die].place === "rolled");
        const keeps = scoringKeeps(
          free.map((die) => dice[die].face),
          scoring,
        );
        const { mask } = keeps.find(({ points }) => points === rolledPoints);
        tapDice(machine, ...free.filter((_, index) => mask & (1 << index)).map((die) => die + 1));
        const { canStop, turnPoints } = machine.game();
        if (canStop && turnPoints >= (players[1].score ? 300 : entry)) tap(machine, "Done");
      }
    }
    expect(confidenceInterval(machine.game().players[1].wins, games)[0]).toBeGreaterThan(0.6);
  });

  test.each(["novice", "classic", "expert"])(
    "the %s's choices do not change with the coming dice",
    async (level) => {
      const random = seededRandom(1);
      const someFaces = (count: number) => Array.from({ length: count }, () => 1 + Math.floor(6 * random()));
      const options = { app, players: seatsOf(level, level), preferences: QUICK };
      /** Every state on the way through a game, up to the first roll whose faces are not given. */
      const play = async (seed: number, known: number[], coming: number[]) => {
        const machine = await createHostedMachine({ ...options, seed });
        machine.loadDice([...known, ...coming]);
        const states = [];
        let thrown = 0;
        machine.listen((happening) => {
          if (happening === Happening.Roll)
            thrown += machine.game().dice.filter(({ place }) => place === "rolled").length;
        });
        for (
          machine.advance(0);
          thrown <= known.length && machine.msUntilWork !== undefined;
          machine.advance(machine.msUntilWork)
        )
          states.push(JSON.stringify(machine.game()));
        return states;
      };
      for (let trial = 0; trial < (level === "expert" ? 4 : 20); trial++) {
        const known = someFaces(20 + 20 * trial);
        const beforeLuck = await play(1, known, Array(12).fill(1));
        expect(beforeLuck.length).toBeGreaterThan(10);
        expect(await play(2, known, [2, 3, 4, 6, 2, 3, 2, 3, 4, 6, 2, 3])).toEqual(beforeLuck);
      }
    },
  );

  test("neither moves nor frames depend on how the solve was sliced", async () => {
    const options = { app, seed: 5, players: seatsOf("expert", "expert"), preferences: QUICK };
    const whole = await createHostedMachine(options);
    let sliced = await createHostedMachine(options);
    sliced.thinksInSlices = true;
    for (let slice = 0; slice < 200; slice++) sliced.think();
    expect(sliced.thinking).toBe(true);
    sliced = await createHostedMachine({ save: sliced.save() });
    sliced.thinksInSlices = true;
    // Looking between slices must disturb nothing.
    for (; sliced.thinking; sliced.think()) expect(sliced.frame).toHaveLength(3200);
    for (whole.advance(0); whole.msUntilWork !== undefined; ) {
      const ms = whole.msUntilWork;
      for (const machine of [whole, sliced]) machine.advance(ms);
      expect(Buffer.from(sliced.frame).equals(whole.frame)).toBe(true);
    }
    expect(whole.game().winners).not.toEqual([]);
    expect(sliced.save()).toEqual(whole.save());
  });
});

test.each([
  { startPoints: 750, makeItGood: true },
  { startPoints: 0, makeItGood: false },
] as const)("each of the expert's moves is the plain solver's best, to 3000 with %j", async (switches) => {
  const preferences = { ...QUICK, ...switches, playTo: 3000 } as const;
  const chanceOf = solvePlainly({ ...PALM_SCORING, ...preferences });
  const machine = await sitDown({ players: seatsOf("expert", "expert"), preferences });
  let chanceBefore: number | undefined;
  let rolls = 0;
  const worthOf = ({ players, current }, total: number, left: number, stops: boolean) => {
    const [own, other] = [players[current].score, players[1 - current].score];
    if (!stops) return chanceOf({ scores: [own, other], turn: total, dice: left || 6 });
    if ((!left && switches.makeItGood) || (!own && total < switches.startPoints)) return 0;
    return own + total >= 3000 ? 1 : 1 - chanceOf({ scores: [other, own + total] });
  };
  machine.listen((happening, _, points) => {
    const game = machine.game();
    // A bad roll's total comes with the news of it.
    if (happening === Happening.Roll && !points) return;
    const total = happening === Happening.BadRoll ? points : game.turnPoints;
    const free = game.dice.filter(({ place }) => place === "rolled").map(({ face }) => face);
    const stops = happening === Happening.TurnEnd;
    if (chanceBefore !== undefined) {
      expect(worthOf(game, total, free.length, stops)).toBeGreaterThan(chanceBefore - 0.00001);
      rolls++;
    }
    const worths = scoringKeeps(happening === Happening.Roll ? free : []).flatMap(({ mask, points }) => {
      const left = free.filter((_, index) => !(mask & (1 << index))).length;
      return [true, false].map((stopping) => worthOf(game, total + points, left, stopping));
    });
    chanceBefore = worths.length ? Math.max(...worths) : undefined;
  });
  for (machine.settle(); rolls < 300; ) tap(machine, "Yes");
});
