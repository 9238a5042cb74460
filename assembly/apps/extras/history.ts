// What the dice did: every roll of this game, for the review, and each player's counts since
// they sat down.
import { keep, keepEach, keepFlag } from "../../device/codec";
import { Match } from "../../dice/match";
import { FACES, MAX_DICE, MAX_PLAYERS } from "../../dice/protocol";

/** Five times a long game's. Later rolls are left out. */
export const MAX_ROLLS = 1024;

// A roll is one number: its faces, the dice kept from it, and whether the player then stopped.
const FACE_BITS = 3;
const FACE_MASK = 7;
const KEPT_SHIFT = FACE_BITS * MAX_DICE;
const STOP_BIT = 1 << (KEPT_SHIFT + MAX_DICE);

/** A seat's counts: bad rolls, then each face from 1, then rolls of each number of dice from 1. */
const COUNTS_PER_SEAT = 1 + FACES + MAX_DICE;
const MAX_COUNT = 9_999_999;

export function faceIn(roll: i32, die: i32): i32 {
  return 1 + (((roll >> (FACE_BITS * die)) & FACE_MASK) % FACES);
}

export function keptIn(roll: i32): i32 {
  return roll >> KEPT_SHIFT;
}

export function stoppedIn(roll: i32): bool {
  return (roll & STOP_BIT) !== 0;
}

export class History {
  readonly rolls: StaticArray<i32> = new StaticArray<i32>(MAX_ROLLS);
  length: i32 = 0;
  /** False for a game from a save that has no history. */
  isKept: bool = true;
  private counts: StaticArray<i32> = new StaticArray<i32>(MAX_PLAYERS * COUNTS_PER_SEAT);

  beginGame(): void {
    this.length = 0;
    this.isKept = true;
  }

  clearCounts(): void {
    for (let place = 0; place < this.counts.length; place++) this.counts[place] = 0;
  }

  /** As the dice land. */
  countRoll(match: Match): void {
    for (let rest = match.freeDice; rest; rest &= rest - 1) this.count(match.current, match.faces[ctz(rest)]);
    this.count(match.current, FACES + popcnt(match.freeDice));
    if (!match.rolledPoints) this.count(match.current, 0);
  }

  /** As the player is done with a roll. */
  addRoll(match: Match, stopped: bool): void {
    let roll = (match.pulled << KEPT_SHIFT) | (stopped ? STOP_BIT : 0);
    for (let die = 0; die < MAX_DICE; die++) roll |= (match.faces[die] - 1) << (FACE_BITS * die);
    if (this.isKept && this.length < MAX_ROLLS) this.rolls[this.length++] = roll;
  }

  badRolls(seat: i32): i32 {
    return this.faceCount(seat, 0);
  }

  faceCount(seat: i32, face: i32): i32 {
    return this.counts[seat * COUNTS_PER_SEAT + face];
  }

  rollsOf(seat: i32, dice: i32): i32 {
    return this.faceCount(seat, FACES + dice);
  }

  keep(): void {
    this.isKept = keepFlag(this.isKept);
    this.length = keep(this.length, 0, MAX_ROLLS);
    keepEach(this.rolls, this.length, 0, 2 * STOP_BIT - 1);
    keepEach(this.counts, this.counts.length, 0, MAX_COUNT);
  }

  private count(seat: i32, what: i32): void {
    const place = seat * COUNTS_PER_SEAT + what;
    this.counts[place] = min(MAX_COUNT, this.counts[place] + 1);
  }
}
