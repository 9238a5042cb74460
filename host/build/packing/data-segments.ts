// Joins a module's neighbouring data segments. Binaryen cuts them at every few zeros, which saves bytes only until
// they are packed: each segment's address then costs more than its zeros would.
import { leb, Reader, sized, vector } from "./binary.js";

/** An active segment starts with its kind and `i32.const`, and its address ends with `end`. */
const SEGMENT_START = [0x00, 0x41];
const END = 0x0b;
const LONGEST_GAP = 512;

export function joinDataSegments(section: Buffer): Buffer {
  const reader = new Reader(section);
  const segments: { start: number; data: Buffer }[] = [];
  for (let left = reader.number(); left > 0; left--) {
    if (SEGMENT_START.some((byte) => reader.number() !== byte))
      throw new Error("a data segment is not active");
    const start = reader.number();
    reader.at++;
    const data = reader.sized();
    const last = segments.at(-1);
    const gap = last ? start - last.start - last.data.length : -1;
    if (last && gap >= 0 && gap <= LONGEST_GAP)
      last.data = Buffer.concat([last.data, Buffer.alloc(gap), data]);
    else segments.push({ start, data });
  }
  return vector(
    segments.map(({ start, data }) =>
      Buffer.from([...SEGMENT_START, ...leb(start, true), END, ...sized(data)]),
    ),
  );
}
