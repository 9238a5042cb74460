// Checks the options of createMachine, and sets a new core up by them.

import { NAME_LENGTH } from "../../../assembly/apps/protocol.js";
import { Level, MAX_PLAYERS, MIN_PLAYERS } from "../../../assembly/dice/protocol.js";
import { NO_GLYPH } from "../../../assembly/protocol.js";
import { encodeCharacter, typedCharacters } from "../charset.js";
import { checkChoice, checkInteger, checkKeys, refuse, show } from "../checks.js";
import { saveBytes } from "../save-bytes.js";
import { MAX_SEED, unpredictableSeed } from "../seed.js";
import type { DiceCore } from "./core.js";
import { APP_NAMES, DEALINGS, EDITIONS, LEVEL_NAMES } from "./names.js";
import { PREFERENCE_FIELDS, PREFERENCES } from "./rule-fields.js";
import { type AllRules, resolveRules, rulesAsBytes } from "./rules.js";
import type { MachineOptions, Preferences, Seat } from "./types.js";

const OPTION_NAMES = [
  "app",
  "edition",
  "seed",
  "players",
  "preferences",
  "rules",
  "dealing",
  "locked",
  "extras",
  "launcher",
  "record",
  "save",
];

export function encodeName(what: string, name: string): number[] {
  const characters = typedCharacters(name.trim());
  if (characters.length > NAME_LENGTH) refuse(what, name, `at most ${NAME_LENGTH} characters`);
  const missing = characters.find((character) => encodeCharacter(character) === NO_GLYPH);
  if (missing) refuse(what, name, `ASCII and Latin-1 characters, which ${show(missing)} is not`);
  return characters.map(encodeCharacter);
}

function checkSeat(seat: Seat, index: number): void {
  const what = `players[${index}]`;
  if (typeof seat === "string") {
    encodeName(what, seat);
    return;
  }
  if (typeof seat !== "object" || !seat) refuse(what, seat, 'a name or { computer: "classic" }');
  checkKeys(what, seat, ["computer"]);
  checkChoice(`${what}.computer`, seat.computer, LEVEL_NAMES);
}

export function resolvePreferences({ edition, players, preferences = {} }: MachineOptions): Preferences {
  checkKeys("preferences", preferences, Object.keys(PREFERENCE_FIELDS));
  const demo = edition === "demo";
  const resolved = {} as Record<keyof Preferences, unknown>;
  for (const [name, field] of PREFERENCES)
    resolved[name] = demo ? (field.demo ?? field.initial) : field.initial;
  const choose = (name: keyof Preferences, value: unknown, what: string): void => {
    if (value === undefined) return;
    checkChoice(what, value, PREFERENCE_FIELDS[name].choices);
    if (demo && value !== resolved[name]) {
      refuse(what, value, `only ${show(resolved[name])} in the demo edition`);
    }
    resolved[name] = value;
  };
  for (const [name, value] of Object.entries(preferences)) {
    choose(name as keyof Preferences, value, `preferences.${name}`);
  }
  choose("players", players?.length, "the number of players");
  return resolved as Preferences;
}

/** Those with which 5000 starts. */
export function rulesOfOptions({ rules, preferences }: MachineOptions): AllRules {
  const house = resolveRules(rules);
  const given = Object.entries(preferences ?? {}).filter(
    ([name, value]) => name in house && value !== undefined,
  );
  return { ...house, ...Object.fromEntries(given) };
}

/** Throws on the first option that is wrong, naming it and what is allowed. */
export function checkOptions(options: MachineOptions): void {
  checkKeys("options", options, OPTION_NAMES);
  const { app, edition, seed, players, rules, dealing, record, save } = options;
  if (app !== undefined) checkChoice("app", app, APP_NAMES);
  if (edition !== undefined) checkChoice("edition", edition, EDITIONS);
  if (seed !== undefined) checkInteger("seed", seed, 0, MAX_SEED);
  if (dealing !== undefined) checkChoice("dealing", dealing, DEALINGS);
  for (const name of ["extras", "launcher", "locked"] as const) {
    if (options[name] !== undefined) checkChoice(name, options[name], [true, false]);
  }
  if (rules !== undefined) {
    const house = resolveRules(rules);
    if (edition === "demo" && `${rulesAsBytes(house)}` !== `${rulesAsBytes(resolveRules())}`)
      refuse("rules", rules, 'only "5000" in the demo edition');
  }
  if (record !== undefined && typeof record !== "string") refuse("record", record, "the text of record()");
  if (save !== undefined) saveBytes(save);
  if (players !== undefined) {
    if (!Array.isArray(players) || players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) {
      refuse("players", players, `a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} seats`);
    }
    [...players].forEach(checkSeat);
  }
  resolvePreferences(options);
}

export function setPreferences({ wasm }: DiceCore, preferences: Partial<Preferences>): void {
  PREFERENCES.forEach(([name, { choices }], index) => {
    const value = preferences[name];
    if (value !== undefined) wasm.setPreference(index, choices.indexOf(value));
  });
}

export function setHouseRules(core: DiceCore, rules: AllRules): void {
  core.send(rulesAsBytes(rules));
  core.wasm.setHouseRules();
}

/** Starts a new core by options that have passed checkOptions. */
export function boot(core: DiceCore, options: MachineOptions): void {
  const { wasm } = core;
  const app = APP_NAMES.indexOf(options.app ?? "5000");
  wasm.setTerms(options.seed ?? unpredictableSeed(), options.dealing === "by-turn", options.locked ?? false);
  wasm.setOffers(options.edition === "demo", options.extras ?? true, options.launcher ?? true);
  setPreferences(core, resolvePreferences(options));
  if (options.rules) setHouseRules(core, rulesOfOptions(options));
  wasm.boot(app);
  if (options.players) seatPlayers(core, options.players);
}

/** In the game on screen, in place of name entry. */
export function seatPlayers(core: DiceCore, players: readonly Seat[], wins: readonly number[] = []): void {
  const { wasm } = core;
  players.forEach((seat, index) => {
    const person = typeof seat === "string";
    core.send([...(person ? encodeName("name", seat) : []), 0]);
    wasm.seatPlayer(
      index,
      person ? Level.Person : Level.Novice + LEVEL_NAMES.indexOf(seat.computer),
      wins[index] ?? 0,
    );
  });
  wasm.skipNameEntry();
}
