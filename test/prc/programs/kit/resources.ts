// Builders for Palm OS resources, and for the .prc file that holds them.

export interface Resource {
  type: string;
  id: number;
  data: number[];
}
export type Box = [x: number, y: number, width: number, height: number];

export const words = (...values: number[]) => values.flatMap((value) => [(value >> 8) & 0xff, value & 0xff]);
export const longs = (...values: number[]) => values.flatMap((value) => words(value >>> 16, value));
export const zeros = (count: number) => new Array<number>(count).fill(0);
const latin1 = (text: string) => [...Buffer.from(text, "latin1")];
const texts = (...all: string[]) => all.flatMap((text) => [...latin1(text), 0]);
const even = (bytes: number[]) => (bytes.length % 2 ? [...bytes, 0] : bytes);
/** A word of flags, the first in its highest bit. */
const flags = (...bits: boolean[]) => bits.reduce((word, bit, at) => (bit ? word | (0x8000 >> at) : word), 0);
const POINTER = zeros(4);

export const raw = (type: string, id: number, data: number[]): Resource => ({ type, id, data });
export const string = (id: number, text: string) => raw("tSTR", id, texts(text));
export const stringList = (id: number, prefix: string, items: string[]) =>
  raw("tSTL", id, [...texts(prefix), ...words(items.length), ...texts(...items)]);
export const iconName = (name: string) => raw("tAIN", 1000, texts(name));

const CATEGORY_COUNT = 16;
/** The names that CategoryInitialize reads. */
export const categories = (id: number, names: string[]) =>
  raw("tAIS", id, [...texts(...names), ...zeros(CATEGORY_COUNT - names.length)]);

const ALERT_KINDS = ["information", "confirmation", "warning", "error"] as const;

export function alert(
  id: number,
  title: string,
  message: string,
  buttons: string[],
  { kind = "information" as (typeof ALERT_KINDS)[number], help = 0, defaultButton = 0 } = {},
) {
  const header = words(ALERT_KINDS.indexOf(kind), help, buttons.length, defaultButton);
  return raw("Talt", id, [...header, ...texts(title, message, ...buttons)]);
}

/** Pictures are rows of # and . with white space between them. */
const rowsOf = (picture: string) => picture.trim().split(/\s+/);

function packRow(row: string) {
  const bits = row
    .padEnd(Math.ceil(row.length / 16) * 16, ".")
    .replace(/./g, (pixel) => (pixel === "#" ? "1" : "0"));
  return (bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
}

/** Each eight bytes of a row become a mask of those that differ from the row above, then those bytes. */
function compress(rows: number[][]) {
  const bytes: number[] = [];
  for (const [y, row] of rows.entries())
    for (let start = 0; start < row.length; start += 8) {
      const group = row.slice(start, start + 8);
      const differs = group.map((byte, at) => byte !== rows[y - 1]?.[start + at]);
      bytes.push(flags(...differs) >> 8, ...group.filter((_, at) => differs[at]));
    }
  return [...words(bytes.length + 2), ...bytes];
}

export function bitmap(id: number, picture: string, { compressed = false, version = 1 } = {}) {
  const rows = rowsOf(picture);
  const packed = rows.map(packRow);
  const size = words(rows[0]?.length ?? 0, rows.length, packed[0]?.length ?? 0, flags(compressed));
  const depth = version === 0 ? 0 : 1;
  return raw("Tbmp", id, [
    ...size,
    depth,
    version,
    ...zeros(6),
    ...(compressed ? compress(packed) : packed.flat()),
  ]);
}

export const icon = (picture: string, id = 1000): Resource => ({ ...bitmap(id, picture), type: "tAIB" });

const PROPORTIONAL_FONT = 0x9000;
const ABSENT_GLYPH = 0xffff;

/** Each glyph's picture includes the gap after it. `missing` stands for the characters that have none. */
export function font(id: number, ascent: number, glyphs: Record<string, string>, missing: string) {
  const codes = Object.keys(glyphs).map((character) => character.charCodeAt(0));
  const [first, last] = [Math.min(...codes), Math.max(...codes)];
  const pictures = Array.from(
    { length: last - first + 1 },
    (_, at) => glyphs[String.fromCharCode(first + at)] ?? "",
  );
  const all = [...pictures, missing].map(rowsOf);
  const widths = all.map((rows) => rows[0]?.length ?? 0);
  const image = rowsOf(missing).map((_, y) => packRow(all.map((rows) => rows[y] ?? "").join("")));
  const lefts = [0];
  for (const width of widths) lefts.push((lefts.at(-1) ?? 0) + width);

  const [widest, height, rowWords] = [Math.max(...widths), image.length, (image[0]?.length ?? 0) / 2];
  const wordsLeftInHeader = 5;
  const widthsAt = wordsLeftInHeader + rowWords * height + lefts.length;
  return raw("NFNT", id, [
    ...words(
      PROPORTIONAL_FONT,
      first,
      last,
      widest,
      0,
      0,
      widest,
      height,
      widthsAt,
      ascent,
      height - ascent,
      0,
      rowWords,
    ),
    ...image.flat(),
    ...words(...lefts, ...widths.map((width) => width || ABSENT_GLYPH), ABSENT_GLYPH),
  ]);
}

export interface FormObject {
  kind: number;
  data: number[];
}
const KIND = {
  field: 0,
  control: 1,
  list: 2,
  table: 3,
  bitmap: 4,
  label: 8,
  title: 9,
  popup: 10,
  shift: 11,
  gadget: 12,
  scrollBar: 13,
};
export const FRAME = { none: 0, standard: 1, bold: 2, rectangle: 3 };

const control =
  (style: number, usualFrame: number) =>
  (
    id: number,
    text: string,
    box: Box,
    {
      usable = true,
      enabled = true,
      on = false,
      leftAnchor = true,
      frame = usualFrame,
      font = 0,
      group = 0,
    } = {},
  ): FormObject => {
    const attributes = flags(usable, enabled, false, on, leftAnchor) | (frame << 8);
    return {
      kind: KIND.control,
      data: [...words(id, ...box), ...POINTER, ...words(attributes), style, font, group, 0, ...texts(text)],
    };
  };
export const button = control(0, FRAME.standard);
export const pushButton = control(1, FRAME.none);
export const checkbox = control(2, FRAME.none);
export const popupTrigger = control(3, FRAME.none);
export const selectorTrigger = control(4, FRAME.none);
export const repeatingButton = control(5, FRAME.standard);

export function field(
  id: number,
  box: Box,
  {
    usable = true,
    editable = true,
    singleLine = true,
    dynamicSize = false,
    underline = 1,
    rightAligned = false,
    autoShift = false,
    hasScrollBar = false,
    numeric = false,
    maxCharacters = 80,
    font = 0,
  } = {},
): FormObject {
  const attributes =
    flags(usable, false, editable, singleLine, false, dynamicSize) |
    (underline << 6) |
    (flags(rightAligned, false, autoShift, hasScrollBar, numeric) >> 10);
  return {
    kind: KIND.field,
    data: [...words(id, ...box, attributes), ...zeros(16), ...words(maxCharacters), ...zeros(8), font, 0],
  };
}

export const list = (
  id: number,
  items: string[],
  box: Box,
  { usable = true, font = 0, search = false } = {},
): FormObject => ({
  kind: KIND.list,
  data: [
    ...words(id, ...box, flags(usable, false, false, false, false, search)),
    ...POINTER,
    ...words(items.length, 0, 0),
    ...[font, 0, ...POINTER, ...POINTER],
    ...items.flatMap(() => POINTER),
    ...texts(...items),
  ],
});

const FIELD_BYTES = 40;
const TABLE_ITEM_BYTES = 8;
const ROW_USABLE_AND_SELECTABLE = 0x0101;

export const table = (
  id: number,
  box: Box,
  rows: number,
  columnWidths: number[],
  { editable = true, rowHeight = 11 } = {},
): FormObject => ({
  kind: KIND.table,
  data: [
    ...words(id, ...box, flags(false, editable), columnWidths.length, rows, 0, 0, 0),
    ...[...POINTER, ...POINTER, ...POINTER, ...zeros(FIELD_BYTES)],
    ...columnWidths.flatMap((width) => [...words(width, 0, 1), ...POINTER, ...POINTER, ...POINTER]),
    ...zeros(rows).flatMap(() => words(0, rowHeight, 0, 0, ROW_USABLE_AND_SELECTABLE, 0)),
    ...zeros(rows * columnWidths.length * TABLE_ITEM_BYTES),
  ],
});

export const formBitmap = (id: number, x: number, y: number, { usable = true } = {}): FormObject => ({
  kind: KIND.bitmap,
  data: words(flags(usable), x, y, id),
});
export const label = (
  id: number,
  text: string,
  x: number,
  y: number,
  { usable = true, font = 0 } = {},
): FormObject => ({
  kind: KIND.label,
  data: [...words(id, x, y, flags(usable)), font, 0, ...POINTER, ...texts(text)],
});
export const title = (text: string): FormObject => ({
  kind: KIND.title,
  data: [...words(0, 0, 0, 0), ...POINTER, ...texts(text)],
});
export const popup = (trigger: number, listId: number): FormObject => ({
  kind: KIND.popup,
  data: words(trigger, listId),
});
export const shiftIndicator = (x: number, y: number): FormObject => ({ kind: KIND.shift, data: words(x, y) });
export const gadget = (id: number, box: Box, { usable = true } = {}): FormObject => ({
  kind: KIND.gadget,
  data: [...words(id, flags(usable), ...box), ...POINTER],
});
export const scrollBar = (
  id: number,
  box: Box,
  { usable = true, value = 0, min = 0, max = 0, page = 0 } = {},
): FormObject => ({
  kind: KIND.scrollBar,
  data: words(...box, id, flags(usable), value, min, max, page, 0, 0),
});

const FORM_BYTES = 68;
const FORM_ENTRY_BYTES = 6;
const DIALOG_FRAME = 0x0302;

export function form(
  id: number,
  box: Box,
  objects: FormObject[],
  { modal = false, saveBehind = modal as boolean, defaultButton = 0, help = 0, menu = 0 } = {},
) {
  const windowFlags = flags(false, false, modal, true, false, false, true);
  const window = [
    ...zeros(8),
    ...words(windowFlags, ...box),
    ...zeros(12),
    ...words(modal ? DIALOG_FRAME : 0),
    ...zeros(8),
  ];
  const bodies: number[] = [];
  const entries = objects.flatMap(({ kind, data }) => {
    const offset = FORM_BYTES + objects.length * FORM_ENTRY_BYTES + bodies.length;
    bodies.push(...even(data));
    return [kind, 0, ...longs(offset)];
  });
  return raw("tFRM", id, [
    ...window,
    ...words(id, flags(true, false, false, false, saveBehind), 0),
    ...[...POINTER, ...POINTER, ...words(0, defaultButton, help, menu, objects.length), ...POINTER],
    ...entries,
    ...bodies,
  ]);
}

export interface Menu {
  title: string;
  /** In pixels: of the title with its margins, and of the open menu. */
  titleWidth: number;
  width: number;
  /** The text "-" makes a separator. */
  items: [id: number, text: string, command?: string][];
}
const MENU = {
  barBytes: 32,
  bytes: 34,
  itemBytes: 8,
  firstLeft: 4,
  top: 14,
  titleHeight: 12,
  itemHeight: 11,
  separatorHeight: 5,
};

export function menuBar(id: number, menus: Menu[]) {
  const itemsAt = MENU.barBytes + menus.length * MENU.bytes;
  const textsAt = itemsAt + menus.flatMap((menu) => menu.items).length * MENU.itemBytes;
  const [headers, items, allTexts]: [number[], number[], number[]] = [[], [], []];
  const place = (text: string) => longs(textsAt + allTexts.push(...texts(text)) - text.length - 1);
  let left = MENU.firstLeft;
  for (const menu of menus) {
    const height = menu.items.reduce(
      (sum, [, text]) => sum + (text === "-" ? MENU.separatorHeight : MENU.itemHeight),
      0,
    );
    headers.push(...POINTER, ...words(left + 2, MENU.top, menu.width, height));
    headers.push(...POINTER, ...words(left, 0, menu.titleWidth, MENU.titleHeight));
    headers.push(...place(menu.title), ...words(menu.items.length), ...longs(itemsAt + items.length));
    for (const [item, text, command] of menu.items)
      items.push(...words(item), command?.charCodeAt(0) ?? 0, 0, ...place(text));
    left += menu.titleWidth;
  }
  return raw("MBAR", id, [
    ...zeros(26),
    ...words(menus.length),
    ...POINTER,
    ...headers,
    ...items,
    ...allTexts,
  ]);
}

const DATABASE = { headerBytes: 78, nameBytes: 32, entryBytes: 10, gapBytes: 2, holdsResources: 1 };
/** 1 October 2000, in seconds since 1904. A fixed date keeps builds the same. */
const BUILD_DATE = 3_053_203_200;

export function prc(name: string, type: string, creator: string, resources: Resource[]) {
  let offset = DATABASE.headerBytes + resources.length * DATABASE.entryBytes + DATABASE.gapBytes;
  const entries = resources.flatMap((resource) => {
    const entry = [...latin1(resource.type), ...words(resource.id), ...longs(offset)];
    offset += resource.data.length;
    return entry;
  });
  return Uint8Array.from([
    ...latin1(name.padEnd(DATABASE.nameBytes, "\0")),
    ...words(DATABASE.holdsResources, 1),
    ...longs(BUILD_DATE, BUILD_DATE, 0, 0, 0, 0),
    ...[...latin1(type + creator), ...longs(0, 0), ...words(resources.length)],
    ...[...entries, ...zeros(DATABASE.gapBytes)],
    ...resources.flatMap((resource) => resource.data),
  ]);
}
