// The options that a trial starts from, and simpler ones for shrinking.
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../../assembly/dice/protocol.js";
import { APP_NAMES, LEVEL_NAMES } from "../../../machine/dice/names.js";
import { PREFERENCES, RULE_FIELDS } from "../../../machine/dice/rule-fields.js";
import type { MachineOptions, Seat } from "../../../machine/dice/types.js";
import { MAX_SEED } from "../../../machine/seed.js";
import type { Chance } from "../chance.js";
import { randomRules } from "./random-rules.js";

const NAMES = ["Ann", "Zoë", "WWWWWWWW", "i", "^1 ^2", "Palm", "Done", "a|b"];
/** One trial in so many has a switch away from its default. */
const SWITCH_TRIALS = 7;

export function randomOptions(chance: Chance, maySolve: boolean): MachineOptions {
  const options: MachineOptions = { app: chance.pick(APP_NAMES), seed: chance.below(MAX_SEED + 1) };
  const demo = chance.oneIn(SWITCH_TRIALS);
  if (demo) options.edition = "demo";
  else {
    if (chance.oneIn(2)) options.rules = randomRules(chance, maySolve);
    // A preference wins over a house rule.
    const given = PREFERENCES.filter(
      ([name]) => !(options.rules && name in RULE_FIELDS) || chance.oneIn(SWITCH_TRIALS),
    );
    options.preferences = Object.fromEntries(
      given.map(([name, { choices }]) => [name, chance.pick(choices)]),
    );
  }
  if (chance.oneIn(3)) options.dealing = "by-turn";
  if (!maySolve && chance.oneIn(SWITCH_TRIALS)) options.locked = true;
  if (!maySolve && chance.oneIn(SWITCH_TRIALS)) options.extras = false;
  if (chance.oneIn(SWITCH_TRIALS)) options.launcher = false;
  if (chance.oneIn(3)) return options;
  const levels = LEVEL_NAMES.filter((level) => maySolve || level !== "expert");
  const seat = (): Seat => (chance.oneIn(3) ? { computer: chance.pick(levels) } : chance.pick(NAMES));
  const seats = demo ? MIN_PLAYERS : MIN_PLAYERS + chance.below(MAX_PLAYERS - MIN_PLAYERS + 1);
  delete options.preferences?.players;
  return { ...options, players: Array.from({ length: seats }, seat) };
}

/** An expert costs every attempt a solve. */
function withoutExperts(options: MachineOptions): MachineOptions[] {
  const isExpert = (seat: Seat): boolean => typeof seat !== "string" && seat.computer === "expert";
  const players = options.players?.map((seat): Seat => (isExpert(seat) ? { computer: "classic" } : seat));
  return options.players?.some(isExpert) ? [{ ...options, players }] : [];
}

function withFewerRules(options: MachineOptions): MachineOptions[] {
  const fields = typeof options.rules === "object" ? Object.entries(options.rules) : [];
  return fields.map((_, index) => ({ ...options, rules: Object.fromEntries(fields.toSpliced(index, 1)) }));
}

export function plainerOptions(options: MachineOptions): MachineOptions[] {
  const without = <Whole extends object>(whole: Whole, name: string): Whole => ({
    ...whole,
    [name]: undefined,
  });
  const { preferences = {} } = options;
  const named = (whole: object): string[] =>
    Object.entries(whole).flatMap(([name, value]) => (value === undefined || name === "seed" ? [] : name));
  return [
    ...withoutExperts(options),
    ...named(options).map((name) => without(options, name)),
    ...withFewerRules(options),
    ...named(preferences).map((name) => ({ ...options, preferences: without(preferences, name) })),
  ];
}
