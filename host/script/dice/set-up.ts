// The lines that come before play, as the options of createMachine.
import { APP_NAMES, DEALINGS, EDITIONS, seatNamed } from "../../machine/dice/names.js";
import { PREFERENCE_FIELDS, PREFERENCES, type PreferenceField } from "../../machine/dice/rule-fields.js";
import { rulesNamed } from "../../machine/dice/rules.js";
import type { MachineOptions, Preferences, Seat } from "../../machine/dice/types.js";
import type { Dialect } from "../dialect.js";
import { mistake, type Word } from "../steps.js";
import { choose, findChoice } from "../suggest.js";
import { items, phrase, quote, wholeNumber, yesOrNo } from "../words.js";

const PREFERENCE_NAMES = PREFERENCES.map(([name]) => name);

/** Anything in quotes is a person's name. */
function readSeat({ text, quoted }: Word): Seat {
  return quoted ? text : seatNamed(text);
}

function readPreference(name: keyof Preferences, text: string | undefined): unknown {
  const { choices, zero }: PreferenceField = PREFERENCE_FIELDS[name];
  if (choices.includes(true) && text) return yesOrNo(name, text);
  if (zero && findChoice(text ?? "", ["no", "off"])) return 0;
  const spelled = choices.map(String);
  return choices[spelled.indexOf(choose(`${name} value`, text, spelled))];
}

function readPreferences(words: Word[], earlier: MachineOptions): MachineOptions {
  const texts = items(words).flatMap(({ text }) => text.split(/[=:]/).filter(Boolean));
  const preferences: Record<string, unknown> = { ...earlier.preferences };
  do {
    const name = choose("preference", texts.shift(), PREFERENCE_NAMES);
    if (name in preferences) mistake(`${name} is set twice; keep one`);
    preferences[name] = readPreference(name, texts.shift());
  } while (texts.length);
  return { preferences };
}

export const SET_UP_LINES: Dialect<MachineOptions>["setUpLines"] = {
  app: (words) => ({ app: choose("app", phrase(words), APP_NAMES) }),
  edition: (words) => ({ edition: choose("edition", phrase(words), EDITIONS) }),
  seed: (words) => ({ seed: wholeNumber("the seed", phrase(words)) }),
  players: (words) => ({ players: items(words).map(readSeat) }),
  preferences: readPreferences,
  rules: (words) => ({ rules: rulesNamed(words.map(({ text }) => text).join(" ")) }),
  dealing: (words) => ({ dealing: choose("dealing", phrase(words), DEALINGS) }),
  locked: (words) => ({ locked: yesOrNo("locked", phrase(words)) }),
  record: (words) => ({ record: phrase(words) }),
  extras: (words) => ({ extras: yesOrNo("extras", phrase(words)) }),
  launcher: (words) => ({ launcher: yesOrNo("launcher", phrase(words)) }),
};

function writeSeat(seat: Seat): string {
  return typeof seat === "string" ? quote(seat, seatNamed(seat) !== seat) : seat.computer;
}

function writeValue(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(writeSeat).join(" ");
  return typeof value === "object" ? writeEntries(value as object).join(", ") : String(value);
}

/** Set-up lines and preferences are named as the options are. */
export function writeEntries(options: object): string[] {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined && writeValue(value))
    .map(([name, value]) => `${name} ${writeValue(value)}`);
}
