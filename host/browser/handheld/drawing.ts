// The SVG of the case and the silkscreen. Shading is translucent, so it suits any colour beneath it.

import { DIGITIZER_HEIGHT, SCREEN_SIZE } from "../../../assembly/protocol.js";
import { DIGITS_LEFT, SILKSCREEN_KEYS, type SilkscreenKey, WRITING_AREA } from "../../machine/silkscreen.js";
import type { Bounds } from "../../machine/types.js";
import { CASE_HEIGHT, CASE_WIDTH, type Face } from "./layout.js";

const OUTLINE =
  "M13 1.7Q89.5-.7 166 1.7q10.7 .5 10.7 11.3v218c0 24 1.9 36 1.9 48q0 7-8 9Q89.5 303 8.4 288q-8-2-8-9c0-12 1.9-24 1.9-48V13Q2.3 2.2 13 1.7z";

const WHITE = "#fff";
const BLACK = "#000";

type Stop = readonly [offset: number, colour: string, opacity: number];

function gradient(id: string, direction: string, ...stops: Stop[]): string {
  const tags = stops.map(
    ([at, colour, opacity]) => `<stop offset="${at}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );
  return `<linearGradient id="${id}" ${direction}>${tags.join("")}</linearGradient>`;
}

const path = (attributes: string, outline: string): string => `<path ${attributes} d="${outline}"/>`;

export const CASE_SVG: string =
  `<svg part="case" aria-hidden="true" viewBox="0 0 ${CASE_WIDTH} ${CASE_HEIGHT}" preserveAspectRatio="none">` +
  gradient(
    "sheen",
    'x2=".8" y2="1"',
    [0, WHITE, 0.6],
    [0.3, WHITE, 0.1],
    [0.55, WHITE, 0.35],
    [1, BLACK, 0.14],
  ) +
  gradient(
    "bevel",
    'x2=".1" y2="1"',
    [0, WHITE, 0.9],
    [0.8, WHITE, 0.3],
    [0.93, BLACK, 0.1],
    [1, BLACK, 0.35],
  ) +
  gradient("hollow", 'x2="0" y2="1"', [0, BLACK, 0.2], [0.6, BLACK, 0.03], [1, WHITE, 0.4]) +
  // The rail of the cover on the left, the stylus on the right.
  path('stroke="#2b2e34" stroke-width="6"', "M3 22v222M176 17v227") +
  path('stroke="#747a85" stroke-width=".7"', "M1.1 23v220M177.9 30v213M177 19h1.4m-1.4 3h1.4m-1.4 3h1.4") +
  path('fill="currentColor" stroke="#0008" stroke-width=".7"', OUTLINE) +
  path('fill="url(#sheen)"', OUTLINE) +
  path('stroke="url(#bevel)" stroke-width="1.6" transform="matrix(.988 0 0 .992 1.07 1.2)"', OUTLINE) +
  // The hollow in which the buttons lie.
  path('fill="url(#hollow)"', "M26 249q63.5 2 127 0a16 16 0 0 1 4 31.5q-67.5 18-135 0a16 16 0 0 1 4-31.5") +
  // The holes of the speaker, each with a lit lower edge.
  path('stroke="#fffc" stroke-width="1.7" stroke-dasharray="0 4"', "M73.5 9.1h33M75.5 12.6h29") +
  path('stroke="#000b" stroke-width="1.7" stroke-dasharray="0 4"', "M73.5 8.5h33M75.5 12h29") +
  "</svg>";

/** Each about the middle of its key. */
const PICTURES = {
  apps: "M-6 0l6-5.5 6 5.5m-10-1.5v6.5h8v-6.5m-4 6.5v-3.5",
  menu: "M-5-5h10v10h-10zm0 2.2h10m-7.3 2.7h4.6m-4.6 2.6h4.6",
  keyboard: "M-.5-2v3m0-1.5a1.5 1.5 0 1 0 0 .1M1.3-4v5m0-1.5a1.5 1.5 0 1 1 0 .1M8.3-1.6a1.5 1.5 0 1 0 0 2.2",
  digits:
    "M-7.5-2.6l1.2-.9v4.5M-4.3-2.6c.6-1.6 3.4-1 2.3 1l-2.3 2.6h2.7M.2-3.5h2.5l-1.4 1.7a1.4 1.4 0 1 1-1.2 2.3",
};
const FINE_LINE = 'stroke="currentColor" stroke-width=".8"';

/** A dot's picture is fine print. Any other lies on a disc, drawn as the round ends of a line with no length. */
function drawKey({ x, y, width, height }: Bounds, picture: string): string {
  const isDot = x >= WRITING_AREA.x && x < WRITING_AREA.x + WRITING_AREA.width;
  const drawing = isDot
    ? path(FINE_LINE, picture)
    : path('stroke="currentColor" stroke-width="22"', "M0 0h0") +
      path('class="picture" stroke-width="1.2"', picture);
  return `<g transform="translate(${x + width / 2} ${y + height / 2})">${drawing}</g>`;
}

/** A frame just inside the area, with a tick at its top and bottom where the digits begin. */
function drawWritingArea({ x, y, width, height }: Bounds): string {
  return (
    `<rect ${FINE_LINE} x="${x + 1}" y="${y + 1.5}" width="${width - 2}" height="${height - 3}" rx="5"/>` +
    path(FINE_LINE, `M${DIGITS_LEFT - 0.5} ${y + 1.5}v4m0 ${height - 11}v4`)
  );
}

/** In digitizer units, so each picture lies on the area that the core gives it. */
export function drawSilkscreen(face: Face): string {
  const pictures = { ...PICTURES, ...face.pictures };
  return (
    `<svg part="silkscreen" aria-hidden="true" viewBox="0 ${SCREEN_SIZE} ${SCREEN_SIZE} ${DIGITIZER_HEIGHT - SCREEN_SIZE}" preserveAspectRatio="none">` +
    Object.entries(SILKSCREEN_KEYS)
      .map(([key, area]) => drawKey(area, pictures[key as SilkscreenKey]))
      .join("") +
    drawWritingArea(WRITING_AREA) +
    "</svg>"
  );
}
