import { fileURLToPath } from "node:url";
import { compileBare } from "../kit/compile.js";
import { longs, raw, words } from "../kit/resources.js";

const [ABOVE_A5, BELOW_A5] = [48, 400];
const END = 0;
const literal = (...bytes: number[]) => [0x80 | (bytes.length - 1), ...bytes];
const zeroRun = (count: number) => [0x40 | (count - 1)];
const run = (count: number, byte: number) => [0x20 | (count - 2), byte];
const onesRun = (count: number) => [0x10 | (count - 1)];
/** Codes 1 to 4 fill eight bytes, of which only some are given. */
const TEMPLATES = [
  [1, 0x11, 0x12],
  [2, 0x21, 0x22, 0x23],
  [3, 0x31, 0x32, 0x33],
  [4, 0x41, 0x42, 0x43, 0x44],
];

/** Three blocks, each at an offset from A5. */
const blocks = [
  ...[...longs(-64), ...literal(1, 2, 3), ...zeroRun(3), ...run(5, 0x77), ...onesRun(5), ...TEMPLATES.flat()],
  ...[...literal(...longs(-64, -62, 6, 10)), END],
  ...[...longs(-400), ...literal(...longs(32)), END],
  ...[...longs(32), ...literal(0xab, 0xcd), END],
];

/** A pointer's place is a step in words from the one before, in one or two bytes, or its offset in words, in four. */
const shortStep = (bytes: number) => [0x80 | ((bytes / 2) & 0x7f)];
const longStep = (bytes: number) => words(0x4000 | ((bytes / 2) & 0x3fff));
const offset = (bytes: number) => longs((bytes / 2) & 0x3fffffff);
const table = (...places: number[][]) => [...longs(places.length), ...places.flat()];

const toGlobals = table(shortStep(-16), shortStep(4), longStep(-388));
const toCode = table(offset(-8), shortStep(4));
const data = [...blocks, ...toGlobals, ...toCode, ...table()];

export default [
  raw("code", 0, longs(ABOVE_A5, BELOW_A5)),
  raw("code", 2, compileBare(fileURLToPath(new URL("segment.c", import.meta.url)))),
  raw("data", 0, [...longs(data.length + 4), ...data, ...table(), ...table(), ...table()]),
];
