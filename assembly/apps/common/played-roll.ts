// A roll and what was done with it, as one number. protocol.ts gives its layout.
import { chooseMove } from "../../dice/computer";
import { Match } from "../../dice/match";
import { diceOf, stops } from "../../dice/move";
import { FACE_BITS, FACE_MASK, FACES, KEPT_SHIFT, Level, MAX_DICE, STOP_BIT } from "../../dice/protocol";

export type PlayedRoll = i32;

export const LAST_PLAYED_ROLL = 2 * STOP_BIT - 1;

/** Of the roll on the table, with the dice that are pulled. */
export function playedRoll(match: Match, stopped: bool): PlayedRoll {
  let roll = (match.pulled << KEPT_SHIFT) | (stopped ? STOP_BIT : 0);
  for (let die = 0; die < MAX_DICE; die++) roll |= (match.faces[die] - 1) << (FACE_BITS * die);
  return roll;
}

/** What a level does with the roll on the table. It has no faces. */
export function computersMove(match: Match, level: Level): PlayedRoll {
  const move = chooseMove(match, level);
  return (diceOf(match, move) << KEPT_SHIFT) | (stops(move) ? STOP_BIT : 0);
}

/** In place of a throw: gives the free dice its faces. */
export function layDice(match: Match, roll: PlayedRoll): void {
  for (let rest = match.freeDice; rest; rest &= rest - 1)
    match.faces[ctz(rest)] = 1 + (((roll >> (FACE_BITS * ctz(rest))) & FACE_MASK) % FACES);
}

export function keptIn(match: Match, roll: PlayedRoll): i32 {
  return (roll >> KEPT_SHIFT) & match.freeDice;
}

export function stoppedIn(roll: PlayedRoll): bool {
  return (roll & STOP_BIT) !== 0;
}
