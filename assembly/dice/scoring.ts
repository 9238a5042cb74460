// What dice from one roll are worth.

import { Rules } from "../generated/rules";
import { countOf, EMPTY_HAND, HANDS, Hand, rollCount, sizeOf, waysToRoll, withDie } from "./hands";
import { FACES, MAX_DICE } from "./protocol";

const ONE_POINTS = 100;
const FIVE_POINTS = 50;
const TRIPLE = 3;
const TRIPLE_POINTS_PER_PIP = 100;
/** So low that no sum which includes it comes back above 0. */
const WORTHLESS = -0x1000000;

/** A row has a place for each size of keep, and in place 0 the best of any size. */
const ROW_SHIFT = 3;
const ANY_SIZE = 0;

/** Points for exactly this many alike, as one combination. */
function groupPoints(rules: Rules, face: i32, count: i32): i32 {
  if (count === 1) return face === 1 ? ONE_POINTS : face === 5 ? FIVE_POINTS : 0;
  if (count < TRIPLE) return 0;
  const triple = face === 1 ? rules.threeOnes : face * TRIPLE_POINTS_PER_PIP;
  if (count === TRIPLE) return triple;
  const own = count === 4 ? rules.fourOfAKind : count === 5 ? rules.fiveOfAKind : rules.sixOfAKind;
  return rules.doubling ? max(own, triple << (count - TRIPLE)) : own;
}

/** The best split of dice that are all alike: a row for each face, a place for each count. */
const alikePoints = new StaticArray<i32>((FACES + 1) << ROW_SHIFT);

function tabulateAlike(rules: Rules, face: i32): void {
  const row = face << ROW_SHIFT;
  for (let count = 1; count <= MAX_DICE; count++) {
    let best = WORTHLESS;
    for (let group = 1; group <= count; group++) {
      const points = groupPoints(rules, face, group);
      if (points) best = max(best, points + alikePoints[row + count - group]);
    }
    alikePoints[row + count] = best;
  }
}

/** The split that pays most; 0 if a die scores nothing. */
function splitPoints(rules: Rules, hand: Hand): i32 {
  let best = 0;
  let singleFaces = 0;
  let pairs = 0;
  let triples = 0;
  let fours = 0;
  for (let face = 1; face <= FACES; face++) {
    const count = countOf(hand, face);
    best += alikePoints[(face << ROW_SHIFT) + count];
    if (count === 1) singleFaces |= 1 << face;
    if (count === 2) pairs++;
    if (count === TRIPLE) triples++;
    if (count === 4) fours++;
  }
  if (singleFaces >> ctz(singleFaces) === (1 << rules.dice) - 1) best = max(best, rules.straight);
  if (pairs === 3) best = max(best, rules.threePairs);
  if (triples === 2) best = max(best, rules.twoTriples);
  if (fours && pairs) best = max(best, rules.fourAndPair);
  return max(best, 0);
}

class Tabulations {
  count: i32 = 0;
}

const tabulations = new Tabulations();

/** Every hand's worth under one set of rules. */
export class Scoring {
  /** Differs between any two tabulations, for those who remember what they worked out from one. */
  serial: i32 = 0;
  private points: StaticArray<i32> = new StaticArray<i32>(HANDS);
  private keeps: StaticArray<Hand> = new StaticArray<Hand>(HANDS << ROW_SHIFT);

  tabulate(rules: Rules): void {
    assert(rules.dice > 0 && rules.dice <= MAX_DICE, "the hands hold all the dice");
    this.serial = ++tabulations.count;
    for (let face = 1; face <= FACES; face++) tabulateAlike(rules, face);
    memory.fill(changetype<usize>(this.keeps), <u8>EMPTY_HAND, this.keeps.length * sizeof<Hand>());
    for (let hand = EMPTY_HAND; hand < HANDS && sizeOf(hand) <= rules.dice; hand++) {
      const size = sizeOf(hand);
      this.points[hand] = splitPoints(rules, hand);
      this.offer(hand, size, hand);
      this.offer(hand, ANY_SIZE, hand);
      // A keep from this hand is a keep from each hand that has one more die.
      for (let kept = ANY_SIZE; size < rules.dice && kept <= size; kept++) {
        const keep = this.bestKeep(hand, kept);
        for (let face = 1; keep !== EMPTY_HAND && face <= FACES; face++)
          this.offer(withDie(hand, face), kept, keep);
      }
    }
  }

  /** The worth of keeping the whole hand: 0 if any die in it scores nothing. */
  @inline pointsOf(keep: Hand): i32 {
    return this.points[keep];
  }

  /** The part of a roll that pays most among those of one size; the empty hand if none scores. */
  @inline bestKeep(roll: Hand, size: i32 = ANY_SIZE): Hand {
    return this.keeps[(roll << ROW_SHIFT) + size];
  }

  @inline bestPoints(roll: Hand, size: i32 = ANY_SIZE): i32 {
    return this.pointsOf(this.bestKeep(roll, size));
  }

  badRollChance(dice: i32): f64 {
    let bad = 0;
    for (let roll = EMPTY_HAND; roll < HANDS; roll++)
      if (sizeOf(roll) === dice && !this.bestPoints(roll)) bad += waysToRoll(roll);
    return <f64>bad / rollCount(dice);
  }

  private offer(roll: Hand, size: i32, keep: Hand): void {
    if (this.pointsOf(keep) > this.bestPoints(roll, size)) this.keeps[(roll << ROW_SHIFT) + size] = keep;
  }
}
