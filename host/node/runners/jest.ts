import { shellWord } from "../output.js";
import { checkScreen, type Request, shownPath } from "../snapshots/check-screen.js";
import { besideTestFile, type Runner } from "./runner.js";

type Tally = "added" | "updated" | "matched";

/** The little that the matcher needs of Jest's `this`. */
interface Context {
  /** Vitest's context is like Jest's, but lacks this. */
  dontThrow?: unknown;
  testPath?: string;
  /** In `test.failing`, whose screen is known to be wrong. */
  testFailing?: boolean;
  currentTestIdentity?(): unknown;
  snapshotState?: Record<Tally, number> & {
    /** Jest has derived it from `-u`, `--ci` and the environment. */
    _updateSnapshot: Request["write"];
    /** Lets a retry take back its own test's counts. An older Jest has only the numbers. */
    _incrementSnapshotCount?(tally: Tally, test: unknown): void;
  };
}

export function findJest(context: Context): Runner | undefined {
  const { dontThrow, testPath, testFailing, snapshotState } = context;
  if (!dontThrow || !testPath || !snapshotState) return undefined;
  return (snapshot) => {
    const { failure, written } = checkScreen(snapshot.screen, {
      ...besideTestFile(testPath, snapshotState, snapshot),
      accept: `npx jest --runTestsByPath ${shellWord(shownPath(testPath))} -u`,
      write: testFailing ? "none" : snapshotState._updateSnapshot,
    });
    // A failure in Jest's counts would fail the run even where the test has caught it.
    if (failure) return failure;
    const tally = written ?? "matched";
    if (snapshotState._incrementSnapshotCount) {
      snapshotState._incrementSnapshotCount(tally, context.currentTestIdentity?.());
    } else snapshotState[tally]++;
    return undefined;
  };
}
