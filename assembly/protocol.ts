export const SCREEN_SIZE = 160;
/** The digitizer goes on below the LCD, under the silkscreen. */
export const DIGITIZER_HEIGHT = 220;
export const ROW_BYTES = 20;
export const FRAME_BYTES = 3200;

export const TICK_MS = 10;
/** In place of a time: nothing will happen until there is input. */
export const NEVER = -1;

export const VOICE_HZ = 16000;
export const SAMPLES_PER_TICK = 160;

/** The size of the buffer through which text and saves pass, and so the largest save. */
export const TRANSFER_BYTES = 32768;

export const JOYSTICKS = 4;
/** In place of a joystick's number: one that is passed around. */
export const ANY_JOYSTICK = -1;

// The character set is Latin-1, with these two of Windows-1252.
export const EURO = 0x80;
export const ELLIPSIS = 0x85;
/** Where a paragraph wraps: a line end on screen, a space to a reader. */
export const SOFT_BREAK = 0x0b;
/** Typed in place of a character that the fonts lack. */
export const NO_GLYPH = 0x7f;

export enum Input {
  PenDown,
  PenMove,
  PenUp,
  PenCancel,
  Key,
  Character,
}

export enum Key {
  Menu,
  Apps,
  Enter,
  Backspace,
  Up,
  Down,
  Left,
  Right,
  Fire,
  Done,
  Escape,
  Delete,
  Calculator,
  Find,
  Keyboard,
  Digits,
}

export enum Role {
  Title,
  Text,
  Button,
  Radio,
  Checkbox,
  Combobox,
  Option,
  Textbox,
  Menu,
  MenuItem,
  Die,
}

export enum ValueKind {
  None,
  Flag,
  Number,
  Text,
}

export enum SaveFault {
  None,
  NotASave,
  Truncated,
  TrailingBytes,
  Checksum,
  TooNew,
  Impossible,
}
