// The one description of the screen: the controls of the form that was laid out last. Drawing,
// the pen, the focus and `controls()` all read it.
import { BITMAPS, ControlResource, FONTS, Look, MAX_FORM_CONTROLS, TEXTS } from "../generated/forms";
import { Id } from "../generated/system";
import { MAX_PAGE_KEYS } from "../generated/toolkit";
import { Role, ValueKind } from "../protocol";
import { characterAt, EMPTY_TEXT, numberText, Text } from "../toolkit/text";
import { Widget } from "../toolkit/widget";

/** A member of Id, the system's or an application's. Code finds a control by this, never by its label. */
export type ControlId = i32;

export const NO_CONTROL = -1;
/** No form has more, even with a page of keys or a list's rows. */
const CAPACITY = MAX_FORM_CONTROLS + MAX_PAGE_KEYS;

export class Control extends Widget {
  look: Look = 0;
  role: Role = 0;
  id: ControlId = 0;
  /** Tells apart controls with one id: a push button's place, a menu item's letter, a row's index. */
  item: i32 = 0;
  /** A popup's choices, one a line. */
  choices: Text = 0;
  valueKind: ValueKind = 0;
  /** A flag, a number or a Text, as `valueKind` says. */
  value: i32 = 0;
  /** A popup's current choice; a label's first line. */
  choice: i32 = 0;
  /** A field's selection, in characters. */
  selectedFrom: i32 = 0;
  selectedTo: i32 = 0;
  enabled: bool = true;
  hidden: bool = false;
  /** Drawn but not reported: it is ornament, or repeats another control's name. */
  silent: bool = false;

  /** Of titles, only the one that opens the menu does. */
  get takesPen(): bool {
    const isMereTitle = this.role === Role.Title && this.id !== Id.Title;
    return !this.hidden && this.role !== Role.Text && !isMereTitle;
  }

  get isReported(): bool {
    return !this.hidden && !this.silent;
  }

  get valueText(): Text {
    return this.valueKind === ValueKind.Text ? <Text>this.value : numberText(this.value);
  }

  setValue(kind: ValueKind, value: i32): void {
    this.valueKind = kind;
    this.value = value;
  }

  showFlag(flag: bool): void {
    this.setValue(ValueKind.Flag, i32(flag));
  }

  showNumber(number: i32): void {
    this.setValue(ValueKind.Number, number);
  }

  showText(text: Text): void {
    this.setValue(ValueKind.Text, <i32>text);
  }

  /** An empty name hides a label. */
  say(text: Text): void {
    this.name = text;
    this.hidden = !characterAt(text);
  }
}

class ControlTable {
  readonly controls: StaticArray<Control> = new StaticArray<Control>(CAPACITY);
  count: i32 = 0;
  /** Stands in for a control that the form lacks, so that one handler can serve two forms. */
  readonly absent: Control = new Control();
}

const table = new ControlTable();
for (let index = 0; index < CAPACITY; index++) table.controls[index] = new Control();

export function controlCount(): i32 {
  return table.count;
}

export function controlAt(index: i32): Control {
  return <u32>index < <u32>table.count ? table.controls[index] : table.absent;
}

export function clearControls(): void {
  table.count = 0;
  table.absent.role = Role.Text;
}

export function addControl(resource: ControlResource): Control {
  const control = table.controls[table.count++];
  control.look = resource.look;
  control.role = resource.role;
  control.id = resource.id;
  control.item = resource.item;
  control.font = FONTS[resource.font];
  control.align = resource.align;
  control.x = resource.x;
  control.y = resource.y;
  control.width = resource.width;
  control.height = resource.height;
  control.name = TEXTS + resource.name;
  control.bitmap = resource.bitmap ? BITMAPS + resource.bitmap : 0;
  control.choices = resource.choices ? TEXTS + resource.choices : EMPTY_TEXT;
  control.silent = resource.silent !== 0;
  control.setValue(control.look === Look.Push ? ValueKind.Flag : ValueKind.None, 0);
  control.choice = 0;
  control.enabled = true;
  control.hidden = false;
  return control;
}

function copyControl(to: i32, from: i32): void {
  const controls = table.controls;
  memory.copy(changetype<usize>(controls[to]), changetype<usize>(controls[from]), offsetof<Control>());
}

/** Puts so many copies in a control's place, with items from 0. Returns the index of the first. */
export function repeatControl(id: ControlId, copies: i32): i32 {
  const first = indexOfControl(id);
  assert(first !== NO_CONTROL && copies > 0, "there is a control to repeat");
  table.count += copies - 1;
  for (let index = table.count - 1; index > first; index--)
    copyControl(index, max(first, index - (copies - 1)));
  for (let copy = 0; copy < copies; copy++) table.controls[first + copy].item = copy;
  return first;
}

export function indexOfControl(id: ControlId, item: i32 = 0): i32 {
  for (let index = 0; id !== Id.None && index < table.count; index++) {
    if (table.controls[index].id === id && table.controls[index].item === item) return index;
  }
  return NO_CONTROL;
}

export function control(id: ControlId, item: i32 = 0): Control {
  return controlAt(indexOfControl(id, item));
}

/** The control that the pen would take there. */
export function controlUnder(x: i32, y: i32): i32 {
  for (let index = 0; index < table.count; index++) {
    if (table.controls[index].takesPen && table.controls[index].contains(x, y)) return index;
  }
  return NO_CONTROL;
}
