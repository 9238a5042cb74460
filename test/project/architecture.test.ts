// Follows the recipes of docs/architecture.md in a copy of the source.
import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.js";
import { read } from "./sources.js";

const SOURCE = [
  "assembly",
  "host",
  "test/prc/programs/sample/sample.prc",
  "roms-free-resources",
  "asconfig.json",
  "tsconfig.json",
  "package.json",
  "package-lock.json",
];

const BLOCKS = [...read("docs/architecture.md").matchAll(/^ {3}```(\w+) file=(\S+)\n(.*?)^ {3}```/gms)].map(
  ([, language, file, text]) => ({ language, file, text: text.replace(/^ {1,3}/gm, "") }),
);

function patched(source: string, diff: string) {
  const side = (dropped) => diff.replace(dropped, "").replace(/^./gm, "");
  const before = side(/^\+.*\n/gm);
  expect(source.split(before), before).toHaveLength(2);
  return source.replace(before, () => side(/^-.*\n/gm));
}

function copyOfSource() {
  const box = sandbox();
  for (const path of SOURCE) cpSync(path, box.path(path), { recursive: true });
  symlinkSync(resolve("node_modules"), box.path("node_modules"), "junction");
  const node = (...args) => spawnSync(process.execPath, args, { cwd: box.root, encoding: "utf8" });
  return {
    box,
    build: () => node("--import", "tsx", "host/build/build.ts"),
    run: (...args) => node("dist/cli.js", ...args),
  };
}

test("its recipes add a dialog, a rule and an application, and touch nothing of the system", () => {
  expect(BLOCKS.filter(({ file }) => /\/(os|system|toolkit)\//.test(file))).toEqual([]);
  const { box, build, run } = copyOfSource();
  for (const { language, file, text } of BLOCKS) {
    box.write(file, language === "diff" ? patched(String(box.read(file)), text) : text);
  }
  expect(build()).toMatchObject({ status: 0, stderr: "" });

  expect(JSON.parse(run("test", "test/screens", "--update", "--json").stdout)).toMatchObject({
    scripts: 2,
    passed: 2,
    failed: 0,
  });

  const gremlins = JSON.parse(run("gremlins", "--events", "60000", "--seed", "1", "--json").stdout);
  expect(gremlins).toMatchObject({ failure: null, formsReached: expect.arrayContaining(["Lead", "Tally"]) });

  const chanceWith = (fiveAndOne) => {
    box.write("rules.json", JSON.stringify({ playTo: 2500, fiveAndOne }));
    return JSON.parse(run("odds", "--scores", "0,2000", "--rules", "rules.json", "--json").stdout).winChance;
  };
  expect(chanceWith(2500)).toBeGreaterThan(chanceWith(0));

  box.write("old.taps", read("test/saves/fixtures/format-1-recording.taps"));
  expect(run("run", "old.taps").stdout).toContain("3150");
});

test("a changed signature in the core fails the build, at the host's call", () => {
  const { box, build } = copyOfSource();
  const file = "assembly/apps/handheld.ts";
  box.write(file, String(box.read(file)).replace("setTerms(seed: u32,", "setTerms(seed: u32, _salt: u32,"));
  expect(build()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/dice\/options\.ts.*Expected 4 arguments/),
  });
});
