// Bytes as views, and as strings with one char for each byte.
import { refuse } from "../../checks.js";

export type ByteSource = ArrayBuffer | ArrayBufferView;

/** No instanceof: a frame has its own globals. */
export function bytesOf(what: string, source: unknown): Uint8Array {
  const { buffer = source, byteOffset, byteLength } = Object(source);
  if (!(byteLength >= 0)) refuse(what, source, "bytes, such as a Uint8Array or an ArrayBuffer");
  // A buffer that was handed to a worker is empty, and takes no view.
  return byteLength ? new Uint8Array(buffer, byteOffset, byteLength) : new Uint8Array();
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** For short texts only. */
export function textAt(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

export function textBytes(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
