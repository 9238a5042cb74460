// A link to a match is a page's address, and in its fragment the match's id and record.

/** Punctuation that a chat program has put after it is left out. */
const FRAGMENT = /#palm5000(?:=|%3D)([\da-f]{0,16})([a-z\d]*)/i;

export type Link = [id: string, record: string];

export function fragmentOf(id: string, record: string): string {
  return `#palm5000=${id}${record}`;
}

/** The first in the text, however little of it is left. */
export function linkIn(text: string): Link | undefined {
  return FRAGMENT.exec(text)?.slice(1) as Link | undefined;
}
