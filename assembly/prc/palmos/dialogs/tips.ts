// The tips of the system's own dialogs.
import { Address } from "../../space/map";
import { literal } from "../scratch";

/** Their ids. */
export enum Tips {
  Categories = 10019,
  Time = 10211,
}

/** 0 for an id that is not the system's. */
export function systemTips(id: i32): Address {
  if (id === Tips.Categories)
    return literal(
      "There is room for 15 categories.\n\nRename one to another's name to merge the two.\n\nDeleting one moves its items to Unfiled.",
    );
  return id === Tips.Time
    ? literal(
        "Tap the start or the end, then an hour and the minutes.\n\nOr write the digits, with A or P for the half of the day.",
      )
    : 0;
}
