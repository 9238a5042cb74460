import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { bodyOf, fixture, pack, seal, unpack } from "./envelope.js";

const OLDEST = "format-1-one-game.palm5000";
const NEXT_VERSION = Buffer.from((await createMachine()).save()).readUInt16LE(4) + 1;
const IMPOSSIBLE = "it describes a game that cannot occur";

async function refusal(save: Uint8Array) {
  const error = await createMachine({ save }).then(
    () => undefined,
    (thrown) => thrown,
  );
  return error?.name === "SaveError" ? error.message : `no SaveError, but ${error}`;
}

describe.each([OLDEST, "format-1-both-games.palm5000"])("%s", (name) => {
  const save = fixture(name);

  test("is in the documented format", () => {
    expect(pack(unpack(save))).toEqual(save);
  });

  test("is refused as truncated when cut anywhere", async () => {
    for (let length = 0; length < save.length; length++) {
      expect(await refusal(save.slice(0, length)), `at ${length}`).toContain("truncated");
    }
  });

  test("is refused with the cause when any byte is flipped", async () => {
    for (let at = 0; at < save.length; at++) {
      for (const bits of [0xff, 1 << (at % 8)]) {
        const damaged = save.with(at, save[at] ^ bits);
        const stated = Buffer.from(damaged).readUInt16LE(6);
        let cause = at < 4 ? "not a palm5000 save" : "checksum does not match";
        if (stated !== save.length) cause = stated > save.length ? "shorter than" : "longer than";
        expect(await refusal(damaged), `at ${at}`).toContain(cause);
      }
    }
  });

  test("is refused with a byte after its end", async () => {
    expect(await refusal(Uint8Array.of(...save, 10))).toContain("longer than its header says");
  });

  test.each([NEXT_VERSION, 0xffff])("is too new as version %i", async (version) => {
    expect(await refusal(seal(bodyOf(save), version))).toContain("too new");
  });

  test("is refused when a section is cut short or runs on, though the checksum is good", async () => {
    const sections = unpack(save);
    for (const [tag, numbers] of Object.entries(sections)) {
      for (const changed of [[], numbers.slice(0, -1), [...numbers, 0]]) {
        expect(await refusal(pack({ ...sections, [tag]: changed })), tag).toContain(IMPOSSIBLE);
      }
    }
  });
});

test("a later format is too new, whatever it holds", async () => {
  expect(await refusal(seal([1, 2, 3], NEXT_VERSION))).toContain("too new");
});

test.each([
  ["version 0", () => seal(bodyOf(fixture(OLDEST)), 0)],
  ["no sections", () => seal([])],
  ["an unknown section", () => pack({ ...unpack(fixture(OLDEST)), "WHAT:": [1] })],
  ["a number that never ends", () => seal([...Buffer.from("SYST"), 0, 100, ...Array(25_600).fill(0x80)])],
  ["a section longer than the save", () => seal([...Buffer.from("SYST"), 0xff, 0xff, 0])],
])("a good checksum does not excuse %s", async (_, make) => {
  expect(await refusal(make())).toContain(IMPOSSIBLE);
});

test("other files are not saves", async () => {
  expect(await refusal(Buffer.from("seed 7\ntap Roll\n"))).toContain("not a palm5000 save");
  expect(await refusal(Buffer.from("hi"))).toContain("not a palm5000 save");
  expect(await refusal(new Uint8Array(32_768))).toContain("not a palm5000 save");
});

test.each([32_769, 500_000_000])("%i bytes are refused by their size alone", async (length) => {
  const save = new Uint8Array(length);
  save.set(fixture(OLDEST));
  expect(await refusal(save)).toContain(`too large: ${length} bytes, where a save has at most 32768`);
});

test.each([
  ["damaged", fixture(OLDEST).slice(0, -1)],
  ["not-a-save", new Uint8Array(100)],
  ["too-new", seal([], NEXT_VERSION)],
  ["too-large", new Uint8Array(40_000)],
])("a refusal has the code %s", async (code, save) => {
  await expect(createMachine({ save })).rejects.toMatchObject({ name: "SaveError", code });
});
