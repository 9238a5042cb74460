// Rebuilds the test programs: npx tsx test/prc/programs/build.ts [name or folder ...]
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileProgram } from "./kit/compile.js";
import { longs, prc, type Resource, raw } from "./kit/resources.js";

const PROGRAMS = fileURLToPath(new URL(".", import.meta.url));
const CHECK_CREATOR = "p5Ck";
/** The bytes of globals above and below A5. */
const NO_GLOBALS = raw("code", 0, longs(32, 0));

/** What a program's resources.ts may export. */
interface Description {
  default?: Resource[];
  name?: string;
  creator?: string;
}

async function build(folder: string) {
  const file = join(folder, "resources.ts");
  const description: Description = existsSync(file) ? await import(pathToFileURL(file).href) : {};
  const { default: own = [], name = basename(folder), creator = CHECK_CREATOR } = description;
  const hasGlobals = own.some(({ type, id }) => type === "code" && id === 0);
  const code = raw("code", 1, compileProgram(join(folder, "main.c"), creator));
  const resources = [...(hasGlobals ? [] : [NO_GLOBALS]), code, ...own];
  writeFileSync(join(folder, `${basename(folder)}.prc`), prc(name, "appl", creator, resources));
}

const asked = process.argv.slice(2);
const all = readdirSync(PROGRAMS).filter((name) => existsSync(join(PROGRAMS, name, "main.c")));
for (const name of asked.length ? asked : all) await build(resolve(PROGRAMS, name));
