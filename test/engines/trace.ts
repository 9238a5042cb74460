// Plays a script and notes all that it shows and sounds. The same code runs in Node and in each browser.
import { playScript } from "../../host/script/player.js";
import { parseDiceScript } from "../script/dice-script.js";

/** Short enough to catch every step of an animation. */
const SLICE_MS = 20;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

const hash = (values: Uint8Array | Int16Array): number =>
  (values as Uint8Array).reduce((sum, value) => Math.imul(sum ^ value, FNV_PRIME), FNV_OFFSET);

export async function trace(script: string) {
  const frames: string[] = [];
  const tones: string[] = [];
  const voice: string[] = [];
  let shown: number | undefined;
  let ending = "";
  for await (const { device: machine, ms, line } of playScript(parseDiceScript(script))) {
    let left = ms;
    do {
      const slice = Math.min(left, SLICE_MS);
      machine.advance(slice);
      left -= slice;
      const place = `line ${line}, ${machine.now} ms:`;
      const frame = hash(machine.frame);
      const samples = machine.takeSamples();
      if (frame !== shown) frames.push(`${place} ${frame}`);
      if (samples.length > 0) voice.push(`${place} ${samples.length} samples, ${hash(samples)}`);
      for (const tone of machine.takeTones()) tones.push(JSON.stringify(tone));
      shown = frame;
    } while (left > 0);
    ending = `${JSON.stringify(machine.game())} ${hash(machine.save())}`;
  }
  return { frames, tones, voice, ending };
}
