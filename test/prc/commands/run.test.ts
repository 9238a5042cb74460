import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { pdb, zip } from "../files/build.js";
import { programFile } from "../support.js";
import { CRASH, withPrograms } from "./support.js";

const LIGHTS = programFile("sample");
const FIRST_SCREEN = readFileSync("test/prc/screens/__goldens__/lights/first.png");
const WAV_HEADER_BYTES = 44;
const WAV_BYTES_PER_SECOND = 96_000;

test.each([
  [["lights.prc"], {}],
  [["download"], { download: LIGHTS }],
  [["odd.taps"], { "odd.taps": LIGHTS }],
  [["download"], { download: zip({ "readme.txt": "Hello", "game/LIGHTS.PRC": LIGHTS }) }],
  [["scores.pdb", "lights.prc"], { "scores.pdb": pdb() }],
  [["a.taps"], { "a.taps": "program lights.prc" }],
])("run %j shows the first screen", (names, files) => {
  const box = withPrograms(files);
  expect(box.run("run", ...names, "--png", "a.png")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^On screen: 'Lights', .*'Restart'.*\nWrote a.png\n$/),
  });
  expect(box.read("a.png")).toEqual(FIRST_SCREEN);
});

test("a program that animates for ever is filmed for 10 s, and for as long as the script waits", () => {
  const box = withPrograms({ "a.taps": "program trouble.prc\ntype *\nwait 2s" });
  expect(box.run("run", "a.taps", "--gif", "a.gif", "--wav", "a.wav").status).toBe(0);
  // It blinks ten times a second.
  expect(new GifReader(box.read("a.gif")).numFrames()).toBeGreaterThan(115);
  const samples = box.read("a.wav").subarray(WAV_HEADER_BYTES);
  expect(samples.length / WAV_BYTES_PER_SECOND).toBeGreaterThan(12);
  expect(samples.length / WAV_BYTES_PER_SECOND).toBeLessThan(14);
  expect(samples.some(Boolean)).toBe(true);
});

test("a fault ends the run with its message, and the pictures are still written", () => {
  const box = withPrograms({ "a.taps": "program trouble.prc\ntap Arm\ntap Fire!\ntap Arm" });
  const { status, stdout, stderr } = box.run("run", "a.taps", "--png", "a.png", "--json");
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^a.taps:3: ${CRASH.source}\n$`));
  expect(JSON.parse(stdout)).toMatchObject({ fault: { code: "crash" }, controls: [{ name: "Stopped" }, {}] });
  expect(box.files()).toContain("a.png");
});

test.each([
  ["run page.prc", /^palm5000: cannot open page.prc: it is a web page/],
  ["run cut", /^palm5000: cannot open cut: it is damaged/],
  ["run scores.pdb", /^palm5000: cannot open the program: there is no application/],
  ["run lights.prc page.prc", /^palm5000: cannot open page.prc/],
  ["run lights.prc none.pdb", /^palm5000: cannot read none.pdb/],
  ["run a.taps lights.prc", /too many arguments/],
  ["run lights.prc --png lights.prc", /named twice/],
  ["run a.taps --png lights.prc", /named twice/],
  ["inspect lights.prc page.prc", /^palm5000: cannot open page.prc: it is a web page/],
  ["inspect none.prc", /^palm5000: cannot read none.prc/],
  ["gremlins --program cut", /^palm5000: cannot open cut: it is damaged/],
  ["gremlins --program lights.prc --launch Dark", /no application has that name/],
  ["gremlins --launch Lights", /--launch goes with --program/],
  ["gremlins --program lights.prc --replay a.taps", /cannot be used with/],
])("%s is refused", (command, message) => {
  const box = withPrograms({
    "page.prc": "<!DOCTYPE html><title>Not found</title>",
    cut: LIGHTS.subarray(0, 500),
    "scores.pdb": pdb(),
    "a.taps": "program lights.prc",
  });
  expect(box.run(...command.split(" "))).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(box.read("lights.prc")).toEqual(LIGHTS);
});

test("the help tells of programs", () => {
  const box = withPrograms();
  expect(box.run("--help").stdout).toMatch(/inspect \[options\] <file...>/);
  expect(box.run("run", "--help").stdout).toContain(".prc");
  expect(box.run("gremlins", "--help").stdout).toContain("--program <file...>");
});
