// Reads frames as text art: # is ink and . is paper.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { parseFont } from "../../host/build/resources/art.js";
import { Mistakes, readLines } from "../../host/build/resources/source.js";
import { encodeCharacter } from "../../host/machine/charset.js";
import type { Machine } from "../../host/machine/dice/index.js";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function readFont(name: string) {
  const path = `roms-free-resources/fonts/${name}.font`;
  const mistakes = new Mistakes();
  const font = parseFont(path, readLines(path, readFileSync(path, "utf8")), mistakes);
  mistakes.report();
  return font;
}

export const FONTS = { standard: readFont("standard"), bold: readFont("bold"), large: readFont("large") };
export type FontName = keyof typeof FONTS;

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function boundsOf({ x, y, width, height }: Box): number[] {
  return [x, y, width, height];
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return box(x - by, y - by, width + 2 * by, height + 2 * by);
}

/** Rows that `isInk` fills, by their place on the screen. */
export function pattern({ x, y, width, height }: Box, isInk: (x: number, y: number) => boolean): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (isInk(x + column, y + row) ? "#" : ".")).join(""),
  );
}

export function art({ frame }: Machine, area: Box): string[] {
  return pattern(area, (x, y) => (frame[y * 20 + (x >> 3)] & (0x80 >> (x & 7))) !== 0);
}

export function row(machine: Machine, x: number, y: number, width: number): string {
  return art(machine, box(x, y, width, 1))[0];
}

export function column(machine: Machine, x: number, y: number, height: number): string {
  return art(machine, box(x, y, 1, height)).join("");
}

export function hasInk(machine: Machine, area: Box): boolean {
  return art(machine, area).join("").includes("#");
}

export function inverted(rows: string[]): string[] {
  return rows.map((pixels) => pixels.replace(/./g, (pixel) => (pixel === "#" ? "." : "#")));
}

export function mirrored(rows: string[]): string[] {
  return rows.map((pixels) => [...pixels].reverse().join(""));
}

/** Text as its font file draws it. */
export function lettering(font: FontName, text: string): string[] {
  const { height, glyphs } = FONTS[font];
  return Array.from({ length: height }, (_, y) =>
    [...text].map((character) => glyphs.get(encodeCharacter(character))?.[y]).join(""),
  );
}

export function widthOf(font: FontName, text: string): number {
  return lettering(font, text)[0].length;
}

export function expectArt(machine: Machine, x: number, y: number, rows: string[]): void {
  expect(art(machine, box(x, y, rows[0].length, rows.length)), `at ${x}, ${y}`).toEqual(rows);
}

/** Where some art first occurs within an area. */
export function locate(machine: Machine, rows: string[], area = box(0, 0, 160, 160)): Box | undefined {
  const screen = art(machine, area);
  for (let y = 0; y + rows.length <= area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const matches = rows.every((pixels, down) => screen[y + down].startsWith(pixels, x));
      if (matches) return box(area.x + x, area.y + y, rows[0].length, rows.length);
    }
  }
  return undefined;
}

/** Where a text is drawn, in whichever font. Throws if it is not. */
export function locateText(machine: Machine, text: string, area?: Box): Box {
  for (const font of Object.keys(FONTS) as FontName[]) {
    const found = locate(machine, lettering(font, text), area);
    if (found) return found;
  }
  throw new Error(`'${text}' is not drawn`);
}
