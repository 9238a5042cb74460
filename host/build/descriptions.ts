// Writes the descriptions that the host shares with the core as AssemblyScript.

import { APP_NAMES } from "../machine/dice/names.js";
import {
  PREFERENCE_FIELDS,
  PREFERENCES,
  type PreferenceField,
  RULE_FIELDS,
  RULES,
  type RuleField,
} from "../machine/dice/rule-fields.js";
import { KEY_NAMES } from "../machine/names.js";
import { DIGITS_LEFT, SILKSCREEN_KEYS, WRITING_AREA } from "../machine/silkscreen.js";
import type { KeyName } from "../machine/types.js";
import { capitalised, emitEnum, emitTable } from "./resources/data.js";

const NO_RULE = -1;

function emitRules(): string {
  const typeOf = ({ kind }: RuleField): string => (kind === "switch" ? "bool" : "i32");
  const rowOf = (app: number): string =>
    `[${RULES.map(([, { defaults }]) => Number(defaults[app])).join(", ")}]`;
  return `export const RULE_COUNT = ${RULES.length};
export class Rules {
  ${RULES.map(([name, field]) => `${name}: ${typeOf(field)} = ${field.kind === "switch" ? false : 0};`).join("\n  ")}
  field(index: i32): i32 {
    ${RULES.map(([name], index) => `if (index === ${index}) return i32(this.${name});`).join("\n    ")}
    return 0;
  }
  setField(index: i32, value: i32): void {
    ${RULES.map(([name, field], index) => `if (index === ${index}) this.${name} = ${typeOf(field)}(value);`).join("\n    ")}
  }
  copyFrom(other: Rules): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<Rules>());
  }
  equals(other: Rules): bool {
    return !memory.compare(changetype<usize>(this), changetype<usize>(other), offsetof<Rules>());
  }
}
const DEFAULTS: StaticArray<StaticArray<i32>> = [${APP_NAMES.map((_, app) => rowOf(app)).join(", ")}];
export function defaultRules(app: i32): Rules {
  const rules = new Rules();
  for (let index = 0; index < RULE_COUNT; index++) rules.setField(index, DEFAULTS[app][index]);
  return rules;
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
