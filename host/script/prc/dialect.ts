// Scripts for real Palm programs.
import { ProgramError } from "../../machine/prc/files/program-error.js";
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import type { Dialect } from "../dialect.js";
import { mistake } from "../steps.js";
import { KEY_INPUTS } from "./inputs.js";
import {
  checkSetUp,
  DEFAULTS,
  type FileSource,
  PROGRAM,
  type ProgramSetUp,
  setUpLines,
  writeSetUp,
} from "./set-up.js";
import { PROGRAM_SUBJECTS } from "./subjects.js";

export type ProgramDialect = Required<Omit<Dialect<ProgramSetUp, HostedProgram>, "foreign">>;

/** `elapsedMs` is how far into the script it starts. */
export type Starter = (options: ProgramSetUp, elapsedMs: number) => Promise<HostedProgram>;

export function programDialect(files: FileSource, starter: Starter): ProgramDialect {
  async function start(options: ProgramSetUp, elapsedMs: number): Promise<HostedProgram> {
    try {
      return await starter(options, elapsedMs);
    } catch (error) {
      if (error instanceof ProgramError) mistake(error.message);
      throw error;
    }
  }

  return {
    setUpLines: setUpLines(files),
    repeatable: [PROGRAM],
    mainLine: PROGRAM,
    saveNeedsSetUp: true,
    defaults: DEFAULTS,
    ownSteps: {},
    ownInputs: KEY_INPUTS,
    subjects: PROGRAM_SUBJECTS,
    checkOptions: checkSetUp,
    writeSetUp,
    start: (options) => start(options, 0),
    restart: start,
    beginSettling: ({ core }) => core.wasm.beginSettling(),
    faultOf: ({ fault }) => fault?.message,
    milestones: () => () => undefined,
  };
}
