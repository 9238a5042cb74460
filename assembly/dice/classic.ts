// The classic computer player: a rule of thumb that a person could learn.
import { HANDS } from "./hands";
import { Match } from "./match";
import { diceLeftAfter, Move, richestStop, totalAfter } from "./move";

// Both by the number of dice that would be left to roll.
/** What having those dice in hand is worth, in points. */
const WORTH_OF_DICE: StaticArray<i32> = [0, 0, 0, 30, 100, 240, 500];
/** The total that is too much to risk on them. */
const STOP_AT: StaticArray<i32> = [0, 250, 250, 400, 950, 2800, 15000];

// By the roll. Simulations would spend most of their time working these out again.
const keepsToRollOn = new StaticArray<Move>(HANDS);
const weighedUnder = new StaticArray<i32>(HANDS);

/** Finds the keep that best trades points against dice left to roll. */
function weighKeeps(match: Match): void {
  for (let size = popcnt(match.freeDice), most = 0; size > 0; size--) {
    const keep = match.scoring.bestKeep(match.roll, size);
    const worth = match.scoring.pointsOf(keep) + WORTH_OF_DICE[diceLeftAfter(match, keep)];
    if (!keep || worth <= most) continue;
    most = worth;
    keepsToRollOn[match.roll] = keep;
  }
  weighedUnder[match.roll] = match.scoring.serial;
}

/** Stops on a win, never stops on a total that has already lost, and otherwise stops if `content`. */
export function stopOrRoll(match: Match, stop: Move, roll: Move, content: bool): Move {
  if (!stop) return roll;
  const score = match.score + totalAfter(match, stop);
  const top = match.topScore;
  if (max(score, top) >= match.rules.playTo) return score >= top ? stop : roll;
  return content ? stop : roll;
}

export function classicMove(match: Match): Move {
  if (weighedUnder[match.roll] !== match.scoring.serial) weighKeeps(match);
  const roll = keepsToRollOn[match.roll];
  const stop = inline.always(richestStop(match));
  const content = inline.always(totalAfter(match, stop) >= STOP_AT[diceLeftAfter(match, roll)]);
  return inline.always(stopOrRoll(match, stop, roll, content));
}
