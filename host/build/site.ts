// Writes dist/site/: the home page, as static files that work from any folder of any host.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { CORES_FOR_BROWSERS } from "./core-sources.js";
import { fillInFigures, readFigures } from "./figures.js";
import { drawIcon } from "./icon.js";
import { STYLES_AS_TEXT } from "./styles.js";

const SOURCE = "host/browser/page";
const ICON_SIZES = [192, 512];
/** The page asks for these with a hash in the query, so that no cache can pair it with another release's. */
const HASHED = ["page.js", "page.css", "palm-prc.js", "lights.prc"];
/** Only those who run a Palm program fetch these. */
const EXTRAS = ["palm-prc.js", "lights.prc"];
export const SAMPLE = "test/prc/programs/sample/sample.prc";
const HASH_DIGITS = 12;

export type SiteFiles = Record<string, string | Buffer>;

function hash(...contents: (string | Buffer)[]): string {
  const digest = createHash("sha256");
  for (const content of contents) digest.update(content);
  return digest.digest("hex").slice(0, HASH_DIGITS);
}

function refuseFigure(cause: string): never {
  throw new Error(`${SOURCE}/index.html: ${cause}`);
}

async function minify(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${SOURCE}/${entry}`],
    bundle: true,
    minify: true,
    target: "es2022",
    plugins: [STYLES_AS_TEXT, CORES_FOR_BROWSERS],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** Ties files into one release: adds the hashes to the page, and the worker that keeps them all for offline use. */
export async function release(sources: SiteFiles): Promise<SiteFiles> {
  const address = (name: string): string =>
    HASHED.includes(name) ? `${name}?v=${hash(sources[name] ?? "")}` : name;
  const page = HASHED.reduce(
    (html, name) => html.replace(`"${name}"`, `"${address(name)}"`),
    String(sources["index.html"]),
  );
  const RELEASE = JSON.stringify({
    version: hash(...Object.values(sources)),
    files: Object.keys(sources)
      .filter((name) => !EXTRAS.includes(name))
      .map(address),
    extras: EXTRAS.map(address),
  });
  return { ...sources, "index.html": page, "worker.js": await minify("worker.ts", { define: { RELEASE } }) };
}

/** Needs the two embedded scripts, which the page offers for download. */
export async function siteSources(): Promise<SiteFiles> {
  return {
    "index.html": fillInFigures(readFileSync(`${SOURCE}/index.html`, "utf8"), readFigures(), refuseFigure),
    "manifest.webmanifest": readFileSync(`${SOURCE}/manifest.webmanifest`),
    "page.js": await minify("main.ts"),
    "page.css": await minify("styles/index.css", { plugins: [] }),
    "palm5000.js": readFileSync("dist/palm5000.js"),
    "palm-prc.js": readFileSync("dist/palm-prc.js"),
    "lights.prc": readFileSync(SAMPLE),
    ...Object.fromEntries(ICON_SIZES.map((size) => [`icon-${size}.png`, drawIcon(size)])),
  };
}

export async function buildSite(): Promise<void> {
  mkdirSync("dist/site");
  // It is no part of the home page.
  writeFileSync("dist/reload.js", await minify("reload.ts"));
  for (const [name, content] of Object.entries(await release(await siteSources()))) {
    writeFileSync(`dist/site/${name}`, content);
  }
}
