// The shift that Graffiti and the keyboard share.
import { Bitmap } from "../device/screen";
import { Bitmaps } from "../generated/toolkit";

/** Saved by number. */
export enum Shift {
  None,
  Once,
  Locked,
}

/** What is left of a shift once a character has been written. */
export function spent(shift: Shift): Shift {
  return shift === Shift.Once ? Shift.None : shift;
}

export function indicatorOf(shift: Shift): Bitmap {
  return shift === Shift.Locked ? Bitmaps.CapsLockIndicator : Bitmaps.ShiftIndicator;
}
