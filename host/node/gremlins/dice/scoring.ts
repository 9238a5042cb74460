// The scoring under any rules, written plainly and sharing nothing with the core.

import type { AllRules } from "../../../machine/dice/rules.js";
import type { Die, PlaceName } from "../../../machine/dice/types.js";

const SINGLES: Record<number, number> = { 1: 100, 5: 50 };
const TRIPLE = 3;
const TRIPLE_PER_PIP = 100;

/** Dice by their indexes: bit 0 is the first die. */
export type DiceSet = number;

export function diceIn(dice: readonly Die[], place: PlaceName): DiceSet {
  return dice.reduce((set, die, index) => (die.place === place ? set | (1 << index) : set), 0);
}

/** The dice of the latest roll. */
export function freeDice(dice: readonly Die[]): DiceSet {
  return diceIn(dice, "rolled") | diceIn(dice, "pulled");
}

export function facesOf(dice: readonly Die[], set: DiceSet): number[] {
  return dice.filter((_, index) => set & (1 << index)).map(({ face }) => face);
}

/** As one combination; 0 if they are none. */
function groupPoints(face: number, count: number, rules: AllRules): number {
  const triple = face === 1 ? rules.threeOnes : face * TRIPLE_PER_PIP;
  const listed = [0, SINGLES[face], 0, triple, rules.fourOfAKind, rules.fiveOfAKind, rules.sixOfAKind][count];
  return Math.max(listed ?? 0, rules.doubling && count > TRIPLE ? triple * 2 ** (count - TRIPLE) : 0);
}

/** The best split of so many alike; -Infinity if any would be left over. */
function alikePoints(face: number, count: number, rules: AllRules): number {
  let best = count ? Number.NEGATIVE_INFINITY : 0;
  for (let group = 1; group <= count; group++) {
    const points = groupPoints(face, group, rules);
    if (points) best = Math.max(best, points + alikePoints(face, count - group, rules));
  }
  return best;
}

/** What all the dice pay as a straight or by their pairs or triples. `counts` is by face. */
function patternPoints(counts: readonly number[], rules: AllRules): number {
  const shape = counts.join("");
  if (shape.includes("1".repeat(rules.dice))) return rules.straight;
  const groups = shape.replaceAll("0", "");
  if (groups === "222") return rules.threePairs;
  if (groups === "33") return rules.twoTriples;
  return groups === "24" || groups === "42" ? rules.fourAndPair : 0;
}

/** What keeping these dice pays; 0 if any of them scores nothing. */
export function keepPoints(dice: readonly Die[], kept: DiceSet, rules: AllRules): number {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (let index = 0; index < dice.length; index++) {
    if (kept & (1 << index)) (counts[(dice[index] as Die).face] as number)++;
  }
  const points = counts.reduce((sum, count, face) => sum + alikePoints(face, count, rules), 0);
  return Math.max(points, kept === (1 << dice.length) - 1 ? patternPoints(counts, rules) : 0);
}

/** The keep that pays most; no dice after a bad roll. */
export function bestKeep(dice: readonly Die[], rules: AllRules): DiceSet {
  const free = freeDice(dice);
  let best = 0;
  let bestPoints = 0;
  for (let kept = free; kept; kept = (kept - 1) & free) {
    const points = keepPoints(dice, kept, rules);
    if (points > bestPoints) [best, bestPoints] = [kept, points];
  }
  return best;
}
