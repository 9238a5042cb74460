// What the system's pickers and editors are made of.
import { Control, Event, Form, List } from "../../../generated/structures";
import { writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { Kind } from "../events/kinds";
import { addControl, addLabel } from "../forms/building";
import { ButtonFrame, Style } from "../forms/controls";
import { LstSetListChoices } from "../forms/lists";
import { objectWithId } from "../forms/objects";
import { FontId } from "../graphics/fonts";
import { characterText } from "../graphics/text";
import { needMemory } from "../memory/memory";
import { literal } from "../scratch";
import { NO_INDEX } from "../types";
import { awaitEvent, handleInDialog, STILL_OPEN } from "./dialog";

/** Every such dialog's first two buttons. Its own ids follow them. */
export const OK = 1;
export const CANCEL = 2;
export const FULL_HEIGHT = 2;

const BUTTON_WIDTH = 37;
export const BUTTON_HEIGHT = 12;
export const FIRST_BUTTON_X = 5;
const SECOND_BUTTON_X = 48;

export function addButton(
  form: Form,
  id: i32,
  label: string,
  x: i32,
  y: i32,
  width: i32 = BUTTON_WIDTH,
  height: i32 = BUTTON_HEIGHT,
): Control {
  return addControl(form, id, Style.Button, literal(label), x, y, width, height);
}

export function addOkAndCancel(form: Form, y: i32, height: i32 = BUTTON_HEIGHT): void {
  addButton(form, OK, "OK", FIRST_BUTTON_X, y, BUTTON_WIDTH, height);
  addButton(form, CANCEL, "Cancel", SECOND_BUTTON_X, y, BUTTON_WIDTH, height);
}

export function addHeading(form: Form, text: string, x: i32, y: i32): void {
  addLabel(form, NO_INDEX, literal(text), x, y, FontId.Bold);
}

/** One of a group of push buttons. Its label can later be changed to one as long. */
export function addChoice(
  form: Form,
  id: i32,
  group: i32,
  label: Address,
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  font: i32,
): Control {
  const choice = addControl(form, id, Style.Push, label, x, y, width, height, font);
  choice.group = group;
  return choice;
}

export function addArrow(
  form: Form,
  id: i32,
  style: Style,
  symbol: i32,
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  font: i32,
): void {
  addControl(form, id, style, characterText(symbol), x, y, width, height, font).frame = ButtonFrame.None;
}

export function controlWithId(form: Form, id: i32): Control {
  return Control.at(objectWithId(form, id));
}

/** Waits for an event, and lets the form handle it. Gives the id of the control that it works, or STILL_OPEN. */
export function awaitControl(form: Form, event: Event): i32 {
  awaitEvent(event);
  const button = handleInDialog(form, event);
  if (button !== STILL_OPEN) return button ? button : CANCEL;
  return event.kind === Kind.ControlSelect || event.kind === Kind.ControlRepeat ? event.id : STILL_OPEN;
}

/** Labels are laid end to end, each with so many bytes, after the table that points at them. */
export function giveItems(list: List, count: i32, bytesEach: i32): void {
  const texts = needMemory(count * (4 + bytesEach) + 1);
  for (let item = 0; item < count; item++) writeLong(texts + 4 * item, texts + 4 * count + item * bytesEach);
  LstSetListChoices(list, texts, count);
}
