import { TRIPLES_ONLY } from "../support/reference-scorer.js";
import { seededRandom } from "../support/seeded.js";

/** Of Busche and Neller's "Optimal Play of the Farkle Dice Game". */
export const FARKLE = {
  ...TRIPLES_ONLY,
  playTo: 10000,
  startPoints: 0,
  makeItGood: false,
  finishRound: false,
};

const LONG_GAME = { ...TRIPLES_ONLY, playTo: 10000, makeItGood: false, finishRound: false, lastTurn: true };

/** Spelled out here, to hold the product's own table to. */
export const PRESET_RULES = {
  farkle: {
    ...LONG_GAME,
    startPoints: 500,
    threeOnes: 300,
    twoTriples: 2500,
    straight: 1500,
    threePairs: 1500,
    fourAndPair: 1500,
    fourOfAKind: 1000,
    fiveOfAKind: 2000,
    sixOfAKind: 3000,
  },
  "10000": { ...LONG_GAME, startPoints: 1000, doubling: true, straight: 2000, threePairs: 1500 },
};

/** Every field by chance, the same for the same seed. */
export function randomRules(seed: number) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const points = (most: number) => (below(3) ? 50 * below(most / 50 + 1) : 0);
  const doubling = !below(2);
  const ending = below(4);
  return {
    dice: below(2) ? 6 : 3 + below(3),
    playTo: 50 + points(19950),
    startPoints: points(1000),
    makeItGood: !below(2),
    finishRound: ending === 1,
    lastTurn: ending > 1,
    doubling,
    threeOnes: points(doubling ? 1250 : 5000),
    straight: points(5000),
    threePairs: points(5000),
    twoTriples: points(5000),
    fourAndPair: points(5000),
    fourOfAKind: points(2500),
    fiveOfAKind: points(5000),
    sixOfAKind: points(10000),
  };
}

export const EVERY_COMBINATION = {
  straight: 1500,
  threePairs: 750,
  twoTriples: 2500,
  fourAndPair: 1650,
  fourOfAKind: 1000,
  fiveOfAKind: 2000,
  sixOfAKind: 3000,
};

/** The most that the limits allow. */
export const RICHEST = {
  straight: 5000,
  threePairs: 4950,
  fourAndPair: 4900,
  fourOfAKind: 4600,
  fiveOfAKind: 4850,
  sixOfAKind: 10000,
};

/** The first seat's, worked out by other solvers. Those of Farkle follow from the paper's rules. */
export const REFERENCE_CHANCES = [
  ["5000", "5000", {}, [0, 0], 0.541888],
  ["5000 to 3000", "5000", { playTo: 3000 }, [0, 0], 0.551713],
  ["SAM5000", "sam5000", {}, [0, 0], 0.482781],
  ["Farkle", "5000", FARKLE, [0, 0], 0.536953],
  ["Farkle with a head start of 200", "5000", FARKLE, [0, 200], 0.504002],
  ["the preset farkle to 3000", "5000", { ...PRESET_RULES.farkle, playTo: 3000 }, [0, 0], 0.547657],
] as const;
