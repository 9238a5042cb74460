import type { ProgramSetUp } from "../../script/prc/set-up.js";
import type { ScriptFile } from "../script-file.js";
import { dialectFor } from "./dialect.js";
import { filesAsGiven } from "./program-files.js";

/** Messages leave out a line with this number. */
const NO_LINE = 0;

/** What `run` plays for a program with no script: it starts, and settles. */
export function launchScript(file: string, bytes: Uint8Array, more: readonly string[]): ScriptFile {
  const dialect = dialectFor(filesAsGiven(new Map([[file, bytes]])));
  const options: ProgramSetUp = { ...dialect.defaults, program: [file, ...more] };
  const steps = [{ kind: "settle", line: NO_LINE } as const];
  return { file, dialect, options, optionsLine: NO_LINE, steps, expectations: new Map() };
}
