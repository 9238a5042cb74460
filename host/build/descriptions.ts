// Writes the descriptions that the host shares with the core as AssemblyScript.

import { APP_NAMES } from "../machine/dice/names.js";
import {
  PREFERENCE_FIELDS,
  PREFERENCES,
  PRESETS,
  type PreferenceField,
  RULE_FIELDS,
  RULES,
  type RuleField,
  stepOf,
} from "../machine/dice/rule-fields.js";
import { type AllRules, defaultRules, resolveRules } from "../machine/dice/rules.js";
import { KEY_NAMES } from "../machine/names.js";
import { DIGITS_LEFT, SILKSCREEN_KEYS, WRITING_AREA } from "../machine/silkscreen.js";
import type { KeyName } from "../machine/types.js";
import { capitalised, emitEnum, emitTable } from "./resources/data.js";

const NO_RULE = -1;

function emitRules(): string {
  const rowOf = (rules: AllRules): string => `[${RULES.map(([name]) => Number(rules[name])).join(", ")}]`;
  const column = (name: string, cell: (field: RuleField) => number): string =>
    `export const ${name}: StaticArray<i32> = [${RULES.map(([, field]) => cell(field)).join(", ")}];`;
  const getterOf = ([name, { kind }]: [string, RuleField], index: number): string => {
    const type = kind === "switch" ? "bool" : "i32";
    return `@inline get ${name}(): ${type} { return load<${type}>(changetype<usize>(this), ${index} * sizeof<i32>()); }`;
  };
  return `${emitEnum("Rule", Object.keys(RULE_FIELDS))}
export const RULE_COUNT = ${RULES.length};
const BYTES = RULE_COUNT * sizeof<i32>();
/** A word for each rule. */
@unmanaged
export class Rules {
  ${RULES.map(getterOf).join("\n  ")}
  field(index: Rule): i32 {
    return changetype<StaticArray<i32>>(this)[index];
  }
  setField(index: Rule, value: i32): void {
    changetype<StaticArray<i32>>(this)[index] = value;
  }
  copyFrom(other: Rules): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), BYTES);
  }
  equals(other: Rules): bool {
    return !memory.compare(changetype<usize>(this), changetype<usize>(other), BYTES);
  }
}
export function blankRules(): Rules {
  return changetype<Rules>(new StaticArray<i32>(RULE_COUNT));
}
${column("RULE_STEPS", stepOf)}
${column("RULE_LEAST", (field) => (field.kind === "switch" ? 0 : field.least))}
${column("RULE_MOST", (field) => (field.kind === "switch" ? 1 : field.most))}
const DEFAULTS: StaticArray<StaticArray<i32>> = [${APP_NAMES.map((app) => rowOf(defaultRules(app))).join(", ")}];
export function defaultRules(app: i32): Rules {
  return changetype<Rules>(DEFAULTS[app]);
}
export const PRESET_COUNT = ${PRESETS.length};
const PRESETS: StaticArray<StaticArray<i32>> = [${PRESETS.map(([name]) => rowOf(resolveRules(name))).join(", ")}];
export function presetRules(preset: i32): Rules {
  return changetype<Rules>(PRESETS[preset]);
}`;
}

function emitPreferences(): string {
  const column = (
    name: string,
    type: string,
    cell: (name: string, field: PreferenceField) => unknown,
  ): string =>
    `export const ${name}: StaticArray<${type}> = [${PREFERENCES.map((each) => cell(...each)).join(", ")}];`;
  // The core knows a word by its place.
  const valuesOf = ({ choices }: PreferenceField): number[] =>
    choices.map((value, index) => (typeof value === "string" ? index : Number(value)));
  return [
    'import { Id } from "./apps";',
    emitEnum("Preference", Object.keys(PREFERENCE_FIELDS)),
    `export const PREFERENCE_COUNT = ${PREFERENCES.length};`,
    `export const NO_RULE = ${NO_RULE};`,
    column("PREFERENCE_IDS", "Id", (name) => `Id.${capitalised(name)}`),
    column("PREFERENCE_RULES", "i32", (name) => Object.keys(RULE_FIELDS).indexOf(name)),
    column("PREFERENCE_VALUES", "StaticArray<i32>", (_, field) => `[${valuesOf(field).join(", ")}]`),
    column("DEFAULT_CHOICES", "i32", (_, { choices, initial }) => choices.indexOf(initial)),
  ].join("\n");
}

function emitSilkscreen(): string {
  const keys = Object.entries(SILKSCREEN_KEYS).map(([key, area]) => ({
    ...area,
    key: KEY_NAMES.indexOf(key as KeyName),
  }));
  return [
    emitTable("Area", { wide: [], narrow: ["key", "x", "y", "width", "height"] }, [
      ...keys,
      { ...WRITING_AREA },
    ]),
    `export const SILKSCREEN_KEY_COUNT = ${keys.length};`,
    "export const WRITING_AREA: usize = AREAS + SILKSCREEN_KEY_COUNT * AREA_BYTES;",
    `export const DIGITS_LEFT = ${DIGITS_LEFT};`,
  ].join("\n");
}

/** By name in assembly/generated/. */
export function describedModules(): Record<string, string> {
  return { rules: emitRules(), preferences: emitPreferences(), silkscreen: emitSilkscreen() };
}
