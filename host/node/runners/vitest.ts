import { shellWord } from "../output.js";
import { checkScreen, type Request, shownPath } from "../snapshots/check-screen.js";
import { besideTestFile, type Runner } from "./runner.js";

/** The little that the matcher needs of Vitest's `this`. */
interface Context {
  poll?: boolean;
  testPath?: string;
  task?: { id: string };
  snapshotState?: Partial<Record<"added" | "updated", { increment?(testId: string): void }>> & {
    snapshotUpdateState?: Request["write"];
    /** Before Vitest 4. */
    _updateSnapshot?: Request["write"];
  };
}

const NO_POLLING =
  "expect.poll cannot write a golden, since its first screen may be on the way to the right one; " +
  "wait for the machine, then use expect(palm).toMatchGolden";

export function findVitest({ poll, testPath, task, snapshotState }: Context): Runner | undefined {
  if (!testPath || !snapshotState) return undefined;
  return (snapshot) => {
    const mode = snapshotState.snapshotUpdateState ?? snapshotState._updateSnapshot ?? "none";
    if (poll && mode === "all") throw new Error(NO_POLLING);
    const { failure, written } = checkScreen(snapshot.screen, {
      ...besideTestFile(testPath, snapshotState, snapshot),
      accept: poll ? NO_POLLING : `npx vitest run ${shellWord(shownPath(testPath))} -u`,
      write: poll ? "none" : mode,
    });
    if (written && task) snapshotState[written]?.increment?.(task.id);
    return failure;
  };
}
