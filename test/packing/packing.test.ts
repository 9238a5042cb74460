import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shortened } from "../../host/build/embed.js";
import { leb, SectionId, sectionsOf, withSections } from "../../host/build/packing/binary.js";
import { orderFunctions } from "../../host/build/packing/function-order.js";
import { layOut } from "../../host/build/packing/lay-out.js";
import { pack } from "../../host/build/packing/pack.js";
import { trimCore } from "../../host/build/packing/trim-core.js";
import { MOST_BYTES } from "../../host/machine/packing/protocol.js";
import { unpack } from "../../host/machine/packing/unpack.js";

const EMPTY = Buffer.from("0061736d01000000", "hex");
const END = 0x0b;
const ELEMENT = "host/browser/dice/index.ts";
const DICE = "host/machine/dice/generated/release.wasm";

const sized = (bytes: ArrayLike<number>) => [...leb(bytes.length), ...Array.from(bytes)];
const section = (id: SectionId, entries: number[][]) => ({
  id,
  bytes: Buffer.from([...leb(entries.length), ...entries.flat()]),
});
const moduleOf = (bodies: number[][], other: ArrayLike<number> = []) =>
  layOut(
    withSections(EMPTY, [
      section(
        SectionId.Code,
        bodies.map((body) => sized([...body, END])),
      ),
      { id: SectionId.Custom, bytes: Buffer.from(other) },
    ]),
  );
const survives = async (wasm: Buffer) => wasm.equals(await unpack(pack(wasm).toString("base64")));

describe("the unpacker undoes the packer", () => {
  test("on any bytes, whether or not they are instructions", async () => {
    // An end, a block, a table of branches, a float and a digit that goes on all mislead the code's model.
    const byte = fc.oneof(fc.nat(0xff), fc.constantFrom(END, 0x02, 0x0e, 0x10, 0x20, 0x44, 0x80, 0xfd, 0xff));
    const bytes = fc.array(byte, { maxLength: 200, size: "max" });
    await fc.assert(
      fc.asyncProperty(fc.array(bytes), bytes, (bodies, other) => survives(moduleOf(bodies, other))),
      { seed: 1, numRuns: 40 },
    );
  });

  test.each([
    ["no sections", EMPTY],
    ["no functions", moduleOf([])],
    ["a function whose size has three digits", moduleOf([Array(20_000).fill(0x01), []])],
    ["blocks 300 deep", moduleOf([[0, ...Array(300).fill([0x02, 0x40]).flat(), ...Array(300).fill(END)]])],
    [
      "a surprise after a long run",
      moduleOf([], [...Array(20_000).fill(0), 0xff, ...Array(20_000).fill(0xff), 0]),
    ],
  ])("with %s", async (_, wasm) => {
    expect(await survives(wasm)).toBe(true);
  });
});

test("a core that is too long for the coder's memory is refused", () => {
  expect(() => pack(Buffer.alloc(MOST_BYTES + 1))).toThrow(`over the packer's ${MOST_BYTES}`);
});

test("laying out joins near data segments, and keeps far ones apart", () => {
  const segment = (address: number, data: number[]) => [
    0x00,
    0x41,
    ...leb(address, true),
    END,
    ...sized(data),
  ];
  const apart = section(SectionId.Data, [segment(8, [1]), segment(12, [2]), segment(9000, [3])]);
  expect(sectionsOf(layOut(withSections(EMPTY, [apart])))).toEqual([
    section(SectionId.Data, [segment(8, [1, 0, 0, 0, 2]), segment(9000, [3])]),
  ]);
});

describe("numbering functions as they are first called", () => {
  const [CALL, CONSTANT, SUBTRACT, I32, FUNCTION] = [0x10, 0x41, 0x6b, 0x7f, 0x60];
  const calculator = (bodies: number[][]) => [
    section(SectionId.Types, [[FUNCTION, 0, 1, I32]]),
    section(SectionId.Functions, Array(bodies.length).fill([0])),
    section(SectionId.Exports, [[...sized(Buffer.from("run")), 0, bodies.length - 1]]),
    section(
      SectionId.Code,
      bodies.map((body) => sized([0, ...body, END])),
    ),
  ];

  test("moves them, and keeps what they compute", () => {
    // The first constant is also the opcode of a call.
    const ordered = orderFunctions(
      calculator([
        [CONSTANT, CALL],
        [CONSTANT, 21],
        [CALL, 1, CALL, 0, SUBTRACT],
      ]),
    );
    expect(ordered.at(-1)).toEqual(
      calculator([
        [CALL, 1, CALL, 2, SUBTRACT],
        [CONSTANT, 21],
        [CONSTANT, CALL],
      ]).at(-1),
    );
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(withSections(EMPTY, ordered)));
    expect(exports.run()).toBe(5);
  });

  test("refuses an instruction that it does not know", () => {
    expect(() => orderFunctions(calculator([[0x12, 0]]))).toThrow("the opcode 0x12 is not in");
  });
});

async function onlyCoreOf(script: string) {
  const [unpacker, packed, ...others] = readFileSync(`dist/${script}`, "utf8").match(
    /[A-Za-z0-9+/=]{1000,}/g,
  );
  expect(readFileSync("host/machine/packing/generated/unpacker.ts", "utf8")).toContain(unpacker);
  expect(others).toEqual([]);
  return Buffer.from(await unpack(packed));
}

test("palm-prc.js holds one packed core, and it is the one that Node runs", async () => {
  expect(readFileSync("dist/prc.wasm").equals(await onlyCoreOf("palm-prc.js"))).toBe(true);
});

test("palm5000.js holds one packed core: the one that Node runs, less the exports that it never calls", async () => {
  const [whole, embedded] = [readFileSync(DICE), await onlyCoreOf("palm5000.js")];
  const trimmed = await trimCore(whole, (await shortened(ELEMENT)).naming);
  expect(trimmed.equals(embedded)).toBe(true);
  const dataOf = (wasm: Buffer) => sectionsOf(wasm).find(({ id }) => id === SectionId.Data).bytes;
  expect(dataOf(embedded).equals(dataOf(whole))).toBe(true);
  expect([whole.includes("studyGames"), embedded.includes("studyGames")]).toEqual([true, false]);
});

test("the library for browsers plays as Node's does", async () => {
  const [inNode, inBrowser] = await Promise.all(
    [import("../../dist/index.js"), import("../../dist/browser.js")].map(async (library) => {
      const palm = await (await library).createMachine({ seed: 7, players: ["Ann", "Bob"] });
      palm.tap("Roll");
      palm.settle();
      return palm.save();
    }),
  );
  expect(inBrowser).toEqual(inNode);
});
