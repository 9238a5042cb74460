// The page's options are the element's attributes, kept in the query string and remembered between visits.
import { rulesOfOptions } from "../../machine/dice/options.js";
import { hyphenated, PREFERENCES, RULE_FIELDS } from "../../machine/dice/rule-fields.js";
import { defaultRules, resolveRules, rulesNamed } from "../../machine/dice/rules.js";
import type { MachineOptions, Rules } from "../../machine/dice/types.js";
import { ATTRIBUTE_NAMES, AttributeReader } from "../dice/attributes.js";
import { gameIdentity } from "../dice/model.js";
import { LOOKS_ATTRIBUTES } from "../element/attributes.js";
import { pagePath } from "../storage/default-key.js";
import { differences, spellRules, spellValue } from "./rule-text.js";
import { isPlayed } from "./stored-games.js";
import { hasCompleteAddress, setCompleteAddress } from "./visit.js";

/** By attribute name. A default is absent, and a switch that is on has the empty value. */
export type Options = ReadonlyMap<string, string>;

/** Reads and changes the page's options. */
export interface Chooser {
  options(): Options;
  choose(options: Options): void;
}

/** The preferences that set a rule of 5000. SAM5000 has its own. */
export const RULE_PREFERENCES = PREFERENCES.filter(([name]) => name in RULE_FIELDS);

export const RULE_ATTRIBUTES = ["rules", ...RULE_PREFERENCES.map(([name]) => hyphenated(name))];

const memoryKey = (): string => `palm5000-options:${pagePath()}`;

/** Keeps the element's attributes only, so a link cannot set `onclick` or `style`. */
export function parseQuery(query: string, known = ATTRIBUTE_NAMES): Options {
  const parameters = new URLSearchParams(query);
  const names = known.filter((name) => parameters.has(name));
  return new Map(names.map((name) => [name, parameters.get(name) as string]));
}

/** With its question mark, or empty. The same options always give the same text. */
export function toQuery(options: Options): string {
  const fields = ATTRIBUTE_NAMES.filter((name) => options.has(name)).map((name) => {
    const value = encodeURIComponent(options.get(name) as string);
    return value ? `${name}=${value}` : name;
  });
  return fields.length > 0 ? `?${fields.join("&")}` : "";
}

/** The element itself names any bad value, so `ignored` is told of them in place of the console. */
function readerOf(options: Options, ignored = (): void => {}): AttributeReader {
  return new AttributeReader({ getAttribute: (name) => options.get(name) ?? null }, ignored);
}

export function gameOptions(options: Options): MachineOptions {
  return readerOf(options).options();
}

function isValid(name: string, value: string): boolean {
  let valid = true;
  const reader = readerOf(new Map([[name, value]]), () => {
    valid = false;
  });
  reader.options();
  reader.looks();
  return valid;
}

/** Without the visitor's own Mute, and what the element would ignore. */
export function forEmbedding(options: Options): Options {
  const { app, rules } = gameOptions(options);
  // The demo edition refuses rules that are good in themselves.
  const ignored = app === "sam5000" ? RULE_ATTRIBUTES : rules ? [] : ["rules"];
  return new Map(
    [...options].filter(
      ([name, value]) => name !== "muted" && !ignored.includes(name) && isValid(name, value),
    ),
  );
}

/** `options`, but for the named ones, which are as in `source`. */
export function withSomeOf(source: Options, names: readonly string[], options: Options): Options {
  const isNamed = ([name]: [string, string]): boolean => names.includes(name);
  return new Map([...[...options].filter((entry) => !isNamed(entry)), ...[...source].filter(isNamed)]);
}

export function withLooksOf(looks: Options, game: Options): Options {
  return withSomeOf(looks, LOOKS_ATTRIBUTES, game);
}

/** Those of 5000. */
export function rulesIn(options: Options): Rules {
  return rulesOfOptions(gameOptions(options));
}

/** Why the element would ignore the `rules` attribute, with the field's name. Undefined if it would not. */
export function faultOfRules(options: Options): string | undefined {
  try {
    resolveRules(options.has("rules") ? rulesNamed(options.get("rules") as string) : {});
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Rules that the Preferences can set are spelled as those, which is how earlier releases named their games. */
export function withRules(options: Options, rules: Rules): Options {
  const changed = differences(rules, defaultRules("5000"));
  const isPreference = (rule: keyof Rules): boolean =>
    RULE_PREFERENCES.some(([name, { choices }]) => name === rule && choices.includes(rules[rule]));
  const spelled: [string, string][] = changed.every(isPreference)
    ? changed.map((name) => [hyphenated(name), spellValue(rules[name])])
    : [["rules", spellRules(rules)]];
  return withSomeOf(new Map(spelled), RULE_ATTRIBUTES, options);
}

function identityOf(options: Options): string {
  return gameIdentity(gameOptions(options)) + options.get("storage-key");
}

/** Each different game has a save of its own, so that no link or menu can end one that is under way. */
export function storageKey(given: Options): string {
  // House rules have many spellings.
  const options = given.has("rules") ? withRules(given, rulesIn(given)) : given;
  const identity = identityOf(options);
  const telling = new Map(options);
  for (const [name, value] of options) {
    telling.delete(name);
    if (identityOf(telling) !== identity) telling.set(name, value);
  }
  return pagePath() + toQuery(telling);
}

export function rememberedOptions(): Options {
  try {
    return parseQuery(localStorage.getItem(memoryKey()) ?? "");
  } catch {
    // Storage is blocked; the element tells the player.
    return new Map();
  }
}

/** Those of the address or, when it has none, those of the game last played. */
export function recallOptions(): Options {
  const linked = parseQuery(location.search);
  return linked.size > 0 || hasCompleteAddress() ? linked : rememberedOptions();
}

/** For a reload, and for the next visit too, unless that would pass over a played game for one not yet begun. */
export function rememberOptions(options: Options): void {
  const last = rememberedOptions();
  const passesOver = isPlayed(storageKey(last)) && !isPlayed(storageKey(options));
  const next = toQuery(passesOver ? withLooksOf(options, last) : options);
  const query = toQuery(options);
  try {
    if (!hasCompleteAddress() || location.search !== new URL(query || "?", location.href).search)
      setCompleteAddress(location.pathname + query + location.hash);
    if (next !== toQuery(last)) localStorage.setItem(memoryKey(), next);
  } catch {
    // The options still hold for this visit.
  }
}
