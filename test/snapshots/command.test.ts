import { renameSync, rmSync, symlinkSync } from "node:fs";
import { PNG } from "pngjs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Device } from "../../host/machine/device.js";
import { runSuite } from "../../host/node/snapshots/suite.js";
import { DICE_DIALECT } from "../../host/script/dice/dialect.js";
import { sandbox } from "../cli/sandbox.js";
import { play, ROLLED } from "../script/play.js";
import { edited } from "./pictures.js";

const SCRIPT = `${ROLLED}snap roll\ntap "die 1"\ntap 80 120\nsnap roll-2\n`;
const [FIRST, SECOND] = ["t/__goldens__/a/roll.png", "t/__goldens__/a/roll-2.png"];

function accepted(files = {}) {
  const box = sandbox({ "t/a.taps": SCRIPT, ...files });
  expect(box.run("test", "t", "--update").status).toBe(0);
  return box;
}

function outcome(box, ...args) {
  const { status, stdout, stderr } = box.run("test", "t", "--json", ...args);
  expect(stderr).toBe("");
  return { status, ...JSON.parse(stdout) };
}

it("fails without goldens, writes them only on --update, and then passes", () => {
  const box = sandbox({ "t/a.taps": SCRIPT });
  expect(outcome(box)).toMatchObject({
    status: 1,
    ok: false,
    failures: [{ kind: "missing", line: 5 }, { name: "roll-2" }],
  });
  expect(box.files()).toEqual(["t/a.taps"]);
  expect(outcome(box, "--update")).toMatchObject({ status: 0, written: [FIRST, SECOND] });
  expect(box.run("test", "t")).toEqual({ status: 0, stdout: "1 script: 2 checks passed\n", stderr: "" });
  expect(box.run("test", "t/a.taps").status).toBe(0);
  expect(box.read(FIRST).length).toBeLessThan(1000);
});

it("explains one changed pixel, and accepts that snapshot alone by the command that it prints", async () => {
  const box = accepted();
  const roll = (await play(ROLLED)).machine.controls().find(({ name }) => name === "Roll");
  const [x, y] = [roll.x + 2, roll.y + 2];
  for (const golden of [FIRST, SECOND]) box.write(golden, edited(box.read(golden), [x, y]));
  const { status, stdout } = box.run("test", "t");
  expect(status).toBe(1);
  expect(stdout).toContain(
    `t/a.taps:5: roll: 1 pixel differs (0 added, 1 removed) in a 1x1 box at x ${x}, y ${y}\n  1 in button 'Roll'\n`,
  );
  expect(stdout).toMatch(new RegExp(`y ${y} +[.#]{3}-[.#]{3}\n`));
  expect(PNG.sync.read(box.read("t/__failures__/a/roll.diff.png")).width).toBeGreaterThan(3 * 640);

  expect(box.run(.../accept: +npx palm5000 (.*)/.exec(stdout)[1].split(" ")).status).toBe(0);
  expect(outcome(box).failures).toMatchObject([
    { name: "roll-2", pixels: 1, box: { x, y, width: 1, height: 1 } },
  ]);
  expect(box.files()).toEqual(["t/__failures__/a/roll-2.diff.png", SECOND, FIRST, "t/a.taps"]);
});

it("keeps a golden that was saved again, and repairs a broken one", () => {
  const box = accepted();
  const resaved = edited(box.read(FIRST));
  box.write(FIRST, resaved);
  box.write(SECOND, box.read(SECOND).subarray(0, 99));
  expect(outcome(box)).toMatchObject({
    status: 1,
    passed: 1,
    failures: [{ message: "the golden is a broken PNG: it is cut short" }],
  });
  expect(outcome(box, "--update").written).toEqual([SECOND]);
  expect(box.read(FIRST)).toEqual(resaved);
});

it("shows only the sounds that changed", () => {
  const box = accepted({ "t/a.taps": `${ROLLED}hear roll\n` });
  const golden = "t/__goldens__/a/roll.tones.txt";
  const lines = String(box.read(golden)).trim().split("\n");
  box.write(golden, lines.with(1, "second").with(-1, "last").join("\n"));
  const { stdout } = box.run("test", "t");
  expect(stdout).toContain("from line 2");
  expect(stdout.match(/^ +[-+] .*/gm).map((line) => line.trim())).toEqual([
    "- second",
    "- last",
    `+ ${lines[1]}`,
    `+ ${lines.at(-1)}`,
  ]);
});

it("snapshots sound as a list of tones", () => {
  const script = `${ROLLED}hear roll\nhear nothing\ntap die 1\nhear pull\n`;
  const box = accepted({ "t/a.taps": script });
  const tones = (name) => String(box.read(`t/__goldens__/a/${name}.tones.txt`));
  expect(tones("nothing")).toBe("silence\n");
  expect(tones("roll")).toMatch(/^(at \d+ ms: \d+ Hz for \d+ ms, amplitude 32\n){2,}$/);
  box.write("t/__goldens__/a/roll.tones.txt", `\ufeff${tones("roll").replaceAll("\n", "\r\n")}`);
  expect(outcome(box)).toMatchObject({ status: 0, passed: 3 });
  box.write("t/a.taps", `preferences sound 3\n${script}`);
  const { status, stdout } = box.run("test", "t", "--filter", "pull");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/- at 0 ms: .*amplitude 32\n.*\+ at 0 ms: .*amplitude 64/s),
  ]);
});

describe("unused goldens", () => {
  it("are listed, and removed by a full --update, which leaves all other files", () => {
    const box = accepted({ "t/deep/b.taps": "snap x\nhear x" });
    rmSync(box.path("t/deep/b.taps"));
    box.write("t/a.taps", SCRIPT.replace("snap roll-2", ""));
    const screen = box.read(FIRST);
    const others = {
      "t/picture.png": screen,
      "t/a.roll-2.png": screen,
      "t/__snapshots__/a.test.js/x.png": screen,
      "t/__goldens__/a/logo.png": PNG.sync.write(new PNG({ width: 9, height: 9 })),
      "t/__goldens__/a/notes.tones.txt": "my notes",
      "elsewhere/x.png": screen,
    };
    for (const [name, content] of Object.entries(others)) box.write(name, content);
    symlinkSync(box.path("elsewhere"), box.path("t/__goldens__/linked"), "junction");
    const unused = [SECOND, "t/deep/__goldens__/b/x.png", "t/deep/__goldens__/b/x.tones.txt"];
    expect(outcome(box)).toMatchObject({ status: 0, unused });
    expect(outcome(box, "--update", "--filter", "a").removed).toEqual([]);
    const before = box.files();
    expect(outcome(box, "--update").removed).toEqual(unused);
    expect(box.files()).toEqual(before.filter((file) => !unused.includes(file)));
  });

  it.each([
    ["jump", 2],
    ["tap Nothing", 2],
    ["expect turnPoints 9", 1],
  ])("stay, and a script writes none, when it fails at %s", (step, status) => {
    const box = accepted();
    const before = box.files();
    box.write("t/a.taps", `${ROLLED}snap new\n${step}\n`);
    expect(outcome(box, "--update")).toMatchObject({ status, failures: [{ file: "t/a.taps", line: 6 }] });
    expect(box.files()).toEqual(before);
  });

  it("are not those whose names differ only in case or in Unicode form", () => {
    const box = accepted({ "t/a.taps": "snap Zoë" });
    renameSync(box.path("t/__goldens__/a/Zoë.png"), box.path("t/__goldens__/a/zoe\u0308.png"));
    renameSync(box.path("t/a.taps"), box.path("t/A.TAPS"));
    expect(outcome(box, "--update")).toMatchObject({ passed: 1, written: [], removed: [] });
  });
});

it("keeps the same name apart in different scripts", () => {
  const box = accepted({
    "t/a.taps": "snap b.c",
    "t/a.b.taps": "type x\nsnap c",
    "t/a/b.taps": "type y\nsnap c",
  });
  expect(outcome(box)).toMatchObject({ status: 0, scripts: 3, passed: 3 });
  expect(outcome(box, "--filter", "A/B")).toMatchObject({ scripts: 2 });
});

it("refuses names that are unsafe or taken, and still runs the other scripts", () => {
  const names = ["../up", '"a\\\\b"', "a:b", "NUL", "dot.", ".hidden", "x".repeat(121), "one\nsnap ONE"];
  const box = sandbox({
    ...Object.fromEntries(names.map((name, index) => [`t/${index}.taps`, `snap ${name}`])),
    "t/z.taps": "snap z",
  });
  const { status, failures, written } = outcome(box, "--update");
  expect([status, written]).toEqual([2, ["t/__goldens__/z/z.png"]]);
  expect(failures.map(({ message }) => /cannot name a golden|already has a snap/.test(message))).toEqual(
    names.map(() => true),
  );
});

it("does not pass when there is nothing to check", () => {
  const box = accepted({ "empty/notes.txt": "", "idle/a.taps": "tap OK" });
  expect(box.run("test", "idle")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing was checked"),
  });
  expect(box.run("test", "empty")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no .taps scripts"),
  });
  expect(box.run("test", "t", "--filter", "a/rool")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did you mean 'a/roll'"),
  });
});

it("gives the line at which the core traps, and goes on to the next script", async () => {
  const box = sandbox({ "a.taps": "press menu\nwait 77", "b.taps": "expect shown OK" });
  const { advance } = Device.prototype;
  const spy = vi.spyOn(Device.prototype, "advance").mockImplementation(function (ms) {
    if (ms === 77) throw new WebAssembly.RuntimeError("unreachable");
    advance.call(this, ms);
  });
  onTestFinished(() => spy.mockRestore());
  expect(await runSuite(box.root, DICE_DIALECT, {})).toMatchObject({
    passed: 1,
    failures: [{ line: 2, message: expect.stringContaining("the core trapped") }],
  });
});

it.each(["", "\ufeff\r\n# to do\r\n"])(
  "a script that has become empty is a mistake, and keeps its goldens (%j)",
  (text) => {
    const box = sandbox({ "a.taps": "snap first" });
    box.run("test", ".", "--update");
    box.write("a.taps", text);
    const { status, stderr } = box.run("test", ".", "--update");
    expect([status, stderr, box.files()]).toEqual([
      2,
      "a.taps:1: the script is empty\n",
      ["__goldens__/a/first.png", "a.taps"],
    ]);
  },
);
