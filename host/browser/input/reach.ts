// Lets a finger that just misses a small control press it. The device's own targets stay as they
// are, since a recording's misses must go on missing.
import { contains, takesPen, within } from "../../machine/find-control.js";
import type { Bounds, Control } from "../../machine/types.js";
import type { Point } from "./strokes.js";

/** In LCD pixels. A control reaches beyond each side by as much as it is smaller than this. */
const FINGER = 14;

/** The nearest point of the target if it is in reach, or else the point itself. */
export function reachFor({ x, y, width, height }: Bounds, point: Point): Point {
  const [atX, atY] = point;
  const [nearX, nearY] = [within(atX, x, width), within(atY, y, height)];
  const spans = (gap: number, size: number): boolean => Math.abs(gap) <= Math.max(0, FINGER - size);
  return spans(nearX - atX, width) && spans(nearY - atY, height) ? [nearX, nearY] : point;
}

/** The control that a touch is on, or else the nearest that reaches it. */
export function aimedAt(controls: Control[], point: Point): Control | undefined {
  // A touch beside a menu or a list is meant to close it.
  if (controls.some(({ role }) => role === "menu" || role === "option")) return undefined;
  const miss = (control: Control): number => {
    const [x, y] = reachFor(control, point);
    return contains(control, x, y) ? Math.hypot(x - point[0], y - point[1]) : Infinity;
  };
  return controls
    .filter((control) => takesPen(control) && miss(control) < Infinity)
    .sort((one, other) => miss(one) - miss(other) || one.width - other.width)[0];
}
