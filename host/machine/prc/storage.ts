// Puts databases into the core's storage, and reads them back.
import { Block } from "../../../assembly/prc/protocol.js";
import { show } from "../checks.js";
import type { Job } from "../job.js";
import { attempt, type ProgramCore } from "./core.js";
import {
  type Database,
  HEADER_BYTES,
  isResourceDatabase,
  readHeader,
  writeHeader,
} from "./files/database.js";
import { ProgramError } from "./files/program-error.js";

const RECORD_HEAD_BYTES = 4;
const RESOURCE_HEAD_BYTES = 6;

/** Gives the core's own number for it. */
export function install(core: ProgramCore, database: Database): number {
  const checked = (result: number): number => {
    if (result) return result;
    throw new ProgramError("too-large", show(database.name), "the handheld's storage has no more room");
  };
  core.send(writeHeader(database));
  const number = checked(core.wasm.installDatabase());
  const add = (block: Block, data?: Uint8Array): void => {
    if (data) core.bytes.set(data, checked(core.wasm.installBlock(number, block, data.length)));
  };
  add(Block.AppInfo, database.appInfo);
  add(Block.SortInfo, database.sortInfo);
  for (const { head, data } of database.entries) {
    core.send(head);
    add(Block.Entry, data);
  }
  return number;
}

/** Views of the core's memory; undefined if the program has spoilt the storage. It takes the program's time, which the caller must give back. */
export function* readStorage(core: ProgramCore): Job<Database[] | undefined> {
  const databases: Database[] = [];
  core.callbacks.tellDatabase = (header): void => {
    databases.push(readHeader(core.copy(header, HEADER_BYTES)));
  };
  core.callbacks.tellBlock = (block, head, pointer, length): void => {
    const database = databases.at(-1) as Database;
    const data = core.bytes.subarray(pointer, pointer + length);
    const headBytes = isResourceDatabase(database) ? RESOURCE_HEAD_BYTES : RECORD_HEAD_BYTES;
    if (block === Block.Entry)
      database.entries.push({ head: core.bytes.subarray(head, head + headBytes), data });
    else database[block === Block.AppInfo ? "appInfo" : "sortInfo"] = data;
  };
  for (let place = 0; place === databases.length; place++) {
    if (!attempt(() => core.wasm.reportDatabase(place))) return undefined;
    yield;
  }
  return databases;
}

/** Half a minute. */
export const MAX_STOPPING_TICKS = 3000;

/**
 * Stops the application in a core whose memory is a copy, and gives the databases that it leaves.
 * `rewind` makes the copy afresh.
 */
export function* stopAndRead(
  core: ProgramCore,
  rewind: () => void,
  mostTicks = MAX_STOPPING_TICKS,
): Job<{ databases?: Database[]; hasStopped: boolean }> {
  const { wasm } = core;
  let isSound = attempt(wasm.dropAllInput);
  let runs = 1;
  for (let ticks = 0; isSound && runs && ticks < mostTicks; ticks++) {
    isSound = attempt(() => {
      runs = wasm.stopForATick();
    });
    yield;
  }
  const databases = isSound && !runs && (yield* readStorage(core));
  if (databases) return { databases, hasStopped: true };
  // One that fails as it stops, or is not done, may have half written its data, so they are taken as they were before.
  rewind();
  return { databases: yield* readStorage(core), hasStopped: false };
}
