// The element's attributes, read as options.
import { checkChoice } from "../../machine/checks.js";
import { seatingNamed } from "../../machine/dice/names.js";
import { checkOptions } from "../../machine/dice/options.js";
import {
  hyphenated,
  PREFERENCES,
  type PreferenceField,
  type PreferenceValue,
} from "../../machine/dice/rule-fields.js";
import { rulesNamed } from "../../machine/dice/rules.js";
import type { MachineOptions } from "../../machine/dice/types.js";
import { Attributes, isOn, LOOKS_ATTRIBUTES, number, word } from "../element/attributes.js";

export const TAG_NAME = "palm-5000";

function yesOrNo(text: string): boolean {
  if (/^(true|)$/i.test(text)) return true;
  return isOn(text) && checkChoice("the value", word(text), ["no", "yes"]) === 1;
}

function preference({ choices, zero }: PreferenceField, text: string): PreferenceValue {
  if (choices.includes(true)) return yesOrNo(text);
  return word(text) === zero?.toLowerCase() ? 0 : number(text);
}

/** The edition comes before the rules and preferences, which it limits. */
const GAME_ATTRIBUTES: Record<string, (text: string) => object> = {
  app: (text) => ({ app: word(text) }),
  edition: (text) => ({ edition: word(text) }),
  seed: (text) => ({ seed: number(text) }),
  players: seatingNamed,
  rules: (text) => ({ rules: rulesNamed(text) }),
  dealing: (text) => ({ dealing: word(text) }),
  locked: (text) => (isOn(text) ? { locked: true } : {}),
  ...Object.fromEntries(
    PREFERENCES.filter(([name]) => name !== "players").map(([name, field]) => [
      hyphenated(name),
      (text: string): object => ({ preferences: { [name]: preference(field, text) } }),
    ]),
  ),
  "no-extras": (text) => (isOn(text) ? { extras: false } : {}),
  "no-launcher": (text) => (isOn(text) ? { launcher: false } : {}),
};

export const ATTRIBUTE_NAMES: readonly string[] = [
  ...Object.keys(GAME_ATTRIBUTES),
  ...LOOKS_ATTRIBUTES,
  "storage-key",
];

export class AttributeReader extends Attributes {
  constructor(element: Pick<Element, "getAttribute">, warn?: (message: string) => void) {
    super(TAG_NAME, element, warn);
  }

  options(): MachineOptions {
    let options: MachineOptions = {};
    for (const [name, parse] of Object.entries(GAME_ATTRIBUTES)) {
      this.read(name, (text) => {
        const added: MachineOptions = parse(text);
        const merged = { ...options, ...added };
        if (added.preferences) merged.preferences = { ...options.preferences, ...added.preferences };
        checkOptions(merged);
        options = merged;
      });
    }
    return options;
  }
}
