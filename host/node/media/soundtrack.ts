import { VOICE_HZ } from "../../../assembly/protocol.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import { renderTone } from "../../machine/pulse.js";
import type { Speech, Tone } from "../../machine/types.js";
import { lengthInMs } from "./sound-list.js";
import { wavHeader, wavSamples } from "./wav.js";

/** A whole multiple of the voice's rate. */
const SAMPLE_RATE = 48_000;
const STRETCH = SAMPLE_RATE / VOICE_HZ;
const FULL_SCALE = 0x7fff;
/** So much is mixed at a time, whatever the length of the whole. */
const BLOCK_MS = 10_000;

function samplesIn(ms: number): number {
  return Math.round((ms * SAMPLE_RATE) / 1000);
}

/** The tones and the voice of one device, or of several in a row. */
export class Soundtrack {
  readonly #tones: Tone[] = [];
  readonly #speech: Speech[] = [];

  /** Takes what the device has sounded since the last call. */
  listenTo(device: HostedDevice): void {
    for (const tone of device.takeTones()) {
      // The speaker has one voice.
      const last = this.#tones.at(-1);
      if (last && last.at <= tone.at) last.ms = Math.min(last.ms, tone.at - last.at);
      if (tone.ms) this.#tones.push(tone);
    }
    // The samples are made now, while the device lasts.
    for (const { at, samples } of device.takeSpeech()) this.#speech.push({ at, samples });
  }

  /** The parts of a WAV file: between two simulated times, and on to the end of any sound under way. */
  *toWav(from: number, until: number): Generator<Uint8Array> {
    let end = until;
    for (const { at, ms } of this.#tones) end = Math.max(end, at + ms);
    for (const speech of this.#speech) end = Math.max(end, speech.at + lengthInMs(speech));
    yield wavHeader(samplesIn(end - from), SAMPLE_RATE);
    for (let at = from; at < end; at += BLOCK_MS)
      yield wavSamples(this.#mix(at, Math.min(end, at + BLOCK_MS)));
  }

  #mix(from: number, until: number): Int16Array {
    const mix = new Int16Array(samplesIn(until - from));
    const sounds = (at: number, ms: number): boolean => at < until && at + ms > from;
    const add = (index: number, level: number): void => {
      if (index < 0 || index >= mix.length) return;
      mix[index] = Math.max(-FULL_SCALE, Math.min(FULL_SCALE, (mix[index] as number) + Math.round(level)));
    };
    for (const tone of this.#tones.filter(({ at, ms }) => sounds(at, ms))) {
      const start = samplesIn(tone.at - from);
      for (const [index, level] of renderTone(tone, SAMPLE_RATE).entries())
        add(start + index, level * FULL_SCALE);
    }
    for (const { at, samples } of this.#speech.filter((speech) => sounds(speech.at, lengthInMs(speech)))) {
      const start = samplesIn(at - from);
      samples.forEach((level, index) => {
        const slope = ((samples[index + 1] ?? level) - level) / STRETCH;
        for (let step = 0; step < STRETCH; step++) add(start + index * STRETCH + step, level + slope * step);
      });
    }
    return mix;
  }
}
