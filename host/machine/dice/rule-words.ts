// The rules in words. They are apart from the fields, since the embedded script has no use for them.
import { PRESETS, type PresetName } from "./rule-fields.js";
import { defaultRules, OPEN_RULES, type Rules, resolveRules } from "./rules.js";

/** On the handheld and on the home page. */
export const RULE_LABELS: Record<keyof Rules, string> = {
  dice: "Dice",
  playTo: "Play to",
  startPoints: "Start points",
  makeItGood: "Make It Good",
  finishRound: "Finish round",
  lastTurn: "Last turn",
  doubling: "Doubling",
  threeOnes: "Three 1s",
  straight: "Straight",
  threePairs: "Three pairs",
  twoTriples: "Two triples",
  fourAndPair: "Four + pair",
  fourOfAKind: "Four alike",
  fiveOfAKind: "Five alike",
  sixOfAKind: "Six alike",
};

/** How a summary puts a rule, with # for the value. Any other goes by its name and value. */
const PHRASES: Partial<Record<keyof Rules, string>> = {
  dice: "# dice",
  playTo: "to #",
  startPoints: "# to start",
  makeItGood: "Make It Good",
  finishRound: "last round played out",
  lastTurn: "a last turn for the others",
  doubling: "doubling",
};

/** In a few words each, leaving out those that are off, and three 1s at their usual worth. */
export function describeRules(rules: Rules): string {
  const isTold = (name: keyof Rules): boolean =>
    name === "threeOnes" ? rules[name] !== defaultRules("5000")[name] : Boolean(rules[name]);
  const phrases = OPEN_RULES.filter(isTold).map((name) =>
    (PHRASES[name] ?? `${name} #`).replace("#", String(rules[name])),
  );
  return `Rules: ${phrases.join(", ")}.`;
}

/** Undefined for rules that are no preset's. */
export function presetOf(rules: Rules): PresetName | undefined {
  return PRESETS.find(([preset]) => {
    const own = resolveRules(preset);
    return OPEN_RULES.every((name) => own[name] === rules[name]);
  })?.[0];
}
