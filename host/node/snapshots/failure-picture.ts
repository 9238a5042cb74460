// Expected, difference and actual, in a row or a stack. A small screen is enlarged, and a large one gets a close-up.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import {
  asBitmap,
  type Bitmap,
  type Box,
  changedBox,
  describeSize,
  type Size,
  WHOLE_SCREEN,
} from "../media/frame.js";
import { type Frames, firstChangeX } from "./difference.js";
import { Colour, differencePanel, magnify, type Panel, screenPanel } from "./panels.js";
import { type Caption, encodePanel, encodeSheet, type Figure } from "./sheet.js";

export const ENLARGED = 4;
/** No screen is enlarged past this many pixels a side. */
const ENLARGED_SIDE = 960;
const MAX_ZOOM = 16;
const MAX_DOT = 16;
/** In pixels of a screen the size of the Machine's. */
const MARKER_MARGIN = 3;
const CLOSE_UP: Size = { width: 80, height: 40 };
/** Screens of this width to height, or more, would make a row too thin to read. */
const STACKED_ASPECT = 3;
/** A wide screen beside a tall one would otherwise need a vast sheet. */
const MAX_UNLIKE_SIDE = 4096;

const CHANGES: Caption = [
  ["ADDED  ", Colour.Added],
  ["REMOVED", Colour.Removed],
];
const STRAYS: Caption = [["GREY OR COLOUR", Colour.Added]];

interface Layout {
  /** Enlarges the panels alone. */
  zoom: number;
  /** The size of a caption's dot. */
  dot: number;
  /** Enlarges everything. */
  scale: number;
}

/** Keeps captions and markers in proportion, since a viewer fits the whole picture to its window. */
function layoutFor({ width, height }: Size): Layout {
  const side = Math.max(width, height);
  let scale = ENLARGED;
  while (scale > 1 && side * scale > ENLARGED_SIDE) scale /= 2;
  return {
    zoom: Math.min(MAX_ZOOM, Math.max(1, Math.floor(SCREEN_SIZE / side))),
    dot: Math.min(MAX_DOT, Math.max(ENLARGED / scale, Math.floor(side / SCREEN_SIZE))),
    scale,
  };
}

function plain(text: string): Caption {
  return [[text, Colour.Ink]];
}

function zoomed({ caption, panel }: Figure, zoom: number): Figure {
  return { caption, panel: zoom > 1 ? magnify(panel, zoom) : panel };
}

/** Round the change; of a large one, round its start. */
function closeUpBox(frames: Frames, size: Size): Box {
  const changed = changedBox(frames.expected, frames.actual, size);
  const [width, height] = [Math.min(CLOSE_UP.width, size.width), Math.min(CLOSE_UP.height, size.height)];
  const start = (middle: number, length: number, whole: number): number =>
    Math.max(0, Math.min(middle - (length >> 1), whole - length));
  const x = changed.width < width ? changed.x + (changed.width >> 1) : firstChangeX(frames, changed);
  const y = changed.y + (Math.min(changed.height, CLOSE_UP.height - 2 * MARKER_MARGIN) >> 1);
  return { x: start(x, width, size.width), y: start(y, height, size.height), width, height };
}

function transpose(rows: Figure[][]): Figure[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] as Figure));
}

/** `figuresWith` is given the panel of the difference, once for each row. */
function draw(frames: Frames, figuresWith: (difference: Panel) => Figure[], chosenScale?: number): Buffer {
  const size = frames.size ?? WHOLE_SCREEN;
  const { zoom, dot, scale } = layoutFor(size);
  const figures = (margin: number): Figure[] =>
    figuresWith(differencePanel(asBitmap(frames.expected, size), frames.actual, margin));
  const rows = [figures(Math.ceil((MARKER_MARGIN * dot) / zoom)).map((figure) => zoomed(figure, zoom))];
  if (scale === 1) {
    const box = closeUpBox(frames, size);
    const caption = plain(`${describeSize(box)} AT X ${box.x} Y ${box.y}`);
    const closeUpZoom = (dot * SCREEN_SIZE) / CLOSE_UP.width;
    rows.push(figures(1).map(({ panel }) => ({ caption, panel: magnify(panel, closeUpZoom, box) })));
  }
  return encodeSheet(
    size.width < STACKED_ASPECT * size.height ? rows : transpose(rows),
    dot,
    chosenScale ?? scale,
  );
}

/** The middle panel alone, not enlarged. */
export function differencePicture({ expected, actual }: Frames): Buffer {
  return encodePanel(differencePanel(asBitmap(expected), actual, MARKER_MARGIN));
}

/** `scale` is 1 or even. Without it, the size of the frames decides. */
export function failurePicture(frames: Frames, scale?: number): Buffer {
  const screen = (text: string, bits: Uint8Array): Figure => ({
    caption: plain(text),
    panel: screenPanel(asBitmap(bits, frames.size)),
  });
  const [expected, actual] = [screen("EXPECTED", frames.expected), screen("ACTUAL", frames.actual)];
  return draw(frames, (panel) => [expected, { caption: CHANGES, panel }, actual], scale);
}

/** The actual frame is the expected one with its strays added. */
export function straysPicture(frames: Frames): Buffer {
  return draw(frames, (panel) => [{ caption: STRAYS, panel }]);
}

/** Screens of unlike sizes have no difference to show. */
export function sizesPicture(expected: Bitmap, actual: Bitmap): Buffer {
  const { zoom, dot, scale } = layoutFor({
    width: Math.max(expected.width, actual.width),
    height: Math.max(expected.height, actual.height),
  });
  const figure = (text: string, bitmap: Bitmap): Figure => {
    const [width, height] = [
      Math.min(bitmap.width, MAX_UNLIKE_SIDE),
      Math.min(bitmap.height, MAX_UNLIKE_SIDE),
    ];
    const panel = { ...screenPanel(bitmap), width, height };
    return zoomed({ caption: plain(`${text} ${describeSize(bitmap)}`), panel }, zoom);
  };
  return encodeSheet([[figure("EXPECTED", expected), figure("ACTUAL", actual)]], dot, scale);
}
