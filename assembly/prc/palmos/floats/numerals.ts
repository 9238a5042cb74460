// Floating-point numbers as text, with eight digits. Both managers read and write them alike.
import { spend } from "../../kernel/task";
import { giveLong, giveWord, readByte, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { checkUnprotected } from "../bytes";
import { Character, isDigit } from "../characters";
import { writeDigits } from "../text/formatting";

const EXPONENT_MARK = 0x65;
const EXPONENT_DIGITS = 2;
const DECIMALS = 7;
const LEAST_DIGITS = 10_000_000;
/** Only magnitudes between these can be written. */
const SMALLEST = 1e-91;
const LARGEST = 9.99999995e98;
const CHARACTER_CYCLES = 900;

/** By multiplying, since engines differ in their powers. */
function timesPowerOfTen(value: f64, exponent: i32): f64 {
  let power: f64 = 1;
  for (let left = abs(exponent), square: f64 = 10; left; left >>= 1, square *= square)
    if (left & 1) power *= square;
  return exponent < 0 ? value / power : value * power;
}

/** As on a Palm, the digits overflow at 32 bits, and neither a plus sign nor a capital E is understood. */
export function parseNumeral(text: Address): f64 {
  const isNegative = readByte(text) === Character.Minus;
  let at = text + i32(isNegative);
  let digits: u32 = 0;
  let point: Address = 0;
  for (; isDigit(readByte(at)) || readByte(at) === Character.Point; at++) {
    if (readByte(at) === Character.Point) point = at + 1;
    else digits = 10 * digits + readByte(at) - Character.Zero;
    spend(CHARACTER_CYCLES);
  }
  const decimals = point ? at - point : 0;
  let exponent = 0;
  if (readByte(at++) === EXPONENT_MARK) {
    const sign = readByte(at) === Character.Minus ? -1 : 1;
    at += i32(sign < 0);
    for (let count = 0; count < EXPONENT_DIGITS && isDigit(readByte(at)); count++)
      exponent = 10 * exponent + sign * (readByte(at++) - Character.Zero);
  }
  const value = timesPowerOfTen(<f64>digits, exponent - decimals);
  return isNegative ? -value : value;
}

export function isWritable(value: f64): bool {
  return value === 0 || (abs(value) >= SMALLEST && abs(value) <= LARGEST);
}

function digitsOf(value: f64, exponent: i32): f64 {
  return floor(timesPowerOfTen(abs(value), -exponent) + 0.5);
}

/** The power of ten by which a writable value's eight digits are multiplied. */
function exponentOf(value: f64): i32 {
  if (value === 0) return 1;
  let exponent = 0;
  while (digitsOf(value, exponent) < 10 * LEAST_DIGITS) exponent--;
  while (digitsOf(value, exponent) >= 10 * LEAST_DIGITS) exponent++;
  return exponent;
}

export function giveDigits(value: f64, digits: Address, exponent: Address): void {
  giveLong(digits, <i32>digitsOf(value, exponentOf(value)));
  giveWord(exponent, exponentOf(value));
}

export function writeNumeral(to: Address, value: f64): void {
  checkUnprotected(to, 1);
  if (value === 0) {
    writeDigits(to, 0, 10);
    return;
  }
  const exponent = exponentOf(value) + DECIMALS;
  const digits = <i32>digitsOf(value, exponent - DECIMALS);
  writeByte(to, Character.Minus);
  let end = writeDigits(to + i32(value < 0), digits / LEAST_DIGITS, 10);
  writeByte(end, Character.Point);
  end = writeDigits(end + 1, digits % LEAST_DIGITS, 10, DECIMALS);
  writeByte(end++, EXPONENT_MARK);
  writeByte(end, Character.Minus);
  writeDigits(end + i32(exponent < 0), abs(exponent), 10, EXPONENT_DIGITS);
}
