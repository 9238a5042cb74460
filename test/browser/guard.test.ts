import { describe, expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { createMachine, type MachineOptions } from "../../host/machine/dice/index.js";
import { lacksChromium } from "../support/chromium.js";
import { centreOf, hurry } from "./hurry.js";
import { nextMove } from "./strategy.js";
import { type Palm, PHONE, palm5000, TABLE, useChromium } from "./visit.js";

const DOUBLE_TAP_MS = 120;
const SAM = `${TABLE} app="sam5000"`;

async function twice(palm: Palm, control, gapMs = DOUBLE_TAP_MS) {
  const point = await centreOf(typeof control === "string" ? palm.control(control) : control);
  await hurry(palm.page, gapMs, point, point);
  await palm.settle();
}

async function open(palm: Palm, save: Uint8Array) {
  await palm.element.evaluate((element, bytes) => element.restore(Uint8Array.from(bytes)), [...save]);
  await palm.settle();
}

/** A game that the next Done ends. */
async function beforeTheEnd(options: MachineOptions) {
  const machine = await createHostedMachine({ seed: 7, players: ["Ann", "Bob"], ...options });
  for (;;) {
    const [save, move] = [machine.save(), nextMove(machine.game())];
    machine.tap(move);
    machine.settle();
    if (machine.game().winners.length) return { save, move };
  }
}

const pulled = async (palm: Palm) =>
  (await palm.game()).dice.filter(({ place }) => place === "pulled").length;

describe.skipIf(lacksChromium())("a second tap or key", () => {
  const { visit } = useChromium();

  test("on OK in Preferences does not answer the question that follows", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll", "5000", "Preferences", "600");
    const game = await palm.game();
    await twice(palm, "OK");
    expect(await palm.names()).toEqual(expect.arrayContaining(["Yes", "No"]));
    expect(await palm.game()).toEqual(game);
  });

  test.each([
    ["Total Wins", ["w"]],
    ["Hint", ["m", "h"]],
  ])("on OK in %s does not roll", async (title, keys) => {
    const palm = await visit(palm5000(TABLE));
    await palm.press("Tab", ...keys);
    expect(await palm.names()).toContain(title);
    await twice(palm, "OK");
    expect(await palm.names()).toContain("Roll");
    expect(await palm.events("roll")).toEqual([]);
  });

  test.each(["5000", "sam5000"])("at name entry in %s skips no player", async (app) => {
    const palm = await visit(palm5000(`app="${app}" players="3"`));
    await twice(palm, "OK");
    expect((await palm.names()).join()).toMatch(/player 2/i);
    await hurry(palm.page, DOUBLE_TAP_MS, "Enter", "Enter");
    await palm.settle();
    expect((await palm.names()).join()).toMatch(/player 3/i);
  });

  test.each([600, 800, 1000])("%d ms after the winning Done leaves the winner on screen", async (gapMs) => {
    const palm = await visit(palm5000());
    const { save, move } = await beforeTheEnd({});
    await open(palm, save);
    await twice(palm, move, gapMs);
    expect(await palm.names()).toContain("Game Over");
  });

  test("just before the result does not land on it, though the page stalls as it is handed over", async () => {
    const palm = await visit(palm5000());
    const { save, move } = await beforeTheEnd({});
    await open(palm, save);
    const point = await centreOf(palm.control(move));
    await palm.page.evaluate(`{
      window.clock = performance.now();
      performance.now = () => clock;
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
    }`);
    await palm.page.mouse.click(...point);
    // The result comes 690 ms after Done.
    await palm.page.evaluate(`{
      clock += 670;
      const session = document.querySelector("palm-5000")[Symbol.for("palm5000.session")];
      const { send } = session;
      session.send = (action) => {
        clock += 50;
        send.call(session, action);
      };
    }`);
    await palm.page.mouse.click(...point);
    await palm.page.evaluate("setInterval(() => (clock += 100), 10)");
    await palm.settle();
    expect(await palm.names()).toContain("Game Over");
  });

  test.each(["a tap", "Enter"])("as SAM5000 ends, %s does not dismiss the result", async (how) => {
    const palm = await visit(palm5000());
    const { save, move } = await beforeTheEnd({ app: "sam5000" });
    await open(palm, save);
    const roll = await centreOf(palm.control("Roll"));
    // The page's clock stops as the result appears, so what follows comes in that very moment.
    await palm.element.evaluate((element) =>
      element.addEventListener("gameover", () => {
        const now = performance.now();
        Object.defineProperty(Event.prototype, "timeStamp", { get: () => now + 700 });
        performance.now = () => now + 700;
      }),
    );
    await palm.control(move).click({ force: true });
    await palm.control("Yes").waitFor();
    await hurry(palm.page, 0, how === "Enter" ? how : roll);
    await palm.element.evaluate(() => delete performance.now);
    await palm.settle();
    expect((await palm.game()).winners).not.toEqual([]);
  });

  test("does not put back a die, clear a checkbox, step a choice again or close the menu", async () => {
    const palm = await visit(palm5000(SAM));
    await palm.click("Roll");
    await twice(palm, nextMove(await palm.game()));
    expect(await pulled(palm)).toBe(1);
    await twice(palm, palm.button("Menu").first());
    await twice(palm, "Speech");
    await twice(palm, "Sound");
    expect(await palm.control("Speech").getAttribute("aria-checked")).toBe("false");
    expect(await palm.control("Sound").textContent()).toBe("3");
  });

  test("does not put back a die by its key, or close the menu by M", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    await hurry(palm.page, DOUBLE_TAP_MS, "1", "1", "m", "m");
    await palm.settle();
    expect(await pulled(palm)).toBe(1);
    expect(await palm.names()).toContain("New Game");
  });

  test("does not wait behind the first, to land on the screen that the first opens", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.press("Tab");
    // With the clock stopped, the dice go on tumbling while the keys arrive.
    await palm.page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await hurry(palm.page, 0, "r", "w", "Enter");
    await palm.page.evaluate(() => delete performance.now);
    await palm.settle();
    expect(await palm.names()).toContain("Clear");
  });

  test("of Escape does not close the page's own dialog", async () => {
    const palm = await visit(
      `<dialog>${palm5000(TABLE)}</dialog><script>document.querySelector("dialog").showModal()</script>`,
    );
    await palm.click("5000", "Rules");
    await hurry(palm.page, DOUBLE_TAP_MS, "Escape", "Escape");
    await palm.settle();
    expect(await palm.names()).toContain("Roll");
    expect(await palm.page.locator("dialog[open]").count()).toBe(1);
  });

  test.each(["5000", "sam5000"] as const)(
    "changes nothing in a whole game of %s on a phone",
    async (app) => {
      const palm = await visit(
        palm5000(`app="${app}" seed="7" play-to="3000" speed="fast" sound="0"`),
        PHONE,
      );
      const twin = await createMachine({
        app,
        seed: 7,
        preferences: { playTo: 3000, speed: "fast", sound: 0 },
      });
      const seating = ["OK", app === "5000" ? "Palm" : "Computer", "OK"];
      while (!twin.game().winners.length) {
        const move = seating.shift() ?? nextMove(twin.game());
        await twice(palm, move);
        twin.tap(move);
        twin.settle();
        expect(await palm.game()).toEqual(twin.game());
      }
    },
    600_000,
  );
});

describe.skipIf(lacksChromium())("quick play that is meant", () => {
  const { visit } = useChromium();

  test.each([0, 200])("takes five dice %d ms apart, and the Roll after them", async (gapMs) => {
    const palm = await visit(palm5000());
    const machine = await createMachine({ players: ["Ann", "Bob"] });
    machine.loadDice([1, 1, 1, 5, 5, 2, 1]);
    machine.tap("Roll");
    machine.settle();
    await open(palm, machine.save());
    const names = ["die 1", "die 2", "die 3", "die 4", "die 5", "Roll"];
    await hurry(palm.page, gapMs, ...(await Promise.all(names.map((name) => centreOf(palm.control(name))))));
    await palm.settle();
    expect((await palm.game()).dice.filter(({ place }) => place === "locked")).toHaveLength(5);
  });

  test("takes names typed without a pause, and doubled letters on the handheld's keyboard", async () => {
    const palm = await visit(palm5000('players="3"'));
    await palm.press("Tab");
    await hurry(palm.page, 30, "A", "l", "Enter", "J", "o", "Enter");
    await palm.settle();
    await palm.button("Letters keyboard").evaluate((button: HTMLElement) => button.click());
    await palm.settle();
    await twice(palm, "n");
    await palm.click("Done", "OK");
    expect((await palm.game()).players.map(({ name }) => name.toLowerCase())).toEqual(["al", "jo", "nn"]);
  });

  test("is taken, and a second tap is not, once the element has moved into a younger frame", async () => {
    const outer = await visit(palm5000('players="4"'));
    await outer.element.evaluate(async (element) => {
      await window.probes.sleep(1000);
      document.body.prepend(Object.assign(document.createElement("iframe"), { width: 400, height: 700 }));
      frames[0].document.body.append(element);
    });
    const palm = Object.assign(outer, { element: outer.page.frameLocator("iframe").locator("palm-5000") });
    await palm.click("OK", "OK");
    await twice(palm, "OK");
    expect((await palm.names()).join()).toMatch(/player 4/i);
  });

  test("takes clicks that a script makes up, with no time between", async () => {
    const palm = await visit(palm5000());
    await palm.element.evaluate((element) => {
      for (const _seat of [1, 2]) element.shadowRoot.querySelector('[data-name="OK"]').click();
    });
    await palm.settle();
    expect(await palm.names()).toContain("Roll");
  });
});
