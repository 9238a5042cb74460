// A set of rules as the `rules` attribute spells it, and as people read it.
import { capitalised, PRESETS, type PresetName } from "../../machine/dice/rule-fields.js";
import { presetOf, RULE_LABELS } from "../../machine/dice/rule-words.js";
import { OPEN_RULES, type Rules, resolveRules } from "../../machine/dice/rules.js";

const OWN_PRESET: PresetName = "5000";

const PRESET_RULES = PRESETS.map(([preset]) => [preset, resolveRules(preset)] as const);

export function differences(one: Rules, other: Rules): (keyof Rules)[] {
  return OPEN_RULES.filter((name) => one[name] !== other[name]);
}

export function areHouseRules(rules: Rules): boolean {
  return presetOf(rules) !== OWN_PRESET;
}

/** The preset that is nearest, and the fields that differ from it. */
function departure(rules: Rules): [preset: PresetName, changed: (keyof Rules)[]] {
  const all = PRESET_RULES.map(
    ([preset, own]): ReturnType<typeof departure> => [preset, differences(own, rules)],
  );
  return all.reduce((best, each) => (each[1].length < best[1].length ? each : best));
}

export function spellValue(value: number | string | boolean): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : `${value}`;
}

/** The same rules always give the same text. Storage keys hold it, so it must not change. */
export function spellRules(rules: Rules): string {
  const [preset, changed] = departure(rules);
  const fields = changed.map((name) => `${name} ${spellValue(rules[name])}`);
  return [...(preset === OWN_PRESET && fields.length ? [] : [preset]), ...fields].join(", ");
}

/** As in "Farkle (Play to: 3000)". */
export function nameRules(rules: Rules): string {
  const [preset, changed] = departure(rules);
  const fields = changed.map((name) => `${RULE_LABELS[name]}: ${spellValue(rules[name])}`);
  return capitalised(preset) + (fields.length ? ` (${fields.join(", ")})` : "");
}
