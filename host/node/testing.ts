// palm5000/testing. What is exported here is a promise to users. It must load without any test runner.
/// <reference types="vitest" />
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { refuse } from "../machine/checks.js";
import type { Device } from "../machine/device.js";
import { findJest } from "./runners/jest.js";
import { findPlaywright } from "./runners/playwright.js";
import { findVitest } from "./runners/vitest.js";
import { type Claims, checkScreen } from "./snapshots/check-screen.js";
import { FAILURE_ENDING, FAILURES_FOLDER, PICTURE_ENDING } from "./snapshots/golden.js";
import { checkName } from "./snapshots/names.js";
import { readScreen } from "./snapshots/read-screen.js";

interface GoldenMatcher<Result> {
  /** Compares a Machine's screen, a frame, a PNG's bytes or `{ width, height, data }` with the golden of this name. */
  toMatchGolden(name: string): Result;
}

// In a user's project, the declaration for a runner that is not installed is passed over.
declare module "vitest" {
  // Vitest 4 and 5 give it different type parameters. All have defaults, so this merges with either.
  interface Matchers extends GoldenMatcher<void> {}
}

// @ts-expect-error: it is Jest's, for `@jest/globals`, and is not installed here.
declare module "expect" {
  interface Matchers<R> extends GoldenMatcher<R> {}
}

declare global {
  // For `@types/jest`.
  namespace jest {
    interface Matchers<R> extends GoldenMatcher<R> {}
  }
  namespace PlaywrightTest {
    interface Matchers<R> extends GoldenMatcher<R> {}
  }
}

type Bytes = Uint8Array | Uint8ClampedArray | ArrayBufferLike;

interface Pixels {
  width: number;
  height: number;
  /** RGBA, or packed bits: rows padded to whole bytes, top bit leftmost, 1 for ink. */
  data: Bytes | readonly number[];
}

const UPDATE_VARIABLE = "PALM5000_UPDATE";

const assertedClaims: Claims = new Map();

/**
 * Throws unless a screen equals the PNG at `golden`. The screen is a Machine, a 3,200-byte frame, a PNG's bytes
 * or pixels of any size. With `update`, which PALM5000_UPDATE=1 turns on by default, it writes the golden
 * instead, unless another screen has passed with that file.
 */
export function assertGolden(
  screen: Pick<Device, "frame" | "controls"> | Bytes | Pixels,
  golden: string | URL,
  { update = /^(1|true|yes)$/i.test(process.env[UPDATE_VARIABLE] ?? "") }: { update?: boolean } = {},
): void {
  const path = golden instanceof URL ? fileURLToPath(golden) : golden;
  if (typeof path !== "string" || !path.toLowerCase().endsWith(PICTURE_ENDING)) {
    refuse("golden", golden, `a path or a file URL that ends in ${PICTURE_ENDING}`);
  }
  const name = basename(path).slice(0, -PICTURE_ENDING.length);
  const { failure } = checkScreen(readScreen(screen), {
    name,
    golden: path,
    picture: join(dirname(path), FAILURES_FOLDER, name + FAILURE_ENDING),
    accept: `run the test again with ${UPDATE_VARIABLE}=1 in its environment`,
    write: update ? "all" : "none",
    claims: assertedClaims,
  });
  if (!failure) return;
  const error = new Error(failure);
  Error.captureStackTrace(error, assertGolden);
  throw error;
}

/**
 * A matcher for Vitest, Jest and Playwright Test: `expect.extend({ toMatchGolden })`, then
 * `expect(screen).toMatchGolden("name")`.
 */
export function toMatchGolden(
  this: unknown,
  received: unknown,
  name: string,
): { pass: boolean; message(): string } {
  const context = Object(this);
  const check = findJest(context) ?? findVitest(context) ?? findPlaywright();
  if (!check) throw new Error("toMatchGolden is a matcher; outside expect, use assertGolden");
  if (context.isNot) throw new Error("toMatchGolden cannot be used with .not");
  if (typeof name !== "string") refuse("the golden's name", name, 'text such as "first-roll"');
  const failure = check({ name, fileName: checkName(name), screen: readScreen(received) });
  return { pass: !failure, message: () => failure ?? "" };
}
