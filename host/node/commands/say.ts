import type { Command } from "commander";
import { VOICE_HZ } from "../../../assembly/protocol.js";
import { createVoice } from "../../machine/dice/say.js";
import { outputFile } from "../arguments.js";
import { writeOutput } from "../interruption.js";
import { wavHeader, wavSamples } from "../media/wav.js";
import { print } from "../output.js";

async function say(words: string[], { wav }: { wav: string }): Promise<void> {
  const samples = (await createVoice())(words.join(" "));
  await writeOutput(wav, [wavHeader(samples.length, VOICE_HZ), wavSamples(samples)]);
  print(`Wrote ${wav} (${(samples.length / VOICE_HZ).toFixed(1)} s)`);
}

export function registerSay(program: Command): void {
  program
    .command("say")
    .description("speak a line in SAM5000's voice")
    .argument("<text...>", "words that the game uses, and numbers")
    .requiredOption("--wav <file>", "the file to write", outputFile)
    .action(say);
}
