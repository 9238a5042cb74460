// Reading and writing users' files. Both throw a UsageError that names the file and the cause.
import { closeSync, existsSync, openSync, readSync, unlinkSync } from "node:fs";
import { decodeFile } from "../script/decode.js";
import { toDisk } from "./disk-paths.js";
import { Draft } from "./draft.js";
import { fileError, UsageError } from "./usage-error.js";

const chunk = Buffer.allocUnsafe(64 * 1024);

function describeSize(bytes: number): string {
  return bytes >= 1e6 ? `${Number((bytes / 1e6).toFixed(1))} MB` : `${bytes} bytes`;
}

/** Stops at the limit, so that a huge file or an endless pipe is refused at once. The limit may depend on how the file starts. */
export function readBytes(path: string, limit: number | ((start: Uint8Array) => number)): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(toDisk(path), "r");
    const parts: Buffer[] = [];
    let total = 0;
    for (let length = readSync(descriptor, chunk); length; length = readSync(descriptor, chunk)) {
      total += length;
      const maxBytes = typeof limit === "number" ? limit : limit(parts[0] ?? chunk.subarray(0, length));
      if (total > maxBytes) {
        throw new UsageError(`the file is over the limit of ${describeSize(maxBytes)}`, { file: path });
      }
      parts.push(Buffer.from(chunk.subarray(0, length)));
    }
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  } catch (error) {
    throw fileError("read", path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** In any encoding that decodeFile knows. Line ends stay as they are. */
export function readText(path: string, maxBytes: number): string {
  return decodeFile(readBytes(path, maxBytes));
}

/** Afterwards the file is whole or as it was, however the process ends. Makes missing folders. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  let draft: Draft | undefined;
  try {
    draft = new Draft(path);
    draft.add(content);
    draft.finish();
  } catch (error) {
    draft?.abandon();
    throw fileError("write", path, error);
  }
}

/** For leftovers, which are not worth an error. */
export function removeIfAble(path: string): void {
  try {
    if (existsSync(toDisk(path))) unlinkSync(toDisk(path));
  } catch {
    // A read-only folder keeps it.
  }
}
