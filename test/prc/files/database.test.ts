import fc from "fast-check";
import { expect, test } from "vitest";
import {
  findResource,
  HEADER_BYTES,
  isApplication,
  isResourceDatabase,
  readDatabase,
  readHeader,
  resourceHead,
  resourceId,
  resourceType,
  writeDatabase,
  writeHeader,
} from "../../../host/machine/prc/files/database.js";
import { latin, patched, pdb, prc, refusal } from "./build.js";

const INFO = { appInfo: "categories", sortInfo: "order" };
const read = (bytes: Uint8Array) => readDatabase(Uint8Array.from(bytes));
const plain = (text: string) => Uint8Array.from(latin(text));

test("reads every field of a record database", () => {
  expect(read(pdb("Caf\xe9\x80", ["one", ""], INFO))).toStrictEqual({
    ...{ name: "Caf\xe9\x80", attributes: 8, version: 3, type: "DATA", creator: "Test", uniqueIdSeed: 5 },
    ...{ created: 0xb6000001, modified: 0xb6000002, backedUp: 0xb6000003, modificationNumber: 4 },
    ...{ appInfo: plain("categories"), sortInfo: plain("order") },
    entries: [
      { head: plain("\x40\0\0\x01"), data: plain("one") },
      { head: plain("\x40\0\0\x02"), data: plain("") },
    ],
  });
});

test("resources have a type and an id", () => {
  const game = read(prc("Game", { "code 1": "Nu", "tSTR 65000": "hi" }));
  expect(game.entries.map((entry) => [resourceType(entry), resourceId(entry)])).toEqual([
    ["code", 1],
    ["tSTR", 65000],
  ]);
  expect(findResource(game, "tSTR", 65000)).toEqual({ head: resourceHead("tSTR", 65000), data: plain("hi") });
  expect(findResource(read(pdb()), "\x40\0\0\x01", 0)).toBeUndefined();
});

test("an application is a resource database of the type appl", () => {
  const databases = [prc(), prc("Library", {}, { type: "libr" }), pdb("Odd", [], { type: "appl" })].map(read);
  expect(databases.map(isResourceDatabase)).toEqual([true, true, false]);
  expect(databases.map(isApplication)).toEqual([true, false, false]);
});

test("a header has the count of entries, and no offsets", () => {
  const file = pdb("Scores", ["a", "b"], INFO);
  const { appInfo: _app, sortInfo: _sort, ...rest } = read(file);
  const header = writeHeader(read(file));
  expect(Buffer.from(header)).toEqual(patched(file, 52, new Uint8Array(8)).subarray(0, HEADER_BYTES));
  expect(readHeader(header)).toStrictEqual({ ...rest, entries: [] });
});

test("writes the bytes that it read", () => {
  for (const file of [prc(), pdb(), pdb("None", []), pdb("Info", [], INFO), prc("Info", undefined, INFO)]) {
    expect(Buffer.from(writeDatabase(read(file)))).toEqual(file);
  }
});

test("reads any database that it wrote", () => {
  const text = (min: number, minLength: number, maxLength: number) =>
    fc
      .array(fc.integer({ min, max: 255 }), { minLength, maxLength })
      .map((codes) => String.fromCharCode(...codes));
  const long = fc.integer({ min: 0, max: 0xffffffff });
  const info = fc.option(fc.uint8Array({ minLength: 1 }), { nil: undefined });
  const databases = fc.nat(0xffff).chain((attributes) => {
    const length = attributes & 1 ? 6 : 4;
    return fc.record({
      ...{ name: text(1, 1, 31), attributes: fc.constant(attributes), version: fc.nat(0xffff) },
      ...{ created: long, modified: long, backedUp: long, modificationNumber: long, uniqueIdSeed: long },
      ...{ type: text(0, 4, 4), creator: text(0, 4, 4), appInfo: info, sortInfo: info },
      entries: fc.array(
        fc.record({ head: fc.uint8Array({ minLength: length, maxLength: length }), data: fc.uint8Array() }),
      ),
    });
  });
  fc.assert(
    fc.property(
      databases,
      (database) => void expect(readDatabase(writeDatabase(database))).toEqual(database),
    ),
    { seed: 1 },
  );
});

test.each([
  ["no spare bytes", pdb(undefined, undefined, { spare: 0 }), {}],
  ["many spare bytes", pdb(undefined, undefined, { spare: 50 }), {}],
  ["junk after the name", patched(pdb(), 7, "\xcd\n".repeat(12)), {}],
  ["a name with no end", patched(pdb(), 0, "x".repeat(32)), { name: "x".repeat(31) }],
  ["no dates", patched(pdb(), 36, new Uint8Array(12)), { created: 0, modified: 0, backedUp: 0 }],
  ["no type", patched(pdb(), 60, 0), { type: "\0\0\0\0" }],
  ["junk for the next list", patched(pdb(), 72, 0xcdcdcdcd), {}],
  ["an info block past the end", patched(pdb(), 52, 0x7f000000), {}],
  ["an info block in the header", patched(pdb(), 56, 10), {}],
  ["an empty info block", patched(pdb(), 52, 104), {}],
])("takes a sloppy header: %s", (_, file, changes) => {
  expect(read(file)).toStrictEqual({ ...read(pdb()), ...changes });
});

test("padding joins the last entry", () => {
  const { entries } = read(Buffer.concat([pdb(), latin("\x1a\x1a")]));
  expect(entries.map(({ data }) => data)).toEqual(["one", "", "three\x1a\x1a"].map(plain));
});

test.each([
  [prc().subarray(0, 85), "truncated in its list of 2 entries"],
  [prc().subarray(0, 101), "truncated before resource 2 of 2"],
  [patched(pdb(), 78, 109), "record 1 of 3 is out of place"],
  [patched(pdb(), 86, 20), "record 2 of 3 is out of place"],
])("names the damage %#", async (file, cause) => {
  expect(await refusal(() => readDatabase(file, "a.prc"))).toBe(
    `damaged: cannot open a.prc: it is damaged: ${cause}`,
  );
});
