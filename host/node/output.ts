// What commands print, and how they end.

/** For `process.exitCode`. The last is sysexits.h's EX_SOFTWARE. */
export const EXIT = { fine: 0, checkFailed: 1, badInput: 2, ownFault: 70 } as const;

/** Control characters in users' text must not drive the terminal. Bytes that are not UTF-8 are shown too. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}|\p{Cs}/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

export function underGithubActions(): boolean {
  return process.env.GITHUB_ACTIONS === "true";
}

/**
 * Nor may it command GitHub's runner, which obeys "::" at the start of a line and "##[" anywhere. JSON stays
 * the same value, since it has the second only in strings.
 */
export function forLog(text: string): string {
  if (!underGithubActions()) return printable(text);
  return printable(text)
    .replace(/^([^\S\n]*)::/gm, "$1\\u003a:")
    .replaceAll("##[", "##\\u005b");
}

export function print(text: string): void {
  process.stdout.write(forLog(text));
  // On its own: Node says nothing of a write that a full disk cuts short, but the next one fails.
  process.stdout.write("\n");
}

export function printError(text: string): void {
  process.stderr.write(`${forLog(text)}\n`);
}

/** Under --json a command calls this once, and prints nothing else. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** "1 script", "1,200 scripts". */
export function count(number: number, noun: string): string {
  return `${String(number).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${number === 1 ? "" : "s"}`;
}

export function percent(share: number, decimals: number): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** The first column is set left, and the rest, which hold figures, right. */
export function table(rows: readonly string[][]): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const pad = (cell: string, column: number): string =>
    column ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("   ")).join("\n");
}

/** As one argument of a command that we print for the user to run. */
export function shellWord(text: string): string {
  if (process.platform === "win32") return /^[\w./\\:=-]+$/.test(text) ? text : `"${text}"`;
  if (/^[\w./:=@+-]+$/.test(text)) return text;
  // Empty quotes part what forLog would respell.
  return `'${text.replaceAll("'", "'\\''").replaceAll("##[", "##''[")}'`;
}
