import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync, statSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { watchedFor } from "../../host/node/snapshots/watched.js";
import { CLI, sandbox } from "../cli/sandbox.js";
import { programFile } from "../prc/support.js";
import { withGoldens } from "./outcome.js";

function watching(box, ...args: string[]) {
  const child = spawn(process.execPath, [CLI, "test", ...args, "--watch"], { cwd: box.root });
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  /** Waits for a run that prints this, and that ends. */
  const sees = async (text: string) => {
    await vi.waitFor(() => expect(output).toMatch(new RegExp(`${text}.*Watching`, "s")), { timeout: 60_000 });
    output = "";
  };
  return { child, sees };
}

it("runs again as scripts and goldens change, come and go, outlives mistakes, and ends at Ctrl-C", async () => {
  const box = withGoldens({ "t/a.taps": "snap x" });
  const golden = box.read("t/__goldens__/a/x.png");
  const { child, sees } = watching(box, "t", "--report", "t/report.html");
  const saveByRename = (text: string) => {
    box.write("t/a.new", text);
    renameSync(box.path("t/a.new"), box.path("t/a.taps"));
  };
  await sees("1 check passed");
  for (const [change, text] of [
    [() => saveByRename("type A\nsnap x"), "1 failed"],
    [() => saveByRename("jump"), "1 mistake"],
    [() => box.write("t/a.taps", "snap x"), "1 check passed"],
    [() => rmSync(box.path("t/__goldens__"), { recursive: true }), "golden is missing"],
    [() => box.write("t/__goldens__/a/x.png", golden), "1 check passed"],
    [() => box.write("t/new/b.taps", "expect shown OK"), "2 scripts"],
    [() => rmSync(box.path("t/new/b.taps")), "1 script:"],
    [() => renameSync(box.path("t"), box.path("away")), "no such file"],
    [() => box.write("t/c.taps", "snap y"), "c.taps:1"],
  ]) {
    change();
    await sees(text);
  }
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([null, "SIGINT"]);
  expect(box.files().filter((file) => file.endsWith(".tmp"))).toEqual([]);
});

it("follows one script's goldens, and its program from before it is built", async () => {
  const box = sandbox({ "t/a.taps": "program ../build/game.prc\nsnap x" });
  const { sees } = watching(box, "t/a.taps");
  await sees("1 mistake");
  box.write("build/game.prc", programFile("sample"));
  await sees("golden is missing");
  box.run("test", "t", "-u");
  await sees("1 check passed");
  box.write("build/game.prc", "not a program");
  await sees("1 mistake");
});

it.each([false, true])("is woken by nothing that a run writes (updating: %s)", (updating) => {
  const inputs = ["a.taps", "deep/b.TAPS"];
  const goldens = ["__goldens__/a/x.png", "__goldens__/a/x.tones.txt"];
  const others = [
    "__failures__/a/x.diff.png",
    "__goldens__/a/.palm5000-1.tmp",
    "r.html",
    ".#a.taps",
    "node_modules/c.taps",
  ];
  const box = sandbox(Object.fromEntries([...inputs, ...goldens, ...others].map((name) => [name, "snap x"])));
  const { ignored } = watchedFor([box.root], {
    filesOf: () => [],
    updating,
    outputs: [box.path("out/junit.xml")],
  });
  box.write("out/junit.xml", "");
  const watched = [...inputs, ...goldens, ...others, "__failures__", "out"].filter(
    (name) => !ignored(box.path(name), statSync(box.path(name))),
  );
  expect(watched).toEqual(updating ? inputs : [...inputs, ...goldens]);
});

it("refuses --json, and a path that is not there", () => {
  const box = sandbox();
  expect(box.run("test", ".", "--watch", "--json").status).toBe(2);
  expect(box.run("test", "nowhere", "--watch").status).toBe(2);
});
