import { describe, expect, test } from "vitest";
import { lacksChromium } from "../support/chromium.js";
import { focusInSight } from "./focus.js";
import { BUTTON, PADS, plugIn, push, unplug } from "./pads.js";
import { nextMove } from "./strategy.js";
import { Palm, palm5000, TABLE, useChromium } from "./visit.js";

const rollers = async (palm: Palm) => (await palm.events("roll")).map(({ detail }) => detail.player);

describe.skipIf(lacksChromium())("gamepads", () => {
  const { visit } = useChromium();
  const atTable = (attributes = TABLE) => visit(palm5000(`${attributes} start-points="0"`), { before: PADS });

  async function endTurn(palm: Palm) {
    const { current } = await palm.game();
    for (let game = await palm.game(); game.current === current; game = await palm.game()) {
      await palm.click(nextMove(game));
    }
  }

  test("pads are polled only while one is plugged in", async () => {
    const palm = await atTable();
    expect(await palm.probe("pending.size")).toBe(0);
    await plugIn(palm, 0);
    expect(await palm.probe("pending.size")).toBe(1);
    await unplug(palm, 0);
    expect(await palm.probe("pending.size")).toBe(0);
    await plugIn(palm, 0);
    await palm.element.evaluate((element) => element.remove());
    expect(await palm.probe("pending.size")).toBe(0);
  });

  test("with a pad each, a pad plays only its own person's turns", async () => {
    const palm = await atTable('seed="7" speed="fast" players="Ann, computer, Bob"');
    await plugIn(palm, 1);
    await plugIn(palm, 3);
    await push(palm, 1, BUTTON.escape);
    await push(palm, 3, BUTTON.fire);
    expect(await rollers(palm)).toEqual([]);
    await push(palm, 1, BUTTON.fire);
    expect(await rollers(palm)).toEqual([0]);
    await endTurn(palm);
    await push(palm, 1, BUTTON.fire);
    expect(await rollers(palm)).not.toContain(2);
    await push(palm, 3, BUTTON.fire);
    expect(await rollers(palm)).toContain(2);
  });

  test.each([
    ["has no buttons", "buttons = []"],
    ["rests with an axis at its end", "axes[0] = -1"],
  ])("a pad that %s takes no seat", async (_, oddity) => {
    const palm = await atTable();
    await palm.page.evaluate(
      `pads[0] = { index: 0, connected: true, buttons: [], axes: [] }; pads[0].${oddity}`,
    );
    await plugIn(palm, 1);
    await push(palm, 1, BUTTON.fire);
    expect(await rollers(palm)).toEqual([0]);
    expect(await focusInSight(palm)).toBe("Roll");
  });

  test("when one is unplugged in mid-game, the other is passed around", async () => {
    const palm = await atTable();
    await plugIn(palm, 0);
    await plugIn(palm, 1);
    await push(palm, 0, BUTTON.fire);
    await endTurn(palm);
    await unplug(palm, 1);
    await push(palm, 0, BUTTON.fire);
    expect(await rollers(palm)).toEqual([0, 1]);
  });

  test("the press that wakes a pad does not roll, and a stick that trembles moves once", async () => {
    const palm = await atTable();
    await plugIn(palm, 0, BUTTON.fire);
    await palm.probe("frames(3)");
    expect(await rollers(palm)).toEqual([]);
    await palm.page.evaluate("pads[0].buttons[0].pressed = false");
    await palm.click("Roll");
    for (const x of [0.9, 0.5, 0.9, 0]) await palm.page.evaluate(`pads[0].axes[0] = ${x}; probes.frames(2)`);
    await push(palm, 0, BUTTON.fire);
    expect((await palm.game()).dice.findIndex(({ place }) => place === "pulled")).toBe(0);
  });

  test("of two elements, the pads go to the one last used", async () => {
    const first = await visit(palm5000(`${TABLE} style="float:left"`).repeat(2), { before: PADS });
    const second = new Palm(first.page, "palm-5000 >> nth=1");
    const untouched = await first.game();
    await second.button("Backlight").click();
    await plugIn(second, 0);
    await push(second, 0, BUTTON.fire);
    expect(await first.game()).toEqual(untouched);
    expect(await second.game()).not.toEqual(untouched);
  });

  test("where gamepads are forbidden, the game goes on", async () => {
    const before = "navigator.getGamepads = () => { throw new DOMException('', 'SecurityError') }";
    const palm = await visit(palm5000(TABLE), { before });
    await palm.click("Roll");
    expect(await rollers(palm)).toEqual([0]);
  });
});
