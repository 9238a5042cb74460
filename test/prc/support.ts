// Starts our own Palm programs on the core that has its assertions.
import { readFileSync } from "node:fs";
import { DEBUG_PROGRAM_IMAGE } from "../../host/machine/prc/debug-core.js";
import { readSave } from "../../host/machine/prc/files/save.js";
import { createHostedProgram } from "../../host/machine/prc/hosted-program.js";

export const PROGRAMS = "test/prc/programs";
export const DATE = "2000-10-11T12:00:00";

export const programFile = (name: string) => readFileSync(`${PROGRAMS}/${name}/${name}.prc`);

export const start = (files: Uint8Array[], options = {}, image = DEBUG_PROGRAM_IMAGE) =>
  createHostedProgram({ files, date: DATE, seed: 1, ...options }, image);

/** What a checking program has logged, a record a line. */
export async function logOf(palm): Promise<string[]> {
  const log = (await readSave(palm.save())).find(({ name }) => name === "Log");
  return log?.entries.map(({ data }) => Buffer.from(data).toString("latin1")) ?? [];
}
