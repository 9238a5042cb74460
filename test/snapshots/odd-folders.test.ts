// Links, odd names and other runs: nothing of a user's is destroyed or passed over in silence.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { replacing, sandbox } from "../cli/sandbox.js";

const [SCRIPT, OTHER] = ["snap x", "type other\nsnap x"];

function accepted(files = {}) {
  const box = sandbox({ "t/a.taps": SCRIPT, ...files });
  expect(box.run("test", "t", "--update").status).toBe(0);
  return box;
}

function outcome(box, ...args) {
  const { status, stdout } = box.run("test", "t", "--json", ...args);
  return { status, ...JSON.parse(stdout) };
}

describe.skipIf(process.platform === "win32")("links", () => {
  it.each([
    ["t/__goldens__/a", "t/__goldens__/moved"],
    ["t/__goldens__/a/x.png", "t/__goldens__/a/moved.png"],
    ["t/__goldens__/a", "t/deep/__goldens__/moved"],
    ["t/__goldens__", "t/deep/__goldens__"],
  ])("keep a golden in use, when %s leads to %s", (link, target) => {
    const box = accepted();
    mkdirSync(box.path(`${target}/..`), { recursive: true });
    renameSync(box.path(link), box.path(target));
    symlinkSync(box.path(target), box.path(link));
    expect(outcome(box, "--update")).toMatchObject({ status: 0, passed: 1, written: [], removed: [] });
    expect(outcome(box)).toMatchObject({ status: 0, unused: [] });
  });

  it("lead --update to a folder that is yet to be", () => {
    const box = sandbox({ "t/a.taps": SCRIPT });
    symlinkSync("../kept", box.path("t/__goldens__"));
    expect(outcome(box, "--update").status).toBe(0);
    expect(existsSync(box.path("kept/a/x.png"))).toBe(true);
  });

  it.each(["a", "b", "c"])("let scripts share a golden, but not overwrite it when %s changes", (changed) => {
    const box = accepted();
    const golden = box.read("t/__goldens__/a/x.png");
    for (const name of "bc") {
      box.write(`t/${name}.taps`, SCRIPT);
      symlinkSync("a", box.path(`t/__goldens__/${name}`));
    }
    expect(outcome(box, "--update")).toMatchObject({ status: 0, passed: 3 });
    box.write(`t/${changed}.taps`, OTHER);
    const { status, written, failures } = outcome(box, "--update");
    expect([status, written, failures[0].message]).toEqual([
      2,
      [],
      expect.stringContaining("also the golden of t/a.taps"),
    ]);
    expect(box.read("t/__goldens__/a/x.png")).toEqual(golden);
    for (const name of "abc") box.write(`t/${name}.taps`, OTHER);
    expect(outcome(box, "--update")).toMatchObject({ status: 0, written: ["t/__goldens__/a/x.png"] });
  });

  it("and all else that may hold a script are run or named as skipped", () => {
    const unseen = ["t/._a.taps", "t/.cache/notes.txt", "t/node_modules/p/x.taps", "t/notes.txt"];
    const named = ["t/.draft.taps", "t/.old/deep/x.taps", "t/b.taps.txt", "far/x.taps"];
    const box = accepted(Object.fromEntries([...unseen, ...named].map((name) => [name, SCRIPT])));
    const links = {
      "t/far": "../far",
      "t/gone": "../gone",
      "t/round": ".",
      "t/x.taps": "../far/x.taps",
      "t/y": "notes.txt",
      "t/__goldens__/z": "../../far",
    };
    for (const [link, target] of Object.entries(links)) symlinkSync(target, box.path(link));
    const { status, scripts, skipped } = outcome(box, "--update");
    expect([status, scripts]).toEqual([0, 2]);
    expect(skipped.map(({ path }) => path)).toEqual([
      "t/.draft.taps",
      "t/.old",
      "t/b.taps.txt",
      "t/far",
      "t/gone",
      "t/round",
      "t/__goldens__/z",
    ]);
    expect(box.run("test", "t").stdout).toMatch(/skipped t\/far: a link to a folder.*passed, 7 skipped\n$/s);
    for (const script of ["t/a.taps", "t/x.taps"]) rmSync(box.path(script));
    expect(box.run("test", "t").stderr).toMatch(/no .taps scripts.*skipped t\/far/s);
  });
});

// Other systems refuse to make such names.
it.runIf(process.platform === "linux")("runs, accepts and tidies where names are not UTF-8", () => {
  const box = sandbox({ "t/a.taps": SCRIPT });
  const latin1 = (name: string) => Buffer.concat([Buffer.from(box.path("t/")), Buffer.from(name, "latin1")]);
  for (const folder of ["café", "cafè"]) {
    mkdirSync(latin1(folder));
    writeFileSync(latin1(`${folder}/ü.taps`), "snap Zoë");
  }
  expect(outcome(box, "--update")).toMatchObject({ status: 0, scripts: 3 });
  expect(outcome(box)).toMatchObject({ status: 0, passed: 3, unused: [] });
  writeFileSync(latin1("café/ü.taps"), "type other\nsnap Zoë");
  const { stdout } = box.run("test", "t");
  expect(stdout).toContain("FAIL t/caf\\udce9/\\udcfc.taps:2");
  expect(readdirSync(latin1("café/__failures__/ü"))).toEqual(["Zoë.diff.png"]);
  expect(outcome(box, "--update", "--filter", /--filter '(.*)'/.exec(stdout)[1]).written).toHaveLength(1);
  rmSync(latin1("café/ü.taps"));
  expect(outcome(box, "--update").removed).toHaveLength(1);
  expect(readdirSync(latin1("café"))).toEqual([]);
  expect(box.run("test", "t/caf\ufffd").stderr).toContain("not UTF-8");
});

it("names a folder that it may not read, runs the rest, and removes nothing", async () => {
  const box = accepted({ "t/b.taps": SCRIPT, "t/locked/notes.txt": "" });
  rmSync(box.path("t/b.taps"));
  const deny = `(real) => (path, options) => {
    if (String(path).endsWith("locked")) throw Object.assign(new Error("denied"), { code: "EACCES" });
    return real(path, options);
  }`;
  expect(await box.start(["test", "t", "-u"], replacing("fs", "readdirSync", deny))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/locked: permission is denied/),
    stdout: expect.stringContaining("1 check passed, 1 mistake"),
  });
  expect(box.files()).toContain("t/__goldens__/b/x.png");
});

it("lets updates overlap", async () => {
  const box = accepted();
  const golden = box.read("t/__goldens__/a/x.png");
  for (let index = 0; index < 2000; index++)
    box.write(`t/__goldens__/old-${index % 200}/${index}.png`, golden);
  box.write("t/b.taps", OTHER);
  const runs = await Promise.all([1, 2, 3].map(() => box.start(["test", "t", "-u", "--json"])));
  expect(runs).toMatchObject(runs.map(() => ({ status: 0, stderr: "" })));
  expect(runs.flatMap(({ stdout }) => JSON.parse(stdout).removed)).toHaveLength(2000);
  expect(box.files()).toEqual(["t/__goldens__/a/x.png", "t/__goldens__/b/x.png", "t/a.taps", "t/b.taps"]);
});

it("makes a folder again that another run has just tidied away", async () => {
  const box = sandbox({ "t/a.taps": SCRIPT });
  const undoFirst = "(real, calls = 0) => (...given) => calls++ && real(...given)";
  expect(await box.start(["test", "t", "-u"], replacing("fs", "mkdirSync", undoFirst))).toMatchObject({
    status: 0,
  });
  expect(box.files()).toContain("t/__goldens__/a/x.png");
});
