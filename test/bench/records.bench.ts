import { createMachine, verifyRecord } from "../../dist/index.js";
import { median } from "./measure.js";

const GAMES = 200;
/** On the handheld, each game with an expert takes a solve of its own. */
const EXPERT_GAMES = 20;
const ROUNDS = 7;
const LEAST_GAMES_A_SECOND = 2000;
const LONGEST_RECORD = 999;

const computers = (...levels: string[]) => levels.map((computer) => ({ computer }));

/** Plays the games on the handheld, at its fastest: what a site would do without `verifyRecord`. */
async function playGames(options, games = GAMES) {
  const start = performance.now();
  const records: string[] = [];
  for (let seed = 0; seed < games; seed++) {
    const machine = await createMachine({ ...options, seed, preferences: { speed: "fast", sound: 0 } });
    while (!machine.game().winners.length) machine.advance(60_000);
    records.push(machine.record());
  }
  return { records, perSecond: (1000 * games) / (performance.now() - start) };
}

async function speedRow(name: string, options, games = GAMES) {
  const { records, perSecond } = await playGames(options, games);
  const rates: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    for (const [seed, record] of records.entries()) await verifyRecord(record, { ...options, seed });
    rates.push((1000 * games) / (performance.now() - start));
  }
  const rate = median(rates);
  return {
    name: `Records verified: ${name}`,
    measured: `${Math.round(rate)} a second, ${Math.round(rate / perSecond)} times faster`,
    target: `at least ${LEAST_GAMES_A_SECOND} a second`,
    baseline: `played on the handheld: ${Number(perSecond.toPrecision(2))} a second`,
    met: rate >= LEAST_GAMES_A_SECOND,
  };
}

async function lengthRow(name: string, options) {
  const lengths = (await playGames(options)).records.map(({ length }) => length);
  return {
    name: `A record's length: ${name}`,
    measured: `${median(lengths)} characters; longest ${Math.max(...lengths)}`,
    target: `under ${LONGEST_RECORD + 1}`,
    baseline: `${GAMES} games`,
    met: Math.max(...lengths) <= LONGEST_RECORD,
  };
}

export default async function () {
  const classics = { players: computers("classic", "classic") };
  return [
    await speedRow("5000", classics),
    await speedRow("farkle, by turn", { ...classics, rules: "farkle", dealing: "by-turn" }),
    await speedRow("5000, with an expert", { players: computers("classic", "expert") }, EXPERT_GAMES),
    await speedRow(
      "farkle, with an expert",
      { rules: "farkle", players: computers("classic", "expert") },
      EXPERT_GAMES,
    ),
    await lengthRow("5000 for two", classics),
    await lengthRow("10000 for four", { rules: "10000", players: computers(...Array(4).fill("classic")) }),
  ];
}
