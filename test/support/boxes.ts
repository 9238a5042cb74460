interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Boxes that only touch may share this much, in CSS pixels, through rounding. */
const ROUNDING = 0.1;

export function overlap(one: Box, other: Box): boolean {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return across > ROUNDING && down > ROUNDING;
}
