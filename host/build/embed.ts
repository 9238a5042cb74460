// Writes an element as one classic script, with everything inside.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { minify } from "terser";
import { CORES_FOR_BROWSERS } from "./core-sources.js";
import { pack } from "./packing/pack.js";
import { trimCore } from "./packing/trim-core.js";
import { withArrows } from "./shrinking/arrows.js";
import { internalNames } from "./shrinking/internal-names.js";
import { withLongStringsAtEnds } from "./shrinking/long-strings.js";
import { type Shortened, withShortNames } from "./shrinking/short-names.js";
import { STYLES_AS_TEXT } from "./styles.js";

/** The browser tests wrap these: the first to see where the pen lands, and the others to plant a trap in the core. */
const WRAPPED_BY_TESTS = ["send", "post", "render", "reportControls"];

interface Bundle {
  code: string;
  sources: string[];
}

/** A classic script is read in the page's encoding, and esbuild leaves regular expressions unescaped. */
function toAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A module with no imports and no exports. */
async function bundle(entry: string): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `import "./${entry}";`, resolveDir: "." },
    bundle: true,
    minifySyntax: true,
    format: "esm",
    target: "es2022",
    alias: { "@assemblyscript/loader": "./host/build/bare-loader.ts" },
    plugins: [STYLES_AS_TEXT, CORES_FOR_BROWSERS],
    metafile: true,
    write: false,
  });
  return {
    code: outputFiles.map((file) => file.text).join(""),
    sources: Object.keys(metafile.inputs).filter((path) => path.endsWith(".ts")),
  };
}

async function writeScript(module: string, name: string): Promise<void> {
  // Terser is slower than esbuild's minifier, and what it leaves gzips smaller. The settings were found by trial.
  const { code = "" } = await minify(`(()=>{${module}})()`, {
    ecma: 2020,
    compress: { passes: 2, inline: 1, lhs_constants: false },
  });
  writeFileSync(`dist/${name}`, toAscii(`"use strict";${withLongStringsAtEnds(code)}`));
}

/** With every name as it is, for an element whose session the home page reaches into. */
export async function buildEmbed(entry: string, name: string): Promise<void> {
  const { code } = await bundle(entry);
  await writeScript(withArrows(code), name);
}

export async function shortened(entry: string): Promise<Shortened> {
  const { code, sources } = await bundle(entry);
  const internal = internalNames(entry, sources).filter((name) => !WRAPPED_BY_TESTS.includes(name));
  return withShortNames(withArrows(code), internal);
}

/** With short names, and only as much of the core in `folder` as the element calls. No other script can use its session. */
export async function buildSealedEmbed(entry: string, name: string, folder: string): Promise<void> {
  const short = await shortened(entry);
  const whole = readFileSync(`${folder}/release.wasm`);
  const [before, after, ...others] = short.code.split(pack(whole).toString("base64"));
  if (after === undefined || others.length) throw new Error(`${name} must hold the core of ${folder} once`);
  const trimmed = pack(await trimCore(whole, short.naming));
  await writeScript(before + trimmed.toString("base64") + after, name);
}
