// Draws text in the draw window, in the font that is in use.
import { audience } from "../../audience";
import { spend } from "../../kernel/task";
import { readable, readByte, readWord, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { lengthOfText } from "../bytes";
import { Character } from "../characters";
import { temporary } from "../scratch";
import { Byte, Short, Word } from "../types";
import { aimAt, blit, DOTTED, Mode, paint, SOLID, source } from "./canvas";
import { noteCaption } from "./captions";
import { charactersWithin, FntCharsWidth, FntCharWidth, glyphOf, isSymbolFont } from "./fonts";
import { noteDrawn } from "./labels";
import { drawState, windows } from "./windows";

export enum Underline {
  None,
  Dotted,
  Solid,
}

const GLYPH_CYCLES = 2700;

function drawCharacters(text: Address, length: i32, x: i32, y: i32, mode: Mode): void {
  const font = drawState.font;
  const height = font.height;
  const rowBytes = 2 * font.rowWords;
  const image = font.nth(1).address;
  const starts = image + rowBytes * height;
  let left = x;
  if (!isSymbolFont(drawState.fontId)) noteDrawn(text, length);
  aimAt(windows.drawn);
  source.set(readable(image, rowBytes * height), rowBytes, 8 * rowBytes, height);
  for (let index = 0; index < length; index++) {
    const character = readByte(text + index);
    const width = FntCharWidth(character);
    blit(readWord(starts + 2 * glyphOf(font, character)), 0, width, height, left, y, mode);
    left += width;
    spend(GLYPH_CYCLES);
  }
  const pattern = drawState.underline === Underline.Dotted ? DOTTED : SOLID;
  if (drawState.underline)
    paint(
      x,
      y + font.ascent + 1,
      left - x,
      1,
      mode === Mode.Copy || mode === Mode.CopyInverse ? Mode.Overlay : mode,
      pattern,
    );
  if (audience.isLive && mode !== Mode.Erase)
    noteCaption(text, length, x, y, left - x, height, drawState.fontId);
}

export function WinDrawChars(text: Address, length: Short, x: Short, y: Short): void {
  drawCharacters(text, length, x, y, Mode.Copy);
}

export function WinDrawInvertedChars(text: Address, length: Short, x: Short, y: Short): void {
  drawCharacters(text, length, x, y, Mode.CopyInverse);
}

export function WinEraseChars(text: Address, length: Short, x: Short, y: Short): void {
  drawCharacters(text, length, x, y, Mode.Erase);
}

export function WinInvertChars(text: Address, length: Short, x: Short, y: Short): void {
  drawCharacters(text, length, x, y, Mode.Invert);
}

export function characterText(character: i32): Address {
  const text = temporary(2);
  writeByte(text, character);
  writeByte(text + 1, 0);
  return text;
}

export function WinDrawChar(character: Word, x: Short, y: Short): void {
  WinDrawChars(characterText(character), 1, x, y);
}

export function WinDrawTruncChars(text: Address, length: Short, x: Short, y: Short, width: Short): void {
  const fits = FntCharsWidth(text, length) <= width;
  const count = fits ? length : charactersWithin(text, length, width - FntCharWidth(Character.Ellipsis));
  WinDrawChars(text, count, x, y);
  if (!fits) WinDrawChar(Character.Ellipsis, x + FntCharsWidth(text, count), y);
}

export function WinSetUnderlineMode(underline: Byte): Byte {
  const earlier = drawState.underline;
  drawState.underline = underline;
  return earlier;
}

/** A null text is an empty one. */
export function widthOfText(text: Address): i32 {
  return text ? FntCharsWidth(text, lengthOfText(text)) : 0;
}

export function drawText(text: Address, x: i32, y: i32, mode: Mode = Mode.Copy): void {
  if (text) drawCharacters(text, lengthOfText(text), x, y, mode);
}
