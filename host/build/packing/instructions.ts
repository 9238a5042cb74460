// Finds the calls in a function's code. Unlike the coder's model it must read exactly, so it refuses what it does not know.
import { Reader } from "./binary.js";

/** Bytes as they are, and between them the numbers of functions. */
export type Pieces = (Buffer | number)[];

/** Runs of opcodes: the first and last of each, and the numbers and then the plain bytes that follow them. */
type Shapes = [first: number, last: number, numbers: number, bytes?: number][];

const BRANCH_TABLE = 0x0e;
const CALL = 0x10;
const BULK = 0xfc;
const VECTOR = 0xfd;
const PLAIN: Shapes = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0x20, 0x24, 1], // locals and globals
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory.size, memory.grow, whole constants
  [0x43, 0x43, 0, 4], // f32.const
  [0x44, 0x44, 0, 8], // f64.const
  [0x45, 0xc4, 0], // arithmetic
];
const PREFIXED: Record<number, Shapes> = {
  [BULK]: [
    [0, 7, 0], // saturating conversions
    [10, 10, 2], // memory.copy
    [11, 11, 1], // memory.fill
  ],
  [VECTOR]: [
    [0, 11, 2], // loads and stores
    [12, 13, 0, 16], // v128.const, shuffle
    [14, 20, 0], // swizzle, splats
    [21, 34, 0, 1], // lanes
    [35, 83, 0], // comparisons and logic
    [84, 91, 2, 1], // loads and stores of a lane
    [92, 93, 2], // loads with zeros
    [94, 255, 0], // arithmetic
  ],
};

function skipOperands(reader: Reader, op: number): void {
  const prefixed = PREFIXED[op];
  const code = prefixed ? reader.number() : op;
  const shape = (prefixed ?? PLAIN).find(([first, last]) => code >= first && code <= last);
  if (!shape)
    throw new Error(
      `the opcode 0x${op.toString(16)}${prefixed ? ` ${code}` : ""} is not in host/build/packing/instructions.ts`,
    );
  const [, , numbers, bytes = 0] = shape;
  for (let left = numbers; left > 0; left--) reader.number();
  reader.at += bytes;
}

export function splitAtCallees(body: Buffer): Pieces {
  const reader = new Reader(body);
  // Its locals are counts and types.
  reader.list(() => [reader.number(), reader.number()]);
  const pieces: Pieces = [];
  let start = 0;
  while (reader.at < body.length) {
    const op = body[reader.at++] as number;
    if (op === CALL) {
      pieces.push(body.subarray(start, reader.at), reader.number());
      start = reader.at;
    } else if (op === BRANCH_TABLE) for (let left = reader.number(); left >= 0; left--) reader.number();
    else skipOperands(reader, op);
  }
  return [...pieces, body.subarray(start)];
}
