// Exceptions and their frames, tracing, and the reasons for which the processor halts.
import { describe, expect, test } from "vitest";
import type { Bare } from "./bare.js";
import { HALTS, HANDLERS, prepareBare, START } from "./cases.js";

const { start, check } = prepareBare();
const handler = (vector: number) => HANDLERS + 16 * vector;

describe("exceptions", () => {
  check([
    ["trap #15", "4e4f", "flags=C", "pc=a2f0 sr=2001 ssp=7ffa @7ffa=0001_00001002", 34],
    ["illegal", "4afc", "", "pc=a040 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["a 68020's extb.l", "49c0", "", "pc=a040 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["line A", "a123", "", "pc=a0a0 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["line F", "f123", "", "pc=a0b0 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["trapv without overflow", "4e76", "", "", 4],
    ["trapv", "4e76", "flags=V", "pc=a070 sr=2002 ssp=7ffa @7ffa=0002_00001002", 34],
    ["chk within bounds", "4181", "d0=5 d1=5", "", 10],
    ["chk below 0", "4181", "d0=ffff d1=5", "pc=a060 sr=2008 ssp=7ffa @7ffa=0008_00001002", 40],
    ["divu by 0", "80c1", "d0=10000", "pc=a050 sr=2000 ssp=7ffa @7ffa=0000_00001002", 38],
  ]);
});

test("chk above its bound clears N", () => {
  const bare = start("4181", "d0=6 d1=5 flags=N");
  bare.run();
  expect(bare.registers).toMatchObject({ pc: handler(6), sr: 0x2000 });
});

describe("privilege", () => {
  check([
    ["move to sr", "46fc 2000", "", "pc=a080 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["andi to sr", "027c 0000", "", "pc=a080 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["ori to sr", "007c 2000", "", "pc=a080 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["eori to sr", "0a7c 2000", "", "pc=a080 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["move usp", "4e60", "", "pc=a080 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["reset", "4e70", "", "pc=a080 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["stop", "4e72 2000", "", "pc=a080 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
    ["rte", "4e73", "", "pc=a080 sr=2000 ssp=7ffa @7ffa=0000_00001000", 34],
  ]);
});

describe("trace", () => {
  check([
    ["follows an instruction", "7001", "sr=8000", "d0=1 pc=a090 sr=2000 ssp=7ffa @7ffa=8000_00001002", 38],
    ["follows a branch", "6010", "sr=8000", "pc=a090 sr=2000 ssp=7ffa @7ffa=8000_00001012", 44],
    [
      "follows the instruction that ends it",
      "027c 7fff",
      "sr=a000",
      "pc=a090 sr=2000 ssp=7ffa @7ffa=2000_00001004",
      54,
    ],
    ["does not follow the one that starts it", "007c 8000", "sr=2000", "sr=a000", 20],
    ["follows a trap", "4e40", "sr=8000", "pc=a090 sr=2000 ssp=7ff4 @7ff4=2000_0000a200_8000_00001002", 68],
    [
      "does not follow an illegal instruction",
      "4afc",
      "sr=8000",
      "pc=a040 sr=2000 ssp=7ffa @7ffa=8000_00001000",
      34,
    ],
    [
      "does not follow a privileged one",
      "4e70",
      "sr=8000",
      "pc=a080 sr=2000 ssp=7ffa @7ffa=8000_00001000",
      34,
    ],
  ]);
});

// The manual leaves open how far on the stacked program counter is, and the upper bits of the first word.
describe("access faults", () => {
  const [WRITE, READ, FETCH, SUPERVISOR] = [0b00001, 0b10001, 0b10010, 0b100];

  function expectFault(bare: Bare, vector: number, kind: number, address: number) {
    const { sr } = bare.registers;
    const frame = bare.registers.ssp - 14;
    const { view } = bare;
    expect(HALTS[bare.run().halt]).toBe("None");
    expect(bare.registers).toMatchObject({ pc: handler(vector), ssp: frame, d0: 7 });
    expect([view.getUint16(frame) & 0x1f, view.getUint32(frame + 2)]).toEqual([kind, address]);
    expect([view.getUint16(frame + 6), view.getUint8(frame + 8)]).toEqual([view.getUint16(START), sr >> 8]);
    expect(view.getUint32(frame + 10) - START).toBeOneOf([2, 4, 6, 8, 10]);
  }

  test.each([
    ["a read", "3010", "", READ],
    ["the supervisor's read", "2010", "sr=2000", READ | SUPERVISOR],
    ["a write", "3080", "", WRITE],
    ["a change", "5250", "", READ],
    ["movem", "4cd0 0003", "", READ],
    ["a jump", "4ed0", "", FETCH],
    ["a return", "4e75", "@6000=00002001", FETCH],
    ["a traced read, which is not traced", "3010", "sr=8000", READ],
  ])("an address error on %s", (_name, words, before, kind) => {
    const bare = start(words, `a0=2001 d0=7 @2000=11223344 ${before}`);
    expectFault(bare, 3, kind, 0x2001);
    expect(bare.view.getUint32(0x2000)).toBe(0x11223344);
  });

  test.each([
    ["a read of no memory", "2010", 0xa00000, READ],
    ["a read with the upper byte set", "2010", 0x01002000, READ],
    ["a write to protected memory", "1080", 0x9000, WRITE],
    ["a write that ends in protected memory", "2080", 0x8ffe, WRITE],
  ])("a bus error on %s", (_name, words, address, kind) => {
    const bare = start(words, `d0=7 a0=${address.toString(16)}`);
    bare.core.protect(0x9000);
    expectFault(bare, 2, kind, address);
    expect(bare.view.getUint32(0x9000)).toBe(0);
  });

  test("a move whose read fails writes nothing", () => {
    const bare = start("32d0", "d0=7 a0=2001 a1=3000 @3000=1234");
    expectFault(bare, 3, READ, 0x2001);
    expect([bare.registers.a1, bare.view.getUint16(0x3000)]).toEqual([0x3000, 0x1234]);
  });
});

describe("halts", () => {
  test("it runs until the cycles are spent", () => {
    const bare = start("5280 60fc");
    expect(bare.run(1000)).toEqual({ halt: 0, cycles: 1008 });
    expect(bare.registers.d0).toBe(56);
  });

  test.each([
    ["Stopped", "4e72 2000", "sr=2000", 4],
    ["Tracing", "007c 8000", "sr=2000", 20],
    ["Left", "4ed0", "a0=900000", 8],
    ["Left", "4e4f", "@bc=00900000", 34],
  ])("%s after %s, with the rest of the cycles kept", (reason, words, before, spent) => {
    const bare = start(words, before);
    bare.core.protect(0x9000);
    const { halt, cycles } = bare.run(1000);
    expect([HALTS[halt], cycles]).toEqual([reason, spent]);
  });

  test.each([
    ["a trap", "4e40", ""],
    ["a traced trap", "4e40", "sr=8000"],
    ["a trace", "4e71", "sr=8000"],
  ])("for good when %s cannot be stacked", (_name, words, before) => {
    expect(HALTS[start(words, `ssp=8001 ${before}`).run(1000).halt]).toBe("AddressError");
  });

  test("code that is changed runs as it now is", () => {
    // moveq #1,d0; move.w #$7002,$1000.w; bra $1000
    const bare = start("7001 31fc 7002 1000 60f6");
    bare.run(34);
    expect(bare.registers).toMatchObject({ d0: 2, pc: START + 2 });
  });
});
