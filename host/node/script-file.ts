import type { HostedDevice } from "../machine/hosted-device.js";
import type { Dialect, Expectation, Script, SetUp } from "../script/dialect.js";
import { readExpectations } from "../script/expectation.js";
import { parseScript } from "../script/parse.js";
import { MAX_SCRIPT_BYTES, ScriptError } from "../script/steps.js";
import { readText } from "./files.js";
import { UsageError } from "./usage-error.js";

export interface ScriptFile<Options extends SetUp = SetUp, Kind extends HostedDevice = HostedDevice>
  extends Script<Options, Kind> {
  file: string;
  /** By line. */
  expectations: Map<number, Expectation<Kind>>;
}

/** One for every script, or a way to tell each script's own. */
export type Dialects = Dialect | ((file: string, source: string) => Dialect);

/** Gives a script's mistake the name of its file. */
export function inFile(file: string, error: unknown): unknown {
  if (!(error instanceof ScriptError)) return error;
  // With no line there is no script to point at, and the message names the file itself.
  return new UsageError(error.message, error.line ? { file, line: error.line } : {});
}

/** Throws a UsageError at the first mistake that shows without playing. */
export function parseFile<Options extends SetUp, Kind extends HostedDevice>(
  file: string,
  source: string | Uint8Array,
  dialect: Dialect<Options, Kind>,
): ScriptFile<Options, Kind> {
  try {
    const script = parseScript(source, dialect);
    return Object.assign(script, { file, expectations: readExpectations(script) });
  } catch (error) {
    throw inFile(file, error);
  }
}

export function readScript(file: string, dialects: Dialects): ScriptFile {
  const source = readText(file, MAX_SCRIPT_BYTES);
  return parseFile(file, source, typeof dialects === "function" ? dialects(file, source) : dialects);
}
