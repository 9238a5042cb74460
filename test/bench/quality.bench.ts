// How well the game reads, speaks and plays. All is seeded, so these figures do not depend on the computer.
import { createVoice } from "../../host/machine/dice/say.js";
import { Study } from "../../host/machine/dice/study.js";
import { percent } from "../../host/node/output.js";
import { confidenceInterval } from "../../host/node/study/statistics.js";
import { BEST_MEAN, classicMeanTurn } from "../dice/mean-turn.js";
import { HANDS, shareRead } from "../graffiti/hands.js";
import { REFERENCE_CHANCES } from "../solver/rule-sets.js";
import { LISTS } from "../voice/lines.js";
import { HAS_RECOGNISER, HOW_TO_GET, mishearings } from "../voice/recogniser.js";

const GAMES = 100_000;

async function graffiti() {
  const shares = [];
  for (const hand of Object.keys(HANDS)) shares.push(await shareRead(hand));
  return {
    name: "Graffiti read, worst of four hands",
    measured: percent(Math.min(...shares), 1),
    target: "at least 95%",
    baseline: `best hand: ${percent(Math.max(...shares), 1)}`,
    met: Math.min(...shares) >= 0.95,
  };
}

async function voice() {
  const row = { name: "Lines understood, worst of four lists", target: "at least 90%" };
  if (!HAS_RECOGNISER) return { ...row, measured: "not measured", baseline: HOW_TO_GET, met: false };
  const say = await createVoice();
  const shares = Object.values(LISTS).map(
    (lines) => (lines.length - mishearings(lines, lines.map(say)).length) / lines.length,
  );
  const worst = Math.min(...shares);
  return {
    ...row,
    measured: percent(worst, 1),
    baseline: `best list: ${percent(Math.max(...shares), 1)}`,
    met: worst >= 0.9,
  };
}

async function classic() {
  const { mean, standardError } = await classicMeanTurn(500_000);
  return {
    name: "Classic's mean turn",
    measured: `${mean.toFixed(1)} ± ${(2 * standardError).toFixed(1)}`,
    target: "at least 500",
    baseline: `the best possible: ${BEST_MEAN.toFixed(1)}`,
    met: mean - 2 * standardError >= 500,
  };
}

async function solverError() {
  const errors = [];
  for (const [, app, rules, scores, chance] of REFERENCE_CHANCES) {
    const study = await Study.create(app, rules);
    errors.push(Math.abs(study.winChance({ scores, turn: 0, dice: study.rules.dice }) - chance));
  }
  return {
    name: "The solver's largest error",
    measured: Math.max(...errors).toFixed(7),
    target: "at most 0.00001",
    baseline: `${errors.length} reference chances, given to 6 places`,
    met: Math.max(...errors) <= 0.00001,
  };
}

function match(study: Study, game: string, players) {
  const [wins] = study.simulate(players, GAMES, 1);
  const [low, high] = confidenceInterval(wins, GAMES);
  const share = 1 / players.length;
  const isNovice = players[0] === "novice";
  return {
    name: `${game}: ${players[0]} against ${players.length - 1} ${players[1]}`,
    measured: `${percent(wins / GAMES, 1)} (${percent(low, 1)} to ${percent(high, 1)})`,
    target: `${isNovice ? "under" : "over"} its share`,
    baseline: `an even share: ${percent(share, 1)}`,
    met: isNovice ? high < share : low > share,
  };
}

async function strength(app, game: string) {
  const study = await Study.create(app);
  const againstMean = [1, 2, 3].map((rivals) => ["expert", ...Array(rivals).fill("mean")]);
  return [["novice", "classic"], ["expert", "classic"], ...againstMean].map((players) =>
    match(study, game, players),
  );
}

export default async function bench() {
  return [
    await graffiti(),
    await voice(),
    await classic(),
    await solverError(),
    ...(await strength("5000", "5000")),
    ...(await strength("sam5000", "SAM5000")),
  ];
}
