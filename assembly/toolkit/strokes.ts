// Recognises one Graffiti stroke. A straight one is known by its direction. Any other is scaled
// to a square, spread evenly along its length, and matched elastically against each template.
import { Texts } from "../generated/toolkit";
import { characterAt, fromLine, lineLength, SPACE, Text } from "./text";

/** What a stroke means, where that is not a character. */
export enum Gesture {
  None,
  Backspace,
  Return,
  Shift,
  Command,
  /** The first half of an X in two strokes. */
  Backslash,
}

const DIGIT_ZERO = 0x30;
const DIGIT_ONE = 0x31;
const DIGIT_NINE = 0x39;
const SMALL_I = 0x69;

const MAX_POINTS = 256;
/** In pixels. Anything smaller is a tap. */
const SMALLEST_STROKE: f32 = 6;
/** Points nearer together than this part of the stroke's size are tremor. */
const TREMOR: f32 = 0.14;
/** A stroke is straight if it strays no more than this part of its length to either side… */
const STRAIGHT_STRAY: f32 = 0.2;
/** …and is no longer than this many times the distance between its ends. */
const STRAIGHT_DETOUR: f32 = 1.25;
/** The steepest slope that still counts as along an axis. */
const AXIS_SLOPE: f32 = 0.45;

const SAMPLES = 32;
/** How many samples ahead or behind its partner a sample may be. */
const WARP = 6;
/** Against distance in the unit square. */
const DIRECTION_WEIGHT: f32 = 0.12;
/** Matches at this slant to each side are tried too. */
const SLANT: f32 = 0.25;
/** The worst match that is still a character. */
const MAX_COST: f32 = 1.9;
/** How many times longer than its template a stroke may be. */
const MAX_DETOUR: f32 = 1.3;

function distance(dx: f32, dy: f32): f32 {
  return sqrt<f32>(dx * dx + dy * dy);
}

class Path {
  readonly xs: StaticArray<f32> = new StaticArray<f32>(MAX_POINTS);
  readonly ys: StaticArray<f32> = new StaticArray<f32>(MAX_POINTS);
  count: i32 = 0;

  add(x: f32, y: f32): void {
    this.xs[this.count] = x;
    this.ys[this.count++] = y;
  }

  gap(from: i32, to: i32): f32 {
    return distance(this.xs[to] - this.xs[from], this.ys[to] - this.ys[from]);
  }

  get length(): f32 {
    let length: f32 = 0;
    for (let index = 1; index < this.count; index++) length += this.gap(index - 1, index);
    return length;
  }

  /** Draws each point towards its neighbours where both are near. Far-apart points are corners. */
  smooth(near: f32): void {
    for (let index = 1; index < this.count - 1; index++) {
      if (max(this.gap(index - 1, index), this.gap(index, index + 1)) > near) continue;
      this.xs[index] = (this.xs[index - 1] + this.xs[index] + this.xs[index + 1]) / 3;
      this.ys[index] = (this.ys[index - 1] + this.ys[index] + this.ys[index + 1]) / 3;
    }
  }

  /** Keeps the ends, and between them each point that is `spacing` from the last one kept. */
  thin(spacing: f32): void {
    const count = this.count;
    this.count = 1;
    for (let index = 1; index < count; index++) {
      if (this.gap(this.count - 1, index) >= spacing || index === count - 1)
        this.add(this.xs[index], this.ys[index]);
    }
  }
}

/** The span of the values. With `rescale`, moves them to run from 0 to 1. */
function span(values: StaticArray<f32>, count: i32, rescale: bool = false): f32 {
  let least = values[0];
  let most = least;
  for (let index = 1; index < count; index++) {
    least = min(least, values[index]);
    most = max(most, values[index]);
  }
  for (let index = 0; rescale && index < count; index++)
    values[index] = (values[index] - least) / max<f32>(most - least, 1);
  return most - least;
}

const stroke = new Path();
const draft = new Path();
const written = new Path();
const template = new Path();
const costs = new StaticArray<f32>(SAMPLES + 1);

export function beginStroke(): void {
  stroke.count = 0;
}

export function extendStroke(x: i32, y: i32): void {
  for (let spacing: f32 = 1; stroke.count === MAX_POINTS; spacing *= 2) stroke.thin(spacing);
  stroke.add(<f32>x, <f32>y);
}

/** Scales the draft to the unit square and cuts it into equal steps. Returns its length there. */
function sampleDraft(into: Path): f32 {
  span(draft.xs, draft.count, true);
  span(draft.ys, draft.count, true);
  const length = draft.length;
  into.count = 0;
  let passed: f32 = 0;
  for (let index = 1; into.count <= SAMPLES; ) {
    const gap = draft.gap(index - 1, index);
    const along = (length * <f32>into.count) / <f32>SAMPLES - passed;
    if (along > gap && index < draft.count - 1) {
      passed += gap;
      index++;
    } else {
      const part: f32 = gap > 0 ? along / gap : 0;
      const x = draft.xs[index - 1];
      const y = draft.ys[index - 1];
      into.add(x + part * (draft.xs[index] - x), y + part * (draft.ys[index] - y));
    }
  }
  return length;
}

/** Dynamic time warping of the written stroke's steps against the template's. */
function mismatch(writtenLength: f32, templateLength: f32): f32 {
  const writtenScale = <f32>SAMPLES / writtenLength;
  const templateScale = <f32>SAMPLES / templateLength;
  for (let step = 0; step <= SAMPLES; step++) costs[step] = f32.MAX_VALUE;
  for (let row = 1; row <= SAMPLES; row++) {
    let diagonal: f32 = row === 1 ? 0 : f32.MAX_VALUE;
    for (let column = 1; column <= SAMPLES; column++) {
      const before = min(diagonal, min(costs[column], costs[column - 1]));
      diagonal = costs[column];
      costs[column] = f32.MAX_VALUE;
      if (abs(row - column) > WARP) continue;
      const dx = written.xs[row] - template.xs[column];
      const dy = written.ys[row] - template.ys[column];
      const turnX =
        (written.xs[row] - written.xs[row - 1]) * writtenScale -
        (template.xs[column] - template.xs[column - 1]) * templateScale;
      const turnY =
        (written.ys[row] - written.ys[row - 1]) * writtenScale -
        (template.ys[column] - template.ys[column - 1]) * templateScale;
      costs[column] = before + dx * dx + dy * dy + DIRECTION_WEIGHT * (turnX * turnX + turnY * turnY);
    }
  }
  return costs[SAMPLES];
}

/** A template is a line of text: its character, then a digit each for x and y of each point. */
export function templatePoints(entry: Text): i32 {
  return lineLength(entry) >> 1;
}

export function templateX(entry: Text, point: i32): i32 {
  return characterAt(entry, 1 + 2 * point) - DIGIT_ZERO;
}

export function templateY(entry: Text, point: i32): i32 {
  return templateX(entry + 1, point);
}

function nearestTemplate(digits: bool): i32 {
  let nearest: i32 = Gesture.None;
  let least = MAX_COST;
  for (let slant = -SLANT; slant <= SLANT; slant += SLANT) {
    draft.count = 0;
    for (let index = 0; index < stroke.count; index++)
      draft.add(stroke.xs[index] + slant * stroke.ys[index], stroke.ys[index]);
    const writtenLength = sampleDraft(written);
    for (let entry = Texts.Strokes; entry; entry = fromLine(entry, 1)) {
      const character = characterAt(entry);
      if (character <= DIGIT_NINE !== digits || templatePoints(entry) === 2) continue;
      draft.count = 0;
      for (let point = 0; point < templatePoints(entry); point++)
        draft.add(<f32>templateX(entry, point), <f32>templateY(entry, point));
      const templateLength = sampleDraft(template);
      if (writtenLength > MAX_DETOUR * templateLength) continue;
      const cost = mismatch(writtenLength, templateLength);
      if (cost < least) {
        least = cost;
        nearest = character;
      }
    }
  }
  return nearest;
}

function isStraight(dx: f32, dy: f32): bool {
  const chord = distance(dx, dy);
  for (let index = 1; index < stroke.count; index++) {
    const stray = abs((stroke.xs[index] - stroke.xs[0]) * dy - (stroke.ys[index] - stroke.ys[0]) * dx);
    if (stray > STRAIGHT_STRAY * chord * chord) return false;
  }
  return stroke.length <= STRAIGHT_DETOUR * chord;
}

function strokeSize(): f32 {
  return max(span(stroke.xs, stroke.count), span(stroke.ys, stroke.count));
}

export function isTap(): bool {
  return strokeSize() < SMALLEST_STROKE;
}

/** A character from space up, or else a Gesture. */
export function recognizeStroke(digits: bool): i32 {
  assert(!isTap(), "the stroke has a size");
  const tremor = strokeSize() * TREMOR;
  stroke.smooth(2 * tremor);
  stroke.thin(tremor);
  const dx = stroke.xs[stroke.count - 1] - stroke.xs[0];
  const dy = stroke.ys[stroke.count - 1] - stroke.ys[0];
  if (!isStraight(dx, dy)) return nearestTemplate(digits);
  if (abs(dy) < AXIS_SLOPE * abs(dx)) return dx > 0 ? SPACE : Gesture.Backspace;
  if (abs(dx) < AXIS_SLOPE * abs(dy)) return dy < 0 ? Gesture.Shift : digits ? DIGIT_ONE : SMALL_I;
  if (dy > 0) return dx > 0 ? Gesture.Backslash : Gesture.Return;
  return dx > 0 ? Gesture.Command : Gesture.None;
}
