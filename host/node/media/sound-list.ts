import { VOICE_HZ } from "../../../assembly/protocol.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { Speech, Tone } from "../../machine/types.js";
import { crc32 } from "./checksum.js";

export function lengthInMs({ samples }: Speech): number {
  return (samples.length * 1000) / VOICE_HZ;
}

/** What one device has sounded, or several in a row, in words. It keeps no samples. */
export class SoundList {
  readonly #tones: Tone[] = [];
  readonly #lines: { at: number; ms: number; checksum: number }[] = [];

  /** Takes what the device has sounded since the last call. */
  listenTo(device: HostedDevice): void {
    for (const tone of device.takeTones()) this.#tones.push(tone);
    for (const speech of device.takeSpeech()) {
      let line = this.#lines.at(-1);
      // Stretches that touch are joined, so that how time was sliced does not show.
      if (!line || line.at + line.ms !== speech.at) {
        line = { at: speech.at, ms: 0, checksum: 0 };
        this.#lines.push(line);
      }
      line.ms += lengthInMs(speech);
      line.checksum = crc32(speech.samples, line.checksum);
    }
  }

  /** A line for each sound. Times count from the first, so that what came before it does not matter. */
  describe(): string[] {
    const sounds = [
      ...this.#tones.map(({ at, hz, ms, amplitude }) => ({
        at,
        text: `${hz} Hz for ${ms} ms, amplitude ${amplitude}`,
      })),
      ...this.#lines.map(({ at, ms, checksum }) => ({
        at,
        text: `voice for ${Math.round(ms)} ms, checksum ${checksum.toString(16).padStart(8, "0")}`,
      })),
    ].sort((one, other) => one.at - other.at);
    const start = sounds[0]?.at;
    return start === undefined ? ["silence"] : sounds.map(({ at, text }) => `at ${at - start} ms: ${text}`);
  }
}
