// Writes dist/: the ES modules, their types and the command line.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { CORES_FOR_BROWSERS, CORES_FOR_NODE } from "./core-sources.js";
import { DICE } from "./dice-core.js";
import { buildEmbed, buildSealedEmbed } from "./embed.js";
import { LEAN_LOADER } from "./lean-loader.js";
import { PROGRAM_FOLDER } from "./program-core.js";
import { buildSite } from "./site.js";
import { STYLES_AS_TEXT } from "./styles.js";

const ELEMENT = "host/browser/dice/index.ts";
const PROGRAM_ELEMENT = "host/browser/prc/index.ts";
const LIBRARY = "host/machine/dice/index.ts";
const PROGRAM_LIBRARY = "host/machine/prc/index.ts";
const NODE_MODULES = { index: LIBRARY, testing: "host/node/testing.ts", cli: "host/node/cli.ts" };
const BROWSER_MODULES = {
  browser: LIBRARY,
  prc: PROGRAM_LIBRARY,
  element: ELEMENT,
  "prc-element": PROGRAM_ELEMENT,
  react: "host/react/index.ts",
};

const AS_MODULES = {
  bundle: true,
  format: "esm",
  platform: "neutral",
  target: "es2022",
  packages: "external",
  // The loader is taken in, so that it too gets the stand-in.
  alias: { "@assemblyscript/loader": "./node_modules/@assemblyscript/loader/index.js" },
  inject: ["host/build/text-decoder.ts"],
  plugins: [STYLES_AS_TEXT, LEAN_LOADER],
} satisfies BuildOptions;

const FOR_NODE = { ...AS_MODULES, plugins: [...AS_MODULES.plugins, CORES_FOR_NODE] };
const FOR_BROWSERS = { ...AS_MODULES, plugins: [...AS_MODULES.plugins, CORES_FOR_BROWSERS] };

export async function bundleHost(): Promise<void> {
  mkdirSync("dist", { recursive: true });
  for (const name of readdirSync("dist")) {
    if (name !== ".stamps") rmSync(`dist/${name}`, { recursive: true });
  }
  // It checks the types too, so that a change to a signature in the core cannot pass unnoticed.
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", ".", "--noEmit", "false"], {
    stdio: "inherit",
  });
  await build({ ...FOR_NODE, entryPoints: NODE_MODULES, outdir: "dist", splitting: true });
  await build({ ...FOR_BROWSERS, entryPoints: BROWSER_MODULES, outdir: "dist", splitting: true });
  // One script, with its core unpacked beside it, since a test suite starts it once for each of its processes.
  await build({
    ...FOR_NODE,
    entryPoints: [PROGRAM_LIBRARY],
    outfile: "dist/prc-node.js",
    minifyWhitespace: true,
  });
  copyFileSync(`${PROGRAM_FOLDER}/release.wasm`, "dist/prc.wasm");
  await Promise.all([
    buildSealedEmbed(ELEMENT, "palm5000.js", DICE),
    buildEmbed(PROGRAM_ELEMENT, "palm-prc.js"),
  ]);
  await buildSite();
}
