// Cuts the difference between two frames into patches, each of which can be recognised on another screen.
import { createHash } from "node:crypto";
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { Control } from "../../machine/types.js";
import { type Box, forEachChange, inkAt } from "../media/frame.js";
import type { Frames } from "./difference.js";

/** Changed pixels this near are one patch. */
const REACH = 2;
/** A patch with fewer pixels looks like too many others, and is known by its place instead. */
const DISTINCT_PIXELS = 4;
/** Palm OS draws a control's frame just outside its bounds. */
const FRAME_WIDTH = 1;
const DIGEST_DIGITS = 10;

export interface Patch {
  /** Each is y * SCREEN_SIZE + x. */
  pixels: number[];
  /** Equal for patches that are the same change. */
  look: string;
  /** The controls that it lies in, by role and place, since a text's name is its content. With none, its look. */
  sites: string[];
}

/** The changed pixels that no patch has yet. All are taken by the end of each call. */
const untaken = new Uint8Array(SCREEN_SIZE * SCREEN_SIZE);
const contents = new Uint8Array(SCREEN_SIZE * SCREEN_SIZE);

export function digest(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha1");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, DIGEST_DIGITS);
}

export function unite(one: Box, other: Box): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const width = Math.max(one.x + one.width, other.x + other.width) - x;
  return { x, y, width, height: Math.max(one.y + one.height, other.y + other.height) - y };
}

function gather(first: number): { pixels: number[]; box: Box } {
  const pixels = [first];
  untaken[first] = 0;
  const top = Math.floor(first / SCREEN_SIZE);
  let [left, right, bottom] = [SCREEN_SIZE, 0, top];
  for (const pixel of pixels) {
    const x = pixel % SCREEN_SIZE;
    const y = (pixel - x) / SCREEN_SIZE;
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
    for (let row = Math.max(0, y - REACH); row <= Math.min(SCREEN_SIZE - 1, y + REACH); row++) {
      const last = row * SCREEN_SIZE + Math.min(SCREEN_SIZE - 1, x + REACH);
      for (let near = row * SCREEN_SIZE + Math.max(0, x - REACH); near <= last; near++) {
        if (untaken[near]) pixels.push(near);
        untaken[near] = 0;
      }
    }
  }
  return { pixels, box: { x: left, y: top, width: right - left + 1, height: bottom - top + 1 } };
}

function holds({ x, y, width, height }: Box, pixel: number): boolean {
  const across = (pixel % SCREEN_SIZE) - x + FRAME_WIDTH;
  const down = Math.floor(pixel / SCREEN_SIZE) - y + FRAME_WIDTH;
  return across >= 0 && across < width + 2 * FRAME_WIDTH && down >= 0 && down < height + 2 * FRAME_WIDTH;
}

/** Whether each pixel of the box is added, removed or neither. What lies round it makes no difference. */
function draw(actual: Uint8Array, pixels: readonly number[], { x, y, width, height }: Box): Uint8Array {
  const drawing = contents.subarray(0, width * height).fill(0);
  for (const pixel of pixels) {
    const column = pixel % SCREEN_SIZE;
    const row = (pixel - column) / SCREEN_SIZE;
    drawing[(row - y) * width + column - x] = 1 + inkAt(actual, column, row);
  }
  return drawing;
}

/** A patch in a control is the same wherever a control of that role has it: a die's pip, a button's border. */
export function findPatches({ expected, actual }: Frames, controls: readonly Control[]): Patch[] {
  const changed: number[] = [];
  forEachChange(expected, actual, (x, y) => changed.push(y * SCREEN_SIZE + x));
  for (const pixel of changed) untaken[pixel] = 1;
  const patches: Patch[] = [];
  for (const first of changed) {
    if (!untaken[first]) continue;
    const { pixels, box } = gather(first);
    const near = controls.filter(({ y, height }) => y <= box.y + box.height && box.y <= y + height);
    const owners = near.filter((control) => pixels.some((pixel) => holds(control, pixel)));
    const roams = owners.length > 0 && pixels.length >= DISTINCT_PIXELS;
    const anchor = roams ? [...new Set(owners.map(({ role }) => role))].sort() : [box.x, box.y];
    const look = digest(`${anchor} ${box.width} `, draw(actual, pixels, box));
    const sites = owners.length ? owners.map(({ role, x, y }) => `${role} ${x} ${y}`) : [look];
    patches.push({ pixels, look, sites });
  }
  return patches;
}

/** The expected frame, once these changes are made. */
export function applyPatches(expected: Uint8Array, patches: readonly Patch[]): Uint8Array {
  const frame = expected.slice();
  for (const { pixels } of patches) {
    for (const pixel of pixels) frame[pixel >> 3] = (frame[pixel >> 3] as number) ^ (0x80 >> (pixel & 7));
  }
  return frame;
}
