// Paths as the disk has them. A name that is not UTF-8 is held with a lone surrogate for each byte
// above 127, so that it is a string like any other and still leads back to its file.
import { isUtf8 } from "node:buffer";
import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

const BYTE_ZERO = 0xdc00;
const HELD_BYTE = /([\udc80-\udcff])/u;

export function fromDisk(path: Buffer): string {
  if (isUtf8(path)) return path.toString();
  return path.toString("latin1").replace(/[^/\\]+/g, (name) => {
    const bytes = Buffer.from(name, "latin1");
    if (isUtf8(bytes)) return bytes.toString();
    return name.replace(/\P{ASCII}/gu, (byte) => String.fromCharCode(BYTE_ZERO + byte.charCodeAt(0)));
  });
}

/** What to hand to node:fs. */
export function toDisk(path: string): string | Buffer {
  if (!HELD_BYTE.test(path)) return path;
  const parts = path.split(HELD_BYTE);
  return Buffer.concat(
    parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - BYTE_ZERO) : Buffer.from(part))),
  );
}

/** As a terminal and a command line pass it on: with U+FFFD for what is not UTF-8. */
export function asTyped(path: string): string {
  return toDisk(path).toString();
}

/** Whether an error says that nothing has this path. */
export function isAbsence(error: unknown): boolean {
  return /^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "");
}

function linkTarget(path: string): string | undefined {
  try {
    return fromDisk(readlinkSync(toDisk(path), "buffer"));
  } catch {
    return undefined;
  }
}

/** Where a file is, or would be once written, after all links. Two paths to one file give the same. */
export function realPath(path: string): string {
  try {
    return fromDisk(realpathSync.native(toDisk(path), "buffer"));
  } catch (error) {
    // Whoever opens the file meets any other fault, such as a circle of links, and reports it.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) return path;
  }
  const folder = realPath(dirname(path));
  const target = linkTarget(path);
  if (target === undefined) return join(folder, basename(path));
  // Not by join, which would cancel a ".." against a link.
  return realPath(isAbsolute(target) ? target : folder + sep + target);
}

/** As realPath, but a file that is itself a link keeps its own name. */
export function realPlace(path: string): string {
  return join(realPath(dirname(path)), basename(path));
}

/** As join, for the names of a folder's entries. The folder's own path is tidied only once. */
export function pathsIn(folder: string): (name: string) => string {
  const start = join(folder, "_").slice(0, -1);
  return (name) => start + name;
}

/** A folder is within itself. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}
