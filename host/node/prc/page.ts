// A page that is one program and nothing else, to serve or to keep as one file.
import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { chooseApplication } from "../../machine/prc/files/choose-application.js";
import { ProgramError } from "../../machine/prc/files/program-error.js";
import { readFiles } from "../../machine/prc/files/read-files.js";
import { toDisk } from "../disk-paths.js";
import { readBytes } from "../files.js";
import { escapeHtml, fingerprint, inlined } from "../html.js";
import type { Site } from "../serve.js";
import { UsageError } from "../usage-error.js";
import { MAX_FILE_BYTES } from "./program-files.js";

const STYLE =
  "body{margin:0;background:#17402f}palm-prc{position:fixed;inset:0;width:100%;height:100%;max-height:none}";

interface Program {
  title: string;
  files: Uint8Array[];
}

/** Refuses what the page would. */
export async function readProgram(paths: readonly string[], launch?: string): Promise<Program> {
  const files = paths.map((path) => readBytes(path, MAX_FILE_BYTES));
  try {
    return { title: chooseApplication(await readFiles(files, paths), launch).name, files };
  } catch (error) {
    throw error instanceof ProgramError ? new UsageError(error.message) : error;
  }
}

function page(title: string, head: string, attributes: Record<string, string | undefined>): string {
  const listed = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value)}"` : "",
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
${head}
<main><palm-prc autofocus${listed.join("")}></palm-prc></main>
</html>
`;
}

export function bundleProgram(
  built: ReadonlyMap<string, Buffer>,
  { title, files }: Program,
  launch?: string,
): string {
  const script = inlined(String(built.get("palm-prc.js")));
  const policy =
    `default-src 'none'; script-src ${fingerprint(script)} 'wasm-unsafe-eval'; ` +
    `style-src ${fingerprint(STYLE)}; connect-src data:; img-src data:`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<script>${script}</script>`;
  const src = files.map(
    (file) => `data:application/octet-stream;base64,${Buffer.from(file).toString("base64")}`,
  );
  return page(title, head, { launch, src: src.join(" ") });
}

/** The files are read when they are asked for, so the page always gets the latest build. */
export function programSite(
  built: ReadonlyMap<string, Buffer>,
  paths: readonly string[],
  title: string,
  launch?: string,
): Site {
  const addresses = paths.map((path, index) => `files/${index + 1}/${encodeURIComponent(basename(path))}`);
  let version = "";
  // A build may delete a file before it writes it. The page goes on meanwhile.
  const look = (): string => {
    const found = paths.map((path) => statSync(toDisk(path), { throwIfNoEntry: false }));
    if (found.every((each) => each?.size))
      version = `${found.map((each) => `${each?.size}-${each?.ctimeMs}`)}`;
    return version;
  };
  const head = (): string => `<link rel="icon" href="icon-192.png">
<link rel="stylesheet" href="program.css">
<script src="palm-prc.js"></script>
<script src="reload.js" data-version="${look()}"></script>`;
  const own: Record<string, () => string | Buffer | undefined> = {
    "index.html": () =>
      page(title, head(), { launch, src: addresses.join(" "), "storage-key": resolve(paths[0] as string) }),
    "program.css": () => STYLE,
    "version.txt": look,
    "reload.js": () => readFileSync(new URL("reload.js", import.meta.url)),
    ...Object.fromEntries(["palm-prc.js", "icon-192.png"].map((name) => [name, () => built.get(name)])),
    ...Object.fromEntries(
      paths.map((path, index) => [addresses[index], () => readBytes(path, MAX_FILE_BYTES)]),
    ),
  };
  return {
    get(name) {
      try {
        const content = Object.hasOwn(own, name) ? own[name]?.() : undefined;
        return content === undefined ? content : Buffer.from(content);
      } catch {
        return undefined; // The page names the file that it could not get.
      }
    },
  };
}
