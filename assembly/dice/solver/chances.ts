// The chance of winning a two-player game from the start of a turn, for every pair of scores.
//
// Scores are in fifties. Stopping raises the sum of the scores, so pairs are solved in falling
// order of their sum. A bad roll leads to the mirror pair, which leads back: the two depend on
// each other piecewise linearly, and the secant method settles them in a few sweeps.

import { blankRules, Rules } from "../../generated/rules";
import { Match } from "../match";
import { MAX_PLAY_TO, POINT_STEP } from "../protocol";
import {
  beginTurn,
  classifyRolls,
  FORBIDDEN,
  LANES,
  MAX_TOP,
  rollValue,
  SWEEP_BYTES,
  setOffset,
  setStop,
  sweep,
  sweepMemory,
} from "./turn";

const MAX_GOAL = MAX_PLAY_TO / POINT_STEP;
/** A step this small ends the search. It is still taken, which leaves far less. */
const TOLERANCE: f64 = 2e-6;
/** A smaller step says too little about the slope to be told from rounding. */
const SLOPE_STEP: f64 = 2e-5;
const LEAST_SLOPE: f64 = 1e-6;
const CELL_BYTES = 4;
const TABLE_BYTES = 2 * MAX_GOAL * MAX_GOAL * CELL_BYTES;
const MAX_ROUNDS = 50;
/** A lead that is caught more rarely than this is not worth adding to: the error is its square. */
const SAFE_LEAD_CHANCE: f64 = 5e-4;

/** By seat, own score and the other's. Unless the round is finished, the seats are alike, and share a table. */
const table: usize = memory.data(TABLE_BYTES, CELL_BYTES);
/** By the lead: the chance that one turn beats it, a tie counting a half. */
const catchChances = new StaticArray<f32>(MAX_TOP);

class Solve {
  /** Those that the table is for. */
  readonly rules: Rules = blankRules();
  goal: i32 = 0;
  entry: i32 = 0;
  safeLead: i32 = 0;
  // The next pair to solve: the sum of its scores, and the first seat's. Solved when the sum is below 0.
  sum: i32 = 0;
  firstScore: i32 = 0;
}

const solve = new Solve();

/** Whether nothing writes to this stretch until a solve has begun. */
export function isSolversMemory(start: usize, end: usize): bool {
  const isInTable = start >= table && end <= table + TABLE_BYTES;
  return isInTable || (start >= sweepMemory && end <= sweepMemory + SWEEP_BYTES);
}

export function hasBegunSolving(): bool {
  return solve.goal !== 0;
}

function cell(seat: i32, own: i32, other: i32): usize {
  assert(<u32>own < <u32>solve.goal && <u32>other < <u32>solve.goal, "both scores are short of the goal");
  const row = (solve.rules.finishRound ? seat * solve.goal : 0) + own;
  return table + (row * solve.goal + other) * CELL_BYTES;
}

/** Of the player in `seat`, who is about to start a turn. */
function chanceOnTurn(seat: i32, own: i32, other: i32): f64 {
  return load<f32>(cell(seat, own, other));
}

export function catchChance(lead: i32): f64 {
  return lead < MAX_TOP ? catchChances[lead] : 0;
}

/** Whether the other player has a turn after the one in `seat` has reached the goal. */
function isAnswered(seat: i32): bool {
  return solve.rules.lastTurn || (solve.rules.finishRound && !seat);
}

/** Of the player in `seat`, whose turn has just ended with that score. */
export function chanceAfterTurn(seat: i32, own: i32, other: i32): f64 {
  if (own < solve.goal) return 1 - chanceOnTurn(1 - seat, other, own);
  return isAnswered(seat) ? 1 - catchChance(own - other) : 1;
}

/** The total from which a player who needs so many to reach the goal always stops. */
export function certainStop(needed: i32, score: i32, answered: bool): i32 {
  return max(needed + (answered ? solve.safeLead : 0), score ? 1 : solve.entry);
}

/** One sweep gives them all, since only the distance to the leader matters. */
function solveCatching(): void {
  const leader = MAX_TOP - 1;
  for (let total = beginTurn(MAX_TOP); total > 0; total--) {
    setStop(total, 0, total > leader ? 1 : total === leader ? 0.5 : 0);
  }
  sweep();
  solve.safeLead = 0;
  for (let lead = 0; lead <= leader; lead++) {
    catchChances[lead] = <f32>rollValue(leader - lead, solve.rules.dice);
    if (catchChances[lead] > SAFE_LEAD_CHANCE) solve.safeLead = lead;
  }
}

function begin(match: Match): void {
  solve.rules.copyFrom(match.rules);
  solve.goal = solve.rules.playTo / POINT_STEP;
  assert(solve.goal <= MAX_GOAL, "the table holds the goal");
  solve.entry = solve.rules.startPoints / POINT_STEP;
  solve.sum = 2 * (solve.goal - 1);
  solve.firstScore = 0;
  classifyRolls(match);
  if (isAnswered(0)) solveCatching();
}

/** One of a pair of mirror positions, in one lane. */
class Position {
  seat: i32 = 0;
  own: i32 = 0;
  other: i32 = 0;
  chance: f64 = 0;
  /** What the turn adds to the chance after a bad roll, and that chance, as of the last sweep. */
  gain: f64 = 0;
  badRollChance: f64 = 0;
  /** How fast the gain falls as the chance after a bad roll rises: the chance of banking. */
  slope: f64 = 0;
}

/** Mirror positions are in neighbouring lanes. */
const positions = new StaticArray<Position>(LANES);
for (let lane = 0; lane < LANES; lane++) positions[lane] = new Position();

function isPossibleScore(score: i32): bool {
  return score < solve.goal && (!score || score >= solve.entry);
}

/** Guesses from the three neighbours that are already solved. */
function place(lane: i32, seat: i32, own: i32, other: i32): void {
  const position = positions[lane];
  const inside = own > 0 && other > 0 && max(own, other) + 1 < solve.goal;
  position.seat = seat;
  position.own = own;
  position.other = other;
  position.chance = inside
    ? chanceOnTurn(seat, own + 1, other) +
      chanceOnTurn(seat, own, other + 1) -
      chanceOnTurn(seat, own + 1, other + 1)
    : 0.5;
  if (!inside) position.slope = 0.5;
}

/** Fills the lanes with the next pairs of the present sum. Spare lanes repeat the last. False if it has none left. */
function nextBatch(): bool {
  let lane = 0;
  for (
    const last = solve.rules.finishRound ? solve.sum : solve.sum >> 1;
    solve.firstScore <= last && lane < LANES;
    solve.firstScore++
  ) {
    if (!isPossibleScore(solve.firstScore) || !isPossibleScore(solve.sum - solve.firstScore)) continue;
    for (let copy = lane; copy < LANES; copy += 2) {
      place(copy, 0, solve.firstScore, solve.sum - solve.firstScore);
      place(copy + 1, 1, solve.sum - solve.firstScore, solve.firstScore);
    }
    lane += 2;
  }
  return lane > 0;
}

function setStops(): void {
  let top = 0;
  for (let lane = 0; lane < LANES; lane++) {
    const own = positions[lane].own;
    top = max(top, certainStop(solve.goal - own, own, isAnswered(positions[lane].seat)));
  }
  const last = beginTurn(top);
  for (let lane = 0; lane < LANES; lane++) {
    const position = positions[lane];
    const own = position.own;
    for (let total = 1; total <= last; total++) {
      const chance = <f32>chanceAfterTurn(position.seat, own + total, position.other);
      setStop(total, lane, own > 0 || total >= solve.entry ? chance : FORBIDDEN);
    }
  }
}

/** Sweeps with the present guesses, and updates each lane's gain and slope. */
function measureGains(isFirst: bool): void {
  for (let lane = 0; lane < LANES; lane++) setOffset(lane, <f32>(positions[lane ^ 1].chance - 1));
  sweep();
  for (let lane = 0; lane < LANES; lane++) {
    const position = positions[lane];
    const gain = rollValue(0, solve.rules.dice, lane);
    const badRollChance = 1 - positions[lane ^ 1].chance;
    const step = badRollChance - position.badRollChance;
    if (!isFirst && abs(step) > SLOPE_STEP)
      position.slope = max(LEAST_SLOPE, min<f64>(1, (position.gain - gain) / step));
    position.gain = gain;
    position.badRollChance = badRollChance;
  }
}

/** Solves the two straight lines through the last sweep. Returns the larger step. */
function improve(one: Position, other: Position): f64 {
  const oneError = one.badRollChance + one.gain - one.chance;
  const otherError = other.badRollChance + other.gain - other.chance;
  const oneStep = (oneError - (1 - one.slope) * otherError) / (1 - (1 - one.slope) * (1 - other.slope));
  const otherStep = otherError - (1 - other.slope) * oneStep;
  one.chance = max<f64>(0, min<f64>(1, one.chance + oneStep));
  other.chance = max<f64>(0, min<f64>(1, other.chance + otherStep));
  return max(abs(oneStep), abs(otherStep));
}

export function isSolved(match: Match): bool {
  return solve.sum < 0 && solve.rules.equals(match.rules);
}

/** Does one small slice of the work. The result does not depend on what is done between slices. */
export function solveSlice(match: Match): void {
  if (!solve.rules.equals(match.rules)) begin(match);
  else if (!nextBatch()) {
    solve.sum--;
    solve.firstScore = 0;
  } else {
    setStops();
    for (let round = 0, step: f64 = 1; round < MAX_ROUNDS && step > TOLERANCE; round++) {
      measureGains(!round);
      step = 0;
      for (let lane = 0; lane < LANES; lane += 2)
        step = max(step, improve(positions[lane], positions[lane + 1]));
    }
    for (let lane = 0; lane < LANES; lane++) {
      const position = positions[lane];
      store<f32>(cell(position.seat, position.own, position.other), <f32>position.chance);
    }
  }
}

/** From 0 to 1, in pairs solved. */
export function solveProgress(): f64 {
  return solve.goal ? 1 - <f64>(solve.sum + 1) / (2 * solve.goal) : 0;
}
