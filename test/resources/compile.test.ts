import { describe, expect, test } from "vitest";
import { readFigures } from "../../host/build/figures.js";
import { compileResources, readResourceFiles } from "../../host/build/resources/compile.js";
import { ResourceError } from "../../host/build/resources/source.js";
import { seededChoices } from "../machine/random-input.js";

const FILES = readResourceFiles();
const FIGURES = readFigures();
const FONT = "roms-free-resources/fonts/bold.font";
const FORMS = "roms-free-resources/zz/zz.forms";
const BITMAPS = "roms-free-resources/zz/zz.bitmaps";

function compileWith(path: string, content: string) {
  return compileResources(new Map(FILES).set(path, content), FIGURES);
}

function expectMistake(path: string, content: string, line: number, cause: RegExp) {
  const error = thrownBy(() => compileWith(path, content));
  expect(error).toBeInstanceOf(ResourceError);
  expect(error?.message.split(": ")[0]).toBe(`${path}:${line}`);
  expect(error?.message).toMatch(cause);
}

function thrownBy(act: () => unknown) {
  try {
    act();
  } catch (error) {
    return error as Error;
  }
  return undefined;
}

test("files as editors save them compile to the same module", () => {
  const resaved = [...FILES].map(([path, content]): [string, string] => [
    path,
    `\ufeff${content.normalize("NFD").replaceAll("\n", " \t\r\n")}\r\n\r\n`,
  ]);
  expect(compileResources(new Map(resaved), FIGURES)).toEqual(compileResources(FILES, FIGURES));
});

test("what is added reaches the module", () => {
  const { apps: module } = compileWith(
    FORMS,
    'form 127 Trial\n  button Go "Go" 1 1 36 12\nstring Greeting "Hi"',
  );
  for (const name of ["Trial = 127", "Go", "Greeting"]) expect(module).toMatch(new RegExp(`\\b${name}\\b`));
});

describe("a mistake is named with its file and line", () => {
  test.each([
    ["window 127 Trial", /'window'.*form, dialog/],
    ["| Words", /under a statement/],
    ["form 65536 Trial", /'65536'.*0 to 65535/],
    ["form 20 Trial", /number and name.*\d+ is free/],
    ["form 127 Trial\nform 128 Twin id=Trial", /Trial has the id Trial too/],
    ['string Greeting "{5000.sevenOfAKind}"', /no figure {5000.sevenOfAKind}/],
    ['page Trial\nkeys 1 9 "1 20 40" a enter', /'enter'.*backspace/],
    ["form 127 trial", /'trial'/],
    ["form 127 None", /None/],
    ["form 127 Trial colour=red", /colour=/],
    ["form 127 Trial tips=Nowhere", /no form Nowhere/],
    ["form 127 Trial tips=TableMenu", /TableMenu/],
    ["form 127 Trial menu=Rules", /Rules/],
    ["form 127 Trial default=Go", /no control Go/],
    ['dialog 127 Trial "Trial"', /top=/],
    ['form 127 Trial\nbutton Go "Go 1 1 36 12', /quote/],
    ['form 127 Trial\nbutton Go "Go" 1 1 36', /height/],
    ['form 127 Trial\nbutton Go "Go" 1 x 36 12', /y is 'x'/],
    ['form 127 Trial\nbutton Go "Go" 130 1 36 12', /off the screen/],
    ['form 127 Trial\nbutton Go "Far too wide" 1 1 36 12', /pixels wide, in 36/],
    ['form 127 Trial\nbuton Go "Go" 1 1 36 12', /'buton'/],
    ['form 127 Trial\nlabel - "Hi" 1 1 36 12 font=italic', /'italic'.*bold/],
    ['form 127 Trial\nlabel - "漢" 1 1 36 12', /no '漢'/],
    ['form 127 Trial\nicon - "" 1 1 9 9 bitmap=Nowhere', /no bitmap Nowhere/],
    ['form 127 Trial\npopup Go "Go" 1 1 36 12', /choices=/],
    ["form 127 Trial\ninclude Nowhere", /no parts Nowhere/],
    ["form 127 Trial\ninclude Loop\nparts Loop\ninclude Loop", /Loop/],
    ['parts Twin\nrule - "" 0 0 9 1\nparts Twin', /Twin/],
    ['string Twin "a"\nstring Twin "b"', /Twin is defined twice/],
    ['string Greeting "Hi"\n| Words', /text|Words/],
    ["tune Ditty 440:100 high:5", /'high'/],
    ["tune Ditty 440:100 0:100 440:100", /'0'/],
  ])("in forms: %j", (lines, cause) => {
    expectMistake(FORMS, `// A comment.\n\n${lines}`, 2 + lines.split("\n").length, cause);
  });

  test.each([
    ["##", /expected 'bitmap'/],
    ["bitmap Blob\n##\n#", /1 pixels.*2 wide/],
    ["bitmap Blob\n#o", /'#o'/],
    ["bitmap Blob", /Blob/],
    ["bitmap Die1", /already a bitmap Die1/],
    [`bitmap Blob\n${"#".repeat(200)}`, /at most/],
  ])("in bitmaps: %j", (lines, cause) => {
    expectMistake(BITMAPS, lines, lines.split("\n").length, cause);
  });

  test("in a font", () => {
    const lines = (FILES.get(FONT) as string).split("\n");
    const header = lines.findIndex((line) => line.startsWith("height"));
    const strip = lines.findIndex((line) => line.startsWith("glyphs 0"));
    const edit = (at: number, from: string | RegExp, to: string) =>
      lines.with(at, lines[at].replace(from, to)).join("\n");
    expectMistake(FONT, edit(strip + 3, ".", ""), strip + 4, /pixels in a picture/);
    expectMistake(FONT, edit(strip + 3, /^\S+/, ""), strip + 4, /15 glyphs in a strip of 16/);
    expectMistake(FONT, edit(strip, "1", "0"), strip + 1, /'0' is drawn twice/);
    expectMistake(FONT, edit(strip, "1", "漢"), strip + 1, /'漢' is not in the character set/);
    expectMistake(FONT, lines.toSpliced(strip, 12).join("\n"), header + 1, /lacks '0'/);
    expectMistake(FONT, edit(header, "ascent=9", "ascent=12"), header + 1, /allowed: 0 to 11/);
    expectMistake(FONT, edit(header, "ascent", "accent"), header + 1, /takes no 'accent='/);
    expectMistake(FONT, lines.join("\n").replace("U+FFFD", "U+0001"), header + 1, /lacks 'U\+FFFD'/);
    expectMistake(FONT.replace("bold", "italic"), lines.join("\n"), 1, /this folder is for standard/);
    expectMistake(FONT, "", 1, /starts with its height/);
  });
});

test("every mistake is reported at once, and none that only follows from another", () => {
  const forms = [
    "dialog 900 Trial tips=Lost",
    'button Go "Go" 1 1 36 12 colour=red',
    "form 901 Second tips=Trial default=Stop",
    'button Stop "Stop" 1 1 36',
    'icon - "" 1 1 9 9 bitmap=Nowhere',
    'label - "漢" 1 1 36 12',
    "tune Ditty 0:5",
  ];
  const files = new Map(FILES)
    .set(FORMS, forms.join("\n"))
    .set(BITMAPS, "bitmap Blob\n#o\n##\n#")
    .set("roms-free-resources/zz/zz.speech", 'word zebra QQ\nline Zoo "zebra"\nline Park "yak"');
  const places = thrownBy(() => compileResources(files, FIGURES)).message.match(/zz\.\w+:\d+/g);
  expect(places).toEqual([
    ...[2, 4].map((line) => `zz.bitmaps:${line}`),
    ...[1, 2, 4, 5, 6, 7].map((line) => `zz.forms:${line}`),
    ...[1, 3].map((line) => `zz.speech:${line}`),
  ]);
});

test("a garbled file gives a module or a ResourceError that points into a file", () => {
  const below = seededChoices(5000);
  const pick = <Item>(items: Item[]) => items[below(items.length)];
  const paths = [...FILES.keys()];
  const forms = paths.filter((path) => path.endsWith(".forms"));
  const oddWords = [
    "",
    '"',
    '""',
    "0",
    "160",
    "-1",
    "1e9",
    "|",
    "=",
    "repeat=0",
    "constructor",
    "__proto__",
    "🎲",
    "\0",
  ];
  const outcomes = { compiled: 0, refused: 0 };
  for (let trial = 0; trial < 250; trial++) {
    const path = pick(below(4) ? forms : paths);
    const lines = (FILES.get(path) as string).split("\n");
    const at = below(lines.length);
    const words = lines[at].trim().split(" ");
    const otherWord = below(2) ? pick(oddWords) : pick(pick(lines).trim().split(" "));
    const garbled = pick([
      lines.toSpliced(at, 1),
      lines.toSpliced(at, 0, pick(lines)),
      lines.slice(0, at),
      lines.with(at, lines[at].slice(0, below(lines[at].length + 1))),
      lines.with(at, words.with(below(words.length), otherWord).join(" ")),
      lines.with(at, words.toSpliced(below(words.length + 1), 0, otherWord).join(" ")),
    ]);
    const where = `trial ${trial}, ${path}:${at + 1}: ${garbled[at]}`;
    let module = "";
    const error = thrownBy(() => {
      module = Object.values(compileWith(path, garbled.join("\n"))).join("\n");
    });
    outcomes[error ? "refused" : "compiled"]++;
    if (error) {
      expect(error, where).toBeInstanceOf(ResourceError);
      expect(paths, where).toContain(/^(.+?):[1-9]\d*: \S/.exec(error.message)?.[1]);
    } else expect(/NaN|undefined|Infinity/.exec(module)?.[0], where).toBeUndefined();
  }
  expect(Math.min(outcomes.compiled, outcomes.refused)).toBeGreaterThan(20);
});
