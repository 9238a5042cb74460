import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import type { Machine } from "../../host/machine/dice/index.js";
import { playScript } from "../../host/script/player.js";
import { parseDiceScript } from "../script/dice-script.js";
import { lacksChromium } from "../support/chromium.js";
import { nextMove } from "./strategy.js";
import { AS_MODULE, eventually, type Palm, palm5000, TABLE, useChromium } from "./visit.js";

const withRecorder = (attributes: string) =>
  `<script src="recording.js"></script>${palm5000(`${attributes} id="palm"`)}`;

/** Notes the last frame that Chromium shows at each simulated time. */
const WATCH_FRAMES = `
  const session = palm[Symbol.for("palm5000.session")];
  const { stepped } = session;
  shown = {};
  session.stepped = () => {
    stepped.call(session);
    const { now, frame } = session.runner.device;
    shown[now] = btoa(String.fromCharCode(...frame));
  };`;

/** The last frame of every tick of a script, in Node. */
async function playInNode(text: string) {
  const frames: Record<number, string> = {};
  let last: Machine | undefined;
  for await (const { device: machine, ms } of playScript(parseDiceScript(text))) {
    const note = () => {
      frames[machine.now] = Buffer.from(machine.frame).toString("base64");
    };
    note();
    for (let left = ms; left > 0; left -= 10) {
      machine.advance(Math.min(10, left));
      note();
    }
    last = machine;
  }
  return { frames, machine: last };
}

const replay = (palm: Palm, text: string) =>
  palm.page.evaluate(
    `recording.startReplay(palm, recording.DICE_DIALECT, new TextEncoder().encode(${JSON.stringify(text)}), "bug.taps").then((it) => void (replay = it))`,
  );

describe.skipIf(lacksChromium())("recording", () => {
  const { visit, site } = useChromium();
  beforeAll(async () => {
    const options = { bundle: true, globalName: "recording", write: false } as const;
    const contents = `export * from "./host/browser/page/replay.js"; export * from "./host/script/dice/dialect.js";`;
    const { outputFiles } = await build({ stdin: { contents, resolveDir: "." }, ...options });
    site().files["recording.js"] = outputFiles[0].text;
  });

  test.each(["new", "here"])(
    "what is recorded from %s gives the same frames in Node, tick for tick",
    async (from) => {
      const palm = await visit(withRecorder('speed="fast" start-points="0"'), AS_MODULE);
      await palm.press("Tab", "A");
      await palm.page.evaluate(
        `${from === "new" ? "palm.reset()" : "palm.ready"}.then(() => palm.startRecording()).then(() => { ${WATCH_FRAMES} })`,
      );
      await palm.press("x", "Backspace", "n", "Enter");
      await palm.click("Palm", "OK");
      for (let move = 0; move < 8; move++) await palm.click(nextMove(await palm.game()));
      // Input that does not wait for the machine, and a drag.
      const { mouse, keyboard } = palm.page;
      for (const key of ["r", "1", "2", "m"]) await keyboard.press(key);
      await mouse.move(...(await palm.point(20, 20)));
      await mouse.down();
      await mouse.move(...(await palm.point(150, 100)), { steps: 12 });
      await mouse.up();
      await palm.settle();

      const [text, shown] = await palm.page.evaluate<[string, Record<number, string>]>(
        "[palm.stopRecording(), shown]",
      );
      const { frames, machine } = await playInNode(text);
      expect(text).toMatch(from === "new" ? /^seed \d+/ : /^resume /);
      expect(text).toMatch(/^tap Roll.*^focus Roll/ms);
      expect(new Set(Object.values(shown)).size).toBeGreaterThan(20);
      expect(Object.keys(shown).filter((now) => shown[now] !== frames[now])).toEqual([]);
      expect(machine.game()).toEqual(await palm.game());
    },
  );

  test("a replay shows what Node does, takes no input, and leaves the player's game alone", async () => {
    const palm = await visit(withRecorder(TABLE), AS_MODULE);
    await palm.click("Roll", "die 1");
    const [frame, stored] = [await palm.frame(), await palm.stored()];
    const text =
      'seed 3\nplayers Cy Di\ndice 1 1 5 2 3 4\ntap Roll +15ms\nwait 25ms\nrestart\ntap "die 2"\ntap "die 3"\n';
    await replay(palm, text);
    await palm.page.evaluate("replay.finished");
    await palm.page.keyboard.press("ArrowRight");
    await palm.control("die 1").click();
    expect(await palm.frame()).toEqual([...(await playInNode(text)).machine.frame]);
    expect(await palm.stored()).toEqual(stored);

    await palm.page.evaluate("replay.stop()");
    expect(await palm.frame()).toEqual(frame);
    await palm.click("die 2");
    expect((await palm.game()).dice[1].place).toBe("pulled");
  });

  test.each(["replay.stop()", "palm.reset()"])("%s ends a replay in the middle", async (end) => {
    const palm = await visit(withRecorder(TABLE), AS_MODULE);
    await replay(palm, "players classic classic\nsettle\n");
    await eventually(() => palm.events("roll")).not.toEqual([]);
    await palm.page.evaluate(`${end}.then(() => replay.finished)`);
    expect((await palm.game()).players[0].name).toBe("Ann");
    // The game that comes back is a new scene, which the guard holds for a moment.
    await palm.settle();
    expect(await palm.probe("pending.size")).toBe(0);
  });

  test("a mistake in the script is given with its file and line", async () => {
    const palm = await visit(withRecorder(TABLE), AS_MODULE);
    await expect(replay(palm, "seed 1\ntpa Roll\n")).rejects.toThrow("bug.taps:2: ");
    expect((await palm.game()).players[0].name).toBe("Ann");
    await replay(palm, "players Cy Di\n\ntap Rol\n");
    await expect(palm.page.evaluate("replay.finished")).rejects.toThrow("bug.taps:3: no control");
  });

  test("a replay that has come to other scores stops at that line", async () => {
    const palm = await visit(withRecorder(TABLE), AS_MODULE);
    await replay(
      palm,
      "players Ann Bob\nexpect current Bob\nwait 50ms\nexpect scores 50 0 or stop\ntap Roll",
    );
    await expect(palm.page.evaluate("replay.finished")).rejects.toThrow(
      "bug.taps:4: expected scores 50 0, found 0 0; the script stops here",
    );
    expect((await palm.game()).rolledPoints).toBe(0);
  });
});
