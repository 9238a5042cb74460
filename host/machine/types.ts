export type KeyName =
  | "menu"
  | "apps"
  | "enter"
  | "backspace"
  | "up"
  | "down"
  | "left"
  | "right"
  | "fire"
  | "done"
  | "escape"
  | "delete"
  | "calculator"
  | "find"
  | "keyboard"
  | "digits";

export type RoleName =
  | "title"
  | "text"
  | "button"
  | "radio"
  | "checkbox"
  | "combobox"
  | "option"
  | "textbox"
  | "menu"
  | "menuitem"
  | "die";

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Control extends Bounds {
  role: RoleName;
  name: string;
  enabled: boolean;
  /** A die's face, a score, a field's text, a popup's choice, whether a box is ticked; else null. */
  value: string | number | boolean | null;
}

/** As our own code finds a control. Names are for people and their scripts. */
export interface ControlAddress {
  /** The core's own number for it; 0 for none. */
  id: number;
  /** Tells apart controls with one id. */
  item: number;
}

export type IdentifiedControl = Control & ControlAddress;

export interface Tone {
  /** When it starts, in simulated ms. */
  at: number;
  hz: number;
  /** How long it really sounds. */
  ms: number;
  /** 1 to 64; it sets the width of the pulses. */
  amplitude: number;
}

/** A stretch of the voice. `at` is in simulated ms. */
export interface Speech {
  at: number;
  samples: Int16Array;
}
