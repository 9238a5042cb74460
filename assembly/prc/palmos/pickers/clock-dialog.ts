// The dialog that sets one time, a digit at a time.
import { Form } from "../../../generated/structures";
import { readWord, writeWord } from "../../space/access";
import { Address } from "../../space/map";
import { beginDialog, closeDialog, newDialog, STILL_OPEN } from "../dialogs/dialog";
import {
  addArrow,
  addChoice,
  addHeading,
  addOkAndCancel,
  awaitControl,
  CANCEL,
  controlWithId,
  OK,
} from "../dialogs/parts";
import { CtlSetLabel, Style } from "../forms/controls";
import { DOWN_SYMBOL, FrmSetControlGroupSelection, UP_SYMBOL } from "../forms/form-objects";
import { FontId } from "../graphics/fonts";
import { literal } from "../scratch";
import { StrIToA } from "../text/formatting";
import { countsWholeDay, HOUR, HOURS, hourOnClock, NOON } from "./time-dialog";

enum Id {
  Hours = 3,
  Tens,
  Units,
  Up,
  Down,
  Morning,
  Afternoon,
}

enum Group {
  Digits = 1,
  Halves,
}

const TOP = 88;
const ROW_Y = 25;
const ROW_HEIGHT = 13;

function addCell(form: Form, id: Id, label: string, x: i32, width: i32): void {
  const isDigits = id <= Id.Units;
  addChoice(
    form,
    id,
    isDigits ? Group.Digits : Group.Halves,
    literal(label),
    x,
    ROW_Y,
    width,
    ROW_HEIGHT,
    isDigits ? FontId.Bold : FontId.Standard,
  );
}

function newClockDialog(title: Address): Form {
  const form = newDialog(title, TOP, CANCEL);
  addHeading(form, ":", 34, ROW_Y);
  addCell(form, Id.Hours, "  ", 10, 20);
  addCell(form, Id.Tens, " ", 40, 14);
  addCell(form, Id.Units, " ", 55, 14);
  addArrow(form, Id.Up, Style.Button, UP_SYMBOL, 81, 23, 13, 8, FontId.Symbol7);
  addArrow(form, Id.Down, Style.Button, DOWN_SYMBOL, 81, 32, 13, 8, FontId.Symbol7);
  if (!countsWholeDay()) {
    addCell(form, Id.Morning, "AM", 106, 20);
    addCell(form, Id.Afternoon, "PM", 127, 20);
  }
  addOkAndCancel(form, 53);
  FrmSetControlGroupSelection(form, Group.Digits, Id.Hours);
  return form;
}

function showNumber(form: Form, id: Id, number: i32): void {
  const cell = controlWithId(form, id);
  CtlSetLabel(cell, StrIToA(cell.text, number));
}

/** Goes round within its run of so many. */
function turned(number: i32, step: i32, run: i32): i32 {
  return number - (number % run) + ((number + step + run) % run);
}

export function SelectOneTime(hourPlace: Address, minutePlace: Address, title: Address): bool {
  const form = newClockDialog(title);
  const event = beginDialog(form);
  let hour = readWord(hourPlace) % HOURS;
  let minute = readWord(minutePlace) % HOUR;
  let part = Id.Hours;
  let id = STILL_OPEN;
  while (id !== OK && id !== CANCEL) {
    const step = i32(id === Id.Up) - i32(id === Id.Down);
    if (id >= Id.Morning) hour = (hour % NOON) + (id === Id.Afternoon ? NOON : 0);
    else if (id >= Id.Hours && id <= Id.Units) part = id;
    else if (part === Id.Hours) hour = turned(hour, step, countsWholeDay() ? HOURS : NOON);
    else minute = part === Id.Tens ? turned(minute, 10 * step, HOUR) : turned(minute, step, 10);
    showNumber(form, Id.Hours, hourOnClock(hour));
    showNumber(form, Id.Tens, minute / 10);
    showNumber(form, Id.Units, minute % 10);
    FrmSetControlGroupSelection(form, Group.Halves, hour < NOON ? Id.Morning : Id.Afternoon);
    do id = awaitControl(form, event);
    while (id === STILL_OPEN);
  }
  if (id === OK) {
    writeWord(hourPlace, hour);
    writeWord(minutePlace, minute);
  }
  closeDialog(form, event);
  return id === OK;
}
