// Runs one vector, and lists what comes out otherwise than it says.
import { type Bare, MEMORY_BYTES, REGISTERS } from "../bare.js";
import type { Vector } from "./read.js";

/** The words that an address error stacks, from the lowest. */
const FRAME = ["kind", "address high", "address low", "opcode", "sr", "pc high", "pc low"];

export interface Difference {
  /** A register, "cycles", "memory", or "frame" and one of its words. */
  place: string;
  ours: number;
  theirs: number;
}

function placeOf(address: number, vector: Vector) {
  const word = FRAME[((address - vector.after.registers.ssp) & (MEMORY_BYTES - 1)) / 2];
  return vector.hasAddressError && word ? `frame ${word}` : "memory";
}

/** It clears the words that the vector names, so any word left over was written by mistake. */
export function compare(bare: Bare, vector: Vector): Difference[] {
  const { before, after } = vector;
  for (const [address, word] of before.memory) bare.view.setUint16(address, word);
  bare.registers = before.registers;
  // A vector ends before any trace exception.
  const { cycles } = bare.run(0, "runUntraced");
  const { registers } = bare;
  const pairs = REGISTERS.map((place) => ({ place, ours: registers[place], theirs: after.registers[place] }));
  pairs.push({ place: "cycles", ours: cycles, theirs: vector.cycles });
  for (const [address, theirs] of new Map([...before.memory, ...after.memory])) {
    pairs.push({ place: placeOf(address, vector), ours: bare.view.getUint16(address), theirs });
    bare.view.setUint16(address, 0);
  }
  return pairs.filter(({ ours, theirs }) => ours !== theirs);
}
