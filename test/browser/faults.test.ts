import { describe, expect, test } from "vitest";
import { lacksChromium } from "../support/chromium.js";
import { eventually, frameOf, type Palm, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

const plantTrap = (palm: Palm, trapIn: string) =>
  palm.page.evaluate((trapIn) => void Object.assign(window.probes, { trapIn, traps: 1 }), trapIn);

describe.skipIf(lacksChromium())("faults", () => {
  const { visit } = useChromium();

  test.each(["post", "run", "save", "render", "reportControls"])(
    "a trap in %s shows the Fatal Alert, whose Reset returns to the last good save",
    async (trapIn) => {
      const palm = await visit(palm5000(TABLE));
      await palm.click("Roll", "die 1");
      await plantTrap(palm, trapIn);
      await palm.control("die 2").click();
      await eventually(palm.names).toContain("Fatal Alert");
      expect(await palm.events("error")).toEqual([{ type: "error", message: "unreachable" }]);
      expect(await palm.element.getByRole("log").textContent()).toContain("Fatal Alert");
      const stored = await palm.stored();

      await palm.settle();
      await palm.control("Reset").click();
      await eventually(palm.names).toContain("Roll");
      await palm.settle();
      expect(await palm.stored()).toEqual(stored);
      const game = await palm.game();
      expect(game.dice[0].place).toBe("pulled");
      await palm.reload();
      expect(await palm.game()).toEqual(game);
    },
  );

  test("a save that crashes by itself is set aside, so that Reset is never a loop", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const [stored] = Object.values(await palm.stored());
    await plantTrap(palm, "post");
    await palm.control("die 1").click();
    await palm.control("Reset").waitFor();
    await palm.settle();
    await palm.page.evaluate(() => {
      // Armed as the restored machine is made, so that it traps before any input.
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (...values) => {
        WebAssembly.instantiate = instantiate;
        Object.assign(window.probes, { trapIn: "render", traps: 1 });
        return instantiate(...values);
      };
    });
    await palm.control("Reset").click();
    await eventually(() => palm.events("error")).toHaveLength(2);
    await palm.settle();
    await palm.control("Reset").click();
    await eventually(palm.frame).toEqual(await frameOf(TABLE_OPTIONS));
    expect(await palm.notice.textContent()).toContain("set aside");
    expect(Object.values(await palm.stored())).toEqual([stored]);
  });

  test("a save that traps as it is opened is set aside", async () => {
    const palm = await visit(palm5000(TABLE), {
      before: "Object.assign(probes, { trapIn: 'restore', traps: 1 })",
    });
    await palm.click("Roll");
    const [stored] = Object.values(await palm.stored());
    await palm.reload();
    expect(await palm.frame()).toEqual(await frameOf(TABLE_OPTIONS));
    expect(await palm.notice.textContent()).toContain("set aside");
    expect(Object.values(await palm.stored())).toEqual([stored]);
  });

  test("if the Fatal Alert traps too, a notice offers the Reset", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    await palm.page.evaluate("Object.assign(probes, { trapIn: 'render', traps: Infinity })");
    await palm.control("die 1").click();
    await eventually(() => palm.notice.textContent()).toContain("crashed");
    expect(await palm.events("error")).toHaveLength(1);
    await palm.page.evaluate("probes.traps = 0");
    await palm.settle();
    await palm.notice.getByRole("button").click();
    await palm.settle();
    await palm.click("die 2");
    expect((await palm.game()).dice[1].place).toBe("pulled");
  });

  test("after a flood of events the game goes on", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    await palm.control("die 1").evaluate((die) => {
      const { x, y } = die.getBoundingClientRect();
      for (let count = 0; count < 10_000; count++) {
        for (const type of ["pointerdown", "pointermove", "pointerup"]) {
          const place = { clientX: x + 5 + (type === "pointerdown" ? 0 : 4), clientY: y + 5 };
          die.dispatchEvent(new PointerEvent(type, { ...place, bubbles: true, isPrimary: true }));
        }
      }
    });
    await palm.settle();
    await palm.click("die 2");
    expect((await palm.game()).dice[1].place).toBe("pulled");
    expect(await palm.events("error")).toEqual([]);
    expect(await palm.probe("pending.size")).toBe(0);
  });
});
