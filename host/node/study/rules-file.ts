import { checkRules, type Rules } from "../../machine/dice/rules.js";
import { readText } from "../files.js";
import { UsageError } from "../usage-error.js";

const MAX_RULES_BYTES = 1e6;

/** What word processors and web pages do to JSON. No name or value of a rule holds any of these. */
function plainJson(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[“”„]/g, '"')
    .replace(/[^\S\n]/g, " ");
}

function lineOfFault(text: string, { message }: SyntaxError): number | undefined {
  const position = /position (\d+)/.exec(message)?.[1];
  return position === undefined ? undefined : text.slice(0, Number(position)).split("\n").length;
}

/** JSON.parse would silently take the last. */
function repeatedName(text: string): string | undefined {
  const names = [...text.matchAll(/"(\w+)"\s*:/g)].map(([, name]) => name);
  return names.find((name, index) => names.indexOf(name) < index);
}

/** A mistake throws a UsageError that names the file, and the field or the line. */
export function parseRules(content: string, file: string): Partial<Rules> {
  const text = plainJson(content);
  if (!text.trim()) throw new UsageError("the file is empty", { file });
  try {
    const rules = checkRules(JSON.parse(text));
    const repeated = repeatedName(text);
    if (repeated) throw new RangeError(`${repeated} is given twice`);
    return rules;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new UsageError((error as Error).message, { file });
    const cause = error.message.replace(/( in JSON)? at position.*/s, "").replace(/\s+/g, " ");
    throw new UsageError(`it is not JSON: ${cause}`, { file, line: lineOfFault(text, error) });
  }
}

export function readRules(file: string): Partial<Rules> {
  return parseRules(readText(file, MAX_RULES_BYTES), file);
}
