// The finished games in localStorage. Each has a key of its own, so that two tabs cannot write over each other's.
import { checkEntry, type Entry } from "./history-entry.js";
import { MAX_GAMES } from "./history-file.js";

export const HISTORY_PREFIX = "palm5000-history:";

const NO_ROOM = "the browser's storage is blocked or full";

export interface StoredEntry {
  id: string;
  text: string;
  /** Absent if the text cannot be made out. */
  entry?: Entry;
}

function parse(id: string, text: string): StoredEntry {
  try {
    const entry = checkEntry(JSON.parse(text));
    return { id, text, entry: entry.id === id ? entry : undefined };
  } catch {
    return { id, text };
  }
}

export function toStored(entry: Entry): StoredEntry {
  return { id: entry.id, text: JSON.stringify(entry), entry };
}

function write(id: string, text?: string): void {
  if (text === undefined) localStorage.removeItem(HISTORY_PREFIX + id);
  else localStorage.setItem(HISTORY_PREFIX + id, text);
}

export class HistoryStore {
  isBlocked = false;
  /** By id: games that ended here and found no room. They can be exported until the page is left. */
  readonly unstored = new Map<string, StoredEntry>();
  /** By id, as last read. */
  #stored = new Map<string, StoredEntry>();

  all(): StoredEntry[] {
    return [...new Map([...this.#read(), ...this.unstored]).values()];
  }

  has(id: string): boolean {
    return Boolean(this.unstored.get(id) ?? this.#read().get(id)?.entry);
  }

  /**
   * Adds those that it lacks, and returns how many. A sound game mends a damaged one. If they do not all fit it adds
   * none and throws: storage that was left full could not save the game in play.
   */
  add(offered: readonly StoredEntry[]): number {
    const stored = this.#read();
    const added = new Map<string, string>();
    for (const { id, text } of offered) if (!stored.get(id)?.entry && !added.has(id)) added.set(id, text);
    if (added.size && new Set([...stored.keys(), ...added.keys()]).size > MAX_GAMES)
      throw new Error(`History holds ${MAX_GAMES} games at most`);
    try {
      for (const [id, text] of added) write(id, text);
    } catch {
      if (!this.isBlocked) for (const id of added.keys()) write(id, stored.get(id)?.text);
      throw new Error(NO_ROOM);
    }
    for (const id of added.keys()) this.unstored.delete(id);
    return added.size;
  }

  /** As `add`, but what does not fit is held in `unstored`. */
  keep(games: readonly StoredEntry[]): void {
    try {
      this.add(games);
    } catch (error) {
      for (const game of games) this.unstored.set(game.id, game);
      throw error;
    }
  }

  remove(id: string): void {
    this.unstored.delete(id);
    if (!this.isBlocked) write(id);
  }

  /** Only what has changed is parsed again. */
  #read(): Map<string, StoredEntry> {
    const found = new Map<string, StoredEntry>();
    try {
      for (const key of Object.keys(localStorage).filter((each) => each.startsWith(HISTORY_PREFIX))) {
        const id = key.slice(HISTORY_PREFIX.length);
        const text = localStorage.getItem(key) ?? "";
        const known = this.#stored.get(id);
        found.set(id, known?.text === text ? known : parse(id, text));
      }
    } catch {
      this.isBlocked = true;
    }
    this.#stored = found;
    return found;
  }
}
