// Writes an element as one classic script, with everything inside.

import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { minify } from "terser";
import { CORES_FOR_BROWSERS } from "./core-sources.js";
import { STYLES_AS_TEXT } from "./styles.js";

/** A classic script is read in the page's encoding, and esbuild leaves regular expressions unescaped. */
function toAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const STRICT = '"use strict";';
const LONG_BASE64 = /"[A-Za-z0-9+/=]{1000,}"/g;

/** Gzip finds repeats only 32 KB back, so a packed core amid the code would cost about a kilobyte more. */
function withCoresFirst(code: string): string {
  const constants: string[] = [];
  const rest = code.replace(STRICT, "").replace(LONG_BASE64, (text) => {
    // Longer than any name that a minifier gives.
    const name = `packed${constants.length}`;
    constants.push(`const ${name}=${text};`);
    return ` ${name} `;
  });
  return `${STRICT}{${constants.join("")}${rest}}`;
}

export async function buildEmbed(entry: string, name: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    alias: { "@assemblyscript/loader": "./host/build/bare-loader.ts" },
    plugins: [STYLES_AS_TEXT, CORES_FOR_BROWSERS],
    write: false,
  });
  // Terser is slower than esbuild's minifier, and what it leaves gzips smaller.
  const { code = "" } = await minify(
    outputFiles.map((file) => file.text),
    { ecma: 2020, compress: { passes: 2 } },
  );
  writeFileSync(`dist/${name}`, toAscii(withCoresFirst(code)));
}
