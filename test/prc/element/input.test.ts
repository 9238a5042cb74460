import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PADS, plugIn, unplug } from "../../browser/pads.js";
import { eventually, Palm, PHONE, palm5000, TABLE } from "../../browser/visit.js";
import { lacksChromium } from "../../support/chromium.js";
import { DESK, type Program, palmPrc, usePrograms } from "./support.js";

/** The bits that KeyCurrentState gives. */
const [UP, DOWN, APP1, APP2, APP3, APP4] = [2, 4, 8, 16, 32, 64];
const TROUBLE = palmPrc('src="trouble.prc"');

/** Big Trouble shows them in its first field. */
const holds = (palm: Program, bits: number) =>
  eventually(async () => (await palm.names())[1]).toBe(`${bits}`);
const field = (palm: Program, name: string) => palm.element.getByRole("textbox", { name });

async function middleOf(palm: Program, name: string) {
  const { x, y, width, height } = await palm.button(name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describe.skipIf(lacksChromium())("a program's buttons", () => {
  const { visit } = usePrograms();

  test("are held by keys, several at once, and let go when the focus leaves", async () => {
    const palm = await visit(`${TROUBLE}<input>`);
    const { keyboard } = palm.page;
    await palm.element.focus();
    for (const key of ["F1", "ArrowUp", "PageUp", "ArrowRight"]) await keyboard.down(key);
    await holds(palm, APP1 | UP | APP3);
    for (const key of ["F1", "PageUp"]) await keyboard.up(key);
    await holds(palm, UP | APP3);
    await palm.page.locator("main > input").focus();
    await holds(palm, 0);
  });

  test("are let go by a pause", async () => {
    const palm = await visit(TROUBLE);
    await palm.element.focus();
    await palm.page.keyboard.down("F4");
    await holds(palm, APP4);
    await palm.element.evaluate((element) => element.pause());
    await palm.page.keyboard.up("F4");
    await palm.element.evaluate((element) => element.resume());
    await holds(palm, 0);
  });

  test("take the keys that a site chooses, and name a bad choice", async () => {
    const palm = await visit(palmPrc('src="trouble.prc" keys="down:s app2: Space, KeyZ"'));
    await palm.element.focus();
    for (const key of ["s", "z", "F1"]) await palm.page.keyboard.down(key);
    await holds(palm, DOWN | APP2 | APP1);
    await palm.element.evaluate((element) => element.setAttribute("keys", "fire:x"));
    await palm.page.keyboard.press("x");
    expect(palm.messages.join()).toContain('ignores keys="fire:x"');
  });

  test("are held by several fingers", async () => {
    const palm = await visit(TROUBLE, PHONE);
    const devtools = await palm.page.context().newCDPSession(palm.page);
    const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const points = [
      { ...(await middleOf(palm, "Button 2")), id: 1 },
      { ...(await middleOf(palm, "Down")), id: 2 },
    ];
    await touch("touchStart", points.slice(0, 1));
    await touch("touchStart", points);
    await holds(palm, APP2 | DOWN);
    await touch("touchEnd", points.slice(0, 1));
    await holds(palm, DOWN);
    await touch("touchCancel", []);
    await holds(palm, 0);
  });

  test("are held by a pad, which goes to one element of either script", async () => {
    const body = `<script src="palm5000.js"></script><div style="display:flex">${palm5000(TABLE)}${TROUBLE}</div>`;
    const palm = await visit(body, { before: PADS });
    const dice = new Palm(palm.page);
    await dice.settle();
    const game = await dice.game();
    await palm.element.focus();
    await plugIn(palm, 0);
    await palm.probe("frames(2)");
    await palm.page.evaluate("pads[0].buttons[0].pressed = true; pads[0].axes[1] = -1");
    await holds(palm, APP4 | UP);
    await unplug(palm, 0);
    await holds(palm, 0);
    expect(await dice.game()).toEqual(game);
  });

  test("are seen by a program that seldom polls, however short the press", async () => {
    const palm = await visit(DESK);
    await palm.control("Watch").click({ force: true });
    await palm.shows("Seen 0");
    await palm.page.keyboard.press("F3");
    await palm.button("Up").click();
    await palm.shows(`Seen ${APP3 | UP}`);
    await palm.page.waitForTimeout(600);
    await palm.button("Button 1").dispatchEvent("click");
    await palm.shows(`Seen ${APP3 | UP | APP1}`);
  });
});

describe.skipIf(lacksChromium())("typing to a program", () => {
  const { visit } = usePrograms();
  const stored = async (palm: Program) =>
    Buffer.from(await palm.save())
      .toString("latin1")
      .replace(/\0+/g, "|");

  test("reaches the field that was clicked, with every letter, and can be edited", async () => {
    const palm = await visit(palmPrc('src="desk.prc" keys="app1:z"'));
    await palm.click("field 10");
    await palm.page.keyboard.type("Zoe mazefd");
    for (const key of ["Backspace", "ArrowLeft", "Delete", "!"]) await palm.page.keyboard.press(key);
    await palm.settle();
    expect(await stored(palm)).toContain("Zoe maze!|");
    expect(await field(palm, "Name:").inputValue()).toBe("Zoe maze!");
  });

  test("reaches a field that Tab has come to, with its line ends", async () => {
    const palm = await visit(DESK);
    await palm.element.focus();
    await palm.press("Tab", "Tab");
    await palm.page.keyboard.type("one\ntwo");
    await palm.press("Shift+Tab");
    await palm.page.keyboard.insertText("Zoë’s 😀desk");
    await palm.settle();
    expect(await field(palm, "Notes:").inputValue()).toBe("one\ntwo");
    expect(await stored(palm)).toContain("Zo\xeb's desk|");
  });

  test("on a phone, only a touch on a field brings up the keyboard", async () => {
    const palm = await visit(DESK, PHONE);
    await palm.control("Add").tap({ force: true });
    await palm.shows("Count 1");
    expect(await palm.focused()).toBe("stage");
    await palm.control("field 10").tap({ force: true });
    expect(await palm.focused()).toBe("field 10");
    await palm.page.keyboard.insertText("Ann");
    await palm.settle();
    expect(await stored(palm)).toContain("Ann|");
  });

  test("the silkscreen opens the menu, and takes Graffiti", async () => {
    const palm = await visit(DESK);
    const { mouse } = palm.page;
    await palm.click("field 10");
    await mouse.move(...(await palm.point(50, 170)));
    await mouse.down();
    await mouse.move(...(await palm.point(50, 200)), { steps: 6 });
    await mouse.move(...(await palm.point(72, 200)), { steps: 6 });
    await mouse.up();
    await eventually(() => field(palm, "Name:").inputValue()).toBe("l");
    await mouse.click(...(await palm.point(12, 205)));
    await palm.shows("Zero");
  });
});

describe.skipIf(lacksChromium())("a program without a pen", () => {
  const { visit } = usePrograms();

  test("has its form in the accessibility tree, with labels and the text that it draws", async () => {
    const palm = await visit(DESK);
    expect((await palm.element.locator(".mirror").ariaSnapshot()).split("\n")).toEqual(
      expect.arrayContaining([
        '- heading "Desk" [level=2]',
        '- textbox "Name:"',
        '- combobox "Size:": Small',
        '- checkbox "Solid"',
        '- button "Add"',
        "- text: Count 0",
        '  - option "<b>Banana</b>"',
      ]),
    );
    await palm.page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
    const { violations } = await palm.page.evaluate('axe.run("palm-prc")');
    expect(violations.map(({ id }) => id)).toEqual([]);
  });

  test("Tab reaches every control with its ring in sight, and then leaves", async () => {
    const palm = await visit(`${DESK}<input>`);
    const stops = [];
    for (await palm.press("Tab"); await palm.focused(); await palm.press("Tab")) {
      stops.push(await palm.focused());
      const opacity = await palm.element.evaluate(
        ({ shadowRoot }) => getComputedStyle(shadowRoot.activeElement).opacity,
      );
      expect(opacity).toBe("1");
    }
    expect(stops.slice(1)).toEqual([
      "field 10",
      "field 11",
      "Small",
      "Solid",
      "Add",
      "Ask",
      "Watch",
      "Spin",
      "Apple",
    ]);
  });

  test("a list, a popup, the menu and an alert are worked by keys, and what changes is told", async () => {
    const palm = await visit(DESK);
    await palm.control("Apple").focus();
    await palm.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    await palm.shows("Fruit 4");

    await palm.control("Small").focus();
    await palm.press(" ", "ArrowDown", "Enter");
    expect(await palm.focused()).toBe("Large");
    expect((await palm.log()).at(-1)).toBe("Size: Large.");

    await palm.press("F10", "ArrowRight", "ArrowDown");
    expect(await palm.focused()).toBe("Add One");
    await palm.press("Enter");
    expect((await palm.log()).slice(-2)).toEqual(["More menu.", "Count 1."]);
    await palm.press("F10", "Escape");
    expect(await palm.focused()).toBe("Large");

    await palm.control("Ask").focus();
    await palm.press("Enter");
    expect(await palm.focused()).toBe("Yes");
    expect((await palm.log()).at(-1)).toBe("Zero. Start again from 0? Yes No.");
    await palm.press("Enter");
    await palm.shows("Count 0");
    expect(await palm.focused()).toBe("Ask");
  });

  test("the second tap of a double one does not answer the alert that the first has opened", async () => {
    const palm = await visit(DESK);
    await palm.click("Add");
    await palm.element.evaluate(({ shadowRoot }) => {
      // The clock is held, so that the test's own slowness cannot count as time to look.
      new MutationObserver((_, observer) => {
        if (!shadowRoot.querySelector("[data-name=Yes]")) return;
        const now = performance.now();
        performance.now = () => now;
        observer.disconnect();
      }).observe(shadowRoot, { childList: true, subtree: true });
    });
    await palm.control("Ask").click({ force: true });
    await palm.control("Yes").click({ force: true });
    await palm.page.evaluate("delete performance.now");
    await palm.settle();
    await palm.click("No");
    await palm.shows("Count 1");
  });
});
