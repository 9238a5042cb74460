// Zero-terminated one-byte text, and a scratch ring in which to put it together.
import { ELLIPSIS, EURO, SOFT_BREAK } from "../protocol";

export type Text = usize;

export const LINE_FEED = 0x0a;
export const SPACE = 0x20;
const TILDE = 0x7e;
const NO_BREAK_SPACE = 0xa0;
const LAST_LATIN_1 = 0xff;
const DIGIT_ZERO = 0x30;
const PLACEHOLDER = 0x5e;

/** Several screens' worth, so that a composed text outlives the layout that made it. */
const SCRATCH_BYTES: usize = 16384;
const LONGEST_COMPOSED: usize = 1024;
const scratch: usize = memory.data(<i32>SCRATCH_BYTES);

class Composer {
  /** Where the text under way starts, and its terminator. */
  start: Text = scratch;
  end: Text = scratch;
}

const composer = new Composer();

export const EMPTY_TEXT: Text = memory.data(1);

export function characterAt(text: Text, index: i32 = 0): i32 {
  assert(text, "there is a text");
  return load<u8>(text + index);
}

export function hasGlyph(character: i32): bool {
  if (character >= NO_BREAK_SPACE) return character <= LAST_LATIN_1;
  return (character >= SPACE && character <= TILDE) || character === EURO || character === ELLIPSIS;
}

export function isBlank(character: i32): bool {
  return character === SPACE || character === NO_BREAK_SPACE;
}

export function lengthOf(text: Text): i32 {
  let length = 0;
  while (characterAt(text, length)) length++;
  return length;
}

export function textsMatch(one: Text, other: Text): bool {
  return !memory.compare(one, other, lengthOf(one) + 1);
}

/** The number of characters before the first line end. */
export function lineLength(text: Text): i32 {
  let length = 0;
  while (characterAt(text, length) > SOFT_BREAK) length++;
  return length;
}

/** The text from the start of a line on; 0 if it has no such line. */
export function fromLine(text: Text, line: i32): Text {
  let rest = text;
  for (let skipped = 0; skipped < line; skipped++) {
    rest += lineLength(rest);
    if (!characterAt(rest++)) return 0;
  }
  return rest;
}

export function lineCount(text: Text): i32 {
  let count = 0;
  for (let rest = text; rest; rest = fromLine(rest, 1)) count++;
  return count;
}

/** Starts a text, to which `append` adds. Compose its parts beforehand. */
export function beginText(): Text {
  const next = composer.end + 1;
  composer.start = composer.end = next + LONGEST_COMPOSED > scratch + SCRATCH_BYTES ? scratch : next;
  store<u8>(composer.end, 0);
  return composer.start;
}

export function appendCharacter(character: i32): void {
  assert(composer.end + 1 < composer.start + LONGEST_COMPOSED, "the text fits the scratch ring");
  // The wider store puts the terminator after it.
  store<u16>(composer.end++, character);
}

export function append(text: Text, length: i32 = lengthOf(text)): void {
  for (let index = 0; index < length; index++) appendCharacter(characterAt(text, index));
}

/** One entry of a list that has an entry a line. */
export function entryOf(list: Text, index: i32): Text {
  const entry = fromLine(list, index);
  const text = beginText();
  append(entry, lineLength(entry));
  return text;
}

export function characterText(character: i32): Text {
  const text = beginText();
  appendCharacter(character);
  return text;
}

export function appendNumber(number: i32): void {
  assert(number >= 0, "the number has no sign");
  if (number >= 10) appendNumber(number / 10);
  appendCharacter(DIGIT_ZERO + (number % 10));
}

export function numberText(number: i32): Text {
  const text = beginText();
  appendNumber(number);
  return text;
}

/** Fills in ^1, ^2 and ^3. What is filled in is not looked at, so a name may hold a caret. */
export function format(template: Text, first: Text, second: Text = 0, third: Text = 0): Text {
  const text = beginText();
  for (let rest = template; characterAt(rest); rest++) {
    if (characterAt(rest) === PLACEHOLDER) {
      const which = characterAt(++rest) - DIGIT_ZERO;
      append(which === 1 ? first : which === 2 ? second : third);
    } else appendCharacter(characterAt(rest));
  }
  return text;
}

const CASE_DISTANCE = 0x20;
const SMALL_A = 0x61;
const SMALL_Z = 0x7a;
const SMALL_A_GRAVE = 0xe0;
const SMALL_THORN = 0xfe;
const DIVISION_SIGN = 0xf7;

export function toCapital(character: i32): i32 {
  const accented = character >= SMALL_A_GRAVE && character <= SMALL_THORN && character !== DIVISION_SIGN;
  return accented || (character >= SMALL_A && character <= SMALL_Z) ? character - CASE_DISTANCE : character;
}
