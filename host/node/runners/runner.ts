// What the matcher asks of a test runner, and the places that Vitest and Jest share.
import { basename, dirname, join } from "node:path";
import type { Claims, Request } from "../snapshots/check-screen.js";
import { Folder } from "../snapshots/folder.js";
import { FAILURE_ENDING, FAILURES_FOLDER, PICTURE_ENDING } from "../snapshots/golden.js";
import type { Screen } from "../snapshots/read-screen.js";

export interface Snapshot {
  name: string;
  /** The name as files spell it, with no ending. */
  fileName: string;
  screen: Screen;
}

/** Checks a snapshot by the runner's own conventions, and returns the failure, if any. */
export type Runner = (snapshot: Snapshot) => string | undefined;

/** For each run of a test file. Its folder is listed once, however many goldens it has. */
const runs = new WeakMap<object, { goldens: Folder; claims: Claims }>();

/** The runner makes a new `snapshotState` for each run of a test file. */
export function besideTestFile(
  testPath: string,
  snapshotState: object,
  { name, fileName }: Snapshot,
): Omit<Request, "accept" | "write"> {
  const [folder, testFile] = [dirname(testPath), basename(testPath)];
  const run = runs.get(snapshotState) ?? {
    goldens: new Folder(join(folder, "__snapshots__", testFile)),
    claims: new Map(),
  };
  runs.set(snapshotState, run);
  return {
    name,
    golden: run.goldens.pathOf(fileName + PICTURE_ENDING),
    picture: join(folder, FAILURES_FOLDER, testFile, fileName + FAILURE_ENDING),
    claims: run.claims,
  };
}
