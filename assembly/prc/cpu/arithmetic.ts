// Sums, products and quotients, with their flags. Operands and results are sign-extended, which keeps
// their order as unsigned numbers too.
import { EXCEPTION_CYCLES, raise, Vector } from "./exceptions";
import { cpu } from "./state";

@unmanaged
class Adder {
  @inline
  add<T>(to: i32, value: i32): i32 {
    const sum = <i32>(<T>(to + value));
    cpu.negative = cpu.nonZero = sum;
    cpu.overflow = (to ^ sum) & (value ^ sum);
    cpu.extend = cpu.carry = i32(<u32>sum < <u32>to);
    return sum;
  }

  @inline
  compare<T>(from: i32, value: i32): i32 {
    const difference = <i32>(<T>(from - value));
    cpu.negative = cpu.nonZero = difference;
    cpu.overflow = (from ^ value) & (from ^ difference);
    cpu.carry = i32(<u32>value > <u32>from);
    return difference;
  }

  @inline
  subtract<T>(from: i32, value: i32): i32 {
    cpu.extend = i32(<u32>value > <u32>from);
    return this.compare<T>(from, value);
  }
}

/** It has no state. Only a method can be marked for inlining. */
export const adder = changetype<Adder>(0);

/** A long number is worked in parts, so a part can clear Z but never set it. */
function endPart(result: i32, overflow: i32, carries: bool): i32 {
  cpu.negative = result;
  cpu.nonZero |= result;
  cpu.overflow = overflow;
  cpu.extend = cpu.carry = i32(carries);
  return result;
}

export function addExtended<T>(to: i32, value: i32): i32 {
  const sum = <i32>(<T>(to + value + cpu.extend));
  return endPart(sum, (to ^ sum) & (value ^ sum), ((to & value) | (~sum & (to | value))) < 0);
}

export function subtractExtended<T>(from: i32, value: i32): i32 {
  const rest = <i32>(<T>(from - value - cpu.extend));
  return endPart(rest, (from ^ value) & (from ^ rest), ((value & rest) | (~from & (value | rest))) < 0);
}

const LOW_DIGIT = 0xf;
const LOW_CORRECTION = 0x06;
const HIGH_CORRECTION = 0x60;
const LARGEST_DECIMAL = 0x99;

export function addDecimal(to: i32, value: i32): i32 {
  const binary = (to & 0xff) + (value & 0xff) + cpu.extend;
  const lowCarries = (to & LOW_DIGIT) + (value & LOW_DIGIT) + cpu.extend > 9;
  const carries = binary > LARGEST_DECIMAL;
  const sum = binary + (lowCarries ? LOW_CORRECTION : 0) + (carries ? HIGH_CORRECTION : 0);
  return endPart(<i8>sum, <i8>(~binary & sum), carries);
}

export function subtractDecimal(from: i32, value: i32): i32 {
  const binary = (from & 0xff) - (value & 0xff) - cpu.extend;
  const lowBorrows = (from & LOW_DIGIT) - (value & LOW_DIGIT) - cpu.extend < 0;
  const rest = binary - (lowBorrows ? LOW_CORRECTION : 0) - (binary < 0 ? HIGH_CORRECTION : 0);
  return endPart(<i8>rest, <i8>(binary & ~rest), rest < 0);
}

const WORD = 0xffff;

/** The time follows the factor's bits: those set, or for a signed one those that differ from the next. */
export function multiply(register: i32, factor: i32, isSigned: bool): void {
  const other = cpu.register<i16>(register);
  cpu.cycles -= 2 * popcnt((isSigned ? factor ^ (factor << 1) : factor) & WORD);
  cpu.setRegister<i32>(register, cpu.test(isSigned ? other * factor : (other & WORD) * (factor & WORD)));
}

const ZERO_DIVISOR_CYCLES = EXCEPTION_CYCLES + 4;
const UNSIGNED_OVERFLOW_CYCLES = 10;
const UNSIGNED_CYCLES = 76;
const SIGNED_OVERFLOW_CYCLES = 16;
const SIGNED_CYCLES = 120;
const TIMED_QUOTIENT_BITS = 15;

/** The microcode subtracts and shifts, and takes a different path for each bit. */
function unsignedDivisionCycles(dividend: u32, divisor: u32): i32 {
  let cycles = UNSIGNED_CYCLES;
  let rest = dividend;
  for (let bit = 0; bit < TIMED_QUOTIENT_BITS; bit++) {
    const spills = <i32>rest < 0;
    rest <<= 1;
    const fits = spills || rest >= divisor << 16;
    if (fits) rest -= divisor << 16;
    cycles += spills ? 0 : fits ? 2 : 4;
  }
  return cycles;
}

function endDivision(register: i32, quotient: i32, remainder: i32, fits: bool): void {
  cpu.test(fits ? <i16>quotient : -1);
  if (fits) cpu.setRegister<i32>(register, (remainder << 16) | (quotient & WORD));
  else cpu.overflow = -1;
}

function divideUnsigned(register: i32, divisor: u32): void {
  const dividend = <u32>cpu.register<i32>(register);
  const fits = dividend >> 16 < divisor;
  cpu.cycles -= fits ? unsignedDivisionCycles(dividend, divisor) : UNSIGNED_OVERFLOW_CYCLES;
  endDivision(register, dividend / divisor, dividend % divisor, fits);
}

function divideSigned(register: i32, divisor: i32): void {
  const dividend = <i64>cpu.register<i32>(register);
  const quotient = dividend / divisor;
  const size = abs(quotient);
  if (dividend < 0) cpu.cycles -= 2;
  if (size > WORD) cpu.cycles -= SIGNED_OVERFLOW_CYCLES;
  else {
    const forSigns = divisor < 0 ? 2 : dividend < 0 ? 4 : 0;
    cpu.cycles -= SIGNED_CYCLES + forSigns + 2 * (TIMED_QUOTIENT_BITS - popcnt(<i32>size >> 1));
  }
  endDivision(register, <i32>quotient, <i32>(dividend % divisor), quotient === <i64>(<i16>quotient));
}

export function divide(register: i32, divisor: i32, isSigned: bool): void {
  if (!divisor) {
    cpu.test(isSigned ? 0 : cpu.register<i32>(register) >> 16);
    cpu.cycles -= ZERO_DIVISOR_CYCLES;
    raise(Vector.DivideByZero);
  } else if (isSigned) divideSigned(register, divisor);
  else divideUnsigned(register, divisor & WORD);
}
