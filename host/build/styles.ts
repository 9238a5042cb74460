import { readFile } from "node:fs/promises";
import { type Plugin, transform } from "esbuild";

/** A script that imports a .css file gets its text, minified. */
export const STYLES_AS_TEXT: Plugin = {
  name: "styles-as-text",
  setup(build): void {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};
