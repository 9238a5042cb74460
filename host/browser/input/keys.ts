// The computer's keyboard. Text does not come this way, but through the text field.
import type { ControlAddress, KeyName } from "../../machine/types.js";

/** A key of the device, a control to tap, a menu item's letter, one of the case's own switches, or reading out. */
export type Command =
  | { key: KeyName }
  | { tap: ControlAddress }
  | { letter: string }
  | { toggle: "backlight" | "fullscreen" }
  | { say: true };

/** By small letter or digit. */
export type Shortcuts = Readonly<Record<string, Command>>;

/** These work in a text field too. */
const NAMED_KEYS: Record<string, KeyName> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "enter",
  Escape: "escape",
  F10: "menu",
};

const SHORTCUTS: Shortcuts = {
  " ": { key: "fire" },
  a: { key: "apps" },
  b: { toggle: "backlight" },
  d: { key: "done" },
  f: { toggle: "fullscreen" },
  h: { key: "find" },
  m: { key: "menu" },
  s: { say: true },
  w: { key: "calculator" },
};

/** The keyCode of a key that an input method has taken. It is all that marks Safari's closing Enter. */
export const COMPOSING = 229;

/**
 * The small letter or digit that a key stands for. Layouts of other scripts go by position, as do
 * digits, which a French keyboard has on Shift. Hebrew has an apostrophe in the place of W.
 */
function characterOf({ key, code }: KeyboardEvent): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key(.))$/.exec(code) ?? [];
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const isLatin = /^(?!')(?:[ -~]|\p{sc=Latin}|Dead)$/u.test(key);
  return digit ?? (letter && !isLatin ? letter.toLowerCase() : key);
}

/** Undefined for a key that belongs to the page, the browser or the text field. */
export function commandFor(
  event: KeyboardEvent,
  inText: boolean,
  inMenu: boolean,
  shortcuts: Shortcuts,
): Command | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  const named = NAMED_KEYS[event.key];
  const composes = event.keyCode === COMPOSING;
  if (named) return event.shiftKey || composes ? undefined : { key: named };
  if (inText || (composes && event.key === " ")) return undefined;
  const character = characterOf(event);
  // M goes on closing the menu that it opened.
  if (inMenu && /^[a-ln-z]$/.test(character)) return { letter: character };
  return { ...SHORTCUTS, ...shortcuts }[character];
}
