// What reading and writing a zip share. Numbers are little-endian.

/** A member's own header, before its data. */
export const LOCAL = { signature: 0x04034b50, fields: 4, bytes: 30 } as const;
/** A member's entry in the directory. */
export const CENTRAL = {
  signature: 0x02014b50,
  madeBy: 4,
  fields: 6,
  commentLength: 32,
  offset: 42,
  bytes: 46,
} as const;
/** Both hold these, counted from their `fields`. */
export const FIELD = {
  version: 0,
  flags: 2,
  method: 4,
  date: 8,
  crc: 10,
  packedSize: 14,
  size: 18,
  nameLength: 22,
  extraLength: 24,
} as const;
/** The record after the directory. */
export const END = {
  signature: 0x06054b50,
  countHere: 8,
  count: 10,
  size: 12,
  offset: 16,
  bytes: 22,
} as const;

export const STORED = 0;
export const DEFLATED = 8;

const CRC_POLYNOMIAL = 0xedb88320;
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (bytes[at] as number)) & 0xff] as number);
  }
  return ~crc >>> 0;
}
