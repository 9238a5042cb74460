// The page's options are the element's attributes, kept in the query string and remembered between visits.
import { hyphenated, PREFERENCES, RULE_FIELDS } from "../../machine/dice/rule-fields.js";
import type { MachineOptions } from "../../machine/dice/types.js";
import { ATTRIBUTE_NAMES, AttributeReader } from "../dice/attributes.js";
import { gameIdentity } from "../dice/model.js";
import { LOOKS_ATTRIBUTES } from "../element/attributes.js";
import { pagePath } from "../storage/default-key.js";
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
  const ignored =
    gameOptions(options).app === "sam5000" ? RULE_PREFERENCES.map(([name]) => hyphenated(name)) : [];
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

function identityOf(options: Options): string {
  return gameIdentity(gameOptions(options)) + options.get("storage-key");
}

/** Each different game has a save of its own, so that no link or menu can end one that is under way. */
export function storageKey(options: Options): string {
  const identity = identityOf(options);
  const telling = new Map(options);
  for (const [name, value] of options) {
    telling.delete(name);
    if (identityOf(telling) !== identity) telling.set(name, value);
  }
  return pagePath() + toQuery(telling);
}

function remembered(): Options {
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
  return linked.size > 0 || hasCompleteAddress() ? linked : remembered();
}

/** For a reload, and for the next visit too, unless that would pass over a played game for one not yet begun. */
export function rememberOptions(options: Options): void {
  const last = remembered();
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
