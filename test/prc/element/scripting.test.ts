import { describe, expect, test } from "vitest";
import { eventually } from "../../browser/visit.js";
import { sandbox } from "../../cli/sandbox.js";
import { lacksChromium } from "../../support/chromium.js";
import { FILES, FIXED, inNode, type Program, palmPrc, usePrograms } from "./support.js";

const desk = (attributes = "") => palmPrc(`src="desk.prc" ${FIXED} id="palm" ${attributes}`);
const add = (palm: Program) => palm.run('palm.tap("Add"); await palm.idle()');
const databases = (palm: Program) => palm.run("return indexedDB.databases()");

describe.skipIf(lacksChromium())("a program that a page drives", () => {
  const { visit } = usePrograms();

  test("plays as on a Machine", async () => {
    const palm = await visit(desk(), { settle: false });
    await palm.run("await palm.idle()");
    const machine = await inNode("desk");
    for (const move of ['tap("field 10")', 'type("Zoë")', 'press("backspace")', 'tap("Add")', 'tap("Ask")']) {
      new Function("palm", `palm.${move}; palm.settle()`)(machine);
      expect(await palm.run(`palm.${move}; await palm.idle(); return palm.controls()`)).toEqual(
        machine.controls(),
      );
    }
    expect(await palm.frame()).toEqual([...machine.frame]);
    expect(await palm.probe("pending.size")).toBe(0);
  });

  test("holds buttons, and refuses one that the case lacks", async () => {
    const palm = await visit(palmPrc('src="trouble.prc" id="palm"'));
    await palm.run('palm.keyDown("up"); palm.keyDown("app1"); palm.keyUp("up")');
    await eventually(async () => (await palm.names())[1]).toBe("8");
    await expect(palm.run('palm.keyDown("menu")')).rejects.toThrow('key is "menu"; allowed');
    expect(await palm.errors()).toEqual([]);
  });

  test("is idle even if it never stops moving", async () => {
    const palm = await visit(desk());
    const frame = await palm.run('palm.tap("Spin"); await palm.idle(); return [...palm.frame]');
    await eventually(palm.frame).not.toEqual(frame);
  });

  test("plays a script on the data that it has, and one with set-up lines on none", async () => {
    const palm = await visit(desk());
    await add(palm);
    await palm.run('await palm.play("tap Add\\nrestart\\ntap Add")');
    await palm.shows("Count 3");
    await palm.run('await palm.play("program elsewhere/desk.prc\\ntap Add")');
    await palm.shows("Count 1");
    await palm.run("await palm.startRecording(); await palm.idle()");
    await palm.shows("Count 1");
    await palm.reload();
    await palm.shows("Count 3");
  });

  test("a script's button is let go when attract mode cuts it short", async () => {
    const palm = await visit(palmPrc('src="trouble.prc" id="palm"'));
    const held = async () => (await palm.names())[1];
    const none = await held();
    await palm.run('palm.play("key down app1 +600s").catch(() => {})');
    await eventually(held).toBe("8");
    await palm.run('palm.setAttribute("attract", "")');
    await eventually(held).toBe(none);
    await palm.run('palm.removeAttribute("attract"); await palm.idle()');
    await eventually(held).toBe(none);
  });

  test("a script can be aborted while the program is still on its way", async () => {
    const palm = await visit(desk());
    await palm.page.route("**/late.prc", () => {});
    const name = await palm.run(`
      palm.setAttribute("src", "late.prc");
      const stop = new AbortController();
      const playing = palm.play("tap Add", stop).catch(({ name }) => name);
      stop.abort();
      return playing;`);
    expect(name).toBe("AbortError");
  });

  test.each([0, 2])("after %d taps, records what the command replays to the same screen", async (taps) => {
    const palm = await visit(palmPrc('src="desk.prc" id="palm"'));
    for (let left = taps; left > 0; left--) await add(palm);
    await palm.run("await palm.startRecording(); await palm.idle()");
    await palm.click("Add");
    await palm.run('await palm.play("tap Add\\ntap Ask"); await palm.idle()');
    const text = await palm.run("return palm.stopRecording()");
    const png = await palm.run(`
      palm.setAttribute("palette", "black-and-white");
      return [...new Uint8Array(await (await palm.screenshot()).arrayBuffer())];`);
    const box = sandbox({
      "desk.prc": FILES["desk.prc"],
      "bug.taps": text,
      "__goldens__/bug/end.png": Buffer.from(png),
    });
    expect(box.run("test", "bug.taps")).toMatchObject({ status: 0 });
  });

  test("idle() comes after the change, however many slices saving takes", async () => {
    const palm = await visit(desk('storage="none"'));
    const counts = await palm.run(`
      const now = performance.now.bind(performance);
      let readings = 0;
      performance.now = () => now() + 3 * readings++;
      let changes = 0;
      palm.addEventListener("change", () => changes++);
      const counts = [];
      for (let left = 3; left > 0; left--) {
        changes = 0;
        palm.tap("Add");
        await palm.idle();
        const before = changes;
        await probes.frames(20);
        counts.push([before > 0, changes - before]);
      }
      return counts;`);
    expect(counts).toEqual(Array(3).fill([true, 0]));
  });

  test('with storage="none" tells of each change, stores nothing, and goes on from the save', async () => {
    const palm = await visit(desk('storage="none"'));
    await palm.run(
      'palm.addEventListener("change", () => { sessionStorage.save = JSON.stringify([...palm.save()]) })',
    );
    expect(await palm.events("change")).toEqual([]);
    await add(palm);
    await add(palm);
    await palm.reload();
    await palm.shows("Count 0");
    await palm.run("await palm.restore(Uint8Array.from(JSON.parse(sessionStorage.save)))");
    await palm.shows("Count 2");
    expect([await databases(palm), await palm.notice.count()]).toEqual([[], 0]);
  });

  test("in attract mode is tapped at random, on none of the visitor's data", async () => {
    const palm = await visit(desk());
    await add(palm);
    const changes = await palm.events("change");
    // Add is the seventh of ten controls that are not dull, and the bare screen counts as one more.
    await palm.run('Math.random = () => 6.5 / 11; palm.setAttribute("attract", "")');
    await palm.shows("Count 0");
    await palm.shows("Count 2");
    expect(await palm.events("change")).toEqual(changes);
    await palm.control("Add").click({ force: true });
    await palm.run("await palm.idle()");
    await palm.shows("Count 1");
    await palm.reload();
    await palm.shows("Count 1");
  });
});
