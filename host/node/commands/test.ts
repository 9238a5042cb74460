import { type Command, InvalidArgumentError, Option } from "commander";
import { outputFile } from "../arguments.js";
import { dialectOf } from "../dialects.js";
import { realPath } from "../disk-paths.js";
import { writeOutput } from "../interruption.js";
import { EXIT, print, printError, printJson, underGithubActions } from "../output.js";
import { filesNamedBy } from "../prc/dialect.js";
import { Progress } from "../progress.js";
import { annotationsOf } from "../snapshots/annotations.js";
import { renderJunit } from "../snapshots/junit.js";
import { isFolder } from "../snapshots/layout.js";
import { emptyOutcome, headline, mistakeFailure, type Outcome } from "../snapshots/outcome.js";
import { renderReport } from "../snapshots/report.js";
import { runSuite, type SuiteOptions, updateCommand } from "../snapshots/suite.js";
import { describeOutcome, outcomeAsJson } from "../snapshots/summary.js";
import { watchedFor } from "../snapshots/watched.js";
import { UsageError } from "../usage-error.js";
import { repeatOnChange } from "../watch.js";

interface Options extends SuiteOptions {
  report?: string;
  junit?: string;
  json?: boolean;
  watch?: boolean;
}

async function check(paths: string[], options: Options): Promise<Outcome> {
  const progress = new Progress(!options.json);
  const outcome = await runSuite(paths, dialectOf, options, progress).finally(() => progress.clear());
  if (outcome.passed || outcome.failures.length || outcome.written.length || outcome.removed.length)
    return outcome;
  throw new UsageError(`nothing was checked: no script in ${paths.join(", ")} has a snap, hear or expect`);
}

/** Returns the exit status. */
async function testOnce(paths: string[], options: Options): Promise<number> {
  const { update = false, filter, group, report, junit, json } = options;
  const outcome = await check(paths, options).catch(async (error: unknown) => {
    // Or a CI server would read an earlier run's file.
    if (junit && error instanceof UsageError) {
      await writeOutput(junit, renderJunit({ ...emptyOutcome(), failures: [mistakeFailure(error)] }));
    }
    throw error;
  });
  const mistakes = outcome.failures.filter(({ kind }) => kind === "mistake");
  if (underGithubActions()) {
    // The runner reads both streams.
    (json ? process.stderr : process.stdout).write(
      annotationsOf(outcome, process.env.GITHUB_WORKSPACE || "."),
    );
  }
  if (!json) {
    for (const mistake of mistakes) printError(headline(mistake));
    print(describeOutcome(outcome, update, updateCommand(paths, filter, group)).join("\n"));
  }
  for (const [file, render] of [
    [junit, renderJunit],
    [report, renderReport],
  ] as const) {
    if (!file) continue;
    await writeOutput(file, render(outcome));
    if (!json) print(`Wrote ${file}`);
  }
  if (json) printJson(outcomeAsJson(outcome));
  if (!outcome.failures.length) return EXIT.fine;
  return mistakes.length ? EXIT.badInput : EXIT.checkFailed;
}

function testOnEveryChange(paths: string[], options: Options): Promise<never> {
  const { update: updating = false, report, junit } = options;
  // A path that goes later may come back. One that is not there now is a slip.
  for (const path of paths) isFolder(path);
  const outputs = [report, junit].filter((file) => file !== undefined);
  return repeatOnChange(
    () => watchedFor(paths, { filesOf: filesNamedBy, updating, outputs }),
    async () => {
      try {
        await testOnce(paths, options);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        printError(error.located);
      }
      print("Watching for changes. Press Ctrl+C to stop.\n");
    },
  );
}

async function test(paths: string[], options: Options): Promise<void> {
  const { report, junit, watch } = options;
  if (report && junit && realPath(report) === realPath(junit)) {
    throw new UsageError("--report and --junit name the same file; give each its own");
  }
  process.exitCode = await (watch ? testOnEveryChange : testOnce)(paths, options);
}

function groupId(text: string): string {
  if (/^[\da-f]+$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError("Give the id that a run has printed after the word 'group'.");
}

export function registerTest(program: Command): void {
  program
    .command("test")
    .description("compare each snapshot of each script with its golden")
    .argument("<paths...>", "folders of .taps scripts, or scripts")
    .option("-u, --update", "write the goldens that differ or are missing, and remove unused ones")
    .option("--filter <text>", "take only the snapshots whose script/name contains the text")
    .option(
      "--group <id>",
      "take only the failures of one group: list them, or accept them with --update",
      groupId,
    )
    .addOption(
      new Option("-w, --watch", "run again whenever a script, a golden or a program changes").conflicts(
        "json",
      ),
    )
    .option("--report <file>", "write one HTML page that shows every failure", outputFile)
    .option("--junit <file>", "write every check as JUnit XML, for a CI server", outputFile)
    .option("--json", "print the outcome as JSON")
    .addHelpText("after", "\nUnder GitHub Actions, the lines that fail are annotated.")
    .action(test);
}
