// The on-screen keyboard: where its keys lie, what they show, and what they do to the shift.
import {
  Fonts,
  KEY_BYTES,
  KEYS,
  KeyKind,
  KeyPage,
  KeyResource,
  PAGE_STARTS,
  Texts,
  TOOLKIT_BITMAPS,
  TOOLKIT_TEXTS,
} from "../generated/toolkit";
import { Shift, spent } from "./shift";
import { characterAt, characterText, toCapital } from "./text";
import { Widget } from "./widget";

export function keyCount(page: KeyPage): i32 {
  return PAGE_STARTS[page + 1] - PAGE_STARTS[page];
}

export function keyOf(page: KeyPage, index: i32): KeyResource {
  assert(<u32>index < <u32>keyCount(page), "the page has the key");
  return changetype<KeyResource>(KEYS + (PAGE_STARTS[page] + index) * KEY_BYTES);
}

/** Caps lock changes letters only; shift changes punctuation too. */
export function characterOf(key: KeyResource, shift: Shift): i32 {
  const character = <i32>key.character;
  if (shift === Shift.None) return character;
  for (let pair = Texts.ShiftedPairs; shift === Shift.Once && characterAt(pair); pair += 2) {
    if (characterAt(pair) === character) return characterAt(pair, 1);
  }
  return toCapital(character);
}

/** The shift that a key turns on, and under which it stays lit; None for most keys. */
export function shiftOf(key: KeyResource): Shift {
  const kind = <KeyKind>key.kind;
  return kind === KeyKind.Shift ? Shift.Once : kind === KeyKind.Cap ? Shift.Locked : Shift.None;
}

export function shiftAfterKey(key: KeyResource, shift: Shift): Shift {
  if (shiftOf(key) !== Shift.None) return shift === shiftOf(key) ? Shift.None : shiftOf(key);
  return <KeyKind>key.kind === KeyKind.Backspace ? shift : spent(shift);
}

/** Gives a widget the key's bounds and face. */
export function shapeKey(widget: Widget, key: KeyResource, shift: Shift): void {
  widget.x = key.x;
  widget.y = key.y;
  widget.width = key.width;
  widget.height = key.height;
  widget.font = key.large ? Fonts.Large : Fonts.Standard;
  widget.bitmap = key.bitmap ? TOOLKIT_BITMAPS + key.bitmap : 0;
  widget.name = key.name ? TOOLKIT_TEXTS + key.name : characterText(characterOf(key, shift));
}
