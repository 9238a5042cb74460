import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { ROLLED } from "../script/play.js";
import { CLI, replacing, sandbox } from "./sandbox.js";

const GOLDEN = "__goldens__/a/end.png";

// A limit of one block on the size of files makes each write fail part of the way, as a full disk does.
it.skipIf(process.platform === "win32").each([
  ["run a.taps --png out --scale 8", "out"],
  ["run a.taps --gif out", "out"],
  ["run a.taps --wav out", "out"],
  ["test . --report out", "out"],
  ["test . --update", GOLDEN],
])("leaves the earlier file whole when %s cannot finish writing", (command, file) => {
  const box = sandbox({ "a.taps": `${ROLLED}press find\nsnap end`, [file]: "earlier" });
  const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, CLI, ...command.split(" ")];
  const { status, stderr } = spawnSync("sh", limited, { cwd: box.root, encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot write ${file}`)]);
  expect(String(box.read(file))).toBe("earlier");
  expect(box.files()).toEqual([file, "a.taps"].sort());
});

const onWindows = process.platform === "win32";
const SNAP = `${ROLLED}snap end`;

function inShell(box, line: string) {
  return spawnSync("sh", ["-c", line, "sh", process.execPath, CLI], { cwd: box.root, encoding: "utf8" });
}

it
  .skipIf(!existsSync("/dev/full"))
  .each(["test .", "test . --json", "test . --update", "run a.taps", "--help"])(
  "says that the disk is full when %s cannot print",
  (command) => {
    expect(inShell(sandbox({ "a.taps": SNAP }), `"$@" ${command} > /dev/full`)).toMatchObject({
      status: 2,
      stderr: "palm5000: cannot write the output: the disk is full\n",
    });
  },
);

it.skipIf(!existsSync("/dev/full"))("ends with 2 when not even the error can be printed", () => {
  expect(inShell(sandbox({ "a.taps": SNAP }), '"$@" test . > /dev/full 2>&1').status).toBe(2);
});

it.skipIf(onWindows)("notices output that is cut short", () => {
  const box = sandbox({ "a.taps": `players A B C D\ntap Roll` });
  const { status, stderr } = inShell(box, 'ulimit -f 1; "$@" run a.taps --json > out');
  expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write the output")]);
});

it.skipIf(onWindows).each([
  ["SIGINT", "run long.taps --wav out"],
  ["SIGTERM", "run long.taps --wav out"],
  ["SIGHUP", "run a.taps --gif out"],
  ["SIGINT", "test . --update"],
  ["SIGINT", "say one --wav out"],
])("leaves no draft when %s ends %s in mid-write", async (signal, command) => {
  const box = sandbox({ "a.taps": SNAP, "long.taps": "wait 3500s", out: "earlier" });
  const interrupt = `(real) => (...given) => { real(...given); process.kill(process.pid, "${signal}"); }`;
  expect(await box.start(command.split(" "), replacing("fs", "writeFileSync", interrupt))).toMatchObject({
    signal,
    stderr: "",
  });
  expect(box.files().filter((name) => name.includes(".palm5000"))).toEqual([]);
  if (command.includes("long")) expect(String(box.read("out"))).toBe("earlier");
});

it.each([
  [3, 0, "\x89PNG"],
  [Infinity, 2, "earlier"],
])("tries again a rename that is refused %d times", async (refusals, status, start) => {
  const box = sandbox({ "a.taps": SNAP, [GOLDEN]: "earlier" });
  const refuse = `(real, left = ${refusals}) => (...given) => {
    if (left-- > 0) throw Object.assign(new Error("held"), { code: "EPERM" });
    real(...given);
  }`;
  expect(await box.start(["test", ".", "-u"], replacing("fs", "renameSync", refuse))).toMatchObject({
    status,
  });
  expect(box.read(GOLDEN).toString("latin1", 0, start.length)).toBe(start);
  expect(box.files()).toEqual([GOLDEN, "a.taps"]);
});

it("needs no zlib.crc32, which Node 21 lacks", async () => {
  const box = sandbox({ "a.taps": "app sam5000\nhear hello\nsnap end" });
  expect(await box.start(["test", ".", "-u"], replacing("zlib", "crc32", "() => {}"))).toMatchObject({
    status: 0,
  });
  expect(String(box.read("__goldens__/a/hello.tones.txt"))).toContain("checksum");
});

it.skipIf(onWindows)("writes through a link to a file yet to be, but not through one to the script", () => {
  const box = sandbox({ "a.taps": SNAP });
  symlinkSync("shots/new.png", box.path("new.png"));
  symlinkSync("a.taps", box.path("script.png"));
  expect(box.run("run", "a.taps", "--png", "new.png").status).toBe(0);
  expect([lstatSync(box.path("new.png")).isSymbolicLink(), existsSync(box.path("shots/new.png"))]).toEqual([
    true,
    true,
  ]);
  expect(box.run("run", "a.taps", "--png", "script.png").stderr).toContain("named twice");
  expect(String(box.read("a.taps"))).toBe(SNAP);
});
