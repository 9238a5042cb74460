import { resolve } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { FORM_NAMES } from "../../host/machine/dice/generated/names.js";
import { reportOutcome } from "../../host/node/commands/gremlins.js";
import { sandbox } from "../cli/sandbox.js";

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

test("a quick run reaches every form, finishes both games and finds nothing", () => {
  const box = sandbox();
  const { status, stdout, stderr } = box.run("gremlins", "--events", "200,000", "--seed", "1", "--json");
  const outcome = JSON.parse(stdout);
  expect(outcome).toMatchObject({ seed: 1, events: 200_000, failure: null, formsNotReached: [] });
  expect([...outcome.formsReached, "Blank", "FatalAlert"].sort()).toEqual(Object.values(FORM_NAMES).sort());
  expect(outcome.gamesFinished["5000"]).toBeGreaterThan(20);
  expect(outcome.gamesFinished.sam5000).toBeGreaterThan(20);
  expect(outcome.restarts).toBeGreaterThan(50);
  expect({ status, stderr, files: box.files() }).toEqual({ status: 0, stderr: "", files: [] });
});

test("a game that is given up and left within one step is no fault", () => {
  const { status, stdout } = sandbox().run(
    "gremlins",
    "--replay",
    resolve("test/gremlins/given-up-unseen.taps"),
  );
  expect([status, stdout.includes("FAILED")]).toEqual([0, false]);
});

test("the seed that a run prints repeats it", () => {
  const box = sandbox();
  const { stdout } = box.run("gremlins", "--events", "60");
  const [, seed] = /^Seed (\d+): 60 events in/.exec(stdout);
  expect(stdout).toContain("Not reached: ");
  expect(box.run("gremlins", "--events", "60", "--seed", seed).stdout).toBe(stdout);
});

test.each([
  ["--events", "0"],
  ["--events", "many"],
  ["--seed", "4294967296"],
])("refuses %s %s", (flag, value) => {
  const { status, stderr } = sandbox().run("gremlins", flag, value);
  expect(status).toBe(2);
  expect(stderr).toContain("Allowed: a whole number from");
});

test("a failure writes its script, says how to play it, and exits with 1", () => {
  const box = sandbox();
  const home = process.cwd();
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const outcome = {
    events: 9,
    trials: 1,
    restarts: 0,
    finished: { "5000": 0, sam5000: 0 },
    formsReached: ["Table"],
    formsNotReached: [],
    failure: { check: "score" as const, message: "too much", script: "seed 3\n" },
  };
  process.chdir(box.root);
  try {
    reportOutcome(outcome, 7);
    reportOutcome(outcome, 7, true);
  } finally {
    process.chdir(home);
  }
  const [text, json] = write.mock.calls.map(([printed]) => String(printed)).filter((part) => part !== "\n");
  expect(text).toContain(
    "FAILED (score): too much\nTo play it again: palm5000 gremlins --replay gremlins-7.taps",
  );
  expect(JSON.parse(json).failure).toEqual({ check: "score", message: "too much", file: "gremlins-7.taps" });
  expect(box.read("gremlins-7.taps").toString()).toBe("seed 3\n");
  expect(process.exitCode).toBe(1);
});

test("--replay makes the checks on a script, and names a mistake in it", () => {
  const box = sandbox({
    "good.taps": "players Ann Bob\ntap Roll\nrestart\nsnap a",
    "bad.taps": "tap Rol",
    "cut.taps": "resume UDVLUw==",
  });
  expect(box.run("gremlins", "--replay", "good.taps")).toMatchObject({
    status: 0,
    stdout: "Every check held.\n",
  });
  expect(box.run("gremlins", "--replay", "bad.taps")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no control 'Rol'"),
  });
  expect(box.run("gremlins", "--replay", "cut.taps")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("FAILED (save)"),
  });
});
