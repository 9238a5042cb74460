// The player who aims at the highest mean turn: the yardstick for the expert with three or four seats.

import { blankRules, Rules } from "../../generated/rules";
import { stopOrRoll } from "../classic";
import { Match } from "../match";
import { diceLeftAfter, Move, richestStop, totalAfter } from "../move";
import { MAX_DICE, POINT_STEP } from "../protocol";
import { beginTurn, FORBIDDEN, MAX_TOP, rollValue, setStop, sweep } from "./turn";

/** The mean of rolling on, in points: by whether an entry must be made, the total in fifties and the dice. */
const means = new StaticArray<f32>(2 * (MAX_TOP + 1) * MAX_DICE);
const tabulated = blankRules();

function placeOf(entryPoints: i32, total: i32, dice: i32): i32 {
  return (i32(entryPoints > 0) * (MAX_TOP + 1) + min(total, MAX_TOP)) * MAX_DICE + dice - 1;
}

function tabulate(entryPoints: i32): void {
  for (let total = beginTurn(MAX_TOP); total > 0; total--) {
    const points = total * POINT_STEP;
    setStop(total, 0, points < entryPoints ? FORBIDDEN : <f32>points);
  }
  sweep();
  for (let total = 0; total <= MAX_TOP; total++) {
    for (let dice = 1; dice <= tabulated.dice; dice++)
      means[placeOf(entryPoints, total, dice)] = <f32>rollValue(total, dice);
  }
}

/** The solver must have begun on these rules. */
function tabulateOnce(rules: Rules): void {
  if (tabulated.equals(rules)) return;
  tabulated.copyFrom(rules);
  tabulate(0);
  tabulate(rules.startPoints);
}

/** In points, once on the board. */
export function highestMeanTurn(rules: Rules): f64 {
  tabulateOnce(rules);
  return means[placeOf(0, 0, rules.dice)];
}

/** It does take a win. */
export function meanMove(match: Match): Move {
  tabulateOnce(match.rules);
  let roll: Move = 0;
  let most = FORBIDDEN;
  for (let size = popcnt(match.freeDice); size > 0; size--) {
    const keep = match.scoring.bestKeep(match.roll, size);
    const total = totalAfter(match, keep) / POINT_STEP;
    const mean = means[placeOf(match.entryPoints, total, diceLeftAfter(match, keep))];
    if (mean <= most || !keep) continue;
    most = mean;
    roll = keep;
  }
  const stop = richestStop(match);
  return stopOrRoll(match, stop, roll, <f32>totalAfter(match, stop) >= most);
}
