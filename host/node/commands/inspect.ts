import type { Command } from "commander";
import { print, printJson } from "../output.js";
import { describeInspection } from "../prc/describe-inspection.js";

async function inspect(files: string[], { json }: { json?: boolean }): Promise<void> {
  // No other command needs the names of the system's calls.
  const { inspectFiles } = await import("../prc/inspection.js");
  const databases = await inspectFiles(files);
  if (json) printJson({ databases });
  else print(databases.map(describeInspection).join("\n\n"));
}

export function registerInspect(program: Command): void {
  program
    .command("inspect")
    .description("list what Palm files hold, and the system calls that their code names")
    .argument("<file...>", "a .prc, a .pdb, or a .zip of them")
    .option("--json", "print the databases as JSON")
    .action(inspect);
}
