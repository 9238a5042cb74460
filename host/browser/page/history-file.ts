// The whole history as one JSON file.
import { show } from "../../machine/checks.js";
import { decodeFile } from "../../script/decode.js";
import { type Entry, proveEntry } from "./history-entry.js";

export const HISTORY_FORMAT = "palm5000-history";
export const MAX_GAMES = 3000;

const VERSION = 1;
const MEGABYTE = 2 ** 20;
/** Room for MAX_GAMES of the longest records. */
const MAX_MEGABYTES = 16;
/** In ms: how long games are replayed before the page gets a turn. */
const SLICE_MS = 20;

export interface HistoryFile {
  entries: Entry[];
  /** A sentence for each game that was left out, with its place in the file. */
  faults: string[];
}

/** A line for each game. */
export function writeHistory(entries: readonly Entry[]): string {
  const games = entries.map((entry) => JSON.stringify(entry)).join(",\n");
  return `{"format":"${HISTORY_FORMAT}","version":${VERSION},"games":[\n${games}\n]}\n`;
}

function gamesIn(text: string): unknown[] {
  let parsed: { format?: unknown; version?: unknown; games?: unknown } | null;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    if (text.includes(HISTORY_FORMAT))
      throw new Error(`it is damaged, or cut short (${(error as Error).message})`);
    parsed = null;
  }
  const { format, version, games } = parsed ?? {};
  if (format !== HISTORY_FORMAT) throw new Error("it is not an exported history");
  if (Number(version) > VERSION) throw new Error("it is from a later version of palm5000");
  if (version !== VERSION) throw new Error(`it is damaged: its version is ${show(version)}`);
  if (!Array.isArray(games)) throw new Error("it is damaged: it has no list of games");
  if (games.length > MAX_GAMES)
    throw new Error(`it has ${games.length} games, and the limit is ${MAX_GAMES}`);
  return games;
}

/** Rejects with the cause if the file as a whole cannot be read. */
export async function readHistory(file: Blob): Promise<HistoryFile> {
  if (file.size > MAX_MEGABYTES * MEGABYTE) throw new Error(`it is over the limit of ${MAX_MEGABYTES} MB`);
  const games = gamesIn(decodeFile(new Uint8Array(await file.arrayBuffer())));
  const read: HistoryFile = { entries: [], faults: [] };
  let sliceEnd = 0;
  for (const [index, game] of games.entries()) {
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    try {
      read.entries.push(await proveEntry(game));
    } catch (error) {
      read.faults.push(`Game ${index + 1}: ${(error as Error).message}.`);
    }
  }
  return read;
}
