// `palm5000 test` and palm5000/testing, on programs.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { createMachine } from "../../../dist/prc.js";
import { assertGolden } from "../../../dist/testing.js";
import { programFile } from "../support.js";
import { CRASH, withPrograms } from "./support.js";

const DICE = "players Ann Bob\nexpect canRoll yes\nsnap table";

/** The files that a module of dist/ loads before it runs. */
function loadedBy(name: string): string[] {
  const imports = readFileSync(`dist/${name}`, "utf8").matchAll(/^(?:import|.*\bfrom) "\.\/(.*)";$/gm);
  return [name, ...[...imports].flatMap(([, next]) => loadedBy(next))];
}

test("the goldens of the sample hold on the core that ships", () => {
  expect(withPrograms().run("test", resolve("test/prc/screens"))).toMatchObject({ status: 0, stderr: "" });
});

test("a folder may mix both kinds, and a failure names the program's control", () => {
  const script = (lines: string) => `program ../../lights.prc\n${lines}\nsnap board`;
  const box = withPrograms({ "screens/dice.taps": DICE, "screens/palm/lights.taps": script("") });
  expect(box.run("test", "screens", "-u").stdout).toContain("2 scripts: 1 check passed, 2 goldens written");
  expect(box.run("test", "screens")).toMatchObject({ status: 0, stdout: "2 scripts: 3 checks passed\n" });

  box.write("screens/palm/lights.taps", script("pen down Restart"));
  const { status, stdout } = box.run("test", "screens");
  expect(status).toBe(1);
  expect(stdout).toMatch(/FAIL screens.palm.lights.taps:3: board: .*\n +\d+ in button 'Restart'/);
});

test("a fault fails its script and no other, and the script writes no goldens", () => {
  const box = withPrograms({
    "a.taps": "program trouble.prc\nsnap before\ntap Arm\ntap Fire!\nsnap after",
    "b.taps": DICE,
  });
  const { status, stdout } = box.run("test", ".", "--update", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    failures: [{ kind: "fault", file: "a.taps", line: 4, message: expect.stringMatching(CRASH) }],
    written: [expect.stringContaining("table.png")],
  });
});

test("a bad file is a mistake", () => {
  const box = withPrograms({
    "a.taps": "program cut.prc\nsnap a",
    "cut.prc": programFile("sample").subarray(0, 500),
  });
  expect(box.run("test", ".")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^a.taps:1: cannot open cut.prc: it is damaged: truncated/),
  });
});

test("the sound of a restart comes after the sound before it", () => {
  const box = withPrograms({ "a.taps": "program trouble.prc\nwait 5s\nrestart\nhear both" });
  box.run("test", ".", "-u");
  const starts = String(box.read("__goldens__/a/both.tones.txt"))
    .match(/(?<=^at )\d+/gm)
    .map(Number);
  expect(starts.filter((at) => at >= 5000)).toHaveLength(starts.length / 2);
});

test("the command line and the dice library start without the second core", () => {
  const hasCore = (name: string) =>
    readFileSync(`dist/${name}`, "utf8").includes("// host/machine/prc/generated/");
  expect(["index.js", "element.js", "testing.js", "cli.js"].flatMap(loadedBy).filter(hasCore)).toEqual([]);
  expect(loadedBy("prc.js").some(hasCore)).toBe(true);
});

test("assertGolden takes a program's machine, and names its controls", async () => {
  const golden = withPrograms().path("first.png");
  const palm = await createMachine({ files: [programFile("sample")] });
  palm.settle();
  assertGolden(palm, golden, { update: true });
  assertGolden(palm, golden);
  palm.tap("gadget 10");
  palm.settle();
  expect(() => assertGolden(palm, golden)).toThrow(/in button 'gadget 10'/);
});

test("the types take a program's machine", () => {
  const box = withPrograms({
    "a.mts": `import { createMachine } from "palm5000/prc";
      import { assertGolden } from "palm5000/testing";
      import { expect } from "vitest";
      const palm = await createMachine({ files: [] });
      assertGolden(palm, "a.png");
      expect(palm).toMatchGolden("a");
      // @ts-expect-error
      assertGolden({}, "a.png");`,
  });
  mkdirSync(box.path("node_modules"));
  symlinkSync(resolve("."), box.path("node_modules/palm5000"), "junction");
  symlinkSync(resolve("node_modules/vitest"), box.path("node_modules/vitest"), "junction");
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  const tsc = resolve("node_modules/typescript/bin/tsc");
  const result = spawnSync(process.execPath, [tsc, ...flags, "a.mts"], { cwd: box.root, encoding: "utf8" });
  expect(result).toMatchObject({ stdout: "", status: 0 });
});
