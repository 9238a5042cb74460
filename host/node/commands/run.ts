import type { Command } from "commander";
import { HostedMachine } from "../../machine/dice/hosted-machine.js";
import type { Game } from "../../machine/dice/types.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import { PALETTE_NAMES, type Palette, parsePalette } from "../../machine/palette.js";
import { isProgramFile } from "../../machine/prc/files/recognize.js";
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import { MAX_SCRIPT_BYTES } from "../../script/steps.js";
import { integerFrom, outputFile } from "../arguments.js";
import { dialectOf } from "../dialects.js";
import { realPath } from "../disk-paths.js";
import { readBytes } from "../files.js";
import { writeOutput } from "../interruption.js";
import { enlarge, inkAt } from "../media/frame.js";
import { Animation } from "../media/gif.js";
import { perform } from "../media/perform.js";
import { Soundtrack } from "../media/soundtrack.js";
import { encodeFrame, encodePicture } from "../media/write-png.js";
import { EXIT, print, printError, printJson } from "../output.js";
import { launchScript } from "../prc/launch-script.js";
import { MAX_FILE_BYTES, programPaths } from "../prc/program-files.js";
import { describeProgram, programAsJson } from "../prc/summary.js";
import { Progress } from "../progress.js";
import { parseFile, type ScriptFile } from "../script-file.js";
import { UsageError } from "../usage-error.js";

const MAX_SCALE = 16;
const PLAIN = parsePalette("black-and-white");

interface Options {
  png?: string;
  gif?: string;
  wav?: string;
  scale: number;
  palette?: Palette;
  json?: boolean;
}

function checkOutputs(inputs: readonly string[], outputs: readonly string[]): void {
  const taken = inputs.map(realPath);
  for (const output of outputs) {
    if (taken.includes(realPath(output)))
      throw new UsageError(`${output} is named twice; give each its own file`);
    taken.push(realPath(output));
  }
}

function screenshot(frame: Uint8Array, { scale, palette }: Options): Buffer {
  if (scale === 1 && !palette) return encodeFrame(frame);
  const { paper, ink } = palette ?? PLAIN;
  const picture = enlarge((x, y) => inkAt(frame, x, y), scale);
  return encodePicture(picture, [paper, ink]);
}

function summarise({ players, current, turnPoints, winners }: Game): string {
  const scores = players.map(({ name, score }) => `${name} ${score}`).join(", ");
  if (winners.length) return `${scores}. Won by ${winners.map((seat) => players[seat]?.name).join(" and ")}.`;
  return `${scores}. ${players[current]?.name} to play, with ${turnPoints} this turn.`;
}

/** How the device stands at the end, as text and for --json. */
function reportOn(device: HostedDevice): { summary: string; state: object } {
  if (device instanceof HostedMachine) return { summary: summarise(device.game()), state: device.game() };
  const program = device as HostedProgram;
  return { summary: describeProgram(program), state: programAsJson(program) };
}

/** The file is read once, since it may be a pipe. */
function readInput(file: string, more: readonly string[]): ScriptFile {
  const source = readBytes(file, (start) => (isProgramFile(file, start) ? MAX_FILE_BYTES : MAX_SCRIPT_BYTES));
  if (isProgramFile(file, source)) return launchScript(file, source, more);
  if (more.length)
    throw new UsageError(`too many arguments for 'run': ${file} is a script, which runs alone`);
  return parseFile(file, source, dialectOf(file, source));
}

async function run(file: string, more: string[], options: Options): Promise<void> {
  const { png, gif, wav, scale, palette = PLAIN, json } = options;
  const outputs = [png, gif, wav].filter((output) => output !== undefined);
  checkOutputs([file, ...more], outputs);
  const script = readInput(file, more);
  checkOutputs(programPaths(script), outputs);
  const animation = gif ? new Animation(scale, palette) : undefined;
  const soundtrack = wav ? new Soundtrack() : undefined;
  const progress = new Progress(!json);
  const onLine = (line: number): void =>
    progress.update(() => (line ? `line ${line} of ${script.steps.at(-1)?.line}` : `running ${file}`));
  const played = perform(script, { animation, soundtrack, onLine });
  const { device: machine, startedAt, unmet } = await played.finally(() => progress.clear());

  animation?.show(machine.frame, machine.now);
  if (png) await writeOutput(png, [screenshot(machine.frame, options)]);
  if (gif && animation) await writeOutput(gif, [animation.finish(machine.now)]);
  if (wav && soundtrack) await writeOutput(wav, soundtrack.toWav(startedAt, machine.now));

  const { summary, state } = reportOn(machine);
  if (json) printJson(state);
  else print([summary, ...outputs.map((output) => `Wrote ${output}`)].join("\n"));
  for (const message of unmet) printError(message);
  if (unmet.length) process.exitCode = EXIT.checkFailed;
}

export function registerRun(program: Command): void {
  program
    .command("run")
    .description("play a script or start a Palm program, and write what it shows and sounds")
    .argument("<file>", "a .taps script, or a program: a .prc, or a .zip with one")
    .argument("[more...]", "the program's other files, such as .pdb databases")
    .option("--png <file>", "write the last screen", outputFile)
    .option("--gif <file>", "write the whole run as an animation", outputFile)
    .option("--wav <file>", "write the whole run's sound", outputFile)
    .option("--scale <n>", `enlarge pictures, up to ${MAX_SCALE} times`, integerFrom(1, MAX_SCALE), 1)
    .option("--palette <colours>", `${PALETTE_NAMES.join(", ")}, or paper and ink: "#fff,#000"`, parsePalette)
    .option("--json", "print the game, or a program's controls and fault, as at the end")
    .action(run);
}
