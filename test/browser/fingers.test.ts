import { describe, expect, test } from "vitest";
import { lacksChromium } from "../support/chromium.js";
import { centreOf, hurry } from "./hurry.js";
import { eventually, PHONE, palm5000, TABLE, useChromium } from "./visit.js";

async function touch(palm, x, y) {
  await palm.probe("frames(2)");
  await palm.page.touchscreen.tap(...(await palm.point(x, y)));
  await palm.settle();
}

async function stroke(palm, ...points) {
  await palm.page.mouse.move(...(await palm.point(...points[0])));
  await palm.page.mouse.down();
  for (const point of points.slice(1)) await palm.page.mouse.move(...(await palm.point(...point)));
  await palm.page.mouse.up();
}

describe.skipIf(lacksChromium())("a hand that is not exact", () => {
  const { visit } = useChromium();
  const name = (palm) => palm.element.locator("input").inputValue();

  test("presses SAM5000's Menu and OK from five pixels off, and no further", async () => {
    const palm = await visit(palm5000(`${TABLE} app="sam5000"`), PHONE);
    await touch(palm, 140, 18);
    expect(await palm.names()).toContain("Roll");
    await touch(palm, 140, 12);
    await palm.click("Extras", "Review");
    await touch(palm, 16, 141);
    expect(await palm.names()).toContain("OK");
    await touch(palm, 16, 147);
    expect(await palm.names()).not.toContain("OK");
  });

  test("closes a menu from just beside it, and chooses nothing", async () => {
    const palm = await visit(palm5000(TABLE), PHONE);
    const table = await palm.names();
    await palm.click("Roll", "5000");
    const { x, y, width, height } = await palm.control("New Game").boundingBox();
    await palm.page.touchscreen.tap(x + width + 8, y + height / 2);
    await palm.settle();
    expect(await palm.names()).toEqual(expect.arrayContaining(["Roll", ...table.slice(0, 2)]));
  });

  test("switches the backlight once by tapping it twice", async () => {
    const palm = await visit(palm5000(TABLE), PHONE);
    const picture = () => palm.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    await palm.probe("frames(2)");
    const unlit = await picture();
    const button = await centreOf(palm.button("Backlight"));
    await hurry(palm.page, 120, button, button);
    await palm.probe("frames(10)");
    expect(await picture()).not.toBe(unlit);
  });

  test("submits one name by a Return stroke and Enter together", async () => {
    const palm = await visit(palm5000('players="3"'));
    await palm.press("Tab");
    await palm.page.clock.install();
    await palm.page.clock.pauseAt(Date.now() + 1000);
    await stroke(palm, [70, 172], [45, 198]);
    await palm.page.keyboard.press("Enter");
    await palm.page.clock.runFor(2000);
    expect(await name(palm)).toBe("Player 2");
  });

  test("writes an x from its / stroke, and a capital after a shift that leans", async () => {
    const palm = await visit(palm5000());
    await palm.probe("frames(2)");
    // The page's timers stand still, so that a slow machine cannot part the two strokes.
    await palm.page.clock.install();
    await palm.page.clock.pauseAt(Date.now() + 1000);
    await stroke(palm, [70, 172], [45, 198]);
    await stroke(palm, [45, 172], [70, 198]);
    await palm.page.clock.resume();
    await stroke(palm, [50, 200], [64, 170]);
    await stroke(palm, [45, 200], [45, 170], [70, 200], [70, 170]);
    await eventually(() => name(palm)).toBe("xN");
    await stroke(palm, [70, 172], [45, 198]);
    await eventually(() => name(palm)).toBe("Player 2");
  });
});
