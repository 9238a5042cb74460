// A link to a match: the page's address, and in its fragment the match's id and record.
import { KEPT_SHIFT, STOP_BIT } from "../../../assembly/dice/protocol.js";

/** Punctuation that a chat program has put after it is left out. */
const FRAGMENT = /^#palm5000(?:=|%3D)([\da-f]{0,16})([a-z\d]*)/i;

/** In place of a record: the match as this browser has it. */
export const AS_KEPT = "kept";

export function fragmentOf(id: string, record: string): string {
  return `#palm5000=${id}${record}`;
}

export function pageAddress(): string {
  return location.href.replace(/#.*/, "");
}

/** Takes a match's id and record out of the address, so that a reload does not open them again. */
export function takeLink(): [id: string, record: string] | undefined {
  const [found, id = "", record = ""] = FRAGMENT.exec(location.hash) ?? [];
  if (!found) return undefined;
  history.replaceState(history.state, "", pageAddress());
  return [id, record];
}

/** Whether the rolls go on from the earlier ones. The last of those may have been undecided. */
export function goesOnFrom(earlier: readonly number[], rolls: readonly number[]): boolean {
  return earlier.every((roll, index) => {
    const isOpen = index === earlier.length - 1 && roll < STOP_BIT;
    const modulus = isOpen ? 1 << KEPT_SHIFT : Infinity;
    return (rolls[index] as number) % modulus === roll % modulus;
  });
}
