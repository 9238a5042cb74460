import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blit } from "../../host/browser/output/blit.js";
import { parsePalette } from "../../host/machine/palette.js";
import { skipWithout } from "../support/chromium.js";

const canvas = await import("../optional-canvas/index.js").catch(() => undefined);
const HOW_TO_GET = "canvas is not built; install libcairo2-dev and libpango1.0-dev, then run npm test";

const palette = parsePalette("#c8d2a0,#102030");
const frames = fc.uint8Array({ minLength: 3200, maxLength: 3200 });
const SEEDED = { seed: 1, numRuns: 5 };

const contextFor = (scale: number) => canvas.createCanvas(160 * scale, 160 * scale).getContext("2d");
const pixelsOf = (context: ReturnType<typeof contextFor>) =>
  Buffer.from(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data);

function enlarge(frame: Uint8Array, scale: number) {
  const rgba: number[] = [];
  for (let y = 0; y < 160 * scale; y++) {
    for (let x = 0; x < 160 * scale; x++) {
      const bit = Math.floor(y / scale) * 160 + Math.floor(x / scale);
      rgba.push(...(frame[bit >> 3] & (0x80 >> (bit % 8)) ? palette.ink : palette.paper), 255);
    }
  }
  return Buffer.from(rgba);
}

describe.skipIf(skipWithout(canvas, HOW_TO_GET))("blit", () => {
  test.each([1, 2, 3])("draws every pixel as a square of %i", (scale) => {
    fc.assert(
      fc.property(frames, (frame) => {
        const context = contextFor(scale);
        blit(context, frame, { scale, palette });
        return pixelsOf(context).equals(enlarge(frame, scale));
      }),
      SEEDED,
    );
  });

  test.each([false, true])("drawing the changed rows gives what a full draw does (grid: %s)", (pixelGrid) => {
    fc.assert(
      fc.property(frames, fc.array(fc.nat(3199), { minLength: 1 }), (first, flips) => {
        const second = first.map((byte, index) => (flips.includes(index) ? byte ^ 0x11 : byte));
        const style = { scale: 3, palette, pixelGrid };
        const [partial, full] = [contextFor(3), contextFor(3)];
        blit(partial, first, style);
        blit(partial, second, style, first);
        blit(full, second, style);
        return pixelsOf(partial).equals(pixelsOf(full));
      }),
      SEEDED,
    );
  });

  test("touches no row that is as it was", () => {
    const context = contextFor(1);
    const frame = new Uint8Array(3200);
    frame[20 * 42 + 19] = 1;
    blit(context, frame, { scale: 1, palette }, new Uint8Array(3200));
    const isDrawn = (y: number) => context.getImageData(0, y, 160, 1).data.some(Boolean);
    expect([...Array(160).keys()].filter(isDrawn)).toEqual([42]);
  });

  test("the grid is one pixel of a fainter colour along two sides of each cell", () => {
    const context = contextFor(4);
    blit(context, new Uint8Array(3200).fill(0xff), { scale: 4, palette, pixelGrid: true });
    const isInk = (x: number, y: number) =>
      `${context.getImageData(x, y, 1, 1).data.slice(0, 3)}` === `${palette.ink}`;
    const line = [true, true, true, false, true, true, true, false];
    expect(line.map((_, x) => isInk(x, 0))).toEqual(line);
    expect(line.map((_, y) => isInk(0, y))).toEqual(line);
  });
});
