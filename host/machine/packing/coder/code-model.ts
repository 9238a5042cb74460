// Follows the code instruction by instruction, to know what each byte is and what foretells it. Where it misreads
// one, the rest of that function packs worse, and nothing is lost.
import { Header, MODULE_AT, SIZE_BYTES, SOURCE_AT } from "../protocol";
import { codeBit } from "./bits";
import { hash, header, LAST_OPERANDS_AT, LAST_TEXTS_AT, LOCAL_SENSES_AT } from "./layout";
import { furtherOperands, isBetween, Op, opcodeOf, operandCount, rankOf } from "./opcodes";
import { begin, codeSymbol, context, guess, Kind, within } from "./predictor";
import { block, depth, followShape, stack, typeOf } from "./shapes";
import { append, at, expected, matchQuality, nextByte, skip } from "./stream";

const MORE_DIGITS = 0x80;
const DIGIT = 0x7f;
const DIGIT_BITS = 7;
const NEARLY_SURE: f32 = 0.999;

/** Of the first byte after this function's size, or 0 between functions. */
let bodyAt = 0;
/** How many functions came before. */
let body = 0;
/** The latest opcodes, a byte each, the latest lowest. */
let ops = 0;
/** Hashes of the latest three instructions. */
let text1 = 0;
let text2 = 0;
let text3 = 0;
/** The same, with each local known by what was put in it and not by its number. */
let sense1 = 0;
let sense2 = 0;
let sense3 = 0;
// Numbers of locals.
let lastSet = 0;
let lastGot = 0;
let highestSet = 0;
/** The build numbers functions as they are first called, so a new callee is the one after this. */
let highestCallee = 0;

/** As padded LEB128. */
function sizeField(): i32 {
  const size = at - bodyAt;
  return (size & DIGIT) | (((size >> DIGIT_BITS) & DIGIT) << 8) | ((size >> (2 * DIGIT_BITS)) << 16) | 0x8080;
}

/** A function's size is not coded. Instead, each byte that could be its last is followed by whether it is. */
function appendCode(byte: i32, isLikelyLast: bool): void {
  append(byte);
  if (byte !== Op.End) return;
  const sizeAt = bodyAt - SIZE_BYTES;
  const isLast = PACKS ? i32((load<i32>(sizeAt, SOURCE_AT - MODULE_AT) & 0xffffff) === sizeField()) : 0;
  if (!codeBit(isLikelyLast ? NEARLY_SURE : 1 - NEARLY_SURE, isLast)) return;
  store<i32>(sizeAt, load<i32>(sizeAt) | sizeField());
  bodyAt = 0;
  body++;
}

function codeOpcode(): i32 {
  const op1 = ops & 0xff;
  begin(Kind.Opcode);
  guess(rankOf(expected()), matchQuality(), 0);
  context(op1, stack & 0xff00);
  context(text1);
  context(sense1, sense2, sense3);
  context(sense1, stack);
  context(stack, block(), depth ? 0 : typeOf(body) + 1);
  context(ops, sense3);
  context(sense2, op1);
  const op = opcodeOf(codeSymbol(PACKS ? rankOf(nextByte()) : 0, op1));
  appendCode(op, !depth);
  return op;
}

function codeLocal(op: i32, text: i32): i32 {
  begin(Kind.Local);
  guess(expected(), matchQuality(), op);
  guess(op === Op.LocalGet ? lastSet : highestSet + 1, op, ops & 0xff);
  within(text);
  context(text1, text2, text3);
  context(text1, lastGot);
  context(body, ops & 0xffff);
  context(highestSet, typeOf(body));
  context(ops, typeOf(body));
  context(stack & 0xffff, lastSet, highestSet);
  return codeSymbol(nextByte(), hash(op, ops));
}

/** `place` counts the bytes of the instruction's operands. */
function codeNumber(kind: Kind, op: i32, text: i32, place: i32): i32 {
  const op1 = ops & 0xff;
  const before = load<u8>(load<i32>(4 * op, LAST_OPERANDS_AT) + place);
  const newCallee = highestCallee + 1;
  const newCalleeByte = place
    ? newCallee >> DIGIT_BITS
    : (newCallee & DIGIT) | (newCallee > DIGIT ? MORE_DIGITS : 0);
  begin(kind);
  guess(expected(), matchQuality(), hash(op, place));
  guess(kind === Kind.Callee ? newCalleeByte & 0xff : before, op, place);
  within(text);
  context(sense1);
  context(sense1, sense2, sense3);
  context(body);
  context(load<i32>(4 * op, LAST_TEXTS_AT));
  context(stack & 0xffff, block());
  context(sense2, op1);
  return codeSymbol(
    nextByte(),
    kind === Kind.Constant || kind === Kind.Callee ? 4 * op1 + place : op + 64 * place,
  );
}

function kindOf(op: i32, operandsLeft: i32): Kind {
  if (op === Op.Const) return Kind.Constant;
  if (op === Op.Call) return Kind.Callee;
  const isAlignment = isBetween(op, Op.FirstLoad, Op.MemorySize - 1) && operandsLeft > 1;
  return isAlignment || op === Op.Locals || isBetween(op, Op.Branch, Op.BranchTable)
    ? Kind.Small
    : Kind.Number;
}

// The instruction in hand.
let op = 0;
let operandsAt = 0;
let operandsLeft = 0;
let text = 0;
let operand = 0;

function remember(): void {
  const local = operand & 0xff;
  let sense = text;
  if (op === Op.LocalGet) {
    sense = hash(load<i32>(4 * local, LOCAL_SENSES_AT), 0);
    lastGot = local;
  } else if (isBetween(op, Op.LocalSet, Op.LocalTee)) {
    store<i32>(4 * local, sense1, LOCAL_SENSES_AT);
    sense = op;
    lastSet = local;
    highestSet = max(highestSet, local);
  } else if (op === Op.Call) highestCallee = max(highestCallee, operand);
  store<i32>(4 * op, operandsAt, LAST_OPERANDS_AT);
  store<i32>(4 * op, text, LAST_TEXTS_AT);
  followShape(op, operand);
  ops = (ops << 8) | op;
  text3 = text2;
  text2 = text1;
  text1 = text;
  sense3 = sense2;
  sense2 = sense1;
  sense1 = sense;
}

function startFunction(): i32 {
  skip(SIZE_BYTES);
  bodyAt = at;
  highestCallee = max(highestCallee, header(Header.Imports) + body);
  lastSet = lastGot = highestSet = 0;
  memory.fill(LOCAL_SENSES_AT, 0, 4 * 0x100);
  return Op.Locals;
}

/** Codes at most one byte. */
export function codeCode(): void {
  if (operandsLeft && bodyAt) {
    const place = at - operandsAt;
    const byte = isBetween(op, Op.LocalGet, Op.LocalTee)
      ? codeLocal(op, text)
      : codeNumber(kindOf(op, operandsLeft), op, text, place);
    appendCode(byte, false);
    text = hash(text, byte);
    operand |= (byte & DIGIT) << (DIGIT_BITS * place);
    if (byte < MORE_DIGITS || isBetween(op, Op.ConstF32, Op.ConstF64)) operandsLeft--;
    if (!place) operandsLeft += furtherOperands(op, byte);
  } else {
    remember();
    text = op = bodyAt ? codeOpcode() : startFunction();
    operandsAt = at;
    operandsLeft = operandCount(op);
    operand = 0;
  }
}
