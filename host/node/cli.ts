#!/usr/bin/env node
// The palm5000 command. Each file in commands/ registers one subcommand with `program.command(...)`.
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { registerBundle } from "./commands/bundle.js";
import { registerGremlins } from "./commands/gremlins.js";
import { registerInspect } from "./commands/inspect.js";
import { registerOdds } from "./commands/odds.js";
import { registerRun } from "./commands/run.js";
import { registerSay } from "./commands/say.js";
import { registerServe } from "./commands/serve.js";
import { registerSimulate } from "./commands/simulate.js";
import { registerTest } from "./commands/test.js";
import { registerVerify } from "./commands/verify.js";
import { EXIT, printError, printJson } from "./output.js";
import { fileError, UsageError } from "./usage-error.js";

const wantsJson = process.argv.includes("--json");

/** Returns the exit status. */
function reportError(error: unknown): number {
  // The machine refuses a bad value with a RangeError that is written for users.
  const refusal = error instanceof RangeError || error instanceof CommanderError;
  const usage = refusal ? new UsageError(error.message.replace(/^error: /, "")) : error;
  if (usage instanceof UsageError) {
    if (wantsJson) printJson({ error: usage.message, ...usage.place });
    else printError(usage.place.file ? usage.located : `palm5000: ${usage.message}`);
  } else if (wantsJson) printJson({ error: String(error) });
  else printError(`palm5000 has a fault: ${error instanceof Error ? error.stack : error}`);
  return usage instanceof UsageError ? EXIT.badInput : EXIT.ownFault;
}

// Output that is lost decides the status, whatever the command goes on to find.
let outputLost = false;
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as head, is no error.
    if (error.code === "EPIPE" || outputLost) return;
    outputLost = true;
    printError(`palm5000: ${fileError("write", "the output", error).message}`);
  });
}
process.on("exit", () => {
  if (outputLost) process.exitCode = EXIT.badInput;
});

const program = new Command("palm5000")
  .description("The dice games 5000 and SAM5000, and real Palm programs, on a simulated handheld.")
  .version(manifest.version)
  .addHelpText("after", "\nExit status: 0 fine, 1 a check failed, 2 bad usage or input.")
  .configureOutput({ outputError: () => {} })
  .exitOverride();

registerServe(program);
registerBundle(program);
registerRun(program);
registerTest(program);
registerSay(program);
registerOdds(program);
registerSimulate(program);
registerVerify(program);
registerGremlins(program);
registerInspect(program);

try {
  await program.parseAsync();
} catch (error) {
  const helped = error instanceof CommanderError && /^commander\.(help|version)/.test(error.code);
  if (helped) process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
  else process.exitCode = reportError(error);
}
