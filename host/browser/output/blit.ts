// Draws a frame on a 2D canvas, each LCD pixel a whole square of canvas pixels.
import { ROW_BYTES, SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { Palette, Rgb } from "../../machine/palette.js";

export interface Style {
  /** Canvas pixels to an LCD pixel: a whole number. */
  scale: number;
  palette: Palette;
  pixelGrid?: boolean;
}

type Context = Pick<CanvasRenderingContext2D, "createImageData" | "putImageData">;

/** Below this scale the gaps between cells would take up most of the picture. */
const LEAST_GRID_SCALE = 2;
/** How far a gap's colour goes from its cell's towards the other colour. */
const GAP_IN_INK = 0.25;
const GAP_IN_PAPER = 0.07;
const OPAQUE = 0xff;
const CHANNELS = 4;
const BYTE_VALUES = 256;
const MOST_STYLES = 16;

export function cssColour(colour: Rgb): string {
  return `rgb(${colour})`;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** By a byte of the frame: its eight cells as a line of the canvas, as ImageData has it. Each cell's last pixel is its gap. */
function linesOf(scale: number, cells: Rgb[], gaps: Rgb[]): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let byte = 0; byte < BYTE_VALUES; byte++) {
    const line = new Uint8Array(8 * scale * CHANNELS).fill(OPAQUE);
    for (let x = 0; x < 8 * scale; x++) {
      const lit = (byte >> (7 - Math.floor(x / scale))) & 1;
      line.set(((x + 1) % scale ? cells : gaps)[lit] as Rgb, x * CHANNELS);
    }
    lines.push(line);
  }
  return lines;
}

/** All screens draw through one image, since it is megabytes on a phone. */
let image: ImageData | undefined;
/** By style: the lines through its cells, and those through its gaps if it has any. */
const prepared = new Map<string, Uint8Array[][]>();

function prepare(style: Style): Uint8Array[][] {
  const { scale, palette, pixelGrid } = style;
  const { paper, ink } = palette;
  const key = JSON.stringify(style);
  if (prepared.size > MOST_STYLES) prepared.clear();
  if (!prepared.has(key)) {
    const cells = [paper, ink];
    const gaps = [mix(paper, ink, GAP_IN_PAPER), mix(ink, paper, GAP_IN_INK)];
    const hasGaps = pixelGrid && scale >= LEAST_GRID_SCALE;
    prepared.set(
      key,
      hasGaps ? [linesOf(scale, cells, gaps), linesOf(scale, gaps, gaps)] : [linesOf(scale, cells, cells)],
    );
  }
  return prepared.get(key) as Uint8Array[][];
}

/** With `shown`, the frame that the canvas already holds in this style, only changed rows are drawn. Returns whether any was. */
export function blit(context: Context, frame: Uint8Array, style: Style, shown?: Uint8Array): boolean {
  const differs = (byte: number, at: number): boolean => byte !== shown?.[at];
  const first = frame.findIndex(differs);
  if (first < 0) return false;
  const top = Math.floor(first / ROW_BYTES);
  const bottom = Math.floor(frame.findLastIndex(differs) / ROW_BYTES) + 1;

  const { scale } = style;
  const size = scale * SCREEN_SIZE;
  if (!image || image.width < size) image = context.createImageData(size, size);
  // Unlike a clamped array, this takes another's bytes as they are.
  const bytes = new Uint8Array(image.data.buffer);
  const pitch = image.width * CHANNELS;
  const [cells, gaps] = prepare(style);
  const drawLine = (y: number, down: number, lines: Uint8Array[] = []): void => {
    for (let x = 0; x < ROW_BYTES; x++)
      bytes.set(
        lines[frame[y * ROW_BYTES + x] as number] as Uint8Array,
        (y * scale + down) * pitch + x * 8 * scale * CHANNELS,
      );
  };
  for (let y = top; y < bottom; y++) {
    const start = y * scale * pitch;
    drawLine(y, 0, cells);
    for (let down = 1; down < scale; down++)
      bytes.copyWithin(start + down * pitch, start, start + size * CHANNELS);
    if (gaps) drawLine(y, scale - 1, gaps);
  }
  context.putImageData(image, 0, 0, 0, top * scale, size, (bottom - top) * scale);
  return true;
}
