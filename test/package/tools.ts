// The tools that `npm run test:tools` installs, and a Node for those that need a newer one.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { skipWithout } from "../support/chromium.js";
import { writeProgram } from "./consumer.js";

export const TOOLS = resolve("test/package/tools/node_modules");

const NEWER_NODE = process.env.NEWER_NODE || process.execPath;
const HOW_TO_GET_NODE =
  "npm 12 and Vitest 5 need a newer Node; set NEWER_NODE to the path of Node 24.15 or later";

export const lacksTools = () =>
  skipWithout(
    existsSync(join(TOOLS, ".package-lock.json")),
    "for npm 12, pnpm, Jest, Playwright Test, Vitest 5 and webpack, run npm run test:tools",
  );

const lacksNewerNode = () =>
  skipWithout(spawnSync(NEWER_NODE, ["test/package/tools/runs-npm.js"]).status === 0, HOW_TO_GET_NODE);

const script = (path: string) => `node "${join(TOOLS, path)}"`;

export interface Manager {
  name: string;
  command: "npm" | "pnpm";
  /** What `--version` prints. */
  version: RegExp;
  /** Their commands, by name. They come before this machine's own. */
  programs: Record<string, string>;
  isMissing(): boolean;
}

export const OWN_NPM: Manager = {
  name: "this machine's npm",
  command: "npm",
  version: /^\d+\./,
  programs: {},
  isMissing: () => false,
};

export const NPM_12: Manager = {
  name: "npm 12",
  command: "npm",
  version: /^12\./,
  programs: {
    node: `"${NEWER_NODE}"`,
    npm: script("npm/bin/npm-cli.js"),
    npx: script("npm/bin/npx-cli.js"),
  },
  isMissing: () => lacksTools() || lacksNewerNode(),
};

const pnpm = (major: number, program: string): Manager => ({
  name: `pnpm ${major}`,
  command: "pnpm",
  version: new RegExp(`^${major}\\.`),
  programs: { pnpm: script(program) },
  isMissing: lacksTools,
});

export const MANAGERS = [OWN_NPM, NPM_12, pnpm(10, "pnpm10/bin/pnpm.cjs"), pnpm(12, "pnpm/bin/pnpm.mjs")];

/** The environment of a user who has this package manager. pnpm keeps its store in `home`. */
export function environmentWith({ programs }: Manager, home: string) {
  const bin = join(home, "bin");
  for (const [name, command] of Object.entries(programs))
    writeProgram(join(bin, name), `exec ${command} "$@"`);
  return {
    PATH: bin + delimiter + process.env.PATH,
    PNPM_HOME: home,
    XDG_CACHE_HOME: home,
    XDG_STATE_HOME: home,
  };
}
