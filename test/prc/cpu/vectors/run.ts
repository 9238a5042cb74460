// `npm run vectors FOLDER`: runs the vectors of SingleStepTests/m68000, from that repository's v1 folder.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Bare, compileBare, MEMORY_BYTES } from "../bare.js";
import { compare, type Difference } from "./compare.js";
import { KINDS } from "./kinds.js";
import { readVectors } from "./read.js";

const MOST_SHOWN = 20;
const BLANK = Buffer.alloc(MEMORY_BYTES);

function filesOf(name: string | undefined) {
  if (!name) return [];
  const folder = resolve(process.env.INIT_CWD ?? ".", name);
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  return names.filter((file) => file.endsWith(".json.bin")).map((file) => join(folder, file));
}

const files = filesOf(process.argv[2]);
if (!files.length) {
  console.error(
    "Usage: npm run vectors FOLDER, where FOLDER has the .json.bin files of SingleStepTests/m68000.",
  );
  process.exit(2);
}

const bare = new Bare(new WebAssembly.Module(await compileBare("release")));
const ordinary = { all: 0, exact: 0 };
const faulting = { all: 0, exact: 0 };
const counts = new Map(KINDS.map((kind) => [kind, 0]));
const unexplained: string[] = [];

const describe = ({ place, ours, theirs }: Difference) =>
  `${place} is 0x${ours.toString(16)}, not 0x${theirs.toString(16)}`;

for (const file of files) {
  for (const vector of readVectors(readFileSync(file))) {
    const tally = vector.hasAddressError ? faulting : ordinary;
    const differences = compare(bare, vector);
    const kind = KINDS.find(({ covers }) => differences.every((difference) => covers(vector, difference)));
    tally.all++;
    if (!differences.length) tally.exact++;
    else if (kind) counts.set(kind, counts.get(kind) + 1);
    else unexplained.push(`${vector.name}: ${differences.map(describe).join("; ")}`);
  }
  if (!BLANK.equals(bare.bytes)) unexplained.push(`${file}: a write to memory that no vector names`);
  bare.bytes.fill(0);
}

function report(name: string, all: number, exact: number) {
  if (all) console.log(`${name}: ${exact} of ${all} exact (${((100 * exact) / all).toFixed(2)}%)`);
}

report("All", ordinary.all + faulting.all, ordinary.exact + faulting.exact);
report("Without an address error", ordinary.all, ordinary.exact);
report("With an address error", faulting.all, faulting.exact);
for (const [{ why }, count] of counts) console.log(`${count} explained: ${why}`);
console.log([`${unexplained.length} unexplained`, ...unexplained.slice(0, MOST_SHOWN)].join("\n  "));
process.exitCode = unexplained.length ? 1 : 0;
