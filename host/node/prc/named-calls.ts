// The system calls that a database's code names.
import { LAST_CALL_OF_3_3 } from "../../../assembly/prc/protocol.js";
import { viewOf } from "../../machine/prc/files/bytes.js";
import { type Database, isResourceDatabase, resourceType } from "../../machine/prc/files/database.js";
import { ANSWERED_CALLS, CALL_NAMES, FIRST_CALL } from "../../machine/prc/generated/calls.js";

export interface NamedCall {
  number: number;
  /** Null if it is a library's, or came after Palm OS 3.5. */
  name: string | null;
  status: "answered" | "lacking" | "later" | "library";
}

/** A call is this instruction, and then its number. */
const TRAP_15 = 0x4e4f;
const WORD_BYTES = 2;
const FIRST_LIBRARY_CALL = 0xa800;
const LAST_CALL = 0xafff;
/** Pictures, text, forms and the like. Compilers put code in resources of many other types than `code`. */
const NOT_CODE = /^(t[A-Z]{2}.|T[a-z]{3}|t[a-z]{3}|MBAR|NFNT|nfnt|pref|wave)$/;

function describeCall(number: number): NamedCall {
  const name = CALL_NAMES[number - FIRST_CALL];
  const missing = number - FIRST_CALL > LAST_CALL_OF_3_3 ? "later" : "lacking";
  if (name) return { number, name, status: ANSWERED_CALLS.has(name) ? "answered" : missing };
  return { number, name: null, status: number >= FIRST_LIBRARY_CALL ? "library" : "later" };
}

/** In the order of their numbers. Data that looks like a call counts, and a call that is put together at run time does not. */
export function namedCalls(database: Database): NamedCall[] {
  const numbers = new Set<number>();
  for (const entry of isResourceDatabase(database) ? database.entries : []) {
    if (NOT_CODE.test(resourceType(entry))) continue;
    const view = viewOf(entry.data);
    for (let at = 0; at + 2 * WORD_BYTES <= view.byteLength; at += WORD_BYTES) {
      const number = view.getUint16(at + WORD_BYTES);
      if (view.getUint16(at) === TRAP_15 && number >= FIRST_CALL && number <= LAST_CALL) numbers.add(number);
    }
  }
  return [...numbers].sort((one, other) => one - other).map(describeCall);
}
