// The form of options. Each field is named for the attribute that it sets, and its default is the empty value.

import { App } from "../../../assembly/apps/protocol.js";
import {
  hyphenated,
  labelOf,
  PREFERENCES,
  type PreferenceName,
  type PreferenceValue,
  RULE_FIELDS,
  type RuleName,
} from "../../machine/dice/rule-fields.js";
import { isOn as isSwitchOn } from "../element/attributes.js";
import { byId } from "./dom.js";
import { type Chooser, gameOptions, type Options, RULE_PREFERENCES } from "./options.js";

type Field = HTMLInputElement | HTMLSelectElement;

const OWN_COLOURS = /^#[\da-f]{6},#[\da-f]{6}$/i;

/** Where the page has room for plainer words than the handheld's. */
const WORDS: Partial<Record<PreferenceName, Record<string, string>>> = {
  startPoints: { 0: "None" },
  sound: { 1: "Quiet", 2: "Medium", 3: "Loud" },
};

const form = (): HTMLFormElement => byId("options");
const fields = (): Field[] => ([...form().elements] as Field[]).filter((field) => field.name);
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
  } else if (field.type === "checkbox") field.checked = isOn(options, field.name);
  else if (field.type === "radio")
    field.checked = field.value === (value === "5000" ? "" : value.toLowerCase());
  else field.value = value;
}

function showRulesOfSam5000(): void {
  for (const [name, field] of RULE_PREFERENCES) {
    const list = form().elements.namedItem(hyphenated(name)) as HTMLSelectElement;
    const option = new Option(labelOf(field, RULE_FIELDS[name as RuleName].defaults[App.Sam5000]));
    option.dataset.sam5000 = "";
    list.appendChild(option).selected = true;
    list.disabled = true;
  }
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
  for (const option of form().querySelectorAll("[data-sam5000]")) option.remove();
  for (const field of fields()) showField(field, new Map([...options, ...fixed]));
  const sam = gameOptions(options).app === "sam5000";
  byId("fixed-rules").hidden = !sam;
  if (sam) showRulesOfSam5000();
}

/** The demo edition has no preferences to set, and two players. */
function dropWhatTheDemoFixes(options: Map<string, string>): void {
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
    return (field as HTMLInputElement).checked ? options.set(field.name, "") : options;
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
  form().addEventListener("submit", (event) => event.preventDefault());
  form().addEventListener("reset", (event) => {
    event.preventDefault();
    choose(new Map());
  });
}
