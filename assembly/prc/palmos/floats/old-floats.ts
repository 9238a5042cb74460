// Palm OS 1's floating point: a mantissa of 32 bits, times a power of two. Numbers are passed whole on
// the stack, after the address for a result.
import { OldFloat } from "../../../generated/structures";
import { spend } from "../../kernel/task";
import { giveWord, readLong } from "../../space/access";
import { Address } from "../../space/map";
import { Err, Long, Rest } from "../types";
import { EXPONENT_BIAS, FRACTION_BITS } from "./arithmetic";
import { giveDigits, isWritable, parseNumeral, writeNumeral } from "./numerals";

const OUT_OF_RANGE = 0x0601;
const INFINITE_EXPONENT = 16000;
const MANTISSA_BITS = 32;
/** Room below a mantissa, so that a sum keeps its last bits. */
const GUARD_BITS = 30;

const ADD_CYCLES = 950;
const MULTIPLY_CYCLES = 4200;
const DIVIDE_CYCLES = 2200;
const CONVERT_CYCLES = 2200;
const WRITE_CYCLES = 320000;

function mantissaOf(number: OldFloat): u64 {
  return <u64>(<u32>number.mantissa);
}

function isNegative(number: OldFloat): bool {
  return <i8>number.sign < 0;
}

/** Keeps the top 32 bits, rounded. */
function put(to: OldFloat, isBelowZero: bool, mantissa: u64, exponent: i32): OldFloat {
  const shift = <i32>clz(mantissa);
  const rounded = (((mantissa << shift) >> (MANTISSA_BITS - 1)) + 1) >> 1;
  const carry = <i32>(rounded >> MANTISSA_BITS);
  const power = exponent + MANTISSA_BITS - shift + carry;
  const isZero = !mantissa || power < -INFINITE_EXPONENT;
  to.mantissa = isZero ? 0 : <i32>(rounded >> carry);
  to.exponent = isZero ? 0 : min(power, INFINITE_EXPONENT);
  to.sign = isBelowZero ? -1 : 1;
  return to;
}

/** What a double cannot hold stays far out of any range that matters. */
function doubleOf(number: OldFloat): f64 {
  const exponent = min(max(number.exponent, 1 - EXPONENT_BIAS), EXPONENT_BIAS);
  const value =
    <f64>mantissaOf(number) * reinterpret<f64>((<i64>(exponent + EXPONENT_BIAS)) << FRACTION_BITS);
  return isNegative(number) ? -value : value;
}

export function FplInit(): Err {
  return 0;
}

export function FplFree(): void {}

export function FplAToF(to: OldFloat, text: Address): OldFloat {
  const bits = reinterpret<i64>(parseNumeral(text));
  const exponent = <i32>((bits << 1) >>> (FRACTION_BITS + 1));
  const leadingBit = (<i64>1) << FRACTION_BITS;
  const mantissa = exponent ? (bits & (leadingBit - 1)) | leadingBit : 0;
  return put(to, bits < 0, mantissa, exponent - EXPONENT_BIAS - FRACTION_BITS);
}

export function FplFToA(values: Rest): Err {
  const value = doubleOf(OldFloat.at(values));
  if (!isWritable(value)) return OUT_OF_RANGE;
  spend(WRITE_CYCLES);
  writeNumeral(readLong(values + OldFloat.BYTES), value);
  return 0;
}

export function FplBase10Info(values: Rest): Err {
  const value = doubleOf(OldFloat.at(values));
  const results = values + OldFloat.BYTES;
  if (!isWritable(value)) return OUT_OF_RANGE;
  spend(WRITE_CYCLES);
  giveDigits(value, readLong(results), readLong(results + 4));
  giveWord(readLong(results + 8), value < 0 ? -1 : 1);
  return 0;
}

export function FplLongToFloat(to: OldFloat, number: Long): OldFloat {
  spend(CONVERT_CYCLES);
  return put(to, number < 0, abs(<i64>number), 0);
}

/** It ignores the sign. */
export function FplFloatToULong(values: Rest): Long {
  const number = OldFloat.at(values);
  spend(ADD_CYCLES);
  return number.exponent > 0
    ? i32.MAX_VALUE
    : <i32>(mantissaOf(number) >> min(-number.exponent, MANTISSA_BITS));
}

export function FplFloatToLong(values: Rest): Long {
  const number = OldFloat.at(values);
  if (number.mantissa && number.exponent >= 0) return i32.MAX_VALUE;
  return isNegative(number) ? -FplFloatToULong(values) : FplFloatToULong(values);
}

function aligned(number: OldFloat, exponent: i32): i64 {
  const size = <i64>((mantissaOf(number) << GUARD_BITS) >> min(exponent - number.exponent, 63));
  return isNegative(number) ? -size : size;
}

function add(to: OldFloat, one: OldFloat, sign: i64): OldFloat {
  const other = one.nth(1);
  const exponent = max(
    one.mantissa ? one.exponent : i16.MIN_VALUE,
    other.mantissa ? other.exponent : i16.MIN_VALUE,
  );
  const sum = aligned(one, exponent) + sign * aligned(other, exponent);
  spend(ADD_CYCLES);
  return put(to, sum < 0, abs(sum), exponent - GUARD_BITS);
}

export function FplAdd(to: OldFloat, values: Rest): OldFloat {
  return add(to, OldFloat.at(values), 1);
}

export function FplSub(to: OldFloat, values: Rest): OldFloat {
  return add(to, OldFloat.at(values), -1);
}

export function FplMul(to: OldFloat, values: Rest): OldFloat {
  const one = OldFloat.at(values);
  const other = one.nth(1);
  const product = mantissaOf(one) * mantissaOf(other);
  spend(MULTIPLY_CYCLES);
  return put(to, isNegative(one) !== isNegative(other), product, one.exponent + other.exponent);
}

/** The quotient is cut short, not rounded. */
export function FplDiv(to: OldFloat, values: Rest): OldFloat {
  const one = OldFloat.at(values);
  const other = one.nth(1);
  const isBelowZero = isNegative(one) !== isNegative(other);
  const shift = MANTISSA_BITS - i32(mantissaOf(one) >= mantissaOf(other));
  spend(DIVIDE_CYCLES);
  if (!other.mantissa) return put(to, isBelowZero, 1, 2 * INFINITE_EXPONENT);
  const quotient = (mantissaOf(one) << shift) / mantissaOf(other);
  return put(to, isBelowZero, quotient, one.exponent - other.exponent - shift);
}
