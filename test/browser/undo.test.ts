import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { overlap } from "../support/boxes.js";
import { lacksChromium } from "../support/chromium.js";
import { centreOf, hurry } from "./hurry.js";
import { nextMove } from "./strategy.js";
import { eventually, html, Palm, PHONE, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

const offer = (palm: Palm) => palm.element.locator("[part=undo]");
const replaced = async (palm: Palm) =>
  Object.keys(await palm.stored()).filter((key) => /:replaced:/.test(key));

async function undo(palm: Palm) {
  await palm.button("Undo").click();
  await palm.settle();
}

async function call(palm: Palm, code: string) {
  await palm.page.evaluate(`(async (palm) => { ${code} })(document.querySelector("palm-5000"))`);
  await palm.settle();
}

async function finished(app: "5000" | "sam5000") {
  const machine = await createMachine({ ...TABLE_OPTIONS, app });
  while (!machine.game().winners.length) {
    machine.tap(nextMove(machine.game()));
    machine.settle();
  }
  return `await palm.restore(Uint8Array.of(${machine.save()}))`;
}

const FILL_STORAGE = `for (let size = 1 << 23; size >= 1; size >>= 1) {
  try { localStorage.setItem("filler " + size, "x".repeat(size)); } catch {}
}`;

describe.skipIf(lacksChromium())("Undo", () => {
  const { visit, site } = useChromium();

  test("brings back a game given up by M, N and Space, by keys alone, and without the question", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.press("Tab", "r", "1");
    const game = await palm.game();
    await palm.press("m", "n", " ");
    expect(await palm.element.getByRole("alert").textContent()).toContain("New game.");
    expect(await replaced(palm)).toHaveLength(1);
    await palm.press("Tab", "Enter");
    expect(await palm.game()).toEqual(game);
    expect(await palm.names()).toContain("Roll");
    expect([await offer(palm).count(), await replaced(palm)]).toEqual([0, []]);
    await palm.press("2");
    await palm.reload();
    expect((await palm.game()).dice[1].place).toBe("pulled");
  });

  test.each([
    ["5000", ["No"], "New game."],
    ["5000", ["5000", "New Game"], "New game."],
    ["5000", ["5000", "Total Wins", "Clear"], "Wins cleared."],
    ["sam5000", ["No"], "New game."],
    ["sam5000", ["SAM5000", "Total Wins", "Clear"], "Wins cleared."],
  ] as const)("brings back the result and the wins of %s after %s", async (app, taps, text) => {
    const palm = await visit(palm5000());
    await call(palm, await finished(app));
    expect(await offer(palm).count()).toBe(0);
    const game = await palm.game();
    await palm.click(...taps);
    expect(await offer(palm).textContent()).toContain(text);
    expect(await palm.game()).not.toEqual(game);
    await undo(palm);
    expect(await palm.game()).toEqual(game);
    expect(await palm.names()).toEqual(expect.arrayContaining(["Yes", "No", "Ann"]));
  });

  test("brings back a game restarted from Preferences, and then the one that had been begun", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll", "die 1");
    const first = await palm.game();
    await palm.click("5000", "Preferences", "600", "OK", "Yes", "Roll");
    const second = await palm.game();
    await undo(palm);
    expect(await palm.game()).toEqual(first);
    expect(await palm.names()).toContain("Roll");
    await undo(palm);
    expect(await palm.game()).toEqual(second);
    expect(await replaced(palm)).toHaveLength(1);
  });

  test("does not repeat a Yes that was waiting in the queue", async () => {
    const palm = await visit(palm5000(TABLE));
    await call(
      palm,
      `for (const key of ["r", "m"]) palm.shadowRoot.firstElementChild.dispatchEvent(new KeyboardEvent("keydown", { key }));
       const session = palm[Symbol.for("palm5000.session")];
       session.send(["type", "n"]);
       session.send(["press", "enter"]);`,
    );
    expect(await palm.names()).toContain("Name");
    await undo(palm);
    expect((await palm.game()).players[0].name).toBe("Ann");
  });

  test("is no way out of a game that the page has locked, which gives the old one back once unlocked", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const game = await palm.game();
    await call(palm, "palm.toggleAttribute('locked'); await palm.ready");
    expect(await offer(palm).count()).toBe(0);
    await call(palm, "palm.toggleAttribute('locked'); await palm.ready");
    expect(await palm.game()).toEqual(game);
  });

  test.each(["await palm.reset()", "await palm.restore(blank)", "palm.setAttribute('play-to', '3000')"])(
    "is offered after %s, only if there was something to lose",
    async (code) => {
      const palm = await visit(palm5000(TABLE));
      await call(palm, "window.blank = palm.save(); await palm.reset(); await palm.reset()");
      expect([await offer(palm).count(), await replaced(palm)]).toEqual([0, []]);
      await palm.click("Roll", "die 1");
      const game = await palm.game();
      await call(palm, code);
      expect(await palm.game()).not.toEqual(game);
      await undo(palm);
      expect(await palm.game()).toEqual(game);
    },
  );

  test.each(["", 'skin="none"'])("hides no control, and takes a double tap as one: %s", async (skin) => {
    const palm = await visit(palm5000(`${TABLE} ${skin}`), PHONE);
    await palm.click("Roll");
    const game = await palm.game();
    await call(palm, "await palm.reset()");
    await palm.click("Roll", "die 1");
    const box = await offer(palm).boundingBox();
    const controls = [...(await palm.element.locator(".mirror [tabindex]").all()), palm.control("5000")];
    expect(controls.length).toBeGreaterThan(8);
    for (const control of controls) {
      expect(overlap(await control.boundingBox(), box), await control.textContent()).toBe(false);
    }
    const point = await centreOf(palm.button("Undo"));
    await hurry(palm.page, 120, point, point);
    await palm.settle();
    expect(await palm.game()).toEqual(game);
  });

  test("outlasts a second reset()", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const game = await palm.game();
    await call(palm, "palm.reset(); await palm.reset()");
    await undo(palm);
    expect([await palm.game(), await offer(palm).count()]).toEqual([game, 0]);
  });

  test("goes when it is declined, or when play has gone on", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    await call(palm, "await palm.reset()");
    await palm.button("Do not undo").click();
    expect(await offer(palm).count()).toBe(0);
    await palm.settle();
    await palm.click("Roll");
    await call(palm, "await palm.reset()");
    for (let key = 0; key < 39; key++) await palm.page.keyboard.press("ArrowDown");
    expect(await offer(palm).count()).toBe(1);
    await palm.press("ArrowDown");
    expect([await offer(palm).count(), (await replaced(palm)).length]).toEqual([0, 2]);
  });

  test("works with storage full, where the stored game is not written over until it can be kept", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll", "die 1");
    const game = await palm.game();
    await palm.page.evaluate(FILL_STORAGE);
    const stored = () => palm.page.evaluate(() => localStorage.getItem("palm5000:/#1"));
    const before = await stored();
    await call(palm, "await palm.reset()");
    expect(await palm.notice.textContent()).toContain("cannot be saved");
    expect(await stored()).toBe(before);
    await undo(palm);
    expect(await palm.game()).toEqual(game);
    const back = await stored();
    expect(JSON.parse(back).save).toBe(JSON.parse(before).save);
    await call(palm, "await palm.reset()");
    expect(await stored()).toBe(back);
    await palm.page.evaluate(
      `for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) delete localStorage[key]`,
    );
    await palm.click("Roll");
    expect(Object.values(await palm.stored())).toContain(back);
  });

  test("saves the game that it brings back, with room in storage for one copy but not two", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll", "die 1");
    await palm.page.evaluate(`localStorage.room = "x".repeat(60); ${FILL_STORAGE}; delete localStorage.room`);
    await call(palm, "await palm.reset()");
    await undo(palm);
    expect(await palm.notice.count()).toBe(0);
    await palm.click("die 1");
    const game = await palm.game();
    await palm.reload();
    expect(await palm.game()).toEqual(game);
  });

  test("keeps the latest 50 replaced games, and deletes nothing else", async () => {
    const palm = await visit(palm5000(TABLE));
    const others = {
      "palm5000:a": "1",
      "palm5000:a:replaced": "2",
      "palm5000:a:set-aside:1": "3",
      "x:replaced:1": "4",
      "palm5000:quiet:replaced:1": "5",
    };
    await palm.page.evaluate((others) => {
      Object.assign(localStorage, others);
      for (let time = 2; time <= 50; time++) localStorage.setItem(`palm5000:b:replaced:${time}`, "{}");
    }, others);
    await palm.click("Roll");
    await call(palm, "await palm.reset()");
    expect(await palm.stored()).toMatchObject(others);
    const kept = (await replaced(palm)).filter((key) => key.startsWith("palm5000:"));
    expect(kept).toHaveLength(50);
    expect(kept).not.toContain("palm5000:b:replaced:2");
  });

  test("in an overtaken tab, save() and reset() take the game as the other tab has it", async () => {
    const first = await visit(palm5000(TABLE));
    await first.click("Roll");
    const second = new Palm(await first.page.context().newPage());
    await second.page.goto(site().url);
    await second.settle();
    await second.click("die 1");
    await eventually(() => first.notice.textContent()).toContain("another tab");
    const game = await second.game();
    expect((await createMachine({ save: Uint8Array.from(await first.save()) })).game()).toEqual(game);
    await call(first, "await palm.reset()");
    await undo(first);
    expect(await first.game()).toEqual(game);
  });
});

describe.skipIf(lacksChromium())("default keys", () => {
  const { visit, site } = useChromium();
  const go = async (palm: Palm, address: string) => {
    await palm.page.goto(site().url + address);
    await palm.settle();
  };

  test("each post has its own game, however the visitor came to it", async () => {
    const palm = await visit(palm5000(TABLE));
    await go(palm, "?p=1&lang=en&utm_source=mail");
    await palm.click("Roll", "die 1");
    const game = await palm.game();
    await go(palm, "?p=2&lang=en");
    expect((await palm.game()).rolledPoints).toBe(0);
    site().files["index.html"] = html(palm5000('players="Cy, Di"'));
    await palm.reload();
    await palm.click("Roll");
    site().files["index.html"] = html(palm5000(TABLE));
    await go(palm, "?fbclid=abc&lang=en&p=1&_gl=1");
    expect(await palm.game()).toEqual(game);
    expect(await replaced(palm)).toEqual([]);
  });

  test("a parameter that is not known for tracking still finds the page's game", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll", "die 1");
    const game = await palm.game();
    await go(palm, "?campaign_of_tomorrow=1");
    expect(await palm.game()).toEqual(game);
  });

  test("frames with no address of their own each have a game", async () => {
    const frame = (app) =>
      `<iframe width=400 height=700 srcdoc='<script src="/palm5000.js"></script>${palm5000(`${TABLE} app="${app}"`)}'></iframe>`;
    const { page, stored } = await visit(frame("5000") + frame("sam5000"), { settle: false });
    for (const index of [0, 1]) {
      const element = page.frameLocator(`iframe >> nth=${index}`).locator("palm-5000");
      const palm = Object.assign(new Palm(page), { element });
      await palm.settle();
      await palm.click("Roll");
    }
    expect(Object.keys(await stored()).sort()).toEqual(["palm5000:/#frame1#1", "palm5000:/#frame2#1"]);
  });
});
