/**
 * Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
 * Released scripts may be in any of these. Of the libraries that guess, chardet misreads UTF-16 with
 * no mark, and jschardet would add 700 KB to the home page.
 */
export function decodeFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows in the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node reads this encoding as Latin-1 and loses the curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true }).replace(/^ï»¿/, "");
  }
}
