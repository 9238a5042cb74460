// Mounts panels in rows, each under its caption, and makes a PNG of them.
import { bytesPerRow } from "../media/frame.js";
import { encodePairs } from "../media/write-png.js";
import { COLOUR_BITS, COLOURS, Colour, type Panel, spread } from "./panels.js";

// In dots of a caption.
const GAP = 4;
const CAPTION_TOP = 3;
const PANEL_TOP = 11;
const ADVANCE = 6;

/** The letters of the captions, row by row. */
const LETTERS: Record<string, string> = {
  A: ".###. #...# ##### #...# #...#",
  C: ".#### #.... #.... #.... .####",
  D: "####. #...# #...# #...# ####.",
  E: "##### #.... ####. #.... #####",
  G: ".#### #.... #..## #...# .####",
  L: "#.... #.... #.... #.... #####",
  M: "#...# ##.## #.#.# #...# #...#",
  O: ".###. #...# #...# #...# .###.",
  P: "####. #...# ####. #.... #....",
  R: "####. #...# ####. #..#. #...#",
  T: "##### ..#.. ..#.. ..#.. ..#..",
  U: "#...# #...# #...# #...# .###.",
  V: "#...# #...# #...# .#.#. ..#..",
  X: "#...# .#.#. ..#.. .#.#. #...#",
  Y: "#...# .#.#. ..#.. ..#.. ..#..",
  x: "..... .#.#. ..#.. .#.#. .....",
  0: ".###. #..## #.#.# ##..# .###.",
  1: "..#.. .##.. ..#.. ..#.. .###.",
  2: "####. ....# .###. #.... #####",
  3: "####. ....# .###. ....# ####.",
  4: "#..#. #..#. ##### ...#. ...#.",
  5: "##### #.... ####. ....# ####.",
  6: ".###. #.... ####. #...# .###.",
  7: "##### ....# ...#. ..#.. ..#..",
  8: ".###. #...# .###. #...# .###.",
  9: ".###. #...# .#### ....# .###.",
};

const DOTS = new Map(
  Object.entries(LETTERS).map(([letter, rows]) => [
    letter,
    rows.split(" ").flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index: x }) => ({ x, y }))),
  ]),
);

export type Caption = readonly (readonly [text: string, colour: Colour])[];

export interface Figure {
  caption: Caption;
  panel: Panel;
}

/** Two pixels to a byte, so the width is even, as is the left of each panel. */
class Sheet {
  readonly #pairs: Uint8Array;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.#pairs = new Uint8Array((width * height) / 2).fill((Colour.Mount << COLOUR_BITS) | Colour.Mount);
  }

  /** It paints whole groups of eight pixels, with the mount's colour past the panel's edge. */
  paint(panel: Panel, left: number, top: number): void {
    const view = new DataView(this.#pairs.buffer);
    const columns = bytesPerRow(panel);
    const spare = spread((1 << (columns * 8 - panel.width)) - 1);
    const inside = ~(spare * ((1 << COLOUR_BITS) - 1));
    for (let y = 0; y < panel.height; y++) {
      let at = ((top + y) * this.width + left) / 2;
      for (let column = 0; column < columns - 1; column++, at += Uint32Array.BYTES_PER_ELEMENT) {
        view.setUint32(at, panel.colours(column, y));
      }
      view.setUint32(at, (panel.colours(columns - 1, y) & inside) | (spare * Colour.Mount));
    }
  }

  write(caption: Caption, left: number, top: number, dot: number): void {
    let start = left;
    for (const [text, colour] of caption) {
      for (const letter of text) {
        for (const { x, y } of DOTS.get(letter) ?? [])
          this.#square(start + x * dot, top + y * dot, dot, colour);
        start += ADVANCE * dot;
      }
    }
  }

  encode(scale: number): Buffer {
    return encodePairs(this.#pairs, this.width, scale, COLOURS);
  }

  /** Only on the mount. */
  #square(left: number, top: number, side: number, colour: Colour): void {
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) {
        const at = (y * this.width + x) >> 1;
        this.#pairs[at] =
          (this.#pairs[at] as number) ^ ((Colour.Mount ^ colour) << (x & 1 ? 0 : COLOUR_BITS));
      }
    }
  }
}

/** With no mount, and not enlarged. */
export function encodePanel(panel: Panel): Buffer {
  const sheet = new Sheet(bytesPerRow(panel) * 8, panel.height);
  sheet.paint(panel, 0, 0);
  return sheet.encode(1);
}

/** The rows are of one length. A caption's dot is `dot` pixels of a panel wide. Then all is enlarged by `scale`, which is 1 or even. */
export function encodeSheet(rows: readonly (readonly Figure[])[], dot: number, scale: number): Buffer {
  const widthOf = ({ caption, panel }: Figure): number =>
    Math.max(bytesPerRow(panel) * 8, caption.map(([text]) => text).join("").length * ADVANCE * dot);
  const pitches = (rows[0] ?? []).map(
    (_, column) => GAP * dot + Math.max(...rows.map((row) => widthOf(row[column] as Figure))),
  );
  const leftOf = (column: number): number =>
    pitches.slice(0, column).reduce((left, pitch) => left + pitch, GAP * dot);
  const heightOf = (row: readonly Figure[]): number =>
    (PANEL_TOP + GAP) * dot + Math.max(...row.map(({ panel }) => panel.height));
  const sheet = new Sheet(
    leftOf(pitches.length),
    rows.reduce((height, row) => height + heightOf(row), 0),
  );
  let top = 0;
  for (const row of rows) {
    for (const [column, { caption, panel }] of row.entries()) {
      const left = leftOf(column);
      sheet.write(caption, left, top + CAPTION_TOP * dot, dot);
      sheet.paint(panel, left, top + PANEL_TOP * dot);
    }
    top += heightOf(row);
  }
  return sheet.encode(scale);
}
