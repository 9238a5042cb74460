// Each family of instructions, with the results, flags and cycles that Motorola's manuals give.
import { describe, expect, test } from "vitest";
import { prepareBare, START } from "./cases.js";

const { start, check } = prepareBare();

describe("addressing modes", () => {
  check([
    ["move.w d1,d0", "3001", "d0=aaaaaaaa d1=1234", "d0=aaaa1234", 4],
    ["move.w a1,d0", "3009", "a1=51234", "d0=1234", 4],
    ["move.w (a1),d0", "3011", "a1=2000 @2000=1234", "d0=1234", 8],
    ["move.w (a1)+,d0", "3019", "a1=2000 @2000=1234", "d0=1234 a1=2002", 8],
    ["move.w -(a1),d0", "3021", "a1=2002 @2000=1234", "d0=1234 a1=2000", 10],
    ["move.w -2(a1),d0", "3029 fffe", "a1=2002 @2000=1234", "d0=1234", 12],
    ["move.w 4(a1,d2.w),d0", "3031 2004", "a1=2000 d2=1fffc @2000=1234", "d0=1234", 14],
    ["move.w -2(a1,a2.l),d0", "3031 a8fe", "a1=ffff2002 a2=10000 @2000=1234", "d0=1234", 14],
    ["move.w $2000.w,d0", "3038 2000", "@2000=1234", "d0=1234", 12],
    ["move.w $8000.w,d0 extends the address", "3038 8000", "@ff8000=1234", "d0=1234", 12],
    ["move.w $12000,d0", "3039 0001 2000", "@12000=1234", "d0=1234", 16],
    ["move.w $ffe(pc),d0", "303a 0ffe", "@2000=1234", "d0=1234", 12],
    ["move.w -2(pc,d1.w),d0", "303b 10fe", "d1=1000 @2000=1234", "d0=1234", 14],
    ["move.b #$80,d0", "103c 0080", "", "d0=80 flags=N", 8],
    ["move.l #$12345678,d0", "203c 1234 5678", "", "d0=12345678", 12],
    ["move.l d0,(a1)", "2280", "d0=12345678 a1=2000", "@2000=12345678", 12],
    ["move.l d0,(a1)+", "22c0", "d0=12345678 a1=2000", "@2000=12345678 a1=2004", 12],
    ["move.l d0,-(a1)", "2300", "d0=12345678 a1=2004", "@2000=12345678 a1=2000", 12],
    ["move.b d0,1(a1)", "1340 0001", "d0=12 a1=2000", "@2001=12", 12],
    ["move.b d0,1(a1,d0.w)", "1380 0001", "d0=12 a1=2000", "@2013=12", 14],
    ["move.w d0,$2000.w", "31c0 2000", "d0=1234", "@2000=1234", 12],
    ["move.l $2000,$3000", "23f9 0000 2000 0000 3000", "@2000=12345678", "@3000=12345678", 36],
    ["move.b d0,-(sp) keeps the stack even", "1f00", "d0=12", "usp=5ffe @5ffe=12", 8],
    ["move.b (sp)+,d0 keeps the stack even", "101f", "@6000=12", "usp=6002 d0=12", 8],
    ["only 24 address lines", "3011", "a1=ff002000 @2000=1234", "d0=1234", 8],
  ]);
});

describe("moves", () => {
  check([
    ["move keeps X, and clears V and C", "3001", "flags=XNVC", "flags=XZ", 4],
    ["movea.w extends, and sets no flag", "3040", "d0=8000", "a0=ffff8000", 4],
    ["moveq #-1,d3", "76ff", "", "d3=ffffffff flags=N", 4],
    ["movem.l d0/a1,-(sp)", "48e7 8040", "d0=1 a1=2", "usp=5ff8 @5ff8=00000001_00000002", 24],
    ["movem.w (a0)+,d1/a2", "4c98 0402", "a0=2000 @2000=8000_0002", "d1=ffff8000 a2=2 a0=2004", 20],
    ["movem.w d0/d1,2(a0)", "48a8 0003 0002", "a0=2000 d0=1 d1=2", "@2002=0001_0002", 20],
    ["movem.l a0,-(a0) stores it as it was", "48e0 0080", "a0=2004", "a0=2000 @2000=00002004", 16],
    ["movep.l d0,1(a0)", "01c8 0001", "d0=12345678 a0=2000", "@2000=0012003400560078", 24],
    ["movep.w 0(a0),d0", "0108 0000", "d0=aaaaaaaa a0=2000 @2000=12ff34", "d0=aaaa1234", 16],
    ["lea 2(a0,d0.w),a1", "43f0 0002", "a0=2000 d0=10", "a1=2012", 12],
    ["pea 2(a0)", "4868 0002", "a0=2000", "usp=5ffc @5ffc=00002002", 16],
    ["exg d0,d1", "c141", "d0=1 d1=2", "d0=2 d1=1", 6],
    ["exg a0,a1", "c149", "a0=1 a1=2", "a0=2 a1=1", 6],
    ["exg d0,a1", "c189", "d0=1 a1=2", "d0=2 a1=1", 6],
    ["swap d0", "4840", "d0=12348000", "d0=80001234 flags=N", 4],
    ["ext.w d0", "4880", "d0=12340080", "d0=1234ff80 flags=N", 4],
    ["ext.l d0", "48c0", "d0=12340000", "d0=0 flags=Z", 4],
    ["clr.w (a0)", "4250", "a0=2000 @2000=ffffffff", "@2000=0000 flags=Z", 12],
    ["clr.l d0", "4280", "d0=1 flags=XC", "d0=0 flags=XZ", 6],
  ]);
});

describe("sums and comparisons", () => {
  check([
    ["add.b overflows", "d001", "d0=17f d1=1", "d0=180 flags=NV", 4],
    ["add.w carries", "d041", "d0=ffff d1=1", "d0=0 flags=XZC", 4],
    ["add.l does both", "d081", "d0=80000000 d1=80000000", "d0=0 flags=XZVC", 8],
    ["add.l (a0),d0", "d090", "d0=1 a0=2000 @2000=00000002", "d0=3", 14],
    ["add.l d0,(a0)", "d190", "d0=1 a0=2000 @2000=0000ffff", "@2000=00010000", 20],
    ["adda.w extends", "d0c0", "d0=ffff a0=10000", "a0=ffff", 8],
    ["addi.l #1,d0", "0680 0000 0001", "d0=1", "d0=2", 16],
    ["addq.b #8,(a0)", "5010", "a0=2000 @2000=f8", "@2000=00 flags=XZC", 12],
    ["addq.w #1,a0 changes all of it", "5248", "a0=ffff", "a0=10000", 8],
    ["addx.b keeps Z", "d101", "d0=ff flags=XZ", "d0=0 flags=XZC", 4],
    ["addx.b never sets Z", "d101", "d0=ff flags=X", "d0=0 flags=XC", 4],
    [
      "addx.l -(a1),-(a0)",
      "d189",
      "a0=2004 a1=2008 @2000=00000001_00000002 flags=XZ",
      "a0=2000 a1=2004 @2003=04 flags=",
      30,
    ],
    ["sub.b borrows", "9001", "d1=1", "d0=ff flags=XNC", 4],
    ["sub.w overflows", "9041", "d0=8000 d1=1", "d0=7fff flags=V", 4],
    ["sub.w d0,(a0)", "9150", "d0=1 a0=2000 @2000=0001", "@2000=0000 flags=Z", 12],
    ["suba.l d0,a0", "91c0", "d0=1", "a0=ffffffff", 8],
    ["subi.w #2,d0", "0440 0002", "d0=5", "d0=3", 8],
    ["subq.l #1,d0", "5380", "", "d0=ffffffff flags=XNC", 8],
    ["subq.l #8,a0", "5188", "a0=10", "a0=8", 8],
    ["subx.l d1,d0", "9181", "flags=XZ", "d0=ffffffff flags=XNC", 8],
    ["neg.b of the least", "4400", "d0=80", "flags=XNVC", 4],
    ["neg.l of 0", "4480", "flags=XC", "flags=Z", 6],
    ["negx.w d0", "4040", "d0=1 flags=X", "d0=fffe flags=XNC", 4],
    ["cmp.w leaves X", "b041", "d1=1", "flags=NC", 4],
    ["cmp.l d1,d0", "b081", "d0=80000000 d1=1 flags=X", "flags=XV", 6],
    ["cmpa.w extends", "b0c0", "d0=ffff a0=ffffffff", "flags=Z", 6],
    ["cmpi.l #5,d0", "0c80 0000 0005", "d0=5", "flags=Z", 14],
    ["cmpm.b (a1)+,(a0)+", "b109", "a0=2000 a1=2001 @2000=0102", "a0=2001 a1=2002 flags=NC", 12],
    ["tst.l (a0)", "4a90", "a0=2000 @2000=80000000 flags=VC", "flags=N", 12],
  ]);
});

describe("products and quotients", () => {
  check([
    ["mulu by 0 is quickest", "c0c1", "d0=5", "d0=0 flags=Z", 38],
    ["mulu by $ffff is slowest", "c0c1", "d0=ffff d1=ffff", "d0=fffe0001 flags=N", 70],
    ["muls by -1", "c1c1", "d0=2 d1=ffff", "d0=fffffffe flags=N", 40],
    ["muls by $5555 is slowest", "c1c1", "d0=1 d1=5555", "d0=5555", 70],
    ["abcd carries", "c101", "d0=58 d1=41 flags=XZ", "d0=0 flags=XZC", 6],
    ["abcd -(a1),-(a0)", "c109", "a0=2001 a1=2002 @2000=1923 flags=Z", "a0=2000 a1=2001 @2000=42 flags=", 18],
    ["sbcd borrows from the upper digit", "8101", "d0=42 d1=13 flags=X", "d0=28 flags=", 6],
    ["nbcd d0", "4800", "d0=99", "d0=1 flags=XC", 6],
  ]);

  // The manual gives only the most cycles that a division takes, and leaves N and Z open on overflow.
  test.each([
    ["divu", "80c1", 100, 7, 0x0002000e, 0, 140],
    ["divu to the largest", "80c1", 0xffff, 1, 0xffff, 0b1000, 140],
    ["divu of less than the divisor", "80c1", 3, 7, 0x00030000, 0b0100, 140],
    ["divs gives the remainder the dividend's sign", "81c1", -100, 7, 0xfffefff2, 0b1000, 158],
    ["divs of two negatives", "81c1", -100, -7, 0xfffe000e, 0, 158],
    ["divs to the least", "81c1", 0x8000, -1, 0x8000, 0b1000, 158],
  ])("%s", (_name, words, d0, d1, result, sr, most) => {
    const bare = start(words);
    bare.registers = { ...bare.registers, d0, d1 };
    const { cycles } = bare.run();
    expect(bare.registers).toMatchObject({ d0: result, sr });
    expect(cycles).toBeLessThanOrEqual(most);
    expect(cycles).toBeGreaterThan(most / 2);
  });

  test.each([
    ["divu", "80c1", "d0=10000 d1=1"],
    ["divs", "81c1", "d0=8000 d1=1"],
    ["divs of the least by -1", "81c1", "d0=80000000 d1=ffff"],
  ])("%s overflows, and keeps the dividend", (_name, words, before) => {
    const bare = start(words, `${before} flags=C`);
    const { d0 } = bare.registers;
    bare.run();
    expect([bare.registers.d0, bare.registers.sr & 0b11]).toEqual([d0, 0b10]);
  });
});

describe("logic and bits", () => {
  check([
    ["and.b d1,d0", "c001", "d0=1f0 d1=8f flags=VC", "d0=180 flags=N", 4],
    ["and.w d0,(a0)", "c150", "d0=0ff0 a0=2000 @2000=1234", "@2000=0230", 12],
    ["andi.l #$f0,d0", "0280 0000 00f0", "d0=f", "d0=0 flags=Z", 16],
    ["or.l d1,d0", "8081", "d0=3 d1=6", "d0=7", 8],
    ["or.b d0,(a0)", "8110", "d0=3 a0=2000 @2000=06", "@2000=07", 12],
    ["ori.b #6,d0", "0000 0006", "d0=3", "d0=7", 8],
    ["eor.w d1,d0", "b340", "d0=3 d1=6", "d0=5", 4],
    ["eori.w #6,(a0)", "0a50 0006", "a0=2000 @2000=0003", "@2001=05", 16],
    ["not.l d0", "4680", "d0=f", "d0=fffffff0 flags=N", 6],
    ["btst d1,d0 counts to 32", "0300", "d0=2 d1=21 flags=ZC", "flags=C", 6],
    ["btst #9,(a0) counts to 8", "0810 0009", "a0=2000 @2000=fd", "flags=Z", 12],
    ["bchg #31,d0", "0840 001f", "", "d0=80000000 flags=Z", 12],
    ["bclr d1,d0", "0380", "d0=10000 d1=10", "d0=0", 10],
    ["bset d1,(a0)", "03d0", "d1=7 a0=2000", "@2000=80 flags=Z", 12],
    ["tas d0", "4ac0", "", "d0=80 flags=Z", 4],
    ["tas (a0)", "4ad0", "a0=2000 @2000=01", "@2000=81", 14],
    ["seq d0 when true", "57c0", "d0=100 flags=Z", "d0=1ff", 6],
    ["seq d0 when false", "57c0", "d0=1ff", "d0=100", 4],
    ["st (a0)", "50d0", "a0=2000", "@2000=ff", 12],
  ]);
});

describe("shifts", () => {
  check([
    ["asl.b #2 overflows on the way", "e500", "d0=50", "d0=40 flags=XVC", 10],
    ["asr.w #1", "e240", "d0=8001", "d0=c000 flags=XNC", 8],
    ["asr.l by 63", "e2a0", "d0=80000000 d1=3f", "d0=ffffffff flags=XNC", 134],
    ["lsl.l #8", "e188", "d0=01800000", "d0=80000000 flags=XNC", 24],
    ["lsl.l by 32", "e3a8", "d0=1 d1=20", "d0=0 flags=XZC", 72],
    ["lsr.b #1", "e208", "d0=181", "d0=140 flags=XC", 8],
    ["lsr.w by 64 is by 0, and keeps X", "e268", "d0=1 d1=40 flags=XC", "flags=X", 6],
    ["rol.b #1 leaves X", "e318", "d0=81", "d0=3 flags=C", 8],
    ["ror.l #4", "e898", "d0=1234567f", "d0=f1234567 flags=NC", 16],
    ["roxl.w #1", "e350", "d0=4000 flags=X", "d0=8001 flags=N", 8],
    ["roxr.b #1", "e210", "d0=1", "d0=0 flags=XZC", 8],
    ["roxr.w by 0 copies X to C", "e270", "d0=1 flags=X", "flags=XC", 6],
    ["asl (a0)", "e1d0", "a0=2000 @2000=4001", "@2000=8002 flags=NV", 12],
    ["ror (a0)", "e6d0", "a0=2000 @2000=0001", "@2000=8000 flags=NC", 12],
  ]);
});

describe("flow", () => {
  check([
    ["nop", "4e71", "", "", 4],
    ["bra.s backwards", "60fc", "", "pc=ffe", 10],
    ["bra.w", "6000 0100", "", "pc=1102", 10],
    ["beq.s not taken", "6710", "", "", 8],
    ["beq.w not taken", "6700 0100", "", "", 12],
    ["bsr.s", "6110", "", "pc=1012 usp=5ffc @5ffc=00001002", 18],
    ["bsr.w", "6100 0100", "", "pc=1102 usp=5ffc @5ffc=00001004", 18],
    ["dbf goes round", "51c8 fffe", "d0=10001", "d0=10000 pc=1000", 10],
    ["dbf runs out", "51c8 fffe", "d0=10000", "d0=1ffff", 14],
    ["dbeq ends early", "57c8 fffe", "d0=5 flags=Z", "", 12],
    ["jmp (a0)", "4ed0", "a0=2000", "pc=2000", 8],
    ["jmp 2(pc,d0.w)", "4efb 0002", "d0=10", "pc=1014", 14],
    ["jsr $2000", "4eb9 0000 2000", "", "pc=2000 usp=5ffc @5ffc=00001006", 20],
    ["rts", "4e75", "@6000=00002000", "pc=2000 usp=6004", 16],
    ["rtr restores only the flags", "4e77", "@6000=ffff_00002000", "pc=2000 usp=6006 flags=XNZVC", 20],
    ["link a6,#-8", "4e56 fff8", "a6=1234", "a6=5ffc usp=5ff4 @5ffc=00001234", 16],
    ["unlk a6", "4e5e", "a6=5000 @5000=00001234", "a6=1234 usp=5004", 12],
  ]);

  test("each of the conditions, on each state of the flags", () => {
    for (let sr = 0; sr < 16; sr++) {
      const [n, z, v, c] = [8, 4, 2, 1].map((bit) => (sr & bit) !== 0);
      const pairs = [true, !c && !z, !c, !z, !v, !n, n === v, n === v && !z];
      const bare = start("4e71");
      const run = (opcode: number) => {
        bare.view.setUint16(START, opcode);
        bare.registers = { sr, pc: START };
        bare.run();
        return bare.registers;
      };
      for (const [condition, holds] of pairs.flatMap((first) => [first, !first]).entries()) {
        expect(run(0x50c0 | (condition << 8)).d0).toBe(holds ? 0xff : 0);
        // In the place of "never" is BSR.
        if (condition !== 1) expect(run(0x6010 | (condition << 8)).pc).toBe(START + (holds ? 0x12 : 2));
      }
    }
  });
});

describe("the status register", () => {
  check([
    ["move sr,d0 needs no privilege", "40c0", "sr=71f", "d0=71f", 6],
    ["move d0,ccr", "44c0", "d0=ffff", "flags=XNZVC", 12],
    ["move d0,sr keeps only the bits that exist", "46c0", "sr=2000 d0=7fff", "sr=271f", 12],
    ["andi #5,ccr", "023c 0005", "flags=XZ", "flags=Z", 20],
    ["ori #1,ccr", "003c 0001", "flags=X", "flags=XC", 20],
    ["eori #$11,ccr", "0a3c 0011", "flags=X", "flags=C", 20],
    ["andi to sr leaves the supervisor's stack", "027c dfff", "sr=2700", "sr=700", 20],
    ["ori #$700,sr", "007c 0700", "sr=2000", "sr=2700", 20],
    ["eori #$101,sr", "0a7c 0101", "sr=2100", "sr=2001", 20],
    ["move a0,usp", "4e60", "sr=2000 a0=1234", "usp=1234", 4],
    ["move usp,a0", "4e68", "sr=2000", "a0=6000", 4],
    ["rte", "4e73", "sr=2000 @8000=0004_00002000", "sr=4 pc=2000 ssp=8006", 20],
    ["reset", "4e70", "sr=2000", "", 132],
    ["stop", "4e72 2300", "sr=2700", "sr=2300", 4],
  ]);
});

// By mnemonic: the sizes, times the registers or counts, times the effective addresses that the manual allows.
const [ANY, DATA, ALTERABLE, DATA_ALTERABLE, MEMORY_ALTERABLE, CONTROL] = [61, 53, 58, 50, 42, 28];
const SIZED_SOURCES = DATA + 2 * ANY;
const LEGAL = {
  "ori andi subi addi eori cmpi": 6 * 3 * DATA_ALTERABLE,
  "the same to ccr and sr": 3 * 2,
  "btst bchg bclr bset": 8 * DATA + (DATA - 1) + 3 * 9 * DATA_ALTERABLE,
  movep: 4 * 8 * 8,
  "move movea": DATA * DATA_ALTERABLE + 2 * ANY * ALTERABLE,
  "negx clr neg not tst": 5 * 3 * DATA_ALTERABLE,
  "move from sr, nbcd, tas": 3 * DATA_ALTERABLE,
  "move to ccr and sr": 2 * DATA,
  "chk mulu muls divu divs": 5 * 8 * DATA,
  "lea pea jmp jsr": (8 + 3) * CONTROL,
  movem: 2 * (CONTROL + 8 + (CONTROL - 2 + 8)),
  "swap, ext, link, unlk, move usp": 7 * 8,
  "trap reset nop stop rte rts trapv rtr": 16 + 7,
  "addq subq": 2 * 8 * (DATA_ALTERABLE + 2 * ALTERABLE),
  "scc dbcc": 16 * (DATA_ALTERABLE + 8),
  "bra bsr bcc": 16 * 256,
  moveq: 8 * 256,
  "or and": 2 * 3 * 8 * (DATA + MEMORY_ALTERABLE),
  "add sub": 2 * 8 * (SIZED_SOURCES + 3 * MEMORY_ALTERABLE),
  "adda suba cmpa": 3 * 2 * 8 * ANY,
  "abcd sbcd addx subx": (2 + 2 * 3) * 2 * 8 * 8,
  "exg cmpm": 2 * 3 * 8 * 8,
  "cmp eor": 8 * (SIZED_SOURCES + 3 * DATA_ALTERABLE),
  shifts: 8 * (3 * 2 * 8 * 8 + MEMORY_ALTERABLE),
};

test("as many opcodes are legal as on a 68000", () => {
  const { decode } = start("4e71").core;
  const illegal = decode(0x4afc);
  const legal = Array.from({ length: 0x10000 }, (_, opcode) => decode(opcode)).filter(
    (entry) => entry !== illegal,
  );
  expect(Object.values(LEGAL).reduce((sum, count) => sum + count)).toBe(45_815);
  expect(legal).toHaveLength(45_815);
});
