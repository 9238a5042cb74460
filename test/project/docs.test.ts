// Links lead somewhere, and the examples of the command line and the API do what the pages say.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.js";
import { programFile } from "../prc/support.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const COMMAND = "npx palm5000 ";

const read = (page: string) => readFileSync(page, "utf8");
const blocksOf = (page: string) =>
  [...read(page).matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```/gms)].map(([, language, file, text]) => ({
    language,
    file,
    text,
  }));
const wordsOf = (line: string) =>
  line
    .slice(COMMAND.length)
    .replace(/#.*/, "")
    .match(/"[^"]*"|\S+/g)
    .map((word) => word.replaceAll('"', ""));
const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const links = [...read(page).matchAll(/\]\(([^)]+)\)|^\[\w+\]: (\S+)|<img src="([^"]+)"/gm)].map((match) =>
    match.slice(1).join(""),
  );
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return (
      !link.startsWith("https:") && !(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)))
    );
  });
  expect(broken).toEqual([]);
});

test.each([
  "README.md",
  "docs/computer-players.md",
  "docs/house-rules.md",
  "docs/sam5000.md",
  "docs/saves.md",
])("the commands of %s succeed, and print what it shows", (page) => {
  const blocks = blocksOf(page);
  const box = sandbox({
    ...Object.fromEntries(blocks.filter(({ file }) => file).map(({ file, text }) => [file, text])),
    "game.prc": programFile("sample"),
  });
  expect(blocks.some(({ text }) => text.startsWith(COMMAND))).toBe(true);
  for (const [index, { text }] of blocks.entries()) {
    for (const line of text.split("\n").filter((each) => each.startsWith(COMMAND))) {
      const { status, stdout } = box.run(...wordsOf(line));
      expect(status, line).toBe(0);
      const next = blocks[index + 1];
      if (next?.text.startsWith("Rules:")) expect(stdout).toBe(next.text);
    }
  }
});

function expectToPrintItsComment(box, file: string, text: string) {
  mkdirSync(box.path("node_modules"));
  symlinkSync(resolve("."), box.path("node_modules/palm5000"), "junction");
  const { stdout } = spawnSync(process.execPath, [file], {
    cwd: box.root,
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(`// ${stdout}`).toBe(text.slice(text.lastIndexOf("//")));
}

test.each(["docs/api.md", "docs/records.md"])("the example of %s prints what its comment says", (page) => {
  const [{ file, text }] = blocksOf(page);
  expectToPrintItsComment(sandbox({ [file]: text }), file, text);
});

test("the examples of docs/programs.md work on the sample", () => {
  const blocks = blocksOf("docs/programs.md");
  const written = blocks.filter(({ file }) => file).map(({ file, text }) => [file, text]);
  const box = sandbox({ ...Object.fromEntries(written), "sample.prc": programFile("sample") });
  const commands = blocks.flatMap(({ text }) => text.split("\n")).filter((line) => line.startsWith(COMMAND));
  expect(commands).toHaveLength(5);
  for (const line of commands) expect(box.run(...wordsOf(line)).status, line).toBe(0);
  const { file, text } = blocks.find(({ language }) => language === "js");
  expectToPrintItsComment(box, file, text);
});
