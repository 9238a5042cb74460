// Turns words into sounds: phonemes, each with a length and a pitch.
import { PHONEME_BYTES, PHONEMES, PhonemeResource, SPELLINGS, WORD_COUNT, Word } from "../generated/speech";
import { TICK_MS } from "../protocol";
import { MAX_SOUNDS_PER_WORD, MAX_SPOKEN_WORDS } from "./protocol";

/** The synthesizer takes new settings this often. */
export const FRAME_MS = 5;
const MAX_SOUNDS = MAX_SPOKEN_WORDS * MAX_SOUNDS_PER_WORD;
/** Lets the last sound die away. */
const TAIL_MS = 30;

// Lengths, in percent.
const UNSTRESSED_LENGTH = 65;
const CLUSTER_LENGTH = 85;
const FINAL_LENGTH = 125;

// Pitches, in Hz. It steps from one to the next, as the voices of 1982 did.
const RESTING_PITCH = 104;
const PITCH_PER_STRESS = 5;
const WEAKEST_STRESS = 7;
export const FINAL_FALL = 22;

export class Sound {
  phoneme: PhonemeResource = changetype<PhonemeResource>(PHONEMES);
  stress: i32 = 0;
  frames: i32 = 0;
  pitch: i32 = 0;
  /** In the last syllable before a pause. */
  final: bool = false;
}

class Plan {
  readonly sounds: StaticArray<Sound> = new StaticArray<Sound>(MAX_SOUNDS);
  count: i32 = 0;
}

const plan = new Plan();

for (let index = 0; index < MAX_SOUNDS; index++) plan.sounds[index] = new Sound();

export function soundCount(): i32 {
  return plan.count;
}

export function soundAt(index: i32): Sound {
  assert(index < plan.count, "the plan has the sound");
  return plan.sounds[index];
}

function spellingOf(word: Word): usize {
  assert(word < WORD_COUNT, "the vocabulary has the word");
  let at = SPELLINGS;
  for (let passed = 0; passed < word; passed++) {
    while (load<u8>(at)) at += 2;
    at++;
  }
  return at;
}

function markLastSyllable(): void {
  for (let index = plan.count - 1; index >= 0 && !plan.sounds[index].final; index--) {
    plan.sounds[index].final = true;
    if (plan.sounds[index].phoneme.vowel) return;
  }
}

function spell(word: Word): void {
  if (word === Word.Comma || word === Word.FullStop) markLastSyllable();
  for (let at = spellingOf(word); load<u8>(at); at += 2) {
    const sound = plan.sounds[plan.count++];
    sound.phoneme = changetype<PhonemeResource>(PHONEMES + (<i32>load<u8>(at) - 1) * PHONEME_BYTES);
    sound.stress = load<u8>(at, 1);
    sound.final = false;
  }
}

/** Plans so many words, a byte each. Returns how long they take, in ticks. */
export function planSpeech(words: usize, length: i32): i32 {
  assert(length <= MAX_SPOKEN_WORDS, "the plan holds the words");
  plan.count = 0;
  for (let index = 0; index < length; index++) spell(load<u8>(words + index));
  markLastSyllable();
  let frames = 0;
  let pitch = RESTING_PITCH;
  for (let index = 0; index < plan.count; index++) {
    const sound = plan.sounds[index];
    const before = plan.sounds[max(0, index - 1)].phoneme;
    let ms = <i32>sound.phoneme.ms;
    if (sound.phoneme.vowel) {
      pitch = RESTING_PITCH + (sound.stress ? (WEAKEST_STRESS - sound.stress) * PITCH_PER_STRESS : 0);
      if (!sound.stress) ms = (ms * UNSTRESSED_LENGTH) / 100;
    } else if (index && !before.vowel) ms = (ms * CLUSTER_LENGTH) / 100;
    if (sound.final) ms = (ms * FINAL_LENGTH) / 100;
    // The breath after a plosive takes some of the next sound's time, which is partly made up.
    if (index) ms += <i32>before.lag >> 1;
    sound.pitch = pitch;
    sound.frames = ms / FRAME_MS;
    frames += sound.frames;
  }
  return (frames * FRAME_MS + TAIL_MS) / TICK_MS;
}
