import { describe, expect, test } from "vitest";
import { lacksChromium } from "../support/chromium.js";
import { focusInSight, towards, walkTo } from "./focus.js";
import { nextMove } from "./strategy.js";
import { eventually, type Palm, palm5000, TABLE, useChromium } from "./visit.js";

const QUICK = 'seed="7" speed="fast" sound="0"';
const TABLE_ORDER = ["die 1", "die 2", "die 3", "die 4", "die 5", "die 6", "Roll", "Done"];
const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const down = () => "ArrowDown";

/** The focus after each key. */
async function trace(palm: Palm, ...keys: string[]) {
  const names = [];
  for (const key of keys) {
    await palm.press(key);
    names.push(await focusInSight(palm));
  }
  return names;
}

describe.skipIf(lacksChromium())("the focus ring", () => {
  const { visit } = useChromium();

  test("comes with the Tab key, which stores nothing, and goes with the pen", async () => {
    const palm = await visit(`${palm5000(TABLE)}<button>after</button>`);
    await expect(focusInSight(palm)).rejects.toThrow();
    expect(await trace(palm, "Tab")).toEqual(["Roll"]);
    await palm.press("Tab");
    expect(await palm.stored()).toEqual({});
    await palm.click("Roll");
    await expect(focusInSight(palm)).rejects.toThrow();
  });

  test("keeps its place past a shortcut, a menu, a list, Tips and the launcher", async () => {
    const palm = await visit(palm5000(TABLE));
    expect(await trace(palm, "Tab", "r", "ArrowLeft", "4")).toEqual(["Roll", "Roll", "die 6", "die 6"]);
    expect(await trace(palm, "m", "ArrowDown", "Space")).toEqual(["New Game", "Preferences", "OK"]);
    await walkTo(palm, "Sound", () => "ArrowLeft");
    expect(await trace(palm, "Space", "ArrowUp", "Space")).toEqual(["2", "1", "Sound"]);
    await walkTo(palm, "Tips");
    expect(await trace(palm, "Space", "Space", "Escape")).toEqual(["Done", "Tips", "die 6"]);
    expect(await trace(palm, "a", "Escape")).toEqual(["5000", "die 6"]);
  });

  test("starts afresh in a dialog that is opened again, and at each turn", async () => {
    const palm = await visit(palm5000(`${TABLE} start-points="0"`));
    await palm.press("Tab");
    expect(await trace(palm, "w", "ArrowRight", "Escape", "w")).toEqual(["OK", "Clear", "Roll", "OK"]);
    await palm.press("Escape", "r", "4");
    expect(await trace(palm, "ArrowRight", "Space")).toEqual(["Done", "Roll"]);
    expect((await palm.game()).current).toBe(1);
  });

  test("comes down a dialog to OK, so that Space keeps what was chosen", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.press("Tab", "m", "ArrowDown", "Space");
    expect(await trace(palm, "ArrowUp", "Space", "ArrowDown", "ArrowRight")).toEqual([
      "Make It Good",
      "Make It Good",
      "OK",
      "Cancel",
    ]);
  });

  test("is in sight with reduced motion, forced colours and a dark theme", async () => {
    const palm = await visit(`<meta name="color-scheme" content="dark">${palm5000(TABLE)}`, {
      reducedMotion: "reduce",
      forcedColors: "active",
      colorScheme: "dark",
    });
    const { x, y, width, height } = await palm.element.locator("[part=handheld]").boundingBox();
    const edge = () =>
      palm.page.screenshot({ clip: { x: x + width - 4, y: y + height / 2, width: 8, height: 8 } });
    const unfocused = await edge();
    expect(await trace(palm, "Tab", "Space", "ArrowLeft")).toEqual(["Roll", "Roll", "die 6"]);
    expect((await edge()).equals(unfocused)).toBe(false);
    const canvas = palm.element.locator("canvas");
    const before = await canvas.screenshot();
    await palm.press("ArrowLeft");
    expect((await canvas.screenshot()).equals(before)).toBe(false);
  });

  test("a whole game of 5000, from names to the next game, by arrows and Space", async () => {
    const palm = await visit(palm5000(`${QUICK} play-to="3000"`));
    await palm.press("Tab", "A", "l", "Enter", "ArrowDown");
    await walkTo(palm, "Palm");
    await palm.press("Space");
    await walkTo(palm, "OK");
    await palm.press("Space");
    for (let game = await palm.game(); !game.winners.length; game = await palm.game()) {
      const wanted = nextMove(game);
      const place = (name: string) => TABLE_ORDER.indexOf(name);
      const isAhead = (from: string) => (place(wanted) - place(from) + 8) % 8 <= 4;
      await walkTo(palm, wanted, (from) => (isAhead(from) ? "ArrowRight" : "ArrowLeft"));
      await palm.press("Space");
    }
    expect(await focusInSight(palm)).toBe("Yes");
    expect(await trace(palm, "Space")).toEqual(["Roll"]);
    expect((await palm.game()).players.map(({ name, score }) => `${name} ${score}`)).toEqual([
      "Al 0",
      "Palm 0",
    ]);
  }, 600_000);

  test("a whole game of SAM5000, from names to the next game, by arrows and Space", async () => {
    const palm = await visit(palm5000(`${QUICK} app="sam5000"`));
    await palm.press("Tab", "A", "l", "Enter");
    await walkTo(palm, "Computer", down);
    await palm.press("Space");
    await walkTo(palm, "OK", () => "ArrowUp");
    await palm.press("Space");
    for (let game = await palm.game(); !game.winners.length; game = await palm.game()) {
      const mustOpen = game.canRoll && game.turnPoints < 500 && !game.players[0].score;
      const wanted = nextMove({ ...game, canStop: game.canStop && !mustOpen });
      await walkTo(palm, wanted, (from) => ARROWS[towards(from, wanted)]);
      await palm.press("Space");
    }
    expect(await focusInSight(palm)).toBe("Yes");
    expect(await trace(palm, "Space")).toEqual(["Roll"]);
    expect((await palm.game()).players.map(({ name, score }) => `${name} ${score}`)).toEqual([
      "Al 0",
      "SAM 0",
    ]);
  }, 600_000);
});

describe.skipIf(lacksChromium())("the wheel", () => {
  const { visit } = useChromium();

  test("scrolls Tips and not the page, and elsewhere the page and not the game", async () => {
    const palm = await visit(`${palm5000(TABLE)}<div style="height:3000px"></div>`);
    const { page } = palm;
    const atTop = () => palm.button("Scroll up").getAttribute("aria-disabled");
    await palm.press("Tab", "h");
    await page.mouse.move(...(await palm.point(80, 80)));
    await page.mouse.wheel(0, 100);
    await eventually(atTop).toBe(null);
    for (let move = 0; move < 5; move++) await page.mouse.wheel(0, -10);
    await eventually(atTop).toBe("true");
    expect(await page.evaluate("scrollY")).toBe(0);

    await palm.press("Escape");
    await page.mouse.move(...(await palm.point(20, 20)));
    await page.mouse.wheel(0, 100);
    await eventually(() => page.evaluate("scrollY")).toBeGreaterThan(0);
    expect(await focusInSight(palm)).toBe("Roll");
  });
});
