// The voice. The core says only which words it speaks when; samples are made if someone asks.
import { SAMPLES_PER_TICK } from "../../../assembly/protocol.js";
import type { Speech } from "../types.js";
import type { DiceCore } from "./core.js";

interface Utterance {
  words: Uint8Array;
  startTick: number;
  /** Brought forward if it is cut short. */
  endTick: number;
  speech?: Speech;
}

/** Lines that nobody takes are forgotten, oldest first, beyond this many. */
const KEPT_UTTERANCES = 2000;

/** Takes words by their places in the vocabulary. */
export function synthesize(core: DiceCore, words: ArrayLike<number>): Int16Array {
  const { wasm } = core;
  core.send(words);
  const samples = new Int16Array(wasm.beginSpeech(wasm.transferBuffer(), words.length) * SAMPLES_PER_TICK);
  for (let filled = 0; filled < samples.length; filled += SAMPLES_PER_TICK) {
    samples.set(new Int16Array(core.memory.buffer, wasm.nextSpeechBlock(), SAMPLES_PER_TICK), filled);
  }
  return samples;
}

export function joinSamples(parts: readonly Int16Array[]): Int16Array {
  const joined = new Int16Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    joined.set(part, filled);
    filled += part.length;
  }
  return joined;
}

export class VoiceLog {
  readonly #core: DiceCore;
  #utterances: Utterance[] = [];
  #takenTick: number;

  constructor(core: DiceCore) {
    this.#core = core;
    const { clock } = core;
    this.#takenTick = clock.ticks();
    core.callbacks.speak = (tick, ticks, words, count): void => {
      const startTick = clock.ticks(tick);
      if (this.#utterances.length >= KEPT_UTTERANCES) this.#utterances.shift();
      this.#utterances.push({ words: core.copy(words, count), startTick, endTick: startTick + ticks });
    };
    core.callbacks.hushed = (tick): void => {
      const last = this.#utterances.at(-1);
      if (last) last.endTick = Math.min(last.endTick, clock.ticks(tick));
    };
    // A new or resumed core may already be speaking.
    core.wasm.reportSpeech();
  }

  /** The whole of the line being spoken. */
  get current(): Speech | undefined {
    const last = this.#utterances.at(-1);
    return last && last.endTick > this.#core.clock.ticks() ? this.#speechOf(last) : undefined;
  }

  /** What has sounded since the last call. Its samples are made only if they are read. */
  take(): Speech[] {
    const { clock } = this.#core;
    const now = clock.ticks();
    const taken = this.#utterances.flatMap((utterance): Speech[] => {
      const from = Math.max(utterance.startTick, this.#takenTick);
      const until = Math.min(utterance.endTick, now);
      if (from >= until) return [];
      const [start, end] = [from, until].map((tick) => (tick - utterance.startTick) * SAMPLES_PER_TICK);
      const whole = (): Speech => this.#speechOf(utterance);
      return [
        {
          at: clock.ms(from),
          get samples(): Int16Array {
            return whole().samples.subarray(start, end);
          },
        },
      ];
    });
    this.#takenTick = now;
    this.#utterances = this.#utterances.filter(({ endTick }) => endTick > now);
    return taken;
  }

  /** What `take` gives, end to end. */
  takeSamples(): Int16Array {
    return joinSamples(this.take().map(({ samples }) => samples));
  }

  #speechOf(utterance: Utterance): Speech {
    // Only the latest line keeps its samples: a host that never takes them must not pile them up.
    for (const other of this.#utterances) if (other !== utterance) other.speech = undefined;
    utterance.speech ??= {
      at: this.#core.clock.ms(utterance.startTick),
      samples: synthesize(this.#core, utterance.words),
    };
    return utterance.speech;
  }
}
