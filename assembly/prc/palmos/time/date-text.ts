// Dates and times as text.
import { writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { checkUnprotected, copyText } from "../bytes";
import { Character } from "../characters";
import { literal } from "../scratch";
import { writeDigits } from "../text/formatting";
import { Byte, Word } from "../types";
import { DayOfWeek } from "./calendar";

/** The length of a month's or a day's short name. */
export const SHORT_NAME = 3;

const MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December";
const DAYS = "Sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday";
const DATE_FORMATS =
  "M/D/y|D/M/y|D.M.y|D-M-y|y/M/D|y.M.D|y-M-D|n D, Y|D n Y|D. n Y|N Y|D n, Y|Y.M.D|Y n D|n 'y|n y";
const TIME_FORMATS = "h:m|h:m p|H:m|h.m|h.m p|H.m|h p|H|H,m";
const SEPARATOR = 0x7c;
const NOON = 12;

/** What a format's letters stand for. */
enum Part {
  Day = 0x44,
  Hour = 0x48,
  Month = 0x4d,
  MonthName,
  Year = 0x59,
  HourOfTwelve = 0x68,
  Minute = 0x6d,
  ShortMonthName,
  HalfOfDay = 0x70,
  ShortYear = 0x79,
}

/** Where an item starts, or the list's length if it has too few. */
function startOfItem(list: string, item: i32): i32 {
  let at = 0;
  for (let left = item; left && at < list.length; at++) left -= i32(list.charCodeAt(at) === SEPARATOR);
  return at;
}

function isInItem(list: string, at: i32): bool {
  return at < list.length && list.charCodeAt(at) !== SEPARATOR;
}

/** An item of a list that has bars between them. Gives the address of the terminator. */
export function writeItem(to: Address, list: string, item: i32, most: i32 = i32.MAX_VALUE): Address {
  let end = to;
  for (let at = startOfItem(list, item); isInItem(list, at) && end - to < most; at++)
    writeByte(end++, list.charCodeAt(at));
  writeByte(end, 0);
  return end;
}

/** January is 1. Gives the address of the terminator. */
export function writeMonthName(to: Address, month: i32, most: i32 = i32.MAX_VALUE): Address {
  return writeItem(to, MONTHS, month - 1, most);
}

/** Sunday is 0. Gives the address of the terminator. */
export function writeDayName(to: Address, weekday: i32, most: i32 = i32.MAX_VALUE): Address {
  return writeItem(to, DAYS, weekday, most);
}

export function DateToAscii(month: Byte, day: Byte, year: Word, format: Byte, to: Address): void {
  let end = to;
  checkUnprotected(to, 1);
  for (let at = startOfItem(DATE_FORMATS, format); isInItem(DATE_FORMATS, at); at++) {
    const part = DATE_FORMATS.charCodeAt(at);
    if (part === Part.Day) end = writeDigits(end, day, 10);
    else if (part === Part.Month) end = writeDigits(end, month, 10);
    else if (part === Part.Year) end = writeDigits(end, year, 10);
    else if (part === Part.ShortYear) end = writeDigits(end, year % 100, 10, 2);
    else if (part === Part.MonthName) end = writeMonthName(end, month);
    else if (part === Part.ShortMonthName) end = writeMonthName(end, month, SHORT_NAME);
    else writeByte(end++, part);
  }
  writeByte(end, 0);
}

export function DateToDOWDMFormat(month: Byte, day: Byte, year: Word, format: Byte, to: Address): void {
  const end = writeDayName(to, DayOfWeek(month, day, year), SHORT_NAME);
  writeByte(end, Character.Space);
  DateToAscii(month, day, year, format, end + 1);
}

export function TimeToAscii(hour: Byte, minute: Byte, format: Byte, to: Address): void {
  let end = to;
  checkUnprotected(to, 1);
  for (let at = startOfItem(TIME_FORMATS, format); isInItem(TIME_FORMATS, at); at++) {
    const part = TIME_FORMATS.charCodeAt(at);
    if (part === Part.Hour) end = writeDigits(end, hour, 10);
    else if (part === Part.HourOfTwelve) end = writeDigits(end, ((hour + NOON - 1) % NOON) + 1, 10);
    else if (part === Part.Minute) end = writeDigits(end, minute, 10, 2);
    else if (part === Part.HalfOfDay) end = copyText(end, literal(hour < NOON ? "am" : "pm"));
    else writeByte(end++, part);
  }
  writeByte(end, 0);
}
