import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readExpectations } from "../../host/script/expectation.js";
import { MAX_SCRIPT_BYTES, ScriptError } from "../../host/script/steps.js";
import { quote, splitWords } from "../../host/script/words.js";
import { parseDiceScript } from "./dice-script.js";

/** Without the opening settle and the line numbers. */
const actions = (text) =>
  parseDiceScript(text)
    .steps.slice(1)
    .map(({ line: _, ...action }) => action);

function mistakeIn(source) {
  try {
    readExpectations(parseDiceScript(source));
  } catch (error) {
    if (error instanceof ScriptError) return `${error.line}: ${error.message}`;
    throw error;
  }
  return undefined;
}

const down = (target) => ({ kind: "penDown", target });
const wait = (ms) => ({ kind: "wait", ms });
const UP = { kind: "penUp" };
const SETTLE = { kind: "settle" };

describe("set-up", () => {
  it("gives every option of the machine", () => {
    const text = `app sam5000\nedition registered\nseed 9\nplayers Ann, "classic" expert "Jo Jo"
      preferences playTo 3000, make-it-good no\npreferences startPoints=no speed: fast sound off players 4
      extras off\nlauncher no`;
    expect(parseDiceScript(text).options).toEqual({
      app: "sam5000",
      edition: "registered",
      seed: 9,
      players: ["Ann", "classic", { computer: "expert" }, "Jo Jo"],
      preferences: { playTo: 3000, makeItGood: false, startPoints: 0, speed: "fast", sound: 0, players: 4 },
      extras: false,
      launcher: false,
    });
  });

  it("fixes the seed of a script that has none", () => {
    expect(parseDiceScript("tap OK").options).toEqual({ seed: 1 });
  });

  it("keeps apostrophes in names", () => {
    expect(parseDiceScript("players O'Neil 'D'Arcy'").options.players).toEqual(["O'Neil", "D'Arcy"]);
  });
});

it.each([
  ["tap Roll", [down("Roll"), UP, SETTLE]],
  ["tap 5000", [down("5000"), UP, SETTLE]],
  ["tap New   Game# note", [down("New Game"), UP, SETTLE]],
  ["tap 80, 120", [down([80, 120]), UP, SETTLE]],
  ['tap "80 120"', [down("80 120"), UP, SETTLE]],
  ['tap "#" # the key', [down("#"), UP, SETTLE]],
  ["tap + +0", [down("+"), UP, wait(0)]],
  ["tap Tips for you", [down("Tips for you"), UP, SETTLE]],
  ["tap die 1 for 80 ms +1.5s", [down("die 1"), wait(80), UP, wait(1500)]],
  ["drag 1 2, 3 4", [down([1, 2]), { kind: "penMove", target: [3, 4] }, UP, SETTLE]],
  ["pen move Done +10", [{ kind: "penMove", target: "Done" }, wait(10)]],
  ["pen cancel", [{ kind: "penCancel" }, SETTLE]],
  ["press fire 3", [{ kind: "press", key: "fire", joystick: 3 }, SETTLE]],
  ["type Hi, you", [{ kind: "type", text: "Hi, you" }, SETTLE]],
  ['type " +1 \\"a\\"\\n"', [{ kind: "type", text: ' +1 "a"\n' }, SETTLE]],
  ["restart +0", [{ kind: "restart" }, wait(0)]],
  ["snap after the roll", [{ kind: "snap", name: "after the roll" }]],
])("reads %s", (line, expected) => {
  expect(actions(line)).toEqual(expected);
});

describe("a script as people save it", () => {
  const clean = 'seed 7\nplayers Zoë "René"\ndice 1 1 5\ntap "die 1"\ntype "€5"\npress menu\nsnap end\n';
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const curly = clean.replace(/"(.*?)"/g, "“$1”");
  const windows1252 = Buffer.from(
    curly.replaceAll("“", "\x93").replaceAll("”", "\x94").replace("€", "\x80"),
    "latin1",
  );

  it.each(
    Object.entries({
      "Windows line ends": clean.replaceAll("\n", "\r\n"),
      "old Mac line ends": clean.replaceAll("\n", "\r"),
      "line ends converted twice": clean.replaceAll("\n", "\r\r\n"),
      "no last newline": clean.trimEnd(),
      "an end-of-file mark": `${clean}\x1a`,
      "a byte-order mark": Buffer.from(`\ufeff${clean}`),
      "UTF-16 from Notepad": utf16(`\ufeff${clean.replaceAll("\n", "\r\n")}`),
      "UTF-16 big-endian": utf16(`\ufeff${clean}`).swap16(),
      "UTF-16 without a mark": utf16(clean),
      "Windows-1252": windows1252,
      "decomposed accents": clean.normalize("NFD"),
      "tabs and other spaces": clean.replace(/ (?!1")/g, "\t\u00a0\u3000 ").replaceAll("\n", " \n\u200b  "),
      capitals: clean.replace(/^\w+|menu/gm, (word) => word.toUpperCase()),
      "curly quotes": curly,
      "German quotes": clean.replace(/"(.*?)"/g, "„$1“"),
      "single quotes": clean.replace(/"(.*?)"/g, "‘$1’"),
      "commas between dice": clean.replace("1 1 5", "1,1, 5,"),
    }),
  )("reads the same with %s", (_, variant) => {
    expect(parseDiceScript(variant)).toEqual(parseDiceScript(clean));
  });

  it("counts blank lines and comments in line numbers", () => {
    expect(mistakeIn("\r\n# one\r\n\r\n  \r\njump")).toMatch(/^5: no step 'jump'/);
  });
});

it.each([
  ["tpa Roll", /^1: no step 'tpa'; choose from: app, .*did you mean 'tap'/],
  ["constructor", /no step 'constructor'/],
  ["tap", /give one control's name/],
  ["tap 160 0", /x is 160; allowed: a number from 0 to 159/],
  ["tap 1 2 3", /3 numbers do not make places/],
  ['tap "die 1', /quote before 'die' is never closed/],
  ["tap Roll +5x", /'5x' is not a length of time/],
  ["wait soon", /'soon' is not a length of time/],
  ["dice 1 7", /a face is 7; allowed: a whole number from 1 to 6/],
  ["press meun", /no key 'meun'.*did you mean 'menu'/],
  ["press fire 4", /joystick is 4/],
  ["settle now", /'now' is one word too many/],
  ["seed -1", /seed is -1; allowed/],
  ["players Ann", /a list of 2 to 4 seats/],
  ["players Ann Bartholomew", /at most 8 characters/],
  ["preferences playTo 4000", /no playTo value '4000'; choose from: 3000, 5000, 10000/],
  ["edition demo\npreferences speed fast", /^2: .*demo edition/],
  ["seed 1\nseed 2", /^2: seed is set twice/],
  ["tap OK\nseed 2", /^2: seed is set-up; move it above line 1/],
  ["seed 1\nresume AAAA", /^2: a save holds the whole set-up/],
  ["resume !!", /base64/],
  ["\nexpect turnPonts 5", /^2: no expectation 'turnPonts'.*did you mean 'turnPoints'/],
  ["expect turnPoints many", /must be a whole number, not 'many'/],
  ["expect scores", /say what to expect/],
  ["snap", /takes a name/],
  ["\x89PNG\0\0", /not a text file/],
])("explains the mistake in %j", (text, message) => {
  expect(mistakeIn(text)).toMatch(message);
});

it("refuses what is past a limit", () => {
  expect(mistakeIn(new Uint8Array(MAX_SCRIPT_BYTES + 1))).toMatch(/limit of 4 MB/);
  expect(mistakeIn(`\ntype ${"a".repeat(50_000)}`)).toMatch(/^2: .*limit of 50000 characters/);
  expect(mistakeIn(`snap a${"\u0301\u0316".repeat(20_000)}`)).toMatch(/limit of 30 accents/);
  expect(mistakeIn("wait 2592000s")).toBeUndefined();
  expect(mistakeIn("wait 2592000s\nwait 10")).toMatch(/^2: .*30 simulated days/);
  expect(mistakeIn(`wait ${"9".repeat(400)}`)).toMatch(/30 simulated days/);
});

describe("fuzzing", () => {
  const settings = { seed: 5000, numRuns: 4000 };
  const givesAResultOrACause = (source) => expect(mistakeIn(source) ?? "1: fine").toMatch(/^\d+: \S/);

  it("survives any bytes", () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => void givesAResultOrACause(bytes)),
      settings,
    );
  });

  it("survives the language's own words in any order", () => {
    const commands =
      "app edition seed players preferences extras resume tap drag pen press type restart dice wait settle snap hear expect";
    const others = `down move up for + +1 +. 0 1 -1 7 1e9 .5s 99999999999999999999 , ; " ' “ \\ "" "\\u12" = : # fire classic
      playTo sound makeItGood yes none value scores current pulled shown __proto__ toString`;
    const word = fc.oneof(
      fc.constantFrom(...others.split(/\s+/)),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const line = fc.tuple(fc.constantFrom(...commands.split(" ")), fc.array(word, { maxLength: 5 }));
    const script = fc
      .array(line, { minLength: 1, maxLength: 3 })
      .map((lines) => lines.map((parts) => parts.flat().join(" ")).join("\n"));
    fc.assert(
      fc.property(script, (text) => void givesAResultOrACause(text)),
      settings,
    );
  });

  it("reads back whatever it quotes", () => {
    const character = fc.oneof(
      fc.constantFrom(..."\"'“”«»\\ #,;nu0"),
      fc.string({ unit: "binary", maxLength: 1 }),
    );
    const readsBack = (text) => {
      const composed = text.normalize("NFC");
      expect(splitWords(`${quote(composed)} next`).map((word) => word.text)).toEqual([composed, "next"]);
    };
    fc.assert(fc.property(fc.string({ unit: character }), readsBack), settings);
  });
});
