import { TRANSFER_BYTES } from "../../assembly/protocol.js";
import { fromBase64 } from "./base64.js";
import { refuse } from "./checks.js";
import { SaveError } from "./save-error.js";

export type SaveSource = ArrayBufferView | ArrayBuffer | string;

/** "P5K", with which a save starts, in base64. */
const BASE64_START = /^\s*UDVL/;
/** Room for the largest save in base64, with line ends. */
const MAX_TEXT_BYTES = 2 * TRANSFER_BYTES;

/** A save in any wrapping, or as base64 in a string or a file. No instanceof: a frame has its own globals. */
export function saveBytes(save: unknown): Uint8Array {
  const { buffer = save, byteOffset, byteLength, BYTES_PER_ELEMENT = 1 } = Object(save);
  const bytes = byteLength >= 0 && BYTES_PER_ELEMENT === 1 && new Uint8Array(buffer, byteOffset, byteLength);
  const text = bytes
    ? new TextDecoder().decode(bytes.slice(0, MAX_TEXT_BYTES))
    : typeof save === "string"
      ? save
      : "";
  try {
    if (BASE64_START.test(text)) return fromBase64(text);
  } catch {
    throw new SaveError("it is damaged: its base64 is broken");
  }
  return bytes || refuse("save", save, "what save() returned: a Uint8Array, its ArrayBuffer or its base64");
}
