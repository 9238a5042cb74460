import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ATTRIBUTE_NAMES as DICE_ATTRIBUTES } from "../../host/browser/dice/attributes.js";
import { SITE_ATTRIBUTES } from "../../host/browser/element/attributes.js";
import { ATTRIBUTE_NAMES as PRC_ATTRIBUTES } from "../../host/browser/prc/attributes.js";
import { lacksChromium } from "../support/chromium.js";
import { palm5000, TABLE, useChromium } from "./visit.js";

const ATTRIBUTE_NAMES = [...DICE_ATTRIBUTES, ...SITE_ATTRIBUTES];
const PROGRAM_ATTRIBUTES = [...PRC_ATTRIBUTES, ...SITE_ATTRIBUTES];
const REFERENCE = readFileSync("docs/element.md", "utf8");
const snippet = (language: string, page = REFERENCE) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];

test("the reference has a row for every attribute", () => {
  expect(ATTRIBUTE_NAMES.filter((name) => !REFERENCE.includes(`\n| \`${name}\` `))).toEqual([]);
});

test("so has the program element's", () => {
  const reference = readFileSync("docs/program-element.md", "utf8");
  expect(PROGRAM_ATTRIBUTES.filter((name) => !new RegExp(`\\n\\| [^|]*\`${name}\``).test(reference))).toEqual(
    [],
  );
});

describe.skipIf(lacksChromium())("the reference's snippets", () => {
  const { visit } = useChromium();

  test("the script comes back to its bookmark", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const game = await palm.game();
    await palm.page.evaluate(`(async () => { ${snippet("js")} })()`);
    expect(await palm.game()).toEqual(game);
    expect(await palm.events("ready")).toHaveLength(3);
  });

  test("the first script of the page on scripting prints what its comment says", async () => {
    const palm = await visit(palm5000(TABLE));
    const script = snippet("js", readFileSync("docs/scripting.md", "utf8"));
    await palm.run(script);
    expect(`// ${palm.messages}\n`).toBe(script.slice(script.lastIndexOf("//")));
  });

  test("the styles size the handheld, hide a button and leave the LCD alone", async () => {
    const palm = await visit(`<style>${snippet("css")}</style>${palm5000()}${palm5000('skin="none"')}`);
    await palm.probe("frames(2)");
    const sizes = await palm.page
      .locator("palm-5000")
      .evaluateAll((all) =>
        all.map((each) => [each.shadowRoot.querySelector("canvas").width, each.offsetHeight]),
      );
    expect(sizes).toEqual([
      [480, 888],
      [480, 537],
    ]);
    expect(await palm.button("Full screen").count()).toBe(0);
    expect(await palm.page.locator("[part=toolbar]").isVisible()).toBe(false);
  });
});
