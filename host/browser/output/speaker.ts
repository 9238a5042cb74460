// Plays a device's tones and voice through the one audio context that all elements share.
import { VOICE_HZ } from "../../../assembly/protocol.js";
import { MS_PER_SECOND } from "../../machine/clock.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import { renderTone } from "../../machine/pulse.js";
import type { Speech } from "../../machine/types.js";

interface Sound {
  /** In simulated ms. */
  at: number;
  ms: number;
  render(outputHz: number): [samples: Float32Array, hz: number];
  /** Whether what is rendered repeats until `ms` is up: a long tone has only its first second. */
  loops?: boolean;
  source?: AudioBufferSourceNode;
  /** By the context's clock: when it starts, or would have. */
  startTime?: number;
}

/** A sound this late, as when the sound card was waking, is still played from its start. */
const GRACE_MS = 150;
/** A running context keeps the audio hardware busy, so it is suspended after this much silence. */
const LINGER_SECONDS = 4;
const FULL_SCALE = 0x8000;

let context: AudioContext | undefined;
/** Silence that is scheduled after the last sound: its end needs no timer. */
let lastWord: AudioBufferSourceNode | undefined;
let quietAt = 0;
const audible = new Set<Speaker>();

const ignore = (): void => {};

function start(audio: AudioContext, buffer: AudioBuffer, when: number, offset = 0): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(when, offset);
  return source;
}

function lingerAfter(audio: AudioContext, end: number): void {
  quietAt = Math.max(quietAt, end);
  const source = start(audio, audio.createBuffer(1, 1, audio.sampleRate), quietAt + LINGER_SECONDS);
  source.onended = (): void => {
    if (lastWord === source) audio.suspend().catch(ignore);
  };
  const earlier = lastWord;
  lastWord = source;
  earlier?.stop();
}

export class Speaker {
  #device?: HostedDevice;
  #sounds: Sound[] = [];
  #speech?: Speech;
  #voice?: Sound;
  /** performance.now() less the simulated time. */
  #lead = 0;

  /** Browsers allow sound only after a gesture, and an iPhone wants a new one after a call or a lock. */
  unlock(): void {
    if (!audible.has(this)) return;
    try {
      context ??= new AudioContext();
    } catch {
      return; // No sound card: the game is silent.
    }
    const audio = context;
    audio.onstatechange = (): void => {
      if (audio.state !== "running") return;
      lingerAfter(audio, audio.currentTime);
      for (const speaker of audible) speaker.#play();
    };
    if (audio.state === "running") lingerAfter(audio, audio.currentTime);
    else audio.resume().catch(ignore);
  }

  /** What is cut off goes on from the same place when the speaker is next audible and updated. */
  set audible(isAudible: boolean) {
    if (isAudible) audible.add(this);
    if (isAudible || !audible.delete(this)) return;
    this.#forgetEnded(0);
    for (const sound of this.#sounds) this.#stop(sound);
    if (!audible.size) context?.suspend().catch(ignore);
  }

  update(device: HostedDevice): void {
    if (device !== this.#device) for (const sound of this.#sounds.splice(0)) this.#stop(sound);
    this.#device = device;
    this.#lead = performance.now() - device.now;
    for (const tone of device.takeTones()) {
      for (const sound of this.#sounds) if (sound !== this.#voice) this.#endBy(sound, tone.at);
      const first = { ...tone, ms: Math.min(tone.ms, MS_PER_SECOND) };
      this.#sounds.push({
        ...tone,
        loops: tone.ms > MS_PER_SECOND,
        render: (hz) => [renderTone(first, hz), hz],
      });
    }
    // Asking for the line synthesizes it.
    this.#followSpeech(context && audible.has(this) ? device.speaking : undefined);
    this.#forgetEnded(GRACE_MS);
    this.#play();
  }

  /** The speaker has one voice for tones. */
  #endBy(sound: Sound, at: number): void {
    if (sound.at + sound.ms <= at) return;
    sound.ms = Math.max(0, at - sound.at);
    sound.loops = true;
    sound.source?.stop(Math.max(0, (sound.startTime as number) + sound.ms / MS_PER_SECOND));
  }

  #followSpeech(speech?: Speech): void {
    if (speech === this.#speech) return;
    this.#speech = speech;
    if (this.#voice) this.#stop(this.#voice);
    this.#sounds = this.#sounds.filter((sound) => sound !== this.#voice);
    if (!speech) return;
    this.#voice = {
      at: speech.at,
      ms: (MS_PER_SECOND * speech.samples.length) / VOICE_HZ,
      render: () => [Float32Array.from(speech.samples, (sample) => sample / FULL_SCALE), VOICE_HZ],
    };
    this.#sounds.push(this.#voice);
  }

  #forgetEnded(graceMs: number): void {
    const now = performance.now() - this.#lead;
    this.#sounds = this.#sounds.filter(({ at, ms }) => at + ms + graceMs > now);
  }

  #stop(sound: Sound): void {
    sound.source?.stop();
    sound.source = undefined;
  }

  #play(): void {
    if (!context || !audible.has(this)) return;
    this.#forgetEnded(GRACE_MS);
    const due = this.#sounds.filter((sound) => !sound.source);
    if (!due[0]) return;
    if (context.state !== "running") {
      context.resume().catch(ignore);
      return;
    }
    const now = performance.now() - this.#lead;
    // All are put off alike, so that a late tune keeps its rhythm.
    const delay = Math.min(GRACE_MS, Math.max(0, now - due[0].at));
    const { currentTime } = context;
    let end = currentTime;
    for (const sound of due) {
      const [samples, hz] = sound.render(context.sampleRate);
      const buffer = context.createBuffer(1, Math.max(1, samples.length), hz);
      buffer.getChannelData(0).set(samples);
      const seconds = (sound.at + delay - now) / MS_PER_SECOND;
      sound.source = start(context, buffer, currentTime + Math.max(0, seconds), Math.max(0, -seconds));
      sound.startTime = currentTime + seconds;
      const endTime = sound.startTime + sound.ms / MS_PER_SECOND;
      if (sound.loops) {
        sound.source.loop = true;
        sound.source.stop(Math.max(0, endTime));
      }
      end = Math.max(end, endTime);
    }
    lingerAfter(context, end);
  }
}
