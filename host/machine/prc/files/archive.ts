// Finds the databases in a zip, among whatever else it holds.
import { show } from "../../checks.js";
import { textAt } from "./bytes.js";
import { START_BYTES, seemsDatabase, startsAsDatabase } from "./database.js";
import { isStandIn, notPalm } from "./foreign.js";
import { checkLimit, MAX_EXPANDED_BYTES, MAX_MEMBERS, MAX_ZIP_DEPTH } from "./limits.js";
import { damaged, ProgramError } from "./program-error.js";
import {
  findDirectory,
  listMembers,
  type Member,
  obstacleOf,
  peek,
  startsAsZip,
  unpack,
} from "./read-zip.js";

/** One search, which may go through several archives. */
export interface Search {
  members: number;
  expandedBytes: number;
  /** Is given each database's file. */
  found(bytes: Uint8Array, source: string): void;
  /** Is told of a member that is left out, though its name promised more. */
  missed(error: ProgramError): void;
}

const DATABASE_NAME = /\.(prc|pdb|pqa)$/i;
const ZIP_NAME = /\.zip$/i;
/** What a Mac keeps about a file, under that file's own name. */
const MAC_NOTES = /(^|\/)(__MACOSX\/|\._)/i;
const LISTED_NAMES = 5;
const SHOWN_PATH_LENGTH = 100;

/** A zip, or a Windows program that unpacks one. */
export function isArchive(bytes: Uint8Array): boolean {
  // A database's name may start as either does.
  if (startsAsZip(bytes)) return !startsAsDatabase(bytes) || findDirectory(bytes) !== undefined;
  return textAt(bytes, 0, 2) === "MZ" && !startsAsDatabase(bytes) && findDirectory(bytes) !== undefined;
}

export function listNames(items: readonly { name: string }[], most = LISTED_NAMES): string {
  const names = items.slice(0, most).map(({ name }) => show(name));
  return names.join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

function isClutter({ name, size }: Member): boolean {
  return (name.endsWith("/") && !size) || MAC_NOTES.test(name);
}

function shallowestFirst(members: readonly Member[]): Member[] {
  return members
    .map((member) => ({ member, depth: member.name.split("/").length }))
    .sort((a, b) => a.depth - b.depth)
    .map(({ member }) => member);
}

/** Goes through the top folder first and inner archives last. Returns the members, without the clutter. */
export async function searchArchive(
  bytes: Uint8Array,
  source: string,
  search: Search,
  depth = 1,
): Promise<Member[]> {
  checkLimit(source, depth, MAX_ZIP_DEPTH, "zips, one inside another");
  const directory = findDirectory(bytes);
  if (!directory) throw damaged(source, "truncated, or the list of members at the zip's end is broken");
  search.members += directory.count;
  checkLimit(source, search.members, MAX_MEMBERS, "members of zips");
  const members = listMembers(bytes, directory, source).filter((member) => !isClutter(member));

  const inner: [bytes: Uint8Array, source: string][] = [];
  for (const member of shallowestFirst(members)) {
    const where = `${JSON.stringify(member.name.slice(-SHOWN_PATH_LENGTH))} in ${source}`;
    const isNeeded = DATABASE_NAME.test(member.name);
    const obstacle = obstacleOf(member, where);
    if (obstacle) {
      if (isNeeded) throw obstacle;
      if (ZIP_NAME.test(member.name)) search.missed(obstacle);
      continue;
    }
    if (!isNeeded && !ZIP_NAME.test(member.name)) {
      const start = await peek(member, START_BYTES);
      if (!startsAsDatabase(start) && !startsAsZip(start)) continue;
    }
    // Members may share their packed bytes, so each is charged for reading them too.
    search.expandedBytes += Math.max(member.size, member.packed.length);
    checkLimit(where, search.expandedBytes, MAX_EXPANDED_BYTES, "bytes, unpacked");
    const content = await unpack(member, where);
    if (isArchive(content)) inner.push([content, where]);
    else if (seemsDatabase(content)) search.found(content, where);
    else if (isNeeded && isStandIn(content)) throw notPalm(content, where);
    else search.missed(notPalm(content, where));
  }
  for (const [content, where] of inner) await searchArchive(content, where, search, depth + 1);
  return members;
}

export function holdsNoDatabase(members: readonly Member[], source: string): ProgramError {
  const cause = members.length ? `with no .prc or .pdb, only ${listNames(members)}` : "with nothing in it";
  return new ProgramError("not-palm", source, `it is a zip ${cause}`);
}
