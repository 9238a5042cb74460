import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Bitmap } from "../media/frame.js";
import { encodeBitmap } from "../media/write-png.js";
import { print, shellWord } from "../output.js";
import { type Claims, checkScreen, isBlackAndWhite, shownPath } from "../snapshots/check-screen.js";
import { FAILURE_ENDING, PICTURE_ENDING, writeIfAble } from "../snapshots/golden.js";
import type { Runner, Snapshot } from "./runner.js";

/** The little that the matcher needs of Playwright's TestInfo. */
interface TestInfo {
  file: string;
  line: number;
  outputDir: string;
  config: { configFile?: string; updateSnapshots: "all" | "changed" | "missing" | "default" | "none" };
  project: { name: string; ignoreSnapshots: boolean };
  attachments: { name: string; contentType: string; path?: string }[];
  snapshotPath(name: string): string;
}

interface Playwright {
  test: { info(): TestInfo };
  expect(file: Buffer): { toMatchSnapshot(name: string): void };
}

/** For this worker. A retry gets a new one. */
const claims: Claims = new Map();

/** Playwright tells a matcher nothing of the test, so it is asked. The worker's script is part of the copy that runs. */
function runningPlaywright(): Playwright | undefined {
  const [, script] = process.argv;
  if (!script || process.env.TEST_WORKER_INDEX === undefined) return undefined;
  return createRequire(script)("playwright/test");
}

/** Playwright takes a file's name as a pattern. */
function acceptCommand({ file, line, config: { configFile }, project }: TestInfo): string {
  const pattern = shownPath(file)
    .replaceAll("\\", "/")
    .replace(/[$()*+?[\]^{|}]/g, "\\$&");
  const config = configFile && shownPath(configFile);
  const words = [
    `${pattern}:${line}`,
    config && !config.startsWith("playwright.config.") && `--config=${config}`,
    project.name && `--project=${project.name}`,
  ];
  return `npx playwright test ${words.flatMap((word) => (word ? shellWord(word) : [])).join(" ")} -u`;
}

/** For the files of a failure. One test may fail on a name more than once, softly or while it polls. */
function freshStem({ outputDir }: TestInfo, fileName: string): string {
  let stem = fileName;
  for (let copy = 1; existsSync(join(outputDir, stem + FAILURE_ENDING)); copy++) stem = `${fileName}-${copy}`;
  return stem;
}

function check({ test, expect }: Playwright, { name, fileName, screen }: Snapshot): string | undefined {
  const info = test.info();
  if (info.project.ignoreSnapshots) return undefined;
  const mode = info.config.updateSnapshots;
  const updates = mode === "all" || mode === "changed";
  const golden = info.snapshotPath(fileName + PICTURE_ENDING);
  // Whether writing a missing golden also fails the test, and bars its retries, is Playwright's own to decide.
  if (!updates && mode !== "none" && isBlackAndWhite(screen) && !existsSync(golden)) {
    expect(encodeBitmap(screen.bitmap)).toMatchSnapshot(fileName + PICTURE_ENDING);
  }
  const stem = freshStem(info, fileName);
  const { failure, picture, expected, written } = checkScreen(screen, {
    name,
    golden,
    picture: join(info.outputDir, stem + FAILURE_ENDING),
    accept: acceptCommand(info),
    write: updates ? "all" : "none",
    claims,
  });
  if (written) print(`${written} ${shownPath(golden)}`);

  const attach = (ending: string, path?: string): void => {
    if (path) info.attachments.push({ name: stem + ending, contentType: "image/png", path });
  };
  const attachScreen = (ending: string, bitmap: Bitmap): void =>
    attach(ending, writeIfAble(join(info.outputDir, stem + ending), encodeBitmap(bitmap)));
  attach(FAILURE_ENDING, picture);
  // The report gives a pair with these endings a slider.
  if (expected) attachScreen(`-expected${PICTURE_ENDING}`, expected);
  if (failure && isBlackAndWhite(screen)) attachScreen(`-actual${PICTURE_ENDING}`, screen.bitmap);
  return failure;
}

export function findPlaywright(): Runner | undefined {
  const playwright = runningPlaywright();
  return playwright && ((snapshot) => check(playwright, snapshot));
}
