// The computer players. They see the match and nothing else, so they cannot know the coming dice.

import { classicMove, stopOrRoll } from "./classic";
import { Match } from "./match";
import { Move, richestStop, totalAfter } from "./move";
import { Level } from "./protocol";
import { meanMove } from "./solver/mean";
import { expertMove } from "./solver/outlook";

/** The novice rolls on until it has this much, however few the dice. */
const NOVICE_STOP_AT = 1500;

/** Keeps all that scores, and pushes its luck. It does see a win. */
function noviceMove(match: Match): Move {
  const stop = richestStop(match);
  const everything = match.scoring.bestKeep(match.roll);
  return stopOrRoll(match, stop, everything, totalAfter(match, stop) >= NOVICE_STOP_AT);
}

export function needsSolver(level: Level): bool {
  return level >= Level.Expert;
}

/** Depends on the roll alone, not on what has been pulled from it so far. */
export function chooseMove(match: Match, level: Level): Move {
  if (level === Level.Classic) return classicMove(match);
  return level === Level.Novice
    ? noviceMove(match)
    : level === Level.Expert
      ? expertMove(match)
      : meanMove(match);
}
