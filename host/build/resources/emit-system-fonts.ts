// Writes what Palm programs need of the fonts beyond the toolkit's glyphs, as a module of its own.
import { type Font, GLYPH_CODES, MISSING_SYMBOL, packPicture } from "./art.js";
import { emitData, emitTable, type Layout } from "./data.js";
import { SYSTEM_FONTS, TOOLKIT_FONTS } from "./model.js";

const LAYOUT: Layout = {
  wide: ["widths", "rows"],
  narrow: ["first", "last", "maxWidth", "rectangle", "height", "ascent", "rowWords"],
};
const WORD_BITS = 16;
const TEXT_FONTS: readonly string[] = [...TOOLKIT_FONTS, "large-bold"];

export function neededCodes(id: number): number[] {
  return [...(TEXT_FONTS.includes(SYSTEM_FONTS[id] as string) ? GLYPH_CODES : []), MISSING_SYMBOL];
}

/**
 * Each font has a width for every code from its first to its last, and then for the missing symbol. It is 0 where
 * there is no glyph, or the toolkit's serves. Any other stands for the next glyph of the font's rows.
 */
export function emitSystemFonts(fonts: readonly Font[]): string {
  const widths: number[] = [];
  const rows: number[] = [];
  const table = fonts.map(({ height, ascent, widest, rectangle, glyphs, extras }, id) => {
    const all = new Map([...glyphs, ...extras]);
    const own = id < TOOLKIT_FONTS.length ? extras : all;
    const codes = [...all.keys()].filter((code) => code !== MISSING_SYMBOL).sort((one, other) => one - other);
    const [first = 0, last = 0] = [codes[0], codes.at(-1)];
    const advances = [...all.values()].map(([row = ""]) => row.length);
    const maxWidth = widest || Math.max(0, ...advances);
    const starts = { widths: widths.length, rows: rows.length };
    for (let code = first; code <= last + 1; code++) {
      const [width = 0, , ...bytes] = packPicture(own.get(code > last ? MISSING_SYMBOL : code) ?? []);
      widths.push(width);
      rows.push(...bytes);
    }
    const rowWords = Math.ceil(advances.reduce((sum, width) => sum + width, 0) / WORD_BITS);
    return { ...starts, first, last, maxWidth, rectangle: rectangle || maxWidth, height, ascent, rowWords };
  });
  return [
    `export const SYSTEM_FONT_COUNT: i32 = ${fonts.length};`,
    emitTable("Face", LAYOUT, table),
    emitData("GLYPH_WIDTHS", "u8", widths),
    emitData("GLYPH_ROWS", "u8", rows),
  ].join("\n");
}
