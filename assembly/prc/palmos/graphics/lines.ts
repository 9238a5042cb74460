// Lines, in the draw window.

import { spend } from "../../kernel/task";
import { Short } from "../types";
import { aimAt, CHECKERED, canvas, DOTTED, Mode, paint, SOLID } from "./canvas";
import { adoptPattern, customPattern } from "./shapes";
import { windows } from "./windows";

const SLANTED_PIXEL_CYCLES = 570;

/** A line's ends, as it is cut down to the clip. */
class Ends {
  x1: i32 = 0;
  y1: i32 = 0;
  x2: i32 = 0;
  y2: i32 = 0;

  swap(): void {
    const x = this.x1;
    const y = this.y1;
    this.x1 = this.x2;
    this.y1 = this.y2;
    this.x2 = x;
    this.y2 = y;
  }

  /** Moves the first end along the line into the clip. Returns false if the line lies wholly to one side. */
  clipFirst(): bool {
    const y = max(canvas.top, min(canvas.originY + this.y1, canvas.bottom - 1)) - canvas.originY;
    if (y !== this.y1) {
      if (y > this.y1 ? y > this.y2 : y < this.y2) return false;
      this.x1 += <i32>((<i64>(this.x2 - this.x1) * (y - this.y1)) / (this.y2 - this.y1));
      this.y1 = y;
    }
    const x = max(canvas.left, min(canvas.originX + this.x1, canvas.right - 1)) - canvas.originX;
    if (x !== this.x1) {
      if (x > this.x1 ? x > this.x2 : x < this.x2) return false;
      this.y1 += <i32>((<i64>(this.y2 - this.y1) * (x - this.x1)) / (this.x2 - this.x1));
      this.x1 = x;
    }
    return true;
  }
}

const ends = new Ends();

/** It is traced from its lower end on the longer axis, so either direction gives the same pixels. */
function traceSlanted(mode: Mode, pattern: u64): void {
  const across = abs(ends.x2 - ends.x1);
  const down = abs(ends.y2 - ends.y1);
  const steps = max(across, down);
  if (across >= down ? ends.x2 < ends.x1 : ends.y2 < ends.y1) ends.swap();
  const x = ends.x1;
  const y = ends.y1;
  for (let step = 0; step <= steps; step++) {
    const aside = <i32>((<i64>step * min(across, down) + (steps >> 1)) / max(1, steps));
    if (across >= down) paint(x + step, ends.y2 > y ? y + aside : y - aside, 1, 1, mode, pattern);
    else paint(ends.x2 > x ? x + aside : x - aside, y + step, 1, 1, mode, pattern);
    spend(SLANTED_PIXEL_CYCLES);
  }
}

/** As on a Palm, the ends are clipped first, which may shift the rest by a pixel. */
function line(x1: i32, y1: i32, x2: i32, y2: i32, mode: Mode, pattern: u64): void {
  aimAt(windows.drawn);
  if (x1 === x2 || y1 === y2) {
    paint(min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1, mode, pattern);
    return;
  }
  ends.x1 = x1;
  ends.y1 = y1;
  ends.x2 = x2;
  ends.y2 = y2;
  if (!ends.clipFirst()) return;
  ends.swap();
  if (ends.clipFirst()) traceSlanted(mode, pattern);
}

export function WinDrawLine(x1: Short, y1: Short, x2: Short, y2: Short): void {
  line(x1, y1, x2, y2, Mode.Copy, SOLID);
}

export function WinDrawGrayLine(x1: Short, y1: Short, x2: Short, y2: Short): void {
  line(x1, y1, x2, y2, Mode.Copy, adoptPattern(y1 === y2 ? DOTTED : CHECKERED));
}

export function WinEraseLine(x1: Short, y1: Short, x2: Short, y2: Short): void {
  line(x1, y1, x2, y2, Mode.Erase, SOLID);
}

export function WinInvertLine(x1: Short, y1: Short, x2: Short, y2: Short): void {
  line(x1, y1, x2, y2, Mode.Invert, SOLID);
}

export function WinFillLine(x1: Short, y1: Short, x2: Short, y2: Short): void {
  line(x1, y1, x2, y2, Mode.Copy, customPattern());
}
