import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";

const SAVE = (await createMachine({ seed: 7, players: ["Ann", "Bob"] })).save();
const BASE64 = Buffer.from(SAVE).toString("base64");
const PADDED = Uint8Array.of(1, 2, 3, ...SAVE, 4);

it.each([
  ["an ArrayBuffer", SAVE.buffer],
  ["another realm's ArrayBuffer", runInNewContext("Uint8Array.from(bytes).buffer", { bytes: SAVE })],
  ["a DataView of part of a buffer", new DataView(PADDED.buffer, 3, SAVE.length)],
  ["a Buffer", Buffer.from(SAVE)],
  ["base64", BASE64],
  ["a text file of base64", Buffer.from(`\ufeff${BASE64.replace(/.{76}/g, "$&\r\n")}\r\n`)],
])("opens a save given as %s", async (_, save) => {
  expect((await createMachine({ save })).save()).toEqual(SAVE);
});

it.each([
  [BASE64.slice(0, 40), /truncated/],
  [`${BASE64}!`, /base64 is broken/],
  [new Blob([SAVE]), /save is \[object Blob\]; allowed: .*Uint8Array/],
  [Promise.resolve(SAVE), /save is \[object Promise\]/],
  [{}, /save is {}/],
  [new Uint16Array(SAVE), /allowed: .*Uint8Array/],
  [new ArrayBuffer(1e6), /too large: 1000000 bytes/],
])("gives the true cause for what is no save (%#)", async (save, cause) => {
  await expect(createMachine({ save })).rejects.toThrow(cause);
});
