// The About box of an application, with its name and its version.

import { crash } from "../../fault";
import { Address } from "../../space/map";
import { copyText } from "../bytes";
import { databaseOfKind } from "../data/databases";
import { headerOf } from "../data/directory";
import { resourceIn } from "../data/resources";
import { addLabel } from "../forms/building";
import { FontId } from "../graphics/fonts";
import { dataOf } from "../memory/heap";
import { literal, temporary } from "../scratch";
import { fourLetters, Long, NO_INDEX } from "../types";
import { awaitButton, beginDialog, closeDialog, newDialog } from "./dialog";
import { addButton, FULL_HEIGHT, OK } from "./parts";

const TEXT_X = 15;
/** Of the resources with the name under its icon, and with its version. */
const NAME_ID = 1000;
const VERSION_ID = 1;
const LONGEST = 31;

/** `rest` comes after the words. */
function joined(words: string, rest: Address): Address {
  const text = temporary(words.length + LONGEST + 1);
  copyText(copyText(text, literal(words)), rest, LONGEST);
  return text;
}

export function AbtShowAbout(creator: Long): void {
  const database = databaseOfKind(fourLetters("appl"), creator);
  if (!database) crash("it asked about an application that is not there");
  const iconName = resourceIn(database, fourLetters("tAIN"), NAME_ID);
  const version = resourceIn(database, fourLetters("tver"), VERSION_ID);
  const name = iconName ? dataOf(iconName) : headerOf(database).address;
  const form = newDialog(joined("About ", name), FULL_HEIGHT, OK);
  addLabel(
    form,
    NO_INDEX,
    literal("Running on palm5000,\rwith no Palm OS ROM."),
    TEXT_X,
    69,
    FontId.Standard,
  );
  addLabel(form, NO_INDEX, joined("", name), TEXT_X, 116, FontId.Bold);
  if (version) addLabel(form, NO_INDEX, joined("v. ", dataOf(version)), TEXT_X, 127, FontId.Bold);
  addButton(form, OK, "OK", 60, 139);
  const event = beginDialog(form);
  awaitButton(form, event);
  closeDialog(form, event);
}
