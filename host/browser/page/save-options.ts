// The options that go with a game from elsewhere, so that the form and the snippets describe what is on screen.
import { MIN_PLAYERS } from "../../../assembly/dice/protocol.js";
import { resolvePreferences } from "../../machine/dice/options.js";
import { hyphenated, PREFERENCES } from "../../machine/dice/rule-fields.js";
import type { Game, MachineOptions, Player, Preferences, Rules, Seat } from "../../machine/dice/types.js";
import {
  gameOptions,
  type Options,
  parseQuery,
  rulesIn,
  storageKey,
  withLooksOf,
  withRules,
} from "./options.js";
import { differences, spellValue } from "./rule-text.js";
import { type SavedGame, type Summary, settingsOf, summarize } from "./save-summary.js";
import type { StoredGame } from "./stored-games.js";

function put(options: Map<string, string>, name: string, value: string | false): void {
  if (value === false) options.delete(name);
  else options.set(name, value);
}

/** Leaves alone those that are right, however they are spelled. */
function putPreferences(options: Map<string, string>, wanted: Partial<Preferences>): void {
  const present = resolvePreferences(gameOptions(options));
  for (const [name, { initial }] of PREFERENCES) {
    const value = wanted[name];
    if (name === "players" || value === undefined || value === present[name]) continue;
    put(options, hyphenated(name), value !== initial && spellValue(value));
  }
}

/** Leaves them alone if they are right, however they are spelled. */
function underRules(options: Options, rules: Rules): Map<string, string> {
  return new Map(differences(rulesIn(options), rules).length ? withRules(options, rules) : options);
}

function sitsIn(seat: Seat | undefined, { name, computer }: Player): boolean {
  return typeof seat === "object" ? seat.computer === computer : seat === name;
}

function hasPlayers(options: MachineOptions, { players }: Game): boolean {
  if (resolvePreferences(options).players !== players.length) return false;
  return players.every((player, index) => !options.players || sitsIn(options.players[index], player));
}

/** Changes as little of `present` as will do. */
export function optionsOfSave(summary: Summary, present: Options): Options {
  const { games, demo, extras, launcher, locked, dealsByTurn, seed, settings, rules } = summary;
  const [app, game] = games[0] as SavedGame;
  let options = new Map(present);
  put(options, "app", app !== "5000" && app);
  put(options, "edition", demo && "demo");
  put(options, "no-extras", !extras && "");
  put(options, "no-launcher", !launcher && "");
  put(options, "locked", locked && "");
  put(options, "dealing", dealsByTurn && "by-turn");
  if (demo)
    for (const name of ["rules", ...PREFERENCES.map(([each]) => hyphenated(each))])
      if (name !== "players") options.delete(name);
  putPreferences(options, settings);
  options = underRules(options, rules);
  const seats = game.players.length;
  if (!hasPlayers(gameOptions(options), game)) put(options, "players", seats > MIN_PLAYERS && `${seats}`);
  // A locked game has its seed's dice every time. Any other has gone on from them,
  // and under other options the seed is surely another game's.
  if (locked) options.set("seed", `${seed}`);
  else if (storageKey(options) !== storageKey(present)) options.delete("seed");
  return options;
}

/** `present`, with what the player has changed since in the handheld's own dialogs. */
export async function optionsInForce(save: Uint8Array, present: Options): Promise<Options> {
  const given = gameOptions(present);
  if (given.edition === "demo") return present;
  const options = underRules(present, (await summarize(save)).rules);
  const settings = settingsOf(save, given.app ?? "5000");
  putPreferences(options, settings);
  const seats = settings.players;
  if (given.app !== "sam5000" && seats !== resolvePreferences(given).players)
    put(options, "players", seats > MIN_PLAYERS && `${seats}`);
  return options;
}

/** The options under which this page keeps a stored game, with the looks of `present`. Undefined for another page's. */
export function optionsOfSlot({ slot, saved }: StoredGame, present: Options): Options | undefined {
  const options = new Map(withLooksOf(present, parseQuery(slot.replace(/^[^?]*/, ""))));
  if (!saved || storageKey(options) !== slot) return undefined;
  const { app = "5000", preferences: { speed, sound } = {} } = saved.options;
  put(options, "app", app !== "5000" && app);
  putPreferences(options, { speed, sound });
  return options;
}
