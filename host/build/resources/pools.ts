// The fonts, bitmaps, texts and tunes of one generated module, and their names.
import { NO_GLYPH, SOFT_BREAK } from "../../../assembly/protocol.js";
import { encodeCharacter } from "../../machine/charset.js";
import { type Font, GLYPH_CODES, packPicture } from "./art.js";
import { emitData, emitNamespace, Pool } from "./data.js";
import { folderOf, type Resources } from "./model.js";
import { fail, type Line, type Named } from "./source.js";

const LINE_ENDS = ["\n", String.fromCharCode(SOFT_BREAK)];

export function codeOf(character: string, line: Line): number {
  const code = LINE_ENDS.includes(character) ? character.charCodeAt(0) : encodeCharacter(character);
  return code === NO_GLYPH ? fail(line, `the fonts have no '${character}'`) : code;
}

/** Whether something belongs in a module, by the folder that it comes from. */
export type Belongs = (folder: string) => boolean;

export function within<Value>(
  named: Named<Value>,
  belongs: Belongs,
): [name: string, value: Value, line: Line][] {
  return [...named].flatMap(([name, { line, value }]) =>
    belongs(folderOf(line)) ? [[name, value, line] as [string, Value, Line]] : [],
  );
}

export function emitFont({ glyphs }: Font): string {
  return `new Font(memory.data<u8>([${GLYPH_CODES.flatMap((code) => packPicture(glyphs.get(code) ?? [])).join(", ")}]))`;
}

export class Pools {
  readonly #texts = new Pool();
  readonly #bitmaps = new Pool();
  readonly #notes = new Pool();

  /** The names of the data start with `prefix`. */
  constructor(
    private readonly resources: Resources,
    private readonly prefix = "",
  ) {}

  /** Returns its offset. */
  text(text: string, line: Line): number {
    return this.#texts.add([...[...text].map((character) => codeOf(character, line)), 0]);
  }

  /** Returns its offset. */
  bitmap(name: string, line: Line): number {
    const { value } = this.resources.bitmaps.get(name) ?? fail(line, `there is no bitmap ${name}`, name);
    return this.#bitmaps.add(packPicture(value));
  }

  /** The namespaces Bitmaps, Texts and Tunes. Bitmaps that are added first lie in the order of their files. */
  emitNames(belongs: Belongs): string {
    const { bitmaps, strings, tunes, mistakes } = this.resources;
    const emit = <Value>(
      name: string,
      pool: string,
      named: Named<Value>,
      add: (...each: [string, Value, Line]) => number,
    ): string =>
      emitNamespace(
        name,
        "usize",
        within(named, belongs).map((each) => [
          each[0],
          `${this.prefix}${pool} + ${mistakes.attempt(() => add(...each))}`,
        ]),
      );
    return [
      emit("Bitmaps", "BITMAPS", bitmaps, (name, _, line) => this.bitmap(name, line)),
      emit("Texts", "TEXTS", strings, (_, text, line) => this.text(text, line)),
      emit(
        "Tunes",
        "NOTES",
        tunes,
        (_, tune) => Uint16Array.BYTES_PER_ELEMENT * this.#notes.add([...tune, 0]),
      ),
    ].join("\n");
  }

  /** Once all has been added. */
  emitData(): string {
    return [
      emitData(`${this.prefix}BITMAPS`, "u8", this.#bitmaps.bytes),
      emitData(`${this.prefix}TEXTS`, "u8", this.#texts.bytes),
      emitData(`${this.prefix}NOTES`, "u16", this.#notes.bytes),
    ].join("\n");
  }
}
