// Takes whatever a test hands over as a screen. No instanceof: a test runner may have its own globals.
import { types } from "node:util";
import { FRAME_BYTES } from "../../../assembly/protocol.js";
import { refuse, show } from "../../machine/checks.js";
import type { Control } from "../../machine/types.js";
import { BadPicture, checkLimit, fromRgba, type Reading, RGBA_BYTES } from "../media/black-and-white.js";
import { asBitmap, bytesPerRow, clearPadding, describeSize } from "../media/frame.js";
import { readPng, startsAsPng } from "../media/read-png.js";
import { count } from "../output.js";

export interface Screen extends Reading {
  controls?(): Control[];
}

type Fields = Partial<Record<"frame" | "controls" | "width" | "height" | "data", unknown>>;

const OTHER_FORMS = "a PNG's bytes or { width, height, data } will do too";

function asBytes(value: unknown): Buffer | undefined {
  if (ArrayBuffer.isView(value)) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  return types.isAnyArrayBuffer(value) ? Buffer.from(value) : undefined;
}

function checkSide(what: string, length: unknown): number {
  const fits = Number.isInteger(length) && Number(length) > 0;
  return fits ? Number(length) : refuse(`the picture's ${what}`, length, "a whole number from 1 up");
}

/** An array is what comes through JSON. Wider numbers, such as floats, would be misread as bytes. */
function checkData(data: unknown): Buffer {
  if (Array.isArray(data)) {
    const at = data.findIndex((item) => !Number.isInteger(item) || item !== (item & 0xff));
    return at < 0
      ? Buffer.from(data)
      : refuse(`the picture's data[${at}]`, data[at], "a whole number from 0 to 255");
  }
  const allowed = "bytes, as in a Uint8Array, a Uint8ClampedArray or a Buffer";
  if (types.isTypedArray(data) && data.BYTES_PER_ELEMENT > 1) {
    throw new TypeError(`the picture's data is of type ${data[Symbol.toStringTag]}; allowed: ${allowed}`);
  }
  return asBytes(data) ?? refuse("the picture's data", data, allowed);
}

function fromPixels({ width, height, data }: Fields): Reading {
  const size = { width: checkSide("width", width), height: checkSide("height", height) };
  checkLimit(size);
  const bytes = checkData(data);
  const [rgbaLength, packedLength] = [size.width * size.height * RGBA_BYTES, bytesPerRow(size) * size.height];
  if (bytes.length === rgbaLength) return fromRgba(bytes, size);
  if (bytes.length === packedLength) return { bitmap: clearPadding(asBitmap(new Uint8Array(bytes), size)) };
  throw new BadPicture(
    `has ${count(bytes.length, "byte")} of data, where ${describeSize(size)} takes ${count(rgbaLength, "byte")} ` +
      `as RGBA or ${count(packedLength, "byte")} as packed bits, with ${count(bytesPerRow(size), "byte")} to a row`,
  );
}

function read(source: unknown): Screen {
  const bytes = asBytes(source);
  if (bytes && startsAsPng(bytes)) return readPng(bytes);
  const fields: Fields = Object(source);
  const frame = bytes ?? asBytes(fields.frame);
  if (frame?.length === FRAME_BYTES) {
    const controls = typeof fields.controls === "function" ? fields.controls.bind(source) : undefined;
    return { bitmap: asBitmap(new Uint8Array(frame)), controls };
  }
  if ("width" in fields || "height" in fields || "data" in fields) return fromPixels(fields);
  const expected = `expected a Machine or a frame of ${FRAME_BYTES} bytes`;
  if (types.isPromise(source)) throw new TypeError(`${expected}, found a promise, which needs an await`);
  const found = frame ? `${frame.length} bytes that are not a PNG` : show(source);
  throw new TypeError(`${expected}, found ${found}; ${OTHER_FORMS}`);
}

/** The screen has its own copy of the pixels. */
export function readScreen(source: unknown): Screen {
  try {
    return read(source);
  } catch (error) {
    throw error instanceof BadPicture ? new RangeError(`the picture ${error.message}`) : error;
  }
}
