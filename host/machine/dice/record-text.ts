// A match record as text. docs/records.md describes the format.
//
// The match is a list of choices, each among so many. They are the digits of one large number, in a mixed radix, and
// that number is written in letters and digits alone, which no chat program takes for punctuation or markup.
import { CHANCE_WORDS, MAX_ROLLS, MAX_WINS, NAME_LENGTH } from "../../../assembly/apps/protocol.js";
import {
  FACE_BITS,
  FACE_MASK,
  FACES,
  KEPT_SHIFT,
  MAX_PLAYERS,
  STOP_BIT,
} from "../../../assembly/dice/protocol.js";
import { decodeText } from "../charset.js";
import { APP_NAMES, DEALINGS, LEVEL_NAMES } from "./names.js";
import { checkOptions, encodeName } from "./options.js";
import { RecordError } from "./record-error.js";
import { RULES, stepOf } from "./rule-fields.js";
import { type AllRules, defaultRules, rulesFrom, withoutFixed } from "./rules.js";
import type { AppName, Dealing, Seat } from "./types.js";

export interface MatchRecord {
  app: AppName;
  rules: AllRules;
  seed: number;
  dealing: Dealing;
  /** The dice generator after the last roll, for play to go on. Empty when dealing by turn. */
  chance: number[];
  players: Seat[];
  /** Before this game. */
  wins: number[];
  /** As assembly/dice/protocol.ts lays them out. The last may be undecided. */
  rolls: number[];
}

export const MAX_RECORD_LENGTH = 4096;

const VERSION = "m1";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const RADIX = BigInt(DIGITS.length);
/** The number leaves this remainder by this prime. No other with one digit changed does. */
const CHECK_PRIME = 2147483647n;
const CHECK_REMAINDER = 5000n;
/** Stands above the last choice, so that its end is known. */
const END_MARK = 1n;

// How many there are to choose among. They leave room, and are part of the format.
const WORD_VALUES = 2 ** 32;
const BYTE_VALUES = 256;
const RULE_VALUES = 512;
/** For a game, a level or a dealing. */
const NAME_VALUES = 8;

/** Writes a choice among `count` and returns it, or returns the one read in its place. */
type Keep = (value: number | boolean | undefined, count: number) => number;

/** Whether the roll is the last of its turn. An undecided one with nothing pulled passes for a bad roll. */
export function endsTurn(roll: number): boolean {
  return roll >= STOP_BIT || roll >> KEPT_SHIFT === 0;
}

/** Only the dice that were thrown are kept. */
function keepRolls(keep: Keep, given: readonly number[] = [], dice: number): number[] {
  const allDice = (1 << dice) - 1;
  const rolls: number[] = [];
  for (let count = keep(given.length, MAX_ROLLS), free = allDice; rolls.length < count; ) {
    const played = given[rolls.length] ?? 0;
    let roll = 0;
    for (let die = 0; die < dice; die++) {
      if (!((free >> die) & 1)) continue;
      roll |= keep((played >> (FACE_BITS * die)) & FACE_MASK, FACES) << (FACE_BITS * die);
      roll |= keep((played >> (KEPT_SHIFT + die)) & 1, 2) << (KEPT_SHIFT + die);
    }
    if (roll >> KEPT_SHIFT && keep(played >= STOP_BIT, 2)) roll |= STOP_BIT;
    free = (!endsTurn(roll) && free & ~(roll >> KEPT_SHIFT)) || allDice;
    rolls.push(roll);
  }
  return rolls;
}

/** Both writes and reads, so that the two cannot drift apart. What is read is not yet checked. */
function keepMatch(keep: Keep, match: Partial<MatchRecord>): MatchRecord {
  const keepName = <Name>(names: readonly Name[], name?: Name): Name =>
    names[keep(names.indexOf(name as Name), NAME_VALUES)] ?? damaged();
  const keepEach = <Item>(
    items: readonly Item[] = [],
    most: number,
    keepItem: (item?: Item) => Item,
  ): Item[] => [...Array(keep(items.length, most + 1))].map((_, index) => keepItem(items[index]));
  const keepSeat = (seat: Seat = ""): Seat => {
    const computer = keepName([false as const, ...LEVEL_NAMES], typeof seat === "object" && seat.computer);
    if (computer) return { computer };
    const codes = keepEach(encodeName("name", seat as string), NAME_LENGTH, (code) =>
      keep(code, BYTE_VALUES),
    );
    return decodeText(new Uint8Array(codes), 0);
  };
  const app = keepName(APP_NAMES, match.app);
  const own = defaultRules(app);
  // SAM5000's rules are fixed. A rule that is added later is absent from earlier records.
  const ruleCount = app === "5000" ? keep(RULES.length, BYTE_VALUES) : 0;
  const rules = rulesFrom((index, field, name) => {
    const value = match.rules?.[name];
    const differs = index < ruleCount && !field.fixed && keep(value !== own[name], 2);
    return differs ? keep(Number(value) / stepOf(field), RULE_VALUES) * stepOf(field) : own[name];
  });
  const players = keepEach(match.players, MAX_PLAYERS, keepSeat);
  try {
    checkOptions({ players, rules: withoutFixed(rules) });
  } catch {
    damaged();
  }
  const dealing = keepName(DEALINGS, match.dealing);
  return {
    app,
    rules,
    players,
    dealing,
    wins: players.map((_, seat) => keep(match.wins?.[seat], MAX_WINS + 1)),
    seed: keep(match.seed, WORD_VALUES),
    chance: [...Array(dealing === "by-turn" ? 0 : CHANCE_WORDS)].map((_, word) =>
      keep(match.chance?.[word], WORD_VALUES),
    ),
    rolls: keepRolls(keep, match.rolls, rules.dice),
  };
}

function damaged(): never {
  throw new RecordError("the record is damaged, or cut short", "damaged");
}

export function writeRecord(match: MatchRecord): string {
  let number = 0n;
  let place = 1n;
  keepMatch((value, count) => {
    number += place * BigInt(value as number);
    place *= BigInt(count);
    return Number(value);
  }, match);
  let text = "";
  for (let rest = (number + place * END_MARK) * CHECK_PRIME + CHECK_REMAINDER; rest; rest /= RADIX)
    text = DIGITS[Number(rest % RADIX)] + text;
  return VERSION + text;
}

/** Blanks and line ends count for nothing. Throws a RecordError; whether the play is legal is not its concern. */
export function readRecord(given: string): MatchRecord {
  if (given.length > MAX_RECORD_LENGTH)
    throw new RecordError(`the record is too large: over ${MAX_RECORD_LENGTH} characters`, "too-large");
  const [, version, digits = ""] = /^(m[1-9])(.*)/.exec(given.replace(/\s/g, "")) ?? [];
  if (!version) throw new RecordError("this is no match record, or it is cut short", "not-a-record");
  if (version !== VERSION) throw new RecordError("the record is from a later version of palm5000", "too-new");
  let rest = 0n;
  for (const digit of digits)
    rest = rest * RADIX + BigInt(DIGITS.includes(digit) ? DIGITS.indexOf(digit) : damaged());
  if (rest % CHECK_PRIME !== CHECK_REMAINDER) damaged();
  rest /= CHECK_PRIME;
  const match = keepMatch((_, count) => {
    const value = rest % BigInt(count);
    rest /= BigInt(count);
    return Number(value);
  }, {});
  // A generator that is all 0 would stay so.
  const canDeal = match.dealing === "by-turn" || match.chance.some(Boolean);
  return rest === END_MARK && canDeal ? match : damaged();
}
