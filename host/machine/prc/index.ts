// The package's entry for real Palm programs. What is exported here is a promise to users.
import type { Device } from "../device.js";
import { createHostedProgram, type HostedProgram } from "./hosted-program.js";
import type { ProgramOptions } from "./types.js";

export type { Control, Tone } from "../types.js";
export { ProgramError } from "./files/program-error.js";
export type { ButtonName, ProgramFault, ProgramKeyName, ProgramOptions } from "./types.js";

/** A handheld with a Palm program on it. Time passes only in `advance` and `settle`. */
export type Machine = Pick<HostedProgram, keyof Device | "keyDown" | "keyUp" | "fault">;

/** Rejects files that cannot be run with a ProgramError, and a bad option with the cause. */
export function createMachine(options: ProgramOptions): Promise<Machine> {
  return createHostedProgram(options);
}
