import { endianness } from "node:os";

const HEADER_BYTES = 44;
const FORMAT_CHUNK_BYTES = 16;
const PCM = 1;
const CHANNELS = 1;
const SAMPLE_BYTES = 2;

/** Of a mono 16-bit WAV file with so many samples. */
export function wavHeader(length: number, sampleRate: number): Buffer {
  const file = Buffer.alloc(HEADER_BYTES);
  const dataBytes = length * SAMPLE_BYTES;
  let at = file.write("RIFF");
  at = file.writeUInt32LE(HEADER_BYTES + dataBytes - at - 4, at);
  at += file.write("WAVEfmt ", at);
  at = file.writeUInt32LE(FORMAT_CHUNK_BYTES, at);
  at = file.writeUInt16LE(PCM, at);
  at = file.writeUInt16LE(CHANNELS, at);
  at = file.writeUInt32LE(sampleRate, at);
  at = file.writeUInt32LE(sampleRate * SAMPLE_BYTES, at);
  at = file.writeUInt16LE(SAMPLE_BYTES, at);
  at = file.writeUInt16LE(SAMPLE_BYTES * 8, at);
  at += file.write("data", at);
  file.writeUInt32LE(dataBytes, at);
  return file;
}

export function wavSamples({ buffer, byteOffset, byteLength }: Int16Array): Buffer {
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  return endianness() === "BE" ? Buffer.from(bytes).swap16() : bytes;
}
