// The options that go with a game from elsewhere, so that the form and the snippets describe what is on screen.
import { MIN_PLAYERS } from "../../../assembly/dice/protocol.js";
import { resolvePreferences } from "../../machine/dice/options.js";
import { hyphenated, PREFERENCES } from "../../machine/dice/rule-fields.js";
import type { AppName, Game, MachineOptions, Player, Preferences, Seat } from "../../machine/dice/types.js";
import { gameOptions, type Options, parseQuery, storageKey, withLooksOf } from "./options.js";
import { preferencesOf, type Summary } from "./save-summary.js";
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
    const spelled = typeof value === "boolean" ? (value ? "yes" : "no") : `${value}`;
    put(options, hyphenated(name), value !== initial && spelled);
  }
}

function sitsIn(seat: Seat | undefined, { name, computer }: Player): boolean {
  return typeof seat === "object" ? seat.computer === computer : seat === name;
}

function hasPlayers(options: MachineOptions, { players }: Game): boolean {
  if (resolvePreferences(options).players !== players.length) return false;
  return players.every((player, index) => !options.players || sitsIn(options.players[index], player));
}

/** Changes as little of `present` as will do. */
export function optionsOfSave(
  { games, demo, extras, launcher, preferences }: Summary,
  present: Options,
): Options {
  const [app, game] = games[0] as [AppName, Game];
  const options = new Map(present);
  put(options, "app", app !== "5000" && app);
  put(options, "edition", demo && "demo");
  put(options, "no-extras", !extras && "");
  put(options, "no-launcher", !launcher && "");
  if (demo) for (const [name] of PREFERENCES) if (name !== "players") options.delete(hyphenated(name));
  putPreferences(options, preferences);
  const seats = game.players.length;
  if (!hasPlayers(gameOptions(options), game)) put(options, "players", seats > MIN_PLAYERS && `${seats}`);
  // A save does not tell its seed, but under other options it is surely another game's.
  if (storageKey(options) !== storageKey(present)) options.delete("seed");
  return options;
}

/** `present`, with what the player has changed since in the handheld's own dialogs. */
export function optionsInForce(save: Uint8Array, present: Options): Options {
  const given = gameOptions(present);
  if (given.edition === "demo") return present;
  const options = new Map(present);
  const preferences = preferencesOf(save, given.app ?? "5000");
  putPreferences(options, preferences);
  const seats = preferences.players;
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
