// The types of a system call's parameters. The build takes each from the program's stack by its type's name.

export type Byte = i32;
/** 16 bits, without a sign and with one. */
export type Word = i32;
export type Short = i32;
export type Long = i32;
/** The address of a movable chunk's address. */
export type Handle = i32;
/** Where the remaining arguments are. */
export type Rest = i32;
/** 0, or a manager's code for what went wrong. */
export type Err = i32;

/** An index that stands for none. */
export const NO_INDEX = 0xffff;

export enum Direction {
  Up,
  Down,
  Left,
  Right,
}

export enum SystemError {
  Timeout = 0x0501,
  Parameter,
  NoFreeResource,
  NoFreeMemory,
  NotAllowed,
  NoLibrarySlot = 0x0509,
  LibraryNotFound,
}

/** The long that four letters make. */
export function fourLetters(letters: string): i32 {
  let code = 0;
  for (let index = 0; index < 4; index++) code = (code << 8) | letters.charCodeAt(index);
  return code;
}
