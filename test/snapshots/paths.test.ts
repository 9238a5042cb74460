import { rmSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { sandbox } from "../cli/sandbox.js";
import { obey, outcomeOf, withGoldens } from "./outcome.js";

const SCRIPT = "snap x\nsnap x-2";
const NAMES = ["a/turn.taps", "a/other.taps", "a/deep/turn.taps", "b/turn.taps"];
const all = (text: string) => Object.fromEntries(NAMES.map((name) => [name, text]));

it("runs each script once, however the paths overlap or are spelt", () => {
  const box = withGoldens({ ...all(SCRIPT), "a/notes.taps.txt": "" });
  symlinkSync(box.path("a"), box.path("link"), "junction");
  const paths = [
    "a/deep",
    "a/turn.taps",
    "a",
    "./a/",
    box.path("a"),
    "link",
    "b/turn.taps",
    "b/../b/turn.taps",
  ];
  expect(outcomeOf(box, ...paths)).toMatchObject({
    status: 0,
    scripts: 4,
    passed: 8,
    unused: [],
    skipped: [{ path: "a/notes.taps.txt" }],
  });
  // As a shell spells b/*.
  expect(outcomeOf(box, "b/__goldens__", "b/turn.taps")).toMatchObject({ status: 0, scripts: 1 });
});

it("removes unused goldens only under the folders that it is given", () => {
  const box = withGoldens({ ...all(SCRIPT), "a/gone.taps": SCRIPT });
  rmSync(box.path("a/gone.taps"));
  for (const name of NAMES) box.write(name, "snap x");
  expect(outcomeOf(box, "a/turn.taps", "a/deep", "b", "./b", "-u").removed).toEqual([
    "a/deep/__goldens__/turn/x-2.png",
    "b/__goldens__/turn/x-2.png",
  ]);
});

it("prints commands that accept one snapshot, or those of the run, and no other", () => {
  const box = withGoldens(all(SCRIPT));
  for (const name of NAMES) box.write(name, `type other\n${SCRIPT}`);
  const paths = ["a/deep", "a/turn.taps", "b"];
  for (const { accept, golden } of outcomeOf(box, ...paths).failures.slice(1, 4)) {
    expect(obey(box, accept).written).toEqual([golden]);
  }
  expect(obey(box, /Accept all 3 with: (.*)/.exec(box.run("test", ...paths).stdout)[1]).written).toHaveLength(
    3,
  );
  expect(outcomeOf(box, ".").failures.map(({ file }) => file)).toEqual(["a/other.taps", "a/other.taps"]);
});

it("filters in every path, and by path where no name matches", () => {
  const box = withGoldens(all(SCRIPT));
  const taken = (filter: string) => {
    const { scripts, passed } = outcomeOf(box, "a/deep", "a", "b", "--filter", filter);
    return [scripts, passed];
  };
  expect(["turn", "turn/x", "deep/turn/x", "b/turn.taps", "b/turn/x"].map(taken)).toEqual([
    [3, 6],
    [2, 2],
    [1, 1],
    [1, 2],
    [1, 1],
  ]);
});

it("runs nothing when one of the paths is wrong", () => {
  const box = withGoldens(all(SCRIPT));
  box.write("a/turn.taps", "snap new");
  const before = box.files();
  expect(outcomeOf(box, "a", "c", "-u")).toEqual({
    status: 2,
    error: expect.stringContaining("cannot read c"),
  });
  expect(box.files()).toEqual(before);
});

it("does not let a filter that is only in the tested folder's name accept every snapshot", () => {
  const box = sandbox({ "test/screens/a.taps": SCRIPT });
  for (const filter of ["screen", "screens/"]) {
    expect(outcomeOf(box, "test/screens", "-u", "--filter", filter).error).toContain("nothing matches");
  }
  expect(box.files()).toEqual(["test/screens/a.taps"]);
});
