import { expect, test } from "vitest";
import { withArrows } from "../../host/build/shrinking/arrows.js";
import { internalNames } from "../../host/build/shrinking/internal-names.js";
import { withLongStringsAtEnds } from "../../host/build/shrinking/long-strings.js";
import { withShortNames } from "../../host/build/shrinking/short-names.js";

const SCRIPT = "test/packing/names/script.ts";

/** The code ends by setting `result`. */
const resultOf = (code: string) => new Function(`"use strict";let result;${code};return result`)();

test("a name is internal only if nothing outside the script can see it", () => {
  expect(internalNames(SCRIPT, [SCRIPT], "test/packing/names/tsconfig.json")).toEqual([
    "innerAdd",
    "innerCount",
    "innerField",
  ]);
});

test("internal names are shortened, and what only unread members call is no longer named", async () => {
  const { code, naming } = await withShortNames(
    `class Host { used(core) { return core.called() + core.open(); } unused(core) { return core.spare(); } }
     result = new Host().used({ called: () => 1, open: () => 2, spare: () => 3 });`,
    ["used", "unused", "called", "spare"],
  );
  expect(resultOf(code)).toBe(3);
  expect(code).not.toMatch(/used|called|spare/);
  expect(["called", "open", "spare"].map(naming)).toEqual([expect.stringMatching(/^.$/), "open", undefined]);
});

test("functions that become arrows can still be called from above, and keep their own `this`", () => {
  const code = withArrows(`
    result = [isEven(4), own.call(7), ...count()];
    function isEven(n) { return !n || isOdd(n - 1); }
    function isOdd(n) { return !!n && isEven(n - 1); }
    function own() { return this; }
    function* count() { yield one(); }
    function one() { return 1; }`);
  expect(code.match(/=>/g)).toHaveLength(3);
  expect(resultOf(code)).toEqual([true, 7, 1]);
});

test("long strings move to the ends, and keep their values", () => {
  const [core, styles] = ["AB+/".repeat(300), "a{b:c}".repeat(200)];
  const code = withLongStringsAtEnds(`result=["${core}","${styles}"];`);
  expect(code).toMatch(/a\{b:c\}.*result.*AB\+/);
  expect(resultOf(code)).toEqual([core, styles]);
});
