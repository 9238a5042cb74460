// What kind each character is, and how characters sort. Programs ask for the tables, which are in ROM.

import { readByte, readWord } from "../../space/access";
import { Address, BASE } from "../../space/map";
import { takeRom } from "../scratch";

export enum Trait {
  Hexadecimal = 0x001,
  Capital = 0x002,
  Space = 0x004,
  Mark = 0x008,
  Small = 0x010,
  Digit = 0x020,
  Layout = 0x040,
  Control = 0x080,
  OtherSpace = 0x100,
  OtherLetter = 0x200,
}

export const CHARACTERS = 256;
export const FIRST_WINDOWS = 0x80;
export const FIRST_LATIN = 0xa0;
const SMALL_Y_DIAERESIS = 0xff;
const CAPITAL_Y_DIAERESIS = 0x9f;
const SHARP_S = 0xdf;
const CASE_BIT = 0x20;
const WINDOWS_CASE_BIT = 0x10;

const OTHER_CAPITAL = Trait.OtherLetter | Trait.Capital;
const OTHER_SMALL = Trait.OtherLetter | Trait.Small;

// biome-ignore format: pairs of the first character of a run and its traits
const RUNS: StaticArray<i32> = [
  0x00, Trait.Control, 0x09, Trait.Layout, 0x0e, Trait.Control,
  0x14, Trait.Mark, 0x19, Trait.OtherSpace | Trait.Space, 0x1a, Trait.Control,
  0x20, Trait.Space, 0x21, Trait.Mark, 0x30, Trait.Digit | Trait.Hexadecimal,
  0x3a, Trait.Mark, 0x41, Trait.Capital | Trait.Hexadecimal, 0x47, Trait.Capital,
  0x5b, Trait.Mark, 0x61, Trait.Small | Trait.Hexadecimal, 0x67, Trait.Small,
  0x7b, Trait.Mark, 0x7f, Trait.Control, 0x80, Trait.Mark,
  0x81, 0, 0x82, Trait.Mark, 0x83, Trait.OtherLetter,
  0x84, Trait.Mark, 0x8a, OTHER_CAPITAL, 0x8b, Trait.Mark,
  0x8c, OTHER_CAPITAL, 0x8d, 0, 0x91, Trait.Mark,
  0x9a, OTHER_SMALL, 0x9b, Trait.Mark, 0x9c, OTHER_SMALL,
  0x9d, 0, 0x9f, OTHER_CAPITAL, 0xa0, Trait.OtherSpace | Trait.Space,
  0xa1, Trait.Mark, 0xc0, OTHER_CAPITAL, 0xd7, Trait.Mark,
  0xd8, OTHER_CAPITAL, 0xdf, OTHER_SMALL, 0xf7, Trait.Mark,
  0xf8, OTHER_SMALL,
];

/** The order of sorting. What is not here comes first, but for a capital, which follows its small letter. */
const ORDER =
  "'-\xad\x96\x97 \xa0\t\n\v\f\r!\"#$%&()*,./:;?@[\\]^\x88_`{|}~¡¦¨¯´¸¿\x98\x91\x92\x82\x93\x94\x84\x8b\x9b+<=>±«»×÷¢£¤¥\x80§©¬®°µ¶·\x86\x87\x95\x85\x890¼½¾1¹2²3³456789aªáàâäãåæbcçdðeéèêëf\x83ghiíìîïjklmnñoºóòôöõø\x9cpqrs\x9aßtþ\x99uúùûüvwxyýÿz";
/** Without case, a letter beyond ASCII counts as the one before it, unless it is one of these. */
const OWN_LETTERS = "æð\x9cßþ";
const ORDINALS = "ªº";

const TRAITS = takeRom(2 * CHARACTERS);
const SORT_VALUES = takeRom(CHARACTERS);
const CASELESS_VALUES = takeRom(CHARACTERS);

export function traitsOf(character: i32): i32 {
  return character < CHARACTERS ? readWord(TRAITS + 2 * character) : 0;
}

export function isInWord(character: i32): bool {
  return (traitsOf(character) & (Trait.Digit | OTHER_SMALL | Trait.Capital)) !== 0;
}

/** Changes it only if it has this trait: Small or Capital. */
export function changeCase(character: i32, from: Trait): i32 {
  if (!(traitsOf(character) & from) || character === SHARP_S) return character;
  if (character === SMALL_Y_DIAERESIS) return CAPITAL_Y_DIAERESIS;
  if (character === CAPITAL_Y_DIAERESIS) return SMALL_Y_DIAERESIS;
  return character ^ (character >= FIRST_WINDOWS && character < FIRST_LATIN ? WINDOWS_CASE_BIT : CASE_BIT);
}

function isAmong(character: i32, characters: string): bool {
  for (let index = 0; index < characters.length; index++)
    if (characters.charCodeAt(index) === character) return true;
  return false;
}

function rank(character: i32, value: i32, caseless: i32): void {
  store<u8>(BASE + SORT_VALUES + character, value);
  store<u8>(BASE + CASELESS_VALUES + character, caseless);
}

function buildTables(): void {
  let value = 0;
  for (let character = 0, run = 0; character < CHARACTERS; character++) {
    if (run + 2 < RUNS.length && RUNS[run + 2] === character) run += 2;
    store<u16>(BASE + TRAITS + 2 * character, bswap<u16>(<u16>RUNS[run + 1]));
    if (!isAmong(character, ORDER) && !(RUNS[run + 1] & Trait.Capital)) rank(character, value, value++);
  }
  for (let index = 0, caseless = 0; index < ORDER.length; index++) {
    const character = ORDER.charCodeAt(index);
    const isVariant = (traitsOf(character) & Trait.OtherLetter) !== 0 || isAmong(character, ORDINALS);
    if (!isVariant || isAmong(character, OWN_LETTERS)) caseless = value;
    rank(character, value++, caseless);
    const capital = changeCase(character, Trait.Small);
    if (capital !== character) rank(capital, value++, caseless);
  }
}

buildTables();

export function caselessValue(character: i32): i32 {
  return readByte(CASELESS_VALUES + character);
}

export function sortValue(character: i32): i32 {
  return readByte(SORT_VALUES + character);
}

export function GetCharAttr(): Address {
  return TRAITS;
}

export function GetCharSortValue(): Address {
  return SORT_VALUES;
}

export function GetCharCaselessValue(): Address {
  return CASELESS_VALUES;
}
