// Compares a screen or a sound with its golden file. The command line and palm5000/testing share this.
import { existsSync } from "node:fs";
import type { Control } from "../../machine/types.js";
import { decodeFile } from "../../script/decode.js";
import { toDisk } from "../disk-paths.js";
import { readBytes, writeWhole } from "../files.js";
import { BadPicture } from "../media/black-and-white.js";
import { type Bitmap, sameFrame, sameSize } from "../media/frame.js";
import { decodeFrame, decodeGolden, wrongSize } from "../media/read-png.js";
import { count } from "../output.js";
import { UsageError } from "../usage-error.js";
import { describeControls, describePixels, type Frames, measure, textCrop } from "./difference.js";
import { failurePicture } from "./failure-picture.js";
import { MISSING, type Mismatch } from "./mismatch.js";

export const PICTURE_ENDING = ".png";
export const SOUND_ENDING = ".tones.txt";
export const FAILURE_ENDING = ".diff.png";
export const FAILURES_FOLDER = "__failures__";

const MAX_GOLDEN_BYTES = 20_000_000;
const SHOWN_SOUNDS = 12;
const SOUND_LINE = /^(silence$|at \d+ ms: )/;

/** A golden's content, or why there is none. */
function load<Content>(path: string, decode: (file: Buffer) => Content): { content: Content } | Mismatch {
  try {
    return { content: decode(readBytes(path, MAX_GOLDEN_BYTES)) };
  } catch (error) {
    if (error instanceof BadPicture) return { kind: "unreadable", message: `the golden ${error.message}` };
    if (!(error instanceof UsageError)) throw error;
    return existsSync(toDisk(path)) ? { kind: "unreadable", message: error.message } : MISSING;
  }
}

/** Whatever an editor or Git did to its spaces and line ends. */
function decodeSound(file: Buffer): string[] {
  const lines = decodeFile(file).split(/[\r\n]+/);
  return lines.map((line) => line.trim().replace(/\s+/g, " ")).filter(Boolean);
}

export function encodeSound(lines: readonly string[]): string {
  return `${lines.join("\n")}\n`;
}

/** Whether a file is one that --update could have written. */
export function isGolden(path: string): boolean {
  if (path.endsWith(PICTURE_ENDING)) return "content" in load(path, decodeFrame);
  const sound = path.endsWith(SOUND_ENDING) ? load(path, decodeSound) : MISSING;
  return "content" in sound && sound.content.every((line) => SOUND_LINE.test(line));
}

/** `readControls` is called only if pixels differ. */
function compareFrames(frames: Frames, readControls?: () => Control[]): Mismatch | undefined {
  if (sameFrame(frames.expected, frames.actual)) return undefined;
  const difference = measure(frames, readControls?.() ?? []);
  return {
    kind: "pixels",
    message: describePixels(difference),
    where: readControls && describeControls(difference),
    excerpt: textCrop(frames, difference.box),
    difference,
    ...frames,
  };
}

export function compareScreen(
  path: string,
  actual: Uint8Array,
  readControls?: () => Control[],
): Mismatch | undefined {
  const golden = load(path, decodeFrame);
  if (!("content" in golden)) return { ...golden, actual };
  return compareFrames({ expected: golden.content, actual }, readControls);
}

/** For a screen of any size. It gives the golden too, whatever size that has. */
export function compareBitmap(
  path: string,
  actual: Bitmap,
  readControls?: () => Control[],
): { mismatch?: Mismatch; expected?: Bitmap } {
  const golden = load(path, (file) => decodeGolden(file, actual));
  if (!("content" in golden)) return { mismatch: golden };
  const expected = golden.content;
  const mismatch: Mismatch | undefined = sameSize(expected, actual)
    ? compareFrames({ expected: expected.bits, actual: actual.bits, size: actual }, readControls)
    : { kind: "pixels", message: `the golden ${wrongSize(expected, actual)}` };
  return { mismatch, expected };
}

export function compareSound(path: string, actual: readonly string[]): Mismatch | undefined {
  const golden = load(path, decodeSound);
  if (!("content" in golden)) return golden;
  const expected = golden.content;
  if (expected.join("\n") === actual.join("\n")) return undefined;
  const firstChange = [...expected, ""].findIndex((line, index) => line !== actual[index]);
  // Each line has its time in it, so one that is on both sides has not changed.
  const side = (sign: string, lines: readonly string[], others: ReadonlySet<string>): string[] => {
    const changed = lines.filter((line) => !others.has(line));
    const more =
      changed.length > SHOWN_SOUNDS ? [`and ${count(changed.length - SHOWN_SOUNDS, "more line")}`] : [];
    return [...changed.slice(0, SHOWN_SOUNDS), ...more].map((line) => `${sign} ${line}`);
  };
  return {
    kind: "sound",
    message: `the sound differs from line ${firstChange + 1} of its golden on (- expected, + actual)`,
    excerpt: [...side("-", expected, new Set(actual)), ...side("+", actual, new Set(expected))],
  };
}

/** Returns the path, or undefined if there is no picture: a read-only disk must not hide the failure itself. */
export function writeIfAble(path: string, picture: Buffer): string | undefined {
  try {
    writeWhole(path, picture);
    return path;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

export function writeFailurePicture(
  path: string,
  { expected, actual }: Partial<Frames>,
  scale?: number,
): string | undefined {
  return expected && actual && writeIfAble(path, failurePicture({ expected, actual }, scale));
}
