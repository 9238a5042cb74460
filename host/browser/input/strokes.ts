// Reads a hand's slanted Graffiti strokes before the device does, whose own reading recordings depend on.
import { contains } from "../../machine/find-control.js";
import { WRITING_AREA } from "../../machine/silkscreen.js";
import type { Send } from "../element/runner.js";

export type Point = [x: number, y: number];

/** Degrees off the nearest axis. Up to this the device reads a line as along it. */
const UPRIGHT = 23;
/** Up to this a line is meant to be along the axis. */
const LEANING = 33;
/** From this it is meant as a diagonal. In between it means nothing. */
const DIAGONAL = 37;
/** In pixels. The device takes anything smaller for a tap. */
const SHORTEST = 6;
/** How far a line may stray to a side, as a part of its length. */
const STRAY = 0.22;
/** How long a line waits for the one that would make it an X. */
export const CROSSING_MS = 700;
/** In pixels: of the neat X that the device is given. */
const X_SIZE = 20;

interface Slant {
  points: Point[];
  dx: number;
  dy: number;
  lean: number;
}

/** Undefined unless the stroke is a line that lies off both axes. */
function slantOf(points: Point[]): Slant | undefined {
  const [left, top] = points[0] as Point;
  const [right, bottom] = points.at(-1) as Point;
  const [dx, dy] = [right - left, bottom - top];
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  const lean = (Math.atan2(Math.min(across, down), Math.max(across, down)) * 180) / Math.PI;
  const isLine = points.every(
    ([x, y]) => Math.abs((x - left) * dy - (y - top) * dx) <= STRAY * (dx * dx + dy * dy),
  );
  return isLine && lean > UPRIGHT && Math.max(across, down) >= SHORTEST
    ? { points, dx, dy, lean }
    : undefined;
}

/** Whether it is the first line of an X as the device knows it, which alone means nothing. */
const isBackslash = ({ dx, dy }: Slant): boolean => dx > 0 && dy > 0;

/** Passes all input on, but a stroke only once it is whole and its meaning is plain. */
export function readingStrokes(send: Send, device: () => unknown): Send {
  /** A line that waits is for this device alone. */
  let writtenFor: unknown;
  let writing: Point[] | undefined;
  let waiting: Slant | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const draw = (...points: Point[]): void => {
    points.forEach((point, index) => {
      send(index ? "penMove" : "penDown", ...point);
    });
    send("penUp");
  };

  const stopWaiting = (): void => {
    const line = waiting;
    waiting = undefined;
    if (!line || device() !== writtenFor) return;
    const { points, dx, dy, lean } = line;
    const [x, y] = points[0] as Point;
    if (lean >= DIAGONAL || isBackslash(line)) draw(...points);
    else if (lean <= LEANING) draw([x, y], Math.abs(dx) > Math.abs(dy) ? [x + dx, y] : [x, y + dy]);
  };

  const read = (points: Point[]): void => {
    const line = slantOf(points);
    if (line && waiting && line.dx * line.dy * waiting.dx * waiting.dy < 0) {
      const { x, y } = WRITING_AREA;
      waiting = undefined;
      draw([x, y], [x + X_SIZE, y + X_SIZE]);
      draw([x + X_SIZE, y], [x, y + X_SIZE]);
      return;
    }
    stopWaiting();
    waiting = line;
    writtenFor = device();
    if (!line) draw(...points);
    else if (!isBackslash(line)) timer = setTimeout(stopWaiting, CROSSING_MS);
  };

  return (...action) => {
    if (action[0] === "focus") return send(...action);
    clearTimeout(timer);
    const points = writing;
    if (action[0] === "penDown" && contains(WRITING_AREA, action[1], action[2]))
      writing = [[action[1], action[2]]];
    else if (points && action[0] === "penMove") points.push([action[1], action[2]]);
    else {
      writing = undefined;
      if (points && action[0] === "penUp") return read(points);
      stopWaiting();
      send(...action);
    }
  };
}
