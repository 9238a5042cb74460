// The string manager.
import { spend, yieldIfDue } from "../../kernel/task";
import { readByte, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { checkUnprotected, copyBytes, copyText, lengthOfText } from "../bytes";
import { Character, isDigit } from "../characters";
import { Byte, Long, Short, Word } from "../types";
import { caselessValue, sortValue } from "./character-tables";

const COMPARE_CYCLES = 80;
const CAPITAL_A = 0x41;
const CAPITAL_Z = 0x5a;
const SMALL_BIT = 0x20;

export function StrLen(text: Address): Word {
  return lengthOfText(text);
}

export function StrCopy(to: Address, from: Address): Address {
  checkUnprotected(to, 1);
  copyText(to, from);
  return to;
}

/** It ends the text only if that is shorter than the count. */
export function StrNCopy(to: Address, from: Address, count: Word): Address {
  checkUnprotected(to, count);
  copyBytes(to, from, min(count, lengthOfText(from, count) + 1));
  return to;
}

export function StrCat(to: Address, from: Address): Address {
  StrCopy(to + lengthOfText(to), from);
  return to;
}

/** `size` is that of the whole buffer. */
export function StrNCat(to: Address, from: Address, size: Word): Address {
  const length = lengthOfText(to);
  if (length < size) copyText(to + length, from, size - length - 1);
  return to;
}

function compare(one: Address, other: Address, count: i32, ignoresCase: bool): i32 {
  for (let index = 0; <u32>index < <u32>count; index++) {
    const first = readByte(one + index);
    const second = readByte(other + index);
    const order = ignoresCase
      ? caselessValue(first) - caselessValue(second)
      : sortValue(first) - sortValue(second);
    spend(COMPARE_CYCLES);
    if (order || !first || !second) return order;
  }
  return 0;
}

export function StrCompare(one: Address, other: Address): Short {
  return compare(one, other, -1, false);
}

export function StrNCompare(one: Address, other: Address, count: Long): Short {
  return compare(one, other, count, false);
}

export function StrCaselessCompare(one: Address, other: Address): Short {
  return compare(one, other, -1, true);
}

export function StrNCaselessCompare(one: Address, other: Address, count: Long): Short {
  return compare(one, other, count, true);
}

export function StrToLower(to: Address, from: Address): Address {
  for (let index = 0, length = lengthOfText(from); index <= length; index++) {
    const character = readByte(from + index);
    writeByte(
      to + index,
      character >= CAPITAL_A && character <= CAPITAL_Z ? character | SMALL_BIT : character,
    );
  }
  return to;
}

export function StrChr(text: Address, character: Word): Address {
  for (let at = text, end = text + lengthOfText(text); at <= end; at++)
    if (readByte(at) === (character & 0xff)) return at;
  return 0;
}

export function StrStr(text: Address, part: Address): Address {
  const length = lengthOfText(part);
  for (let at = text; length && readByte(at); at++) {
    if (!compare(at, part, length, false)) return at;
    yieldIfDue();
  }
  return 0;
}

export function StrAToI(text: Address): Long {
  const sign = readByte(text);
  let number = 0;
  for (
    let at = text + i32(sign === Character.Minus || sign === Character.Plus);
    isDigit(readByte(at));
    at++
  ) {
    number = 10 * number + readByte(at) - Character.Zero;
    spend(COMPARE_CYCLES);
  }
  return sign === Character.Minus ? -number : number;
}

function swapSeparators(
  text: Address,
  thousands: i32,
  decimal: i32,
  newThousands: i32,
  newDecimal: i32,
): Address {
  for (let at = text, end = text + lengthOfText(text); at < end; at++) {
    if (readByte(at) === thousands) writeByte(at, newThousands);
    else if (readByte(at) === decimal) writeByte(at, newDecimal);
  }
  return text;
}

export function StrLocalizeNumber(text: Address, thousands: Byte, decimal: Byte): Address {
  return swapSeparators(text, Character.Comma, Character.Point, thousands, decimal);
}

export function StrDelocalizeNumber(text: Address, thousands: Byte, decimal: Byte): Address {
  return swapSeparators(text, thousands, decimal, Character.Comma, Character.Point);
}

/** By format: the separator of thousands, then the decimal point. */
const SEPARATORS = ",.., ,'.',";

export function LocGetNumberSeparators(format: Byte, thousands: Address, decimal: Address): void {
  const at = 2 * format < SEPARATORS.length ? 2 * format : 0;
  writeByte(thousands, SEPARATORS.charCodeAt(at));
  writeByte(decimal, SEPARATORS.charCodeAt(at + 1));
}
