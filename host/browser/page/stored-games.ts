// Every game that this origin keeps, whichever page or element stored it.
import { checkOptions } from "../../machine/dice/options.js";
import type { MachineOptions } from "../../machine/dice/types.js";
import { KEY_PREFIX, type Saved, SaveSlot } from "../storage/save-slot.js";
import { newShelfKey, type Reason } from "../storage/shelf.js";

export interface StoredGame {
  key: string;
  text: string;
  /** The name of the slot that it is in, or came from. */
  slot: string;
  /** Absent while it is in play. */
  shelved?: Reason;
  /** When it was last played or, failing that, shelved, in ms since 1970. */
  time?: number;
  /** Absent if the text cannot be made out. */
  saved?: Saved<MachineOptions>;
}

/** Version 1.0 put no time after "replaced". */
const NAME = /^(.*?)(?::(replaced|set-aside)(?::(\d+))?)?$/s;

/** Undefined for a slot that is empty or damaged. */
export function savedIn(name: string): Saved<MachineOptions> | undefined {
  return new SaveSlot(name).readIfSound<MachineOptions>(checkOptions);
}

/** Whether somebody has played the game in a slot. */
export function isPlayed(name: string): boolean {
  const saved = savedIn(name);
  return saved !== undefined && saved.played !== 0;
}

function storedAt(key: string): StoredGame {
  const name = key.slice(KEY_PREFIX.length);
  const [, slot = name, shelved, shelvedAt] = NAME.exec(name) ?? [];
  const saved = savedIn(name);
  const time = new Date(Number(saved?.played ?? shelvedAt)).getTime() || undefined;
  const text = localStorage.getItem(key) ?? "";
  return { key, text, slot, shelved: shelved as StoredGame["shelved"], time, saved };
}

/** Without those that nobody has touched. Throws if storage is blocked. */
export function storedGames(): StoredGame[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
  return keys.map(storedAt).filter(({ saved }) => saved?.played !== 0);
}

/** Puts a deleted game back. If another has taken its key since, it counts as replaced by that. */
export function putBack({ key, text, slot }: StoredGame): void {
  const isFree = localStorage.getItem(key) === null;
  localStorage.setItem(isFree ? key : newShelfKey(KEY_PREFIX + slot, "replaced"), text);
}

/** Gives an empty slot a copy of the game that version 1.0 kept in another. */
export function inherit(name: string, formerName: string): void {
  const saved = savedIn(formerName);
  try {
    if (saved && saved.played === undefined && localStorage.getItem(KEY_PREFIX + name) === null)
      new SaveSlot(name).write(saved);
  } catch {
    // Storage is blocked; the element tells the player.
  }
}
