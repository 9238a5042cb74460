// Packs a core for browsers. host/machine/packing/unpack.ts undoes it.
import { readFileSync } from "node:fs";
import { Header, MODULE_AT, MOST_BYTES, PACKED_AT, SOURCE_AT } from "../../machine/packing/protocol.js";
import type { Coder } from "../../machine/packing/unpack.js";
import { write } from "../generated-files.js";
import { importedFunctions, Reader, SectionId, sectionsOf } from "./binary.js";
import { PACKER } from "./coder.js";

/** An engine optimizes a function only between its calls. */
const BYTES_PER_RUN = 256;

function headerOf(wasm: Buffer): number[] {
  const sections = sectionsOf(wasm);
  /** Where a section's first entry and its end will be in the coder's memory. */
  function placesOf(wanted: SectionId): [number, number] {
    const bytes = sections.find(({ id }) => id === wanted)?.bytes;
    if (!bytes) return [MODULE_AT, MODULE_AT];
    const reader = new Reader(bytes);
    reader.number();
    const start = MODULE_AT + bytes.byteOffset - wasm.byteOffset;
    return [start + reader.at, start + bytes.length];
  }
  const header: number[] = [];
  header[Header.ModuleEnd] = MODULE_AT + wasm.length;
  [header[Header.CodeStart], header[Header.CodeEnd]] = placesOf(SectionId.Code);
  [header[Header.Types]] = placesOf(SectionId.Types);
  [header[Header.FunctionTypes]] = placesOf(SectionId.Functions);
  header[Header.Imports] = importedFunctions(sections);
  return header;
}

/** Takes a module that `layOut` has written. */
export function pack(wasm: Buffer): Buffer {
  if (wasm.length > MOST_BYTES)
    throw new Error(`a core of ${wasm.length} bytes is over the packer's ${MOST_BYTES}`);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(PACKER)));
  const { memory, run } = exports as unknown as Coder;
  const bytes = Buffer.from(memory.buffer);
  bytes.set(wasm, SOURCE_AT);
  for (const [field, value] of headerOf(wasm).entries()) bytes.writeInt32LE(value, PACKED_AT + 4 * field);
  let end = 0;
  while (!end) end = run(BYTES_PER_RUN);
  return Buffer.from(bytes.subarray(PACKED_AT, end));
}

export async function packCore(folder: string, pages: number): Promise<void> {
  const packed = pack(readFileSync(`${folder}/release.wasm`));
  write(
    `${folder}/packed.ts`,
    `export const PACKED_WASM: string = "${packed.toString("base64")}";
export const MEMORY_PAGES = ${pages};`,
  );
}
