// A month's calendar, in which the pen picks a day or a week.
import { DateTime, DayEvent, DaySelector, Event, Rectangle } from "../../../generated/structures";
import { Address } from "../../space/map";
import { followPen, isTouchIn, penIsIn, penY, post } from "../events/events";
import { Kind } from "../events/kinds";
import { numberText } from "../forms/table-drawing";
import { Mode } from "../graphics/canvas";
import { FntSetFont, FontId } from "../graphics/fonts";
import { WinEraseRectangle, WinInvertRectangle } from "../graphics/shapes";
import { drawText, widthOfText } from "../graphics/text";
import { box, literal, temporary } from "../scratch";
import { click } from "../sound/sound";
import { Preference, PrefGetPreference } from "../system/preferences";
import {
  DAYS_PER_WEEK,
  DayOfWeek,
  DaysInMonth,
  SECONDS_PER_DAY,
  TimAdjust,
  TimSecondsToDateTime,
} from "../time/calendar";
import { TimGetSeconds } from "../time/clock";
import { writeDayName } from "../time/date-text";

export enum DayUnit {
  Day,
  Week,
  Month,
}

const NO_DAY = 0;
/** A row of names, and six weeks. */
const ROWS = 7;
/** A day's number ends this far from its cell's right edge. */
const NUMBER_MARGIN = 5;
const BRACKET_MARGIN = 4;
const CORNER = 4;

export function today(): DateTime {
  const now = DateTime.at(temporary(DateTime.BYTES));
  TimSecondsToDateTime(TimGetSeconds(), now);
  return now;
}

function weekStart(): i32 {
  return PrefGetPreference(Preference.WeekStart) & 1;
}

/** The column of a day. */
function placeInWeek(month: i32, day: i32, year: i32): i32 {
  return (DayOfWeek(month, day, year) + DAYS_PER_WEEK - weekStart()) % DAYS_PER_WEEK;
}

/** Cells are counted along the rows, from the first name. */
function boundsOfPlace(selector: DaySelector, place: i32): Rectangle {
  const bounds = selector.bounds;
  const width = bounds.width / DAYS_PER_WEEK;
  const height = bounds.height / ROWS;
  return box(
    bounds.x + width * (place % DAYS_PER_WEEK),
    bounds.y + height * (place / DAYS_PER_WEEK),
    width,
    height,
  );
}

export function boundsOfDay(selector: DaySelector, day: i32): Rectangle {
  return boundsOfPlace(selector, DAYS_PER_WEEK + placeInWeek(selector.month, 1, selector.year) + day - 1);
}

/** NO_DAY if the date is in another month than the one shown. */
function dayShown(selector: DaySelector, date: DateTime): i32 {
  return date.month === selector.month && date.year === selector.year ? date.day : NO_DAY;
}

function invertDay(selector: DaySelector, day: i32): void {
  if (day === NO_DAY || selector.unit === DayUnit.Month) return;
  const area = boundsOfDay(selector, day);
  area.height++;
  if (selector.unit === DayUnit.Week) {
    area.x = selector.bounds.x;
    area.width *= DAYS_PER_WEEK;
  }
  WinInvertRectangle(area, CORNER);
}

function drawInCell(text: Address, cell: Rectangle, margin: i32): void {
  drawText(text, cell.x + cell.width - margin - widthOfText(text), cell.y, Mode.Overlay);
}

export function DayDrawDays(selector: DaySelector): void {
  const font = FntSetFont(FontId.Standard);
  const top = boundsOfPlace(selector, DAYS_PER_WEEK);
  const bounds = selector.bounds;
  WinEraseRectangle(box(bounds.x, top.y, bounds.width, bounds.height - top.height + 1), 0);
  for (let day = 1; day <= DaysInMonth(selector.month, selector.year); day++) {
    const cell = boundsOfDay(selector, day);
    drawInCell(numberText(day), cell, NUMBER_MARGIN);
    if (day !== dayShown(selector, today())) continue;
    drawText(literal("("), cell.x + 1, cell.y, Mode.Overlay);
    drawText(literal(")"), cell.x + cell.width - BRACKET_MARGIN, cell.y, Mode.Overlay);
  }
  invertDay(selector, dayShown(selector, selector.selected));
  FntSetFont(font);
}

export function DayDrawDaySelector(selector: DaySelector): void {
  const font = FntSetFont(FontId.Bold);
  for (let column = 0; column < DAYS_PER_WEEK; column++) {
    const initial = temporary(2);
    writeDayName(initial, (column + weekStart()) % DAYS_PER_WEEK, 1);
    drawInCell(initial, boundsOfPlace(selector, column), NUMBER_MARGIN - 1);
  }
  FntSetFont(font);
  selector.isVisible = 1;
  DayDrawDays(selector);
}

/** For weeks, any place in a row will do. */
function dayUnderPen(selector: DaySelector): i32 {
  const isByWeek = selector.unit === DayUnit.Week && penIsIn(selector.bounds);
  for (let day = 1; day <= DaysInMonth(selector.month, selector.year); day++) {
    const cell = boundsOfDay(selector, day);
    if (isByWeek ? <u32>(penY() - cell.y) < <u32>cell.height : penIsIn(cell)) return day;
  }
  return NO_DAY;
}

export function setDate(date: DateTime, month: i32, day: i32, year: i32): void {
  date.month = month;
  date.day = day;
  date.year = year;
}

/**
 * By months, the selection keeps its day, even one that the month lacks.
 * By weeks, it keeps its day of the week, which Palm OS takes for a column even if weeks start on Monday.
 */
export function chooseDay(selector: DaySelector, month: i32, day: i32, year: i32): void {
  const date = selector.selected;
  const shift = DayOfWeek(date.month, date.day, date.year) - placeInWeek(month, day, year);
  setDate(date, month, selector.unit === DayUnit.Month ? date.day : day, year);
  if (selector.unit === DayUnit.Week) TimAdjust(date, shift * SECONDS_PER_DAY);
}

export function DayHandleEvent(selector: DaySelector, event: Event): bool {
  if (!isTouchIn(event, selector.bounds) || selector.unit === DayUnit.Month) return false;
  let day = dayShown(selector, selector.selected);
  do {
    invertDay(selector, day);
    day = dayUnderPen(selector);
    invertDay(selector, day);
  } while (followPen());
  if (day === NO_DAY) invertDay(selector, dayShown(selector, selector.selected));
  else {
    click();
    chooseDay(selector, selector.month, day, selector.year);
    const choice = DayEvent.at(post(Kind.DaySelect).address);
    choice.selector = selector;
    choice.day = day;
    choice.isFinal = 1;
  }
  return true;
}
