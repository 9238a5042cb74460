import { crc32 } from "node:zlib";
import { describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { fixture } from "../saves/envelope.js";
import { lacksChromium } from "../support/chromium.js";
import { chooseFromMenu, control } from "../support/play.js";
import { eventually, frameOf, html, Palm, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

const KEY = "palm5000:/#1";
const VERSION_AT = 4;

describe.skipIf(lacksChromium())("saves", () => {
  const { visit, site } = useChromium();

  test("a game outlasts many reloads, with play between some and none between others", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    for (let reload = 0; reload < 12; reload++) {
      if (reload % 2) await palm.click(`die ${(reload + 1) / 2}`);
      const frame = await palm.frame();
      await palm.reload();
      expect(await palm.frame()).toEqual(frame);
    }
    expect((await palm.game()).dice.map(({ place }) => place)).toEqual(Array(6).fill("pulled"));
    expect(Object.keys(await palm.stored())).toEqual([KEY]);
  });

  test("a mere visit stores nothing", async () => {
    const palm = await visit(palm5000() + palm5000(TABLE));
    await palm.probe("frames(5)");
    expect(await palm.stored()).toEqual({});
  });

  test("the key is the page's path with the id or position, unless the element names one", async () => {
    const small = `${TABLE} style="width:200px;float:left"`;
    const shadowed = `<div><template shadowrootmode="open">${palm5000(small)}</template></div>`;
    const body = [small, `${small} id="b"`, `${small} storage-key="mine"`].map(palm5000).join("") + shadowed;
    site().files["games/index.html"] = html(body);
    const palm = await visit(palm5000());
    await palm.page.goto(`${site().url}games/index.html?from=news#top`);
    for (let index = 0; index < 4; index++)
      await new Palm(palm.page, `palm-5000 >> nth=${index}`).click("Roll");
    expect(Object.keys(await palm.stored()).sort()).toEqual(
      ["/games/#1", "/games/#2", "/games/#b", "mine"].map((name) => `palm5000:${name}`),
    );
  });

  test("changed attributes win over the save, which is kept", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const old = (await palm.stored())[KEY];
    site().files["index.html"] = html(palm5000('seed="7" players="Cy, Di"'));
    await palm.reload();
    expect(await palm.frame()).toEqual(await frameOf({ seed: 7, players: ["Cy", "Di"] }));
    await palm.click("Roll");
    expect(Object.entries(await palm.stored())).toContainEqual([
      expect.stringContaining(`${KEY}:replaced:`),
      old,
    ]);
  });

  test("attributes that spell out the defaults do not end the game", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const frame = await palm.frame();
    site().files["index.html"] = html(palm5000(`play-to="5000" ${TABLE} app="5000" edition="registered"`));
    await palm.reload();
    expect(await palm.frame()).toEqual(frame);
  });

  test("a changed speed or sound takes hold in the game under way, live or on the next visit", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll", "die 1");
    const game = await palm.game();
    const settings = async () => {
      const machine = await createMachine({ save: Uint8Array.from(await palm.save()) });
      chooseFromMenu(machine, "Preferences");
      return [machine.game(), control(machine, "Palm Speed").value, control(machine, "Sound").value];
    };
    await palm.element.evaluate((element) => {
      element.setAttribute("sound", "0");
      return element.ready;
    });
    expect(await settings()).toEqual([game, "Medium", "Off"]);
    site().files["index.html"] = html(palm5000(`${TABLE} speed="fast"`));
    await palm.reload();
    expect(await settings()).toEqual([game, "Fast", "2"]);
  });

  test("a game stored by the first release opens", async () => {
    const palm = await visit(palm5000('seed="2000" play-to="3000"'));
    const save = Buffer.from(fixture("format-1-both-games.palm5000")).toString("base64");
    const stored = `{"options":{"seed":2000,"preferences":{"playTo":3000}},"save":"${save}"}`;
    await palm.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
    await palm.reload();
    expect((await palm.game()).players[0]).toMatchObject({ name: "Renée", score: 500 });
  });

  test("with storage blocked, play goes on and the player is told once", async () => {
    const before = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`;
    const palm = await visit(palm5000(TABLE), { before });
    await palm.click("Roll");
    expect(await palm.notice.textContent()).toContain("cannot be saved");
    await palm.button("Dismiss").click();
    await palm.settle();
    await palm.click("die 1");
    expect((await palm.game()).dice[0].place).toBe("pulled");
    expect(await palm.notice.count()).toBe(0);
  });

  test("with storage full, play goes on, and saving does once there is room", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await palm.click("Roll");
    expect(await palm.notice.textContent()).toContain("cannot be saved");
    await palm.page.evaluate(() => localStorage.clear());
    await palm.click("die 1");
    expect(await palm.notice.count()).toBe(0);
    await palm.reload();
    expect((await palm.game()).dice[0].place).toBe("pulled");
  });

  test("a second tab stops when the first plays on, and can take the game over", async () => {
    const first = await visit(palm5000(TABLE));
    const second = new Palm(await first.page.context().newPage());
    await second.page.goto(site().url);
    await second.settle();
    await first.click("Roll", "die 1");
    await eventually(() => second.notice.textContent()).toContain("another tab");
    const stored = await first.stored();
    await second.click("Roll");
    expect(await second.events("roll")).toEqual([]);
    expect(await first.stored()).toEqual(stored);

    await second.button("Continue here").click();
    await second.settle();
    expect(await second.game()).toEqual(await first.game());
    await second.click("die 2");
    await eventually(() => first.notice.textContent()).toContain("another tab");
  });

  test("two elements on one key do not overwrite each other", async () => {
    const first = await visit(palm5000(`${TABLE} storage-key="one" style="float:left"`).repeat(2));
    const second = new Palm(first.page, "palm-5000 >> nth=1");
    await first.click("Roll", "die 1");
    const stored = await first.stored();
    await second.click("Roll");
    expect(await second.notice.count()).toBe(1);
    expect(await first.stored()).toEqual(stored);
  });

  const changeByte = (text: string, index: number) => {
    const record = JSON.parse(text);
    const save = Buffer.from(record.save, "base64");
    save[index] += 100;
    if (index === VERSION_AT) save.writeUInt32LE(crc32(save.subarray(0, -4)), save.length - 4);
    return JSON.stringify({ ...record, save: save.toString("base64") });
  };

  test.each([
    ["cut short", (text: string) => text.slice(0, 40), "damaged"],
    ["another program's", () => "null", "damaged"],
    ["too new", (text: string) => changeByte(text, VERSION_AT), "too new"],
    ["changed in one byte", (text: string) => changeByte(text, 40), "checksum"],
  ])("a save that is %s is set aside, with a message", async (_, spoil, cause) => {
    const palm = await visit(palm5000(TABLE));
    await palm.click("Roll");
    const spoilt = spoil((await palm.stored())[KEY]);
    await palm.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, spoilt]);
    await palm.reload();
    expect(await palm.notice.textContent()).toContain(cause);
    expect((await palm.events("error")).map(({ message }) => message)).toEqual([
      expect.stringContaining(cause),
    ]);
    expect(await palm.frame()).toEqual(await frameOf(TABLE_OPTIONS));
    await palm.button("Dismiss").click();
    await palm.settle();
    await palm.click("Roll");
    await palm.reload();
    expect(await palm.notice.count()).toBe(0);
    expect(Object.values(await palm.stored())).toContain(spoilt);
  });

  test("a file saved on one device opens on another, and stays after a reload", async () => {
    const here = await visit(palm5000(TABLE));
    await here.click("Roll", "die 1");
    const bytes = await here.save();
    const there = await visit(palm5000());
    await there.element.evaluate(
      (element, bytes) => element.restore(new File([Uint8Array.from(bytes)], "a")),
      bytes,
    );
    await there.reload();
    expect(await there.frame()).toEqual(await here.frame());
    expect((await createMachine({ save: Uint8Array.from(bytes) })).game()).toEqual(await here.game());
  });

  test.each(["new DataView(save.buffer)", "text", "new Blob([text])"])(
    "restore(%s) opens the save",
    async (form) => {
      const palm = await visit(palm5000(`${TABLE} id="palm"`));
      await palm.click("Roll");
      await palm.page.evaluate("window.save = palm.save(); window.text = btoa(String.fromCharCode(...save))");
      await palm.click("die 1");
      await palm.page.evaluate(`palm.restore(${form})`);
      expect((await palm.game()).dice[0].place).toBe("rolled");
    },
  );

  test.each([
    ["new Uint8Array()", "cannot open the save"],
    ["new Blob(['<html>hello</html>'])", "not a palm5000 save"],
    ["new Blob([new ArrayBuffer(1e7)])", "too large"],
    ["palm.save().slice(0, -1).buffer", "truncated"],
    ["'text'", 'save is "text"; allowed'],
    ["undefined", "save is undefined; allowed"],
  ])("restore(%s) gives the cause and leaves the game as it was", async (argument, cause) => {
    const palm = await visit(palm5000(`${TABLE} id="palm"`));
    await palm.click("Roll");
    await expect(palm.page.evaluate(`palm.restore(${argument})`)).rejects.toThrow(cause);
    await palm.click("die 1");
    expect((await palm.game()).dice[0].place).toBe("pulled");
  });
});
