// Measures and draws text. A glyph is a bitmap as wide as its advance.
import { Bitmap, bitmapAfter, bitmapHeight, bitmapWidth, drawBitmap, Ink } from "../device/screen";
import { ELLIPSIS, SOFT_BREAK } from "../protocol";
import {
  append,
  appendCharacter,
  beginText,
  characterAt,
  hasGlyph,
  LINE_FEED,
  lineLength,
  SPACE,
  Text,
} from "./text";

const CODES = 256;

export class Font {
  /** By character. */
  readonly glyphs: StaticArray<i32> = new StaticArray<i32>(CODES);

  /** Takes a bitmap for each character that has a glyph, in order and end to end. */
  constructor(first: Bitmap) {
    for (let character = 0, glyph = first; character < CODES; character++) {
      if (!hasGlyph(character)) continue;
      this.glyphs[character] = <i32>glyph;
      glyph = bitmapAfter(glyph);
    }
  }
}

function glyphOf(font: Font, character: i32): Bitmap {
  return <Bitmap>font.glyphs[character];
}

export function lineHeight(font: Font): i32 {
  return bitmapHeight(glyphOf(font, SPACE));
}

/** Of the first line, or of its first so many characters. */
export function textWidth(font: Font, text: Text, length: i32 = lineLength(text)): i32 {
  let width = 0;
  for (let index = 0; index < length; index++) width += bitmapWidth(glyphOf(font, characterAt(text, index)));
  return width;
}

/** Draws the first line, with the top left of its cell at x, y. */
export function drawText(font: Font, text: Text, x: i32, y: i32, ink: Ink = Ink.Black): void {
  for (let index = 0, left = x, length = lineLength(text); index < length; index++) {
    const glyph = glyphOf(font, characterAt(text, index));
    drawBitmap(glyph, left, y, ink);
    left += bitmapWidth(glyph);
  }
}

/** Where text starts that is centred in a width. An odd pixel goes on its left. */
export function centredX(font: Font, text: Text, x: i32, width: i32): i32 {
  return x + ((width - textWidth(font, text) + 1) >> 1);
}

/** The text, cut short with an ellipsis if it is wider than `width`. */
export function fitText(font: Font, text: Text, width: i32): Text {
  if (textWidth(font, text) <= width) return text;
  const room = width - bitmapWidth(glyphOf(font, ELLIPSIS));
  let length = lineLength(text);
  while (length && textWidth(font, text, length) > room) length--;
  const fitted = beginText();
  append(text, length);
  appendCharacter(ELLIPSIS);
  return fitted;
}

/** The text, with a soft break in place of each space at which a line must end. */
export function wrapText(font: Font, text: Text, width: i32): Text {
  const wrapped = beginText();
  append(text);
  for (let at = wrapped, lineStart = wrapped, lastSpace: Text = 0; characterAt(at); at++) {
    if (characterAt(at) === LINE_FEED) lineStart = at + 1;
    else if (characterAt(at) === SPACE) lastSpace = at;
    else if (lastSpace > lineStart && textWidth(font, lineStart, <i32>(at - lineStart) + 1) > width) {
      store<u8>(lastSpace, SOFT_BREAK);
      lineStart = lastSpace + 1;
    }
  }
  return wrapped;
}
