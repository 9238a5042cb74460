// Turns the files of roms-free-resources/ into modules.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { type Figures, fillInFigures } from "../figures.js";
import { parseBitmaps, parseFont } from "./art.js";
import { emitForms } from "./emit-forms.js";
import { emitSystemFonts, neededCodes } from "./emit-system-fonts.js";
import { emitToolkit } from "./emit-toolkit.js";
import { parseForms } from "./forms.js";
import { FONTS, folderOf, type Resources, SYSTEM_FONTS, TOOLKIT_FONTS } from "./model.js";
import { fail, type Line, Mistakes, readLines } from "./source.js";
import { compileSpeech } from "./speech.js";

const FOLDER = "roms-free-resources";

/** Contents by path, in an order that is the same on every system. */
export function readResourceFiles(): Map<string, string> {
  const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.\w+$/.test(name),
  );
  const paths = names.map((name) => `${FOLDER}/${name.replaceAll("\\", "/")}`).sort();
  return new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
}

/**
 * Gives AssemblyScript modules by their names, and `names` for the host. Throws a ResourceError that
 * has the file and line of every mistake.
 */
export function compileResources(
  files: ReadonlyMap<string, string>,
  figures: Figures,
): Record<string, string> & { names: string } {
  const mistakes = new Mistakes();
  const withFigures = (line: Line): Line => ({
    ...line,
    text: fillInFigures(line.text, figures, (cause) => mistakes.attempt(() => fail(line, cause)) ?? "0"),
  });
  const linesIn = (path: string): Line[] => readLines(path, files.get(path) ?? "").map(withFigures);
  const pathsOf = (extension: string): string[] =>
    [...files.keys()].filter((path) => path.endsWith(extension));
  const resources: Resources = {
    fonts: new Map(),
    bitmaps: new Map(),
    forms: [],
    strings: new Map(),
    tunes: new Map(),
    pages: new Map(),
    ids: new Map(),
    mistakes,
  };
  const systemFiles = SYSTEM_FONTS.map((name) => `${FOLDER}/${FONTS}/${name}.font`);
  const systemFonts = systemFiles.map((file, id) => {
    const value = parseFont(file, linesIn(file), mistakes, neededCodes(id));
    const name = TOOLKIT_FONTS[id];
    if (name) resources.fonts.set(name, { line: { file, number: 1, text: "" }, value });
    return value;
  });
  for (const file of pathsOf(".font").filter((path) => !systemFiles.includes(path))) {
    const line = { file, number: 1, text: "" };
    const name = posix.basename(file, ".font");
    mistakes.attempt(() => {
      if (folderOf(line) === FONTS) fail(line, `this folder is for ${SYSTEM_FONTS.join(", ")}`);
      if (!/^[a-z][a-zA-Z\d]*$/.test(name) || resources.fonts.has(name))
        fail(line, "a font's file needs a name of its own, like bold.font");
      resources.fonts.set(name, { line, value: parseFont(file, linesIn(file), mistakes) });
    });
  }
  for (const path of pathsOf(".bitmaps")) parseBitmaps(linesIn(path), resources.bitmaps, mistakes);
  parseForms(pathsOf(".forms").map(linesIn), resources);
  const modules = {
    toolkit: emitToolkit(resources),
    "system-fonts": emitSystemFonts(systemFonts),
    ...emitForms(resources),
    speech: compileSpeech(pathsOf(".speech").flatMap(linesIn), mistakes),
  };
  mistakes.report();
  return modules;
}
