// The characters that mean something to the system, and a key event's modifiers.

export enum Character {
  Backspace = 0x08,
  Tab,
  LineFeed,
  PageUp,
  PageDown,
  CarriageReturn,
  Escape = 0x1b,
  Left,
  Right,
  Up,
  Down,
  Space,
  Percent = 0x25,
  Star = 0x2a,
  Plus,
  Comma,
  Minus,
  Point,
  Zero = 0x30,
  Nine = 0x39,
  Caret = 0x5e,
  Ellipsis = 0x85,
  Bullet = 0x95,
  NextField = 0x103,
  Menu = 0x105,
  Command,
  Confirm,
  Launch,
  Keyboard,
  Find,
  Calculator,
  PreviousField,
  Alarm,
  LetterKeyboard = 0x110,
  DigitKeyboard,
  App1 = 0x204,
  LastButton = 0x2ff,
}

export const COMMAND = 0x08;
export const REPEATED = 0x40;

export function isDigit(character: i32): bool {
  return character >= Character.Zero && character <= Character.Nine;
}
