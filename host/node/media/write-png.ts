// Small PNG files. pngjs writes no fewer than 8 bits a pixel, so these few chunks are written here.
import { constants, deflateSync } from "node:zlib";
import type { Rgb } from "../../machine/palette.js";
import { crc32 } from "./checksum.js";
import { asBitmap, type Bitmap, bytesPerRow, type Picture, type Size } from "./frame.js";

export const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
/** A chunk is its length, its type, its data and a checksum. All but the data take this many bytes. */
export const FIELD_BYTES = 4;
/** Offsets in the IHDR chunk. */
export const HEADER = { width: 0, height: 4, depth: 8, colourType: 9, length: 13 } as const;
const GREY = 0;
const INDEXED = 3;
/** The filter by which a row of zeros repeats the row above. */
const AS_ABOVE = 2;
/** Times a colour, a byte with two pixels of it. */
const BOTH_PIXELS = 0x11;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 3 * FIELD_BYTES);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, FIELD_BYTES);
  bytes.set(data, 2 * FIELD_BYTES);
  bytes.writeUInt32BE(crc32(bytes.subarray(FIELD_BYTES, -FIELD_BYTES)), bytes.length - FIELD_BYTES);
  return bytes;
}

/** Before it is deflated, each row starts with its filter: 0 for none. Without colours the picture is grey. */
function assemble(
  width: number,
  height: number,
  depth: number,
  deflatedRows: Uint8Array,
  colours?: readonly Rgb[],
): Buffer {
  const header = Buffer.alloc(HEADER.length);
  header.writeUInt32BE(width, HEADER.width);
  header.writeUInt32BE(height, HEADER.height);
  header[HEADER.depth] = depth;
  header[HEADER.colourType] = colours ? INDEXED : GREY;
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    ...(colours ? [chunk("PLTE", Uint8Array.from(colours.flat()))] : []),
    chunk("IDAT", deflatedRows),
    chunk("IEND", new Uint8Array()),
  ]);
}

/** 1-bit grey: the form of a golden. */
export function wrapAsGolden(deflatedRows: Uint8Array, { width, height }: Size): Buffer {
  return assemble(width, height, 1, deflatedRows);
}

/** Black ink on white. */
export function encodeBitmap(bitmap: Bitmap): Buffer {
  const rowBytes = bytesPerRow(bitmap);
  const rows = new Uint8Array(bitmap.height * (rowBytes + 1));
  bitmap.bits.forEach((byte, at) => {
    rows[at + Math.floor(at / rowBytes) + 1] = ~byte;
  });
  return wrapAsGolden(deflateSync(rows), bitmap);
}

export function encodeFrame(frame: Uint8Array): Buffer {
  return encodeBitmap(asBitmap(frame));
}

/** In two colours. */
export function encodePicture({ width, height, pixels }: Picture, colours: readonly [Rgb, Rgb]): Buffer {
  const rowBytes = Math.ceil(width / 8) + 1;
  const rows = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * rowBytes + 1 + (x >> 3);
      rows[at] = (rows[at] as number) | ((pixels[y * width + x] as number) << (7 - (x & 7)));
    }
  }
  return assemble(width, height, 1, deflateSync(rows), colours);
}

/** In up to 16 colours, two pixels to a byte, and quickly, since a run may draw thousands. `scale` is 1 or even. */
export function encodePairs(
  pairs: Uint8Array,
  width: number,
  scale: number,
  colours: readonly Rgb[],
): Buffer {
  const [sourceBytes, rowBytes] = [width / 2, (width * scale) / 2 + 1];
  const height = pairs.length / sourceBytes;
  const rows = new Uint8Array(rowBytes * height * scale);
  for (let y = 0; y < height; y++) {
    const source = pairs.subarray(y * sourceBytes, (y + 1) * sourceBytes);
    let at = y * scale * rowBytes + 1;
    if (scale === 1) rows.set(source, at);
    else {
      for (const pair of source) {
        for (let copy = 0; copy < scale; copy += 2) rows[at++] = (pair >> 4) * BOTH_PIXELS;
        for (let copy = 0; copy < scale; copy += 2) rows[at++] = (pair & 0xf) * BOTH_PIXELS;
      }
    }
    for (let copy = 1; copy < scale; copy++) rows[(y * scale + copy) * rowBytes] = AS_ABOVE;
  }
  const deflated = deflateSync(rows, { level: constants.Z_BEST_SPEED });
  return assemble(width * scale, height * scale, 4, deflated, colours);
}
