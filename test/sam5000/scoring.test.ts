import { expect, test } from "vitest";
import { HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { startCore } from "../../host/machine/dice/start.js";
import { pull, roll, tapDice } from "../support/play.js";
import { allRolls, chosen, keepPoints, rollPoints, SAM_SCORING } from "../support/reference-scorer.js";
import { sitDownWithSam } from "./support.js";

const digits = (text: string) => [...text].map(Number);

/** Rolls each of the rolls after a first keep, and gives the keeps that are scored wrongly. */
async function tryEveryKeep(firstRoll: number[], firstKeep: number[]) {
  const core = await startCore({
    app: "sam5000",
    seed: 1,
    players: ["Ann", "Bob"],
    preferences: { sound: 0 },
  });
  const machine = new HostedMachine(core);
  if (firstKeep.length > 0) roll(machine, ...firstRoll);
  pull(machine, ...firstKeep);
  const start = machine.save();
  const before = keepPoints(firstKeep, SAM_SCORING);
  const dice = machine
    .controls()
    .filter(({ role }) => role === "die")
    .slice(firstKeep.length);
  const wrong: string[] = [];
  let rolls = 0;
  for (const faces of allRolls(dice.length)) {
    rolls++;
    core.send(start);
    core.wasm.restore(start.length);
    roll(machine, ...faces);
    const best = rollPoints(faces, SAM_SCORING);
    const { current, rolledPoints } = machine.game();
    if (best ? current !== 0 || rolledPoints !== best : current !== 1) wrong.push(`roll ${faces}`);
    // A Gray code: one tap leads from each keep to the next.
    for (let step = 1; best && step < 1 << dice.length; step++) {
      const { x, y } = dice[Math.log2(step & -step)];
      machine.tap(x + 16, y + 8);
      const kept = chosen(faces, step ^ (step >> 1));
      const points = keepPoints(kept, SAM_SCORING);
      const { turnPoints, canRoll, canStop } = machine.game();
      if (turnPoints !== (points && before + points) || canRoll !== points > 0 || canStop !== points > 0) {
        wrong.push(`${kept} of ${faces}: ${turnPoints}`);
      }
    }
  }
  return { rolls, wrong: wrong.slice(0, 10) };
}

test("all 7,776 rolls, and every keep of each, score as the reference does", async () => {
  expect(await tryEveryKeep([], [])).toEqual({ rolls: 7776, wrong: [] });
});

test.each(["1", "15", "111", "2225"])(
  "no later roll combines with the dice already kept (%s)",
  async (kept) => {
    const result = await tryEveryKeep(digits(`${kept}3466`.slice(0, 5)), digits(kept));
    expect(result).toEqual({ rolls: 6 ** (5 - kept.length), wrong: [] });
  },
);

test.each([
  ["12345", "", 1500],
  ["65432", "", 1500],
  ["111", "23", 1000],
  ["222", "34", 200],
  ["333", "24", 300],
  ["444", "23", 400],
  ["555", "23", 500],
  ["666", "23", 600],
  ["1", "2336", 100],
  ["5", "2336", 50],
  ["1111", "2", 1100],
  ["55555", "", 600],
  ["2222", "3", 0],
  ["1222", "3", 300],
  ["22255", "", 300],
  ["22233", "", 0],
  ["13456", "", 0],
  ["2345", "1", 0],
])("the scoring table: %s, leaving '%s', pays %i", async (kept, rest, points) => {
  const machine = await sitDownWithSam();
  roll(machine, ...digits(kept + rest));
  pull(machine, ...digits(kept));
  expect(machine.game()).toMatchObject({ current: 0, turnPoints: points });
});

test("a straight cannot be gathered over two rolls", async () => {
  const machine = await sitDownWithSam();
  roll(machine, 1, 2, 3, 4, 4);
  pull(machine, 1);
  roll(machine, 2, 3, 4, 5);
  expect(machine.game().rolledPoints).toBe(50);
  tapDice(machine, 2, 3, 4, 5);
  expect(machine.game()).toMatchObject({ turnPoints: 0, canRoll: false, canStop: false });
});

test("three of a kind cannot be gathered over two rolls", async () => {
  const machine = await sitDownWithSam();
  roll(machine, 5, 5, 2, 3, 3);
  pull(machine, 5, 5);
  roll(machine, 5, 2, 3);
  pull(machine, 5);
  expect(machine.game().turnPoints).toBe(150);
});
