// Rectangles.
import { Rectangle } from "../../../generated/structures";
import { copyBytes } from "../bytes";
import { box } from "../scratch";
import { Short } from "../types";

export function RctSetRectangle(rectangle: Rectangle, x: Short, y: Short, width: Short, height: Short): void {
  RctCopyRectangle(box(x, y, width, height), rectangle);
}

export function RctCopyRectangle(from: Rectangle, to: Rectangle): void {
  copyBytes(to.address, from.address, Rectangle.BYTES);
}

export function inset(rectangle: Rectangle, by: i32): Rectangle {
  return box(rectangle.x + by, rectangle.y + by, rectangle.width - 2 * by, rectangle.height - 2 * by);
}

export function RctInsetRectangle(rectangle: Rectangle, by: Short): void {
  RctCopyRectangle(inset(rectangle, by), rectangle);
}

export function RctOffsetRectangle(rectangle: Rectangle, x: Short, y: Short): void {
  rectangle.x += x;
  rectangle.y += y;
}

export function RctPtInRectangle(x: Short, y: Short, rectangle: Rectangle): bool {
  return (
    x >= rectangle.x &&
    x < rectangle.x + rectangle.width &&
    y >= rectangle.y &&
    y < rectangle.y + rectangle.height
  );
}

export function RctGetIntersection(one: Rectangle, other: Rectangle, result: Rectangle): void {
  const x = max(one.x, other.x);
  const y = max(one.y, other.y);
  const width = min(one.x + one.width, other.x + other.width) - x;
  const height = min(one.y + one.height, other.y + other.height) - y;
  if (width > 0 && height > 0) RctSetRectangle(result, x, y, width, height);
  else RctSetRectangle(result, 0, 0, 0, 0);
}

export function overlap(one: Rectangle, other: Rectangle): bool {
  const shared = box(0, 0, 0, 0);
  RctGetIntersection(one, other, shared);
  return shared.width > 0 && shared.height > 0;
}
