// The coder's memory. It starts as zeros, which every table takes for "nothing known yet".
import { Header, PACKED_AT, TABLES_AT } from "../protocol";

/** Room for a 32-bit value for each value of a byte. */
const SMALL_TABLE = 0x400;
const LARGE_TABLE = 0x100000;

// Low places take fewer bytes of code to name.
export const SCRATCH_AT = SMALL_TABLE;
export const STRIDE_SCORES_AT = 2 * SMALL_TABLE;
export const LOCAL_SENSES_AT = 3 * SMALL_TABLE;
export const LAST_OPERANDS_AT = 4 * SMALL_TABLE;
export const LAST_TEXTS_AT = 5 * SMALL_TABLE;
export const BLOCKS_AT = 6 * SMALL_TABLE;
export const BLOCK_STACKS_AT = 7 * SMALL_TABLE;
export const LESSON_COUNTS_AT = 8 * SMALL_TABLE;

export const MATCHES_AT = TABLES_AT;
export const WEIGHTS_AT = MATCHES_AT + LARGE_TABLE;
export const SLOTS_AT = WEIGHTS_AT + LARGE_TABLE;
/** Slots have four bytes, and end the memory that asconfig.json asks for. */
export const LAST_SLOT = 0xfffff;

export function header(field: Header): i32 {
  return load<i32>(4 * field, PACKED_AT);
}

export function hash(first: i32, second: i32): i32 {
  return rotl<i32>(first * 0x2f0b4c47, 15) + second;
}
