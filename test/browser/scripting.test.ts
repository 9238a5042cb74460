// The methods by which a page gives input, plays a script and records.
import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { play } from "../script/play.js";
import { lacksChromium } from "../support/chromium.js";
import { tap } from "../support/play.js";
import { eventually, type Palm, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

const AT_TABLE = palm5000(`${TABLE} id="palm"`);
const BANK = 'dice 1 1 1 2 3 4\ntap Roll\ntap "die 1"\ntap "die 2"\ntap "die 3"\ntap Done\n';

const inkOnCanvas = (palm: Palm) =>
  palm.run(`
    const canvas = palm.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const scale = canvas.width / 160;
    const frame = Array(3200).fill(0);
    for (let at = 0; at < 160 * 160; at++) {
      const red = data[4 * scale * (Math.floor(at / 160) * canvas.width + (at % 160))];
      if (red < 100) frame[at >> 3] |= 0x80 >> (at % 8);
    }
    return frame;`);

describe.skipIf(lacksChromium())("input from the page", () => {
  const { visit } = useChromium();

  test("plays as on a Machine, and the canvas shows it once idle", async () => {
    const palm = await visit(palm5000('seed="7" id="palm"'));
    const MOVES = [
      'type("Zoë\\n")',
      'press("backspace")',
      'type("Bo")',
      'tap("OK")',
      "loadDice([1, 1, 5, 2, 3, 4])",
      'tap("Roll")',
      'tap("die 3")',
      'press("menu")',
      "tap(150, 150)",
    ];
    const machine = await createMachine({ seed: 7 });
    for (const move of MOVES) {
      new Function("palm", `palm.${move}; palm.settle()`)(machine);
      expect(await palm.run(`palm.${move}; await palm.idle(); return palm.controls()`)).toEqual(
        machine.controls(),
      );
    }
    expect(await inkOnCanvas(palm)).toEqual([...machine.frame]);
    expect(await palm.events("roll")).toHaveLength(1);
    await palm.reload();
    expect(await palm.game()).toEqual(machine.game());
  });

  test("is never dropped as a second tap, and a person's tap after idle() counts", async () => {
    const palm = await visit(AT_TABLE);
    await palm.run(
      'palm.press("menu"); palm.press("menu"); palm.press("menu"); palm.tap("Total Wins"); await palm.idle()',
    );
    await palm.control("OK").click({ force: true });
    await eventually(palm.names).toContain("Roll");
  });

  test("idle() comes after the events, out of sight too, and leaves no timer", async () => {
    const palm = await visit(
      `<div hidden>${palm5000('seed="7" players="Ann, computer" speed="fast" id="palm"')}</div>`,
      {
        settle: false,
      },
    );
    const ends = await palm.run(`
      await palm.idle();
      palm.loadDice([2, 2, 3, 3, 4, 6]);
      palm.tap("Roll");
      await palm.idle();
      return probes.events.filter(({ type }) => type === "turnend").map(({ detail }) => detail.player);`);
    expect(ends).toEqual([0, 1]);
    expect(await palm.probe("pending.size")).toBe(0);
  });

  test("waits through a pause", async () => {
    const palm = await visit(AT_TABLE);
    const order = await palm.run(`
      const order = [];
      palm.tap("Roll");
      palm.pause();
      const idle = palm.idle().then(() => order.push("idle"));
      await probes.frames(30);
      order.push("resume");
      palm.resume();
      await idle;
      return order;`);
    expect(order).toEqual(["resume", "idle"]);
  });

  test.each([
    ['tap("Rol")', /no control 'Rol'; on screen: .*Roll/],
    ["tap(160, 0)", /x is 160; allowed/],
    ["type(5)", /text is 5; allowed/],
    ['press("space")', /key is "space"; allowed/],
    ['press("fire", 4)', /joystick is 4; allowed/],
    ["loadDice([7])", /7/],
    ["stopRecording()", /nothing is being recorded/],
  ])("%s is refused with its cause, and the game goes on", async (call, cause) => {
    const palm = await visit(AT_TABLE);
    await expect(palm.run(`palm.${call}`)).rejects.toThrow(cause);
    await palm.click("Roll");
    expect([await palm.events("error"), await palm.events("roll")]).toMatchObject([[], [{ type: "roll" }]]);
  });

  test("before the game is there, it says to wait, and idle() does", async () => {
    const palm = await visit(AT_TABLE);
    const [message, names] = await palm.run(`
      const other = document.body.appendChild(document.createElement("palm-5000"));
      let message;
      try { other.tap("OK") } catch (error) { message = error.message }
      await other.idle();
      return [message, other.controls().map(({ name }) => name)];`);
    expect(message).toMatch(/await its ready/);
    expect(names).toContain("OK");
  });

  test("a listener may give input", async () => {
    const palm = await visit(AT_TABLE);
    await palm.run(`
      palm.addEventListener("roll", () => palm.tap("die 1"));
      palm.loadDice([1, 2, 2, 3, 3, 4]);
      palm.tap("Roll");
      await palm.idle();`);
    expect((await palm.game()).turnPoints).toBe(100);
  });
});

describe.skipIf(lacksChromium())("play()", () => {
  const { visit } = useChromium();
  const playOn = (palm: Palm, script: string) => palm.run(`await palm.play(${JSON.stringify(script)})`);

  test("goes on with the game on screen, and shows the pen on each control that it taps", async () => {
    const palm = await visit(AT_TABLE);
    await palm.run(`
      const root = palm.shadowRoot;
      const pen = root.querySelector("[part=pen]");
      touched = [];
      new MutationObserver(() => {
        if (pen.hidden || !pen.classList.contains("down")) return;
        const { x, y } = pen.getBoundingClientRect();
        touched.push(root.elementFromPoint(x, y).dataset.name);
      }).observe(pen, { attributeFilter: ["class"] });`);
    await playOn(palm, `${BANK}expect scores 1000 0\nsnap end`);
    expect(await palm.run("return touched")).toEqual(["Roll", "die 1", "die 2", "die 3", "Done"]);
    expect(await palm.frame()).toEqual([...(await play(`seed 7\nplayers Ann Bob\n${BANK}`)).machine.frame]);
    expect(await palm.element.locator("[part=pen]").isVisible()).toBe(false);
    await palm.reload();
    expect((await palm.game()).players[0].score).toBe(1000);
  });

  test("with set-up lines it plays its own game, and the player's outlasts it", async () => {
    const palm = await visit(AT_TABLE);
    await palm.click("Roll");
    const [game, stored, changes] = [await palm.game(), await palm.stored(), await palm.events("change")];
    const script = "app sam5000\nplayers Cy Di\npress fire\nrestart\npress left +30ms\nsettle";
    await playOn(palm, script);
    expect(await palm.frame()).toEqual([...(await play(script)).machine.frame]);
    expect([await palm.stored(), await palm.events("change")]).toEqual([stored, changes]);

    await palm.run('palm.press("left"); await palm.idle()');
    expect(Object.keys(await palm.stored()).sort()).toEqual([
      "palm5000:/#palm",
      expect.stringContaining(":replaced:"),
    ]);
    await palm.button("Undo").click();
    await eventually(palm.game).toEqual(game);
  });

  test("a finger that is lifted after such a script does not make its game the player's", async () => {
    const palm = await visit(AT_TABLE);
    await palm.click("Roll");
    const stored = await palm.stored();
    await palm.run(
      'stop = new AbortController(); palm.play("players Cy Di\\nwait 600s", stop).catch(() => {})',
    );
    await eventually(async () => (await palm.game()).players[0].name).toBe("Cy");
    await palm.page.mouse.move(...(await palm.point(150, 100)));
    await palm.page.mouse.down();
    await palm.run("stop.abort(); await palm.idle()");
    await palm.page.mouse.up();
    await palm.run("await palm.idle()");
    expect(await palm.stored()).toEqual(stored);
  });

  test("takes no other input meanwhile", async () => {
    const palm = await visit(AT_TABLE);
    await palm.run(
      'stop = new AbortController(); playing = palm.play("wait 600s", stop).catch(({ name }) => name)',
    );
    await palm.control("Roll").click({ force: true });
    await expect(palm.run('palm.tap("Roll")')).rejects.toThrow("a script is playing");
    expect(await palm.run("stop.abort(); return playing")).toBe("AbortError");
    await palm.run("await palm.idle()");
    expect(await palm.events("roll")).toEqual([]);
    expect(await palm.probe("pending.size")).toBe(0);
  });

  test.each(["stop.abort()", 'await palm.play("settle")', "await palm.reset()"])(
    "is cut short by %s, and lifts the pen",
    async (end) => {
      const palm = await visit(AT_TABLE);
      await palm.run(
        'stop = new AbortController(); playing = palm.play("tap Roll for 600s", stop).catch(({ name }) => name)',
      );
      await palm.element.locator("[part=pen].down").waitFor();
      expect(await palm.run(`${end}; return playing`)).toBe("AbortError");
      await palm.run("await palm.idle()");
      expect(await palm.frame()).toEqual([...(await createMachine(TABLE_OPTIONS)).frame]);
      await palm.click("Roll");
      expect(await palm.events("roll")).toHaveLength(1);
    },
  );

  test.each([
    ["tap Roll\ntpa Done", 2, /^line 2: .*tpa/, 0],
    ["tap Roll\n\ntap Dine", 3, /^line 3: no control/, 1],
    ["expect scores 50 0\ntap Roll", 1, /^line 1: expected scores 50 0, found 0 0/, 0],
  ])("rejects %j with the line", async (script, line, message, rolls) => {
    const palm = await visit(AT_TABLE);
    const error = await palm.run(
      `return palm.play(${JSON.stringify(script)}).catch(({ name, line, message }) => ({ name, line, message }))`,
    );
    expect(error).toEqual({ name: "ScriptError", line, message: expect.stringMatching(message) });
    expect(await palm.events("roll")).toHaveLength(rolls);
    await palm.run('palm.press("menu"); await palm.idle()');
    expect(await palm.names()).toContain("Total Wins");
  });
});

describe.skipIf(lacksChromium())("startRecording()", () => {
  const { visit } = useChromium();

  test.each([
    ["a new game", "", /^seed \d+/],
    ["a game under way", 'palm.press("menu"); palm.press("menu");', /^resume /],
  ])("of %s gives text that replays a person, the page and a script in Node", async (_, before, setUp) => {
    const palm = await visit(palm5000('players="Ann, Bob" id="palm"'));
    await palm.run(
      `${before} palm.startRecording(); palm.loadDice([1, 1, 1, 2, 3, 4]); palm.tap("Roll"); await palm.idle()`,
    );
    await palm.click("die 1");
    await palm.run(
      `await palm.play('tap "die 2"\\ntap "die 3"\\ntap Done\\ndice 5\\ntap Roll'); await palm.idle()`,
    );
    const text = await palm.run("return palm.stopRecording()");
    const { machine, snaps, unmet } = await play(text);
    expect(text).toMatch(setUp);
    expect(text).toContain("expect scores 1000 0 or stop");
    expect([machine.game(), [...snaps.end], unmet]).toEqual([await palm.game(), await palm.frame(), []]);
  });

  test("what it gave plays on another element", async () => {
    const palm = await visit(`${AT_TABLE}${palm5000('id="other"')}`);
    await palm.run(`
      await palm.startRecording();
      palm.tap("Roll");
      await palm.idle();
      await other.play(palm.stopRecording());`);
    const machine = await createMachine(TABLE_OPTIONS);
    tap(machine, "Roll");
    expect(await palm.run("return [...other.frame]")).toEqual([...machine.frame]);
  });
});
