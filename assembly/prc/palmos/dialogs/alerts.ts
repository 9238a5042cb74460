// Alerts: an icon, a message and a row of buttons.
import { Alert } from "../../../generated/structures";
import { Bitmaps } from "../../../generated/toolkit";
import { cpu } from "../../cpu/state";
import { pushLong, pushWord, reserve } from "../../kernel/program";
import { SYSTEM_FORM } from "../../protocol";
import { readByte, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes, lengthOfText, textAfter } from "../bytes";
import { Character } from "../characters";
import { needResource } from "../data/resources";
import { addControl, addField } from "../forms/building";
import { Style } from "../forms/controls";
import { wrapWidth } from "../forms/field-layout";
import { FldSetTextHandle } from "../forms/fields";
import { aimAt, blitPicture, Mode } from "../graphics/canvas";
import { FntSetFont, FontId, linesBefore } from "../graphics/fonts";
import { dataOf } from "../memory/heap";
import { needHandle } from "../memory/memory";
import { literal } from "../scratch";
import { beep } from "../sound/sound";
import { SysErrString } from "../text/error-text";
import { Handle, Word } from "../types";
import { awaitButton, beginDialog, closeDialog, newDialog } from "./dialog";

export enum AlertKind {
  Information,
  Confirmation,
  Warning,
  Error,
}

const ICONS: StaticArray<usize> = [
  Bitmaps.InformationIcon,
  Bitmaps.ConfirmationIcon,
  Bitmaps.WarningIcon,
  Bitmaps.ErrorIcon,
];
const ICON_X = 8;
const MESSAGE_X = 32;
const MESSAGE_Y = 19;
const MESSAGE_WIDTH = 122;
const LINE_HEIGHT = 11;
const FEWEST_LINES = 2;
const MOST_LINES = 10;
/** Where the inside of an alert with no lines would start. */
const LOWEST_TOP = 112;
const BUTTON_X = 5;
const BUTTON_SCREEN_Y = 140;
const BUTTON_WIDTH = 36;
const BUTTON_HEIGHT = 13;
const BUTTON_GAP = 6;
const LONGEST_ERROR = 128;
const LONGEST_PART = 1000;
const MOST_BUTTONS = 8;
const FIRST_BUTTON = SYSTEM_FORM + 1;

/** Gives the index of the button. `buttons` are their labels, end to end. The message's handle is freed. */
export function showAlert(
  kind: AlertKind,
  title: Address,
  message: Handle,
  buttons: Address,
  count: i32,
  defaultButton: i32,
  helpId: i32,
): i32 {
  const font = FntSetFont(FontId.Bold);
  const lines = max(
    FEWEST_LINES,
    min(MOST_LINES, linesBefore(dataOf(message), wrapWidth(MESSAGE_WIDTH), i32.MAX_VALUE)),
  );
  FntSetFont(font);
  const top = LOWEST_TOP - lines * LINE_HEIGHT;
  const form = newDialog(title, top, FIRST_BUTTON + defaultButton, helpId);
  FldSetTextHandle(
    addField(form, SYSTEM_FORM, MESSAGE_X, MESSAGE_Y, MESSAGE_WIDTH, lines * LINE_HEIGHT, FontId.Bold),
    message,
  );
  for (let index = 0, x = BUTTON_X; index < min(count, MOST_BUTTONS); index++) {
    const bounds = addControl(
      form,
      FIRST_BUTTON + index,
      Style.Button,
      textAfter(buttons, index),
      x,
      BUTTON_SCREEN_Y - top,
      0,
      BUTTON_HEIGHT,
    ).bounds;
    bounds.width = max(bounds.width, BUTTON_WIDTH);
    x += bounds.width + BUTTON_GAP;
  }
  const event = beginDialog(form);
  aimAt(form.window);
  blitPicture(ICONS[min(kind, AlertKind.Error)], ICON_X, MESSAGE_Y, Mode.Overlay);
  beep();
  const button = awaitButton(form, event);
  closeDialog(form, event);
  return button - FIRST_BUTTON;
}

/** Puts the three texts in place of ^1, ^2 and ^3. With nowhere to write, it only gives the length. */
function fillIn(to: Address, template: Address, first: Address, second: Address, third: Address): i32 {
  let length = 0;
  for (let at = template; readByte(at); at++) {
    const which = readByte(at) === Character.Caret ? readByte(at + 1) - Character.Zero : 0;
    const isMark = which >= 1 && which <= 3;
    const part = !isMark ? at : which === 1 ? first : which === 2 ? second : third;
    const count = !isMark ? 1 : part ? lengthOfText(part, LONGEST_PART) : 0;
    if (to) copyBytes(to + length, part, count);
    length += count;
    at += i32(isMark);
  }
  if (to) writeByte(to + length, 0);
  return length;
}

export function composeMessage(
  template: Address,
  first: Address = 0,
  second: Address = 0,
  third: Address = 0,
): Handle {
  const message = needHandle(fillIn(0, template, first, second, third) + 1);
  fillIn(dataOf(message), template, first, second, third);
  return message;
}

/** After the resource's figures come its title, its message and its buttons' labels. */
export function FrmCustomAlert(id: Word, first: Address, second: Address, third: Address): Word {
  const alert = Alert.at(dataOf(needResource("Talt", id)));
  const title = alert.nth(1).address;
  const message = composeMessage(textAfter(title), first, second, third);
  return showAlert(
    alert.kind,
    title,
    message,
    textAfter(title, 2),
    alert.buttonCount,
    alert.defaultButton,
    alert.helpId,
  );
}

export function FrmAlert(id: Word): Word {
  return FrmCustomAlert(id, 0, 0, 0);
}

/** With no message, it gives the system's text for the error. */
export function ErrAlertCustom(error: Word, message: Address, before: Address, after: Address): Word {
  const words = message ? message : reserve(LONGEST_ERROR);
  if (!message) {
    pushWord(LONGEST_ERROR);
    pushLong(words);
    pushWord(error);
    SysErrString(cpu.sp);
  }
  const text = composeMessage(literal("^1 ^2 ^3"), before, words, after);
  return showAlert(AlertKind.Error, literal("Error"), text, literal("OK"), 1, 0, 0);
}
