// `npm run dev`: serves the home page, and builds and reloads it whenever a source changes.

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify, stripVTControlCharacters } from "node:util";
import { transformSync } from "esbuild";
import { ANY_PORT, serve } from "../node/serve.js";
import { readSite } from "../node/site-files.js";
import { repeatOnChange } from "../node/watch.js";

const SOURCES = ["assembly", "host", "roms-free-resources", "asconfig.json", "package.json", "tsconfig.json"];
/** Not the port of `npm start`, whose saves and offline copy are a player's. */
const PORTS = [5100, ANY_PORT];
const RELOADER = '<script src="reloader.js"></script>';

const site = new Map<string, Buffer>([
  ["index.html", Buffer.from(`<!doctype html>${RELOADER}`)],
  ["reloader.js", Buffer.from(transformSync(readFileSync("host/build/reloader.ts"), { loader: "ts" }).code)],
]);

function publish(): void {
  for (const [name, content] of readSite(new URL("../../dist/site/", import.meta.url)))
    site.set(name, content);
  // Without its manifest the page installs no service worker, which would serve it stale.
  const page = String(site.get("index.html")).replace(/<link rel="manifest".*>/, RELOADER);
  site.set("index.html", Buffer.from(page));
}

/** In a process of its own, so that a change to the build itself takes hold. */
async function build(): Promise<void> {
  console.log("Building…");
  const mistakes = await promisify(execFile)(process.execPath, [
    "--import",
    "tsx",
    "host/build/build.ts",
  ]).then(
    () => "",
    ({ stdout, stderr }) => stripVTControlCharacters(stdout + stderr),
  );
  if (!mistakes) publish();
  site.set("build.json", Buffer.from(JSON.stringify({ at: Date.now(), mistakes })));
  console.log(mistakes || "Built.");
}

let url: string | undefined;

await repeatOnChange(
  () => ({ paths: SOURCES, ignored: /[\\/]generated\b/ }),
  async () => {
    await build();
    if (url) return;
    ({ url } = await serve(site, PORTS));
    console.log(`Play at ${url}`);
  },
);
