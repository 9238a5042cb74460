// The package's main entry. What is exported here is a promise to users.
import type { SaveSource } from "../save-bytes.js";
import { Machine } from "./machine.js";
import { startCore } from "./start.js";
import type { MachineOptions } from "./types.js";

export type { Control, KeyName, Tone } from "../types.js";
export { RecordError, type RecordErrorCode } from "./record-error.js";
export type { Dealing, Game, HouseRules, MachineOptions, Player, Preferences, Rules, Seat } from "./types.js";
export { type RecordExpectations, verifyRecord } from "./verify.js";
export type { Machine };

/** Resolves with the first screen drawn. Rejects a bad option, or a damaged save or record, with the cause. */
export async function createMachine(
  options: Omit<MachineOptions, "save"> & { save?: SaveSource } = {},
): Promise<Machine> {
  const machine = new Machine(await startCore(options as MachineOptions));
  // A save made in the middle of a solve has that solve still due.
  machine.advance(0);
  return machine;
}
