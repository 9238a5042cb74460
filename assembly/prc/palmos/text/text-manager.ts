// The text manager, for an alphabet of one byte to a character, and Find's way of searching.
import { cpu } from "../../cpu/state";
import { lackNumbered } from "../../fault";
import { spend, yieldIfDue } from "../../kernel/task";
import { giveLong, giveWord, readByte, readLong, readWord, writeByte, writeWord } from "../../space/access";
import { Address } from "../../space/map";
import { checkUnprotected, copyBytes, lengthOfText } from "../bytes";
import { Character } from "../characters";
import { FntCharWidth } from "../graphics/fonts";
import { permanent } from "../scratch";
import { writeItem } from "../time/date-text";
import { Err, Long, Rest } from "../types";
import {
  CHARACTERS,
  caselessValue,
  changeCase,
  FIRST_LATIN,
  FIRST_WINDOWS,
  isInWord,
  sortValue,
  Trait,
  traitsOf,
} from "./character-tables";

enum Call {
  ByteTraits = 1,
  Traits,
  OtherTraits,
  Size,
  Previous,
  Next,
  Get,
  SetNext,
  Bounds,
  PrepareToFind,
  Find,
  Replace,
  WordBounds,
  EncodingOfCharacter,
  EncodingOfText,
  EncodingName,
  WiderEncoding,
  Transliterate,
  IsValid,
  Compare,
  CompareCaseless,
  Width,
  Truncation,
}

enum Encoding {
  Unknown,
  Ascii,
  Latin,
  Palm,
  Windows = 7,
}

const ENCODING_NAMES = "us-ascii|ISO-8859-1|ISO-8859-1-Windows-3.1-Latin-1";
const NAME_BYTES = 32;
const TO_SMALL = 1;
const ONLY_MEASURES = 0x8000;
const UNKNOWN_CHANGE = 0x1801;
const NO_ROOM = 0x1803;
const MARKER_BYTES = 2;
const CHARACTER_CYCLES = 80;

/** The last stays empty. */
const encodingNames = permanent((Encoding.Palm + 1) * NAME_BYTES);

/** Where a word starts with these caseless values, or -1. */
function find(text: Address, values: Address): i32 {
  for (let at = text; readByte(values) && readByte(at); at++) {
    let same = 0;
    if (at === text || !isInWord(readByte(at - 1)))
      while (readByte(values + same) && caselessValue(readByte(at + same)) === readByte(values + same))
        same++;
    if (!readByte(values + same)) return at - text;
    spend(CHARACTER_CYCLES * (same + 1));
    yieldIfDue();
  }
  return -1;
}

export function FindStrInStr(text: Address, values: Address, place: Address): bool {
  const found = find(text, values);
  if (found >= 0) giveWord(place, found);
  return found >= 0;
}

function findString(text: Address, values: Address, place: Address, length: Address): i32 {
  const found = find(text, values);
  if (found >= 0) giveLong(place, found);
  giveWord(length, found < 0 ? 0 : lengthOfText(values));
  return i32(found >= 0);
}

function prepareToFind(text: Address, to: Address, size: i32): void {
  const length = lengthOfText(text, size - 1);
  for (let index = 0; index < length; index++) writeByte(to + index, caselessValue(readByte(text + index)));
  writeByte(to + length, 0);
}

/** Gives how many markers, such as ^0, it replaced. Without a replacement it only counts them. */
function replace(text: Address, most: i32, replacement: Address, number: i32): i32 {
  const added = replacement ? lengthOfText(replacement) : 0;
  let count = 0;
  for (let at = text, end = text + lengthOfText(text); at < end; at++) {
    if (readByte(at) !== Character.Caret || readByte(at + 1) !== Character.Zero + number) continue;
    if (replacement) {
      if (end - text + added - MARKER_BYTES > most) break;
      copyBytes(at + added, at + MARKER_BYTES, end - at - 1);
      copyBytes(at, replacement, added);
      end += added - MARKER_BYTES;
      at += added - 1;
      yieldIfDue();
    }
    count++;
  }
  return count;
}

/** Of the word at the offset, or else of the gap between words. */
function wordBounds(text: Address, length: i32, offset: i32, start: Address, end: Address): i32 {
  const isWord = offset < length && isInWord(readByte(text + offset));
  let first = offset;
  let after = offset;
  while (offset < length && first > 0 && isInWord(readByte(text + first - 1)) === isWord) first--;
  while (after < length && isInWord(readByte(text + after)) === isWord) after++;
  spend(CHARACTER_CYCLES * (after - first));
  giveLong(start, first);
  giveLong(end, after);
  return i32(isWord);
}

function encodingOf(character: i32): Encoding {
  if (character < FIRST_WINDOWS) return Encoding.Ascii;
  return character < FIRST_LATIN
    ? Encoding.Windows
    : character < CHARACTERS
      ? Encoding.Latin
      : Encoding.Unknown;
}

function widerEncoding(one: Encoding, other: Encoding): Encoding {
  const isWithin =
    one === Encoding.Ascii ||
    (one === Encoding.Latin && other === Encoding.Windows) ||
    (other === Encoding.Palm && (one === Encoding.Latin || one === Encoding.Windows));
  return isWithin || !other ? other : one;
}

function encodingOfText(text: Address): Encoding {
  let encoding = Encoding.Ascii;
  for (let index = lengthOfText(text) - 1; index >= 0; index--)
    encoding = widerEncoding(encoding, encodingOf(readByte(text + index)));
  return encoding;
}

function encodingName(encoding: Encoding): Address {
  const item = min<u32>((encoding === Encoding.Windows ? Encoding.Palm : encoding) - 1, Encoding.Palm);
  writeItem(encodingNames + item * NAME_BYTES, ENCODING_NAMES, item);
  return encodingNames + item * NAME_BYTES;
}

function transliterate(text: Address, length: i32, to: Address, room: Address, change: i32): Err {
  if ((change & ~ONLY_MEASURES) > TO_SMALL) return UNKNOWN_CHANGE;
  if (!(change & ONLY_MEASURES)) {
    if (length > readWord(room)) return NO_ROOM;
    checkUnprotected(to, length);
    for (let index = 0; index < length; index++)
      writeByte(to + index, changeCase(readByte(text + index), change ? Trait.Capital : Trait.Small));
    spend(CHARACTER_CYCLES * length);
  }
  writeWord(room, length);
  return 0;
}

/** Each text is followed on the stack by its length, and the place for how much of it matched. */
function compare(one: Rest, other: Rest, ignoresCase: bool): i32 {
  const length = min(readWord(one + 4), readWord(other + 4));
  let same = 0;
  let order = 0;
  while (!order && same < length) {
    const first = readByte(readLong(one) + same);
    const second = readByte(readLong(other) + same);
    order = ignoresCase ? caselessValue(first) - caselessValue(second) : sortValue(first) - sortValue(second);
    if (!order) same = first ? same + 1 : length;
    spend(CHARACTER_CYCLES);
  }
  giveWord(readLong(one + 6), same);
  giveWord(readLong(other + 6), same);
  return order ? order : readWord(one + 4) - readWord(other + 4);
}

/** The calls whose arguments start with a text and an offset in it. */
function answerAtOffset(call: Call, text: Address, offset: i32, rest: Rest): i32 {
  if (call === Call.Truncation) return offset;
  if (call === Call.SetNext) {
    checkUnprotected(text + offset, 1);
    writeByte(text + offset, readWord(rest));
    return 1;
  }
  const size = i32(call !== Call.Previous || offset !== 0);
  const character = size ? readByte(text + offset - i32(call === Call.Previous)) : 0;
  if (call === Call.Bounds) {
    giveLong(readLong(rest), offset);
    giveLong(readLong(rest + 4), offset + 1);
  }
  if (call >= Call.Get) return character;
  giveWord(readLong(rest), character);
  return size;
}

export function IntlDispatch(values: Rest): Long {
  const call = cpu.register<u16>(2);
  const word = readWord(values);
  const first = readLong(values);
  const second = readLong(values + 4);
  if ((call >= Call.Previous && call <= Call.Bounds) || call === Call.Truncation)
    return answerAtOffset(call, first, second, values + 8);
  switch (call) {
    case Call.ByteTraits:
    case Call.Size:
      return 1;
    case Call.Traits:
      return traitsOf(word);
    case Call.OtherTraits:
      return 0;
    case Call.PrepareToFind:
      prepareToFind(first, second, readWord(values + 8));
      return 0;
    case Call.Find:
      return findString(first, second, readLong(values + 8), readLong(values + 12));
    case Call.Replace:
      return replace(first, readWord(values + 4), readLong(values + 6), readWord(values + 10));
    case Call.WordBounds:
      return wordBounds(first, second, readLong(values + 8), readLong(values + 12), readLong(values + 16));
    case Call.EncodingOfCharacter:
      return encodingOf(word);
    case Call.EncodingOfText:
      return encodingOfText(first);
    case Call.EncodingName:
      return encodingName(readByte(values));
    case Call.WiderEncoding:
      return widerEncoding(readByte(values), readByte(values + 2));
    case Call.Transliterate:
      return transliterate(
        first,
        readWord(values + 4),
        readLong(values + 6),
        readLong(values + 10),
        readWord(values + 14),
      );
    case Call.IsValid:
      return i32(word < CHARACTERS);
    case Call.Compare:
    case Call.CompareCaseless:
      return compare(values, values + 10, call === Call.CompareCaseless);
    case Call.Width:
      return FntCharWidth(word & 0xff);
  }
  lackNumbered("a call of the text manager, number ", call);
  return 0;
}
