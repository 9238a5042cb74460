// What the program core shares with its host.

/** Counted from 0xA000. Those after it came with later versions. */
export const LAST_CALL_OF_3_3 = 0x371;

/** Events: a tap is two, and a character one. */
export const MAX_WAITING_INPUT = 16384;

/** The ids of the system's own forms start here, as they do on a Palm. */
export const SYSTEM_FORM = 10000;

/** The items by which a list's two arrows are told. */
export const LIST_UP = -1;
export const LIST_DOWN = -2;

export enum Fault {
  None,
  Unsupported,
  Crash,
  Error,
}

/** The buttons on the case, by their bits in what KeyCurrentState gives. */
export enum Button {
  Up = 1,
  Down,
  App1,
  App2,
  App3,
  App4,
}

/** A part of a database that the host fills in or reads. */
export enum Block {
  AppInfo,
  SortInfo,
  Entry,
}
