import { type Command, Option } from "commander";
import { MAX_SEED, unpredictableSeed } from "../../machine/seed.js";
import { PROGRAM, type ProgramSetUp } from "../../script/prc/set-up.js";
import { integerFrom } from "../arguments.js";
import { dialectOf } from "../dialects.js";
import { writeWhole } from "../files.js";
import { diceGuide } from "../gremlins/dice/guide.js";
import { type Outcome, runGremlins } from "../gremlins/run.js";
import { Trial } from "../gremlins/trial.js";
import { count, EXIT, print, printJson } from "../output.js";
import { filesAsGiven, filesBeside } from "../prc/program-files.js";
import { Progress } from "../progress.js";
import { inFile, readScript } from "../script-file.js";
import { UsageError } from "../usage-error.js";

const DEFAULT_EVENTS = 100_000;
/** A program's time is spent instruction by instruction. */
const DEFAULT_PROGRAM_EVENTS = 10_000;
const MAX_EVENTS = 1_000_000_000;

interface Options {
  events?: number;
  program?: string[];
  launch?: string;
  seed?: number;
  replay?: string;
  json?: boolean;
}

type Failure = { check: string; message: string };

function failureAsJson(failure: Failure | undefined, file: string): object | null {
  return failure ? { check: failure.check, message: failure.message, file } : null;
}

function verdict(failure?: Failure): string {
  return failure ? `FAILED (${failure.check}): ${failure.message}` : "Every check held.";
}

/** Only a run on a program loads the second core. */
const loadProgramGremlins = () => import("../gremlins/prc/run.js");

function describeGames({ finished, formsReached, formsNotReached }: Outcome): string[] {
  const forms = formsReached.length + formsNotReached.length;
  return [
    `Finished ${count(finished["5000"] ?? 0, "game")} of 5000 and ${count(finished.sam5000 ?? 0, "game")} of SAM5000.`,
    `Reached ${formsReached.length} of ${forms} forms: ${formsReached.join(", ")}.`,
    ...(formsNotReached.length ? [`Not reached: ${formsNotReached.join(", ")}.`] : []),
  ];
}

/** Which other forms a program has is not known. */
function describeForms({ formsReached }: Outcome): string[] {
  return formsReached.length
    ? [`Reached ${count(formsReached.length, "form")}: ${formsReached.join(", ")}.`]
    : [];
}

function describe(outcome: Outcome, seed: number, file: string, isProgram: boolean): string {
  const { events, trials, restarts, failure } = outcome;
  return [
    `Seed ${seed}: ${count(events, "event")} in ${count(trials, "session")}, with ${count(restarts, "restart")}.`,
    ...(isProgram ? describeForms : describeGames)(outcome),
    verdict(failure),
    ...(failure ? [`To play it again: palm5000 gremlins --replay ${file}`] : []),
  ].join("\n");
}

/** Prints the outcome, and writes a failure's script into the current folder. */
export function reportOutcome(outcome: Outcome, seed: number, json = false, isProgram = false): void {
  const { events, trials, restarts, finished, failure, formsReached, formsNotReached } = outcome;
  const file = `gremlins-${seed}.taps`;
  if (failure) {
    writeWhole(file, failure.script);
    process.exitCode = EXIT.checkFailed;
  }
  // To users a trial is a session.
  const counts = { events, sessions: trials, restarts };
  const reach = isProgram ? { formsReached } : { gamesFinished: finished, formsReached, formsNotReached };
  if (json) printJson({ seed, ...counts, ...reach, failure: failureAsJson(failure, file) });
  else print(describe(outcome, seed, file, isProgram));
}

/** `run` would play the script too, but makes none of the checks. */
async function replayScript(file: string, json = false): Promise<void> {
  const { options, steps } = readScript(file, dialectOf);
  const trial =
    PROGRAM in options
      ? (await loadProgramGremlins()).programTrial(filesBeside(file), options as ProgramSetUp)
      : new Trial(diceGuide(), options);
  const fault = await trial.play(steps).catch((error) => {
    throw inFile(file, error);
  });
  if (fault) process.exitCode = EXIT.checkFailed;
  if (json) printJson({ failure: failureAsJson(fault, file) });
  else print(verdict(fault));
}

async function gremlins(options: Options): Promise<void> {
  const { program, launch, seed = unpredictableSeed(), replay, json } = options;
  const { events = program ? DEFAULT_PROGRAM_EVENTS : DEFAULT_EVENTS } = options;
  if (launch !== undefined && !program) throw new UsageError("--launch goes with --program");
  if (replay !== undefined) return replayScript(replay, json);
  const progress = new Progress(!json);
  const onProgress = (sent: number): void =>
    progress.update(() => `Seed ${seed}: ${Math.floor((100 * sent) / events)}% of ${count(events, "event")}`);
  const run = { events, seed, onProgress };
  const outcome = program
    ? (await loadProgramGremlins()).runOnProgram(filesAsGiven(), { program, launch }, run)
    : runGremlins(diceGuide(), run);
  reportOutcome(await outcome.finally(() => progress.clear()), seed, json, Boolean(program));
}

export function registerGremlins(program: Command): void {
  program
    .command("gremlins")
    .description("send random input to both games or a Palm program, and check that nothing breaks")
    .addOption(
      new Option("--program <file...>", "a Palm program's files, in place of the games").conflicts("replay"),
    )
    .option("--launch <name>", "which of the files' applications; the first by default")
    .option(
      "--events <n>",
      `how many events to send (default: ${DEFAULT_EVENTS}, or ${DEFAULT_PROGRAM_EVENTS} to a program)`,
      integerFrom(1, MAX_EVENTS),
    )
    .option("--seed <n>", "repeat the run that had this seed", integerFrom(0, MAX_SEED))
    .option("--replay <file>", "make the checks on a script, such as one that a failure left")
    .option("--json", "print the outcome as JSON")
    .action(gremlins);
}
