// How two frames differ, in numbers and as text.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { Control } from "../../machine/types.js";
import { cite } from "../../script/suggest.js";
import {
  type Box,
  changedBox,
  describeBox,
  forEachChange,
  inkAt,
  type Size,
  WHOLE_SCREEN,
} from "../media/frame.js";
import { count } from "../output.js";

const CROP = { margin: 3, width: 80, height: 24 };
const LISTED_CONTROLS = 8;

/** How a crop is written. The signs are for paper, added ink, removed ink and unchanged ink. */
export interface Legend {
  signs: string;
  key: string;
}

const CHANGES: Legend = { signs: ".+-#", key: "+ added, - removed, # unchanged ink" };

export interface Frames {
  expected: Uint8Array;
  actual: Uint8Array;
  /** Of both, where they are not a Machine's. */
  size?: Size;
}

export interface Difference {
  pixels: number;
  /** Ink that only the actual frame has. */
  added: number;
  removed: number;
  box: Box;
  /** Those with the most changed pixels first. */
  controls: { role: string; name: string; pixels: number }[];
}

/** An index into a legend's signs. */
function changeAt({ expected, actual, size }: Frames, x: number, y: number): number {
  return 2 * inkAt(expected, x, y, size) + inkAt(actual, x, y, size);
}

/** The x of the first change, which is in the top row of its box. */
export function firstChangeX({ expected, actual, size }: Frames, box: Box): number {
  let { x } = box;
  while (inkAt(expected, x, box.y, size) === inkAt(actual, x, box.y, size)) x++;
  return x;
}

function grow({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** For each pixel, 1 more than the index of the smallest control that it lies in, or 0. */
const owners = new Uint16Array(SCREEN_SIZE * SCREEN_SIZE);

/** Maps at least the pixels in `within`. */
function mapOwners(largestFirst: readonly Control[], within: Box): void {
  owners.fill(0);
  // Palm OS draws a control's frame just outside its bounds. What is painted last wins.
  for (const by of [1, 0]) {
    largestFirst.forEach((control, index) => {
      const { x, y, width, height } = grow(control, by);
      const [left, right] = [Math.max(within.x, x), Math.min(within.x + within.width, x + width)];
      const bottom = Math.min(within.y + within.height, y + height);
      for (let row = Math.max(within.y, y); left < right && row < bottom; row++) {
        owners.fill(index + 1, row * SCREEN_SIZE + left, row * SCREEN_SIZE + right);
      }
    });
  }
}

/** Each pixel counts for the smallest control that it lies in. Only a Machine's screen has controls. */
export function measure({ expected, actual, size }: Frames, controls: readonly Control[]): Difference {
  const largestFirst = controls
    .toSorted((one, other) => one.width * one.height - other.width * other.height)
    .reverse();
  const box = changedBox(expected, actual, size);
  mapOwners(largestFirst, box);
  const counts = new Map<Control, number>();
  let [pixels, added] = [0, 0];
  const tally = (x: number, y: number): void => {
    pixels++;
    added += inkAt(actual, x, y, size);
    const owner = controls.length && owners[y * SCREEN_SIZE + x];
    const control = owner && largestFirst[owner - 1];
    if (control) counts.set(control, (counts.get(control) ?? 0) + 1);
  };
  forEachChange(expected, actual, tally, size);
  return {
    pixels,
    added,
    removed: pixels - added,
    box,
    controls: [...counts]
      .map(([{ role, name }, pixels]) => ({ role, name, pixels }))
      .sort((one, other) => other.pixels - one.pixels),
  };
}

export function describePixels({ pixels, added, removed, box }: Difference): string {
  return `${count(pixels, "pixel")} differ${pixels === 1 ? "s" : ""} (${added} added, ${removed} removed) in ${describeBox(box)}`;
}

export function describeControls({ pixels, controls }: Difference): string {
  const parts = controls
    .slice(0, LISTED_CONTROLS)
    .map(({ role, name, pixels }) => `${pixels} in ${role} ${cite(name.replace(/\s+/g, " "))}`);
  if (controls.length > LISTED_CONTROLS)
    parts.push(`some in ${count(controls.length - LISTED_CONTROLS, "more control")}`);
  const outside = controls.reduce((left, control) => left - control.pixels, pixels);
  return [...parts, ...(outside ? [`${outside} outside any control`] : [])].join(", ");
}

/** The change and its surroundings; of a large change, the part where it starts. */
export function textCrop(frames: Frames, box: Box, { signs, key }: Legend = CHANGES): string[] {
  const { width, height } = frames.size ?? WHOLE_SCREEN;
  const around = grow(box, CROP.margin);
  const firstX = firstChangeX(frames, box);
  const end = Math.min(width, around.x + around.width);
  const left = Math.max(0, around.x, Math.min(firstX - CROP.width / 2, end - CROP.width));
  const right = Math.min(end, left + CROP.width);
  const top = Math.max(0, around.y);
  const bottom = Math.min(height, around.y + around.height, top + CROP.height);
  const partial = left > box.x || right < box.x + box.width || bottom < box.y + box.height;
  const lines = [`${partial ? "part of it, " : ""}x ${left} to ${right - 1} (${key}):`];
  const labelLength = `y ${Math.max(SCREEN_SIZE, bottom) - 1}`.length;
  const row = Buffer.allocUnsafe(right - left);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) row[x - left] = signs.charCodeAt(changeAt(frames, x, y));
    lines.push(`${`y ${y}`.padEnd(labelLength)} ${row.toString("latin1")}`);
  }
  return lines;
}
