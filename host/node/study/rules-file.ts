import { existsSync } from "node:fs";
import {
  checkRules,
  PRESET_NAMES,
  type Rules,
  resolveRules,
  rulesNamed,
  withoutFixed,
} from "../../machine/dice/rules.js";
import type { AppName } from "../../machine/dice/types.js";
import { readText } from "../files.js";
import { UsageError } from "../usage-error.js";

const MAX_RULES_BYTES = 1e6;

export const RULES_HELP = `${PRESET_NAMES.join(", ")}, or a JSON file of changes to the game's rules`;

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
export function parseRules(content: string, file: string, app?: AppName): Partial<Rules> {
  const text = plainJson(content);
  if (!text.trim()) throw new UsageError("the file is empty", { file });
  try {
    const rules = checkRules(JSON.parse(text));
    const repeated = repeatedName(text);
    if (repeated) throw new RangeError(`${repeated} is given twice`);
    resolveRules(rules, app);
    return rules;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new UsageError((error as Error).message, { file });
    const cause = error.message.replace(/( in JSON)? at position.*/s, "").replace(/\s+/g, " ");
    throw new UsageError(`it is not JSON: ${cause}`, { file, line: lineOfFault(text, error) });
  }
}

/** A file wins over a preset of the same name. */
export function rulesOfFlag(value: string, app?: AppName): Partial<Rules> {
  const isPreset = PRESET_NAMES.includes(value.toLowerCase()) && !existsSync(value);
  if (isPreset) return withoutFixed(resolveRules(rulesNamed(value)));
  return parseRules(readText(value, MAX_RULES_BYTES), value, app);
}
