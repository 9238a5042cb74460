import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { renderTone } from "../../host/machine/pulse.js";
import { lacksChromium } from "../support/chromium.js";
import { COMPUTERS, eventually, PHONE, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

describe.skipIf(lacksChromium())("sound", () => {
  const { visit } = useChromium({ flags: ["--autoplay-policy=document-user-activation-required"] });

  test("a roll sounds the machine's tones, as pulse waves", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.button("Backlight").click();
    await eventually(() => palm.probe("audioContexts[0].state")).toBe("running");
    await palm.click("Roll");
    const twin = await createMachine(TABLE_OPTIONS);
    twin.tap("Roll");
    twin.settle();
    const heard = await palm.probe("sounds.map(({ samples, hz }) => ({ samples: [...samples], hz }))");
    const { hz } = heard[0];
    const tones = twin.takeTones().map((tone) => ({ samples: [...renderTone(tone, hz)], hz }));
    expect(heard[0]).toEqual(tones[0]);
    expect(tones).toEqual(expect.arrayContaining(heard));
  });

  test("no audio device is opened before a gesture, and the first touch opens it", async () => {
    const palm = await visit(palm5000(COMPUTERS), { ...PHONE, settle: false });
    await eventually(() => palm.events("roll")).not.toEqual([]);
    expect(await palm.probe("audioContexts.length")).toBe(0);
    await palm.button("Backlight").tap();
    await eventually(() => palm.probe("sounds.length")).toBeGreaterThan(0);
    expect(palm.messages).toEqual([]);
  });

  test("muted is silent, until the attribute goes", async () => {
    const palm = await visit(palm5000(`${TABLE} muted`));
    await palm.click("Roll");
    expect(await palm.probe("audioContexts.length")).toBe(0);
    await palm.element.evaluate((element) => element.removeAttribute("muted"));
    await eventually(async () => {
      await palm.click("die 1");
      return palm.probe("sounds.length");
    }).toBeGreaterThan(0);
  });

  test("the audio device rests when the game does, and wakes for the next sound", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    await eventually(() => palm.probe("audioContexts[0].state")).toBe("suspended");
    const sounds = await palm.probe("sounds.length");
    await eventually(async () => {
      await palm.click("die 1");
      return palm.probe("sounds.length");
    }).toBeGreaterThan(sounds);
  });

  test.each([
    ["missing", "window.AudioContext = undefined"],
    [
      "broken",
      "window.AudioContext = class { constructor() { throw new DOMException('', 'NotSupportedError') } }",
    ],
    [
      "closed",
      "window.AudioContext = class extends AudioContext { constructor() { super(); this.close() } }",
    ],
  ])("with an audio device that is %s, the game goes on", async (_, before) => {
    const palm = await visit(palm5000(TABLE), { before });
    await palm.click("Roll", "die 1");
    expect((await palm.game()).dice[0].place).toBe("pulled");
    expect(await palm.events("error")).toEqual([]);
  });

  test("a device that stays suspended for a while does not then play all that it missed", async () => {
    const before = `window.AudioContext = class extends AudioContext {
      get state() { return window.awake ? super.state : "interrupted" }
    }`;
    const palm = await visit(palm5000(TABLE), { before });
    await palm.click("Roll", "die 1");
    await palm.page.evaluate(`probes.sleep(300).then(() => {
      window.awake = true;
      probes.audioContexts[0].dispatchEvent(new Event("statechange"));
    })`);
    expect(await palm.probe("sounds.length")).toBe(0);
    await eventually(async () => {
      await palm.click("die 1");
      return palm.probe("sounds.length");
    }).toBeGreaterThan(0);
  });
});
