import { runInNewContext } from "node:vm";
import { deflateRawSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { inflate } from "../../../host/machine/prc/files/inflate.js";
import {
  MAX_DATABASES,
  MAX_EXPANDED_BYTES,
  MAX_FILE_BYTES,
  MAX_FILES,
  MAX_MEMBERS,
  MAX_STORED_BYTES,
  MAX_ZIP_DEPTH,
} from "../../../host/machine/prc/files/limits.js";
import { readFiles } from "../../../host/machine/prc/files/read-files.js";
import { latin, patched, pdb, prc, refusal, zip } from "./build.js";

const BOTH = { "game.prc": prc(), "scores.pdb": pdb() };
const MAC_NOTES = "\0\x05\x16\x07\0\x02\0\0Mac OS X".padEnd(120, "\0");
const WINDOWS_PDB = "Microsoft C/C++ MSF 7.00\r\n\x1aDS".padEnd(600, "\0");
const PAGE = `\n<!DOCTYPE html>\n<html lang="en">${"<p>Not found</p>".repeat(20)}`;
const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 7468\n`;
const BITMAP = "BM\x7e\0\0\0\0\0\0\0\x3e".padEnd(126, "\0");

const join = (...parts: (string | Uint8Array)[]) =>
  Buffer.concat(parts.map((part) => (typeof part === "string" ? latin(part) : part)));
const refused = (...files: Uint8Array[]) => refusal(() => readFiles(files));
const namesIn = async (...files: Uint8Array[]) => (await readFiles(files)).map(({ name }) => name);
const numbered = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

test.each<[string, Uint8Array]>([
  ["deflated", zip(BOTH)],
  ["stored", zip({ "game.prc": [prc(), { method: 0 }], "scores.pdb": [pdb(), { method: 0 }] })],
  ["streamed", zip(BOTH, { streamed: true })],
  ["Zip64", zip(BOTH, { zip64: true })],
  ["with a comment", zip(BOTH, { comment: "PK\x05\x06 is how the end of a zip starts" })],
  ["padded", join(zip(BOTH), "\x1a".repeat(100), new Uint8Array(70_000))],
  ["self-extracting", join("MZ".padEnd(300, "\x90"), zip(BOTH))],
  ["marked for spanning", join("PK00", zip(BOTH))],
  ["with capitals and folders", zip({ "GAME/": "", "GAME/GAME.PRC": prc(), "GAME\\DATA\\É.PDB": pdb() })],
  ["with odd names", zip({ game: prc(), "scores.bin": pdb() })],
  [
    "with other files",
    zip({ "read me": "Hello ".repeat(50), "a.bmp": BITMAP, "a.htm": PAGE, empty: "", ...BOTH }),
  ],
  [
    "from a Mac",
    zip({ "__MACOSX/._game.prc": MAC_NOTES, "._a.pdb": "", "resource.frk/game.prc": BITMAP, ...BOTH }),
  ],
  ["with a conduit's debugging file", zip({ "conduit.pdb": WINDOWS_PDB, ...BOTH })],
  [
    "within a zip",
    zip({ "data.zip": zip({ "scores.pdb": pdb() }), "source.zip": zip({ "a.c": "" }), "game.prc": prc() }),
  ],
  ["with an older copy", zip({ "old/game.prc": prc("Game", {}), ...BOTH, "other.prc": prc("Game", {}) })],
  ["with locked extras", zip({ "a.txt": ["?", { method: 6 }], "source.zip": ["?", { flags: 1 }], ...BOTH })],
  ["with a broken manual", zip({ "manual.pdf": ["%PDF", { size: 4e9, crc: 0 }], ...BOTH })],
])("a zip gives what its files give: %s", async (_, archive) => {
  expect(await readFiles([archive])).toStrictEqual(await readFiles([prc(), pdb()]));
});

test("takes bytes in any wrapping, and keeps its own copy", async () => {
  const expected = await readFiles([prc()]);
  const { buffer } = Uint8Array.from(join("abc", prc()));
  const foreign = runInNewContext("Uint8Array.from(bytes).buffer", { bytes: prc() });
  for (const file of [buffer.slice(3), new DataView(buffer, 3), foreign])
    expect(await readFiles([file])).toEqual(expected);
  const archive = zip({ "game.prc": prc() });
  const reading = readFiles([archive]);
  archive.fill(0);
  expect(await reading).toEqual(expected);
});

test("refuses what is not a list of bytes", async () => {
  await expect(readFiles(prc() as never)).rejects.toThrow(/^files is .*an array/);
  await expect(readFiles(["game.prc"] as never)).rejects.toThrow('files[0] is "game.prc"; allowed: bytes');
});

test.each(["PK00", "PK\x03\x04", "MZ", "P5K", "<html>"])("a database may be named %j", async (name) => {
  expect(await namesIn(pdb(name))).toEqual([name]);
});

test("of two databases with one name, an application wins, and then the later file", async () => {
  const newer = prc("Game", { "code 1": "NqNu" });
  const resources = prc("Game", {}, { type: "rsrc" });
  expect(await readFiles([zip(BOTH), newer, resources])).toEqual(await readFiles([newer, pdb()]));
  expect(await readFiles([zip({ "a.prc": resources, "b.prc": newer })])).toEqual(await readFiles([newer]));
});

test.each<[string, string | Uint8Array]>([
  ["is empty", ""],
  ["web page", PAGE],
  ["Git LFS pointer", POINTER],
  ["Windows debugging file", WINDOWS_PDB],
  ["Windows program", "MZ\x90".padEnd(300, "\0")],
  ["archive, but not a zip", gzipSync(prc())],
  ["archive, but not a zip", `${"game.prc".padEnd(257, "\0")}ustar`],
  ["macOS's notes", MAC_NOTES],
  ["picture", "GIF89a\x01\0"],
  ["is text", "HEADER    OXYGEN TRANSPORT".padEnd(200)],
  ["not a .prc, .pdb or .zip", BITMAP],
  ["not a .prc, .pdb or .zip", new Uint8Array(500)],
  ["zip with nothing in it", zip({})],
  ['zip with no .prc or .pdb, only "a.txt"', zip({ "a.txt": "hello" })],
  ['"a.pdb" in file 2: it is a Windows debugging', zip({ "a.pdb": WINDOWS_PDB })],
  ['"a.pdb" in file 2: it is a Git LFS', zip({ ...BOTH, "a.pdb": POINTER })],
  ['"a.prc" in file 2: it is encrypted', zip({ ...BOTH, "a.prc": [prc(), { flags: 1 }] })],
  ['"a.zip" in file 2: it is encrypted', zip({ "a.zip": [zip(BOTH), { flags: 1 }] })],
  ['"A.PRC" in file 2: it is packed with Implode', zip({ "A.PRC": [prc(), { method: 6 }] })],
])("says what a file is: %s", async (cause, file) => {
  const message = await refused(prc(), join(file));
  expect(message).toMatch(/^not-palm: cannot open .*file 2: /);
  expect(message).toContain(cause);
});

test.each<[string, Uint8Array]>([
  ["truncated", zip(BOTH).subarray(0, -30)],
  ["truncated", zip({ "a.zip": [zip(BOTH), { method: 0 }], ...BOTH }).subarray(0, -30)],
  ["count of members is wrong", patched(zip(BOTH), zip(BOTH).length - 12, "\x01")],
  ["list of members is broken", patched(zip(BOTH), zip(BOTH).length - 12, "\x03")],
  ["checksum", zip({ "a.prc": [prc(), { crc: 1 }] })],
  ["does not unpack to the 500 bytes", zip({ "a.prc": [prc(), { size: 500 }] })],
  ["does not unpack", patched(zip(BOTH), 42, "\xff")],
  ['"a.prc" in "b.zip" in mine.zip', zip({ "b.zip": zip({ "a.prc": prc().subarray(0, 90) }) })],
])("names a zip's damage: %s", async (cause, file) => {
  const message = await refusal(() => readFiles([file], ["mine.zip"]));
  expect(message).toMatch(/^damaged: cannot open .*mine\.zip: it is damaged/);
  expect(message).toContain(cause);
});

describe("limits", () => {
  const tooLarge = (unit: string, most: number) => new RegExp(`^too-large: .* ${unit}; allowed: ${most}$`);

  test("what the handheld stores", async () => {
    const full = pdb("Full", [new Uint8Array(MAX_STORED_BYTES - pdb("Full", [""]).length)]);
    expect(await namesIn(full, zip({ "full.pdb": full }))).toEqual(["Full"]);
    expect(await refused(full, prc())).toMatch(tooLarge("bytes on the handheld", MAX_STORED_BYTES));
    const most = numbered(MAX_DATABASES, (index) => pdb(`Level ${index}`));
    expect(await namesIn(...most)).toHaveLength(MAX_DATABASES);
    expect(await refused(...most, prc())).toMatch(tooLarge("databases", MAX_DATABASES));
  });

  test("files", async () => {
    expect(await refused(...Array(MAX_FILES + 1).fill(prc()))).toMatch(tooLarge("files", MAX_FILES));
    expect(await refused(prc(), new Uint8Array(MAX_FILE_BYTES))).toMatch(
      tooLarge("bytes of files", MAX_FILE_BYTES),
    );
  });

  test("members, in all the zips together", async () => {
    const folders = Object.fromEntries(
      numbered(MAX_MEMBERS - 2, (index) => [`${index}/`, ["", { method: 0, crc: 0 }]]),
    );
    const full = zip({ ...folders, ...BOTH });
    expect(await namesIn(full)).toHaveLength(2);
    expect(await refused(full, zip(BOTH))).toMatch(tooLarge("members of zips", MAX_MEMBERS));
  });

  test("zips within zips", async () => {
    const nested = (depth: number): Buffer => zip(depth > 1 ? { "inner.zip": nested(depth - 1) } : BOTH);
    expect(await namesIn(nested(MAX_ZIP_DEPTH))).toHaveLength(2);
    expect(await refused(nested(MAX_ZIP_DEPTH + 1))).toMatch(tooLarge("one inside another", MAX_ZIP_DEPTH));
  });

  test("expansion, whatever the zip claims", async () => {
    const honest = zip({ "a.prc": prc(), "b.prc": [prc(), { size: MAX_EXPANDED_BYTES }] });
    expect(await refused(honest)).toMatch(tooLarge("bytes, unpacked", MAX_EXPANDED_BYTES));
    const zeros = new Uint8Array(MAX_STORED_BYTES);
    expect(await refused(zip({ "a.prc": [zeros, { size: 100 }] }))).toContain(
      "does not unpack to the 100 bytes",
    );
    expect(await inflate(deflateRawSync(zeros), 20_000)).toHaveLength(20_000);
  });
});

test("inflating ends when junk follows the data", async () => {
  const packed = join(deflateRawSync("hello"), new Uint8Array(100_000));
  expect(Buffer.from(await inflate(packed, 100)).toString()).toBe("hello");
});
