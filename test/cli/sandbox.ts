// Runs the built command in a folder of its own, which goes when the test ends.
import { spawn, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.js");

// Or the commands that fail on purpose would annotate the run of these tests.
delete process.env.GITHUB_ACTIONS;

/** A preload that puts `wrap(real)` in place of one function of a built-in module. */
export const replacing = (module: string, name: string, wrap: string) => `
  import builtIn from "node:${module}";
  import { syncBuiltinESMExports } from "node:module";
  builtIn.${name} = (${wrap})(builtIn.${name});
  syncBuiltinESMExports();`;

export function sandbox(files: Record<string, string | Uint8Array> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "palm5000-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name: string) => join(root, name);
  const box = {
    root,
    path,
    read: (name: string) => readFileSync(path(name)),
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    },
    files: () =>
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => !entry.isDirectory())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
        .sort(),
    run(...args: string[]) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
        cwd: root,
        encoding: "utf8",
      });
      return { status, stdout, stderr };
    },
    /** As `run`, without waiting. `preload` is a module's text, run before the command. */
    start(args: string[], preload = "") {
      const hook = `data:text/javascript,${encodeURIComponent(preload)}`;
      const child = spawn(process.execPath, ["--import", hook, CLI, ...args], { cwd: root });
      const output = { stdout: "", stderr: "" };
      for (const name of ["stdout", "stderr"])
        child[name].on("data", (text) => {
          output[name] += text;
        });
      return new Promise((done) =>
        child.on("close", (status, signal) => done({ status, signal, ...output })),
      );
    },
  };
  for (const [name, content] of Object.entries(files)) box.write(name, content);
  return box;
}
