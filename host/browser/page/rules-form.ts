// The part of the form that sets the rules of 5000: a preset, the three Preferences, or any field.
import {
  capitalised,
  hyphenated,
  labelOf,
  RULE_FIELDS,
  type RuleField,
  stepOf,
} from "../../machine/dice/rule-fields.js";
import { presetOf, RULE_LABELS } from "../../machine/dice/rule-words.js";
import {
  defaultRules,
  OPEN_RULES,
  PRESET_NAMES,
  type Rules,
  resolveRules,
  rulesNamed,
} from "../../machine/dice/rules.js";
import { create, setAttributes } from "../element/dom.js";
import { byId } from "./dom.js";
import { type Chooser, gameOptions, type Options, RULE_PREFERENCES, rulesIn, withRules } from "./options.js";
import { spellValue } from "./rule-text.js";

type Name = keyof Rules;

/** A game ends in one way, so each of these turns the other off. */
const ENDINGS: readonly Name[] = ["finishRound", "lastTurn"];

const inputOf = (name: Name): HTMLInputElement => byId(`rule-${name}`);
const presets = (): HTMLSelectElement => byId("preset");
const listOf = (name: string): HTMLSelectElement =>
  byId("options").querySelector(`[name=${hyphenated(name)}]`) as HTMLSelectElement;

function fieldOf(name: Name): HTMLElement {
  const field: RuleField = RULE_FIELDS[name];
  const id = `rule-${name}`;
  const input = create("input", { id, type: "checkbox", "aria-describedby": `${id}-refusal` });
  if (field.kind !== "switch")
    setAttributes(input, { type: "number", min: field.least, max: field.most, step: stepOf(field) });
  const label =
    field.kind === "switch"
      ? create("label", { class: "switch" }, input, RULE_LABELS[name])
      : create("label", {}, RULE_LABELS[name], input);
  return create("div", {}, label, create("small", { id: `${id}-refusal`, class: "refusal", role: "alert" }));
}

export function listRules(): void {
  presets().prepend(...PRESET_NAMES.map((preset) => new Option(capitalised(preset), preset)));
  for (const name of OPEN_RULES)
    byId(RULE_FIELDS[name].kind === "switch" ? "rule-switches" : "rule-numbers").append(fieldOf(name));
}

/** A refusal starts with the name of its field. With none, this takes the last away. */
function showRefusal(message = ""): void {
  for (const name of OPEN_RULES) {
    const isAtFault = message.startsWith(`${name} `);
    setAttributes(inputOf(name), { "aria-invalid": isAtFault || null });
    byId(`rule-${name}-refusal`).textContent = isAtFault
      ? `${message.replace(name, RULE_LABELS[name]).replace('""', "empty")}.`
      : "";
  }
}

/** A house rule may be none of a preference's choices. It is then shown, but is no choice itself. */
function showPreferences(rules: Rules, isFixed: boolean): void {
  for (const [name, field] of RULE_PREFERENCES) {
    const value = rules[name as Name];
    const list = listOf(name);
    const other = new Option(labelOf(field, value), spellValue(value));
    Object.assign(other, { className: "other", disabled: true });
    list.querySelector(".other")?.remove();
    (list.options[field.choices.indexOf(value)] ?? list.appendChild(other)).selected = true;
    list.disabled = isFixed;
  }
}

export function showRules(options: Options): void {
  const { app, edition } = gameOptions(options);
  const isSam = app === "sam5000";
  const isFixed = isSam || edition === "demo";
  const rules = isSam ? defaultRules(app) : rulesIn(options);
  const preset = isSam ? undefined : presetOf(rules);
  byId("fixed-rules").hidden = !isSam;
  Object.assign(byId("no-preset"), { hidden: !!preset, text: isSam ? "SAM5000" : "House rules" });
  Object.assign(presets(), { value: preset ?? "", disabled: isFixed });
  byId<HTMLFieldSetElement>("rule-fields").disabled = isFixed;
  showPreferences(rules, isFixed);
  for (const name of OPEN_RULES) {
    const value = rules[name];
    Object.assign(inputOf(name), typeof value === "boolean" ? { checked: value } : { value });
  }
  showRefusal();
}

/** All the fields are read, so that a refused change takes hold once another field has made room for it. */
function rulesInFields(): Rules | undefined {
  const entries = OPEN_RULES.map((name) => {
    const { type, checked, value } = inputOf(name);
    return [name, type === "checkbox" ? checked : value && Number(value)];
  });
  try {
    return resolveRules(Object.fromEntries(entries));
  } catch (error) {
    showRefusal((error as Error).message);
    return undefined;
  }
}

export function watchRules({ options, choose }: Chooser): void {
  const chooseRules = (rules?: Rules): void => rules && choose(withRules(options(), rules));
  presets().addEventListener("change", () => chooseRules(resolveRules(rulesNamed(presets().value))));
  for (const [name, { choices }] of RULE_PREFERENCES) {
    listOf(name).addEventListener("change", () =>
      chooseRules({ ...rulesIn(options()), [name]: choices[listOf(name).selectedIndex] }),
    );
  }
  for (const name of OPEN_RULES) {
    inputOf(name).addEventListener("change", () => {
      if (ENDINGS.includes(name) && inputOf(name).checked)
        for (const ending of ENDINGS) inputOf(ending).checked = ending === name;
      chooseRules(rulesInFields());
    });
  }
}
