// A font for pictures that must not depend on the system's glyphs. Each glyph is a stem, then its code in binary.
import { font } from "./resources.js";

const HEIGHT = 8;
const ASCENT = 6;
const [FIRST, LAST] = [0x21, 0x7a];
const picture = (row: (y: number) => string) => Array.from({ length: HEIGHT }, (_, y) => row(y)).join(" ");

const glyphs: Record<string, string> = { " ": picture(() => "..") };
for (let code = FIRST; code <= LAST; code++)
  glyphs[String.fromCharCode(code)] = picture((y) =>
    `${y < ASCENT ? "#" : "."}${(code >> y) & 1 ? "#" : "."}`.padEnd(3 + (code % 3), "."),
  );

/** Its resource id is 1. Letters are 3 to 5 pixels wide. */
export const testFont = font(
  1,
  ASCENT,
  glyphs,
  picture(() => "###."),
);
/** The number that `defineFont` gives it. */
export const OWN_FONT = 128;
