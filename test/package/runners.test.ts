// Runs the recipes of docs/test-runners.md that depend on the kind of project, in a CommonJS one.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { beforeAll, describe, expect, it } from "vitest";
import { scratchFolder } from "../page/support.js";
import { lend, shell, startInstalled, writeFiles } from "./consumer.js";
import { acceptCommandIn, changePixel, expectTypedName, ONE_PIXEL, WITH_NODE_TYPES } from "./matcher.js";
import { follow, recipesOf } from "./pages.js";
import { environmentWith, lacksTools, NPM_12, TOOLS } from "./tools.js";

const PAGE = "docs/test-runners.md";
const RECIPES = recipesOf(PAGE);

const COMMONJS_TEST = `
test("name entry", async () => {
  const { createMachine } = await import("palm5000");
  const { assertGolden, toMatchGolden } = await import("palm5000/testing");
  const palm = await createMachine({ seed: 7 });
  assertGolden(palm, __dirname + "/goldens/commonjs.png", { update: true });
  expect.extend({ toMatchGolden });
  expect(require("node:fs").readFileSync("goldens/commonjs.png")).toMatchGolden("png");
  expect({ width: 1, height: 1, data: new Uint8ClampedArray([0, 0, 0, 255]) }).toMatchGolden("pixels");
});

test.failing("a screen known to be wrong", () => {
  expect(new Uint8Array(3200)).toMatchGolden("wrong");
});`;

/** Jest gives a test built-ins of its own, so a Buffer from Node is no instance of its Uint8Array. */
const BUFFER_TEST = `
import { readFileSync, writeFileSync } from "node:fs";
import { createMachine } from "palm5000";
import { assertGolden } from "palm5000/testing";

test("bytes from a file", async () => {
  const palm = await createMachine({ seed: 7, players: ["Ann", "Bob"] });
  writeFileSync("game.palm5000", palm.save());
  const resumed = await createMachine({ save: readFileSync("game.palm5000") });
  expect(resumed.game()).toStrictEqual(palm.game());
  assertGolden(Buffer.from(resumed.frame), new URL("goldens/buffer.png", import.meta.url), { update: true });
});`;

const folder = scratchFolder();

it("Node runs the recipes for any runner and any screen, as .mjs files", async () => {
  const project = join(folder, "node");
  await startInstalled(project);
  writeFiles(project, { "names.test.mjs": RECIPES.get("In any other runner")[0].text });
  await shell("PALM5000_UPDATE=1 node --test names.test.mjs\nnode --test names.test.mjs", project);
  changePixel(join(project, "goldens/name-entry.png"));
  await expect(shell("node --test names.test.mjs", project)).rejects.toThrow(ONE_PIXEL);

  await follow(RECIPES.get("Any black-and-white screen"), project);
  await shell("PALM5000_UPDATE=1 node oled.mjs", project);
  const { width, height, data } = PNG.sync.read(readFileSync(join(project, "goldens/oled.png")));
  expect([width, height, data[0], data[4], data[8]]).toEqual([128, 64, 0, 0, 255]);
});

describe.skipIf(lacksTools())("Jest", () => {
  const project = join(folder, "jest");
  const recipe = RECIPES.get("In Jest");
  const [flag, , compare] = recipe.at(-1).text.split("\n");
  const run = (command: string, settings = {}) => shell(`${flag}\nexec 2>&1\n${command}`, project, settings);
  const goldensOf = (file: string) => readdirSync(join(project, "__snapshots__", file));
  const golden = join(project, "__snapshots__/roll.test.mjs/first-roll.png");

  beforeAll(async () => {
    await startInstalled(project);
    lend(project, ["jest", ".bin/jest", "@jest/globals", "@types/jest", "@types/node", "expect"], TOOLS);
    writeFiles(project, { "commonjs.test.js": COMMONJS_TEST, "buffer.test.mjs": BUFFER_TEST });
    await follow(recipe, project);
  });

  it("has written the goldens of the recipe, of a CommonJS test and of bytes from a file, but not of test.failing", () => {
    expect(goldensOf("roll.test.mjs")).toEqual(["first-roll.png"]);
    expect(goldensOf("commonjs.test.js")).toEqual(["pixels.png", "png.png"]);
    expect(readdirSync(join(project, "goldens"))).toEqual(["buffer.png", "commonjs.png"]);
  });

  it("fails without the flag, in the words that the page quotes", async () => {
    const [, words] = /fails with "(.*?)"/.exec(readFileSync(PAGE, "utf8").split("## In Jest")[1]);
    await expect(shell(compare, project)).rejects.toThrow(words);
  });

  it("sees one changed pixel, and accepts it by the command that it prints", async () => {
    const original = readFileSync(golden);
    changePixel(golden);
    const failure = await run("npx jest roll").catch(String);
    expect(failure).toMatch(ONE_PIXEL);
    expect(await run(acceptCommandIn(failure))).toContain("1 snapshot updated");
    expect(readFileSync(golden)).toEqual(original);
  });

  it("writes no missing golden in CI", async () => {
    rmSync(golden);
    await expect(run("npx jest roll --ci")).rejects.toThrow("golden is missing");
    await expect(run("npx jest roll", { CI: "true" })).rejects.toThrow("golden is missing");
    expect(goldensOf("roll.test.mjs")).toEqual([]);
  });

  it.each([
    ["@jest/globals", 'import { expect, test } from "@jest/globals";'],
    ["@types/jest", '/// <reference types="jest" />'],
  ])("has the matcher's types with %s", (_, firstLine) =>
    expectTypedName(project, `${firstLine}\n${recipe[0].text}`, "first-roll", WITH_NODE_TYPES),
  );
});

// It needs the newer Node, as npm 12 does.
it.skipIf(NPM_12.isMissing())("Vitest 5 has the matcher's types, and obeys CI and -u", async () => {
  const project = join(folder, "vitest");
  await startInstalled(project);
  lend(project, ["vitest", ".bin/vitest"], TOOLS);
  const [{ text }] = RECIPES.get("In Vitest");
  writeFiles(project, { "table.test.ts": text });
  await expectTypedName(project, text, "first-roll");

  const environment = environmentWith(NPM_12, join(folder, "home"));
  const vitest = (words: string, settings = {}) =>
    shell(`npx vitest ${words}`, project, { ...environment, ...settings });
  expect(await vitest("--version")).toMatch(/^vitest\/5\./);
  await expect(vitest("run", { CI: "true" })).rejects.toThrow("golden is missing");
  await vitest("run");
  changePixel(join(project, "__snapshots__/table.test.ts/first-roll.png"));
  await expect(vitest("run")).rejects.toThrow(ONE_PIXEL);
  await vitest("run -u");
  await vitest("run", { CI: "true" });
});
