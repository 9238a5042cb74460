// Splits a line into words, and reads values from them.
import { mistake, type Word } from "./steps.js";
import { choose, cite, fold } from "./suggest.js";

const MAX_LINE_LENGTH = 50_000;

// A closing quote is one that ends a word, so that 'O'Neil' and "die 1” are each one word.
const WORD =
  /(\s*)(?:["“”„«]((?:\\.|[^\\])*?)["“”»](?![^\s,;#])|['‘’‚]((?:\\.|[^\\])*?)['‘’](?![^\s,;#])|([,;]|[^\s,;#]+))/y;
/** Composing accents takes time by the square of their number. */
const ACCENT_PILE = /\p{M}{31}/u;
const OPENING_QUOTE = /^["“”„«'‘’‚]/;
const ESCAPE = /\\(u[\da-f]{4}|[n\\"“”'‘’])/gi;
const DURATION = /^(\d+(?:\.\d+)?|\.\d+) ?(ms|s|)$/;

function readEscape(_: string, code: string): string {
  if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
  return /n/i.test(code) ? "\n" : code;
}

export function splitWords(line: string): Word[] {
  if (line.length > MAX_LINE_LENGTH) mistake(`the line is over the limit of ${MAX_LINE_LENGTH} characters`);
  if (ACCENT_PILE.test(line)) mistake("a letter is over the limit of 30 accents");
  const words: Word[] = [];
  const composed = line.normalize("NFC");
  WORD.lastIndex = 0;
  for (let match = WORD.exec(composed); match; match = WORD.exec(composed)) {
    const [, space, double, single, bare] = match;
    if (bare && OPENING_QUOTE.test(bare)) {
      mistake(`the quote before ${cite(bare.slice(1))} is never closed; inside quotes, write \\" and \\\\`);
    }
    const text = bare ?? (double ?? (single as string)).replace(ESCAPE, readEscape);
    words.push({ text, quoted: !bare, spaced: !!space });
  }
  return words;
}

/** The words as one name or text. */
export function phrase(words: readonly Word[]): string {
  return words.map(({ text, spaced }, index) => (index && spaced ? ` ${text}` : text)).join("");
}

/** The words as the items of a list, which commas may separate. */
export function items(words: readonly Word[]): Word[] {
  return words.filter(({ text, quoted }) => quoted || !/^[,;]$/.test(text));
}

/** Takes the words that are left of a line. */
export function checkEnd([extra]: readonly Word[]): void {
  if (extra) mistake(`${cite(extra.text)} is one word too many; start a comment with #`);
}

export function wholeNumber(what: string, text: string): number {
  return /^-?\d+$/.test(text) ? Number(text) : mistake(`${what} must be a whole number, not ${cite(text)}`);
}

export function yesOrNo(what: string, text: string): boolean {
  return /^(yes|on|true)$/.test(choose(`${what} value`, text, ["yes", "no", "on", "off", "true", "false"]));
}

/** In ms; undefined if the text is no duration. */
export function duration(text: string): number | undefined {
  const [, amount, unit] = DURATION.exec(fold(text)) ?? [];
  return amount ? Math.round(Number(amount) * (unit === "s" ? 1000 : 1)) : undefined;
}

/** As a word that splitWords reads back unchanged. */
export function quote(text: string, always = false): string {
  if (!always && /^[\p{L}\d]+$/u.test(text)) return text;
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${text.replace(/["\\]/g, "\\$&").replace(/[^ -~\xa1-\xac\xae-\xba\xbc-\xff€…]/g, escaped)}"`;
}
