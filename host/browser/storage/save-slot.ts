// One game's place in localStorage. It notices when another tab or element has written there.

import { fromBase64, toBase64 } from "../../machine/base64.js";
import { SaveError } from "../../machine/save-error.js";
import { shelve, stopWaiting, storeShelf, unshelve } from "./shelf.js";

export const KEY_PREFIX = "palm5000:";
export const UNREADABLE = "it is damaged, or not a palm5000 save";

/** Stored as JSON, with the save in base64. */
export interface Saved<Options> {
  /** What the attributes said when the game began. */
  options: Options;
  save: Uint8Array;
  /** When it last changed, in ms since 1970. It is 0 for a new game that nobody has touched; version 1.0 left it out. */
  played?: number;
}

const encode = ({ options, save, played }: Saved<unknown>): string =>
  JSON.stringify({ options, save: toBase64(save), played });

export class SaveSlot {
  /** False after a write that the browser refused. */
  isWritable = true;
  /** The next write shelves this game first, and does not go ahead unless that succeeds. */
  replaces?: Saved<unknown>;
  /** While the game in play is a script's, what is stored stays as it is. */
  isHeld = false;
  readonly #key: string;
  /** The stored text as this slot last saw it. */
  #known: string | null;

  /** With an empty name, it reads and writes nothing. */
  constructor(readonly name: string) {
    this.#key = KEY_PREFIX + name;
    this.#known = this.#peek();
  }

  /** Whether someone else has saved here since. Storage that was merely cleared does not count. */
  get overtaken(): boolean {
    const stored = this.#peek();
    return stored !== null && stored !== this.#known;
  }

  /** Throws a SaveError if what is stored cannot be made out. */
  read<Options>(checkOptions: (options: Options) => void): Saved<Options> | undefined {
    if (this.#known === null) return undefined;
    try {
      const { options, save, played } = JSON.parse(this.#known);
      checkOptions(options);
      return { options, save: fromBase64(save), played };
    } catch {
      throw new SaveError(UNREADABLE);
    }
  }

  /** Undefined if it is empty or damaged. */
  readIfSound<Options>(checkOptions: (options: Options) => void): Saved<Options> | undefined {
    try {
      return this.read(checkOptions);
    } catch {
      return undefined;
    }
  }

  /** `origin` is the save that the game was just opened from: it need not stay on the shelf as well. */
  write(saved: Saved<unknown>, origin?: Uint8Array): void {
    if (!this.name || this.isHeld) return;
    const text = encode(saved);
    if (this.replaces) shelve(this.#key, "replaced", encode(this.replaces));
    this.replaces = undefined;
    if (origin) stopWaiting(toBase64(origin));
    try {
      storeShelf();
      localStorage.setItem(this.#key, text);
      this.#known = text;
      this.isWritable = true;
      if (origin) unshelve(toBase64(origin));
    } catch {
      this.isWritable = false;
    }
  }

  /** Moves the stored text to a key of its own, for good. */
  setAside(): void {
    if (this.#known === null) return;
    shelve(this.#key, "set-aside", this.#known);
    try {
      storeShelf();
      if (!this.overtaken) localStorage.removeItem(this.#key);
      this.#known = null;
    } catch {
      // It stays where it is, and `write` tries again first.
    }
  }

  #peek(): string | null {
    try {
      return this.name ? localStorage.getItem(this.#key) : null;
    } catch {
      return null;
    }
  }
}
