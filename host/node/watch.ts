// Does a piece of work again whenever its files change.
import type { Stats } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { printError } from "./output.js";

/** An editor or a checkout changes several files at once. */
const QUIET_MS = 100;

export interface Watched {
  paths: string[];
  /** Asked first without `stats`, and then with them. */
  ignored: RegExp | ((path: string, stats?: Stats) => boolean);
}

/**
 * Each turn has a watcher of its own, which is ready before the work starts. So what is watched may differ from
 * turn to turn, and no change falls between the two.
 */
export async function repeatOnChange(describe: () => Watched, work: () => Promise<void>): Promise<never> {
  const { watch } = await import("chokidar");
  for (;;) {
    const { paths, ignored } = describe();
    const watcher = watch(paths, { ignored, ignoreInitial: true, ignorePermissionErrors: true });
    let changes = 0;
    const changed = new Promise((resolve) => watcher.on("all", () => resolve(++changes)));
    // A system that is out of watches says so for every file.
    watcher.on("error", () => {});
    watcher.once("error", (error) => printError(`Some changes will go unseen: ${(error as Error).message}`));
    try {
      await new Promise<void>((resolve) => watcher.once("ready", resolve));
      await work();
      await changed;
      for (let seen = 0; seen < changes; await sleep(QUIET_MS)) seen = changes;
    } finally {
      await watcher.close();
    }
  }
}
