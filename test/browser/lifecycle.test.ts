import { describe, expect, test } from "vitest";
import { lacksChromium } from "../support/chromium.js";
import {
  COMPUTERS,
  eventually,
  frameOf,
  Palm,
  palm5000,
  TABLE,
  TABLE_OPTIONS,
  useChromium,
} from "./visit.js";

async function listenersOn(palm: Palm, expression: string) {
  const devtools = await palm.page.context().newCDPSession(palm.page);
  const { result } = await devtools.send("Runtime.evaluate", { expression });
  const { listeners } = await devtools.send("DOMDebugger.getEventListeners", {
    objectId: result.objectId as string,
  });
  return listeners.map(({ type }) => type).sort();
}

describe.skipIf(lacksChromium())("life on a page", () => {
  const { visit } = useChromium();

  test("at the table no timer or frame callback is pending", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll", "die 1");
    expect(await palm.probe("callbacks")).toBeGreaterThan(0);
    expect(await palm.probe("pending.size")).toBe(0);
  });

  test.each([
    ["paused", "palm.pause()", "palm.resume()"],
    ["in a hidden tab", "probes.hideTab(true)", "probes.hideTab(false)"],
    ["scrolled out of sight", "scrollTo(0, 2000)", "scrollTo(0, 0)"],
    ["hidden", "palm.hidden = true", "palm.hidden = false"],
    ["invisible", "document.body.style.visibility = 'hidden'", "document.body.style.visibility = ''"],
    ["removed", "(kept = palm).remove()", "document.body.prepend(kept)"],
  ])("while %s, the clock and the sound stand still", async (_, stop, start) => {
    const page = `${palm5000(`${COMPUTERS} id="palm"`)}<div style="height:3000px"></div><script>kept = palm</script>`;
    const palm = await visit(page, { settle: false });
    await palm.control("Roll").waitFor();
    await palm.button("Backlight").click();
    await palm.page.evaluate(`(async () => { while (!probes.sounding()) await probes.sleep(1); ${stop} })()`);
    await eventually(() => palm.probe("pending.size")).toBe(0);
    await eventually(() => palm.probe("audioContexts[0].state")).toBe("suspended");
    const state = () =>
      palm.page.evaluate<unknown[]>("[probes.callbacks, probes.sounds.length, kept.save().join()]");
    const before = await state();
    await palm.probe("frames(20)");
    expect(await state()).toEqual(before);

    await palm.page.evaluate(start);
    await eventually(() => palm.probe("sounds.length")).toBeGreaterThan(before[1] as number);
    await eventually(async () => (await state())[2]).not.toBe(before[2]);
  });

  test("removal leaves no listener on the window or the document, and the element can be collected", async () => {
    const palm = await visit("", { settle: false });
    // The driver adds its own listeners when it first looks for an element.
    await palm.element.count();
    const listeners = async () => [await listenersOn(palm, "window"), await listenersOn(palm, "document")];
    const before = await listeners();
    await palm.page.evaluate(`(async () => {
      document.body.innerHTML = '${palm5000(COMPUTERS)}';
      const element = document.body.firstChild;
      weak = new WeakRef(element);
      await new Promise((resolve) => element.addEventListener("roll", resolve));
    })()`);
    expect(await listeners()).not.toEqual(before);
    await palm.page.evaluate("document.body.replaceChildren()");
    expect(await listeners()).toEqual(before);
    await eventually(async () => {
      await palm.page.requestGC();
      return palm.page.evaluate("weak.deref() === undefined");
    }).toBe(true);
  });

  test("moving the element keeps its game and its key", async () => {
    const palm = await visit(palm5000(`${TABLE} class="moved"`) + palm5000('style="width:180px"'));
    await palm.click("Roll");
    const game = await palm.game();
    await palm.element.evaluate((element) => document.body.append(element));
    const moved = new Palm(palm.page, ".moved");
    await moved.settle();
    expect(await moved.game()).toEqual(game);
    await moved.click("die 1");
    expect((await moved.game()).dice[0].place).toBe("pulled");
    expect(Object.keys(await palm.stored())).toEqual(["palm5000:/#1"]);
  });

  test("an element that is mounted again goes on with the game of the one before", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const game = await palm.game();
    await palm.page.evaluate("document.body.innerHTML += ''");
    await palm.settle();
    expect(await palm.game()).toEqual(game);
  });

  test("forty on a page are independent, and share one module and one audio context", async () => {
    const palm = await visit(palm5000(`${TABLE} skin="none" style="width:160px;float:left"`).repeat(40));
    const last = new Palm(palm.page, "palm-5000 >> nth=39");
    await palm.click("Roll");
    await last.click("Roll", "die 1");
    expect((await palm.game()).dice[0].place).toBe("rolled");
    expect(await new Palm(palm.page, "palm-5000 >> nth=20").frame()).toEqual(await frameOf(TABLE_OPTIONS));
    // The unpacker is compiled once, and so is the core.
    expect([await palm.probe("compiles"), await palm.probe("audioContexts.length")]).toEqual([2, 1]);
  });

  test("a listener may remove the element, or reset it", async () => {
    const palm = await visit(palm5000(`${TABLE} id="palm"`));
    await palm.page.evaluate("palm.addEventListener('roll', () => palm.reset(), { once: true })");
    await palm.click("Roll");
    expect(await palm.frame()).toEqual(await frameOf(TABLE_OPTIONS));
    await palm.page.evaluate("palm.addEventListener('roll', () => palm.remove())");
    await palm.control("Roll").click();
    await eventually(() => palm.element.count()).toBe(0);
    expect(await palm.probe("pending.size")).toBe(0);
  });
});
