import { expect, test } from "vitest";
import { chooseApplication } from "../../../host/machine/prc/files/choose-application.js";
import { readDatabase } from "../../../host/machine/prc/files/database.js";
import { pdb, prc, refusal } from "./build.js";

const CALL_ARM = "NO\xa4\x5a";
const GET_EVENT = "NO\xa1\x1d";
const ARM = "\x1e\xff\x2f\xe1".repeat(20);
const ARM_ONLY = prc("Native", { "amdc 1": ARM });

const choose = (files: Uint8Array[], launch?: string) =>
  chooseApplication(
    files.map((file) => readDatabase(file)),
    launch,
  ).name;

test("takes the application that is named, or the first that can run", () => {
  const files = [pdb(), ARM_ONLY, prc("One"), prc("Two")];
  expect([choose(files), choose(files, "Two")]).toEqual(["One", "Two"]);
  expect(() => choose(files, 2 as never)).toThrow(RangeError);
});

test.each<[Uint8Array[], string | undefined, string]>([
  [[], undefined, "no files were given"],
  [
    [pdb(), prc("Math", {}, { type: "libr" })],
    undefined,
    'only data, libraries or extensions: "Scores", "Math"',
  ],
  [
    [pdb(), prc("One"), prc("Two")],
    "Scores",
    '"Scores": no application has that name; there is "One", "Two"',
  ],
  [[prc("Shell", { "tAIN 1000": "x" })], undefined, '"Shell": it has no code to start'],
  [[prc(), ARM_ONLY], "Native", '"Native": it is ARM code, for Palm OS 5'],
  [[prc("Stub", { "code 1": CALL_ARM, "ARMC 1": ARM })], undefined, '"Stub": it is ARM code, for Palm OS 5'],
])("says why nothing can run %#", async (files, launch, cause) => {
  const message = await refusal(() => choose(files, launch));
  expect(message).toMatch(/^no-application: /);
  expect(message).toContain(cause);
});

test.each<Record<string, string>>([
  { "code 1": CALL_ARM, "code 2": GET_EVENT, "armc 1": ARM },
  { "code 1": CALL_ARM + "Nq".repeat(100), "armc 1": ARM },
  { "code 1": "Nu", "armc 1": ARM },
])("takes a 68000 program with optional ARM code %#", (resources) => {
  expect(choose([prc("Both", resources)])).toBe("Both");
});
