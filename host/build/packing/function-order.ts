// Numbers a module's functions in the order in which its code first calls them. A new callee is then always the next
// number, which the packer foretells, and functions that work together lie together.
import { importedFunctions, leb, Reader, type Section, SectionId, sized, vector } from "./binary.js";
import { type Pieces, splitAtCallees } from "./instructions.js";

const FUNCTION_EXPORT = 0;
const ACTIVE = 0;
/** Before its functions, an active segment of the table has its kind, `i32.const`, its offset and `end`. */
const ELEMENT_HEAD_NUMBERS = 4;

const functionsIn = (pieces: Pieces): number[] => pieces.filter((piece) => typeof piece === "number");

function exportPieces(reader: Reader): Pieces {
  const name = sized(reader.sized());
  const [kind, index] = [reader.number(), reader.number()];
  return [name, leb(kind), kind === FUNCTION_EXPORT ? index : leb(index)];
}

function elementPieces(reader: Reader): Pieces {
  const start = reader.at;
  if (reader.bytes[start] !== ACTIVE) throw new Error("a segment of the table is not active");
  for (let left = ELEMENT_HEAD_NUMBERS; left > 0; left--) reader.number();
  const head = reader.bytes.subarray(start, reader.at);
  const functions = reader.list(() => reader.number());
  return [head, leb(functions.length), ...functions];
}

export function orderFunctions(sections: Section[]): Section[] {
  function entriesOf<Entry>(wanted: SectionId, read: (reader: Reader) => Entry): Entry[] {
    const section = sections.find(({ id }) => id === wanted);
    const reader = section && new Reader(section.bytes);
    return reader?.list(() => read(reader)) ?? [];
  }
  const imports = importedFunctions(sections);
  const types = entriesOf(SectionId.Functions, (reader) => leb(reader.number()));
  const bodies = entriesOf(SectionId.Code, (reader) => splitAtCallees(reader.sized()));
  const elements = entriesOf(SectionId.Elements, elementPieces);
  const exports = entriesOf(SectionId.Exports, exportPieces);

  // By old number, in the new order. All that a root leads to comes before the next root.
  const numbers = new Map(Array.from({ length: imports }, (_, index) => [index, index]));
  const roots = [
    ...functionsIn([...elements, ...exports].flat()),
    ...bodies.map((_, body) => imports + body),
  ];
  for (const root of roots) {
    const waiting = [root];
    for (const next of waiting) {
      if (numbers.has(next)) continue;
      numbers.set(next, numbers.size);
      waiting.push(...functionsIn(bodies[next - imports] ?? []));
    }
  }

  const joined = (pieces: Pieces): Buffer =>
    Buffer.concat(
      pieces.map((piece) => (typeof piece === "number" ? leb(numbers.get(piece) as number) : piece)),
    );
  const reordered = <Entry>(entries: Entry[]): Entry[] =>
    [...numbers.keys()].slice(imports).map((old) => entries[old - imports] as Entry);
  const rewriters: Partial<Record<SectionId, (bytes: Buffer) => Buffer>> = {
    [SectionId.Functions]: () => vector(reordered(types)),
    [SectionId.Exports]: () => vector(exports.map(joined)),
    [SectionId.Start]: (bytes) => joined([new Reader(bytes).number()]),
    [SectionId.Elements]: () => vector(elements.map(joined)),
    [SectionId.Code]: () => vector(reordered(bodies).map((body) => sized(joined(body)))),
  };
  return sections.map(({ id, bytes }) => ({ id, bytes: rewriters[id]?.(bytes) ?? bytes }));
}
