// The figures that the resources and the home page quote by name, so that no text can disagree with the rules.

import { readFileSync } from "node:fs";
import { MAX_DOUBLED_TRIPLE } from "../../assembly/dice/protocol.js";
import { APP_NAMES } from "../machine/dice/names.js";
import { labelOf, PREFERENCES, RULES } from "../machine/dice/rule-fields.js";
import { RULE_LABELS } from "../machine/dice/rule-words.js";
import { PRESET_NAMES } from "../machine/dice/rules.js";
import { capitalised } from "./resources/data.js";

export type Figures = ReadonlyMap<string, string>;

/** `version`, each rule as in `5000.threePairs`, and each preference's list as in `speed.choices`, and the house rules'. */
export function readFigures(): Figures {
  const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
  // Without the patch number, so that a patch release changes no pixels.
  const figures = new Map([["version", version.split(".", 2).join(".")]]);
  for (const [name, { defaults }] of RULES) {
    for (const [index, app] of APP_NAMES.entries()) figures.set(`${app}.${name}`, String(defaults[index]));
  }
  for (const [name, field] of PREFERENCES) {
    figures.set(`${name}.choices`, field.choices.map((value) => labelOf(field, value)).join("|"));
  }
  figures.set("rules.labels", RULES.map(([name]) => Reflect.get(RULE_LABELS, name) ?? "").join("|"));
  figures.set("rules.presets", PRESET_NAMES.map(capitalised).join("|"));
  figures.set("rules.mostDoubled", String(MAX_DOUBLED_TRIPLE));
  return figures;
}

/** Replaces each name in braces. */
export function fillInFigures(text: string, figures: Figures, refuse: (cause: string) => string): string {
  return text.replace(
    /\{([\w.]+)\}/g,
    (_, name) => figures.get(name) ?? refuse(`there is no figure {${name}}`),
  );
}
