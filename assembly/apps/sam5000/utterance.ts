// What SAM said last: put together from lines and numbers, spoken, and shown as a caption.
import { now } from "../../device/clock";
import { keep, transfer } from "../../device/codec";
import { speak } from "../../device/host";
import { hush, startVoice, voiceTicksLeft } from "../../device/speaker";
import { VOCABULARY, WORD_COUNT, Word } from "../../generated/speech";
import { SOFT_BREAK } from "../../protocol";
import {
  append,
  appendCharacter,
  appendNumber,
  beginText,
  fromLine,
  lineLength,
  SPACE,
  Text,
} from "../../toolkit/text";
import { planSpeech } from "../../voice/plan";
import { MAX_SPOKEN_WORDS } from "../../voice/protocol";

/** Word numbers from 1, ending in 0. */
export type Line = usize;

const TWENTY = 20;
const HUNDRED = 100;
const THOUSAND = 1000;
const MILLION = 1_000_000;
/** A minute: longer than any line. */
const MAX_VOICE_TICKS = 6000;

class Utterance {
  readonly words: usize = memory.data(MAX_SPOKEN_WORDS);
  count: i32 = 0;
}

const utterance = new Utterance();

/** Cuts short whatever is being said, and clears the caption. */
export function beginUtterance(): void {
  hush();
  utterance.count = 0;
}

function addWord(word: Word): void {
  if (utterance.count < MAX_SPOKEN_WORDS) store<u8>(utterance.words + utterance.count++, word);
}

export function addLine(line: Line): void {
  for (let at = line; load<u8>(at); at++) addWord(load<u8>(at) - 1);
}

export function addNumber(number: i32): void {
  const unit =
    number >= MILLION
      ? MILLION
      : number >= THOUSAND
        ? THOUSAND
        : number >= HUNDRED
          ? HUNDRED
          : number >= TWENTY
            ? 10
            : 1;
  if (unit === 1) addWord(Word.Zero + number);
  else if (unit === 10) addWord(Word.Twenty + (number - TWENTY) / 10);
  else {
    addNumber(number / unit);
    addWord(unit === MILLION ? Word.Million : unit === THOUSAND ? Word.Thousand : Word.Hundred);
  }
  if (number % unit) addNumber(number % unit);
}

/** Tells the host of the words under way, which it has the core turn into samples if anyone listens. */
export function reportUtterance(): void {
  if (!voiceTicksLeft()) return;
  const ticks = planSpeech(utterance.words, utterance.count);
  speak(now() + voiceTicksLeft() - ticks, ticks, utterance.words, utterance.count);
}

export function speakUtterance(): void {
  if (!utterance.count) return;
  startVoice(planSpeech(utterance.words, utterance.count));
  reportUtterance();
}

/** Takes time as speech does, and is skipped as speech is, but makes no sound. */
export function mouthUtterance(ticks: i32): void {
  startVoice(min(ticks, planSpeech(utterance.words, utterance.count)));
}

function wordAt(index: i32): Word {
  return index < utterance.count ? load<u8>(utterance.words + index) : Word.A;
}

function isPunctuation(word: Word): bool {
  return word === Word.Comma || word === Word.FullStop;
}

/** What a run of number words comes to. */
function valueOfWords(start: i32, end: i32): i32 {
  let total = 0;
  let group = 0;
  for (let index = start; index < end; index++) {
    const word = wordAt(index);
    if (word < Word.Hundred) group += word < Word.Twenty ? word : TWENTY + (word - Word.Twenty) * 10;
    else if (word === Word.Hundred) group *= HUNDRED;
    else {
      total += group * (word === Word.Thousand ? THOUSAND : MILLION);
      group = 0;
    }
  }
  return total + group;
}

/** The words, with numbers in digits, wrapped to so many columns. */
export function caption(columns: i32): Text {
  const text = beginText();
  for (let index = 0, column = 0; index < utterance.count; ) {
    const start = index++;
    const word = wordAt(start);
    while (word <= Word.Million && wordAt(index) <= Word.Million) index++;
    const number = max(0, valueOfWords(start, index));
    const spelling = fromLine(VOCABULARY, word);
    const length = word <= Word.Million ? digitCount(number) : lineLength(spelling);
    if (start && !isPunctuation(word)) {
      const wraps = column + 1 + length + i32(isPunctuation(wordAt(index))) > columns;
      appendCharacter(wraps ? SOFT_BREAK : SPACE);
      column = wraps ? 0 : column + 1;
    }
    if (word <= Word.Million) appendNumber(number);
    else append(spelling, length);
    column += length;
  }
  return text;
}

function digitCount(number: i32): i32 {
  return number < 10 ? 1 : 1 + digitCount(number / 10);
}

/** Saves hold words by number, so the vocabulary grows only at its end. */
export function keepUtterance(): void {
  utterance.count = keep(utterance.count, 0, MAX_SPOKEN_WORDS);
  for (let at = utterance.words; at < utterance.words + utterance.count; at++)
    store<u8>(at, keep(load<u8>(at), 0, WORD_COUNT - 1));
  const ticks = keep(voiceTicksLeft(), 0, utterance.count ? MAX_VOICE_TICKS : 0);
  // The words may have been slower in the release that saved them.
  startVoice(ticks ? min(ticks, planSpeech(utterance.words, utterance.count)) : 0);
}

export function vocabulary(): Text {
  return VOCABULARY;
}

/** Puts a number's words in the transfer buffer, and returns how many. For a core that plays no game. */
export function spellNumber(number: i32): i32 {
  utterance.count = 0;
  addNumber(number);
  memory.copy(transfer, utterance.words, utterance.count);
  return utterance.count;
}
