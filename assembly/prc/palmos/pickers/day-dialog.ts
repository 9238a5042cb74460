// The dialog that picks a day, a week or a month.
import { DaySelector, Form, Gadget } from "../../../generated/structures";
import { reserve } from "../../kernel/program";
import { readShort, writeWord } from "../../space/access";
import { Address } from "../../space/map";
import { fillBytes } from "../bytes";
import { Character } from "../characters";
import { beginDialog, closeDialog, newDialog, STILL_OPEN } from "../dialogs/dialog";
import {
  addArrow,
  addButton,
  addChoice,
  awaitControl,
  CANCEL,
  FIRST_BUTTON_X,
  FULL_HEIGHT,
  OK,
} from "../dialogs/parts";
import { characterOf } from "../events/events";
import { Kind } from "../events/kinds";
import { addLabel, addObject } from "../forms/building";
import { Style } from "../forms/controls";
import { FrmCopyLabel, FrmSetControlGroupSelection } from "../forms/form-objects";
import { ObjectKind } from "../forms/objects";
import { numberText } from "../forms/table-drawing";
import { FontId } from "../graphics/fonts";
import { RctSetRectangle } from "../graphics/rectangles";
import { literal, temporary } from "../scratch";
import { FIRST_YEAR, LAST_YEAR, MONTHS_PER_YEAR } from "../time/calendar";
import { SHORT_NAME, writeMonthName } from "../time/date-text";
import { Byte, Direction } from "../types";
import { chooseDay, DayDrawDaySelector, DayHandleEvent, DayUnit, setDate, today } from "./days";

export const DAY_FORM = 10100;

enum Id {
  Today = 3,
  Year,
  Earlier,
  Later,
  Days,
  January,
}

/** By DayUnit. */
const TODAY_LABELS: StaticArray<string> = ["Today", "This Week", "This Month"];
const TODAY_WIDTHS: StaticArray<u8> = [40, 55, 60];
const MONTH_GROUP = 1;
const MONTHS_ACROSS = 6;
// In the font of large symbols.
const LEFT_SYMBOL = 2;
const RIGHT_SYMBOL = 3;

function newDayDialog(title: Address, selector: DaySelector): Form {
  const form = newDialog(title, FULL_HEIGHT, CANCEL);
  const unit = selector.unit;
  form.id = DAY_FORM;
  addLabel(form, Id.Year, literal("      "), 65, 16, FontId.Bold);
  addArrow(form, Id.Earlier, Style.Repeating, LEFT_SYMBOL, 46, 14, 15, 15, FontId.Symbol11);
  addArrow(form, Id.Later, Style.Repeating, RIGHT_SYMBOL, 92, 14, 15, 15, FontId.Symbol11);
  for (let month = 0; month < MONTHS_PER_YEAR; month++) {
    const name = temporary(SHORT_NAME + 1);
    const x = 9 + 23 * (month % MONTHS_ACROSS);
    writeMonthName(name, month + 1, SHORT_NAME);
    addChoice(
      form,
      Id.January + month,
      MONTH_GROUP,
      name,
      x,
      31 + 14 * (month / MONTHS_ACROSS),
      22,
      13,
      FontId.Standard,
    );
  }
  addButton(form, CANCEL, "Cancel", FIRST_BUTTON_X, 139, 40, 13);
  addButton(form, Id.Today, TODAY_LABELS[unit], 51, 139, TODAY_WIDTHS[unit], 13);
  const days = Gadget.at(addObject(form, ObjectKind.Gadget, Gadget.BYTES));
  days.id = Id.Days;
  days.data = selector.address;
  RctSetRectangle(selector.bounds, 7, 63, 140, 70);
  return form;
}

/** Months are counted from the start of the year shown, and may lie outside it. */
function showMonth(form: Form, selector: DaySelector, month: i32): void {
  const months = selector.year * MONTHS_PER_YEAR + month - 1;
  const year = months / MONTHS_PER_YEAR;
  if (year < FIRST_YEAR || year > LAST_YEAR) return;
  selector.year = year;
  selector.month = (months % MONTHS_PER_YEAR) + 1;
  FrmCopyLabel(form, Id.Year, numberText(year));
  FrmSetControlGroupSelection(form, MONTH_GROUP, Id.January + selector.month - 1);
  DayDrawDaySelector(selector);
}

export function SelectDay(unit: Byte, month: Address, day: Address, year: Address, title: Address): bool {
  const selector = DaySelector.at(reserve(DaySelector.BYTES));
  const date = selector.selected;
  fillBytes(selector.address, DaySelector.BYTES);
  selector.unit = min(unit, DayUnit.Month);
  selector.month = max(1, min(readShort(month), MONTHS_PER_YEAR));
  selector.year = max(FIRST_YEAR, min(readShort(year), LAST_YEAR));
  setDate(date, selector.month, max(1, readShort(day)), selector.year);
  const form = newDayDialog(title, selector);
  const event = beginDialog(form);
  let id = STILL_OPEN;
  showMonth(form, selector, selector.month);
  while (id !== OK && id !== CANCEL) {
    id = awaitControl(form, event);
    const page = characterOf(event) - Character.PageUp;
    if (id === CANCEL || DayHandleEvent(selector, event)) continue;
    if (id === Id.Earlier || id === Id.Later)
      showMonth(form, selector, selector.month + (id === Id.Later ? MONTHS_PER_YEAR : -MONTHS_PER_YEAR));
    else if (page === Direction.Up || page === Direction.Down)
      showMonth(form, selector, selector.month + (page === Direction.Up ? -1 : 1));
    else if (id >= Id.January && unit < DayUnit.Month) showMonth(form, selector, id - Id.January + 1);
    else if (id >= Id.Today || event.kind === Kind.DaySelect) {
      const now = today();
      if (id >= Id.January) chooseDay(selector, id - Id.January + 1, 1, selector.year);
      else if (id === Id.Today) chooseDay(selector, now.month, now.day, now.year);
      writeWord(month, date.month);
      writeWord(day, date.day);
      writeWord(year, date.year);
      id = OK;
    }
  }
  closeDialog(form, event);
  return id === OK;
}

export function SelectDayV10(month: Address, day: Address, year: Address, title: Address): bool {
  return SelectDay(DayUnit.Day, month, day, year, title);
}
