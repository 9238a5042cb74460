// The public names of the core's enums. A name's index is the member's value.
import type { KeyName, RoleName } from "./types.js";

export const KEY_NAMES: readonly KeyName[] = [
  "menu",
  "apps",
  "enter",
  "backspace",
  "up",
  "down",
  "left",
  "right",
  "fire",
  "done",
  "escape",
  "delete",
  "calculator",
  "find",
  "keyboard",
  "digits",
];

export const ROLE_NAMES: readonly RoleName[] = [
  "title",
  "text",
  "button",
  "radio",
  "checkbox",
  "combobox",
  "option",
  "textbox",
  "menu",
  "menuitem",
  "die",
];
