// The differences from the vectors that we know of, and why each is there.
import type { Difference } from "./compare.js";
import type { Vector } from "./read.js";

const STOP = 0x4e72;
const STOP_BYTES = 4;
const MOVE_LONG_LINE = 2;
/** N, Z, V and C. */
const RESULT_FLAGS = 0xf;

export interface Kind {
  why: string;
  covers(vector: Vector, difference: Difference): boolean;
}

export const KINDS: Kind[] = [
  {
    why: "STOP prefetches nothing, so the vector's prefetch address is the program counter itself, not 4 past it",
    covers: ({ opcode }, { place, ours, theirs }) =>
      opcode === STOP && place === "pc" && ours - theirs === STOP_BYTES,
  },
  {
    why: "MOVE.L to an odd address: the 68000 has set N, Z, V and C from half the number or not yet, we from all of it",
    covers: ({ opcode, hasWriteError }, { place, ours, theirs }) =>
      hasWriteError &&
      opcode >> 12 === MOVE_LONG_LINE &&
      ["sr", "frame sr"].includes(place) &&
      !((ours ^ theirs) & ~RESULT_FLAGS),
  },
];
