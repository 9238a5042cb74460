// Gzip finds repeats only 32 KB back, and gives each block of its output one code. So styles and packed cores,
// which have little in common with the script, cost less at its two ends.
import { edited, nodesIn, statementsOf } from "./syntax-tree.js";

const LONG = 1000;
const BASE64 = /^[A-Za-z0-9+/=]+$/;

/** Gives a block. The cores are in functions, since those can be called from above. */
export function withLongStringsAtEnds(code: string): string {
  const before: string[] = [];
  const after: string[] = [];
  const edits = nodesIn(statementsOf(code)).flatMap((node) => {
    if (node.type !== "Literal" || typeof node.value !== "string" || node.value.length < LONG) return [];
    const { start, end } = node;
    const text = code.slice(start, end);
    // Longer than any name that a minifier gives.
    const name = `text${before.length + after.length}`;
    const isCore = BASE64.test(node.value);
    if (isCore) after.push(`function ${name}(){return${text}}`);
    else before.push(`let ${name}=${text};`);
    return [{ start, end, text: isCore ? ` ${name}()` : ` ${name} ` }];
  });
  return `{${before.join("")}${edited(code, edits)}${after.join("")}}`;
}
