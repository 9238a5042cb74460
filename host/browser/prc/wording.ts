// Puts a program's screen into words. Palm OS ties no label to a control, so only their places can.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import { centreOf, contains } from "../../machine/find-control.js";
import type { Caption } from "../../machine/prc/hosted-program.js";
import type { Bounds, IdentifiedControl, RoleName } from "../../machine/types.js";

/** As the core names a control that has no label. */
const NAMELESS = /^(field|list|table|bitmap|label|gadget|scrollbar|button|checkbox|popup|selector) \d/;
/** In pixels: how far apart the middles of two things in one row may be, and how far above a control its label. */
const ROW_SLACK = 5;
const LABEL_GAP = 8;
const LINE_HEIGHT = 12;
/** By the number of a font of symbols, then by character. */
const SYMBOLS: Record<number, string[]> = {
  3: ["", "", "", "Left", "Right", "Up", "Down", "Down", "Up"],
  4: ["", "", "Left", "Right", "", "Left", "Right"],
  5: ["", "Up", "Down", "Up", "Down"],
};
const SCREEN = { x: 0, y: 0, width: SCREEN_SIZE, height: SCREEN_SIZE };

const middle = (box: Bounds): number => centreOf(box)[1];
const isInRow = (one: Bounds, other: Bounds): boolean => Math.abs(middle(one) - middle(other)) <= ROW_SLACK;
const isNameless = ({ name }: IdentifiedControl): boolean => NAMELESS.test(name);

function made(role: RoleName, name: string, box: Bounds, item = 0): IdentifiedControl {
  return { ...box, id: 0, item, role, name, enabled: true, value: null };
}

/** From the top, and each from the left. */
function rowsOf<Thing extends Bounds>(things: readonly Thing[]): Thing[][] {
  const rows: Thing[][] = [];
  for (const thing of [...things].sort((one, other) => middle(one) - middle(other))) {
    const row = rows.at(-1);
    if (row && isInRow(row[0] as Thing, thing)) row.push(thing);
    else rows.push([thing]);
  }
  return rows.map((row) => row.sort((one, other) => one.x - other.x));
}

/** Pieces that touch are one text, since a program may draw a letter at a time. */
function joined(captions: readonly Caption[]): Caption[] {
  const texts: Caption[] = [];
  for (const piece of rowsOf(captions).flat()) {
    const last = texts.at(-1);
    if (last?.y === piece.y && last.x + last.width === piece.x) {
      last.text += piece.text;
      last.width += piece.width;
    } else if (!(last && contains(last, piece.x + piece.width - 1, piece.y))) texts.push(piece);
  }
  return texts;
}

export class Wording {
  /** The program's controls, less those that say nothing, and then the text that it has drawn itself. */
  readonly controls: IdentifiedControl[];
  readonly #names = new Map<IdentifiedControl, string>();

  constructor(controls: readonly IdentifiedControl[], captions: readonly Caption[]) {
    const own = controls.filter((control) => !(control.role === "text" && isNameless(control)));
    // A field that cannot be edited is named by its text.
    for (const control of own) if (control.role === "text") control.value = null;
    const loose: Caption[] = [];
    for (const caption of rowsOf(captions).flat()) {
      const symbols = SYMBOLS[caption.font];
      const text = symbols ? symbols[caption.text.charCodeAt(0)] : caption.text;
      const holder = own.findLast((control) => contains(control, ...centreOf(caption)));
      if (!text?.trim() || (holder && (!isNameless(holder) || holder.role === "textbox"))) continue;
      // What is drawn on a control of about its height is that control's label.
      if (holder && holder.height < 2 * caption.height)
        this.#names.set(holder, `${this.#names.get(holder) ?? ""} ${text.trim()}`.trim());
      else if (!symbols) loose.push(caption);
    }
    const added = joined(loose).map(({ text, font, ...box }) => made("text", text.trim(), box));
    // Such a screen often waits for a tap anywhere.
    if (!own.some(({ role }) => role !== "text" && role !== "title"))
      added.push(made("button", "Screen", SCREEN, -1));
    this.controls = [...own, ...added];
  }

  nameOf(control: IdentifiedControl): string {
    const drawn = this.#names.get(control);
    const needsLabel = control.role === "combobox" || (isNameless(control) && /box/.test(control.role));
    if (needsLabel || !drawn) return (needsLabel && this.#labelOf(control)) || (drawn ?? control.name);
    // A figure in a table means little without its row's name.
    const gap = ({ x }: Bounds): number => Math.abs(x - control.x);
    const [nearest] = this.controls
      .filter((each) => !isNameless(each) && isInRow(each, control))
      .sort((one, other) => gap(one) - gap(other));
    return nearest ? `${drawn}, ${nearest.name}` : drawn;
  }

  /** The screen a row at a time, as it would be read out. */
  lines(): string[] {
    const read = this.controls.filter((control) => {
      const { role, value, item } = control;
      if (role === "radio") return value;
      // That is the Tips icon, a list's arrow or the whole screen.
      if (item < 0) return false;
      return /title|text$|button|combobox/.test(role) && (this.#names.has(control) || !isNameless(control));
    });
    return rowsOf(read).map((row) => row.map((each) => this.#names.get(each) ?? each.name.trim()).join(" "));
  }

  /** The nearest words to its left, or else those just above it. */
  #labelOf(control: IdentifiedControl): string | undefined {
    const { x, y, width } = control;
    const firstLine = { ...control, height: Math.min(control.height, LINE_HEIGHT) };
    const worded = rowsOf(this.controls.filter((each) => each !== control && !isNameless(each))).flat();
    const label =
      worded.findLast((each) => each.role === "text" && isInRow(each, firstLine) && each.x < x) ??
      worded.findLast(
        (each) =>
          each.role !== "title" &&
          Math.abs(y - each.y - each.height) <= LABEL_GAP &&
          each.x < x + width &&
          x < each.x + each.width,
      );
    return label?.name.trim();
  }
}
