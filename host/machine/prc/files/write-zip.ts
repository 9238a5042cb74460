import { textBytes, viewOf } from "./bytes.js";
import { CENTRAL, crc32, END, FIELD, LOCAL } from "./zip-format.js";

const VERSION = 10;
/** 1 January 1980, the earliest that a zip can say. */
const DATE = 0x21;

/** Stores the members unpacked and with a fixed date, so the same files give the same bytes. Names are ASCII. */
export function writeZip(members: readonly { name: string; data: Uint8Array }[]): Uint8Array {
  const directoryStart = members.reduce(
    (sum, { name, data }) => sum + LOCAL.bytes + name.length + data.length,
    0,
  );
  const directorySize = members.reduce((sum, { name }) => sum + CENTRAL.bytes + name.length, 0);
  const bytes = new Uint8Array(directoryStart + directorySize + END.bytes);
  const view = viewOf(bytes);
  const set16 = (at: number, value: number): void => view.setUint16(at, value, true);
  const set32 = (at: number, value: number): void => view.setUint32(at, value, true);

  let local = 0;
  let central = directoryStart;
  for (const { name, data } of members) {
    const crc = crc32(data);
    for (const [header, at] of [
      [LOCAL, local],
      [CENTRAL, central],
    ] as const) {
      const fields = at + header.fields;
      set32(at, header.signature);
      set16(fields + FIELD.version, VERSION);
      set16(fields + FIELD.date, DATE);
      set32(fields + FIELD.crc, crc);
      set32(fields + FIELD.packedSize, data.length);
      set32(fields + FIELD.size, data.length);
      set16(fields + FIELD.nameLength, name.length);
      bytes.set(textBytes(name), at + header.bytes);
    }
    set16(central + CENTRAL.madeBy, VERSION);
    set32(central + CENTRAL.offset, local);
    bytes.set(data, local + LOCAL.bytes + name.length);
    local += LOCAL.bytes + name.length + data.length;
    central += CENTRAL.bytes + name.length;
  }
  set32(central, END.signature);
  set16(central + END.countHere, members.length);
  set16(central + END.count, members.length);
  set32(central + END.size, directorySize);
  set32(central + END.offset, directoryStart);
  return bytes;
}
