// Tiny programs, written as the 68000's own words.
import { CALL_NAMES, FIRST_CALL } from "../../host/machine/prc/generated/calls.js";
import { prc, raw, words } from "./programs/kit/resources.js";

const [PUSH_WORD, PUSH_LONG, TRAP_15, ADD_TO_SP] = [0x3f3c, 0x2f3c, 0x4e4f, 0x4fef];

export const FOR_EVER = [0x60fe];
export const RETURN = [0x4e75];

export const word = (value: number) => [PUSH_WORD, value];
export const byte = (value: number) => word(value << 8);
export const long = (value: number) => [PUSH_LONG, value >>> 16, value];
/** An address register as an argument. */
export const pointer = (register: number) => [0x2f08 + register];
/** Keeps the pointer that the last call gave. */
export const keepIn = (register: number) => [0x2048 + (register << 9)];
/** PEA of a text that the code then branches over. */
export function text(value: string) {
  const bytes = Buffer.from(`${value}\0\0`, "latin1");
  const packed = Array.from({ length: bytes.length >> 1 }, (_, at) => bytes.readUInt16BE(2 * at));
  return [0x487a, 6, 0x6000, 2 + 2 * packed.length, ...packed];
}

const bytesOf = ([opcode]: number[]) => (opcode === PUSH_WORD ? 2 : 4);

/** By name or by number, with its arguments in their written order. */
export function call(name: string | number, ...values: number[][]) {
  const number = typeof name === "number" ? name : FIRST_CALL + CALL_NAMES.indexOf(name);
  const pushed = values.reduce((sum, value) => sum + bytesOf(value), 0);
  return [...values.toReversed().flat(), TRAP_15, number, ADD_TO_SP, pushed];
}

/** Repeats the code for ever. */
export const loop = (...code: number[]) => [...code, 0x6000, -2 * code.length - 2];

/** Room for an event, in A2. */
export const EVENT_ROOM = [...call("MemPtrNew", long(64)), ...keepIn(2)];
export const WAIT = [...EVENT_ROOM, ...loop(...call("EvtGetEvent", pointer(2), long(-1)))];

export const application = (code: number[], resources = [], name = "Tiny") =>
  prc(name, "appl", name.padEnd(4).slice(0, 4), [raw("code", 1, words(...code)), ...resources]);
