// Lists a zip from its directory, and unpacks single members.
import { textAt, viewOf } from "./bytes.js";
import { inflate } from "./inflate.js";
import { damaged, ProgramError } from "./program-error.js";
import { CENTRAL, crc32, DEFLATED, END, FIELD, LOCAL, STORED } from "./zip-format.js";

export interface Member {
  name: string;
  flags: number;
  method: number;
  crc: number;
  /** As the directory claims. */
  size: number;
  /** Empty if it is not where the directory says. */
  packed: Uint8Array;
}

const SIGNATURE_BYTES = 4;
const ENCRYPTED = 1;
const METHOD_NAMES: Record<number, string> = {
  1: "Shrink",
  6: "Implode",
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
};

/** Tools that write to a pipe use Zip64 even for small files. Its end record and a locator precede the usual one. */
const END_64 = { signature: 0x06064b50, count: 32, size: 40, offset: 48, bytesWithLocator: 76 } as const;
/** An extra field of a member. That of Zip64 holds each number which reads as `IN_ZIP_64`. */
const EXTRA = { zip64: 1, length: 2, bytes: 4, numberBytes: 8 } as const;
const IN_ZIP_64 = 0xffffffff;

/** Enough to hold a deflate block's tables and its first bytes. */
const PEEK_PACKED_BYTES = 1024;

export function startsAsZip(bytes: Uint8Array): boolean {
  // A member, the end of an empty zip, or either mark of a zip that was meant to span disks.
  return ["PK\x03\x04", "PK\x05\x06", "PK\x07\x08", "PK00"].includes(textAt(bytes, 0, SIGNATURE_BYTES));
}

/** Reads a little-endian number. Bytes beyond the ends count as zero. */
function numberAt(bytes: Uint8Array, at: number, length: number): number {
  let value = 0;
  for (let index = length - 1; index >= 0; index--) value = value * 256 + (bytes[at + index] ?? 0);
  return value;
}

export interface Directory {
  start: number;
  count: number;
  /** The length of a program in front of the zip, which its offsets leave out. */
  shift: number;
}

/** Searches from the end, past any comment or padding. */
export function findDirectory(bytes: Uint8Array): Directory | undefined {
  const view = viewOf(bytes);
  const read = (at: number, length: number): number => numberAt(bytes, at, length);
  const mayShift = read(0, SIGNATURE_BYTES) !== LOCAL.signature;
  for (let end = bytes.length - END.bytes; end >= 0; end--) {
    if (view.getUint32(end, true) !== END.signature) continue;
    const end64 = end - END_64.bytesWithLocator;
    const is64 = read(end64, SIGNATURE_BYTES) === END_64.signature;
    const count = is64 ? read(end64 + END_64.count, 8) : read(end + END.count, 2);
    const start = is64 ? end64 - read(end64 + END_64.size, 8) : end - read(end + END.size, 4);
    const shift = start - (is64 ? read(end64 + END_64.offset, 8) : read(end + END.offset, 4));
    // The end of a zip that is stored inside this one is shifted too, and must not pass for this one's.
    const isThere = count ? read(start, SIGNATURE_BYTES) === CENTRAL.signature : start === 0;
    if (isThere && (mayShift || !shift)) return { start, count, shift };
  }
  return undefined;
}

function zip64Numbers(extras: Uint8Array): Uint8Array {
  let at = 0;
  while (at < extras.length && numberAt(extras, at, 2) !== EXTRA.zip64) {
    at += EXTRA.bytes + numberAt(extras, at + EXTRA.length, 2);
  }
  return extras.subarray(at + EXTRA.bytes);
}

export function listMembers(bytes: Uint8Array, { start, count, shift }: Directory, source: string): Member[] {
  const read = (at: number, length: number): number => numberAt(bytes, at, length);
  const decoder = new TextDecoder();
  const members: Member[] = [];
  let at = start;
  while (members.length < count) {
    if (read(at, SIGNATURE_BYTES) !== CENTRAL.signature)
      throw damaged(source, "its list of members is broken");
    const fields = at + CENTRAL.fields;
    const nameEnd = at + CENTRAL.bytes + read(fields + FIELD.nameLength, 2);
    const extrasEnd = nameEnd + read(fields + FIELD.extraLength, 2);
    let widened = 0;
    const readWide = (field: number): number => {
      if (read(field, 4) !== IN_ZIP_64) return read(field, 4);
      const numbers = zip64Numbers(bytes.subarray(nameEnd, extrasEnd));
      return numberAt(numbers, widened++ * EXTRA.numberBytes, EXTRA.numberBytes);
    };
    const size = readWide(fields + FIELD.size);
    const packedSize = readWide(fields + FIELD.packedSize);
    const local = readWide(at + CENTRAL.offset) + shift;
    const own = local + LOCAL.fields;
    const data = local + LOCAL.bytes + read(own + FIELD.nameLength, 2) + read(own + FIELD.extraLength, 2);
    const isThere = read(local, SIGNATURE_BYTES) === LOCAL.signature;
    members.push({
      name: decoder.decode(bytes.slice(at + CENTRAL.bytes, nameEnd)).replaceAll("\\", "/"),
      flags: read(fields + FIELD.flags, 2),
      method: read(fields + FIELD.method, 2),
      crc: read(fields + FIELD.crc, 4),
      size,
      packed: bytes.subarray(data, isThere ? data + packedSize : data),
    });
    at = extrasEnd + read(at + CENTRAL.commentLength, 2);
  }
  if (read(at, SIGNATURE_BYTES) === CENTRAL.signature) throw damaged(source, "its count of members is wrong");
  return members;
}

/** Why a sound member cannot be unpacked here, if that is so. */
export function obstacleOf({ flags, method }: Member, source: string): ProgramError | undefined {
  const refusal = (cause: string): ProgramError =>
    new ProgramError("not-palm", source, `${cause}; unpack the zip with another tool first`);
  if (flags & ENCRYPTED) return refusal("it is encrypted");
  if (method === STORED || method === DEFLATED) return undefined;
  return refusal(`it is packed with ${METHOD_NAMES[method] ?? `method ${method}`}, which is not supported`);
}

/** The start of a member that has no obstacle, unchecked. */
export async function peek({ method, packed }: Member, length: number): Promise<Uint8Array> {
  return method === STORED
    ? packed.subarray(0, length)
    : inflate(packed.subarray(0, PEEK_PACKED_BYTES), length);
}

/** All of a member that has no obstacle. It never expands past its claimed size, which the caller limits. */
export async function unpack({ method, packed, size, crc }: Member, source: string): Promise<Uint8Array> {
  const bytes = method === STORED ? packed : await inflate(packed, size + 1);
  if (bytes.length !== size)
    throw damaged(source, `it does not unpack to the ${size} bytes that the zip says`);
  if (crc32(bytes) !== crc) throw damaged(source, "its checksum does not match");
  return bytes;
}
