// Writing by a command that a signal may end. None of it leaves a draft behind.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Draft } from "./draft.js";
import { fileError } from "./usage-error.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const MAX_DEAF_MS = 50;

/** Node looks for signals once in each turn of its loop, and the first turn may be past that point. */
async function hearSignals(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

/** A signal ends the process as it would have, but only between two items, and after `tidy`. */
export async function forEachWhole<Item>(
  items: Iterable<Item>,
  use: (item: Item) => void,
  tidy?: () => void,
): Promise<void> {
  const release = (): void => {
    for (const signal of SIGNALS) process.off(signal, end);
  };
  const end = (signal: NodeJS.Signals): void => {
    tidy?.();
    release();
    // Windows cannot send SIGHUP.
    process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
  };
  for (const signal of SIGNALS) process.on(signal, end);
  try {
    let heardAt = performance.now();
    for (const item of items) {
      use(item);
      if (performance.now() - heardAt < MAX_DEAF_MS) continue;
      await hearSignals();
      heardAt = performance.now();
    }
    await hearSignals();
  } finally {
    release();
  }
}

/** As writeWhole, for a file of any size: its parts need not all be in memory. */
export async function writeOutput(path: string, parts: Iterable<Uint8Array | string>): Promise<void> {
  let started: Draft | undefined;
  try {
    const draft = new Draft(path);
    started = draft;
    const steps = function* (): Generator<() => void> {
      for (const part of parts) yield () => draft.add(part);
      yield () => draft.finish();
    };
    // A pipe may block for good, so there a signal must act at once.
    if (!draft.isHidden) for (const step of steps()) step();
    else
      await forEachWhole(
        steps(),
        (step) => step(),
        () => draft.abandon(),
      );
  } catch (error) {
    started?.abandon();
    throw (error as NodeJS.ErrnoException).code ? fileError("write", path, error) : error;
  }
}
