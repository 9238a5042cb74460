// Writes the forms of the system and the applications as tables, and their names as two modules:
// the system's module has only the system's names.

import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import { ROLE_NAMES } from "../../machine/names.js";
import { capitalised, emitEnum, emitNamespace, emitTable, type Layout } from "./data.js";
import {
  ALIGNMENTS,
  type ControlSpec,
  FONTS,
  FORM_STYLES,
  type FormSpec,
  folderOf,
  LOOKS,
  MAX_FORM_NUMBER,
  type Resources,
  SYSTEM,
  TOOLKIT,
} from "./model.js";
import { type Belongs, emitFont, Pools, within } from "./pools.js";
import { fail } from "./source.js";

const CONTROL_LAYOUT: Layout = {
  wide: ["name", "bitmap", "choices", "id"],
  narrow: ["look", "role", "font", "align", "silent", "width", "height", "y", "x", "item"],
};
const FORM_LAYOUT: Layout = {
  wide: ["number", "id", "firstControl", "tips", "menu", "defaultControl", "cancelControl"],
  narrow: ["owner", "style", "top", "controlCount", "hasField"],
};
/** What a form's `tips=` and `menu=` may name. A menu may be a screen of its own. */
const NAMED_STYLES = { tips: ["tips"], menu: ["menu", "full"] };

const isSystem: Belongs = (folder) => folder === SYSTEM;
const isNotToolkit: Belongs = (folder) => folder !== TOOLKIT;

function idsOf({ forms, ids }: Resources, belongs: Belongs): string[] {
  const declared = within(ids, belongs).map(([id]) => id);
  const used = forms
    .filter(({ line }) => belongs(folderOf(line)))
    .flatMap((form) => [form, ...form.controls]);
  return [...new Set(["None", ...declared, ...used.flatMap(({ id }) => id ?? [])])];
}

class Linker {
  readonly pools: Pools;
  /** The system's come first, so that both modules number them alike. */
  readonly ids: string[];
  readonly fonts: string[];
  readonly controls: Record<string, number>[] = [];
  readonly #owners: string[];

  constructor(readonly resources: Resources) {
    const { forms, fonts } = resources;
    this.pools = new Pools(resources);
    this.ids = [...new Set([...idsOf(resources, isSystem), ...idsOf(resources, isNotToolkit)])];
    this.fonts = [...fonts.keys()];
    this.#owners = [...new Set([SYSTEM, ...forms.map(({ line }) => folderOf(line))])];
  }

  addForm(form: FormSpec): Record<string, number> {
    const attempt = (work: () => number): number => this.resources.mistakes.attempt(work) ?? 0;
    const firstControl = this.controls.length;
    for (const control of form.controls) attempt(() => this.controls.push(this.#controlRow(control)));
    return {
      number: attempt(() => this.#numberOf(form)),
      id: this.ids.indexOf(form.id ?? "None"),
      owner: this.#owners.indexOf(folderOf(form.line)),
      style: FORM_STYLES.indexOf(form.style),
      top: form.top,
      firstControl,
      controlCount: form.controls.length,
      tips: attempt(() => this.#formNamedBy(form, "tips")),
      menu: attempt(() => this.#formNamedBy(form, "menu")),
      defaultControl: attempt(() => this.#controlOf(form, form.defaultControl)),
      cancelControl: attempt(() => this.#controlOf(form, form.cancelControl)),
      hasField: Number(form.controls.some(({ look }) => look === "field")),
    };
  }

  #controlRow(control: ControlSpec): Record<string, number> {
    const { line, x, y, width, height, bitmap } = control;
    if (Math.min(width, height) < 0 || Math.max(x + width, y + height) > SCREEN_SIZE)
      fail(line, "the control is off the screen");
    return {
      x,
      y,
      width,
      height,
      name: this.pools.text(control.name, line),
      choices: this.pools.text(control.choices ?? "", line),
      bitmap: bitmap ? this.pools.bitmap(bitmap, line) : 0,
      look: Object.keys(LOOKS).indexOf(control.look),
      role: ROLE_NAMES.indexOf(control.role ?? LOOKS[control.look]),
      font: this.fonts.indexOf(control.font ?? "standard"),
      align: ALIGNMENTS.indexOf(control.align ?? "left"),
      id: this.ids.indexOf(control.id ?? "None"),
      item: control.item ?? 0,
      silent: Number(control.silent ?? false),
    };
  }

  #numberOf(form: FormSpec): number {
    const { forms } = this.resources;
    const { line, number, name, id } = form;
    if (!number || forms.find((other) => other.number === number || other.name === name) !== form) {
      const free = Math.max(...forms.map((other) => other.number)) + 1;
      fail(line, `a form's number and name must be its own, and the number above 0; ${free} is free`);
    }
    const twin = forms.find((other) => other.id === id && folderOf(other.line) === folderOf(line));
    if (id && twin !== form) fail(line, `${twin?.name} has the id ${id} too`);
    return number;
  }

  #formNamedBy(form: FormSpec, setting: keyof typeof NAMED_STYLES): number {
    const { line, [setting]: name } = form;
    if (!name) return 0;
    const named =
      this.resources.forms.find((other) => other.name === name) ??
      fail(line, `there is no form ${name}`, name);
    return NAMED_STYLES[setting].includes(named.style)
      ? named.number
      : fail(line, `${setting}= cannot be ${name}, of another kind`);
  }

  #controlOf({ line, controls }: FormSpec, id?: string): number {
    if (id && !controls.some((control) => control.id === id)) fail(line, `the form has no control ${id}`, id);
    return this.ids.indexOf(id ?? "None");
  }
}

/** Only those in use, since the type checker refuses an idle import. */
function importPools(names: string): string {
  return `import { ${[...new Set(names.match(/[A-Z]+(?= \+)/g))].join(", ")} } from "./forms";`;
}

function emitFormIds(forms: readonly FormSpec[]): string {
  return emitEnum("FormId", ["None = 0", ...forms.map(({ name, number }) => `${name} = ${number}`)]);
}

/** The modules `forms`, `system` and `apps` for the core, and `names` for the host. */
export function emitForms(resources: Resources): Record<"forms" | "system" | "apps" | "names", string> {
  const { forms } = resources;
  const linker = new Linker(resources);
  const { pools, ids } = linker;
  const allNames = pools.emitNames(isNotToolkit);
  const systemNames = pools.emitNames(isSystem);
  const formRows = [{}, ...forms.map((form) => linker.addForm(form))];
  const fonts = [...resources.fonts].map(([name, { line, value }]) =>
    folderOf(line) === FONTS ? `Fonts.${capitalised(name)}` : emitFont(value),
  );
  const importFont = 'import { Font } from "../toolkit/fonts";';
  return {
    forms: [
      importFont,
      'import { Fonts } from "./toolkit";',
      emitEnum("Look", Object.keys(LOOKS)),
      emitEnum("FormStyle", FORM_STYLES),
      "export const SYSTEM_OWNER = 0;",
      `export const FORM_COUNT = ${formRows.length};`,
      `export const MAX_FORM_NUMBER = ${MAX_FORM_NUMBER};`,
      `export const MAX_FORM_CONTROLS = ${Math.max(0, ...forms.map(({ controls }) => controls.length))};`,
      `export const FONTS: StaticArray<Font> = [${fonts.join(", ")}];`,
      pools.emitData(),
      emitTable("Control", CONTROL_LAYOUT, linker.controls),
      emitTable("Form", FORM_LAYOUT, formRows),
    ].join("\n"),
    system: [
      importPools(systemNames),
      emitEnum("Id", idsOf(resources, isSystem)),
      emitFormIds(forms.filter(({ line }) => isSystem(folderOf(line)))),
      systemNames,
    ].join("\n"),
    apps: [
      importFont,
      'import { FONTS } from "./forms";',
      importPools(allNames),
      emitEnum("Id", ids),
      emitFormIds(forms),
      emitNamespace(
        "Fonts",
        "Font",
        linker.fonts.map((name, index) => [name, `FONTS[${index}]`]),
      ),
      allNames,
    ].join("\n"),
    names: [
      emitEnum("Id", ids),
      emitFormIds(forms),
      `export const FORM_NAMES: Readonly<Record<number, string>> = ${JSON.stringify(Object.fromEntries(forms.map(({ number, name }) => [number, name])))};`,
    ].join("\n"),
  };
}
