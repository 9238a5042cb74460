// One channel of tones. A tone follows the one before it with no gap, and the device waits for the last.
import { TICK_MS } from "../protocol";
import { now } from "./clock";
import { keep } from "./codec";
import { hushed, tone } from "./host";

/** Longer than any run of tones that one step can start. */
const MAX_BUSY_TICKS = 1000;
const MAX_AMPLITUDE = 64;

class Speaker {
  busyTicks: i32 = 0;
  voiceTicks: i32 = 0;
}

const speaker = new Speaker();

export function speakerTicksLeft(): i32 {
  return speaker.busyTicks;
}

/** As on a Palm: at least 20 ms, and a tick more than is asked for. */
export function toneTicks(ms: i32): i32 {
  return max(1, (ms + TICK_MS / 2) / TICK_MS) + 1;
}

/** It takes no time at all at amplitude 0. */
export function playTone(hz: i32, ms: i32, amplitude: i32): void {
  assert(hz > 0 && ms >= 0 && <u32>amplitude <= <u32>MAX_AMPLITUDE, "the speaker can make the tone");
  if (!amplitude) return;
  const ticks = toneTicks(ms);
  tone(now() + speaker.busyTicks, hz, ticks, amplitude);
  speaker.busyTicks += ticks;
}

/** Speech sounds beside the tones. An application's own steps wait for it, but input does not. */
export function startVoice(ticks: i32): void {
  speaker.voiceTicks = ticks;
}

export function voiceTicksLeft(): i32 {
  return speaker.voiceTicks;
}

export function hush(): void {
  if (speaker.voiceTicks) hushed(now());
  speaker.voiceTicks = 0;
}

export function passSpeakerTime(ticks: i32): void {
  speaker.busyTicks = max(0, speaker.busyTicks - ticks);
  speaker.voiceTicks = max(0, speaker.voiceTicks - ticks);
}

export function keepSpeaker(): void {
  speaker.busyTicks = keep(speaker.busyTicks, 0, MAX_BUSY_TICKS);
}
