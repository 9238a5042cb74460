// A dialog's own event loop, for the program's dialogs and for the system's.
import { ActiveState, Control, Event, Form, MenuBar, ObjectEvent } from "../../../generated/structures";
import { NEVER, SCREEN_SIZE } from "../../../protocol";
import { DIALOG_FRAME } from "../../../toolkit/frames";
import { isAbandoned, reserve } from "../../kernel/program";
import { SYSTEM_FORM } from "../../protocol";
import { Address } from "../../space/map";
import { EvtAddEventToQueue, EvtGetEvent } from "../events/events";
import { Kind } from "../events/kinds";
import { SysHandleEvent } from "../events/system-events";
import { FrmNewForm } from "../forms/building";
import { Style } from "../forms/controls";
import { FrmDispatchEvent } from "../forms/form-events";
import {
  FrmActiveState,
  FrmDeleteForm,
  FrmDrawForm,
  FrmEraseForm,
  FrmSetActiveForm,
  FrmValidatePtr,
} from "../forms/forms";
import { MenuHandleEvent } from "../forms/menus";
import { Word } from "../types";

export const STILL_OPEN = -1;

/** As wide as the screen, and on its bottom edge. `top` is that of its inside. */
export function newDialog(title: Address, top: i32, defaultButton: i32, helpId: i32 = 0): Form {
  const end = SCREEN_SIZE - DIALOG_FRAME;
  return FrmNewForm(
    SYSTEM_FORM,
    title,
    DIALOG_FRAME,
    top,
    end - DIALOG_FRAME,
    end - top,
    true,
    defaultButton,
    helpId,
    0,
  );
}

/** Shows it. Gives room for its events, which `endDialog` needs too. */
export function beginDialog(form: Form): Event {
  const event = Event.at(reserve(Event.BYTES + ActiveState.BYTES));
  FrmActiveState(ActiveState.at(event.nth(1).address), true);
  FrmSetActiveForm(form);
  if (!form.isVisible) FrmDrawForm(form);
  return event;
}

/** The next event that is not the system's or the menu's. */
export function awaitEvent(event: Event): void {
  do EvtGetEvent(event, NEVER);
  while (SysHandleEvent(event) || MenuHandleEvent(MenuBar.NONE, event, 0));
}

/** Gives the id of the button that ends the dialog, or STILL_OPEN. A program that must stop is given the default one. */
export function handleInDialog(form: Form, event: Event): i32 {
  const isHandled = FrmDispatchEvent(event);
  if (isAbandoned() || !FrmValidatePtr(form)) return 0;
  if (event.kind === Kind.AppStop) {
    EvtAddEventToQueue(event);
    return form.defaultButton;
  }
  const isButton =
    event.kind === Kind.ControlSelect &&
    Control.at(ObjectEvent.at(event.address).object).style === Style.Button;
  return isButton && !isHandled ? event.id : STILL_OPEN;
}

export function endDialog(form: Form, event: Event): void {
  if (FrmValidatePtr(form)) FrmEraseForm(form);
  FrmActiveState(ActiveState.at(event.nth(1).address), false);
}

export function awaitButton(form: Form, event: Event): i32 {
  let button = STILL_OPEN;
  while (button === STILL_OPEN) {
    awaitEvent(event);
    button = handleInDialog(form, event);
  }
  return button;
}

/** For one that `newDialog` made. */
export function closeDialog(form: Form, event: Event): void {
  endDialog(form, event);
  if (FrmValidatePtr(form)) FrmDeleteForm(form);
}

export function FrmDoDialog(form: Form): Word {
  const event = beginDialog(form);
  const button = awaitButton(form, event);
  endDialog(form, event);
  return button;
}
