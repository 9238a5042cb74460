import { expect, test } from "vitest";
import { readDatabase } from "../../../host/machine/prc/files/database.js";
import { MAX_DATABASES } from "../../../host/machine/prc/files/limits.js";
import { findDirectory, listMembers } from "../../../host/machine/prc/files/read-zip.js";
import { readSave, writeSave } from "../../../host/machine/prc/files/save.js";
import { latin, pdb, prc, refusal, zip } from "./build.js";

const read = (bytes: Uint8Array) => readDatabase(Uint8Array.from(bytes));
const DATABASES = [pdb("Scores", ["a"], { appInfo: "info" }), prc("Saved Preferences"), pdb("None", [])].map(
  read,
);

test("a save gives back its databases in order, and then the same bytes", async () => {
  const save = writeSave(DATABASES);
  expect(await readSave(save)).toStrictEqual(DATABASES);
  expect(writeSave(await readSave(save.buffer as ArrayBuffer))).toEqual(save);
});

test("a save may hold nothing, or more databases than files may bring", async () => {
  expect(Buffer.from(writeSave([]))).toEqual(zip({}));
  expect(await readSave(zip({}))).toEqual([]);
  const many = Array.from({ length: MAX_DATABASES + 1 }, (_, index) => read(pdb(`Level ${index}`)));
  expect(await readSave(writeSave(many))).toEqual(many);
});

test("its files have safe and distinct names", async () => {
  const names = ["../a", "._a", "A b", "a/b", "a_b-2", "CON", "-rf", "\xe9:"];
  const save = writeSave([...names.map((name) => pdb(name)), prc("A:b")].map(read));
  expect(
    listMembers(save, findDirectory(save), "")
      .map(({ name }) => name)
      .join(" "),
  ).toBe("___a.pdb __a.pdb A_b.pdb a_b-2.pdb a_b-2-2.pdb CON_.pdb _rf.pdb __.pdb A_b.prc");
  expect((await readSave(save)).map(({ name }) => name)).toEqual([...names, "A:b"]);
});

test("a save may be unpacked and zipped again", async () => {
  const again = zip({
    "save/": "",
    "save/.DS_Store": "\0",
    "save/a.pdb": pdb(),
    "__MACOSX/save/._a.pdb": "\0",
  });
  expect(await readSave(again)).toEqual([read(pdb())]);
});

test.each<[RegExp, Uint8Array]>([
  [/^not-palm: cannot open the save: it is a save of the dice games/, latin("P5K\x01".padEnd(200, "\0"))],
  [/^not-palm: .*dice games/, latin(btoa("P5K\x01"))],
  [/^not-palm: .*is empty/, latin("")],
  [/^not-palm: .*a single \.prc or \.pdb/, pdb()],
  [/^not-palm: .*only "a\.txt"/, zip({ "a.txt": "hello" })],
  [/^not-palm: .*"b\.pdb" in the save: it is text/, zip({ "a.pdb": pdb(), "b.pdb": "hello" })],
  [/^damaged: .*has its name/, zip({ "a.pdb": pdb(), "b.pdb": pdb() })],
  [/^damaged: .*truncated/, writeSave(DATABASES).subarray(0, -1)],
])("refuses anything else: %s", async (message, bytes) => {
  expect(await refusal(() => readSave(bytes))).toMatch(message);
});

test("no changed bit changes a save silently", async () => {
  const save = writeSave(DATABASES);
  for (let bit = 0; bit < save.length * 8; bit++) {
    const changed = save.slice();
    changed[bit >> 3] ^= 1 << (bit & 7);
    // A slash in a file's name changes only the order.
    await readSave(changed).then(
      (databases) => expect(new Set(databases), `bit ${bit}`).toEqual(new Set(DATABASES)),
      (error) => expect(error.name, `bit ${bit}`).toBe("ProgramError"),
    );
  }
});
