// Best play within one turn, for eight positions at once: one in each lane of a pair of vectors.
// A pair costs little more than one, because the sums wait on each other.
//
// Totals are counted in fifties. A value is the gain over a bad roll, so a bad roll adds nothing
// to any sum, and small gains keep their precision in 32 bits. The caller sets what stopping
// gains at each total; one sweep down the totals then gives the value of every choice.

import { EMPTY_HAND, HANDS, rollCount, sizeOf, waysToRoll } from "../hands";
import { Match } from "../match";
import { MAX_DICE, MAX_ROLL_POINTS, POINT_STEP } from "../protocol";

export const LANES = 8;
/** The highest total from which rolling on is considered. */
export const MAX_TOP = 600;
/** The most that one roll can pay. */
const MAX_ROLL = MAX_ROLL_POINTS / POINT_STEP;
/** Stands for a stop that the rules forbid. */
export const FORBIDDEN: f32 = -1;

// A row holds a total's pairs: the value of having 0 to 5 dice left, and of stopping. No dice
// left means all are kept, to be rolled afresh.
const VECTOR_BYTES = 16;
const PAIR_BYTES = 2 * VECTOR_BYTES;
const STOP_AT = MAX_DICE * PAIR_BYTES;
const ROW_BYTES = STOP_AT + PAIR_BYTES;
const ROWS_BYTES = (MAX_TOP + MAX_ROLL + 1) * ROW_BYTES;
const offsets: usize = memory.data(PAIR_BYTES, 16);
const results: usize = memory.data(PAIR_BYTES, 16);

/**
 * Rolls that offer the same keeps are one class, whose value is the best of them. Classes share
 * their first keeps, so they form a tree: a node is its parent's keeps and one more.
 */
@unmanaged
class Node {
  /** Of the rolls that offer exactly these keeps; the same in every lane. */
  chance!: v128;
  low!: v128;
  high!: v128;
  parent!: Node;
  /** Where the keep leads, in bytes from the present total's row. */
  step!: usize;
}

const NODE_BYTES = 4 * VECTOR_BYTES;
const MAX_NODES = 1024;
export const SWEEP_BYTES = ROWS_BYTES + MAX_NODES * NODE_BYTES;
/** The rows, then the nodes. Nothing writes here before `classifyRolls`. */
export const sweepMemory: usize = memory.data(SWEEP_BYTES, 16);
const rows: usize = sweepMemory;
const nodes: usize = sweepMemory + ROWS_BYTES;
/** The parent of the first keep. It has no keeps, and the lowest of values. */
const root = changetype<Node>(nodes);
class Turn {
  /** Where the nodes for each number of dice end. */
  readonly nodeEnds: StaticArray<i32> = new StaticArray<i32>(MAX_DICE + 1);
  dice: i32 = 0;
  makeItGood: bool = false;
  bestRoll: i32 = 0;
  /** The chance of living through the rolls that Make It Good forces. */
  survival: f32 = 0;
  top: i32 = 0;
  serial: i32 = 0;
}

const turn = new Turn();

function childOf(parent: Node, step: usize, size: i32): Node {
  let at = <usize>turn.nodeEnds[size - 1];
  while (
    at < <usize>turn.nodeEnds[size] &&
    (changetype<Node>(at).parent !== parent || changetype<Node>(at).step !== step)
  )
    at += NODE_BYTES;
  const child = changetype<Node>(at);
  if (at === <usize>turn.nodeEnds[size]) {
    assert(at < nodes + MAX_NODES * NODE_BYTES, "there is room for the node");
    turn.nodeEnds[size] += NODE_BYTES;
    child.parent = parent;
    child.step = step;
    child.chance = f32x4.splat(0);
  }
  return child;
}

/** Sorts every roll into its class, under the match's rules. */
export function classifyRolls(match: Match): void {
  const scoring = match.scoring;
  turn.dice = match.rules.dice;
  turn.makeItGood = match.rules.makeItGood;
  turn.bestRoll = 0;
  turn.serial++;
  root.low = root.high = f32x4.splat(FORBIDDEN);
  turn.nodeEnds[0] = <i32>(nodes + NODE_BYTES);
  let mayStop: f64 = 0;
  let forcedAgain: f64 = 0;
  for (let roll = EMPTY_HAND + 1; roll < HANDS && sizeOf(roll) <= turn.dice; roll++) {
    const size = sizeOf(roll);
    if (size > sizeOf(roll - 1)) turn.nodeEnds[size] = turn.nodeEnds[size - 1];
    let node = root;
    for (let keep = match.nextKeep(roll, EMPTY_HAND); keep; keep = match.nextKeep(roll, keep)) {
      const points = scoring.pointsOf(keep) / POINT_STEP;
      node = childOf(node, points * ROW_BYTES + (size - sizeOf(keep)) * PAIR_BYTES, size);
      turn.bestRoll = max(turn.bestRoll, points);
    }
    if (node === root) continue;
    // Whole numbers for now, which add up exactly.
    node.chance = f32x4.add(node.chance, f32x4.splat(<f32>waysToRoll(roll)));
    if (size < turn.dice) continue;
    if (node.parent === root && scoring.pointsOf(roll)) forcedAgain += waysToRoll(roll);
    else mayStop += waysToRoll(roll);
  }
  for (let size = 1; size <= turn.dice; size++) {
    for (let at = <usize>turn.nodeEnds[size - 1]; at < <usize>turn.nodeEnds[size]; at += NODE_BYTES) {
      changetype<Node>(at).chance = f32x4.div(changetype<Node>(at).chance, f32x4.splat(<f32>rollCount(size)));
    }
  }
  turn.survival = <f32>(mayStop / (rollCount(turn.dice) - forcedAgain));
}

/** Totals from `from` up are sure to be stopped on. Returns the last total that needs a stop's value. */
export function beginTurn(from: i32): i32 {
  turn.top = min(from, MAX_TOP);
  memory.fill(offsets, 0, PAIR_BYTES);
  turn.serial++;
  return turn.top + turn.bestRoll;
}

/** Differs once the rows have been given to another turn. */
export function currentTurn(): i32 {
  return turn.serial;
}

function rowOf(total: i32): usize {
  assert(<u32>total <= <u32>(MAX_TOP + MAX_ROLL), "the rows hold the total");
  return rows + total * ROW_BYTES;
}

export function setStop(total: i32, lane: i32, value: f32): void {
  store<f32>(rowOf(total) + STOP_AT + lane * sizeof<f32>(), value);
}

/** Stores the value of rolling so many dice on that row's total. This loop is the solver's whole cost. */
function rollFrom(row: usize, size: i32, into: usize): void {
  let lowSum = f32x4.splat(0);
  let highSum = lowSum;
  const end = <usize>turn.nodeEnds[size];
  for (let at = <usize>turn.nodeEnds[size - 1]; at < end; at += NODE_BYTES) {
    const node = changetype<Node>(at);
    const parent = node.parent;
    const kept = row + node.step;
    const chance = node.chance;
    const low = f32x4.pmax(parent.low, v128.load(kept));
    const high = f32x4.pmax(parent.high, v128.load(kept, VECTOR_BYTES));
    node.low = low;
    node.high = high;
    lowSum = f32x4.add(lowSum, f32x4.mul(low, chance));
    highSum = f32x4.add(highSum, f32x4.mul(high, chance));
  }
  v128.store(into, lowSum);
  v128.store(into, highSum, VECTOR_BYTES);
}

/** Added to every stop of the lane, so that a changed bad roll needs no new stops. */
export function setOffset(lane: i32, offset: f32): void {
  store<f32>(offsets + lane * sizeof<f32>(), offset);
}

export function sweep(): void {
  const dieCount = turn.dice;
  for (let total = turn.top + turn.bestRoll; total > 0; total--) {
    const row = rowOf(total);
    const stopped = total >= turn.top;
    for (let left = 0; left < dieCount && !stopped; left++)
      rollFrom(row, left ? left : dieCount, row + left * PAIR_BYTES);
    for (let half = 0; half < PAIR_BYTES; half += VECTOR_BYTES) {
      const stop = f32x4.add(v128.load(row + half, STOP_AT), v128.load(offsets + half));
      if (stopped && turn.makeItGood) v128.store(row + half, f32x4.mul(stop, f32x4.splat(turn.survival)));
      for (let left = i32(turn.makeItGood); left < dieCount; left++) {
        const at = row + half + left * PAIR_BYTES;
        v128.store(at, stopped ? stop : f32x4.pmax(stop, v128.load(at)));
      }
    }
  }
}

/** After a sweep: the value of rolling so many dice on that total. */
export function rollValue(total: i32, size: i32, lane: i32 = 0): f64 {
  rollFrom(rowOf(min(total, turn.top)), size, results);
  return load<f32>(results + lane * sizeof<f32>());
}
