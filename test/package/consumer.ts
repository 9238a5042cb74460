// Projects outside the checkout that install the package. Nothing is built in the checkout, so dist/ here stays as it is.
import { exec } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const UNTRACKED = [".git", "node_modules", "dist", "generated", "__failures__"];
/** With these a build goes straight to the bundles. */
const COMPILED_CORES = [
  "host/machine/generated",
  "host/machine/dice/generated",
  "host/machine/prc/generated",
  "dist/.stamps/program-debug",
  "dist/.stamps/program-release",
  "dist/.stamps/debug",
  "dist/.stamps/release",
];

export type Environment = Record<string, string>;

/** `npm test`, Vitest and CI hand their own settings down, among them the checkout's path. A user has none of them. */
const INHERITED = Object.entries(process.env).filter(
  ([name]) =>
    !/^(npm_(package|lifecycle|config_local|execpath|node_execpath)|VITEST|(NODE_ENV|CI|GITHUB_ACTIONS)$)/.test(
      name,
    ),
);

const ENVIRONMENT = {
  ...Object.fromEntries(INHERITED),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
  npm_config_update_notifier: "false",
  // npx must find a command in the project, and never fetch one.
  npm_config_yes: "false",
};

/** Fails at the first line that fails. */
export async function shell(commands: string, cwd: string, environment: Environment = {}) {
  try {
    const options = { cwd, env: { ...ENVIRONMENT, ...environment } };
    return (await promisify(exec)(`set -e\n${commands}`, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`);
  }
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export function writeProgram(path: string, commands: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${commands}\n`, { mode: 0o755 });
}

/** As `npm init` leaves it, which is CommonJS. */
export function startProject(project: string) {
  writeFiles(project, { "package.json": '{ "name": "project", "version": "1.0.0", "type": "commonjs" }' });
}

/**
 * Makes a repository of the source, with the changes not yet committed, and returns its address.
 * Compiling the cores is most of a build, so a repository may hold them ready.
 */
export async function commit(repository: string, { compiled }: { compiled: boolean }) {
  cpSync(".", repository, { recursive: true, filter: (path) => !UNTRACKED.includes(basename(path)) });
  if (compiled) for (const path of COMPILED_CORES) cpSync(path, join(repository, path), { recursive: true });
  const settings = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
  await shell(`git init -q\ngit add -A --force\ngit ${settings} commit -qm Source`, repository);
  return pathToFileURL(repository).href;
}

/** A project with the package as it is built now, for tests of what comes after installing. */
export async function startInstalled(project: string) {
  startProject(project);
  await shell(`npm pack --ignore-scripts "${resolve(".")}"\nnpm install ./palm5000-*.tgz`, project);
}

/** Gives a project some tools from a node_modules of this checkout, which spares a download. */
export function lend(project: string, names: string[], modules = resolve("node_modules")) {
  for (const name of names) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(modules, name), link);
  }
}

/** Strictly, and the package's own declarations too. */
export function typecheck(project: string, file: string, flags = "--module nodenext") {
  const tsc = resolve("node_modules/typescript/bin/tsc");
  return shell(`node "${tsc}" --noEmit --strict --target es2022 --jsx react-jsx ${flags} ${file}`, project);
}
