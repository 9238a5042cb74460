// Browsers get the cores packed, since bytes cost them most. Node gets them in the form that starts soonest.
import { resolve } from "node:path";
import type { Plugin } from "esbuild";

function replaceSource(folder: string, replacement: string): Plugin {
  return {
    name: "core-source",
    setup({ onResolve }): void {
      onResolve({ filter: /\/release-wasm\.js$/ }, ({ resolveDir }) =>
        resolveDir === resolve(folder) ? { path: resolve(replacement) } : undefined,
      );
    },
  };
}

export const CORES_FOR_BROWSERS: Plugin = replaceSource(
  "host/machine/dice",
  "host/machine/dice/packed-wasm.ts",
);
export const CORES_FOR_NODE: Plugin = replaceSource("host/machine/prc", "host/node/prc/release-wasm.ts");
