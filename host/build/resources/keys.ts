// The pages of the keyboard.

import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import { KEY_KINDS, type KeySpec } from "./model.js";
import type { Statement } from "./source.js";

/** A row: its top and bottom grid lines, its upright grid lines, then the keys. */
export function readKeys(statement: Statement): KeySpec[] {
  statement.oneOf("a statement in a page", ["keys"], statement.keyword);
  const top = statement.number("the top line", SCREEN_SIZE);
  const bottom = statement.number("the bottom line", SCREEN_SIZE);
  const uprights = statement
    .word("the upright lines")
    .split(" ")
    .map((x) => statement.number("x", SCREEN_SIZE, x));
  const large =
    statement.oneOf("font", ["standard", "large"], statement.setting("font") ?? "standard") === "large";
  const names = statement.rest();
  statement.end();
  if (names.length !== uprights.length - 1)
    statement.fail(`${names.length} keys between ${uprights.length} lines`);
  return names.map((name, index) => {
    const [left, right] = uprights.slice(index) as [number, number];
    if (right <= left || bottom <= top) statement.fail(`the key '${name}' has no room`);
    const kind = name.length === 1 ? "character" : statement.oneOf("a key", KEY_KINDS.slice(1), name);
    const bounds = { x: left + 1, y: top + 1, width: right - left - 1, height: bottom - top - 1 };
    return { line: statement.line, kind, name, large, ...bounds };
  });
}
