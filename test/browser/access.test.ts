import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { lacksChromium } from "../support/chromium.js";
import { type Palm, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

const inPage = (body: string) => `<main><h1>Dice</h1>${body}</main>`;

async function violations(palm: Palm) {
  await palm.page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  return palm.page.evaluate(
    "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]))",
  );
}

/** As a screen reader presses: a click, with no pointer. */
async function activate(palm: Palm, name: string) {
  await palm.control(name).dispatchEvent("click");
  await palm.settle();
}

const spoken = (palm: Palm) => palm.element.getByRole("log").locator("div").allTextContents();

async function pictureOf(palm: Palm) {
  await palm.probe("frames(2)");
  return palm.element.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

describe.skipIf(lacksChromium())("access", () => {
  const { visit } = useChromium();

  test.each(["handheld", "none"])(
    "with skin %s, every screen is mirrored exactly and passes axe-core",
    async (skin) => {
      const palm = await visit(inPage(palm5000(`seed="7" skin="${skin}"`)));
      const twin = await createMachine({ seed: 7 });
      const steps = [
        "Tips",
        "Done",
        "OK",
        "OK",
        "Roll",
        "die 1",
        "5000",
        "Preferences",
        "combobox",
        "option",
        "Cancel",
        "5000",
        "New Game",
      ];
      for (const step of steps) {
        const name = twin.controls().find(({ role }) => role === step)?.name ?? step;
        if (!twin.controls().some((control) => control.name === name)) throw new Error(`no ${name}`);
        await activate(palm, name);
        twin.tap(name);
        twin.settle();
        const mirrored = await palm.element.locator(".mirror [data-name]").evaluateAll((all) => {
          const lcd = (all[0].getRootNode() as ShadowRoot).querySelector("canvas").getBoundingClientRect();
          const units = (pixels: number) => Math.round((1600 * pixels) / lcd.width) / 10 + 0;
          return all.map((each) => {
            const { x, y, width, height } = each.getBoundingClientRect();
            return `${each.dataset.name} ${[x - lcd.x, y - lcd.y, width, height].map(units)}`;
          });
        });
        const real = twin
          .controls()
          .map(({ name, x, y, width, height }) => `${name} ${[x, y, width, height]}`);
        expect(mirrored.sort()).toEqual(real.sort());
        expect(await violations(palm), `after ${name}`).toEqual([]);
      }
    },
  );

  test("the launcher, SAM5000 and the on-screen keyboard pass axe-core", async () => {
    const palm = await visit(inPage(palm5000('seed="7" sound="0"')));
    for (const name of ["Letters keyboard", "Done", "Applications", "SAM5000", "OK", "OK", "Roll"]) {
      await palm.button(name).dispatchEvent("click");
      await palm.settle();
      expect(await violations(palm), `after ${name}`).toEqual([]);
    }
  });

  test("a notice passes axe-core", async () => {
    const before = "Storage.prototype.setItem = () => { throw new Error() }";
    const palm = await visit(inPage(palm5000(TABLE)), { before });
    await palm.click("Roll");
    expect(await palm.notice.count()).toBe(1);
    expect(await violations(palm)).toEqual([]);
  });

  test("rolls, moves, scores and turns are announced, and dice say what and where they are", async () => {
    const palm = await visit(palm5000(`${TABLE} start-points="0"`));
    await activate(palm, "Roll");
    const { dice, rolledPoints } = await palm.game();
    const faces = dice.map(({ face }) => face);
    expect(await spoken(palm)).toEqual([`Ann rolls ${faces.join(", ")}: up to ${rolledPoints} points.`]);

    const face = 5;
    const die = `die ${faces.indexOf(face) + 1}`;
    expect(await palm.button(`${die}: ${face}, rolled`).count()).toBe(1);
    await activate(palm, die);
    const { turnPoints } = await palm.game();
    expect(await palm.button(`${die}: ${face}, pulled`).count()).toBe(1);
    expect((await spoken(palm)).at(-1)).toBe(`Pulled a ${face}. ${turnPoints} points this turn.`);

    await activate(palm, "Done");
    expect((await spoken(palm)).join(" ")).toContain(
      `Ann scores ${turnPoints} and has ${turnPoints}. Bob's turn.`,
    );
  });

  test("why a button refuses is announced", async () => {
    const palm = await visit(palm5000(TABLE));
    await activate(palm, "Roll");
    await activate(palm, "die 4");
    expect(await palm.button("Done").getAttribute("aria-disabled")).toBe("true");
    await activate(palm, "Done");
    expect((await spoken(palm)).at(-1)).toContain("750");
  });

  test("the machine's focus ring is the active descendant", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.press("Tab", "m", "ArrowDown", "ArrowDown");
    const id = await palm.element.getByRole("application").getAttribute("aria-activedescendant");
    const name = await palm.element.locator(`#${id}`).textContent();
    const twin = await createMachine(TABLE_OPTIONS);
    twin.press("menu");
    twin.tap(name as string);
    twin.settle();
    await palm.press("Space");
    expect(await palm.names()).toEqual(twin.controls().map((control) => control.name));
  });

  test("Enter presses the element that a screen reader has focused, and focus stays in the game", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.press("Tab", "m");
    await palm.control("Total Wins").focus();
    await palm.press("Enter");
    expect(await palm.names()).toContain("Clear");
    expect(await palm.page.evaluate("document.activeElement.localName")).toBe("palm-5000");
  });

  test("names stay text", async () => {
    const palm = await visit(palm5000(`seed="7" players="<hr>&amp;lt;, '&quot;><hr>"`));
    await palm.click("Roll");
    expect(await palm.element.locator("hr").count()).toBe(0);
    expect(await palm.control("<hr>&lt;").textContent()).toBe("<hr>&lt;: 0");
    expect((await spoken(palm))[0]).toContain("<hr>&lt; rolls");
  });

  test("with reduced motion every picture at rest is the usual one", async () => {
    const attributes = palm5000(`${TABLE} start-points="0"`);
    const both = [await visit(attributes, { reducedMotion: "reduce" }), await visit(attributes)];
    for (const name of ["Roll", "die 4", "Done", "Roll"]) {
      const pictures = await Promise.all(
        both.map(async (palm) => {
          const before = await pictureOf(palm);
          await palm.click(name);
          return [before, await pictureOf(palm)];
        }),
      );
      expect(pictures[0]).toEqual(pictures[1]);
    }
  });

  test("with reduced motion the dice do not tumble", async () => {
    const pictures = async (reducedMotion: "reduce" | "no-preference") => {
      const palm = await visit(palm5000(TABLE), { reducedMotion });
      return palm.element.evaluate(async ({ shadowRoot }) => {
        const { probes } = window;
        await probes.frames(2);
        const seen = new Set();
        // A clock that waits for each look, so that a slow machine skips no picture.
        let now = performance.now();
        performance.now = () => now;
        shadowRoot.querySelector('[data-name="Roll"]').click();
        do {
          now += 4;
          await probes.sleep(1);
          seen.add(shadowRoot.querySelector("canvas").toDataURL());
        } while (shadowRoot.querySelector("[data-busy=true]"));
        return seen.size;
      });
    };
    // The pressed button, and the dice lying still.
    expect(await pictures("reduce")).toBeLessThanOrEqual(2);
    expect(await pictures("no-preference")).toBeGreaterThan(2);
  });
});
