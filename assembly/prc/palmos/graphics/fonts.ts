// The font manager: which font is in use, and how text measures and wraps in it.
import { Font } from "../../../generated/structures";
import { spend } from "../../kernel/task";
import { giveByte, giveWord, readByte, readShort, readWord, writeWord } from "../../space/access";
import { Address, BASE } from "../../space/map";
import { Character } from "../characters";
import { takeRom } from "../scratch";
import { buildSystemFont, SYSTEM_FONT_COUNT } from "../system-fonts";
import { Byte, Err, Short, SystemError, Word } from "../types";
import { drawState } from "./windows";

export enum FontId {
  Standard,
  Bold,
  Large,
  Symbol,
  Symbol11,
  Symbol7,
  Led,
  LargeBold,
  FirstOwn = 0x80,
}

const FONT_IDS = 256;
const TAB_STOP = 20;
const NO_GLYPH = 0xffff;
/** The table of widths is so many words after the header's word that says so. */
const WIDTHS_OFFSET_AT = 16;
const MEASURE_CYCLES = 100;

const fonts = new StaticArray<Address>(FONT_IDS);

export function isSymbolFont(id: i32): bool {
  return id >= FontId.Symbol && id <= FontId.Symbol7;
}

export function resetFonts(): void {
  for (let id = SYSTEM_FONT_COUNT; id < FONT_IDS; id++) fonts[id] = 0;
  FntSetFont(FontId.Standard);
}

function fontWithId(id: i32): Font {
  if (!fonts[id] && id < SYSTEM_FONT_COUNT) fonts[id] = takeRom(buildSystemFont(id, BASE + takeRom(0)));
  return fonts[id] ? Font.at(fonts[id]) : fontWithId(FontId.Standard);
}

export function FntDefineFont(id: Byte, font: Font): Err {
  if (id < FontId.FirstOwn) return SystemError.Parameter;
  fonts[id] = font.address;
  return 0;
}

export function FntGetFont(): Byte {
  return drawState.fontId;
}

export function FntSetFont(id: Byte): Byte {
  const earlier = drawState.fontId;
  drawState.fontId = id;
  drawState.font = fontWithId(id);
  return earlier;
}

export function FntGetFontPtr(): Font {
  return drawState.font;
}

export function FntBaseLine(): Short {
  return drawState.font.ascent;
}

export function FntCharHeight(): Short {
  return drawState.font.height;
}

export function FntLineHeight(): Short {
  return drawState.font.height + drawState.font.leading;
}

/** At least 1, so that it can be divided by. */
export function lineHeightOf(id: i32): i32 {
  return max(1, fontWithId(id).height + fontWithId(id).leading);
}

export function FntAverageCharWidth(): Short {
  return drawState.font.averageWidth;
}

export function FntDescenderHeight(): Short {
  return drawState.font.descent;
}

/** A glyph's offset, then its width. */
function metricsOf(font: Font, glyph: i32): Address {
  return font.address + WIDTHS_OFFSET_AT + 2 * (font.widthsOffset + glyph);
}

/** After a font's last glyph comes the one that stands for all that it lacks. */
export function glyphOf(font: Font, character: i32): i32 {
  const first = font.firstCharacter;
  const missing = font.lastCharacter + 1 - first;
  const glyph = character - first;
  return <u32>glyph < <u32>missing && readWord(metricsOf(font, glyph)) !== NO_GLYPH ? glyph : missing;
}

export function FntCharWidth(character: Byte): Short {
  const font = drawState.font;
  spend(MEASURE_CYCLES);
  return readByte(metricsOf(font, glyphOf(font, character)) + 1);
}

export function FntCharsWidth(text: Address, length: Short): Short {
  let width = 0;
  for (let index = 0; index < length; index++) width += FntCharWidth(readByte(text + index));
  return width;
}

/** Where the next character starts in a line, whose tabs go to stops. */
export function advanced(x: i32, character: i32): i32 {
  return character === Character.Tab ? x + TAB_STOP - (x % TAB_STOP) : x + FntCharWidth(character);
}

export function FntLineWidth(text: Address, length: Word): Short {
  let width = 0;
  for (let index = 0; index < length; index++) width = advanced(width, readByte(text + index));
  return width;
}

/** How many whole characters fit. */
export function charactersWithin(text: Address, length: i32, width: i32): i32 {
  let count = 0;
  for (let left = width; count < length; count++) {
    left -= FntCharWidth(readByte(text + count));
    if (left < 0) break;
  }
  return count;
}

export function isBlank(character: i32): bool {
  return character === Character.Space || character === Character.Tab;
}

/** The text ends at a line's end, and blanks at its end are left out. */
export function FntCharsInWidth(text: Address, width: Address, length: Address, fits: Address): void {
  let end = 0;
  while (end < readShort(length) && readByte(text + end) && readByte(text + end) !== Character.LineFeed)
    end++;
  const isCut = end < readShort(length) && readByte(text + end) !== 0;
  while (end && isBlank(readByte(text + end - 1))) end--;
  let count = charactersWithin(text, end, readShort(width));
  giveByte(fits, i32(count === end && !isCut));
  while (count && isBlank(readByte(text + count - 1))) count--;
  writeWord(width, FntCharsWidth(text, count));
  writeWord(length, count);
}

export function FntWidthToOffset(
  text: Address,
  length: Word,
  x: Short,
  isLeading: Address,
  width: Address,
): Word {
  const count = charactersWithin(text, length, x);
  const before = FntCharsWidth(text, count);
  giveByte(isLeading, i32(count === length || x - before < FntCharWidth(readByte(text + count)) >> 1));
  giveWord(width, before);
  return count;
}

/** The length of the first line, with the blanks or line feed that end it. A line always has a character. */
export function FntWordWrap(text: Address, width: Word): Word {
  let afterBreak = 0;
  let index = 0;
  for (let x = 0; readByte(text + index); index++) {
    const character = readByte(text + index);
    if (character === Character.LineFeed) return index + 1;
    x = advanced(x, character);
    if (isBlank(character)) afterBreak = index + 1;
    else if (x > width) return afterBreak ? afterBreak : max(1, index);
  }
  return index;
}

/** Of the lines that start before a position. */
export function linesBefore(text: Address, width: i32, position: i32): i32 {
  let count = 0;
  for (let start = 0; start < position && readByte(text + start); start += FntWordWrap(text + start, width))
    count++;
  return count;
}

/** Where a line starts, or else where the text ends. */
export function startOfLine(text: Address, width: i32, line: i32): i32 {
  let start = 0;
  for (let count = 0; count < line && readByte(text + start); count++)
    start += FntWordWrap(text + start, width);
  return start;
}

export function FntWordWrapReverseNLines(
  text: Address,
  width: Word,
  lines: Address,
  position: Address,
): void {
  const above = linesBefore(text, width, readWord(position));
  const count = min(above, readWord(lines));
  writeWord(lines, count);
  writeWord(position, startOfLine(text, width, above - count));
}

/** A line feed at the end starts one more line. */
export function countLines(text: Address, width: i32): i32 {
  const count = linesBefore(text, width, i32.MAX_VALUE);
  return (
    count + i32(count > 0 && readByte(text + startOfLine(text, width, count) - 1) === Character.LineFeed)
  );
}

export function FntGetScrollValues(
  text: Address,
  width: Word,
  position: Word,
  lines: Address,
  topLine: Address,
): void {
  giveWord(lines, countLines(text, width));
  giveWord(topLine, max(0, linesBefore(text, width, position + 1) - 1));
}
