// One comparison for a test runner, with its failure as a message.
import { isAbsolute, relative } from "node:path";
import { realPath } from "../disk-paths.js";
import { removeIfAble, writeWhole } from "../files.js";
import type { Strays } from "../media/black-and-white.js";
import { type Bitmap, sameBitmap, sameSize } from "../media/frame.js";
import { encodeBitmap } from "../media/write-png.js";
import { printable } from "../output.js";
import { type Legend, textCrop } from "./difference.js";
import { failurePicture, sizesPicture, straysPicture } from "./failure-picture.js";
import { compareBitmap, writeIfAble } from "./golden.js";
import { detailLines } from "./mismatch.js";
import type { Screen } from "./read-screen.js";

export interface Request {
  name: string;
  golden: string;
  picture: string;
  accept: string;
  /** Which goldens may be written: any, only missing ones, or none. */
  write: "all" | "new" | "none";
  claims: Claims;
}

export interface Verdict {
  failure?: string;
  /** The failure's picture, if there is one. */
  picture?: string;
  /** What the golden holds, where it differs. */
  expected?: Bitmap;
  written?: "added" | "updated";
}

/**
 * By real path, the screen that each golden has passed with in this run, and the one that it held before.
 * Without this, two screens of one name would overwrite each other in an update, and both pass.
 */
export type Claims = Map<string, { bitmap: Bitmap; replaced?: Bitmap }>;

const RENAME = "give this snapshot its own name, since another screen has this one";
const STRAY_LEGEND: Legend = { signs: ".?.#", key: "? grey or colour, # ink" };
const WHITE_ON_CLEAR =
  "the picture is white on transparent, and both count as paper; fill its background with black first";

/** From the working folder, if it lies under it. */
export function shownPath(path: string): string {
  const short = relative("", path);
  return short.startsWith("..") || isAbsolute(short) ? path : short;
}

function explain(name: string, message: string, details: Parameters<typeof detailLines>[0] = {}): string {
  const picture = details.picture && shownPath(details.picture);
  return printable([`${name}: ${message}`, ...detailLines({ ...details, picture })].join("\n"));
}

function refuseStrays(bitmap: Bitmap, { bits, box, message }: Strays, request: Request): Verdict {
  const withStrays = bitmap.bits.map((ink, at) => ink | (bits[at] as number));
  const frames = { expected: bitmap.bits, actual: withStrays, size: bitmap };
  const picture = writeIfAble(request.picture, straysPicture(frames));
  const excerpt = textCrop(frames, box, STRAY_LEGEND);
  return { failure: explain(request.name, `the picture ${message}`, { excerpt, picture }), picture };
}

function drawChange(expected: Bitmap, actual: Bitmap): Buffer {
  return sameSize(expected, actual)
    ? failurePicture({ expected: expected.bits, actual: actual.bits, size: actual })
    : sizesPicture(expected, actual);
}

/** Whether a golden could hold all that the screen shows. */
export function isBlackAndWhite({ strays, isWhiteOnClear }: Screen): boolean {
  return !strays && !isWhiteOnClear;
}

export function checkScreen({ bitmap, strays, isWhiteOnClear, controls }: Screen, request: Request): Verdict {
  const { name, golden, accept, write, claims } = request;
  removeIfAble(request.picture);
  if (strays) return refuseStrays(bitmap, strays, request);
  if (isWhiteOnClear) return { failure: explain(name, WHITE_ON_CLEAR) };
  const { mismatch, expected } = compareBitmap(golden, bitmap, controls);
  const claim = claims.get(realPath(golden));
  if (!mismatch) {
    if (!claim || !sameBitmap(claim.bitmap, bitmap)) claims.set(realPath(golden), { bitmap });
    return {};
  }
  const isMissing = mismatch.kind === "missing";
  // A claim lapses if someone has since changed or deleted the file.
  const clashes = claim && expected && sameBitmap(claim.bitmap, expected);
  if (!clashes && (write === "all" || (write === "new" && isMissing))) {
    writeWhole(golden, encodeBitmap(bitmap));
    claims.set(realPath(golden), { bitmap, replaced: expected });
    return { written: isMissing ? "added" : "updated" };
  }
  // The golden was this screen's until the other took its name, so it is given back.
  if (clashes && claim.replaced && sameBitmap(claim.replaced, bitmap)) {
    writeWhole(golden, encodeBitmap(bitmap));
    claims.set(realPath(golden), { bitmap });
  }
  const picture = expected && writeIfAble(request.picture, drawChange(expected, bitmap));
  const details = { ...mismatch, golden: shownPath(golden), picture, accept: clashes ? RENAME : accept };
  return { failure: explain(name, mismatch.message, details), picture, expected };
}
