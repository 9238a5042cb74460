import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { lacksChromium } from "../support/chromium.js";
import { nextMove } from "./strategy.js";
import { frameOf, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

const SHORT = 'seed="7" play-to="3000" start-points="0" speed="fast"';
const SHORT_OPTIONS = { seed: 7, preferences: { playTo: 3000, startPoints: 0, speed: "fast" } } as const;

describe.skipIf(lacksChromium())("playing", () => {
  const { visit } = useChromium();

  test("a whole game by real clicks, with a reload in the middle, is the game that Node plays", async () => {
    const palm = await visit(palm5000(SHORT));
    const twin = await createMachine(SHORT_OPTIONS);
    const click = async (name: string) => {
      await palm.click(name);
      twin.tap(name);
      twin.settle();
    };
    await palm.control("Name").click();
    await palm.page.keyboard.press("ControlOrMeta+a");
    await palm.page.keyboard.type("Zoë");
    twin.type("Zoë");
    for (const name of ["OK", "Palm", "OK"]) await click(name);

    for (let moves = 0; !twin.game().winners.length; moves++) {
      await click(nextMove(twin.game()));
      if (moves === 10) await palm.reload();
      expect(await palm.game()).toEqual(twin.game());
      expect(await palm.frame()).toEqual([...twin.frame]);
    }
    const { players, winners } = twin.game();
    const scores = players.map(({ score }) => score);
    expect(players[0].name).toBe("Zoë");
    expect(await palm.names()).toContain("Game Over");
    expect((await palm.events("gameover")).map(({ detail }) => detail)).toEqual([
      { id: expect.stringMatching(/^[0-9a-f]{16}$/), players, scores, winners },
    ]);
    expect((await palm.events("turnend")).at(-1).detail).toMatchObject({ player: winners[0], scores });
  });

  test("a whole game by keyboard alone, names and menu included", async () => {
    const palm = await visit(palm5000(SHORT));
    await palm.press("Tab", "A", "l", "Enter", "D", "m", "Enter");
    expect((await palm.game()).players.map(({ name }) => name)).toEqual(["Al", "Dm"]);
    await palm.press("m");
    expect(await palm.names()).toContain("Preferences");
    await palm.press("Escape");

    let game = await palm.game();
    for (; !game.winners.length; game = await palm.game()) {
      const move = nextMove(game);
      await palm.press({ Roll: "r", Done: "d" }[move] ?? move.slice(-1));
    }
    expect(await palm.names()).toContain("Game Over");
    await palm.press("Enter");
    expect((await palm.game()).players.map(({ score }) => score)).toEqual([0, 0]);
  });

  test("a reload in the very moment of a roll gives no second chance", async () => {
    const palm = await visit(palm5000('players="Ann, Bob"'));
    const saved = await palm.element.evaluate(async (element) => {
      await window.probes.frames(2);
      element.shadowRoot.querySelector('[data-name="Roll"]').click();
      element.pause();
      return [...element.save()];
    });
    const twin = await createMachine({ save: Uint8Array.from(saved) });
    twin.settle();
    await palm.reload();
    expect(await palm.game()).toEqual(twin.game());
    expect(twin.game()).not.toEqual((await createMachine(TABLE_OPTIONS)).game());
  });

  test("a new element opens at name entry, and says so with one ready event", async () => {
    const palm = await visit(palm5000());
    expect(await palm.names()).toEqual(expect.arrayContaining(["Name", "OK", "Palm"]));
    expect(await palm.events("ready")).toHaveLength(1);
    expect(palm.messages).toEqual([]);
  });

  test("the roll event has the dice that come to lie on the table", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const { dice, rolledPoints } = await palm.game();
    expect((await palm.events("roll")).map(({ detail }) => detail)).toEqual([
      { player: 0, dice: dice.map(({ face }) => face), points: rolledPoints },
    ]);
  });

  test("a bad attribute is named on the console, and the default is used", async () => {
    const palm = await visit(palm5000(`${TABLE} play-to="7"`));
    expect(palm.messages).toEqual([expect.stringContaining('play-to="7"')]);
    expect(await palm.frame()).toEqual(await frameOf(TABLE_OPTIONS));
  });

  test("changing the game's attributes starts one new game; changing its looks does not", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const rolled = await palm.game();
    await palm.element.evaluate((element) => {
      for (const [name, value] of [
        ["skin", "none"],
        ["palette", "grey"],
        ["players", "Ann,Bob"],
      ]) {
        element.setAttribute(name, value);
      }
    });
    await palm.settle();
    expect(await palm.game()).toEqual(rolled);
    await palm.element.evaluate((element) => {
      element.setAttribute("players", "Cy, Di, Ed");
      element.setAttribute("seed", "8");
    });
    await palm.settle();
    expect(await palm.frame()).toEqual(await frameOf({ seed: 8, players: ["Cy", "Di", "Ed"] }));
    expect(await palm.events("ready")).toHaveLength(2);
  });

  test("pause ignores input until resume; reset starts afresh, for good", async () => {
    const palm = await visit(palm5000(TABLE));
    const fresh = await palm.game();
    await palm.element.evaluate((element) => element.pause());
    await palm.click("Roll");
    await palm.element.evaluate((element) => element.resume());
    expect(await palm.game()).toEqual(fresh);
    await palm.click("Roll");
    expect(await palm.game()).not.toEqual(fresh);
    await palm.element.evaluate((element) => element.reset());
    expect(await palm.game()).toEqual(fresh);
    await palm.reload();
    expect(await palm.game()).toEqual(fresh);
  });

  test("asking for the game before there is one says what to wait for", async () => {
    const palm = await visit(palm5000());
    await expect(palm.page.evaluate(() => document.createElement("palm-5000").game())).rejects.toThrow(
      "ready",
    );
  });
});
