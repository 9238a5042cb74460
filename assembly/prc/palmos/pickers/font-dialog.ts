// The dialog that picks one of three fonts.

import { awaitButton, beginDialog, closeDialog, newDialog } from "../dialogs/dialog";
import { addChoice, addHeading, addOkAndCancel, CANCEL, OK } from "../dialogs/parts";
import { FrmGetControlGroupSelection, FrmSetControlGroupSelection } from "../forms/form-objects";
import { FrmGetObjectId } from "../forms/objects";
import { FontId } from "../graphics/fonts";
import { literal } from "../scratch";
import { Byte, NO_INDEX } from "../types";

const TOP = 97;
const GROUP = 1;
const FONTS: StaticArray<u8> = [<u8>FontId.Standard, <u8>FontId.Bold, <u8>FontId.LargeBold];
/** A choice's id is this and its font. */
const FIRST_CHOICE = 3;

export function FontSelect(font: Byte): Byte {
  const form = newDialog(literal("Select Font"), TOP, CANCEL);
  addHeading(form, "Font:", 23, 21);
  for (let index = 0; index < FONTS.length; index++)
    addChoice(
      form,
      FIRST_CHOICE + FONTS[index],
      GROUP,
      literal("A"),
      55 + 15 * index,
      20,
      14,
      14,
      FONTS[index],
    );
  addOkAndCancel(form, 44);
  FrmSetControlGroupSelection(
    form,
    GROUP,
    FIRST_CHOICE + (font === FontId.Bold || font === FontId.LargeBold ? font : FontId.Standard),
  );
  const event = beginDialog(form);
  const chosen = awaitButton(form, event) === OK ? FrmGetControlGroupSelection(form, GROUP) : NO_INDEX;
  const result = chosen < form.count ? FrmGetObjectId(form, chosen) - FIRST_CHOICE : font;
  closeDialog(form, event);
  return result;
}
