import { readdirSync, readFileSync } from "node:fs";

/** The built home page, by file name. It lies beside the bundled command line, in dist/site/. */
export function readSite(folder: URL = new URL("site/", import.meta.url)): Map<string, Buffer> {
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]));
}
