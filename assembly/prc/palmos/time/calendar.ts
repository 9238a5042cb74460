// The calendar, from 1904 to 2031. In that span every fourth year is a leap year.
import { DateTime, PackedDate } from "../../../generated/structures";
import { spend } from "../../kernel/task";
import { Address } from "../../space/map";
import { temporary } from "../scratch";
import { Long, Rest, Short } from "../types";

export const FIRST_YEAR = 1904;
export const LAST_YEAR = 2031;
export const MONTHS_PER_YEAR = 12;
export const DAYS_PER_WEEK = 7;
export const SECONDS_PER_DAY = 86400;
const SECONDS_PER_HOUR = 3600;
const SECONDS_PER_MINUTE = 60;
const DAYS_PER_FOUR_YEARS = 1461;
const LAST_DAY = ((LAST_YEAR + 1 - FIRST_YEAR) / 4) * DAYS_PER_FOUR_YEARS - 1;
/** 1904 began on a Friday. */
const FIRST_WEEKDAY = 5;
const FEBRUARY = 2;
const AUGUST = 8;
const CONVERSION_CYCLES = 1500;

export function DaysInMonth(month: Short, year: Short): Short {
  return month === FEBRUARY ? 28 + i32(!(year & 3)) : 30 + ((month + i32(month >= AUGUST)) & 1);
}

/** Since the start of 1904. */
export function daysUntil(month: i32, day: i32, year: i32): i32 {
  let days = (((year - FIRST_YEAR) * DAYS_PER_FOUR_YEARS + 3) >> 2) + day - 1;
  for (let earlier = 1; earlier < min(month, MONTHS_PER_YEAR); earlier++) days += DaysInMonth(earlier, year);
  spend(CONVERSION_CYCLES);
  return days;
}

/** Sunday is 0. This alone is Gregorian beyond the span, by Zeller's rule, in which a year starts in March. */
export function DayOfWeek(month: Short, day: Short, year: Short): Short {
  const isEarly = i32(month <= FEBRUARY);
  const years = year - isEarly;
  const ofMonths = (13 * (month + isEarly * MONTHS_PER_YEAR + 1)) / 5;
  spend(CONVERSION_CYCLES);
  return <u32>(day + ofMonths + years + years / 4 - years / 100 + years / 400 - 1) % DAYS_PER_WEEK;
}

/** The first Sunday is 0, the second 7, and so on. */
export function DayOfMonth(month: Short, day: Short, year: Short): Short {
  return ((day - 1) / DAYS_PER_WEEK) * DAYS_PER_WEEK + DayOfWeek(month, day, year);
}

function setDay(time: DateTime, days: i32): void {
  const year = FIRST_YEAR + (4 * days) / DAYS_PER_FOUR_YEARS;
  let month = 1;
  let left = days - daysUntil(1, 1, year);
  while (left >= DaysInMonth(month, year)) left -= DaysInMonth(month++, year);
  time.year = year;
  time.month = month;
  time.day = left + 1;
  time.weekDay = (days + FIRST_WEEKDAY) % DAYS_PER_WEEK;
}

export function TimSecondsToDateTime(seconds: Long, time: DateTime): void {
  const ofDay = <i32>(<u32>seconds % SECONDS_PER_DAY);
  setDay(time, <u32>seconds / SECONDS_PER_DAY);
  time.hour = ofDay / SECONDS_PER_HOUR;
  time.minute = (ofDay % SECONDS_PER_HOUR) / SECONDS_PER_MINUTE;
  time.second = ofDay % SECONDS_PER_MINUTE;
}

export function TimDateTimeToSeconds(time: DateTime): Long {
  const ofDay = time.hour * SECONDS_PER_HOUR + time.minute * SECONDS_PER_MINUTE + time.second;
  return daysUntil(time.month, time.day, time.year) * SECONDS_PER_DAY + ofDay;
}

export function TimAdjust(time: DateTime, seconds: Long): void {
  TimSecondsToDateTime(TimDateTimeToSeconds(time) + seconds, time);
}

export function DateDaysToDate(days: Long, date: PackedDate): void {
  const time = DateTime.at(temporary(DateTime.BYTES));
  setDay(time, min<u32>(days, LAST_DAY));
  date.year = time.year - FIRST_YEAR;
  date.month = time.month;
  date.day = time.day;
}

export function DateSecondsToDate(seconds: Long, date: PackedDate): void {
  DateDaysToDate(<u32>seconds / SECONDS_PER_DAY, date);
}

/** The date itself is on the stack. */
export function DateToDays(values: Rest): Long {
  const date = PackedDate.at(values);
  return daysUntil(date.month, date.day, FIRST_YEAR + date.year);
}

export function DateAdjust(date: Address, days: Long): void {
  DateDaysToDate(max(0, DateToDays(date) + min(days, LAST_DAY)), PackedDate.at(date));
}
