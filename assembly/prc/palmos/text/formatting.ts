// Numbers as text, and StrPrintF.
import { spend } from "../../kernel/task";
import { readByte, readLong, readShort, readWord, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { checkUnprotected, copyBytes, fillBytes, lengthOfText } from "../bytes";
import { Character, isDigit } from "../characters";
import { temporary } from "../scratch";
import { Long, Rest, Short } from "../types";

const DIGIT_CYCLES = 600;
const LONGEST_NUMBER = 12;

enum Letter {
  CapitalL = 0x4c,
  CapitalX = 0x58,
  C = 0x63,
  D,
  H = 0x68,
  I,
  L = 0x6c,
  S = 0x73,
  U = 0x75,
  X = 0x78,
}

/** With zeros in front, up to so many digits. Gives the address of the terminator. */
export function writeDigits(to: Address, number: u32, base: u32, least: i32 = 1): Address {
  const end = number >= base || least > 1 ? writeDigits(to, number / base, base, least - 1) : to;
  writeByte(end, "0123456789ABCDEF".charCodeAt(number % base));
  writeByte(end + 1, 0);
  spend(DIGIT_CYCLES);
  return end + 1;
}

export function StrIToA(to: Address, number: Long): Address {
  checkUnprotected(to, 1);
  writeByte(to, Character.Minus);
  writeDigits(to + i32(number < 0), abs(number), 10);
  return to;
}

export function StrIToH(to: Address, number: Long): Address {
  checkUnprotected(to, 1);
  writeDigits(to, number, 16, 8);
  return to;
}

/** One conversion, as its flags, width and size ask. */
class Conversion {
  format: Address = 0;
  values: Address = 0;
  isLeft: bool = false;
  isLong: bool = false;
  /** What stands before a number that is not negative, or 0. */
  sign: i32 = 0;
  padding: i32 = 0;
  width: i32 = 0;

  get next(): i32 {
    return readByte(this.format);
  }

  take(isLong: bool, isSigned: bool = false): i32 {
    const at = this.values;
    this.values += isLong ? 4 : 2;
    return isLong ? readLong(at) : isSigned ? readShort(at) : readWord(at);
  }

  readOptions(): void {
    this.isLeft = this.isLong = false;
    this.sign = this.width = 0;
    this.padding = Character.Space;
    for (; ; this.format++) {
      const next = this.next;
      if (next === Character.Minus) this.isLeft = true;
      else if (next === Character.Plus || next === Character.Space) this.sign = max(this.sign, next);
      else if (next === Character.Zero && !this.width) this.padding = next;
      else if (isDigit(next)) this.width = (10 * this.width + next - Character.Zero) & 0xffff;
      else if (next === Character.Star) this.width = this.take(false, true);
      else if (next === Letter.L || next === Letter.CapitalL) this.isLong = true;
      else if (next !== Letter.H) return;
    }
  }

  text(letter: i32): Address {
    if (letter === Letter.S) return this.take(true);
    const text = temporary(LONGEST_NUMBER);
    if (letter === Letter.D || letter === Letter.I) {
      const number = this.take(this.isLong, true);
      writeByte(text, this.sign);
      StrIToA(text + i32(this.sign !== 0 && number >= 0), number);
    } else if (letter === Letter.U) writeDigits(text, this.take(this.isLong), 10);
    else if (letter === Letter.X || letter === Letter.CapitalX)
      writeDigits(text, this.take(this.isLong), 16, this.isLong ? 8 : 4);
    else {
      writeByte(text, letter === Letter.C ? this.take(false) : letter);
      writeByte(text + 1, 0);
    }
    return text;
  }
}

const conversion = new Conversion();

export function StrVPrintF(to: Address, format: Address, values: Address): Short {
  let end = to;
  checkUnprotected(to, 1);
  conversion.values = values;
  for (conversion.format = format; conversion.next; conversion.format++) {
    spend(DIGIT_CYCLES);
    if (conversion.next !== Character.Percent) {
      writeByte(end++, conversion.next);
      continue;
    }
    conversion.format++;
    conversion.readOptions();
    if (!conversion.next) break;
    const text = conversion.text(conversion.next);
    const length = lengthOfText(text);
    const spare = max(0, conversion.width - length);
    fillBytes(conversion.isLeft ? end + length : end, spare, conversion.padding);
    copyBytes(conversion.isLeft ? end : end + spare, text, length);
    end += length + spare;
  }
  writeByte(end, 0);
  return end - to;
}

export function StrPrintF(to: Address, format: Address, values: Rest): Short {
  return StrVPrintF(to, format, values);
}
