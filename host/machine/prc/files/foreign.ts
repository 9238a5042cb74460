// Says what a file is, when it is not what was asked for.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: signatures of binary files
import { textAt } from "./bytes.js";
import { ProgramError } from "./program-error.js";

const LOOKED_AT_BYTES = 512;

type Kind = readonly [start: RegExp, description: string];

/** What a download leaves in place of the file. */
const STAND_INS: readonly Kind[] = [
  [/^$/, "it is empty"],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|!--|\?xml|html|head|body)/i, "it is a web page; download the file itself"],
  [/^version https:\/\/git-lfs/, "it is a Git LFS pointer; fetch the file with git lfs pull"],
];

const KINDS: readonly Kind[] = [
  ...STAND_INS,
  [/^(P5K|\s*UDVL)/, "it is a save of the dice games, not of a Palm program"],
  [/^(Microsoft C\/C\+\+ |BSJB)/, "it is a Windows debugging file, not a Palm database"],
  [/^MZ/, "it is a Windows program; if it is an installer, take the .prc files out of it first"],
  [
    /^(\x1f\x8b|BZh|\xfd7zXZ|7z\xbc\xaf|Rar!|SIT!|StuffIt|MSCF|..-lh\d-|.{257}ustar|\(This file must be conv)/s,
    "it is an archive, but not a zip; unpack it first",
  ],
  [/^\0\x05\x16\x07/, "it is only macOS's notes on a file; use the one whose name lacks the ._"],
  [/^(\x89PNG|GIF8|\xff\xd8\xff|%PDF)/, "it is a picture or a PDF"],
  [/^[\t-\r -\xff]+$/, "it is text, not a .prc, .pdb or .zip"],
];

function describe(bytes: Uint8Array, kinds: readonly Kind[]): string | undefined {
  const text = textAt(bytes, 0, LOOKED_AT_BYTES);
  return kinds.find(([start]) => start.test(text))?.[1];
}

export function isStandIn(bytes: Uint8Array): boolean {
  return describe(bytes, STAND_INS) !== undefined;
}

export function notPalm(bytes: Uint8Array, source: string): ProgramError {
  const cause = describe(bytes, KINDS) ?? "it is not a .prc, .pdb or .zip, or its start is damaged";
  return new ProgramError("not-palm", source, cause);
}
