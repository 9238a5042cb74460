// Reads a PNG as ink and paper, in whatever form a browser, an optimiser or an editor saved it.
import { constants, inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { show } from "../../machine/checks.js";
import { BadPicture, checkLimit, fromRgba, isWithinLimit, type Reading } from "./black-and-white.js";
import {
  asBitmap,
  type Bitmap,
  bytesPerRow,
  clearPadding,
  describeSize,
  type Size,
  sameSize,
  WHOLE_SCREEN,
} from "./frame.js";
import { FIELD_BYTES, HEADER, SIGNATURE, wrapAsGolden } from "./write-png.js";

const HEADER_AT = SIGNATURE.length + 2 * FIELD_BYTES;
/** In a golden: after the header's checksum and the rows' length and type; before their checksum and the last chunk. */
const ROWS_AT = HEADER_AT + HEADER.length + 3 * FIELD_BYTES;
const BYTES_AFTER_ROWS = 4 * FIELD_BYTES;
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Interlacing less than doubles the bytes of the rows. This many more are allowed, as a careless encoder's. */
const SURPLUS_BYTES = 256 * 1024;

export function startsAsPng(file: Uint8Array): boolean {
  return SIGNATURE.equals(file.subarray(0, SIGNATURE.length));
}

/** It goes on as a BadPicture's message does. */
export function wrongSize(golden: Size, screen: Size): string {
  return `has the wrong size: ${describeSize(golden)}, where the screen is ${describeSize(screen)}`;
}

function broken(cause: string): BadPicture {
  return new BadPicture(`is a broken PNG: ${cause}`);
}

/** What the header claims. Nothing is inflated. */
function readSize(file: Buffer): Size {
  if (!startsAsPng(file)) {
    if (file.includes("git-lfs")) throw new BadPicture("is a Git LFS pointer, not a PNG; run git lfs pull");
    throw new BadPicture(file.length ? "is not a PNG file" : "is an empty file, not a PNG");
  }
  if (!file.includes("IEND", HEADER_AT + HEADER.length)) throw broken("it is cut short");
  // Xcode puts a chunk of its own first, in files that only Apple's software reads.
  const first = file.toString("latin1", HEADER_AT - FIELD_BYTES, HEADER_AT);
  if (first !== "IHDR") throw broken(`its first chunk is ${show(first)}, not the header`);
  return {
    width: file.readUInt32BE(HEADER_AT + HEADER.width),
    height: file.readUInt32BE(HEADER_AT + HEADER.height),
  };
}

/** Undefined unless the file is as encodeBitmap writes them. pngjs takes fifty times as long over one. */
function fromOwnForm(file: Buffer, size: Size): Reading | undefined {
  const deflated = file.subarray(ROWS_AT, -BYTES_AFTER_ROWS);
  if (!file.equals(wrapAsGolden(deflated, size))) return undefined;
  const rowBytes = bytesPerRow(size);
  const length = size.height * (rowBytes + 1);
  // A chunk that just holds a frame's rows comes from Buffer's pool, and costs no allocation.
  const chunkSize = Math.max(length + 1, constants.Z_MIN_CHUNK);
  const rows = inflateSync(deflated, { maxOutputLength: length, chunkSize });
  if (rows.length < length) return undefined;
  const bits = new Uint8Array(size.height * rowBytes);
  for (let from = 0, to = 0; from < length; ) {
    if (rows[from++]) return undefined;
    for (let column = 0; column < rowBytes; column++) bits[to++] = ~(rows[from++] as number);
  }
  return { bitmap: clearPadding(asBitmap(bits, size)) };
}

/** pngjs inflates without limit, and makes up missing rows from whatever is in memory. */
function checkRows(file: Buffer, { width, height }: Size): void {
  const parts: Buffer[] = [];
  for (let at = SIGNATURE.length, end = 0; at < file.length; at = end + FIELD_BYTES) {
    end = at + 2 * FIELD_BYTES + file.readUInt32BE(at);
    if (file.toString("latin1", at + FIELD_BYTES, at + 2 * FIELD_BYTES) === "IDAT")
      parts.push(file.subarray(at + 2 * FIELD_BYTES, end));
  }
  const bits =
    file.readUInt8(HEADER_AT + HEADER.depth) * (CHANNELS[file.readUInt8(HEADER_AT + HEADER.colourType)] ?? 0);
  const least = height * (Math.ceil((width * bits) / 8) + 1);
  const { length } = inflateSync(Buffer.concat(parts), { maxOutputLength: 2 * least + SURPLUS_BYTES });
  if (length < least) throw broken("some of its rows are missing");
}

function fromAnyForm(file: Buffer, size: Size): Reading {
  // Some tools append to a PNG, which pngjs refuses.
  const png = file.subarray(0, file.lastIndexOf("IEND") + 2 * FIELD_BYTES);
  checkRows(png, size);
  return fromRgba(PNG.sync.read(png).data, size);
}

/** Throws a BadPicture unless the file is a whole PNG within the limit. */
export function readPng(file: Buffer, size: Size = readSize(file)): Reading {
  // Before anything makes room for whatever size the file claims.
  checkLimit(size);
  if (!size.width || !size.height) throw broken(`its size is ${describeSize(size)}`);
  try {
    return fromOwnForm(file, size) ?? fromAnyForm(file, size);
  } catch (error) {
    throw error instanceof BadPicture ? error : broken((error as Error).message);
  }
}

function withoutStrays({ bitmap, strays }: Reading): Bitmap {
  if (strays) throw new BadPicture(strays.message);
  return bitmap;
}

/** The golden may have another size than the screen, and is then read only so that it can be shown. */
export function decodeGolden(file: Buffer, screen: Size): Bitmap {
  const size = readSize(file);
  if (sameSize(size, screen)) return withoutStrays(readPng(file, size));
  if (!isWithinLimit(size)) throw new BadPicture(wrongSize(size, screen));
  return readPng(file, size).bitmap;
}

/** Throws a BadPicture unless the file is a 160 by 160 picture in black and white. */
export function decodeFrame(file: Buffer): Uint8Array {
  const size = readSize(file);
  if (!sameSize(size, WHOLE_SCREEN)) throw new BadPicture(wrongSize(size, WHOLE_SCREEN));
  return withoutStrays(readPng(file, size)).bits;
}
