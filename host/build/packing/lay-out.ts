// Writes a module again in the form that the packer takes. It means the same.
import { readFileSync, writeFileSync } from "node:fs";
import { SIZE_BYTES } from "../../machine/packing/protocol.js";
import { Reader, type Section, SectionId, sectionsOf, vector, withSections } from "./binary.js";
import { joinDataSegments } from "./data-segments.js";
import { orderFunctions } from "./function-order.js";

/** LEB128 may have more digits than it needs. */
function paddedSize(size: number): Buffer {
  const digit = (place: number): number =>
    ((size >> (7 * place)) & 0x7f) | (place < SIZE_BYTES - 1 ? 0x80 : 0);
  return Buffer.from(Array.from({ length: SIZE_BYTES }, (_, place) => digit(place)));
}

function padSizes(code: Buffer): Buffer {
  const reader = new Reader(code);
  const bodies = reader.list(() => reader.sized());
  return vector(bodies.map((body) => Buffer.concat([paddedSize(body.length), body])));
}

function rewritten({ id, bytes }: Section): Section {
  if (id === SectionId.Code) return { id, bytes: padSizes(bytes) };
  return { id, bytes: id === SectionId.Data ? joinDataSegments(bytes) : bytes };
}

export function layOut(wasm: Buffer): Buffer {
  // Only passive segments need their count to be told, and joining changes it.
  const kept = sectionsOf(wasm).filter(({ id }) => id !== SectionId.DataCount);
  return withSections(wasm, kept.map(rewritten));
}

export function layOutRelease(folder: string): void {
  const path = `${folder}/release.wasm`;
  const wasm = readFileSync(path);
  writeFileSync(path, layOut(withSections(wasm, orderFunctions(sectionsOf(wasm)))));
}
