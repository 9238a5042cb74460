// IEEE 754 arithmetic, with the status word's flags and ways of rounding. The engine rounds to the
// nearest; what that left over says whether the result is exact, and which way to move it.

export const FRACTION_BITS = 52;
export const EXPONENT_BIAS = 1023;

export enum Operation {
  Negate,
  Add,
  Multiply,
  Subtract,
  Divide,
}

export enum Status {
  TowardZero = 0x10,
  Downward = 0x20,
  Upward = 0x30,
  Inexact = 0x0800,
  DivisionByZero = 0x1000,
  Underflow = 0x2000,
  Overflow = 0x4000,
  Invalid = 0x8000,
}

export const ROUNDING = Status.TowardZero | Status.Downward;
/** 2 to the 27th and 1, which splits a double into halves whose products are exact. */
const SPLITTER: f64 = 134217729;

class Unit {
  status: i32 = 0;
}

export const unit = new Unit();

/** What to add to the bits of a result that is so much less than the truth. */
function correction(result: f64, leftOver: f64, leastNormal: f64): i32 {
  if (!(abs(leftOver) > 0)) return 0;
  unit.status |= Status.Inexact;
  if (!Number.isFinite(result)) unit.status |= Status.Overflow;
  if (abs(result) < leastNormal) unit.status |= Status.Underflow;
  const rounding = unit.status & ROUNDING;
  const isNegative = reinterpret<i64>(result) < 0;
  const goesOutward = rounding === (isNegative ? Status.Downward : Status.Upward);
  return rounding ? i32(goesOutward) - i32(leftOver < 0 !== isNegative) : 0;
}

/** Engines differ in their NaNs, so each becomes a Palm's. */
export function bitsOfDouble(value: f64): i64 {
  return Number.isNaN(value) ? i64.MAX_VALUE : reinterpret<i64>(value);
}

export function bitsOfSingle(value: f64): i32 {
  if (Number.isNaN(value)) return i32.MAX_VALUE;
  const single = <f32>value;
  return reinterpret<i32>(single) + correction(single, value - single, f32.MIN_NORMAL_VALUE);
}

function upperHalf(value: f64): f64 {
  const spread = value * SPLITTER;
  return spread - (spread - value);
}

/** The true product less a number that is near it, by Dekker's method. */
function productLess(one: f64, other: f64, near: f64): f64 {
  const product = one * other;
  const high = upperHalf(one);
  const otherHigh = upperHalf(other);
  const low = one - high;
  const otherLow = other - otherHigh;
  return product - near + (high * otherHigh - product + high * otherLow + low * otherHigh + low * otherLow);
}

export function calculate(operation: Operation, one: f64, other: f64): f64 {
  let result: f64;
  let leftOver: f64;
  if (operation === Operation.Multiply) {
    result = one * other;
    leftOver = result === 0 && one !== 0 ? copysign(other, result) : productLess(one, other, result);
  } else if (operation === Operation.Divide) {
    result = one / other;
    leftOver = productLess(result, other, one) * -copysign<f64>(1, other);
  } else {
    const addend = operation === Operation.Add ? other : -other;
    result = one + addend;
    leftOver = abs(one) > abs(addend) ? addend - (result - one) : one - (result - addend);
  }
  if (Number.isNaN(result) && !Number.isNaN(one) && !Number.isNaN(other)) unit.status |= Status.Invalid;
  if (Number.isNaN(result) || !Number.isFinite(one) || !Number.isFinite(other)) return result;
  if (operation === Operation.Divide && other === 0) {
    unit.status |= Status.DivisionByZero;
    return result;
  }
  const step = correction(result, Number.isFinite(result) ? leftOver : -result, f64.MIN_NORMAL_VALUE);
  return reinterpret<f64>(reinterpret<i64>(result) + step);
}
