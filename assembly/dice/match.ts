// One game, from the first roll to the win. Sets of dice are bit masks: bit n is die n.

import { blankRules, Rules } from "../generated/rules";
import { EMPTY_HAND, Hand, handOf, holds, sizeOf } from "./hands";
import { MAX_DICE, MAX_PLAYERS, MIN_PLAYERS, Phase, Place, Refusal } from "./protocol";
import { Scoring } from "./scoring";

export class Match {
  readonly rules: Rules = blankRules();
  readonly scoring: Scoring = new Scoring();
  readonly scores: StaticArray<i32> = new StaticArray<i32>(MAX_PLAYERS);
  /** Before a turn's first roll, these are left over from the turn before. */
  readonly faces: StaticArray<i32> = new StaticArray<i32>(MAX_DICE);
  seats: i32 = MIN_PLAYERS;
  current: i32 = 0;
  phase: Phase = Phase.Ready;
  /** Kept from this roll; the player may still put them back. */
  pulled: i32 = 0;
  /** Kept from the turn's earlier rolls. */
  locked: i32 = 0;
  /** What the turn's earlier rolls made. */
  lockedPoints: i32 = 0;
  /** Derived by `readRoll`: the dice that are not locked. */
  roll: Hand = EMPTY_HAND;
  /** Derived by `pull`. */
  pulledPoints: i32 = 0;

  setRules(rules: Rules): void {
    if (this.rules.equals(rules)) return;
    this.rules.copyFrom(rules);
    this.scoring.tabulate(rules);
  }

  start(seats: i32): void {
    assert(seats >= MIN_PLAYERS && seats <= MAX_PLAYERS, "the table has the seats");
    this.seats = seats;
    for (let seat = 0; seat < MAX_PLAYERS; seat++) this.scores[seat] = 0;
    for (let die = 0; die < MAX_DICE; die++) this.faces[die] = die + 1;
    this.beginTurn(0);
  }

  @inline get allDice(): i32 {
    return (1 << this.rules.dice) - 1;
  }

  /** The dice of the latest roll. */
  @inline get freeDice(): i32 {
    return this.allDice & ~this.locked;
  }

  @inline get score(): i32 {
    return this.scores[this.current];
  }

  /** The least that this turn must reach to count. */
  @inline get entryPoints(): i32 {
    return this.score ? 0 : this.rules.startPoints;
  }

  @inline get rolledPoints(): i32 {
    return this.scoring.bestPoints(this.roll);
  }

  get turnPoints(): i32 {
    if (this.phase === Phase.BadRoll || (this.pulled && !this.pulledPoints)) return 0;
    return this.lockedPoints + this.pulledPoints;
  }

  /** What stopping adds to the score. */
  get stopPoints(): i32 {
    const points = this.turnPoints;
    return points < this.entryPoints ? 0 : points;
  }

  get topScore(): i32 {
    let top = 0;
    for (let seat = 0; seat < this.seats; seat++) top = max(top, this.scores[seat]);
    return top;
  }

  /** The seat so many turns after this one. */
  @inline seatAfter(turns: i32): i32 {
    const seat = this.current + turns;
    return seat < this.seats ? seat : seat - this.seats;
  }

  /** How many turns follow this one, if the goal is reached in it or has been already. */
  get replies(): i32 {
    const rules = this.rules;
    if (!rules.lastTurn) return rules.finishRound ? this.seats - 1 - this.current : 0;
    // Of those still to come, the first who has the goal is the one who called the last turns.
    let replies = 0;
    while (replies + 1 < this.seats && this.scores[this.seatAfter(replies + 1)] < rules.playTo) replies++;
    return replies;
  }

  /** Whether the game ends with this turn, as the scores stand. */
  @inline get isDecided(): bool {
    return this.topScore >= this.rules.playTo && !this.replies;
  }

  get rollRefusal(): Refusal {
    if (this.phase !== Phase.Choosing) return this.phase === Phase.Ready ? Refusal.None : Refusal.TurnOver;
    return this.pulledPoints ? Refusal.None : this.pulled ? Refusal.WorthlessDie : Refusal.NothingPulled;
  }

  get stopRefusal(): Refusal {
    if (this.phase === Phase.Ready) return Refusal.RollFirst;
    const refusal = this.rollRefusal;
    if (refusal !== Refusal.None) return refusal;
    if (this.rules.makeItGood && this.pulled === this.freeDice) return Refusal.MakeItGood;
    return this.stopPoints || this.rules.mayStopShort ? Refusal.None : Refusal.BelowStart;
  }

  /** Of stopping, or else of rolling on. */
  refusalOf(stops: bool): Refusal {
    return stops ? this.stopRefusal : this.rollRefusal;
  }

  dieRefusal(die: i32): Refusal {
    if (this.phase !== Phase.Choosing)
      return this.phase === Phase.Ready ? Refusal.RollFirst : Refusal.TurnOver;
    return (this.locked >> die) & 1 ? Refusal.DieLocked : Refusal.None;
  }

  placeOf(die: i32): Place {
    return (this.locked >> die) & 1 ? Place.Locked : (this.pulled >> die) & 1 ? Place.Pulled : Place.Rolled;
  }

  /** A bit for each seat; none until the game is over. */
  get winners(): i32 {
    let winners = 0;
    for (let seat = 0; seat < this.seats; seat++) winners |= i32(this.hasWon(seat)) << seat;
    return winners;
  }

  hasWon(seat: i32): bool {
    return this.phase === Phase.Over && this.scores[seat] === this.topScore;
  }

  /** Makes these the pulled dice, in place of any that were. */
  pull(dice: i32): void {
    this.pulled = dice;
    this.pulledPoints = this.scoring.pointsOf(handOf(this.faces, dice));
  }

  /** For a turn that nobody watches: scores the keep, but pulls the lowest free dice. */
  @inline pullUnseen(keep: Hand): void {
    this.pulled = ((1 << sizeOf(keep)) - 1) << popcnt(this.locked);
    this.pulledPoints = this.scoring.pointsOf(keep);
  }

  /**
   * Goes through the keeps of a roll that best play may take, from the empty hand and back to it. The richest of each
   * size will do, except with a last turn: there it can pay to stay short of the goal.
   */
  nextKeep(roll: Hand, keep: Hand): Hand {
    while (++keep <= roll) {
      if (!this.scoring.pointsOf(keep)) continue;
      if (this.rules.lastTurn ? holds(roll, keep) : keep === this.scoring.bestKeep(roll, sizeOf(keep)))
        return keep;
    }
    return EMPTY_HAND;
  }

  /** Locks what is pulled and returns the dice to throw. The caller sets their faces, then calls `land`. */
  pickUp(): i32 {
    assert(this.rollRefusal === Refusal.None, "the rules allow a roll");
    this.lockedPoints += this.pulledPoints;
    this.locked = this.pulled === this.freeDice ? 0 : this.locked | this.pulled;
    this.pulled = 0;
    this.pulledPoints = 0;
    return this.freeDice;
  }

  land(): void {
    this.readRoll();
    this.phase = this.rolledPoints ? Phase.Choosing : Phase.BadRoll;
  }

  @inline readRoll(): void {
    this.roll = handOf(this.faces, this.freeDice);
  }

  stop(): void {
    assert(this.stopRefusal === Refusal.None, "the rules allow a stop");
    this.scores[this.current] += this.stopPoints;
    this.phase = Phase.Stopped;
  }

  passTurn(): void {
    assert(this.phase === Phase.Stopped || this.phase === Phase.BadRoll, "the turn has ended");
    if (this.isDecided) this.phase = Phase.Over;
    else this.beginTurn(this.seatAfter(1));
  }

  private beginTurn(seat: i32): void {
    this.current = seat;
    this.phase = Phase.Ready;
    this.pulled = 0;
    this.pulledPoints = 0;
    this.locked = 0;
    this.lockedPoints = 0;
    this.roll = EMPTY_HAND;
  }
}
