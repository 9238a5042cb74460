// The matcher in the real Playwright Test, in a CommonJS project. Only the recipe needs a browser.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { encodeFrame } from "../../host/node/media/write-png.js";
import { scratchFolder } from "../page/support.js";
import { chromiumOptions, lacksChromium } from "../support/chromium.js";
import { lend, shell, startInstalled, writeFiles } from "./consumer.js";
import { acceptCommandIn, changePixel, expectTypedName, ONE_PIXEL, WITH_NODE_TYPES } from "./matcher.js";
import { follow, recipesOf } from "./pages.js";
import { lacksTools, TOOLS } from "./tools.js";

const PAGE = "docs/test-runners.md";
const RECIPE = recipesOf(PAGE).get("In Playwright Test");
const BLANK = encodeFrame(new Uint8Array(3200));

/** Its name would be a wrong pattern, if it were not escaped. */
const SPEC = "blank (1).spec.ts";
const BLANK_TEST = `
import { expect, test } from "@playwright/test";
import { toMatchGolden } from "palm5000/testing";

expect.extend({ toMatchGolden });

test("blank", () => expect(new Uint8Array(3200)).toMatchGolden("blank"));`;

const ELEMENT_TEST = `
import { expect, test } from "@playwright/test";
import { createMachine } from "palm5000";
import { toMatchGolden } from "palm5000/testing";

expect.extend({ toMatchGolden });

test("the element", async ({ page }) => {
  await page.setContent('<palm-5000 players="Ann,Bob"></palm-5000>');
  await page.addScriptTag({ path: "node_modules/palm5000/dist/palm5000.js" });
  const locator = page.locator("palm-5000");
  const save = await locator.evaluate((palm) => palm.ready.then(() => palm.save()));
  expect(await createMachine({ save })).toMatchGolden("table");
  expect(await locator.evaluate((palm) => palm.frame)).toMatchGolden("table");
});`;

describe.skipIf(lacksTools())("Playwright Test", () => {
  const project = scratchFolder();
  const golden = join(project, `unit/${SPEC}-snapshots/blank-lcd-${process.platform}.png`);
  const configure = (name: string, config: object) =>
    writeFiles(project, { [name]: `module.exports = ${JSON.stringify(config)};` });

  /** Each try of the one test, as the JSON report has it. */
  async function tries(flags = "") {
    const report = await shell(
      `npx playwright test -c unit.config.js --reporter=json ${flags} || true`,
      project,
    );
    return JSON.parse(report).suites[0].specs[0].tests[0].results;
  }
  const failed = (message: RegExp) => ({
    status: "failed",
    error: { message: expect.stringMatching(message) },
  });

  beforeAll(async () => {
    await startInstalled(project);
    lend(project, ["@playwright/test", ".bin/playwright", "@types/node"], TOOLS);
    configure("unit.config.js", { testDir: "unit", projects: [{ name: "lcd" }] });
    writeFiles(project, { [`unit/${SPEC}`]: BLANK_TEST });
  });

  beforeEach(() => rmSync(golden, { force: true }));

  it("writes a missing golden, and fails that once with no retry", async () => {
    expect(await tries("--retries=1")).toMatchObject([failed(/writing actual/)]);
    expect(readFileSync(golden)).toEqual(BLANK);
    expect(await tries()).toMatchObject([{ status: "passed", attachments: [] }]);
  });

  it("writes none when told not to, or to ignore snapshots", async () => {
    expect(await tries("--update-snapshots=none")).toMatchObject([failed(/golden is missing/)]);
    expect(await tries("--ignore-snapshots")).toMatchObject([{ status: "passed" }]);
    expect(existsSync(golden)).toBe(false);
  });

  it("sees one changed pixel, attaches its pictures, and accepts it by the command that it prints", async () => {
    expect(await tries("-u")).toMatchObject([{ status: "passed" }]);
    changePixel(golden);
    const [result] = await tries("--update-snapshots=missing");
    expect(result).toMatchObject(failed(ONE_PIXEL));
    const pictures = result.attachments.filter(({ contentType }) => contentType === "image/png");
    expect(pictures.map(({ name }) => name)).toEqual([
      "blank.diff.png",
      "blank-expected.png",
      "blank-actual.png",
    ]);
    expect(pictures.map(({ path }) => readFileSync(path).equals(BLANK))).toEqual([false, false, true]);
    expect(await shell(acceptCommandIn(result.error.message), project)).toContain("1 passed");
    expect(readFileSync(golden)).toEqual(BLANK);
  });

  it("has the matcher's types, on the expect that is extended and on the one that comes back", async () => {
    await expectTypedName(project, BLANK_TEST, "blank", WITH_NODE_TYPES);
    await expectTypedName(project, RECIPE[0].text, "panel", WITH_NODE_TYPES);
  });

  it.skipIf(lacksChromium())("compares a screenshot, a canvas's pixels and the element's frame", async () => {
    const [, snapshotPathTemplate] = /snapshotPathTemplate: "(.*?)"/.exec(readFileSync(PAGE, "utf8"));
    const use = { launchOptions: chromiumOptions() };
    configure("playwright.config.js", { testIgnore: "unit/**", workers: 1, snapshotPathTemplate, use });
    writeFiles(project, { "element.spec.js": ELEMENT_TEST });
    expect((await follow(RECIPE, project)).match(/\d+ passed/g)).toEqual(["2 passed", "2 passed"]);
    expect(existsSync(join(project, "goldens/panel.spec.ts/panel.png"))).toBe(true);
  });
});
