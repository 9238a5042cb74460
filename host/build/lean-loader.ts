// The loader asks whether its module is a Response. It never is, and under Node the question alone loads
// all of fetch, which takes over a third of a program's start.
import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

const QUESTION = 'typeof Response !== "undefined"';

export const LEAN_LOADER: Plugin = {
  name: "lean-loader",
  setup(build): void {
    build.onLoad({ filter: /@assemblyscript.loader.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(QUESTION, "false"),
    }));
  },
};
