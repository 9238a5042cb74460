import { Command } from "commander";
import { linkIn } from "../../machine/dice/link-text.js";
import { APP_NAMES, DEALINGS, seatingNamed } from "../../machine/dice/names.js";
import { checkOptions } from "../../machine/dice/options.js";
import { RecordError } from "../../machine/dice/record-error.js";
import { MAX_RECORD_LENGTH, type MatchRecord, readRecord } from "../../machine/dice/record-text.js";
import { describeRules, presetOf } from "../../machine/dice/rule-words.js";
import { type Rules, withoutFixed } from "../../machine/dice/rules.js";
import type { AppName, Dealing, Game } from "../../machine/dice/types.js";
import { type RecordExpectations, verifyRecord } from "../../machine/dice/verify.js";
import { MAX_SEED } from "../../machine/seed.js";
import { decodeFile } from "../../script/decode.js";
import { integerFrom, oneOf } from "../arguments.js";
import { readText } from "../files.js";
import { EXIT, print, printError, printJson, table } from "../output.js";
import { addRuleOptions, openStudy } from "../study/rule-options.js";
import { UsageError } from "../usage-error.js";

const STANDARD_INPUT = "-";
/** Room for the longest record in any encoding, with its address and its line ends. */
const MAX_FILE_BYTES = 16 * MAX_RECORD_LENGTH;
/** Those of `odds`, but for --game, which has no default here. */
const RULE_OPTIONS = addRuleOptions(new Command()).options.filter((option) => option.name() !== "game");

type Seating = Pick<RecordExpectations, "players" | "preferences">;

interface Options {
  game?: AppName;
  seed?: number;
  dealing?: Dealing;
  players?: Seating;
  json?: boolean;
}

async function expectedRules(options: Options): Promise<Rules | undefined> {
  const given = RULE_OPTIONS.find((option) => option.attributeName() in options);
  if (!given) return undefined;
  if (options.game === "sam5000")
    throw new UsageError(`${given.long} cannot go with --game sam5000, whose rules are fixed`);
  return (await openStudy({ ...options, game: "5000" })).rules;
}

function tooLarge(): never {
  throw new RecordError(`the file is too large for a record: over ${MAX_FILE_BYTES} bytes`, "too-large");
}

/** Stops at the limit, so that an endless pipe is refused at once. */
async function readStandardInput(): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_FILE_BYTES) tooLarge();
  }
  return decodeFile(bytes);
}

function readFile(file: string): string {
  try {
    return readText(file, MAX_FILE_BYTES);
  } catch (error) {
    // Only the limit blames the file's content, which makes it a verdict and no mistake of usage.
    if (error instanceof UsageError && error.place.file) tooLarge();
    throw error;
  }
}

/** The text may hold a play-by-link address. A line end may have wrapped either, but a space ends an address. */
function recordIn(text: string): string {
  if (text.split("#palm5000").length > 2) throw new RecordError("there is more than one link", "damaged");
  const [, record = text.replace(/\s/g, "")] = linkIn(text.replace(/[ \t]*[\r\n]\s*/g, "")) ?? [];
  return record;
}

function presetIn({ app, rules }: MatchRecord): string | undefined {
  return app === "5000" ? presetOf(rules) : undefined;
}

function describeGame(match: MatchRecord): string {
  if (match.app === "sam5000") return "SAM5000";
  const preset = presetIn(match);
  return preset === "5000" ? "5000" : `5000, by ${preset ? `the ${preset}` : "house"} rules`;
}

function describeOutcome({ players, current, winners }: Game): string {
  if (!winners.length) return `The game is not over: it is ${players[current]?.name}'s turn.`;
  const names = winners.map((seat) => players[seat]?.name).join(" and ");
  return winners.length === 1 ? `${names} won.` : `${names} tied.`;
}

function printSummary(match: MatchRecord, game: Game, diceChecked: boolean): void {
  const rows = game.players.map(({ name, computer, score }) => [
    computer ? `${name} (computer:${computer})` : name,
    String(score),
  ]);
  print(`A legal game of ${describeGame(match)}.`);
  print(`${describeRules(match.rules)}\n`);
  print(`${table([["Player", "Score"], ...rows])}\n`);
  print(describeOutcome(game));
  print(
    diceChecked
      ? `The dice were checked: they are those of seed ${match.seed}, dealt ${match.dealing}.`
      : `The dice were NOT checked, and may be loaded. The record claims --seed ${match.seed} --dealing ${match.dealing}.`,
  );
}

function printRejection(file: string, { message, code, roll }: RecordError, { json }: Options): void {
  if (json) printJson({ accepted: false, error: message, code, roll, file });
  else printError(`${file === STANDARD_INPUT ? "standard input" : file}: rejected: ${message}`);
}

async function verify(file: string, options: Options): Promise<void> {
  const { game: app, seed, dealing, players, json } = options;
  const expected = { app, seed, dealing, rules: await expectedRules(options), ...players };
  // A bad flag must not pass for a bad record.
  checkOptions(expected);
  try {
    const record = recordIn(file === STANDARD_INPUT ? await readStandardInput() : readFile(file));
    const game = await verifyRecord(record, expected);
    const match = readRecord(record);
    const diceChecked = seed !== undefined;
    if (!json) return printSummary(match, game, diceChecked);
    printJson({
      accepted: true,
      diceChecked,
      app: match.app,
      preset: presetIn(match) ?? null,
      rules: withoutFixed(match.rules),
      seed: match.seed,
      dealing: match.dealing,
      game,
    });
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    printRejection(file, error, options);
    process.exitCode = EXIT.checkFailed;
  }
}

export function registerVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("replay a match record through the rules, and hold it to what the options expect")
    .argument(
      "<file>",
      `a file with a record or a play-by-link address; ${STANDARD_INPUT} for standard input`,
    )
    .option("--seed <n>", "the dice's seed; without it they are not checked", integerFrom(0, MAX_SEED))
    .option("--dealing <name>", `${DEALINGS.join(" or ")} (with --seed, default: in-order)`, oneOf(DEALINGS))
    .option("--game <name>", APP_NAMES.join(" or "), oneOf(APP_NAMES))
    .option(
      "--players <list>",
      'how many, or the seats, as in "Ann,,computer:expert"; an empty name is any person',
      (list: string) => seatingNamed(list.trim()),
    );
  for (const option of RULE_OPTIONS) command.addOption(option);
  command
    .option("--json", "print the verdict as JSON")
    .addHelpText(
      "after",
      "\nWhat no option names is not checked, but any rule option fixes all the rules." +
        "\nExit status: 0 accepted, even if unfinished; 1 rejected; 2 bad usage.",
    )
    .action(verify);
}
