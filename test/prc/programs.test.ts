// Each checking program must log what it logged on genuine Palm OS.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PROGRAM_IMAGE } from "../../host/machine/prc/core.js";
import { DEBUG_PROGRAM_IMAGE } from "../../host/machine/prc/debug-core.js";
import { logOf, PROGRAMS, programFile, start } from "./support.js";

const expectedOf = (name: string) => `${PROGRAMS}/${name}/expected.txt`;
const CHECKS = readdirSync(PROGRAMS).filter((name) => existsSync(expectedOf(name)));

describe.each([
  ["debug", DEBUG_PROGRAM_IMAGE],
  ["release", PROGRAM_IMAGE],
])("on the %s core", (_, image) => {
  test.each(CHECKS)("%s", async (name) => {
    const palm = await start([programFile(name)], {}, image);
    palm.advance(60_000);
    expect(palm.fault).toBeUndefined();
    expect(await logOf(palm)).toEqual(readFileSync(expectedOf(name), "latin1").split("\n").slice(0, -1));
  });
});
