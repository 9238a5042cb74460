// Cases for one instruction each, written as lines of a table.
import { beforeAll, expect, test } from "vitest";
import { Bare, compileBare, REGISTERS, type Registers } from "./bare.js";

export const START = 0x1000;
/** A vector's handler is at this plus 16 times its number. */
export const HANDLERS = 0xa000;
const VECTORS = 64;
const USED_BYTES = 0x10000;
const FLAGS = "XNZVC";
const AT_FIRST = { sr: 0, pc: START, usp: 0x6000, ssp: 0x8000 };

/** As `Halt` numbers them. */
export const HALTS = ["None", "Tracing", "Left", "Stopped", "AddressError", "BusError"];

/**
 * Its name, its words, the state before, what changes, and its cycles. A state is `d0=1f` for a register,
 * `@2000=12ab` for bytes, and `flags=NC` for all five flags, in hexadecimal. The program counter goes past
 * the words unless the case says where; all else must stay as it was.
 */
export type Case = [name: string, words: string, before: string, after: string, cycles: number];

function apply(state: string, registers: Registers, bytes: Uint8Array) {
  for (const [, place, value] of state.matchAll(/(\S+)=(\S*)/g)) {
    if (place.startsWith("@"))
      bytes.set(Buffer.from(value.replaceAll("_", ""), "hex"), parseInt(place.slice(1), 16));
    else if (place === "flags")
      registers.sr = [...FLAGS].reduce(
        (bits, flag) => 2 * bits + +value.includes(flag),
        registers.sr >> FLAGS.length,
      );
    else if (REGISTERS.includes(place)) registers[place] = parseInt(value, 16);
    else throw new Error(`There is no register ${place}.`);
  }
}

const inHex = (registers: Registers) => REGISTERS.map((name) => `${name}=${registers[name].toString(16)}`);

/** Compiles the processor for a file of tests. */
export function prepareBare() {
  let module: WebAssembly.Module;
  beforeAll(async () => {
    module = new WebAssembly.Module(await compileBare("debug"));
  });

  function start(words: string, before = "") {
    const bare = new Bare(module);
    const registers = { ...bare.registers, ...AT_FIRST };
    for (let vector = 0; vector < VECTORS; vector++) bare.view.setUint32(4 * vector, HANDLERS + 16 * vector);
    apply(`@${START.toString(16)}=${words.replaceAll(" ", "")} ${before}`, registers, bare.bytes);
    bare.registers = registers;
    return bare;
  }

  function check(cases: Case[]) {
    test.each(cases)("%s", (_name, words, before, after, cycles) => {
      const bare = start(words, before);
      const registers = { ...bare.registers, pc: START + 2 * words.split(" ").length };
      const bytes = bare.bytes.slice(0, USED_BYTES);
      apply(after, registers, bytes);
      const { cycles: spent } = bare.run();
      const wrong = [...bytes.keys()].filter((at) => bytes[at] !== bare.bytes[at]);
      expect(inHex(bare.registers)).toEqual(inHex(registers));
      expect(wrong.map((at) => `@${at.toString(16)}=${bare.bytes[at].toString(16)}`)).toEqual([]);
      expect(spent).toBe(cycles);
    });
  }

  return { start, check };
}
