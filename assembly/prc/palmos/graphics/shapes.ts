// Rectangles, frames and patterns, in the draw window.
import { Rectangle, Window } from "../../../generated/structures";
import { readable, writable } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { box } from "../scratch";
import { Byte, Direction, Short, Word } from "../types";
import { aimAt, CHECKERED, dropClip, Mode, paint, SOLID } from "./canvas";
import { RctCopyRectangle } from "./rectangles";
import {
  discardWindow,
  drawState,
  framed,
  frameWidth,
  shadowWidth,
  WinCopyRectangle,
  windows,
} from "./windows";

export const SIMPLE_FRAME = 0x0001;
export const ROUND_FRAME = 0x0401;
export const BOLD_FRAME = 0x0702;
export const POPUP_FRAME = 0x0205;
export const DIALOG_FRAME = 0x0302;

export const PATTERN_BYTES = 8;

export function customPattern(): u64 {
  return load<u64>(readable(drawState.pattern, PATTERN_BYTES));
}

/** Drawing in grey leaves its pattern in place of the program's own. */
export function adoptPattern(pattern: u64): u64 {
  store<u64>(writable(drawState.pattern, PATTERN_BYTES), pattern);
  return pattern;
}

export function WinGetPattern(pattern: Address): void {
  copyBytes(pattern, drawState.pattern, PATTERN_BYTES);
}

export function WinSetPattern(pattern: Address): void {
  copyBytes(drawState.pattern, pattern, PATTERN_BYTES);
}

/** How far a row is set in by the outside of a corner. Palm OS calls the corner's size a diameter, but it is the radius. */
function outerInset(radius: i32, row: i32): i32 {
  const rise = radius - row;
  let run = radius;
  // Bresenham's circle.
  while (rise > 0 && run * run + rise * rise - max(run, rise) >= radius * radius) run--;
  return radius - run;
}

/** A filled shape is what a frame one pixel wide would enclose. */
function innerInset(radius: i32, row: i32): i32 {
  return max(outerInset(radius, row) - 1, outerInset(radius, row + 1));
}

function rectangle(area: Rectangle, corner: i32, mode: Mode, pattern: u64): void {
  const x = area.x;
  const y = area.y;
  const width = area.width;
  const height = area.height;
  aimAt(windows.drawn);
  if (!corner) paint(x, y, width, height, mode, pattern);
  for (let row = 0; corner && row < height; row++) {
    const inset = innerInset(corner & 0xff, min(row, height - 1 - row));
    paint(x + inset, y + row, width - 2 * inset, 1, mode, pattern);
  }
}

export function WinDrawRectangle(area: Rectangle, corner: Word): void {
  rectangle(area, corner, Mode.Copy, SOLID);
}

export function WinEraseRectangle(area: Rectangle, corner: Word): void {
  rectangle(area, corner, Mode.Erase, SOLID);
}

export function WinInvertRectangle(area: Rectangle, corner: Word): void {
  rectangle(area, corner, Mode.Invert, SOLID);
}

export function WinFillRectangle(area: Rectangle, corner: Word): void {
  rectangle(area, corner, Mode.Copy, customPattern());
}

/** The canvas must be aimed. */
function paintFrame(frame: i32, area: Rectangle, mode: Mode, pattern: u64): void {
  const x = area.x;
  const y = area.y;
  const width = area.width;
  const height = area.height;
  const thickness = frameWidth(frame);
  const shadow = shadowWidth(frame);
  const corner = frame >> 8;
  for (let row = -thickness; thickness && row < height + thickness; row++) {
    const fromEdge = min(row, height - 1 - row);
    const outside = outerInset(corner, fromEdge + thickness) - thickness;
    if (row < 0 || row >= height) {
      const meetsShadow = shadow && row >= height;
      paint(x + outside, y + row, width - outside - (meetsShadow ? -thickness : outside), 1, mode, pattern);
    } else {
      const inside = innerInset(corner, fromEdge);
      paint(x + outside, y + row, inside - outside, 1, mode, pattern);
      paint(x + width - inside, y + row, inside - outside, 1, mode, pattern);
    }
  }
  paint(x + width + thickness, y + 1, shadow, height - 1, mode, pattern);
  paint(x + 1, y + height + thickness, width - 1, shadow, mode, pattern);
}

function frameInDrawWindow(frame: i32, area: Rectangle, mode: Mode, pattern: u64): void {
  aimAt(windows.drawn);
  paintFrame(frame, area, mode, pattern);
}

export function WinDrawRectangleFrame(frame: Word, area: Rectangle): void {
  frameInDrawWindow(frame, area, Mode.Copy, SOLID);
}

export function WinDrawGrayRectangleFrame(frame: Word, area: Rectangle): void {
  // Its first pixel is black, wherever that lies.
  const origin = windows.drawn.bounds;
  frameInDrawWindow(
    frame,
    area,
    Mode.Copy,
    adoptPattern((origin.x + origin.y + area.x + area.y) & 1 ? ~CHECKERED : CHECKERED),
  );
}

export function WinEraseRectangleFrame(frame: Word, area: Rectangle): void {
  frameInDrawWindow(frame, area, Mode.Erase, SOLID);
}

export function WinInvertRectangleFrame(frame: Word, area: Rectangle): void {
  frameInDrawWindow(frame, area, Mode.Invert, SOLID);
}

function wholeOf(window: Window): Rectangle {
  return box(0, 0, window.bounds.width, window.bounds.height);
}

export function WinDrawWindowFrame(): void {
  aimAt(windows.drawn);
  dropClip();
  paintFrame(windows.drawn.frame, wholeOf(windows.drawn), Mode.Copy, SOLID);
}

export function WinEraseWindow(): void {
  WinEraseRectangle(wholeOf(windows.drawn), 0);
}

export function eraseWithFrame(window: Window): void {
  const area = framed(window.frame, wholeOf(window));
  aimAt(window);
  dropClip();
  paint(area.x, area.y, area.width, area.height, Mode.Erase);
}

export function WinDeleteWindow(window: Window, erases: bool): void {
  if (erases) eraseWithFrame(window);
  discardWindow(window);
}

/** What is left behind is not erased, but given in `vacated`. */
export function WinScrollRectangle(
  area: Rectangle,
  direction: Byte,
  distance: Short,
  vacated: Rectangle,
): void {
  const kept = box(area.x, area.y, area.width, area.height);
  const rest = box(area.x, area.y, area.width, area.height);
  if (direction <= Direction.Down) {
    kept.height -= distance;
    rest.height = distance;
  } else {
    kept.width -= distance;
    rest.width = distance;
  }
  if (direction === Direction.Up) {
    kept.y += distance;
    rest.y += kept.height;
  } else if (direction === Direction.Left) {
    kept.x += distance;
    rest.x += kept.width;
  }
  const x = area.x + (direction === Direction.Right ? distance : 0);
  const y = area.y + (direction === Direction.Down ? distance : 0);
  WinCopyRectangle(Window.NONE, Window.NONE, kept, x, y, Mode.Copy);
  if (vacated.address) RctCopyRectangle(rest, vacated);
}
