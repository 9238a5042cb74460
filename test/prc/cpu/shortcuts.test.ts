// An opcode runs the general way when it is first met, and by its shortcut, if it has one, from then on.
import { expect, test } from "vitest";
import { ROM, ROM_END } from "../../../assembly/prc/space/map.js";
import { REGISTERS } from "./bare.js";
import { HALTS, prepareBare, START } from "./cases.js";

const { start } = prepareBare();

const EDGES = [0, 1, 8, 0x7fff, 0x8000, 0xffff, 0x12348000, 0x7fffffff, 0x80000000, 0xffffffff];
const FLAG_STATES = 32;
const isBranch = (opcode: number) => opcode >> 12 === 6;
const namesRegister = (opcode: number) => (opcode & 0o60) === 0 || opcode >> 12 === 7;
/** ABCD, SBCD, ADDX and SUBX on memory, which the first time changes for the second. */
const addsInMemory = (opcode: number) =>
  [0x8, 0x9, 0xc, 0xd].includes(opcode >> 12) && [0o410, 0o510, 0o610].includes(opcode & 0o770);

function seeded() {
  let seed = 1;
  return (limit: number) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
}

test("every branch, and every instruction on a register, does the same the second time", () => {
  const bare = start("4e71");
  const below = seeded();
  const differing = [];
  for (let opcode = 0; opcode <= 0xffff; opcode++) {
    if (!isBranch(opcode) && (!namesRegister(opcode) || addsInMemory(opcode))) continue;
    const values = Object.fromEntries(REGISTERS.map((name) => [name, EDGES[below(EDGES.length)]]));
    const before = { ...values, ssp: 0x8000, sr: below(FLAG_STATES), pc: START };
    const extension = EDGES[below(EDGES.length)];
    const [first, second] = [0, 1].map(() => {
      bare.view.setUint16(START, opcode);
      bare.view.setUint32(START + 2, extension);
      bare.registers = before;
      return JSON.stringify([bare.run(), bare.registers]);
    });
    if (first !== second) differing.push(opcode.toString(16));
  }
  expect(differing).toEqual([]);
});

test("every move does the same the second time, whether its access can be made or not", () => {
  const writeLimit = 0x6000;
  const bare = start("4e71");
  bare.core.protect(writeLimit);
  const below = seeded();
  const addresses = [
    0x2000,
    0x2002,
    0x2004,
    0x2801,
    0,
    2,
    0x12340004,
    writeLimit - 2,
    writeLimit,
    ROM_END - 2,
  ];
  const ram = bare.bytes.subarray(0, writeLimit + 4);
  const pattern = Uint8Array.from(ram, () => below(256) & (below(4) ? 0xff : 0));
  const differing = [];
  let written = 0;
  for (let opcode = 0x1000; opcode <= 0x3fff; opcode++) {
    const values = Object.fromEntries(REGISTERS.map((name) => [name, addresses[below(addresses.length)]]));
    const before = { ...values, ssp: 0x5000, sr: below(FLAG_STATES), pc: START };
    // As a displacement or as an index. None leads to the hardware's registers, which call the host.
    const extensions = [0, 0xfffe, 0xa000, 0xa800, below(16) << 11, (below(16) << 11) | 0xfc];
    [opcode, extensions[below(extensions.length)], 2, 0, 2].forEach((word, index) => {
      new DataView(pattern.buffer).setUint16(START + 2 * index, word);
    });
    const [first, second] = [0, 1].map(() => {
      ram.set(pattern);
      bare.registers = before;
      return { state: JSON.stringify([bare.run(), bare.registers]), ram: Buffer.from(ram) };
    });
    if (first.state !== second.state || !first.ram.equals(second.ram)) differing.push(opcode.toString(16));
    if (!first.ram.equals(pattern)) written++;
  }
  expect(differing).toEqual([]);
  expect(written).toBeGreaterThan(5000);
});

test("a short branch into the ROM leaves the loop the second time too", () => {
  const bare = start("4e71");
  const below = ROM - 4;
  bare.core.protect(ROM);
  bare.view.setUint16(below, 0x6002);
  for (const _time of [0, 1]) {
    bare.core.setPc(below);
    expect(HALTS[bare.run(100).halt]).toBe("Left");
    expect(bare.registers.pc).toBe(ROM);
  }
});
