import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { lacksChromium } from "../support/chromium.js";
import {
  eventually,
  frameOf,
  type Palm,
  PHONE,
  palm5000,
  TABLE,
  TABLE_OPTIONS,
  useChromium,
} from "./visit.js";

const places = async (palm: Palm) => (await palm.game()).dice.map(({ place }) => place);

async function centre(palm: Palm, name: string) {
  await palm.probe("frames(2)");
  const { x, y, width, height } = await palm.control(name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function finger(palm: Palm) {
  const devtools = await palm.page.context().newCDPSession(palm.page);
  return (
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    ...touchPoints: { x: number; y: number }[]
  ) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

describe.skipIf(lacksChromium())("the pen", () => {
  const { visit } = useChromium();

  test.each([
    "zoom:0.7",
    "zoom:1.3",
    "transform:scale(.6,.9)",
    "transform:rotate(100deg) skewX(10deg)",
    "border:23px solid;padding:31px 5px 5px 60px",
    "margin:1500px",
  ])("lands on every die under %s", async (style) => {
    const palm = await visit(palm5000(`${TABLE} style="${style}"`));
    await palm.element.scrollIntoViewIfNeeded();
    await palm.click("Roll");
    for (let die = 0; die < 6; die++) {
      await palm.click(`die ${die + 1}`);
      expect((await places(palm)).lastIndexOf("pulled")).toBe(die);
    }
  });

  test("a button is down while the mouse is, and letting go outside the element ends that", async () => {
    const palm = await visit(palm5000(TABLE));
    const { x, y } = await centre(palm, "Roll");
    await palm.page.mouse.move(x, y);
    await palm.page.mouse.down();
    expect(await palm.frame()).not.toEqual(await frameOf(TABLE_OPTIONS));
    await palm.page.mouse.move(900, 20);
    await palm.page.mouse.up();
    await palm.page.mouse.move(x, y);
    await palm.settle();
    expect(await palm.frame()).toEqual(await frameOf(TABLE_OPTIONS));
  });

  test("the mouse leaves no focus outline, even as the focus moves on from a text field", async () => {
    const palm = await visit(palm5000());
    await palm.click("OK", "OK");
    expect(await palm.page.evaluate("document.activeElement.localName")).toBe("palm-5000");
    expect(await palm.element.locator(".body").evaluate((body) => getComputedStyle(body).outlineStyle)).toBe(
      "none",
    );
  });

  test("the right mouse button is not the pen", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.control("Roll").click({ button: "right" });
    expect(await palm.events("roll")).toEqual([]);
  });

  test("a cancelled touch presses nothing, and the next one works", async () => {
    const palm = await visit(palm5000(TABLE), PHONE);
    const touch = await finger(palm);
    await touch("touchStart", await centre(palm, "Roll"));
    await eventually(palm.frame).not.toEqual(await frameOf(TABLE_OPTIONS));
    await touch("touchCancel");
    await eventually(palm.frame).toEqual(await frameOf(TABLE_OPTIONS));
    await palm.control("Roll").tap();
    await eventually(() => palm.events("roll")).toHaveLength(1);
  });

  test("quick taps all count, once each, even while a tone plays", async () => {
    const palm = await visit(palm5000(TABLE), PHONE);
    await palm.click("Roll");
    const dice = [await centre(palm, "die 1"), await centre(palm, "die 3"), await centre(palm, "die 6")];
    for (const { x, y } of dice) await palm.page.touchscreen.tap(x, y);
    await palm.settle();
    expect(await places(palm)).toEqual(["pulled", "rolled", "pulled", "rolled", "rolled", "pulled"]);
  });

  test("a stroke leaves ink and does not scroll the page, which a drag on the case does", async () => {
    const palm = await visit(`${palm5000(TABLE)}<div style="height:3000px"></div>`, PHONE);
    const touch = await finger(palm);
    const dragUp = async ([x, y]: number[]) => {
      await touch("touchStart", { x, y });
      for (let step = 1; step <= 8; step++) await touch("touchMove", { x, y: y - 10 * step });
      await palm.probe("frames(3)");
    };
    await palm.probe("frames(2)");
    await dragUp(await palm.point(60, 210));
    const ink = palm.element.locator("polyline");
    expect(await ink.getAttribute("points")).toMatch(/^60,210,/);
    expect(await ink.evaluate((line) => getComputedStyle(line).opacity)).not.toBe("0");
    await touch("touchEnd");
    expect(await palm.page.evaluate("scrollY")).toBe(0);
    await dragUp(await palm.point(80, -15));
    await eventually(() => palm.page.evaluate("scrollY")).toBeGreaterThan(0);
  });

  test.each([
    ["handheld", "Menu", "Preferences"],
    ["handheld", "Total Wins", "Clear"],
    ["handheld", "Rules", "Scroll down"],
    ["none", "Menu", "Preferences"],
    ["none", "Total Wins", "Clear"],
    ["none", "Rules", "Scroll down"],
  ])("with skin %s, the %s button works", async (skin, button, shown) => {
    const palm = await visit(palm5000(`${TABLE} skin="${skin}"`));
    await palm.button(button).click();
    await palm.settle();
    expect(await palm.names()).toContain(shown);
  });

  test("the buttons on the case are the machine's keys", async () => {
    const palm = await visit(palm5000(TABLE));
    const twin = await createMachine(TABLE_OPTIONS);
    for (const key of ["fire", "right", "right", "left", "fire", "down", "up", "done"] as const) {
      await palm.element.locator(`[part~=${key}]`).click();
      await palm.settle();
      twin.press(key);
      twin.settle();
      expect(await palm.frame()).toEqual([...twin.frame]);
    }
  });
});
