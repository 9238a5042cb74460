// Scripts for programs whose files are on the disk. The core is loaded only when one starts.
import type { ProgramImage } from "../../machine/prc/core.js";
import { hasCommand } from "../../script/parse.js";
import { type ProgramDialect, programDialect } from "../../script/prc/dialect.js";
import { type FileSource, PROGRAM } from "../../script/prc/set-up.js";
import { MAX_SCRIPT_BYTES } from "../../script/steps.js";
import { readBytes } from "../files.js";
import { parseFile } from "../script-file.js";
import { UsageError } from "../usage-error.js";
import { filesBeside, pathBeside } from "./program-files.js";

export function dialectFor(files: FileSource, image?: ProgramImage): ProgramDialect {
  return programDialect(files, async ({ program: names = [], ...options }, elapsedMs) => {
    const { createHostedProgram } = await import("../../machine/prc/hosted-program.js");
    return createHostedProgram({ ...options, files: files.read(names) }, image, { names, elapsedMs });
  });
}

/** The paths of the files that a script names before its first mistake, whether they exist or not. */
export function filesNamedBy(script: string): string[] {
  let named: readonly string[] = [];
  const read = (names: readonly string[]): Uint8Array[] => {
    named = names;
    return [];
  };
  try {
    const source = readBytes(script, MAX_SCRIPT_BYTES);
    if (hasCommand(source, PROGRAM)) parseFile(script, source, dialectFor({ ...filesBeside(script), read }));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
  }
  return named.map((name) => pathBeside(script, name));
}
