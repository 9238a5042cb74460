import { describe, expect, test } from "vitest";
import { lacksChromium } from "../support/chromium.js";
import { PADS, plugIn, push } from "./pads.js";
import { eventually, type Palm, PHONE, palm5000, TABLE, useChromium } from "./visit.js";

const ATTRACT = palm5000(`${TABLE} attract speed="fast" id="palm"`);
const UNSETTLED = { settle: false };

/** Waits until the demonstration has thrown the dice. */
const demonstrates = (palm: Palm) =>
  eventually(() =>
    palm.run(
      "await palm.ready; const { players, rolledPoints } = palm.game(); return players[0].computer && rolledPoints > 0",
    ),
  ).toBe(true);

async function expectAsleep(palm: Palm) {
  await eventually(() => palm.probe("pending.size")).toBe(0);
  const [frame, callbacks] = [await palm.frame(), await palm.probe("callbacks")];
  await palm.probe("sleep(1500)");
  expect([await palm.frame(), await palm.probe("callbacks")]).toEqual([frame, callbacks]);
}

describe.skipIf(lacksChromium())("attract mode", () => {
  const { visit } = useChromium({ flags: ["--autoplay-policy=no-user-gesture-required"] });

  test("plays game after game, with no event and nothing stored", async () => {
    const palm = await visit(palm5000('attract play-to="3000" speed="fast" id="palm"'), { settle: false });
    await palm.page.clock.install();
    await palm.page.reload();
    const isOver = () => palm.run("await palm.ready; return palm.game().winners.length > 0");
    for (const wanted of [true, false, true])
      while ((await isOver()) !== wanted) await palm.page.clock.runFor(1000);
    expect(await palm.probe("events.map(({ type }) => type)")).toEqual(["ready"]);
    expect(await palm.stored()).toEqual({});
  });

  test("is silent, leaves the visitor's game alone, and gives it back at a tap, even a double one", async () => {
    const palm = await visit(palm5000(`${TABLE} speed="fast" id="palm"`), PHONE);
    await palm.click("Roll");
    const [game, stored, sounds] = [
      await palm.game(),
      await palm.stored(),
      await palm.probe("sounds.length"),
    ];
    expect(sounds).toBeGreaterThan(0);
    await palm.run('palm.setAttribute("attract", "")');
    await demonstrates(palm);
    expect(await palm.element.getByText("Demo: tap to play").isVisible()).toBe(true);
    expect(await palm.element.getByRole("log").getAttribute("aria-live")).toBe("off");
    expect(await palm.probe("sounds.length")).toBe(sounds);

    const { x, y, width, height } = await palm.control("die 1").boundingBox();
    await palm.page.mouse.dblclick(x + width / 2, y + height / 2);
    await palm.run("await palm.idle()");
    expect([await palm.game(), await palm.stored()]).toEqual([game, stored]);
    expect(await palm.element.getAttribute("attract")).toBeNull();
    expect(await palm.element.getByText("Demo: tap to play").isVisible()).toBe(false);
    await palm.click("die 1");
    expect((await palm.game()).dice[0].place).toBe("pulled");
  });

  test.each([
    ["the focus", (palm: Palm) => palm.page.keyboard.press("Tab")],
    ["a gamepad", (palm: Palm) => plugIn(palm, 0).then(() => push(palm, 0, 0))],
    ["the page's input", (palm: Palm) => palm.run('palm.tap("Roll")')],
    ["the attribute's removal", (palm: Palm) => palm.run('palm.removeAttribute("attract")')],
  ])("is ended by %s, which does nothing more", async (_, end) => {
    const palm = await visit(ATTRACT, { ...UNSETTLED, before: PADS });
    await demonstrates(palm);
    await end(palm);
    await palm.run("await palm.idle()");
    expect(await palm.game()).toMatchObject({ players: [{ name: "Ann" }, { name: "Bob" }], rolledPoints: 0 });
    expect(await palm.events("roll")).toEqual([]);
  });

  test("goes on when it takes the place of a text field that has the focus", async () => {
    const palm = await visit(palm5000('speed="fast" id="palm"'));
    await palm.page.keyboard.press("Tab");
    expect(await palm.run("return palm.shadowRoot.activeElement.localName")).toBe("input");
    await palm.run('palm.setAttribute("attract", "")');
    await demonstrates(palm);
  });

  test("gives the visitor's screen back even if that game went on in another tab", async () => {
    const palm = await visit(palm5000(`${TABLE} speed="fast" id="palm"`));
    await palm.click("Roll");
    const names = () =>
      palm.element.locator("[data-name]").evaluateAll((all) => all.map((each) => each.dataset.name));
    await palm.run('palm.setAttribute("attract", "")');
    await eventually(names).toContain("Palm 1");
    await palm.run(
      'for (const key of Object.keys(localStorage)) localStorage[key] += " "; palm.removeAttribute("attract")',
    );
    await palm.button("Continue here").waitFor();
    expect(await names()).toContain("Ann");
  });

  test("is not ended by a finger that scrolls past", async () => {
    const palm = await visit(`${ATTRACT}<div style="height:3000px"></div>`, { ...UNSETTLED, ...PHONE });
    await demonstrates(palm);
    const [x, y] = await palm.point(80, 150);
    const devtools = await palm.page.context().newCDPSession(palm.page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let step = 1; step <= 10; step++)
      await devtools.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x, y: y - 15 * step }],
      });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(() => palm.run("return scrollY")).toBeGreaterThan(50);
    expect(await palm.element.getAttribute("attract")).toBe("");
  });

  test("holds back a visitor's game in which a computer is to move", async () => {
    const palm = await visit(palm5000('players="computer, Ann" attract speed="fast" id="palm"'), UNSETTLED);
    await palm.run("await palm.ready; before = [...palm.save()]");
    await demonstrates(palm);
    expect(await palm.save()).toEqual(await palm.run("return before"));
  });

  test("sleeps out of sight, and wakes in it", async () => {
    const palm = await visit(`<div style="height:3000px"></div>${ATTRACT}`, UNSETTLED);
    await palm.run("await palm.ready");
    await palm.probe("frames(10)");
    await expectAsleep(palm);
    await palm.element.scrollIntoViewIfNeeded();
    await demonstrates(palm);
    await palm.probe("hideTab(true)");
    await expectAsleep(palm);
  });

  test("stands still under reduced motion, for as long as that is asked for", async () => {
    const palm = await visit(ATTRACT, { ...UNSETTLED, reducedMotion: "reduce" });
    await palm.run("await palm.ready");
    await palm.probe("frames(10)");
    await expectAsleep(palm);
    await palm.page.emulateMedia({ reducedMotion: "no-preference" });
    await demonstrates(palm);
  });
});
