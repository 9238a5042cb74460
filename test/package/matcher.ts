// What the tests of each runner do to the matcher.
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { edited } from "../snapshots/pictures.js";
import { typecheck, writeFiles } from "./consumer.js";

export const ONE_PIXEL = /1 pixel differs .* at x 3, y 100/;

/** The declarations of Jest and Playwright need Node's, which the project must be lent. */
export const WITH_NODE_TYPES = "--types node";

export function changePixel(golden: string) {
  writeFileSync(golden, edited(readFileSync(golden), [3, 100]));
}

export const acceptCommandIn = (failure: string) => /accept: +(.*)/.exec(failure)[1];

/** The test has no mistake in its types, and has one once a number takes the place of its golden's name. */
export async function expectTypedName(project: string, test: string, name: string, flags = "") {
  writeFiles(project, { "right.ts": test, "wrong.ts": test.replace(`Golden("${name}")`, "Golden(1)") });
  const { message } = await typecheck(project, "right.ts wrong.ts", `--module preserve ${flags}`).catch(
    (error) => error,
  );
  expect(message.match(/^.*error TS.*/gm)).toEqual([
    expect.stringMatching(/^wrong\.ts.*'number' is not assignable/),
  ]);
}
