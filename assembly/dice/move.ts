// A whole decision about one roll: which dice to keep, and whether to stop.
import { diceMaking, EMPTY_HAND, sizeOf } from "./hands";
import { Match } from "./match";

/** Above 0: keep that hand and roll again. Below 0: keep the hand of the opposite sign, and stop. */
export type Move = i32;

export function stops(move: Move): bool {
  return move < 0;
}

/** The dice on the table that the move keeps, leftmost first among those alike. */
export function diceOf(match: Match, move: Move): i32 {
  return diceMaking(abs(move), match.faces, match.freeDice);
}

/** The stop that banks most, or 0 if no stop would bank anything. */
export function richestStop(match: Match): Move {
  const scoring = match.scoring;
  let keep = scoring.bestKeep(match.roll);
  if (keep === match.roll && match.rules.makeItGood) {
    // Leaving a die avoids the forced roll.
    keep = EMPTY_HAND;
    for (let fewer = sizeOf(match.roll) - 1; fewer > 0; fewer--) {
      const part = scoring.bestKeep(match.roll, fewer);
      if (scoring.pointsOf(part) > scoring.pointsOf(keep)) keep = part;
    }
  }
  return totalAfter(match, keep) >= match.entryPoints ? -keep : 0;
}

/** The turn's total once the move's dice are kept. */
export function totalAfter(match: Match, move: Move): i32 {
  return match.lockedPoints + match.scoring.pointsOf(abs(move));
}

/** How many dice there are to roll once the move's are kept. */
export function diceLeftAfter(match: Match, move: Move): i32 {
  const left = popcnt(match.freeDice) - sizeOf(abs(move));
  return left ? left : match.rules.dice;
}
