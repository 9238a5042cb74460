// Frames and PNG files for tests, made without the code under test.
import { crc32, deflateSync } from "node:zlib";
import { PNG } from "pngjs";

export function withPixelsFlipped(frame: Uint8Array, ...places: [x: number, y: number][]) {
  const copy = Uint8Array.from(frame);
  for (const [x, y] of places) copy[y * 20 + (x >> 3)] ^= 0x80 >> (x & 7);
  return copy;
}

export const isInk = (frame: Uint8Array, x: number, y: number, width = 160) =>
  (frame[y * Math.ceil(width / 8) + (x >> 3)] & (0x80 >> (x & 7))) !== 0;

export const PATTERN = Uint8Array.from({ length: 3200 }, (_, at) => (at * at * 7 + at) % 251);

/** As an editor would save it, after painting some pixels the other colour. */
export function edited(file: Buffer, ...places: [x: number, y: number][]) {
  const png = PNG.sync.read(file);
  for (const [x, y] of places) {
    const at = (y * png.width + x) * 4;
    png.data.fill(255 - png.data[at], at, at + 3);
  }
  return PNG.sync.write(png);
}

const field = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");

export function chunk(type: string, data: ArrayLike<number>) {
  const body = Buffer.concat([Buffer.from(type), Uint8Array.from(data)]);
  return Buffer.concat([field(data.length), body, field(crc32(body))]);
}

/** Each pass's first x and y, and its steps. */
const ADAM_7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"];

export interface Form {
  depth: number;
  colourType: number;
  /** The samples of one pixel. */
  ink: number[];
  paper: number[];
  chunks?: Buffer[];
  interlaced?: boolean;
  width?: number;
  height?: number;
  /** How many it really has. */
  rows?: number;
}

export function saveAs(
  frame: Uint8Array,
  { depth, colourType, ink, paper, chunks = [], interlaced, width = 160, height = 160, rows = height }: Form,
) {
  const bytes: number[] = [];
  for (const pass of interlaced ? ADAM_7 : ["0011"]) {
    const [left, top, across, downwards] = [...pass].map(Number);
    for (let y = top; y < rows && left < width; y += downwards) {
      let bits = "";
      for (let x = left; x < width; x += across) {
        for (const sample of isInk(frame, x, y, width) ? ink : paper)
          bits += sample.toString(2).padStart(depth, "0");
      }
      bytes.push(0, ...(bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2)));
    }
  }
  const data = deflateSync(Buffer.from(bytes));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", [...field(width), ...field(height), depth, colourType, 0, 0, interlaced ? 1 : 0]),
    ...chunks,
    chunk("IDAT", data.subarray(0, 10)),
    chunk("IDAT", data.subarray(10)),
    chunk("IEND", []),
  ]);
}
