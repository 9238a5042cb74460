// The matches that this browser plays by link. Each is kept by its id, whichever page or element it is played on.

export const MATCH_PREFIX = "palm5000-match:";

/** `time` is in ms since 1970. It is stored as JSON. */
export type StoredMatch = [record: string, ownSeats: number, time: number];

/** Undefined if there is none, or storage is blocked. The record has not been checked. */
export function storedMatch(id: string): StoredMatch | undefined {
  try {
    const [record, ownSeats, time] = JSON.parse(localStorage.getItem(MATCH_PREFIX + id) as string);
    return [`${record}`, Number(ownSeats), Number(time)];
  } catch {
    return undefined;
  }
}

export function storeMatch(id: string, record: string, ownSeats: number): void {
  try {
    localStorage.setItem(MATCH_PREFIX + id, JSON.stringify([record, ownSeats, Date.now()]));
  } catch {
    // The element tells the player that storage is full.
  }
}
