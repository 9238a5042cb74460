// A second core in which a running program is stopped, to learn what data it would leave. The program itself plays on.

import { atOnce, type Job } from "../job.js";
import { adapt, PROGRAM_IMAGE, type ProgramCore } from "./core.js";
import type { Database } from "./files/database.js";
import type { HostedProgram } from "./hosted-program.js";
import { isUnchanged, named, worthSaving } from "./saved-data.js";
import { MAX_STOPPING_TICKS, stopAndRead } from "./storage.js";

/** For a program that did not stop the last time, since half a minute of it is too much to run often. */
const BRIEF_TICKS = 50;
const PIECE_BYTES = 0x10000;

/** One serves each program in turn. */
export async function startTwinCore(): Promise<ProgramCore> {
  return adapt(await PROGRAM_IMAGE.start());
}

/** What is read from a core lies in its memory. */
function copyOf({ appInfo, sortInfo, entries, ...header }: Database): Database {
  const copies = entries.map(({ head, data }) => ({ head: head.slice(), data: data.slice() }));
  return { ...header, appInfo: appInfo?.slice(), sortInfo: sortInfo?.slice(), entries: copies };
}

export class Twin {
  readonly #core: ProgramCore;
  readonly #program: HostedProgram;
  /** What `save()` would hold, less the copies of files that are unchanged. */
  #data: Database[];
  /** What the program had itself written, when it last would not stop. */
  #written: Database[];
  /** The form on which that was. */
  #stubbornOn?: number;

  constructor(core: ProgramCore, program: HostedProgram) {
    this.#core = core;
    this.#program = program;
    this.#data = this.#written = atOnce(worthSaving(program.installed, program.files, false));
  }

  /** Memory is slow the first time that it is touched, and the copy that counts must be made in one step. */
  *warmUp(): Job {
    const { bytes, wasm } = this.#program.core;
    // What an earlier program has left is covered too.
    const end = Math.max(wasm.usedEnd(), this.#core.wasm.usedEnd());
    for (let at = 0; at < end; at += PIECE_BYTES) {
      this.#core.bytes.set(bytes.subarray(at, at + PIECE_BYTES), at);
      yield;
    }
  }

  /** Gives the data if they have changed since the last time. A job that is begun ends any earlier one. */
  *news(): Job<Database[] | undefined> {
    const { bytes, wasm } = this.#core;
    const { core, files, formNumber } = this.#program;
    const copy = (): void => {
      bytes.set(core.bytes.subarray(0, Math.max(core.wasm.usedEnd(), wasm.usedEnd())));
      bytes.set(core.bytes.subarray(wasm.romStart()), wasm.romStart());
    };
    copy();
    const mostTicks = this.#stubbornOn === formNumber ? BRIEF_TICKS : MAX_STOPPING_TICKS;
    const { databases, hasStopped } = yield* stopAndRead(this.#core, copy, mostTicks);
    this.#stubbornOn = hasStopped ? undefined : formNumber;
    if (!databases) return undefined;

    const [earlier, written] = [this.#data, this.#written];
    const found = (yield* worthSaving(databases, files, false)).map(copyOf);
    const changed: Database[] = [];
    for (const each of found) {
      if (!(yield* isUnchanged(each, named(hasStopped ? earlier : written, each.name)))) changed.push(each);
    }
    // What a program wrote as it last stopped is newer than what it has not touched since.
    this.#data = hasStopped ? found : [...earlier.filter(({ name }) => !named(changed, name)), ...changed];
    if (!hasStopped) this.#written = found;
    return changed.length || this.#data.length !== earlier.length ? this.#data : undefined;
  }
}
