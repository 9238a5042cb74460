// npm run intelligibility: how many of SAM5000's lines does a speech recogniser get exactly right?
import { Command } from "commander";
import { createVoice } from "../../host/machine/dice/say.js";
import { integerFrom } from "../../host/node/arguments.js";
import { LISTS } from "./lines.js";
import { HAS_RECOGNISER, HOW_TO_GET, mishearings } from "./recogniser.js";

const TARGET_PERCENT = 90;

const program = new Command("npm run intelligibility --")
  .description(`Measures the voice. Exits with 1 if under ${TARGET_PERCENT}% of any list is understood.`)
  .option("--noise <dB>", "add white noise, this far below the voice", integerFrom(0, 60))
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();
if (!HAS_RECOGNISER) program.error(HOW_TO_GET);

const say = await createVoice();
for (const [name, lines] of Object.entries(LISTS)) {
  const misses = mishearings(lines, lines.map(say), program.opts().noise).map(
    ({ line, heard }) => `  "${line}" was heard as "${heard}"`,
  );
  const right = lines.length - misses.length;
  const percent = (100 * right) / lines.length;
  console.log([`${name}: ${right} of ${lines.length}, ${percent.toFixed(1)}%`, ...misses].join("\n"));
  if (percent < TARGET_PERCENT) process.exitCode = 1;
}
