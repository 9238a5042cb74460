// A game's rules as values, and the checks of those that users give.

import { POINT_STEP } from "../../../assembly/dice/protocol.js";
import { checkChoice, checkInteger, checkKeys, refuse } from "../checks.js";
import { APP_NAMES } from "./names.js";
import { RULE_FIELDS, RULES, type RuleField, type RuleName } from "./rule-fields.js";
import type { AppName } from "./types.js";

type Fields = typeof RULE_FIELDS;

export type AllRules = {
  -readonly [Name in RuleName]: Fields[Name]["kind"] extends "switch" ? boolean : number;
};
/** Those that a rules file can change. */
export type Rules = {
  [Name in RuleName as Fields[Name] extends { fixed: true } ? never : Name]: AllRules[Name];
};

const OPEN_NAMES = RULES.flatMap(([name, { fixed }]) => (fixed ? [] : name)) as (keyof Rules)[];

/** Takes each rule's value by its place in the core's order. */
export function rulesFrom(valueAt: (index: number, field: RuleField) => unknown): AllRules {
  const values = RULES.map(([name, field], index) => [
    name,
    (field.kind === "switch" ? Boolean : Number)(valueAt(index, field)),
  ]);
  return Object.fromEntries(values) as AllRules;
}

export function defaultRules(app: AppName): AllRules {
  return rulesFrom((_, { defaults }) => defaults[APP_NAMES.indexOf(app)]);
}

export function withoutFixed(rules: AllRules): Rules {
  return Object.fromEntries(OPEN_NAMES.map((name) => [name, rules[name]])) as Rules;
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
  checkKeys("the rules", rules, OPEN_NAMES);
  for (const [name, value] of Object.entries(rules as Rules)) checkRule(name as keyof Rules, value);
  return rules as Partial<Rules>;
}

/** In a few words each, leaving out those that are off. */
export function describeRules(rules: Rules): string {
  const phrases = OPEN_NAMES.filter((name) => rules[name]).map((name) => {
    const { phrase = `${name} #` }: RuleField = RULE_FIELDS[name];
    return phrase.replace("#", String(rules[name]));
  });
  return `Rules: ${phrases.join(", ")}.`;
}
