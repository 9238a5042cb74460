// Writes a file under a hidden name and then renames it, so that it is whole or as it was.
import { randomUUID } from "node:crypto";
import { closeSync, lstatSync, mkdirSync, openSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, sep } from "node:path";
import stubborn from "stubborn-fs";
import { realPath, toDisk } from "./disk-paths.js";

/** On Windows a virus scanner or an indexer may hold either file for a moment. */
const RENAME_PATIENCE_MS = 2000;
/** Another run may tidy an empty folder away just as this one has made it. */
const FOLDER_ATTEMPTS = 5;

export class Draft {
  readonly #target: string;
  /** Undefined for a device or a pipe, which is written to, never replaced. */
  readonly #hidden?: string;
  readonly #mode?: number;
  #descriptor?: number;

  /** Touches nothing yet. */
  constructor(path: string) {
    const entry = lstatSync(toDisk(path), { throwIfNoEntry: false });
    const linked = entry?.isSymbolicLink();
    const existing = linked ? statSync(toDisk(path), { throwIfNoEntry: false }) : entry;
    const replaces = !existing || existing.isFile();
    this.#target = linked && replaces ? realPath(path) : path;
    this.#mode = existing?.mode;
    if (replaces) this.#hidden = `${dirname(this.#target)}${sep}.palm5000-${randomUUID()}.tmp`;
  }

  /** Whether an end now would leave a file behind. */
  get isHidden(): boolean {
    return this.#hidden !== undefined;
  }

  add(part: Uint8Array | string): void {
    this.#descriptor ??= this.#open();
    writeFileSync(this.#descriptor, part);
  }

  finish(): void {
    this.#close();
    if (!this.#hidden) return;
    stubborn.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(toDisk(this.#hidden), toDisk(this.#target));
  }

  abandon(): void {
    try {
      this.#close();
      if (this.#hidden) unlinkSync(toDisk(this.#hidden));
    } catch {
      // The error that led here is the one to report.
    }
  }

  #open(): number {
    for (let attempt = 0; ; attempt++) {
      try {
        if (attempt) mkdirSync(toDisk(realPath(dirname(this.#target))), { recursive: true });
        return openSync(toDisk(this.#hidden ?? this.#target), "w", this.#mode);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT" || attempt === FOLDER_ATTEMPTS) throw error;
      }
    }
  }

  #close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
