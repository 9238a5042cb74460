// What a person can see: short windows, full screen, other documents and the focus outline.
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { ENGINES, launchChromiumDriver } from "../engines/drivers.js";
import { overlap } from "../support/boxes.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { COMPUTERS, eventually, html, type Palm, PHONE, palm5000, TABLE, useChromium } from "./visit.js";

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
const LONG = '<div style="height:3000px"></div>';
const NO_FULL_SCREEN = "delete Element.prototype.requestFullscreen";
/** It brings up a notice. */
const NO_STORAGE = 'Storage.prototype.setItem = () => { throw new Error("full") }';

async function expectInView(palm: Palm, selector: string) {
  const { y, height } = await palm.element.locator(selector).boundingBox();
  expect(y, selector).toBeGreaterThan(-1);
  expect(y + height, selector).toBeLessThan(palm.page.viewportSize().height + 1);
}

const lcdWidth = async (palm: Palm) => Math.round((await palm.element.locator("canvas").boundingBox()).width);

describe.skipIf(lacksChromium())("in view", () => {
  const { visit } = useChromium();

  test.each([
    ['style="width:100%"', LAPTOP],
    ['style="width:100%" skin="none"', LAPTOP],
    ["", SIDEWAYS],
    ['style="width:100%"', SIDEWAYS],
    ['style="width:100%" skin="none"', SIDEWAYS],
  ])("are the whole LCD and a notice, with %s (%#)", async (attributes, device) => {
    const palm = await visit(palm5000(`${TABLE} ${attributes}`) + LONG, { ...device, before: NO_STORAGE });
    await palm.click("Roll");
    expect(await palm.page.evaluate("scrollY")).toBe(0);
    await expectInView(palm, "canvas");
    await expectInView(palm, "[part=notice]");
    await palm.page.evaluate("scrollBy(0, 100)");
    await expectInView(palm, "[part=notice]");
  });

  test("is the whole LCD when Tab brings the focus from far away", async () => {
    const palm = await visit(LONG + palm5000(`${TABLE} style="width:100%"`) + LONG, {
      ...LAPTOP,
      settle: false,
    });
    await palm.element.evaluate((element) => element.ready);
    await palm.press("Tab");
    await expectInView(palm, "canvas");
  });

  test("is a notice on a case whose foot is below the window", async () => {
    const palm = await visit(`<div style="height:350px"></div>${palm5000(TABLE)}`, { before: NO_STORAGE });
    await palm.click("Roll");
    await expectInView(palm, "[part=notice]");
  });

  async function offerUndo(palm: Palm) {
    await palm.click("Roll");
    await palm.element.evaluate((element) => element.reset());
    await palm.settle();
    return palm.element.locator("[part=undo]");
  }

  test.each([
    "",
    'style="width:100%"',
    'style="height:100svh"',
    'skin="none"',
    'skin="none" style="width:100%"',
  ])(
    "is the offer to undo on a phone held sideways, clear of the LCD and of Menu: %s",
    async (attributes) => {
      const palm = await visit(palm5000(`${TABLE} ${attributes}`) + LONG, SIDEWAYS);
      const offer = await offerUndo(palm);
      const lcd = palm.element.locator("canvas");
      const top = await lcd.evaluate((canvas) => canvas.getBoundingClientRect().top + scrollY);
      for (const scroll of [0, top, top + 60, 0]) {
        await palm.page.evaluate(`scrollTo(0, ${scroll})`);
        await palm.probe("frames(3)");
        const box = await offer.boundingBox();
        expect(overlap(box, await lcd.boundingBox()), `scrolled by ${scroll}`).toBe(false);
        const { x, y, width, height } = await palm.button("Menu").boundingBox();
        expect(overlap(box, { x, y, width: 0.75 * width, height })).toBe(false);
        if (scroll) await expectInView(palm, "[part=undo]");
      }
    },
  );

  test.each([160, 240, 299, 320])("is Menu beside the offer to undo, in a strip of %i px", async (width) => {
    const palm = await visit(palm5000(`${TABLE} skin="none" style="width:${width}px"`), PHONE);
    const offer = await offerUndo(palm);
    const menu = await palm.button("Menu").boundingBox();
    expect(overlap(await offer.boundingBox(), { ...menu, width: 0.75 * menu.width })).toBe(false);
    expect(await offer.ariaSnapshot()).toContain("Game replaced.");
    await palm.button("Undo").tap();
    await palm.settle();
    expect((await palm.game()).rolledPoints).toBeGreaterThan(0);
  });

  test("is the offer to undo just above the LCD, in a box far taller than the case", async () => {
    const palm = await visit(palm5000(`${TABLE} style="width:179px;height:800px"`), PHONE);
    const { y, height } = await (await offerUndo(palm)).boundingBox();
    const gap = (await palm.element.locator("canvas").boundingBox()).y - (y + height);
    expect(gap).toBeGreaterThanOrEqual(0);
    expect(gap).toBeLessThan(height);
  });

  test("are the game's buttons under the offer to undo, where a site hides the strip", async () => {
    const style = "<style>palm-5000{aspect-ratio:1} ::part(toolbar){display:none}</style>";
    const palm = await visit(style + palm5000(`${TABLE} skin="none"`));
    const box = await (await offerUndo(palm)).boundingBox();
    for (const control of await palm.element.locator(".mirror [tabindex]").all())
      expect(overlap(box, await control.boundingBox())).toBe(false);
  });

  test.each([PHONE, SIDEWAYS])(
    "a finger can leave the imitated full screen with no case (%#)",
    async (device) => {
      const palm = await visit(palm5000(TABLE), { ...device, before: NO_FULL_SCREEN });
      const exit = palm.button("Leave full screen");
      await palm.button("Full screen").tap();
      await palm.element.evaluate((element) => element.setAttribute("skin", "none"));
      await palm.probe("frames(3)");
      expect(await exit.count()).toBe(1);
      expect(overlap(await exit.boundingBox(), await palm.element.locator("canvas").boundingBox())).toBe(
        false,
      );
      await exit.tap();
      expect([await palm.element.locator(".full").count(), await exit.count()]).toEqual([0, 0]);
    },
  );

  test("the element follows its parent's height as that changes", async () => {
    const palm = await visit(`<div>${palm5000(TABLE)}</div>`);
    for (const [height, width] of [
      ["296px", 160],
      ["444px", 240],
      ["auto", 320],
    ] as const) {
      await palm.element.evaluate(
        (element, value) => element.parentElement.style.setProperty("height", value),
        height,
      );
      await eventually(() => lcdWidth(palm)).toBe(width);
    }
  });

  test.each(["", NO_FULL_SCREEN])("full screen is as large as fits (%s)", async (before) => {
    const palm = await visit(palm5000(TABLE), { ...LAPTOP, before });
    await palm.button("Full screen").click();
    await eventually(() => lcdWidth(palm)).toBe(Math.floor((800 * 160) / 296));
    await palm.click("Roll", "die 6");
    expect((await palm.game()).dice[5].place).toBe("pulled");
  });

  test.each(["", "transform:translateX(9px);overflow:hidden;width:200px"])(
    "imitated full screen fills the window, holds the page still and plays on, inside '%s'",
    async (style) => {
      const cover = '<div style="position:fixed;inset:700px 0 0;z-index:2147483647"></div>';
      const body = `<div style="${style}">${palm5000(COMPUTERS)}</div>${LONG}${cover}`;
      const palm = await visit(body, { ...PHONE, before: NO_FULL_SCREEN, settle: false });
      await palm.button("Full screen").tap();
      const stage = palm.element.locator(".stage");
      await eventually(() => stage.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
      expect(await palm.page.evaluate("document.elementFromPoint(200, 800).localName")).toBe("palm-5000");

      const devtools = await palm.page.context().newCDPSession(palm.page);
      for (const y of [830, 720]) {
        const touch = (type, ...touchPoints) =>
          devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
        await touch("touchStart", { x: 5, y });
        for (let step = 1; step <= 6; step++) await touch("touchMove", { x: 5, y: y - 100 * step });
        await touch("touchEnd");
      }
      await palm.probe("frames(3)");
      expect(await palm.page.evaluate("scrollY")).toBe(0);

      await palm.page.evaluate("scrollTo(0, 2000)");
      await palm.probe("frames(3)");
      const rolls = (await palm.events("roll")).length;
      await eventually(async () => (await palm.events("roll")).length).toBeGreaterThan(rolls + 1);
      await palm.button("Full screen").tap();
      await eventually(async () => (await stage.boundingBox()).y).toBeLessThan(-1000);
    },
  );

  describe.each(["handheld", "none"])("the focus outline of skin %s", (skin) => {
    test.each([
      ["a dark page", "background:#000", {}],
      ["a blue page", "background:#0b4fd6", {}],
      ["forced dark colours", "", { forcedColors: "active", colorScheme: "dark" }],
      ["forced light colours", "", { forcedColors: "active", colorScheme: "light" }],
      ["a parent that clips it", "overflow:hidden;width:fit-content", {}],
    ] as const)("stands out on %s", async (_, style, options) => {
      const palm = await visit(
        `<div style="${style};padding:${style.includes("hidden") ? 0 : 9}px">${palm5000(`${TABLE} skin="${skin}"`)}</div>`,
        options,
      );
      // The LCD has a ring of its own.
      const shoot = async () =>
        PNG.sync.read(await palm.page.screenshot({ mask: [palm.element.locator("canvas")] })).data;
      const before = await shoot();
      await palm.press("Tab");
      const after = await shoot();
      const changed = before.filter((green, at) => at % 4 === 1 && Math.abs(green - after[at]) > 127);
      expect(changed.length).toBeGreaterThan(1000);
    });
  });
});

/** Gives the LCD's width and the number of players after a move into a frame, and again after the move back. */
const MOVE = `(async () => {
  const palm = document.querySelector("palm-5000");
  const root = palm.shadowRoot;
  const seen = [];
  await palm.ready;
  for (const target of [frames[0].document, document]) {
    target.body.prepend(palm);
    await new Promise((resolve) => palm.addEventListener("roll", resolve));
    await new Promise((resolve) => palm.addEventListener("turnend", resolve));
    seen.push([root.querySelector("canvas").getBoundingClientRect().width, palm.game().players.length]);
  }
  return seen;
})()`;

const CHROMIUM = { name: "Chromium", launch: launchChromiumDriver, missing: lacksChromium() };

for (const { name, launch, missing } of [CHROMIUM, ...ENGINES]) {
  test.skipIf(missing)(
    `in ${name}, it keeps its looks and plays on in another document`,
    async ({ onTestFinished }) => {
      const frame =
        '<iframe width="179" height="300" srcdoc="<!doctype html><body style=margin:0>"></iframe>';
      const site = await serveFiles({ "index.html": html(frame + palm5000(COMPUTERS)) }, { folder: "dist" });
      onTestFinished(() => site.close());
      const driver = await launch();
      onTestFinished(() => driver.close());
      await driver.goto(site.url);
      expect(await driver.evaluate(MOVE)).toEqual([
        [160, 2],
        [320, 2],
      ]);
    },
  );
}
