// What the dice did: every roll of this game, for the review, and each player's counts since
// they sat down.
import { keep, keepEach, keepFlag } from "../../device/codec";
import { Match } from "../../dice/match";
import { FACES, MAX_DICE, MAX_PLAYERS } from "../../dice/protocol";
import { LAST_PLAYED_ROLL, PlayedRoll, playedRoll } from "../common/played-roll";
import { MAX_ROLLS } from "../protocol";

/** A seat's counts: bad rolls, then each face from 1, then rolls of each number of dice from 1. */
const COUNTS_PER_SEAT = 1 + FACES + MAX_DICE;
const MAX_COUNT = 9_999_999;

export class History {
  readonly rolls: StaticArray<PlayedRoll> = new StaticArray<PlayedRoll>(MAX_ROLLS);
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
    if (this.isKept && this.length < MAX_ROLLS) this.rolls[this.length++] = playedRoll(match, stopped);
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
    keepEach(this.rolls, this.length, 0, LAST_PLAYED_ROLL);
    keepEach(this.counts, this.counts.length, 0, MAX_COUNT);
  }

  private count(seat: i32, what: i32): void {
    const place = seat * COUNTS_PER_SEAT + what;
    this.counts[place] = min(MAX_COUNT, this.counts[place] + 1);
  }
}
