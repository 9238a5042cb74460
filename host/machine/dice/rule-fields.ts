import { MAX_DICE, MAX_PLAY_TO, MAX_ROLL_POINTS, POINT_STEP } from "../../../assembly/dice/protocol.js";

/** Points are a multiple of POINT_STEP. */
type Range = { kind: "switch" } | { kind: "count" | "points"; least: number; most: number };

export type RuleField = Range & {
  /** In each game, in the order of App. */
  defaults: readonly (number | boolean)[];
  /** A game's own: no house rule changes it. */
  fixed?: true;
};

/** For all but six alike. Above this, a last round can run past the longest turn that the solver follows. */
const MAX_COMBINATION_POINTS = 5000;

/** One that is worth 0 does not exist. */
const COMBINATION = { kind: "points", least: 0, most: MAX_COMBINATION_POINTS } as const;

/** Saves and match records hold these in this order: append, never reorder. */
export const RULE_FIELDS = {
  /** A turn short of startPoints may be ended, for nothing. */
  mayStopShort: { kind: "switch", defaults: [false, true], fixed: true },
  dice: { kind: "count", least: 3, most: MAX_DICE, defaults: [6, 5] },
  playTo: { kind: "points", least: POINT_STEP, most: MAX_PLAY_TO, defaults: [5000, 5000] },
  /** What one turn must reach while a player's score is 0. Any higher is so rare that 32 bits cannot hold the chances. */
  startPoints: { kind: "points", least: 0, most: 2500, defaults: [750, 500] },
  /** Whoever has pulled every die must roll again. */
  makeItGood: { kind: "switch", defaults: [true, false] },
  /** Reaching playTo does not end the game until the last seat has played. */
  finishRound: { kind: "switch", defaults: [false, true] },
  /** Once someone has banked playTo, everyone else has one more turn. */
  lastTurn: { kind: "switch", defaults: [false, false] },
  /** Each die beyond three alike doubles the triple. */
  doubling: { kind: "switch", defaults: [false, false] },
  threeOnes: { ...COMBINATION, defaults: [1000, 1000] },
  /** All the dice, in a run. */
  straight: { ...COMBINATION, defaults: [2000, 1500] },
  threePairs: { ...COMBINATION, defaults: [1200, 0] },
  twoTriples: { ...COMBINATION, defaults: [0, 0] },
  fourAndPair: { ...COMBINATION, defaults: [0, 0] },
  fourOfAKind: { ...COMBINATION, defaults: [0, 0] },
  fiveOfAKind: { ...COMBINATION, defaults: [0, 0] },
  sixOfAKind: { ...COMBINATION, most: MAX_ROLL_POINTS, defaults: [5000, 0] },
} as const satisfies Record<string, RuleField>;

const LONG_GAME = { playTo: 10000, makeItGood: false, lastTurn: true, threePairs: 1500 };

/** Each as its changes to the rules of 5000, in the order of the handheld's buttons. */
export const PRESETS = [
  ["5000", {}],
  [
    "farkle",
    {
      ...LONG_GAME,
      startPoints: 500,
      threeOnes: 300,
      straight: 1500,
      twoTriples: 2500,
      fourAndPair: 1500,
      fourOfAKind: 1000,
      fiveOfAKind: 2000,
      sixOfAKind: 3000,
    },
  ],
  ["10000", { ...LONG_GAME, startPoints: 1000, doubling: true, sixOfAKind: 0 }],
] as const;

export type PresetName = (typeof PRESETS)[number][0];

export type PreferenceValue = number | string | boolean;

export interface PreferenceField {
  /** In the dialog's order. */
  choices: readonly PreferenceValue[];
  /** One that is named like a rule sets that rule in 5000. */
  initial: PreferenceValue;
  /** In the demo edition, if that differs. */
  demo?: PreferenceValue;
  /** What the dialog calls 0. */
  zero?: string;
}

/** Saves hold these six in this order, each as the place of its choice: append choices, never reorder. */
export const PREFERENCE_FIELDS = {
  playTo: { choices: [3000, 5000, 10000], initial: RULE_FIELDS.playTo.defaults[0] },
  players: { choices: [2, 3, 4], initial: 2 },
  startPoints: { choices: [750, 600, 0], initial: RULE_FIELDS.startPoints.defaults[0], zero: "No" },
  makeItGood: { choices: [false, true], initial: RULE_FIELDS.makeItGood.defaults[0] },
  speed: { choices: ["slow", "medium", "fast"], initial: "medium", demo: "slow" },
  sound: { choices: [0, 1, 2, 3], initial: 2, demo: 0, zero: "Off" },
} as const satisfies Record<string, PreferenceField>;

export type RuleName = keyof typeof RULE_FIELDS;
export type PreferenceName = keyof typeof PREFERENCE_FIELDS;

/** In the core's order. */
export const RULES = Object.entries(RULE_FIELDS) as [RuleName, RuleField][];
export const PREFERENCES = Object.entries(PREFERENCE_FIELDS) as [PreferenceName, PreferenceField][];

/** The least difference between two values of a rule. */
export function stepOf({ kind }: RuleField): number {
  return kind === "points" ? POINT_STEP : 1;
}

/** As attributes and flags spell a name: play-to. */
export function hyphenated(name: string): string {
  return name.replace(/[A-Z]/g, "-$&").toLowerCase();
}

export function capitalised(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** As people read a choice. */
export function labelOf({ zero }: PreferenceField, value: PreferenceValue): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return (value === 0 && zero) || capitalised(String(value));
}
