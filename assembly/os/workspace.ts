// What the system remembers for one application. With the application's own state, it is all that
// the screen is drawn from.

import { demand, keep, keepEach } from "../device/codec";
import { MAX_FORM_NUMBER } from "../generated/forms";
import { FormId } from "../generated/system";
import { NEVER } from "../protocol";
import { Shift } from "../toolkit/shift";
import { characterAt, hasGlyph, lengthOf, Text } from "../toolkit/text";
import { NO_CONTROL } from "./controls";
import { FormNumber } from "./forms";

const MAX_WINDOWS = 6;
const MAX_TIMER_TICKS = 1000;
// Fixed, not taken from the resources, so that a change to those spoils no save.
const MAX_SCROLL = 255;
const LAST_CONTROL = 255;
const LAST_CODE = 0xff;

/** Why the field turned down the last character. Saved by number. */
export enum FieldNotice {
  None,
  Full,
  NoGlyph,
}

export function keepText(text: Text, longest: i32): void {
  const length = keep(lengthOf(text), 0, longest);
  for (let index = 0; index < length; index++) {
    store<u8>(text + index, keep(characterAt(text, index), 0, LAST_CODE));
    demand(hasGlyph(characterAt(text, index)));
  }
  store<u8>(text + length, 0);
}

export class Workspace {
  /** The open windows, from the full-screen form up. */
  readonly forms: StaticArray<FormNumber> = new StaticArray<FormNumber>(MAX_WINDOWS);
  depth: i32 = 1;
  /** The control of the top window that keys act on; in a menu or a list, the highlighted row. */
  focus: i32 = NO_CONTROL;
  /** The first line of Tips that shows. */
  scroll: i32 = 0;
  /** The popup whose list is open, by its place in the form beneath. */
  popup: i32 = 0;
  /** The menu item last chosen, by its shortcut letter; 0 for none. */
  lastShortcut: i32 = 0;
  /** Ticks until the application's `timeUp`. They run only while its main form is on top. */
  timer: i32 = NEVER;

  readonly fieldText: Text;
  /** The ends of the selection, in either order; equal, they are the cursor. */
  anchor: i32 = 0;
  caret: i32 = 0;
  fieldNotice: FieldNotice = FieldNotice.None;
  shift: Shift = Shift.None;

  constructor(
    mainForm: FormNumber,
    readonly fieldLength: i32,
  ) {
    this.fieldText = heap.alloc(fieldLength + 1);
    this.forms[0] = mainForm;
  }

  keep(): void {
    this.depth = keep(this.depth, 1, MAX_WINDOWS);
    keepEach(this.forms, this.depth, FormId.None, MAX_FORM_NUMBER);
    this.focus = keep(this.focus, NO_CONTROL, LAST_CONTROL);
    this.scroll = keep(this.scroll, 0, MAX_SCROLL);
    this.popup = keep(this.popup, 0, LAST_CONTROL);
    this.lastShortcut = keep(this.lastShortcut, 0, LAST_CODE);
    this.timer = keep(this.timer, NEVER, MAX_TIMER_TICKS);
    keepText(this.fieldText, this.fieldLength);
    this.anchor = keep(this.anchor, 0, lengthOf(this.fieldText));
    this.caret = keep(this.caret, 0, lengthOf(this.fieldText));
    this.fieldNotice = keep(this.fieldNotice, FieldNotice.None, FieldNotice.NoGlyph);
    this.shift = keep(this.shift, Shift.None, Shift.Locked);
  }
}
