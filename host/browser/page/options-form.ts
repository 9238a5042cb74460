// The form of options. Each field is named for the attribute that it sets, and its default is the empty value.

import {
  hyphenated,
  labelOf,
  PREFERENCES,
  type PreferenceName,
  type PreferenceValue,
} from "../../machine/dice/rule-fields.js";
import { isOn as isSwitchOn } from "../element/attributes.js";
import { byId } from "./dom.js";
import { type Chooser, type Options, RULE_ATTRIBUTES } from "./options.js";
import { listRules, showRules, watchRules } from "./rules-form.js";

type Field = HTMLInputElement | HTMLSelectElement;

const OWN_COLOURS = /^#[\da-f]{6},#[\da-f]{6}$/i;

/** Where the page has room for plainer words than the handheld's. */
const WORDS: Partial<Record<PreferenceName, Record<string, string>>> = {
  startPoints: { 0: "None" },
  sound: { 1: "Quiet", 2: "Medium", 3: "Loud" },
};

const form = (): HTMLFormElement => byId("options");
/** The rules are apart, since several fields make one attribute. */
const fields = (): Field[] =>
  ([...form().elements] as Field[]).filter((field) => field.name && !field.matches("[data-rule]"));
const colours = (): HTMLInputElement[] => [byId("paper"), byId("ink")];

/** Gives each preference's empty list its choices. */
export function listPreferences(): void {
  for (const [name, field] of PREFERENCES) {
    const list = form().querySelector<HTMLSelectElement>(`select[name=${hyphenated(name)}]:empty`);
    const textOf = (value: PreferenceValue): string => WORDS[name]?.[`${value}`] ?? labelOf(field, value);
    for (const value of field.choices) {
      const spelled = typeof value === "boolean" ? textOf(value).toLowerCase() : `${value}`;
      list?.append(new Option(textOf(value), value === field.initial ? "" : spelled));
    }
    if (list && field.demo !== undefined) list.dataset.demo = textOf(field.demo);
  }
  listRules();
}

export function isOn(options: Options, name: string): boolean {
  return isSwitchOn(options.get(name) ?? "false");
}

function showField(field: Field, options: Options): void {
  const value = options.get(field.name) ?? "";
  if (field instanceof HTMLSelectElement) {
    // A link may hold a value that the list lacks, such as players' names, or may spell out the default.
    const choices = [...field.options];
    const choice =
      choices.find((each) => each.value === value) ??
      choices.find((each) => each.text.toLowerCase() === value.toLowerCase());
    (choice ?? field.appendChild(new Option(value))).selected = true;
  } else if (field.type === "checkbox")
    field.checked = field.hasAttribute("value")
      ? value.toLowerCase() === field.value
      : isOn(options, field.name);
  else if (field.type === "radio")
    field.checked = field.value === (value === "5000" ? "" : value.toLowerCase());
  else field.value = value;
}

export function showOptions(options: Options): void {
  const palette = options.get("palette") ?? "";
  const own = OWN_COLOURS.test(palette);
  if (own) byId<HTMLOptionElement>("own-palette").value = palette;
  colours().forEach((input, index) => {
    (input.parentElement as HTMLElement).hidden = !own;
    if (own) input.value = palette.split(",")[index] as string;
  });
  const demo = options.get("edition") === "demo";
  const fixed = new Map<string, string>();
  for (const part of form().querySelectorAll<HTMLSelectElement>("[data-registered]")) {
    part.disabled = demo;
    if (demo && part.dataset.demo) fixed.set(part.name, part.dataset.demo);
  }
  for (const field of fields()) showField(field, new Map([...options, ...fixed]));
  showRules(options);
}

/** The demo edition has no preferences to set, and two players. */
function dropWhatTheDemoFixes(options: Map<string, string>): void {
  for (const name of RULE_ATTRIBUTES) options.delete(name);
  for (const field of fields()) {
    if (field.matches("[data-registered]") || field.querySelector("[data-registered]:checked")) {
      options.delete(field.name);
    }
  }
}

function withField(before: Options, field: Field): Options {
  const options = new Map(before);
  if (!field.name)
    return options.set(
      "palette",
      colours()
        .map((input) => input.value)
        .join(","),
    );
  options.delete(field.name);
  if (field.type === "checkbox")
    return (field as HTMLInputElement).checked
      ? options.set(field.name, field.getAttribute("value") ?? "")
      : options;
  // A number field also takes forms such as 1e3.
  if (field.value)
    options.set(field.name, field.type === "number" ? String(Number(field.value)) : field.value);
  if (options.get("edition") === "demo") dropWhatTheDemoFixes(options);
  return options;
}

/** Calls back with all the options whenever the player changes one. */
export function watchOptions({ options, choose }: Chooser): void {
  for (const field of [...fields(), ...colours()]) {
    field.addEventListener("change", () => {
      if (field.reportValidity()) choose(withField(options(), field));
    });
  }
  watchRules({ options, choose });
  form().addEventListener("submit", (event) => event.preventDefault());
  form().addEventListener("reset", (event) => {
    event.preventDefault();
    choose(new Map());
  });
}
