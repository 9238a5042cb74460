// The chances of the player whose turn it is, for each choice in the turn. The solver must be done.
//
// With two players they are exact. With more, the odds against each rival come from the
// two-player table and are added, as in Luce's model of a race; the turn itself is still exact.

import { EMPTY_HAND } from "../hands";
import { Match } from "../match";
import { diceLeftAfter, Move, richestStop, totalAfter } from "../move";
import { MAX_PLAYERS, POINT_STEP } from "../protocol";
import { catchChance, certainStop, chanceAfterTurn, isSolved } from "./chances";
import { beginTurn, currentTurn, FORBIDDEN, rollValue, setStop, sweep } from "./turn";

/** Keeps a hopeless pairing from dividing by zero. */
const LEAST_CHANCE: f64 = 1e-12;

/** The turn that was surveyed last. */
class Survey {
  badRollChance: f64 = 0;
  turnNumber: i32 = -1;
  seat: i32 = 0;
  readonly scores: StaticArray<i32> = new StaticArray<i32>(MAX_PLAYERS);
}

const survey = new Survey();

/** Once the game's end is called, only the seats that have yet to play can change it. */
function lastRoundChance(match: Match, own: i32, top: i32): f64 {
  if (own < top) return 0;
  let chance: f64 = 1;
  let sharers = 1;
  for (let turns = 1, replies = match.replies; turns < match.seats; turns++) {
    const other = match.scores[match.seatAfter(turns)] / POINT_STEP;
    if (turns <= replies) chance *= 1 - catchChance(own - other);
    else if (other === own) sharers++;
  }
  return chance / sharers;
}

/** If the turn ends with so many points banked. */
export function chanceAfterBanking(match: Match, points: i32): f64 {
  const own = (match.score + points) / POINT_STEP;
  const top = match.topScore / POINT_STEP;
  if (max(own, top) * POINT_STEP >= match.rules.playTo) return lastRoundChance(match, own, top);
  let oddsAgainst: f64 = 0;
  for (let seat = 0; seat < match.seats; seat++) {
    if (seat === match.current) continue;
    const chance = chanceAfterTurn(i32(seat < match.current), own, match.scores[seat] / POINT_STEP);
    oddsAgainst += (1 - chance) / max(chance, LEAST_CHANCE);
  }
  return 1 / (1 + oddsAgainst);
}

/** Notes whose turn it is and the scores. True if that turn is the one last surveyed. */
function isSurveyed(match: Match): bool {
  let same = survey.turnNumber === currentTurn() && survey.seat === match.current;
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    const score = seat < match.seats ? match.scores[seat] : -1;
    if (survey.scores[seat] !== score) same = false;
    survey.scores[seat] = score;
  }
  survey.seat = match.current;
  return same;
}

/**
 * Call before asking about rolling. One survey serves all of a turn's decisions. It ends where
 * stopping is certain, or at `throughPoints` for a question about a turn that has gone past that.
 */
export function surveyTurn(match: Match, throughPoints: i32 = 0): void {
  assert(isSolved(match), "the solver is done");
  if (isSurveyed(match) && !throughPoints) return;
  const rules = match.rules;
  const needed = (max(rules.playTo, match.topScore + POINT_STEP) - match.score) / POINT_STEP;
  survey.badRollChance = chanceAfterBanking(match, 0);
  const top = max(certainStop(needed, match.score, match.replies > 0), throughPoints / POINT_STEP);
  for (let total = beginTurn(top); total > 0; total--) {
    const points = total * POINT_STEP;
    setStop(
      total,
      0,
      points < match.entryPoints
        ? FORBIDDEN
        : <f32>(chanceAfterBanking(match, points) - survey.badRollChance),
    );
  }
  sweep();
  survey.turnNumber = currentTurn();
}

export function chanceRolling(points: i32, dice: i32): f64 {
  return min<f64>(1, survey.badRollChance + rollValue(points / POINT_STEP, dice));
}

export function chanceOfMove(match: Match, move: Move): f64 {
  const total = totalAfter(match, move);
  return move < 0 ? chanceAfterBanking(match, total) : chanceRolling(total, diceLeftAfter(match, move));
}

/** The turn must have been surveyed. */
export function bestRoll(match: Match): Move {
  let best: Move = 0;
  let most: f64 = FORBIDDEN;
  for (let keep = match.nextKeep(match.roll, EMPTY_HAND); keep; keep = match.nextKeep(match.roll, keep)) {
    const value = rollValue(totalAfter(match, keep) / POINT_STEP, diceLeftAfter(match, keep));
    if (value >= most) {
      most = value;
      best = keep;
    }
  }
  return best;
}

/** The richest, unless a last turn makes it better to bank less. 0 if no stop would bank anything. */
export function bestStop(match: Match): Move {
  let best = richestStop(match);
  if (!best || !match.rules.lastTurn) return best;
  for (let keep = match.nextKeep(match.roll, EMPTY_HAND); keep; keep = match.nextKeep(match.roll, keep)) {
    const total = totalAfter(match, keep);
    const isAllowed = total >= match.entryPoints && !(keep === match.roll && match.rules.makeItGood);
    if (isAllowed && chanceOfMove(match, -keep) > chanceOfMove(match, best)) best = -keep;
  }
  return best;
}

/** Surveys the turn, too. */
export function expertMove(match: Match): Move {
  surveyTurn(match);
  const roll = bestRoll(match);
  const stop = bestStop(match);
  const stopChance = stop ? chanceOfMove(match, stop) : 0;
  return stopChance > 0 && stopChance >= chanceOfMove(match, roll) ? stop : roll;
}
