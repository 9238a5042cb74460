// Follows what is on the stack and which blocks are open. It only guesses, which is enough for a context.
import { Header } from "../protocol";
import { BLOCK_STACKS_AT, BLOCKS_AT, header } from "./layout";
import { isBetween, Op } from "./opcodes";

const NO_RESULT = 0x40;
const DEEPEST = 0xff;

/** The opcodes that made the values on the stack, a byte each, the top lowest. */
export let stack = 0;
export let depth = 0;

/** The index of the type of a function, by its place in the code. */
export function typeOf(body: i32): i32 {
  return load<u8>(header(Header.FunctionTypes) + body);
}

/** The opcode and type of the innermost block. */
export function block(): i32 {
  return load<i32>(4 * depth, BLOCKS_AT);
}

function followCall(callee: i32): void {
  let type = header(Header.Types);
  let parameters = 0;
  let results = 0;
  for (let left = typeOf(callee - header(Header.Imports)); left >= 0; left--) {
    parameters = load<u8>(type, 1);
    results = load<u8>(type + parameters, 2);
    type += parameters + results + 3;
  }
  stack = parameters < 4 ? stack >>> (8 * parameters) : 0;
  if (results) stack = (stack << 8) | Op.Call;
}

export function followShape(op: i32, operand: i32): void {
  if (op === Op.Locals) stack = depth = 0;
  else if (op === Op.LocalGet || op === Op.GlobalGet || isBetween(op, Op.Const, Op.ConstF64))
    stack = (stack << 8) | op;
  else if (op === Op.LocalSet || op === Op.GlobalSet || op === Op.BranchIf || op === Op.Drop) stack >>>= 8;
  else if (op === Op.Call) followCall(u16(operand));
  else if (op === Op.End) {
    stack = load<i32>(4 * depth, BLOCK_STACKS_AT);
    depth = (depth - 1) & DEEPEST;
  } else if (isBetween(op, Op.Block, Op.If)) {
    depth = (depth + 1) & DEEPEST;
    if (op === Op.If) stack >>>= 8;
    store<i32>(4 * depth, (operand << 8) + op, BLOCKS_AT);
    store<i32>(4 * depth, operand === NO_RESULT ? stack : (stack << 8) | Op.End, BLOCK_STACKS_AT);
    stack = 0;
  } else if (op < Op.Select) {
    if (op === Op.Else) store<u8>(4 * depth, op, BLOCKS_AT);
    stack = 0;
  } else if (isBetween(op, Op.FirstStore, Op.MemorySize - 1)) stack >>>= 16;
  else {
    const beneath = op === Op.Select ? 2 : i32(isBetween(op, Op.IsZero + 1, Op.FirstConversion - 1));
    stack = ((stack >>> (8 * beneath)) & ~0xff) | op;
  }
}
