// Writes the toolkit's resources as a module that holds nothing of any application's.
import { capitalised, emitEnum, emitNamespace, emitTable, type Layout } from "./data.js";
import { ALIGNMENTS, FONTS, KEY_KINDS, type KeySpec, type Resources, TOOLKIT } from "./model.js";
import { type Belongs, codeOf, emitFont, Pools, within } from "./pools.js";

const KEY_LAYOUT: Layout = {
  wide: ["name", "bitmap"],
  narrow: ["kind", "character", "large", "width", "height", "y", "x"],
};

function keyRow(
  { line, kind, name, large, ...bounds }: KeySpec,
  pools: Pools,
  { bitmaps }: Resources,
): Record<string, number> {
  const row = { ...bounds, kind: KEY_KINDS.indexOf(kind), large: Number(large) };
  if (kind === "character") return { ...row, character: codeOf(name, line) };
  const picture = `${capitalised(kind)}Key`;
  return {
    ...row,
    name: pools.text(name, line),
    bitmap: bitmaps.has(picture) ? pools.bitmap(picture, line) : 0,
  };
}

export function emitToolkit(resources: Resources): string {
  const pools = new Pools(resources, "TOOLKIT_");
  const belongs: Belongs = (folder) => folder === TOOLKIT;
  const names = pools.emitNames(belongs);
  const pages = [...resources.pages.values()].map(({ value }) => value);
  const keys = pages
    .flat()
    .map((key) => resources.mistakes.attempt(() => keyRow(key, pools, resources)) ?? {});
  const starts = [...pages.keys(), pages.length].map((page) => pages.slice(0, page).flat().length);
  return [
    'import { Font } from "../toolkit/fonts";',
    emitEnum("Align", ALIGNMENTS),
    emitEnum("KeyKind", KEY_KINDS),
    emitEnum("KeyPage", [...resources.pages.keys()]),
    `export const PAGE_STARTS: StaticArray<i32> = [${starts.join(", ")}];`,
    `export const MAX_PAGE_KEYS = ${Math.max(0, ...pages.map(({ length }) => length))};`,
    emitTable("Key", KEY_LAYOUT, keys),
    emitNamespace(
      "Fonts",
      "Font",
      within(resources.fonts, (folder) => folder === FONTS).map(([name, font]) => [name, emitFont(font)]),
    ),
    pools.emitData(),
    names,
  ].join("\n");
}
