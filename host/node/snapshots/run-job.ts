// Plays one script and makes its checks.
import { join } from "node:path";
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { Control } from "../../machine/types.js";
import { playScript } from "../../script/player.js";
import { atLine, UnexpectedFault } from "../../script/steps.js";
import { SoundList } from "../media/sound-list.js";
import { encodeFrame } from "../media/write-png.js";
import { inFile } from "../script-file.js";
import { UsageError } from "../usage-error.js";
import { compareScreen, compareSound, encodeSound, FAILURE_ENDING } from "./golden.js";
import { traitsOf } from "./groups.js";
import type { Mismatch } from "./mismatch.js";
import { type CheckRecord, type Failure, mistakeFailure, type Outcome } from "./outcome.js";
import type { Job, Snapshot } from "./plan.js";
import type { Updates } from "./updates.js";

export interface Settings {
  /** Present under --update. */
  updates?: Updates;
  /** Under --group: only a snapshot that differs as this group's do is reported or written. */
  group?: string;
  acceptCommand(job: Job, id: string): string;
  /** Called after each snapshot. */
  onSnapshot(job: Job): void;
}

export function failurePath({ failures }: Job, { name }: Snapshot): string {
  return join(failures, name + FAILURE_ENDING);
}

type Found = Mismatch & Pick<Failure, "controls">;

function isInGroup({ expected, actual, controls }: Found, id: string): boolean {
  if (!expected || !actual || !controls) return false;
  const { alike, varied } = traitsOf({ expected, actual }, controls);
  return id === alike || id === varied;
}

class JobRun {
  line = 1;
  /** By line. */
  readonly checks = new Map<number, CheckRecord>();
  #sounds = new SoundList();
  #checkedAt = performance.now();

  constructor(
    private readonly job: Job,
    private readonly settings: Settings,
    private readonly outcome: Outcome,
  ) {
    const { file, script, snapshots } = job;
    for (const { kind, line } of script.steps) {
      const snapshot = kind === "snap" || kind === "hear" ? snapshots.get(line) : undefined;
      if (!snapshot && kind !== "expect") continue;
      const name = `${kind} ${snapshot?.name ?? `at line ${line}`}`;
      this.checks.set(line, { file, line, name, isReached: false, ms: 0 });
    }
  }

  async play(): Promise<void> {
    const { script, snapshots } = this.job;
    // Making speech costs far more than playing, so only what leads up to a `hear` that is taken is made.
    const hears = script.steps.filter(({ kind }) => kind === "hear").map(({ line }) => snapshots.has(line));
    const lastTaken = hears.lastIndexOf(true);
    let heard = 0;
    let last: HostedDevice | undefined;
    for await (const { device, ms, line, check } of playScript(script)) {
      this.line = line;
      if (last !== device) last?.discard();
      last = device;
      if (ms) device.advance(ms);
      if (hears[heard]) this.#sounds.listenTo(device);
      else if (heard < lastTaken) {
        device.takeTones();
        device.takeSpeech();
      }
      if (!check) continue;
      const snapshot = snapshots.get(line);
      if (check.kind === "expect") {
        if (!this.#expect(device, line) && check.stops) break;
      } else if (snapshot && check.kind === "snap") this.#snap(device, snapshot, line);
      else if (snapshot) this.#hear(snapshot, line);
      if (check.kind === "hear") heard++;
    }
    last?.discard();
  }

  #record(failure?: Failure, draft?: string): void {
    const now = performance.now();
    Object.assign(this.checks.get(this.line) as CheckRecord, {
      isReached: true,
      ms: now - this.#checkedAt,
      failure,
      draft,
    });
    this.#checkedAt = now;
    if (failure) this.outcome.failures.push(failure);
    else if (!draft) this.outcome.passed++;
  }

  /** Returns whether it held. */
  #expect(device: HostedDevice, line: number): boolean {
    const message = this.job.script.expectations.get(line)?.(device);
    this.#record(message ? { kind: "expect", file: this.job.file, line, message } : undefined);
    return !message;
  }

  #snap(device: HostedDevice, snapshot: Snapshot, line: number): void {
    const { frame } = device;
    let controls: Control[] | undefined;
    const mismatch = compareScreen(snapshot.golden, frame, () => (controls = device.controls()));
    this.#note(snapshot, line, mismatch && { ...mismatch, controls }, frame, () => encodeFrame(frame));
  }

  #hear(snapshot: Snapshot, line: number): void {
    const sounds = this.#sounds.describe();
    const text = encodeSound(sounds);
    this.#sounds = new SoundList();
    this.#note(snapshot, line, compareSound(snapshot.golden, sounds), text, () => text);
  }

  #note(
    snapshot: Snapshot,
    line: number,
    mismatch: Found | undefined,
    actual: Uint8Array | string,
    encode: () => Uint8Array | string,
  ): void {
    const { job, settings } = this;
    const { name, id, golden } = snapshot;
    settings.onSnapshot(job);
    if (mismatch && settings.group !== undefined && !isInGroup(mismatch, settings.group)) {
      job.snapshots.delete(line);
      this.checks.delete(line);
      this.outcome.outsideGroup++;
      return;
    }
    const clash = settings.updates?.claim({ golden, file: job.file, line }, actual, mismatch && encode());
    if (clash || !mismatch) this.#record(clash);
    else if (settings.updates) this.#record(undefined, golden);
    else {
      const picture = mismatch.expected && failurePath(job, snapshot);
      const accept = settings.acceptCommand(job, id);
      this.#record({ ...mismatch, file: job.file, line, name, golden, picture, accept });
    }
  }
}

/** Adds what it finds to the outcome. It writes nothing: goldens and pictures wait for the end of the run. */
export async function runJob(job: Job, settings: Settings, outcome: Outcome): Promise<void> {
  const run = new JobRun(job, settings, outcome);
  try {
    await run.play();
  } catch (thrown) {
    if (thrown instanceof UnexpectedFault) {
      outcome.failures.push({ kind: "fault", file: job.file, line: thrown.line, message: thrown.message });
      return;
    }
    const error = inFile(job.file, atLine(run.line, thrown));
    if (!(error instanceof UsageError)) throw error;
    outcome.failures.push(mistakeFailure(error));
  } finally {
    for (const check of run.checks.values()) outcome.checks.push(check);
  }
}
