import { expect, test } from "vitest";
import { pdb, zip } from "../files/build.js";
import { prc, raw, words } from "../programs/kit/resources.js";
import { programFile } from "../support.js";
import { withPrograms } from "./support.js";

const calls = (...numbers: number[]) => numbers.flatMap((number) => words(0x4e4f, number));
const CALLER = prc("Caller", "appl", "p5Ca", [
  raw("code", 1, calls(0xa11d, 0xa805, 0xa11d, 0x1234)),
  raw("code", 2, calls(0xa7f0, 0xa000)),
  raw("Tbmp", 1000, calls(0xa021)),
]);

test("it lists resources and the calls in code, and marks those that are lacking", () => {
  expect(withPrograms({ "a.prc": CALLER }).run("inspect", "a.prc")).toEqual({
    status: 0,
    stderr: "",
    stdout: `a.prc: "Caller", type appl, creator p5Ca, version 1
  3 resources:
    type     id   bytes
    code      1      16
    code      2       8
    Tbmp   1000       4
  4 system calls named, 2 lacking:
    0xA000  MemInit  LACKING
    0xA11D  EvtGetEvent
    0xA7F0  LACKING: a later Palm OS's
    0xA805  a library's
`,
  });
});

test("it lists each database of each file, and needs no application", () => {
  const box = withPrograms({
    "a.zip": zip({ "a.prc": programFile("sample"), "b.pdb": pdb() }),
    "b.pdb": pdb(),
  });
  const { databases } = JSON.parse(box.run("inspect", "a.zip", "b.pdb", "--json").stdout);
  const scores = { name: "Scores", records: [{ bytes: 3 }, { bytes: 0 }, { bytes: 5 }], calls: [] };
  expect(databases).toMatchObject([{ file: "a.zip", name: "Lights" }, scores, { ...scores, file: "b.pdb" }]);
  expect(databases[0].calls).toContainEqual({ number: 0xa11d, name: "EvtGetEvent", status: "answered" });
  expect(databases[0].calls.filter(({ status }) => status !== "answered")).toEqual([]);
  expect(box.run("inspect", "b.pdb").stdout).toMatch(/3 records:\n +index +id +category +bytes\n/);
});

test("a name cannot drive the terminal", () => {
  const { stdout } = withPrograms({ "a.pdb": pdb("\x1b[2J") }).run("inspect", "a.pdb");
  expect(stdout).toContain('"\\u001b[2J"');
});
