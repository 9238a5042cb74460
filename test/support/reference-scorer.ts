// The scoring rules, written for plainness and sharing nothing with the core: every way of
// splitting a keep into combinations is tried.

/** The figures of a rules file. A combination worth 0 does not exist. */
export interface ScoringRules {
  dice: number;
  threeOnes: number;
  /** Each die beyond three alike doubles the triple. */
  doubling: boolean;
  /** All the dice, in a run. */
  straight: number;
  threePairs: number;
  twoTriples: number;
  fourAndPair: number;
  fourOfAKind: number;
  fiveOfAKind: number;
  sixOfAKind: number;
}

export const TRIPLES_ONLY: ScoringRules = {
  dice: 6,
  threeOnes: 1000,
  doubling: false,
  straight: 0,
  threePairs: 0,
  twoTriples: 0,
  fourAndPair: 0,
  fourOfAKind: 0,
  fiveOfAKind: 0,
  sixOfAKind: 0,
};
export const PALM_SCORING = { ...TRIPLES_ONLY, straight: 2000, threePairs: 1200, sixOfAKind: 5000 };
export const SAM_SCORING = { ...TRIPLES_ONLY, dice: 5, straight: 1500 };

const FACES = [1, 2, 3, 4, 5, 6];

/** The dice whose bits are set; bit 0 is the first die. */
export function chosen(faces: readonly number[], mask: number): number[] {
  return faces.filter((_, index) => mask & (1 << index));
}

/** What these dice pay as one single combination, or 0 if they are none. */
function combinationPoints(faces: number[], rules: ScoringRules): number {
  const groups = FACES.map((face) => faces.filter((each) => each === face).length).filter(Boolean);
  const shape = groups.sort().join(" ");
  const [face] = faces;
  if (shape === "1") return face === 1 ? 100 : face === 5 ? 50 : 0;
  const triple = face === 1 ? rules.threeOnes : face * 100;
  const doubled = rules.doubling ? triple : 0;
  if (shape === "3") return triple;
  if (shape === "4") return Math.max(rules.fourOfAKind, 2 * doubled);
  if (shape === "5") return Math.max(rules.fiveOfAKind, 4 * doubled);
  if (shape === "6") return Math.max(rules.sixOfAKind, 8 * doubled);
  if (shape === "3 3") return rules.twoTriples;
  if (shape === "2 2 2") return rules.threePairs;
  if (shape === "2 4") return rules.fourAndPair;
  const isRun =
    groups.length === faces.length && Math.max(...faces) - Math.min(...faces) === faces.length - 1;
  return isRun && faces.length === rules.dice ? rules.straight : 0;
}

function bestSplit(faces: number[], rules: ScoringRules): number {
  let best = 0;
  // The odd masks: the first die must be in some combination.
  for (let mask = 1; mask < 1 << faces.length; mask += 2) {
    const points = combinationPoints(chosen(faces, mask), rules);
    if (!points) continue;
    const rest = chosen(faces, ~mask);
    const restPoints = keepPoints(rest, rules);
    if (rest.length === 0 || restPoints > 0) best = Math.max(best, points + restPoints);
  }
  return best;
}

const remembered = new WeakMap<ScoringRules, Map<string, number>>();

/** What dice kept from one roll pay, split in the best way; 0 if any of them scores nothing. */
export function keepPoints(faces: readonly number[], rules: ScoringRules = PALM_SCORING): number {
  const known = remembered.get(rules) ?? new Map<string, number>();
  remembered.set(rules, known);
  const key = faces.join("");
  if (!known.has(key)) known.set(key, bestSplit([...faces], rules));
  return known.get(key) as number;
}

/** Every keep of a roll that pays something. */
export function scoringKeeps(faces: readonly number[], rules: ScoringRules = PALM_SCORING) {
  const keeps: { mask: number; points: number }[] = [];
  for (let mask = 1; mask < 1 << faces.length; mask++) {
    const points = keepPoints(chosen(faces, mask), rules);
    if (points) keeps.push({ mask, points });
  }
  return keeps;
}

/** The most that a roll can pay; 0 for a bad roll. */
export function rollPoints(faces: readonly number[], rules: ScoringRules = PALM_SCORING): number {
  return Math.max(0, ...scoringKeeps(faces, rules).map((keep) => keep.points));
}

/** All 6 ** count rolls. */
export function allRolls(count: number): number[][] {
  return count === 0 ? [[]] : allRolls(count - 1).flatMap((roll) => FACES.map((face) => [...roll, face]));
}

/** The rolls that differ in more than order: 462 for six dice. */
export function sortedRolls(count: number): number[][] {
  return allRolls(count).filter((roll) =>
    roll.every((face, index) => index === 0 || face >= roll[index - 1]),
  );
}
