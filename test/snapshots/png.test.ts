import { PNG } from "pngjs";
import { expect, it } from "vitest";
import { BadPicture } from "../../host/node/media/black-and-white.js";
import { decodeFrame, readPng } from "../../host/node/media/read-png.js";
import { encodeFrame } from "../../host/node/media/write-png.js";
import { chunk, isInk, PATTERN, saveAs } from "./pictures.js";

const GOLDEN = encodeFrame(PATTERN);
const ONE_BIT = { depth: 1, colourType: 0, ink: [0], paper: [1] };
const WHITE_THEN_BLACK = chunk("PLTE", [255, 255, 255, 0, 0, 0]);

it("writes a 1-bit PNG that pngjs reads as black ink on white", () => {
  const { width, height, depth, data } = PNG.sync.read(GOLDEN);
  expect({ width, height, depth }).toEqual({ width: 160, height: 160, depth: 1 });
  const reds = Array.from({ length: 160 * 160 }, (_, at) => data[at * 4]);
  expect(reds).toEqual(reds.map((_, at) => (isInk(PATTERN, at % 160, Math.floor(at / 160)) ? 0 : 255)));
  expect(decodeFrame(GOLDEN)).toEqual(PATTERN);
});

it.each(
  Object.entries({
    "1-bit grey with a comment": { ...ONE_BIT, chunks: [chunk("tEXt", Buffer.from("Software\0x"))] },
    "1-bit interlaced": { ...ONE_BIT, interlaced: true },
    "2-bit grey": { depth: 2, colourType: 0, ink: [0], paper: [3] },
    "8-bit grey with gamma": {
      depth: 8,
      colourType: 0,
      ink: [0],
      paper: [255],
      chunks: [chunk("gAMA", [0, 0, 177, 143])],
    },
    "16-bit grey": { depth: 16, colourType: 0, ink: [0], paper: [65535] },
    "grey with alpha": { depth: 8, colourType: 4, ink: [0, 255], paper: [255, 255] },
    "a 1-bit palette, white first": {
      depth: 1,
      colourType: 3,
      ink: [1],
      paper: [0],
      chunks: [WHITE_THEN_BLACK],
    },
    "a palette with clear paper": {
      depth: 8,
      colourType: 3,
      ink: [1],
      paper: [0],
      chunks: [WHITE_THEN_BLACK, chunk("tRNS", [0])],
    },
    RGB: { depth: 8, colourType: 2, ink: [0, 0, 0], paper: [255, 255, 255] },
    "RGB through a colour profile": { depth: 8, colourType: 2, ink: [1, 0, 1], paper: [254, 255, 253] },
    "RGBA with clear paper": { depth: 8, colourType: 6, ink: [0, 0, 0, 255], paper: [0, 0, 0, 0] },
    "16-bit interlaced RGBA": {
      depth: 16,
      colourType: 6,
      ink: [0, 0, 0, 65535],
      paper: Array(4).fill(65535),
      interlaced: true,
    },
  }),
)("reads the same frame from %s", (_, form) => {
  expect(decodeFrame(saveAs(PATTERN, form))).toEqual(PATTERN);
  // Rows that end inside a byte, and interlaced passes with no pixels.
  for (const [width, height, bits] of [
    [1, 1, [0x80]],
    [3, 2, [0xa0, 0x40]],
    [9, 3, [0x5a, 0x80, 0xff, 0x00, 0x01, 0x80]],
  ]) {
    const bitmap = { width, height, bits: Uint8Array.from(bits) };
    expect(readPng(saveAs(bitmap.bits, { ...form, width, height })).bitmap).toEqual(bitmap);
  }
});

it("reads filtered rows, and ignores what follows the end", () => {
  const filtered = PNG.sync.write(PNG.sync.read(GOLDEN), { filterType: 4 });
  expect(decodeFrame(Buffer.concat([filtered, Buffer.from("\n")]))).toEqual(PATTERN);
});

it.each([
  [PNG.sync.write(new PNG({ width: 320, height: 160 })), /wrong size: 320x160, where the screen is 160x160/],
  [Buffer.alloc(0), /empty file/],
  [Buffer.from("GIF89a"), /not a PNG/],
  [Buffer.from("version https://git-lfs.github.com/spec/v1\n"), /git lfs pull/],
  [saveAs(PATTERN, { ...ONE_BIT, rows: 100 }), /rows are missing/],
  [saveAs(PATTERN, { ...ONE_BIT, rows: 159, interlaced: true }), /broken PNG/],
  [
    Buffer.concat([GOLDEN.subarray(0, 8), chunk("CgBI", [80, 0, 32, 6]), GOLDEN.subarray(8)]),
    /first chunk is "CgBI"/,
  ],
  [saveAs(PATTERN, { ...ONE_BIT, colourType: 5 }), /broken PNG/],
  [
    saveAs(PATTERN, { depth: 8, colourType: 2, ink: [0, 0, 0], paper: [255, 255, 200] }),
    /neither black nor white/,
  ],
])("says what is wrong with bad picture %#", (file, message) => {
  expect(() => decodeFrame(file)).toThrow(message);
});

it("refuses every truncation and every damaged byte", () => {
  for (let at = 0; at < GOLDEN.length; at++) {
    const damaged = Buffer.from(GOLDEN);
    damaged[at] ^= 0x10;
    expect(() => decodeFrame(damaged)).toThrow(BadPicture);
    expect(() => decodeFrame(GOLDEN.subarray(0, at))).toThrow(BadPicture);
  }
});
