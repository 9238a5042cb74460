// A game's rules as values, and the checks of those that users give.

import { MAX_DOUBLED_TRIPLE, POINT_STEP } from "../../../assembly/dice/protocol.js";
import { checkChoice, checkInteger, checkKeys, refuse } from "../checks.js";
import { APP_NAMES } from "./names.js";
import {
  PRESETS,
  type PresetName,
  RULE_FIELDS,
  RULES,
  type RuleField,
  type RuleName,
} from "./rule-fields.js";
import type { AllRules, AppName, HouseRules, Rules } from "./types.js";

export type { AllRules, HouseRules, Rules };

export const PRESET_NAMES: readonly string[] = PRESETS.map(([name]) => name);
export const OPEN_RULES = RULES.flatMap(([name, { fixed }]) => (fixed ? [] : name)) as (keyof Rules)[];

/** Takes each rule's value by its place in the core's order. */
export function rulesFrom(valueAt: (index: number, field: RuleField, name: RuleName) => unknown): AllRules {
  const values = RULES.map(([name, field], index) => [
    name,
    (field.kind === "switch" ? Boolean : Number)(valueAt(index, field, name)),
  ]);
  return Object.fromEntries(values) as AllRules;
}

export function defaultRules(app: AppName): AllRules {
  return rulesFrom((_, { defaults }) => defaults[APP_NAMES.indexOf(app)]);
}

/** As the core takes them. */
export function rulesAsBytes(rules: AllRules): Uint8Array {
  return new Uint8Array(new Int32Array(RULES.map(([name]) => Number(rules[name]))).buffer);
}

export function withoutFixed(rules: AllRules): Rules {
  return Object.fromEntries(OPEN_RULES.map((name) => [name, rules[name]])) as Rules;
}

export function checkPoints(what: string, value: unknown, least: number, most: number): number {
  const fits = typeof value === "number" && value >= least && value <= most && value % POINT_STEP === 0;
  return fits ? value : refuse(what, value, `a multiple of ${POINT_STEP} from ${least} to ${most}`);
}

/** `what` is the user's name for the rule. */
export function checkRule(name: keyof Rules, value: unknown, what: string = name): void {
  const field: RuleField = RULE_FIELDS[name];
  if (field.kind === "switch") checkChoice(what, value, [true, false]);
  else (field.kind === "count" ? checkInteger : checkPoints)(what, value, field.least, field.most);
}

export function checkRules(rules: unknown): Partial<Rules> {
  checkKeys("the rules", rules, OPEN_RULES);
  for (const [name, value] of Object.entries(rules as Rules)) checkRule(name as keyof Rules, value);
  return rules as Partial<Rules>;
}

/** All the rules of a game under house rules. Throws on those that cannot be played or solved, naming the field. */
export function resolveRules(house: HouseRules = {}, app: AppName = "5000"): AllRules {
  const changes: Partial<Rules> =
    typeof house === "object"
      ? checkRules(house)
      : { ...withoutFixed(defaultRules("5000")), ...PRESETS[checkChoice("rules", house, PRESET_NAMES)]?.[1] };
  // It takes the place of a game's own last round.
  const ending = changes.lastTurn && { finishRound: false };
  const rules = { ...defaultRules(app), ...ending, ...changes };
  if (rules.lastTurn && rules.finishRound) refuse("finishRound", true, "false, with lastTurn");
  if (rules.doubling && rules.threeOnes > MAX_DOUBLED_TRIPLE)
    refuse("threeOnes", rules.threeOnes, `at most ${MAX_DOUBLED_TRIPLE}, with doubling`);
  return rules;
}

const SWITCH_WORDS = /^(?:(yes|on|true)|no|off|false)$/;

/**
 * As attributes and scripts spell them: a preset, fields with their values, or both. Punctuation counts for nothing, so
 * a rules file's JSON will do. What is wrong is left for `resolveRules` to name.
 */
export function rulesNamed(text: string): HouseRules {
  const words = text.toLowerCase().match(/[^\s,;:={}"'“”]+/g) ?? [];
  if (words.length === 1 && !OPEN_RULES.some((name) => name.toLowerCase() === words[0]))
    return words[0] as PresetName;
  const preset =
    PRESET_NAMES.includes(words[0] as string) && withoutFixed(resolveRules(words.shift() as PresetName));
  const changes: Record<string, unknown> = Object.create(null);
  while (words.length) {
    const [word = "", value = ""] = words.splice(0, 2);
    const name = OPEN_RULES.find((each) => each.toLowerCase() === word.replaceAll("-", "")) ?? word;
    const flag = SWITCH_WORDS.exec(value);
    if (name in changes) throw new RangeError(`${name} is given twice`);
    changes[name] = flag ? Boolean(flag[1]) : /^\d+$/.test(value) ? Number(value) : value;
  }
  return { ...preset, ...changes };
}
