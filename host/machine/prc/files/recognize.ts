import { textAt } from "./bytes.js";
import { seemsDatabase } from "./database.js";

const PROGRAM_NAME = /\.(prc|pdb|pqa|zip)$/i;
/** A zip, or a Windows program that may unpack one. */
const ARCHIVE_START = /^(PK|MZ)/;

/** By its first bytes. A file that is only named as one counts too, so that the loader says what it is instead. */
export function isProgramFile(path: string, start: Uint8Array): boolean {
  return seemsDatabase(start) || ARCHIVE_START.test(textAt(start, 0, 2)) || PROGRAM_NAME.test(path);
}
