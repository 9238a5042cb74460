// The dialog that picks a start and an end, from lists of hours and minutes. Times are in minutes since midnight.
import { Form, List, ObjectEvent, Time } from "../../../generated/structures";
import { toCapital } from "../../../toolkit/text";
import { writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { copyText } from "../bytes";
import { Character, isDigit } from "../characters";
import { beginDialog, closeDialog, newDialog, STILL_OPEN } from "../dialogs/dialog";
import {
  addButton,
  addChoice,
  addHeading,
  addOkAndCancel,
  awaitControl,
  CANCEL,
  controlWithId,
  FULL_HEIGHT,
  giveItems,
  OK,
} from "../dialogs/parts";
import { Tips } from "../dialogs/tips";
import { characterOf, isFor } from "../events/events";
import { Kind } from "../events/kinds";
import { addList } from "../forms/building";
import { CtlSetLabel } from "../forms/controls";
import { FrmSetControlGroupSelection } from "../forms/form-objects";
import { LstGetSelectionText, LstSetSelection, LstSetTopItem, NO_SELECTION } from "../forms/lists";
import { objectWithId } from "../forms/objects";
import { FontId } from "../graphics/fonts";
import { free } from "../memory/heap";
import { literal } from "../scratch";
import { Preference, PrefGetPreference } from "../system/preferences";
import { writeDigits } from "../text/formatting";
import { TimeToAscii } from "../time/date-text";
import { Short } from "../types";

enum Id {
  Start = 3,
  End,
  NoTime,
  Hours,
  Minutes,
}

/** What the next digit that is written will be. */
enum Digit {
  Hour,
  SecondOfHour,
  Tens,
  Units,
}

export const NOON = 12;
export const HOURS = 24;
export const HOUR = 60;
const STEP = 5;
const LATEST = HOURS * HOUR - STEP;
const NO_TIME = 0xff;
const GROUP = 1;
const ROWS = 12;
const ITEM_BYTES = 8;
/** A bit for each format of times that counts to 24. */
const WHOLE_DAY_FORMATS = 0b110100100;
const LETTER_A = 0x41;
const LETTER_P = 0x50;

class Picking {
  form: Form = Form.NONE;
  start: i32 = 0;
  end: i32 = 0;
  /** Id.Start, Id.End or Id.NoTime. */
  part: i32 = 0;
  digit: Digit = Digit.Hour;
}

const picking = new Picking();

export function countsWholeDay(): bool {
  return ((WHOLE_DAY_FORMATS >> PrefGetPreference(Preference.TimeFormat)) & 1) !== 0;
}

export function hourOnClock(hour: i32): i32 {
  return countsWholeDay() ? hour : ((hour + NOON - 1) % NOON) + 1;
}

function listWithId(id: Id): List {
  return List.at(objectWithId(picking.form, id));
}

function addLists(form: Form): void {
  const hours = addList(form, Id.Hours, 94, 18, 29, ROWS, FontId.Bold);
  const minutes = addList(form, Id.Minutes, 132, 18, 19, ROWS, FontId.Bold);
  giveItems(hours, HOURS, ITEM_BYTES);
  giveItems(minutes, HOUR / STEP, ITEM_BYTES);
  // Spaces line the digits up.
  for (let hour = 0; hour < HOURS; hour++) {
    const shown = hourOnClock(hour);
    const end = writeDigits(
      copyText(LstGetSelectionText(hours, hour), literal(shown < 10 ? "   " : "")),
      shown,
      10,
    );
    writeByte(end, shown === NOON && !countsWholeDay() ? (hour ? LETTER_P : LETTER_A) : 0);
  }
  for (let minute = 0; minute < HOUR; minute += STEP) {
    const mark = literal(minute % (HOUR / 2) ? "  " : "\x95");
    writeDigits(copyText(LstGetSelectionText(minutes, minute / STEP), mark), minute, 10, 2);
  }
}

function newTimeDialog(title: Address): Form {
  const form = newDialog(title, FULL_HEIGHT, CANCEL, Tips.Time);
  addHeading(form, "Start Time:", 10, 22);
  addHeading(form, "End Time:", 10, 65);
  for (let id = Id.Start; id <= Id.End; id++)
    addChoice(form, id, GROUP, literal("          "), 10, id === Id.Start ? 35 : 78, 50, 13, FontId.Bold);
  addLists(form);
  addOkAndCancel(form, 138, 13);
  addButton(form, Id.NoTime, "No Time", 10, 110, 50, 13).font = FontId.Bold;
  return form;
}

function pickedTime(): i32 {
  return picking.part === Id.End ? picking.end : picking.start;
}

function pickPart(part: i32): void {
  picking.part = part;
  FrmSetControlGroupSelection(picking.form, GROUP, part);
}

function showTimes(): void {
  const isTimed = picking.part !== Id.NoTime;
  for (let id = Id.Start; id <= Id.End; id++) {
    const button = controlWithId(picking.form, id);
    const time = id === Id.Start ? picking.start : picking.end;
    if (isTimed) TimeToAscii(time / HOUR, time % HOUR, PrefGetPreference(Preference.TimeFormat), button.text);
    else writeByte(button.text, 0);
    CtlSetLabel(button, button.text);
  }
  LstSetSelection(listWithId(Id.Hours), isTimed ? pickedTime() / HOUR : NO_SELECTION);
  LstSetSelection(listWithId(Id.Minutes), isTimed ? (pickedTime() % HOUR) / STEP : NO_SELECTION);
}

/** The end moves with the start, and is never before it. */
function pickTime(hour: i32, minute: i32): void {
  const time = hour * HOUR + minute;
  if (picking.part === Id.End) picking.end = max(picking.start, time);
  else {
    picking.end = max(time, min(LATEST, picking.end + time - picking.start));
    picking.start = time;
    picking.part = Id.Start;
  }
}

/** An hour that is written is taken to be in the waking day. */
function pickWrittenHour(hour: i32, startOfDay: i32): void {
  const earliest = picking.part === Id.End ? picking.start / HOUR : startOfDay;
  pickTime(countsWholeDay() || !hour ? hour : (hour % NOON) + (hour % NOON < earliest ? NOON : 0), 0);
}

function writeDigit(digit: i32, startOfDay: i32): void {
  const hour = pickedTime() / HOUR;
  const minute = pickedTime() % HOUR;
  const longHour = 10 * hourOnClock(hour) + digit;
  const lastHour = countsWholeDay() ? HOURS - 1 : NOON;
  if (picking.digit === Digit.Hour) {
    pickWrittenHour(digit, startOfDay);
    picking.digit = 10 * digit <= lastHour ? Digit.SecondOfHour : Digit.Tens;
  } else if (picking.digit === Digit.SecondOfHour && longHour <= lastHour) {
    pickWrittenHour(longHour, startOfDay);
    picking.digit = Digit.Tens;
  } else if (picking.digit === Digit.Units) {
    pickTime(hour, minute - (minute % 10) + digit - (digit % STEP));
  } else if (10 * digit < HOUR) {
    pickTime(hour, 10 * digit);
    picking.digit = Digit.Units;
  }
}

function writeKey(character: i32, startOfDay: i32): void {
  const letter = toCapital(character);
  if (isDigit(character)) writeDigit(character - Character.Zero, startOfDay);
  else if (letter === LETTER_A || letter === LETTER_P)
    pickTime(((pickedTime() / HOUR) % NOON) + (letter === LETTER_P ? NOON : 0), pickedTime() % HOUR);
  else if (character === Character.NextField || character === Character.PreviousField)
    pickPart(picking.part === Id.Start ? Id.End : Id.Start);
  if (!isDigit(character)) picking.digit = Digit.Hour;
}

function minutesOf(time: Time, otherwise: i32): i32 {
  return time.hour < HOURS && time.minute < HOUR ? time.hour * HOUR + time.minute : otherwise;
}

function giveTime(to: Time, time: i32): void {
  to.hour = picking.part === Id.NoTime ? NO_TIME : time / HOUR;
  to.minute = picking.part === Id.NoTime ? NO_TIME : time % HOUR;
}

export function SelectTimeV33(
  start: Time,
  end: Time,
  isUntimed: bool,
  title: Address,
  firstHour: Short,
): bool {
  const startOfDay = max(0, min(firstHour, NOON));
  const form = newTimeDialog(title);
  picking.form = form;
  picking.start = minutesOf(start, startOfDay * HOUR);
  picking.end = minutesOf(end, min(LATEST, picking.start + HOUR));
  picking.digit = Digit.Hour;
  const hours = listWithId(Id.Hours);
  const hourTexts = hours.texts;
  const minuteTexts = listWithId(Id.Minutes).texts;
  LstSetTopItem(hours, startOfDay);
  const event = beginDialog(form);
  let id = STILL_OPEN;
  pickPart(isUntimed ? Id.NoTime : Id.Start);
  showTimes();
  while (id !== OK && id !== CANCEL) {
    id = awaitControl(form, event);
    const item = ObjectEvent.at(event.address).first;
    if (id >= Id.Start) pickPart(id);
    else if (isFor(event, Kind.ListSelect, Id.Hours)) pickTime(item, pickedTime() % HOUR);
    else if (event.kind === Kind.ListSelect) {
      if (picking.part !== Id.NoTime) pickTime(pickedTime() / HOUR, item * STEP);
    } else if (event.kind === Kind.Key) writeKey(characterOf(event), startOfDay);
    else continue;
    if (event.kind !== Kind.Key) picking.digit = Digit.Hour;
    showTimes();
  }
  if (id === OK) {
    giveTime(start, picking.start);
    giveTime(end, picking.end);
  }
  closeDialog(form, event);
  free(hourTexts);
  free(minuteTexts);
  return id === OK;
}
