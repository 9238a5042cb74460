import { type Command, InvalidArgumentError } from "commander";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../assembly/dice/protocol.js";
import { describeRules } from "../../machine/dice/rule-words.js";
import { needsSolving, STRATEGIES, type Strategy } from "../../machine/dice/study.js";
import { MAX_SEED, unpredictableSeed } from "../../machine/seed.js";
import { integerFrom, oneOf } from "../arguments.js";
import { count, percent, print, printJson, table } from "../output.js";
import { Progress } from "../progress.js";
import { addRuleOptions, openStudy, type RuleOptions, solveWithProgress } from "../study/rule-options.js";
import { confidenceInterval } from "../study/statistics.js";

const DEFAULT_GAMES = 10_000;
const MAX_GAMES = 1_000_000_000;
const DECIMALS = 2;

interface Options extends RuleOptions {
  players: Strategy[];
  games: number;
  seed?: number;
  json?: boolean;
}

function playerList(text: string): Strategy[] {
  const names = text.split(",");
  if (names.length >= MIN_PLAYERS && names.length <= MAX_PLAYERS) return names.map(oneOf(STRATEGIES));
  throw new InvalidArgumentError(
    `Give ${MIN_PLAYERS} to ${MAX_PLAYERS} of ${STRATEGIES.join(", ")}, with commas between them.`,
  );
}

function describeWins(players: Strategy[], wins: number[], games: number): string {
  const rows = wins.map((won, player) => {
    const [low, high] = confidenceInterval(won, games).map((share) => percent(share, DECIMALS));
    const tally = won.toLocaleString("en-US", { maximumFractionDigits: 1 });
    return [players[player] as string, tally, percent(won / games, DECIMALS), `${low} to ${high}`];
  });
  return table([["Player", "Wins", "Share", "95% interval"], ...rows]);
}

async function simulate(options: Options): Promise<void> {
  const { players, games, seed = unpredictableSeed(), json } = options;
  const study = await openStudy(options);
  const progress = new Progress(!json);
  if (needsSolving(players)) solveWithProgress(study, progress);
  const wins = study.simulate(players, games, seed, (played) =>
    progress.update(() => `Playing: ${Math.floor((100 * played) / games)}% of ${count(games, "game")}`),
  );
  progress.clear();
  if (json) {
    const intervals = wins.map((won) => confidenceInterval(won, games));
    printJson({ wins, intervals, players, games, seed, rules: study.rules });
    return;
  }
  print(describeRules(study.rules));
  print(`Seed ${seed}: ${count(games, "game")}, with the seats rotating.\n`);
  print(describeWins(players, wins, games));
}

export function registerSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("play computers against each other, and count their wins")
    .requiredOption(
      "--players <list>",
      `${MIN_PLAYERS} to ${MAX_PLAYERS} of ${STRATEGIES.join(", ")}`,
      playerList,
    )
    .option("--games <n>", "how many games to play", integerFrom(1, MAX_GAMES), DEFAULT_GAMES)
    .option("--seed <n>", "repeat the run that had this seed", integerFrom(0, MAX_SEED));
  addRuleOptions(command).option("--json", "print the wins as JSON").action(simulate);
}
