// Reads a .json.bin file of SingleStepTests/m68000.
import { REGISTERS, type Registers } from "../bare.js";

const MAGIC = 0x1a3f5d71;
/** Each part starts with its length and a mark. */
const HEADING_BYTES = 8;
/** A vector's program counter is that of the next word to prefetch. */
const PREFETCHED_BYTES = 4;
const BUS_DETAIL_BYTES = 20;
const READ_ERROR = 4;
const WRITE_ERROR = 5;

export interface State {
  registers: Registers;
  /** Words, by address. */
  memory: Map<number, number>;
}

export interface Vector {
  name: string;
  opcode: number;
  before: State;
  after: State;
  cycles: number;
  hasAddressError: boolean;
  hasWriteError: boolean;
}

export function readVectors(file: Buffer): Vector[] {
  let at = 0;
  const skip = (bytes: number) => {
    at += bytes;
    return at - bytes;
  };
  const long = () => file.readUInt32LE(skip(4));

  function readState() {
    skip(HEADING_BYTES);
    const registers = Object.fromEntries(REGISTERS.map((name) => [name, long()]));
    registers.pc = (registers.pc - PREFETCHED_BYTES) >>> 0;
    const [opcode] = [long(), long()];
    const memory = new Map<number, number>();
    for (let left = long(); left; left--) memory.set(long(), file.readUInt16LE(skip(2)));
    return { registers, memory, opcode };
  }

  function readVector(): Vector {
    skip(2 * HEADING_BYTES);
    const name = file.toString("utf8", skip(long()), at);
    const before = readState();
    const after = readState();
    skip(HEADING_BYTES);
    const cycles = long();
    const kinds = new Set<number>();
    for (let left = long(); left; left--) {
      const kind = file[skip(5)];
      if (kind) skip(BUS_DETAIL_BYTES);
      kinds.add(kind);
    }
    const hasWriteError = kinds.has(WRITE_ERROR);
    const hasAddressError = hasWriteError || kinds.has(READ_ERROR);
    return { name, opcode: before.opcode, before, after, cycles, hasAddressError, hasWriteError };
  }

  if (long() !== MAGIC) throw new Error("This is not a file of vectors.");
  return Array.from({ length: long() }, readVector);
}
