import { type Command, InvalidArgumentError } from "commander";
import { describeRules } from "../../machine/dice/rule-words.js";
import { checkPosition, type Position } from "../../machine/dice/study.js";
import { wholeNumber } from "../arguments.js";
import { percent, print, printJson, table } from "../output.js";
import { Progress } from "../progress.js";
import { addRuleOptions, openStudy, type RuleOptions, solveWithProgress } from "../study/rule-options.js";

/** The solver is right to 0.001%. */
const DECIMALS = 3;

interface Options extends RuleOptions {
  scores: Position["scores"];
  turn: number;
  dice?: number;
  json?: boolean;
}

function twoScores(text: string): Position["scores"] {
  const [, first, second] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (!first) throw new InvalidArgumentError("Give the two scores with a comma between them, as in 1500,0.");
  return [Number(first), Number(second)];
}

async function odds(options: Options): Promise<void> {
  const study = await openStudy(options);
  const { scores, turn, dice = study.rules.dice, json } = options;
  const position = { scores, turn, dice };
  checkPosition(position, study.rules);
  solveWithProgress(study, new Progress(!json));
  const winChance = study.winChance(position);
  const badRollChance = study.badRollChance(dice);
  if (json) {
    printJson({ winChance, badRollChance, ...position, rules: study.rules });
    return;
  }
  print(describeRules(study.rules));
  print(`The first seat has ${turn} this turn, and rolls ${dice} ${dice === 1 ? "die" : "dice"}.\n`);
  print(
    table([
      ["Seat", "Score", "Wins with best play"],
      ["first", String(scores[0]), percent(winChance, DECIMALS)],
      ["second", String(scores[1]), percent(1 - winChance, DECIMALS)],
    ]),
  );
  print(`\nChance of a bad roll: ${percent(badRollChance, 1)}`);
}

export function registerOdds(program: Command): void {
  const command = program
    .command("odds")
    .description("the chance that the first of two seats, about to roll, wins with best play by both")
    .requiredOption("--scores <a,b>", "the first seat's score and the second's", twoScores)
    .option("--turn <points>", "the turn's points so far", wholeNumber, 0)
    .option("--dice <n>", "how many dice are to be rolled (default: all)", wholeNumber);
  addRuleOptions(command).option("--json", "print the chances as JSON").action(odds);
}
