// Plays a game's history again beside the solver, to see how one player's chances went and what
// their decisions cost. All of this is derived, so none of it is saved.

import { EMPTY_HAND, Hand, handOf } from "../../dice/hands";
import { Match } from "../../dice/match";
import { diceLeftAfter, Move, stops, totalAfter } from "../../dice/move";
import { Phase, Refusal } from "../../dice/protocol";
import {
  chanceAfterBanking,
  chanceOfMove,
  chanceRolling,
  expertMove,
  surveyTurn,
} from "../../dice/solver/outlook";
import { keptIn, layDice, PlayedRoll, stoppedIn } from "../common/played-roll";
import { sideMatch } from "../common/side-match";
import { MAX_ROLLS } from "../protocol";
import { History } from "./history";

export const SLIPS = 2;
/** A loss that would show as 0.0% is none. */
const LEAST_COST: f64 = 0.0005;

export class Decision {
  keep: Hand = EMPTY_HAND;
  /** The turn's, with the dice that were kept. */
  total: i32 = 0;
  /** How many were then rolled; 0 for a stop. */
  dice: i32 = 0;
}

/** A decision that was not the best. */
export class Slip {
  cost: f64 = 0;
  turn: i32 = 0;
  readonly played: Decision = new Decision();
  readonly best: Decision = new Decision();
}

/** The costliest first. */
export const slips = new StaticArray<Slip>(SLIPS);
for (let index = 0; index < SLIPS; index++) slips[index] = new Slip();

/** The player's chance at the start of each of their turns, and at the end of the game. */
export const chances = new StaticArray<f64>(MAX_ROLLS + 2);
class Review {
  turns: i32 = 0;
  /** Rolls gone through; below 0 before the start. */
  replayed: i32 = -1;
  isDone: bool = false;
  /** Both games may have a review open, and there is room for one. */
  subject: History | null = null;
}

const review = new Review();

export function chanceCount(): i32 {
  return review.turns;
}

export function forgetReview(): void {
  review.replayed = -1;
  review.isDone = false;
}

export function isReviewed(history: History): bool {
  return review.isDone && review.subject === history;
}

/** Makes room for a slip among the costliest. Null if it is not one of them. */
function rankSlip(cost: f64): Slip | null {
  let index = SLIPS - 1;
  const slip = slips[index];
  if (cost <= max(slip.cost, LEAST_COST)) return null;
  for (; index && slips[index - 1].cost < cost; index--) slips[index] = slips[index - 1];
  slips[index] = slip;
  slip.cost = cost;
  slip.turn = review.turns;
  return slip;
}

function judge(match: Match, stopped: bool): void {
  const best: Move = expertMove(match);
  const keep = handOf(match.faces, match.pulled);
  const left = diceLeftAfter(match, keep);
  const chance = stopped
    ? chanceAfterBanking(match, match.stopPoints)
    : chanceRolling(match.turnPoints, left);
  const slip = rankSlip(chanceOfMove(match, best) - chance);
  if (!slip) return;
  slip.played.keep = keep;
  slip.best.keep = abs(best);
  slip.played.total = match.turnPoints;
  slip.played.dice = stopped ? 0 : left;
  slip.best.total = totalAfter(match, best);
  slip.best.dice = stops(best) ? 0 : diceLeftAfter(match, best);
}

/** False if the roll cannot have been played so. */
function replayRoll(match: Match, roll: PlayedRoll, seat: i32): bool {
  match.pickUp();
  layDice(match, roll);
  match.land();
  if (match.phase === Phase.Choosing) {
    match.pull(keptIn(match, roll));
    if (match.refusalOf(stoppedIn(roll)) !== Refusal.None) return false;
    if (match.current === seat) judge(match, stoppedIn(roll));
    if (!stoppedIn(roll)) return true;
    match.stop();
  }
  match.passTurn();
  return true;
}

/** Goes through one roll. The solver must be done. */
export function reviewSlice(played: Match, history: History, seat: i32): void {
  const match = sideMatch;
  if (review.replayed < 0 || review.subject !== history) {
    review.subject = history;
    review.isDone = false;
    match.setRules(played.rules);
    match.start(played.seats);
    review.turns = review.replayed = 0;
    for (let index = 0; index < SLIPS; index++) slips[index].cost = 0;
    return;
  }
  if (match.phase === Phase.Ready && match.current === seat) {
    surveyTurn(match);
    chances[review.turns++] = chanceRolling(0, match.rules.dice);
  }
  if (match.phase === Phase.Over)
    chances[review.turns++] = f64(i32(match.hasWon(seat))) / popcnt(match.winners);
  review.isDone =
    match.phase === Phase.Over ||
    review.replayed === history.length ||
    !replayRoll(match, history.rolls[review.replayed++], seat);
}
