// A formant synthesizer after Klatt (1980). A buzz and a breath pass through a chain of
// resonators; two bands of hiss are added beside it.
import { PhonemeResource } from "../generated/speech";
import { SAMPLES_PER_TICK, TICK_MS, VOICE_HZ } from "../protocol";
import { exponential, Resonator } from "./filters";
import { FINAL_FALL, FRAME_MS, planSpeech, Sound, soundAt, soundCount } from "./plan";

const SAMPLES_PER_FRAME = (SAMPLES_PER_TICK * FRAME_MS) / TICK_MS;
const MOVING_FORMANTS = 3;
const FORMANTS = 8;
// The fixed formants, from the fourth up. A tract of this length has one about every 1,000 Hz.
const FIXED_HZ: StaticArray<i32> = [3450, 4400, 5500, 6500, 7500];
const FIXED_BANDWIDTHS: StaticArray<i32> = [250, 320, 500, 700, 1000];

// The nose adds a peak and a notch, which cancel while it is shut.
const NASAL_HZ: f64 = 900;
const NASAL_OPEN_HZ: f64 = 1000;
const NASAL_BANDWIDTH: f64 = 200;

/** The part of each period for which the glottis is open. */
const OPEN_QUOTIENT: f64 = 0.55;
/** Lifts the upper formants, which carry a word through noise. */
const BRIGHTNESS: f64 = 3;
/** A level of this many dB has an amplitude of 1. */
const FULL_DECIBELS = 60;
const NEPERS_PER_DECIBEL: f64 = 0.11512925464970229;
const LAG_BREATH_DECIBELS = 52;
const RINGING_FRAMES = 3;
/** The furthest that a formant moves in one frame. A jump pops, even in mere breath. */
const MAX_STEP_HZ: f64 = 200;
const LAG_BANDWIDTH: f64 = 300;
const BREATH_GAIN: f64 = 0.45;
const HISS_GAIN: f64 = 1.9;
/** How far a level goes towards its target in one sample. */
const LEVEL_SLEW: f64 = 0.02;
const OUTPUT_GAIN: f64 = 4200;
const FULL_SCALE = 32767;

/** A vowel that moves holds still for the first and the last part of its length. */
const MOVE_START: f64 = 0.25;
const MOVE_LENGTH: f64 = 0.6;

const block: usize = memory.data(SAMPLES_PER_TICK * sizeof<i16>(), 2);

const formants = new StaticArray<Resonator>(FORMANTS);
for (let index = 0; index < FORMANTS; index++) formants[index] = new Resonator();
const tunedHz = new StaticArray<f64>(MOVING_FORMANTS);
const nasalPeak = new Resonator();
const nasalNotch = new Resonator();
const lowerHiss = new Resonator();
const upperHiss = new Resonator();

/** How far the line has come, and what sounds just now. */
class Throat {
  soundIndex: i32 = 0;
  frameIndex: i32 = 0;
  period: i32 = 0;
  nextPeriod: i32 = 0;
  periodSample: i32 = 0;
  noiseState: u32 = 0;
  lastBuzz: f64 = 0;
  lastNoise: f64 = 0;
  noiseBeforeLast: f64 = 0;
  voicing: f64 = 0;
  breath: f64 = 0;
  targetVoicing: f64 = 0;
  targetBreath: f64 = 0;
}

const throat = new Throat();

/** Takes words, a byte each, and returns how many blocks they make. */
export function beginSpeech(words: usize, length: i32): i32 {
  for (let index = 0; index < FORMANTS; index++) {
    const fixed = max(0, index - MOVING_FORMANTS);
    formants[index].silence();
    if (index < MOVING_FORMANTS) tunedHz[index] = 0;
    formants[index].tune(FIXED_HZ[fixed], FIXED_BANDWIDTHS[fixed]);
  }
  nasalPeak.silence();
  nasalNotch.silence();
  lowerHiss.silence();
  upperHiss.silence();
  nasalPeak.tune(NASAL_HZ, NASAL_BANDWIDTH);
  throat.soundIndex = throat.frameIndex = throat.period = throat.periodSample = 0;
  throat.lastBuzz = throat.lastNoise = throat.noiseBeforeLast = throat.voicing = throat.breath = 0;
  throat.noiseState = 1;
  return planSpeech(words, length);
}

function amplitude(decibels: i32): f64 {
  if (!decibels) return 0;
  const root = exponential(((decibels - FULL_DECIBELS) * NEPERS_PER_DECIBEL) / 2);
  return root * root;
}

/** One of the three numbers that start at a field. */
function nth(phoneme: PhonemeResource, field: usize, index: i32): f64 {
  return load<u16>(changetype<usize>(phoneme) + field + index * sizeof<u16>());
}

function startHz(phoneme: PhonemeResource, formant: i32): f64 {
  return nth(phoneme, offsetof<PhonemeResource>("f0"), formant);
}

function endHz(phoneme: PhonemeResource, formant: i32): f64 {
  return nth(phoneme, offsetof<PhonemeResource>("to0"), formant);
}

function mix(from: f64, to: f64, part: f64): f64 {
  return from + (to - from) * max<f64>(0, min<f64>(1, part));
}

/** Where a formant is as one phoneme gives way to the next. The first follows a consonant more closely. */
function meetingHz(earlier: PhonemeResource, later: PhonemeResource, formant: i32): f64 {
  let earlierHold = <f64>earlier.hold;
  let laterHold = <f64>later.hold;
  if (!formant && !earlier.vowel) earlierHold *= 2;
  if (!formant && !later.vowel) laterHold *= 2;
  return mix(
    endHz(earlier, formant),
    startHz(later, formant),
    laterHold / max<f64>(1, earlierHold + laterHold),
  );
}

function formantHz(before: PhonemeResource, sound: Sound, after: PhonemeResource, formant: i32): f64 {
  const phoneme = sound.phoneme;
  const length = <f64>sound.frames;
  const elapsed = <f64>throat.frameIndex + 0.5;
  // One that holds nothing, a breath or a pause, has the shape of what comes next.
  if (!phoneme.hold) return startHz(after, formant);
  const own = mix(
    startHz(phoneme, formant),
    endHz(phoneme, formant),
    (elapsed / length - MOVE_START) / MOVE_LENGTH,
  );
  const glide = min(<f64>phoneme.glide / FRAME_MS, length / 2);
  if (!glide) return own;
  const entered = mix(meetingHz(before, phoneme, formant), own, elapsed / glide);
  return mix(meetingHz(phoneme, after, formant), entered, (length - elapsed) / glide);
}

function tuneHiss(band: Resonator, phoneme: PhonemeResource, field: usize, sounding: bool): void {
  const decibels = <i32>nth(phoneme, field, 0);
  if (sounding && decibels)
    band.tuneAsBand(nth(phoneme, field, 1), nth(phoneme, field, 2), amplitude(decibels));
  else band.close();
}

function setFrame(): void {
  if (throat.soundIndex >= soundCount()) {
    throat.targetVoicing = throat.targetBreath = 0;
    lowerHiss.close();
    upperHiss.close();
    return;
  }
  const sound = soundAt(throat.soundIndex);
  const phoneme = sound.phoneme;
  const before = soundAt(max(0, throat.soundIndex - 1)).phoneme;
  const after = soundAt(min(soundCount() - 1, throat.soundIndex + 1)).phoneme;
  const lagging = throat.soundIndex > 0 && throat.frameIndex * FRAME_MS < <i32>before.lag;
  // A jump of the formants while they still ring would click.
  const ringing =
    throat.soundIndex > 0 && !phoneme.voice && before.voice > 0 && throat.frameIndex < RINGING_FRAMES;
  for (let formant = 0; formant < MOVING_FORMANTS && !ringing; formant++) {
    const bandwidth =
      lagging && !formant ? LAG_BANDWIDTH : nth(phoneme, offsetof<PhonemeResource>("b0"), formant);
    const step = formantHz(before, sound, after, formant) - tunedHz[formant];
    const isFirstFrame = !throat.soundIndex && !throat.frameIndex;
    tunedHz[formant] += isFirstFrame ? step : max(-MAX_STEP_HZ, min(MAX_STEP_HZ, step));
    formants[formant].tune(tunedHz[formant], bandwidth);
  }
  nasalNotch.tune(phoneme.nasal ? NASAL_OPEN_HZ : NASAL_HZ, NASAL_BANDWIDTH);
  const hissing = !phoneme.burst || (sound.frames - throat.frameIndex) * FRAME_MS <= <i32>phoneme.burst;
  tuneHiss(lowerHiss, phoneme, offsetof<PhonemeResource>("hiss0"), hissing);
  tuneHiss(upperHiss, phoneme, offsetof<PhonemeResource>("hiss20"), hissing);
  const ending = throat.frameIndex === sound.frames - 1 && after.voice < phoneme.voice;
  throat.targetVoicing = lagging ? 0 : amplitude(ending ? after.voice : phoneme.voice);
  throat.targetBreath = amplitude(lagging ? LAG_BREATH_DECIBELS : phoneme.breath);
  const fall = !sound.final
    ? 0
    : phoneme.vowel
      ? (FINAL_FALL * throat.frameIndex) / sound.frames
      : FINAL_FALL;
  throat.nextPeriod = VOICE_HZ / (sound.pitch - fall);
  if (++throat.frameIndex >= sound.frames) {
    throat.frameIndex = 0;
    throat.soundIndex++;
  }
}

/** From -1 to 1. */
function nextNoise(): f64 {
  throat.noiseState ^= throat.noiseState << 13;
  throat.noiseState ^= throat.noiseState >> 17;
  throat.noiseState ^= throat.noiseState << 5;
  return <f64>(<i32>throat.noiseState) / <f64>i32.MAX_VALUE;
}

/** The slope of the airflow, which is what the lips radiate: it swells, then snaps shut. */
function nextBuzz(): f64 {
  if (throat.periodSample >= throat.period) {
    throat.periodSample = 0;
    throat.period = throat.nextPeriod;
  }
  const open = f64(throat.periodSample++) / (OPEN_QUOTIENT * throat.period);
  return open < 1 ? open * (2 - 3 * open) : 0;
}

/** The next tick's samples, 16 bits each. */
export function nextSpeechBlock(): usize {
  for (let sample = 0; sample < SAMPLES_PER_TICK; sample++) {
    if (sample % SAMPLES_PER_FRAME === 0) setFrame();
    throat.voicing += (throat.targetVoicing - throat.voicing) * LEVEL_SLEW;
    throat.breath += (throat.targetBreath - throat.breath) * LEVEL_SLEW;
    const noise = nextNoise();
    const buzz = throat.voicing * nextBuzz();
    const bright = buzz + BRIGHTNESS * (buzz - throat.lastBuzz);
    throat.lastBuzz = buzz;
    let tract = nasalPeak.filter(nasalNotch.notch(bright + throat.breath * BREATH_GAIN * noise));
    // Lowest first: the fixed ones lift the treble hugely, and retuning a filter after them would click.
    for (let index = 0; index < FORMANTS; index++) tract = formants[index].filter(tract);
    const hiss =
      lowerHiss.filter(noise - throat.noiseBeforeLast) + upperHiss.filter(noise - throat.noiseBeforeLast);
    throat.noiseBeforeLast = throat.lastNoise;
    throat.lastNoise = noise;
    const output = <i32>((tract + HISS_GAIN * hiss) * OUTPUT_GAIN);
    store<i16>(block + sample * sizeof<i16>(), max(-FULL_SCALE, min(FULL_SCALE, output)));
  }
  return block;
}
