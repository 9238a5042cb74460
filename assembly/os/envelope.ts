// The envelope of a save: a header, the sections and a checksum. docs/saves.md describes the format.
import { beginReading, beginWriting, codecPosition, demand, isPossible, transfer } from "../device/codec";
import { SaveFault, TRANSFER_BYTES } from "../protocol";
import { demandPossibleWindows } from "./possible-windows";

const MAGIC_BYTES = 4;
const VERSION_AT = 4;
const LENGTH_AT = 6;
const HEADER_BYTES = 8;
const CHECKSUM_BYTES = 4;
const CRC_32_POLYNOMIAL: u32 = 0xedb88320;

function checksum(end: usize): u32 {
  let crc: u32 = ~0;
  for (let at = transfer; at < end; at++) {
    crc ^= load<u8>(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (CRC_32_POLYNOMIAL & -(crc & 1));
  }
  return ~crc;
}

class Envelope {
  magic: string = "";
  version: i32 = 0;
  keepSections: () => void = (): void => {};
}

const envelope = new Envelope();

/** A save starts with four letters and a version. `keepSections` both writes and reads what follows. */
export function defineSave(magic: string, version: i32, keepSections: () => void): void {
  assert(magic.length === MAGIC_BYTES, "a save starts with four letters");
  envelope.magic = magic;
  envelope.version = version;
  envelope.keepSections = keepSections;
}

/** Into the transfer buffer. Returns the length. */
export function save(): i32 {
  beginWriting(transfer + HEADER_BYTES);
  envelope.keepSections();
  const end = codecPosition();
  const length = <i32>(end - transfer) + CHECKSUM_BYTES;
  assert(length <= TRANSFER_BYTES, "the save fits its buffer");
  for (let at = 0; at < MAGIC_BYTES; at++) store<u8>(transfer + at, envelope.magic.charCodeAt(at));
  store<u16>(transfer + VERSION_AT, envelope.version);
  store<u16>(transfer + LENGTH_AT, length);
  store<u32>(end, checksum(end));
  return length;
}

/** From the transfer buffer. After a fault the device is in no state to run. */
export function readSave(length: i32): SaveFault {
  for (let at = 0; at < min(length, MAGIC_BYTES); at++) {
    if (<i32>load<u8>(transfer + at) !== envelope.magic.charCodeAt(at)) return SaveFault.NotASave;
  }
  const stated = <i32>load<u16>(transfer + LENGTH_AT);
  if (length < HEADER_BYTES + CHECKSUM_BYTES || length < stated) return SaveFault.Truncated;
  if (length > stated) return SaveFault.TrailingBytes;
  const end = transfer + length - CHECKSUM_BYTES;
  if (load<u32>(end) !== checksum(end)) return SaveFault.Checksum;
  const version = <i32>load<u16>(transfer + VERSION_AT);
  if (version > envelope.version) return SaveFault.TooNew;
  beginReading(transfer + HEADER_BYTES, end);
  envelope.keepSections();
  demand(version > 0 && codecPosition() === end);
  demandPossibleWindows();
  return isPossible() ? SaveFault.None : SaveFault.Impossible;
}
