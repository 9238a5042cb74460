// The two colours of the LCD, for the canvas and for pictures alike.
import { refuse } from "./checks.js";

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Palette {
  paper: Rgb;
  ink: Rgb;
}

/** Paper, then ink. */
const NAMED: Record<string, string> = {
  green: "#a9b78c #161c12",
  grey: "#bcc1b9 #17191b",
  backlit: "#64f0dc #06302c",
  "black-and-white": "#ffffff #000000",
  atari: "#1c5fb4 #b4e4ff",
};

export const PALETTE_NAMES: readonly string[] = Object.keys(NAMED);

const HEX_COLOUR = /^#?([\da-f]{3}|[\da-f]{6})$/;

function parseColour(text: string): Rgb | undefined {
  const digits = HEX_COLOUR.exec(text)?.[1];
  const pairs = digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return pairs?.match(/../g)?.map((pair) => Number.parseInt(pair, 16)) as Rgb | undefined;
}

/** Takes a palette's name, or two hex colours: paper, then ink. */
export function parsePalette(text: string): Palette {
  const name = text.trim().toLowerCase().replace("gray", "grey");
  const colours = (PALETTE_NAMES.includes(name) ? (NAMED[name] as string) : name).split(/[\s,]+/);
  const [paper, ink] = colours.map(parseColour);
  if (paper && ink && colours.length === 2) return { paper, ink };
  return refuse("palette", text, `${PALETTE_NAMES.join(", ")}, or paper and ink such as "#fff,#000"`);
}
