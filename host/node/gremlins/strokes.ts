// Graffiti: letters, gestures, menu shortcuts and scribbles.

import { WRITING_AREA } from "../../machine/silkscreen.js";
import type { Point } from "../../script/steps.js";
import type { Chance } from "./chance.js";

// A path joins places of a grid that is numbered like a telephone's keys.
const GRID = 3;
const COMMAND = "73";
const PATHS = {
  a: "729",
  c: "32489",
  l: "179",
  n: "7193",
  t: "139",
  u: "1793",
  z: "1379",
  i: "28",
  space: "46",
  backspace: "64",
  return: "37",
  shift: "82",
  backslash: "19",
};
const MOST_SCRIBBLE_POINTS = 12;

const WRITING_LEFT = WRITING_AREA.x + 1;
const WRITING_TOP = WRITING_AREA.y + 1;
/** So that the widest stroke still ends in the writing area, with the letters or with the digits. */
const LEFT_RANGE = 70;
const SMALLEST_CELL = 4;
const CELL_RANGE = 12;
const SHAKE = 3;

function draw(chance: Chance, places: string): Point[] {
  const left = WRITING_LEFT + chance.below(LEFT_RANGE);
  const cell = SMALLEST_CELL + chance.below(CELL_RANGE);
  return [...places].map((place) => [
    left + ((Number(place) - 1) % GRID) * cell + chance.below(SHAKE),
    WRITING_TOP + Math.floor((Number(place) - 1) / GRID) * cell + chance.below(SHAKE),
  ]);
}

/** One stroke, or the command stroke and one more. */
export function randomStroke(chance: Chance): Point[][] {
  const scribble = (): string =>
    Array.from({ length: 1 + chance.below(MOST_SCRIBBLE_POINTS) }, () => 1 + chance.below(GRID * GRID)).join(
      "",
    );
  const path = chance.oneIn(3) ? scribble() : chance.pick(Object.values(PATHS));
  return (chance.oneIn(3) ? [COMMAND, path] : [path]).map((places) => draw(chance, places));
}
