// Fonts and bitmaps: text art, where # is ink and . is paper.
import { NO_GLYPH } from "../../../assembly/protocol.js";
import { decodeText, encodeCharacter } from "../../machine/charset.js";
import { fail, type Line, type Mistakes, type Named, Statement } from "./source.js";

const MAX_WIDTH = 32;
const MAX_HEIGHT = 32;
const CODES = 256;
/** The box for a character that a font lacks comes after every code. Its name is U+FFFD. */
export const MISSING_SYMBOL = CODES;
/** What Palm OS 3.3 has of Windows-1252, from 0x80 on. */
const WINDOWS_1252 = "€ ‚ƒ„…†‡ˆ‰Š‹Œ    ‘’“”•–—˜™š›œ  Ÿ";
const FIRST_WINDOWS_1252 = 0x80;

/** Rows of # and . */
export type Picture = string[];

export interface Font {
  height: number;
  ascent: number;
  /** What Palm OS reports as maxWidth and fRectWidth; 0 for the widest glyph's width. */
  widest: number;
  rectangle: number;
  /** Those of the toolkit's character set. */
  glyphs: Map<number, Picture>;
  /** Those that only Palm programs see. One with the code of a glyph above stands in its place. */
  extras: Map<number, Picture>;
}

/** Every code that has a glyph, in order. */
export const GLYPH_CODES: readonly number[] = Array.from({ length: CODES }, (_, code) => code).filter(
  (code) => code !== NO_GLYPH && encodeCharacter(decodeText(Uint8Array.of(code), 0)) === code,
);

function addRow(picture: Picture, row: string, line: Line): void {
  if (!/^[#.]+$/.test(row)) fail(line, `a row is made of # and . only, not '${row}'`);
  if (row.length > MAX_WIDTH || picture.length >= MAX_HEIGHT) {
    fail(line, `a picture is at most ${MAX_WIDTH} by ${MAX_HEIGHT}`);
  }
  const width = picture[0]?.length ?? row.length;
  if (row.length !== width) fail(line, `a row of ${row.length} pixels in a picture ${width} wide`);
  picture.push(row);
}

function extraCode(character: string): number | undefined {
  if (character === "\ufffd") return MISSING_SYMBOL;
  if (character.length !== 1) return undefined;
  if (character.charCodeAt(0) < CODES) return character.charCodeAt(0);
  return WINDOWS_1252.includes(character) ? FIRST_WINDOWS_1252 + WINDOWS_1252.indexOf(character) : undefined;
}

/** Where a font keeps the glyph of a name, and under which code. */
function placeOf({ glyphs, extras }: Font, name: string, line: Line): [Map<number, Picture>, number] {
  const character = /^U\+[\dA-F]{4}$/.test(name)
    ? String.fromCharCode(Number.parseInt(name.slice(2), 16))
    : name;
  const code = encodeCharacter(character);
  if (code !== NO_GLYPH) return [glyphs, code];
  return [extras, extraCode(character) ?? fail(line, `'${name}' is not in the character set`)];
}

function readStrip(font: Font, heading: Line, rows: Line[], mistakes: Mistakes): void {
  const { height } = font;
  const [keyword, ...names] = heading.text.split(/\s+/);
  if (keyword !== "glyphs" || rows.length !== height)
    fail(heading, `expected 'glyphs' and then ${height} rows`);
  const pictures = names.map((name): Picture => {
    const [glyphs, code] = placeOf(font, name, heading);
    if (glyphs.has(code)) fail(heading, `'${name}' is drawn twice`);
    return glyphs.set(code, []).get(code) as Picture;
  });
  for (const row of rows) {
    mistakes.attempt(() => {
      const cells = row.text.split(/\s+/);
      if (cells.length !== names.length) fail(row, `${cells.length} glyphs in a strip of ${names.length}`);
      for (const [index, cell] of cells.entries()) addRow(pictures[index] as Picture, cell, row);
    });
  }
}

/** Each heading with the rows under it. Rows before any heading stand under the first of them. */
function underHeadings(lines: readonly Line[], keyword: string): [Line, ...Line[]][] {
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    if (last && !line.text.startsWith(keyword)) last.push(line);
    else groups.push([line]);
  }
  return groups;
}

/** The font must have a glyph for each of the `needed` codes. */
export function parseFont(
  file: string,
  lines: readonly Line[],
  mistakes: Mistakes,
  needed: readonly number[] = GLYPH_CODES,
): Font {
  const [first = { file, number: 1, text: "" }, ...rest] = lines;
  const font: Font = { height: 0, ascent: 0, widest: 0, rectangle: 0, glyphs: new Map(), extras: new Map() };
  const earlier = mistakes.count;
  mistakes.attempt(() => {
    const header = new Statement(first);
    if (header.keyword !== "height") header.fail("a font starts with its height");
    font.height = header.number("the height", MAX_HEIGHT);
    font.ascent = header.numberSetting("ascent", font.height, font.height);
    font.widest = header.numberSetting("widest", MAX_WIDTH, 0);
    font.rectangle = header.numberSetting("rectangle", MAX_WIDTH, 0);
    header.end();
    for (const [heading, ...rows] of underHeadings(rest, "glyphs")) {
      mistakes.attempt(() => readStrip(font, heading, rows, mistakes));
    }
    const missing = needed.find((code) => !(code === MISSING_SYMBOL ? font.extras : font.glyphs).has(code));
    if (missing && mistakes.count === earlier)
      header.fail(
        `the font lacks '${missing === MISSING_SYMBOL ? "U+FFFD" : decodeText(Uint8Array.of(missing), 0)}'`,
      );
  });
  return font;
}

export function parseBitmaps(lines: readonly Line[], bitmaps: Named<Picture>, mistakes: Mistakes): void {
  for (const [heading, ...rows] of underHeadings(lines, "bitmap")) {
    mistakes.attempt(() => {
      const statement = new Statement(heading);
      if (statement.keyword !== "bitmap") statement.fail("expected 'bitmap' and a name");
      const name = statement.name("a name");
      statement.end();
      if (bitmaps.has(name)) statement.fail(`there is already a bitmap ${name}`);
      if (!rows.length) statement.fail(`bitmap ${name} has no rows`);
      const picture: Picture = [];
      bitmaps.set(name, { line: heading, value: picture });
      for (const row of rows) mistakes.attempt(() => addRow(picture, row.text, row));
    });
  }
}

/** As assembly/device/screen.ts reads a Bitmap. */
export function packPicture(picture: Picture): number[] {
  const rows = picture.flatMap((row) => row.match(/.{1,8}/g) ?? []);
  const bytes = rows.map((pixels) =>
    Number.parseInt(
      pixels.padEnd(8, ".").replace(/./g, (pixel) => (pixel === "#" ? "1" : "0")),
      2,
    ),
  );
  return [picture[0]?.length ?? 0, picture.length, ...bytes];
}

export function textWidth(font: Font, text: string): number {
  return [...text].reduce(
    (width, character) => width + (font.glyphs.get(encodeCharacter(character))?.[0]?.length ?? 0),
    0,
  );
}
