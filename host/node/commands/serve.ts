import type { Command } from "commander";
import { integerFrom } from "../arguments.js";
import { print } from "../output.js";
import { programSite, readProgram } from "../prc/page.js";
import { ANY_PORT, serve } from "../serve.js";
import { readSite } from "../site-files.js";
import { UsageError } from "../usage-error.js";

const USUAL_PORT = 5000;
const HIGHEST_PORT = 65535;
/** The next ports come before a random one: a browser keeps its saves by port. */
const DEFAULT_PORTS = [...Array.from({ length: 20 }, (_, step) => USUAL_PORT + step), ANY_PORT];

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("serve the game, or a Palm program, to this computer, and print its address")
    .argument("[program...]", "a Palm program's files; the page reloads when one changes")
    .option("--launch <name>", "the application to start (default: the first)")
    .option(
      "--port <number>",
      `${ANY_PORT} is any free one (default: ${USUAL_PORT}, or the next that is free)`,
      integerFrom(ANY_PORT, HIGHEST_PORT),
    )
    .action(async (paths: string[], { port, launch }: { port?: number; launch?: string }) => {
      if (launch !== undefined && !paths.length) throw new UsageError("--launch goes with a program's files");
      const title = paths.length ? (await readProgram(paths, launch)).title : "5000";
      const site = paths.length ? programSite(readSite(), paths, title, launch) : readSite();
      const { url } = await serve(site, port === undefined ? DEFAULT_PORTS : [port]);
      print(`Play ${title} at ${url}`);
      print("Press Ctrl+C to stop.");
    });
}
