// What a site needs to keep saves and results itself.
import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { fixture } from "../saves/envelope.js";
import { lacksChromium } from "../support/chromium.js";
import { WIN } from "./strategy.js";
import { AS_MODULE, palm5000, TABLE, useChromium } from "./visit.js";

const NO_STORAGE = `
  used = [];
  for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get: () => void used.push(name) });`;

describe.skipIf(lacksChromium())("a site that keeps its own saves", () => {
  const { visit } = useChromium();

  test("hears of every change, the last with the game as it rests, and of none while the game waits", async () => {
    const palm = await visit(
      palm5000('seed="7" players="Ann, computer" speed="fast" storage="none" id="palm"'),
    );
    await palm.run('saves = []; document.addEventListener("change", () => saves.push([...palm.save()]))');
    await palm.probe("frames(30)");
    expect(await palm.events("change")).toEqual([]);
    for (const move of ["loadDice([2, 2, 3, 3, 4, 6])", 'tap("Roll")', 'press("menu")']) {
      const saves = await palm.run(`saves = []; palm.${move}; await palm.idle(); return saves`);
      const resumed = await createMachine({ save: Uint8Array.from(saves.at(-1)) });
      expect([resumed.game(), [...resumed.frame]]).toEqual([await palm.game(), await palm.frame()]);
    }
    expect(await palm.run("saves = []; await probes.frames(30); return saves")).toEqual([]);
    for (const call of ["reset()", "restore(palm.save())"])
      expect(await palm.run(`saves = []; await palm.${call}; await palm.idle(); return saves.length`)).toBe(
        1,
      );
  });

  test('storage="none" never touches storage, and Undo still works', async () => {
    const palm = await visit(palm5000(`${TABLE} storage="none" storage-key="mine" id="palm"`), {
      before: NO_STORAGE,
    });
    await palm.click("Roll");
    const game = await palm.game();
    await palm.run("await palm.reset(); await palm.idle()");
    await palm.button("Undo").click();
    await palm.settle();
    expect(await palm.game()).toEqual(game);
    expect([await palm.run("return used"), await palm.notice.count()]).toEqual([[], 0]);
  });

  test('storage="none" leaves a stored game as it is', async () => {
    const palm = await visit(palm5000(`${TABLE} id="palm"`));
    await palm.click("Roll");
    const [game, stored] = [await palm.game(), await palm.stored()];
    await palm.run('palm.setAttribute("storage", "none"); await palm.idle()');
    expect((await palm.game()).rolledPoints).toBe(0);
    await palm.run(`await palm.play("dice 5 2 2 3 3 4\\ntap Roll")`);
    expect(await palm.stored()).toEqual(stored);
    await palm.run('palm.removeAttribute("storage"); await palm.idle()');
    expect(await palm.game()).toEqual(game);
  });

  test("a game has one id, whatever was saved or restored, and every other game another", async () => {
    const palm = await visit(palm5000(`${TABLE} speed="fast" id="palm"`));
    const win = async (before: string) => {
      await palm.run(`${before}; await palm.idle(); ${WIN}`);
      return (await palm.events("gameover")).at(-1).detail.id;
    };
    const first = await win("start = palm.save()");
    expect(first).toMatch(/^[\da-f]{16}$/);
    const second = await win(
      'palm.tap("Yes"); await palm.idle(); sessionStorage.next = btoa(String.fromCharCode(...palm.save()))',
    );
    expect(await win("await palm.restore(start)")).toBe(first);
    await palm.reload();
    expect(await win("await palm.restore(sessionStorage.next)")).toBe(second);
    expect(new Set([first, second, await win("await palm.reset()")]).size).toBe(3);
  });

  test("a save of the first release has the same id each time that it is opened", async () => {
    const palm = await visit(palm5000('id="palm"'), AS_MODULE);
    const open = `await palm.restore(Uint8Array.from([${fixture("format-1-one-game.palm5000")}]))`;
    const idOf = () => palm.run(`${open}; return palm[Symbol.for("palm5000.session")].runner.device.gameId`);
    const first = await idOf();
    await palm.reload();
    expect(await idOf()).toBe(first);
  });
});
