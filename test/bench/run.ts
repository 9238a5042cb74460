// `npm run bench [NAME...]`: every benchmark, or the named ones, as one table.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";

const SUFFIX = ".bench.ts";
const all = readdirSync("test/bench")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`no benchmark '${unknown}'; there are: ${all.join(", ")}`);
  process.exit(2);
}

const load = loadavg()[0].toFixed(1);
const rows = [];
for (const name of wanted.length ? wanted : all) {
  console.error(`measuring ${name}…`);
  rows.push(...(await (await import(`./${name}${SUFFIX}`)).default()));
}

const table = [
  ["What", "Measured", "Target", "Baseline in the same run", "Met"],
  ...rows.map(({ name, measured, target, baseline, met }) => [
    name,
    measured,
    target,
    baseline,
    met === undefined ? "-" : met ? "yes" : "NO",
  ]),
];
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => "-".repeat(width)),
);
for (const row of table)
  console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
console.log(
  `\n${cpus()[0]?.model}, ${availableParallelism()} cores, load ${load} at the start; Node ${process.version}`,
);
