import { ProgramError } from "./program-error.js";

const MB = 1024 * 1024;

/** What the handheld stores from files, counted as the sizes of the .prc and .pdb files. */
export const MAX_STORED_BYTES = 7 * MB;
export const MAX_DATABASES = 256;

/** The files as they are given, all together. An archive may be mostly manuals and pictures. */
export const MAX_FILES = 1024;
export const MAX_FILE_BYTES = 64 * MB;

/** All archives together. Only databases and inner archives are expanded, so only they count. */
export const MAX_MEMBERS = 5000;
export const MAX_EXPANDED_BYTES = 64 * MB;
export const MAX_ZIP_DEPTH = 4;

export function checkLimit(source: string, amount: number, most: number, unit: string): void {
  if (amount <= most) return;
  throw new ProgramError(
    "too-large",
    source,
    `it is too large: that makes ${amount} ${unit}; allowed: ${most}`,
  );
}
