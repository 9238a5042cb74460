// What the resource files say, once alerts, Tips and menus have become plain forms.
import type { Bounds, RoleName } from "../../machine/types.js";
import type { Font, Picture } from "./art.js";
import type { Line, Mistakes, Named } from "./source.js";

/** The folders of roms-free-resources/ that are not an application's. */
export const FONTS = "fonts";
export const TOOLKIT = "toolkit";
export const SYSTEM = "system";

/** As much as the compiled tables hold. */
export const MAX_FORM_NUMBER = 0xffff;
/** The toolkit has these, and the compiler's own forms use them. */
export const TOOLKIT_FONTS = ["standard", "bold", "large"] as const;
/** The files of the fonts that Palm programs have, by FontID. The toolkit's come first. */
export const SYSTEM_FONTS = [...TOOLKIT_FONTS, "symbol", "symbol11", "symbol7", "led", "large-bold"] as const;
/** All but the first are the names of keys. */
export const KEY_KINDS = ["character", "backspace", "tab", "return", "cap", "shift", "space"] as const;
export const ALIGNMENTS = ["left", "centre", "right"] as const;
export const FORM_STYLES = ["full", "dialog", "alert", "tips", "menu", "list"] as const;

/** How a control is drawn, and the role that it has unless it says otherwise. */
export const LOOKS = {
  label: "text",
  value: "text",
  rule: "text",
  icon: "text",
  panel: "text",
  gadget: "button",
  tab: "title",
  dialog: "title",
  tipsIcon: "button",
  button: "button",
  key: "button",
  push: "radio",
  checkbox: "checkbox",
  popup: "combobox",
  row: "option",
  field: "textbox",
  menuTitle: "menu",
  menuItem: "menuitem",
} as const satisfies Record<string, RoleName>;

export type Look = keyof typeof LOOKS;

export interface ControlSpec extends Bounds {
  line: Line;
  look: Look;
  name: string;
  id?: string;
  role?: RoleName;
  item?: number;
  font?: string;
  align?: (typeof ALIGNMENTS)[number];
  bitmap?: string;
  choices?: string;
  silent?: boolean;
}

export interface FormSpec {
  line: Line;
  number: number;
  name: string;
  /** The command that opens it, and by which code that applications share finds it. */
  id?: string;
  style: (typeof FORM_STYLES)[number];
  /** The y of a dialog's bounds. */
  top: number;
  /** What its controls have unless they say otherwise. */
  font: string;
  controls: ControlSpec[];
  tips?: string;
  menu?: string;
  defaultControl?: string;
  cancelControl?: string;
}

export interface KeySpec extends Bounds {
  line: Line;
  kind: (typeof KEY_KINDS)[number];
  name: string;
  large: boolean;
}

export interface Resources {
  fonts: Named<Font>;
  bitmaps: Named<Picture>;
  forms: FormSpec[];
  strings: Named<string>;
  /** Hz and ms, turn about. */
  tunes: Named<number[]>;
  pages: Named<KeySpec[]>;
  /** Those that no form of their folder need have. */
  ids: Named<true>;
  mistakes: Mistakes;
}

/** The folder in roms-free-resources/ that a line comes from. */
export function folderOf({ file }: Line): string {
  return file.split("/")[1] as string;
}

export function fontNamed({ fonts }: Resources, name: string): Font {
  return fonts.get(name)?.value as Font;
}
