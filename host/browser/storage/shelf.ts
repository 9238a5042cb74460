// Games that are no longer in play, each under its slot's key with a reason and a time added.

/** Of all the origin's slots together. Beyond it, the slot that has the most loses its oldest. */
export const MAX_REPLACED = 50;

export type Reason = "replaced" | "set-aside";

const REPLACED_KEY = /^palm5000:.*:replaced:(\d+)$/s;

/** By key: what the browser has had no room for yet. */
const waiting = new Map<string, string>();
/** No two have the same time, so that none is written over. */
let latest = 0;

const timeOf = (key: string): number => Number(REPLACED_KEY.exec(key)?.[1] ?? 0);
const replacedKeys = (): string[] => Object.keys(localStorage).filter(timeOf);

/** Each slot's latest, then each one's second latest, so that one busy page cannot push out the others' games. */
function worthKeepingFirst(keys: string[]): string[] {
  if (keys.length <= MAX_REPLACED) return keys;
  const slotOf = (key: string): string => key.replace(/\d+$/, "");
  const newer = (key: string): number =>
    keys.filter((other) => slotOf(other) === slotOf(key) && timeOf(other) > timeOf(key)).length;
  const ranked = keys.map((key) => ({ key, rank: newer(key), time: timeOf(key) }));
  return ranked.sort((one, other) => one.rank - other.rank || other.time - one.time).map(({ key }) => key);
}

export function newShelfKey(slotKey: string, reason: Reason): string {
  latest = Math.max(latest + 1, Date.now());
  return `${slotKey}:${reason}:${latest}`;
}

/** It is stored by the next `storeShelf`. */
export function shelve(slotKey: string, reason: Reason, text: string): void {
  waiting.set(newShelfKey(slotKey, reason), text);
}

/** A game that is back in play needs no room on the shelf, and must not wait for any. */
export function stopWaiting(base64: string): void {
  for (const [key, text] of waiting) if (text.includes(base64)) waiting.delete(key);
}

/** Throws if storage is blocked or full. */
export function storeShelf(): void {
  for (const [key, text] of waiting) {
    localStorage.setItem(key, text);
    waiting.delete(key);
    for (const old of worthKeepingFirst(replacedKeys()).slice(MAX_REPLACED)) localStorage.removeItem(old);
  }
}

/** Takes off the replaced games that hold this very save, once it is stored elsewhere. */
export function unshelve(base64: string): void {
  for (const key of replacedKeys()) {
    if (localStorage.getItem(key)?.includes(base64)) localStorage.removeItem(key);
  }
}
