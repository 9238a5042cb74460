import type { Command } from "commander";
import { bundlePage } from "../bundle-page.js";
import { writeOutput } from "../interruption.js";
import { print } from "../output.js";
import { bundleProgram, readProgram } from "../prc/page.js";
import { readSite } from "../site-files.js";
import { UsageError } from "../usage-error.js";

const PAGE_NAME = /\.html?$/i;

interface Options {
  program?: string[];
  launch?: string;
}

async function bundle(given: string | undefined, { program, launch }: Options): Promise<void> {
  // --program takes all that follows it, the page's name too.
  const file =
    given ??
    (program && program.length > 1 && PAGE_NAME.test(`${program.at(-1)}`) ? program.pop() : undefined);
  if (file === undefined) throw new UsageError("missing the page to write, such as game.html");
  // A browser would not open any other name as a page, and a slip could replace a script.
  if (!PAGE_NAME.test(file)) throw new UsageError("the page's name must end in .html", { file });
  if (launch !== undefined && !program) throw new UsageError("--launch goes with --program");
  const site = readSite();
  await writeOutput(file, [
    program ? bundleProgram(site, await readProgram(program, launch), launch) : bundlePage(site),
  ]);
  print(`Wrote ${file}`);
}

export function registerBundle(program: Command): void {
  program
    .command("bundle")
    .description("write the game, or a Palm program, as one page that works offline")
    .argument("[file]", "the .html file to write")
    .option("--program <file...>", "a Palm program's files, in place of the games")
    .option("--launch <name>", "the application to start (default: the first)")
    .action(bundle);
}
