import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { createMachine } from "../../host/machine/dice/index.js";
import { centreOf, findControl } from "../../host/machine/find-control.js";
import { lacksChromium } from "../support/chromium.js";
import { eventually, html, Palm, PHONE, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

const typingInField = (palm: Palm) =>
  palm.element.evaluate((element) => element.shadowRoot?.activeElement?.localName === "input");

/** The name as the machine has it, not as the input does. */
async function enteredName(palm: Palm) {
  await palm.settle();
  const machine = await createMachine({ save: Uint8Array.from(await palm.save()) });
  return machine.controls().find(({ role }) => role === "textbox")?.value;
}

describe.skipIf(lacksChromium())("the keyboard", () => {
  const { visit, site } = useChromium();

  test("the page keeps its keys while the element has no focus", async () => {
    const palm = await visit(`<textarea></textarea>${palm5000(TABLE)}`);
    await palm.page.focus("textarea");
    await palm.press("r", "Space", "m", "Enter", "d");
    expect(await palm.page.inputValue("textarea")).toBe("r m\nd");
    expect(await palm.events("roll")).toEqual([]);
  });

  test.each([TABLE, ""])("it is one Tab stop, either way, and shows its focus (%s)", async (attributes) => {
    const palm = await visit(`<a href="#">before</a>${palm5000(attributes)}<button>after</button>`);
    const outline = () =>
      palm.element.locator(".body").evaluate((body) => getComputedStyle(body).outlineStyle);
    const stops = [];
    for (const key of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab"]) {
      await palm.press(key);
      stops.push(`${await palm.page.evaluate("document.activeElement.localName")} ${await outline()}`);
    }
    expect(stops).toEqual(["a none", "palm-5000 solid", "button none", "palm-5000 solid", "a none"]);
  });

  test("the page gets the keys that the game has no use for, and no others", async () => {
    const listen = "<script>seen = []; addEventListener('keydown', (event) => seen.push(event.key))</script>";
    const palm = await visit(`${listen}${palm5000(TABLE)}<div style="height:3000px"></div>`);
    await palm.element.focus();
    await palm.press("Space", "ArrowDown", "m", "Escape", "x", "Escape", "Alt+d");
    expect(await palm.page.evaluate("[seen, scrollY]")).toEqual([["x", "Escape", "Alt", "d"], 0]);
  });

  test("arrows and Space are the machine's keys, and a held Space fires once", async () => {
    const palm = await visit(palm5000(TABLE));
    const twin = await createHostedMachine(TABLE_OPTIONS);
    await palm.press("Tab", "Space", "ArrowLeft");
    for (let repeat = 0; repeat < 4; repeat++) await palm.page.keyboard.down("Space");
    await palm.settle();
    twin.focus(...centreOf(findControl(twin.controls(), "Roll")));
    for (const key of ["fire", "left", "fire"] as const) {
      twin.press(key);
      twin.settle();
    }
    expect(await palm.frame()).toEqual([...twin.frame]);
  });

  test("inside an iframe, a click gives it the keys", async () => {
    site().files["inner.html"] = html(palm5000(TABLE));
    const { page } = await visit(
      '<input autofocus><iframe src="inner.html" width="400" height="700"></iframe>',
      { settle: false },
    );
    const palm = new Palm(page.frames()[1] as unknown as Page);
    await palm.settle();
    await palm.element.locator("canvas").click({ position: { x: 300, y: 10 }, force: true });
    await page.keyboard.press("Space");
    await eventually(() => palm.events("roll")).toHaveLength(1);
  });

  test("letters come from the text that keys make, whatever the layout", async () => {
    const palm = await visit(palm5000());
    await palm.press("Tab");
    const devtools = await palm.page.context().newCDPSession(palm.page);
    // A German keyboard.
    for (const [code, key] of [
      ["KeyY", "Z"],
      ["Semicolon", "ö"],
      ["Minus", "ß"],
      ["Space", " "],
      ["KeyZ", "y"],
    ]) {
      await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
    }
    expect(await enteredName(palm)).toBe("Zöß y");
    await palm.press("ArrowLeft", "ArrowLeft", "Backspace", "Delete", "e");
    expect(await enteredName(palm)).toBe("Zöey");
  });

  test("Graffiti drawn with the mouse writes in the field, and typing goes on after it", async () => {
    const palm = await visit(palm5000());
    const { mouse } = palm.page;
    await palm.probe("frames(2)");
    await mouse.move(...(await palm.point(45, 170)));
    await mouse.down();
    await mouse.move(...(await palm.point(45, 200)), { steps: 8 });
    await mouse.move(...(await palm.point(70, 200)), { steps: 8 });
    await mouse.up();
    await palm.settle();
    await palm.press("o");
    expect(await enteredName(palm)).toMatch(/^[Ll]o$/);
  });

  test("Select All holds while the cursor blinks", async () => {
    const palm = await visit(palm5000());
    await palm.press("Tab", "A", "n", "Home", "n", "ControlOrMeta+a");
    expect(await enteredName(palm)).toBe("Ann");
    await eventually(() => palm.probe("callbacks")).toBeGreaterThan(await palm.probe("callbacks"));
    await palm.press("B");
    expect(await enteredName(palm)).toBe("B");
  });

  test("a word that a phone's keyboard composes and corrects shows as it goes", async () => {
    const palm = await visit(palm5000());
    await palm.press("Tab");
    const devtools = await palm.page.context().newCDPSession(palm.page);
    for (const text of ["R", "Re", "Ren", "Rem", "Reme"]) {
      await devtools.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      expect(await enteredName(palm)).toBe(text);
    }
    await devtools.send("Input.insertText", { text: "Renée" });
    expect(await enteredName(palm)).toBe("Renée");
  });

  test.each([
    ["Bartholomew".repeat(2000), "Bartholo"],
    ["Jose\u0301", "José"],
    ["Li太😀n", "Lin"],
  ])("pasted text %# ends as it does when typed on the machine", async (pasted, name) => {
    const palm = await visit(palm5000());
    await palm.press("Tab");
    await palm.page.keyboard.insertText(pasted);
    expect(await enteredName(palm)).toBe(name);
    expect(await palm.control("Name").inputValue()).toBe(name);
  });

  test("on a phone, the field takes the focus when it is touched, and only then", async () => {
    const palm = await visit(palm5000(), PHONE);
    await palm.control("OK").tap();
    await palm.settle();
    expect(await typingInField(palm)).toBe(false);
    await palm.control("Name").tap();
    await palm.settle();
    expect(await typingInField(palm)).toBe(true);
    await palm.page.keyboard.insertText("Bea");
    await palm.control("OK").tap();
    await palm.settle();
    expect((await palm.game()).players[1].name).toBe("Bea");
    expect(await typingInField(palm)).toBe(false);
  });
});
