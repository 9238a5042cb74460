// Stores a running program's data whenever they may have changed, without holding it up.

import { inSlices, type Job, nextTask } from "../../machine/job.js";
import type { ProgramCore } from "../../machine/prc/core.js";
import { writeSave } from "../../machine/prc/files/save.js";
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import { Twin } from "../../machine/prc/twin.js";
import type { DataStore, Kept } from "./data-store.js";

/** A program that goes on by itself is saved only so often. */
const PERIOD_MS = 250;
/** Or less often still, so that saving takes at most this share of the time. */
const MOST_SHARE = 0.03;
/** One that sleeps for longer than this is saved first. */
const LONG_SLEEP_MS = 2000;
/** Nobody can see a hidden page being held up, and it may be gone before its next task. */
const HIDDEN_SLICE_MS = 200;

/** It hears only of data that someone has played. */
export interface KeeperListener {
  changed(): void;
  written(isStored: boolean): void;
}

export class Keeper {
  /** Whether anyone has given it input. */
  isPlayed = false;
  /** Nothing is stored until it is played: what is there must outlast a script or a demonstration. */
  isHeld = false;
  /** The last good data. */
  kept: Kept;

  readonly #program: HostedProgram;
  readonly #twin: Twin;
  readonly #listener: KeeperListener;
  readonly #startedBlank: boolean;
  /** The program's, when the latest save was begun. */
  #revision?: number;
  #job?: Job;
  #dueAt = 0;
  /** Input has come since the program was last saved as it listened. */
  #isOwed = false;
  /** How `kept` stands in the store. Unplayed, it may yet give way to another tab's. */
  #stored: "no" | "unplayed" | "yes" = "yes";

  constructor(
    program: HostedProgram,
    twinCore: ProgramCore,
    readonly store: DataStore,
    kept: Kept,
    listener: KeeperListener,
  ) {
    this.#program = program;
    this.#twin = new Twin(twinCore, program);
    this.kept = kept;
    this.#startedBlank = !kept.save;
    this.#listener = listener;
  }

  /** Whether the data are only what the program makes of none. */
  get isBlank(): boolean {
    return this.#startedBlank && !this.isPlayed;
  }

  /** Call before the program runs, once no other keeper uses the twin. */
  async prepare(): Promise<void> {
    await inSlices(this.#twin.warmUp());
    await nextTask();
  }

  noteInput(): void {
    this.isPlayed = this.#isOwed = true;
  }

  /** Call after every step. What a person sees in answer to their input is stored before it is painted, if time allows. */
  follow(): void {
    const { msUntilWake = Infinity, isListening } = this.#program;
    const isAnswer = this.#isOwed && isListening;
    if (isAnswer) this.#isOwed = false;
    if (isAnswer || msUntilWake > LONG_SLEEP_MS || (!this.#job && performance.now() >= this.#dueAt))
      void this.flush();
  }

  async flush(): Promise<void> {
    const { stateRevision, fault } = this.#program;
    // What a fault has left may be half written.
    if (!fault && stateRevision !== this.#revision) {
      this.halt();
      this.#job = this.#save();
    }
    if (this.#job) await inSlices(this.#job, document.hidden ? HIDDEN_SLICE_MS : undefined);
  }

  /** Stores `kept` as played, whatever was there. */
  claim(): Promise<void> {
    return this.#write(true);
  }

  /** Saves nothing more of what the program has done so far. */
  halt(): void {
    this.#job?.return();
    this.#job = undefined;
    this.#revision = this.#program.stateRevision;
  }

  *#save(): Job {
    const { application } = this.#program;
    const job = this.#twin.news();
    let spentMs = 0;
    for (; ; yield) {
      const start = performance.now();
      const step = job.next();
      if (step.done) this.#take(step.value && writeSave(step.value), application);
      spentMs += performance.now() - start;
      if (!step.done) continue;
      this.#job = undefined;
      this.#dueAt = start + Math.max(PERIOD_MS, spentMs / MOST_SHARE);
      return;
    }
  }

  #take(news?: Uint8Array, application?: string): void {
    const isOutdated = application !== this.kept.application || this.#stored !== "yes";
    this.kept = { save: news ?? this.kept.save, application };
    if (news || (this.isPlayed && isOutdated)) void this.#write(this.isPlayed);
  }

  async #write(isPlayed: boolean): Promise<void> {
    this.#stored = isPlayed ? "yes" : "unplayed";
    this.isHeld &&= !isPlayed;
    if (this.isHeld) return;
    if (isPlayed) this.#listener.changed();
    const isStored = await this.store.write(this.kept, isPlayed).then(
      () => true,
      () => false,
    );
    if (!isStored) this.#stored = "no";
    if (isPlayed) this.#listener.written(isStored);
  }
}
