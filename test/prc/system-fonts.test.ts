import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import asconfig from "../../asconfig.json" with { type: "json" };
import { MISSING_SYMBOL, parseBitmaps, parseFont } from "../../host/build/resources/art.js";
import { Mistakes, readLines } from "../../host/build/resources/source.js";
import { compileWasm } from "../support/compile-core.js";
import { MEASURED } from "./measured-fonts.js";

const ENTRY = "assembly/font-trial.ts";
const SOURCE = 'export { buildSystemFont, SYSTEM_FONT_COUNT } from "./prc/palmos/system-fonts";';
const AT = 0x100000;
const ROOM = 0x2000;
const HEADER_WORDS = 13;
const NO_ENTRY = 0xffff;
const SPACES = [0x09, 0x19, 0x20, 0xa0];
const NO_SHIFT = 18;

const { initialMemory: initial, maximumMemory: maximum } = asconfig.options;
const memory = new WebAssembly.Memory({ initial, maximum });
let core: { buildSystemFont(id: number, at: number): number; SYSTEM_FONT_COUNT: WebAssembly.Global };

beforeAll(async () => {
  const abort = () => expect.unreachable("the core aborted");
  const wasm = await compileWasm({ [ENTRY]: SOURCE }, ENTRY);
  const module = await WebAssembly.compile(wasm as Uint8Array<ArrayBuffer>);
  core = (await WebAssembly.instantiate(module, { env: { memory, abort } })).exports as typeof core;
}, 60_000);

function linesOf(name: string) {
  const path = `roms-free-resources/${name}`;
  return readLines(path, readFileSync(path, "utf8"));
}

/** Builds a font, and reads it as a program would. */
function readBack(id: number) {
  const bytes = Buffer.from(memory.buffer, AT, ROOM).fill(0);
  const length = core.buildSystemFont(id, AT);
  const words = (from: number, count: number) =>
    Array.from({ length: count }, (_, index) => bytes.readUInt16BE(2 * (from + index)));
  const header = words(0, HEADER_WORDS);
  const [, first, last, , , , , height, widthTable, , , , rowWords] = header;
  const count = last - first + 3;
  const locations = words(HEADER_WORDS + rowWords * height, count);
  const entries = words(8 + widthTable, count);
  const image = Array.from({ length: height }, (_, y) =>
    words(HEADER_WORDS + y * rowWords, rowWords)
      .map((word) => word.toString(2).padStart(16, "0"))
      .join("")
      .replaceAll("0", ".")
      .replaceAll("1", "#"),
  );
  const glyphs = new Map<number, string[]>();
  for (const [index, entry] of entries.entries()) {
    if (entry === NO_ENTRY) continue;
    const rows = image.map((row) => row.slice(locations[index], locations[index + 1]));
    glyphs.set(first + index > last ? MISSING_SYMBOL : first + index, rows);
  }
  return { bytes, length, header, entries, glyphs, end: 2 * (8 + widthTable + count) };
}

test("there are eight fonts", () => {
  expect(core.SYSTEM_FONT_COUNT.value).toBe(MEASURED.length);
});

describe.each(MEASURED.map((font, id) => ({ ...font, id })))("$name", ({ id, name, header, widths }) => {
  test("has the Palm's header and widths", () => {
    const font = readBack(id);
    const measured = widths.trim().split(/\s+/);
    expect(font.header).toEqual(header);
    expect(font.entries).toEqual([...measured.map((width) => Number(width) || NO_ENTRY), NO_ENTRY]);
  });

  test("ends with its tables, and writes nothing after", () => {
    const { bytes, length, end } = readBack(id);
    expect(length).toBe(end);
    expect(bytes.subarray(length).some(Boolean)).toBe(false);
  });

  test("has each glyph as its file draws it", () => {
    const { glyphs, extras } = parseFont(name, linesOf(`fonts/${name}.font`), new Mistakes(), []);
    expect(readBack(id).glyphs).toEqual(new Map([...glyphs, ...extras]));
  });

  test("has ink for all but the spaces", () => {
    const blank = [...readBack(id).glyphs].filter(([, rows]) => !rows.join("").includes("#"));
    expect(blank.map(([code]) => code)).toEqual(
      header[2] === 255 ? SPACES : name === "symbol" ? [NO_SHIFT] : [],
    );
  });
});

test.each([
  ["CheckboxOff", 4, 0, 0],
  ["CheckboxOn", 4, 1, 0],
  ["ScrollUp", 5, 1, 1],
  ["ScrollDown", 5, 2, 1],
  ["CapsLockIndicator", 3, 13, 0],
  ["ShiftIndicator", 3, 15, 0],
  ["CommandStroke", 1, 0x16, 2],
  ["CommandStroke", 2, 0x16, 3],
])("the toolkit's %s is in font %i", (name, id, code, top) => {
  const bitmaps = new Map();
  parseBitmaps(linesOf("toolkit/widgets.bitmaps"), bitmaps, new Mistakes());
  const glyph = readBack(id).glyphs.get(code);
  const rows = bitmaps.get(name).value;
  expect(glyph).toEqual(glyph.map(({ length }, y) => (rows[y - top] ?? "").padEnd(length, ".")));
});
