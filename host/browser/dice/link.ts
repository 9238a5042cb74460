// Takes a link from the page's address, and tells how its match stands to another.
import { KEPT_SHIFT, STOP_BIT } from "../../../assembly/dice/protocol.js";
import { type Link, linkIn } from "../../machine/dice/link-text.js";
import type { MatchRecord } from "../../machine/dice/record-text.js";

/** In place of a record: the match as this browser has it. */
export const AS_KEPT = "kept";

export function pageAddress(): string {
  return location.href.replace(/#.*/, "");
}

/** It leaves the address, so that a reload does not open it again. */
export function takeLink(): Link | undefined {
  const link = linkIn(location.hash);
  if (link) history.replaceState(history.state, "", pageAddress());
  return link;
}

/** A computer's level is no part of them, since it may change in mid-game. */
function termsOf({ app, rules, seed, dealing, players }: MatchRecord): string {
  return JSON.stringify([app, rules, seed, dealing, players.map(String)]);
}

export function haveSameTerms(one: MatchRecord, other: MatchRecord): boolean {
  return termsOf(one) === termsOf(other);
}

/** Whether a match is the earlier one, or has gone on from it. The last roll of that may have been undecided. */
export function goesOnFrom(earlier: MatchRecord, match: MatchRecord): boolean {
  const isPlayedAlike = (roll: number, index: number): boolean => {
    const isOpen = index === earlier.rolls.length - 1 && roll < STOP_BIT;
    const modulus = isOpen ? 1 << KEPT_SHIFT : Infinity;
    return (match.rolls[index] as number) % modulus === roll % modulus;
  };
  return haveSameTerms(earlier, match) && earlier.rolls.every(isPlayedAlike);
}
