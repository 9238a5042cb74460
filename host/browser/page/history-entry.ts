// One finished game, as it is stored and exported. docs/history.md describes it.
import { NAME_LENGTH } from "../../../assembly/apps/protocol.js";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../assembly/dice/protocol.js";
import { checkChoice, checkInteger, refuse } from "../../machine/checks.js";
import { APP_NAMES, LEVEL_NAMES } from "../../machine/dice/names.js";
import { resolveRules, rulesNamed } from "../../machine/dice/rules.js";
import type { AppName } from "../../machine/dice/types.js";
import { type Outcome, outcomeOf, type Result } from "./outcome.js";
import { spellRules } from "./rule-text.js";

export interface Entry {
  id: string;
  /** When it ended, as `toISOString` gives it. */
  date: string;
  app: AppName;
  /** As the attribute spells them. SAM5000 has none but its own. */
  rules?: string;
  players: Result[];
  winners: number[];
  /** Where there is one, the game, rules, players and winners were worked out from it. */
  record?: string;
}

const ID = /^[\da-f]{16}$/;
/** With its time zone, without which it would be another time in each country. */
const DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
/** A core counts in 32 bits. */
const MAX_SCORE = 2 ** 31 - 1;

function fieldsOf(what: string, value: unknown): Record<string, unknown> {
  const isObject = typeof value === "object" && value && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : refuse(what, value, "an object");
}

function checkText(what: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(what, value, "text");
}

function checkList(what: string, value: unknown, least: number, most: number): unknown[] {
  const fits = Array.isArray(value) && value.length >= least && value.length <= most;
  return fits ? value : refuse(what, value, `a list of ${least} to ${most}`);
}

/** Date.parse takes 30 February for a day in March. */
function isInCalendar(date: string): boolean {
  const [day] = date.split("T") as [string];
  return new Date(day).toJSON()?.startsWith(day);
}

function checkHeading({ id, date }: Record<string, unknown>): Pick<Entry, "id" | "date"> {
  if (!ID.test(checkText("id", id))) refuse("id", id, "16 hexadecimal digits");
  // Other programs write a blank for the T, and a zone with no colon.
  const given = checkText("date", date)
    .replace(" ", "T")
    .replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
  const spelled = DATE.test(given) && isInCalendar(given) ? new Date(given).toJSON() : "";
  if (!DATE.test(spelled)) refuse("date", date, "a time such as 2027-01-31T18:30:00Z");
  return { id: id as string, date: spelled };
}

function checkResult(value: unknown): Result {
  const { name, computer, score, bestTurn } = fieldsOf("a player", value);
  if (checkText("name", name).length > NAME_LENGTH) refuse("name", name, `at most ${NAME_LENGTH} characters`);
  checkChoice("computer", computer, [false, ...LEVEL_NAMES]);
  checkInteger("score", score, 0, MAX_SCORE);
  if (bestTurn !== undefined) checkInteger("bestTurn", bestTurn, 0, MAX_SCORE);
  return { name, computer, score, bestTurn } as Result;
}

/** Takes its word for the scores. Throws on the first field that is wrong, naming it. */
export function checkEntry(value: unknown): Entry {
  const fields = fieldsOf("the game", value);
  const heading = checkHeading(fields);
  const app = APP_NAMES[checkChoice("app", fields.app, APP_NAMES)] as AppName;
  const rules = app === "5000" ? checkText("rules", fields.rules) : undefined;
  if (rules !== undefined) checkRulesOnce(rules);
  const players = checkList("players", fields.players, MIN_PLAYERS, MAX_PLAYERS).map(checkResult);
  const winners = checkList("winners", fields.winners, 1, players.length).map((seat) =>
    checkInteger("a winner", seat, 0, players.length - 1),
  );
  const record = fields.record === undefined ? undefined : checkText("record", fields.record);
  return { ...heading, app, rules, players, winners, record };
}

/** A family plays by few rules, and checking them is most of the work of reading a long history. */
const soundRules = new Set<string>();

function checkRulesOnce(text: string): void {
  if (!soundRules.has(text)) resolveRules(rulesNamed(text));
  soundRules.add(text);
}

export function entryOf(id: string, time: number, outcome: Outcome, record?: string): Entry {
  const { app, players, winners } = outcome;
  const rules = app === "5000" ? spellRules(outcome.rules) : undefined;
  return { id, date: new Date(time).toISOString(), app, rules, players, winners, record };
}

/** Of a game from elsewhere. If it has a record, nothing else that it says of the play is read. */
export async function proveEntry(value: unknown): Promise<Entry> {
  const fields = fieldsOf("the game", value);
  if (fields.record === undefined || fields.record === null)
    return checkEntry({ ...fields, record: undefined });
  const { id, date } = checkHeading(fields);
  const record = checkText("record", fields.record).replace(/\s/g, "");
  const outcome = await outcomeOf(record);
  if (!outcome.winners.length) throw new Error("the record is of a game that is not over");
  return entryOf(id, Date.parse(date), outcome, record);
}
