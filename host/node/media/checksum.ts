// zlib's own crc32 is missing from Node 21 to 22.1.
import library from "crc-32";

/** Unsigned, as in PNG. Pass an earlier result to go on from it. */
export function crc32({ buffer, byteOffset, byteLength }: ArrayBufferView, earlier = 0): number {
  return library.buf(new Uint8Array(buffer, byteOffset, byteLength), earlier) >>> 0;
}
