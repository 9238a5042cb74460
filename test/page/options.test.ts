import { afterAll, describe, expect, it } from "vitest";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import {
  button,
  DESKTOP,
  downloaded,
  STRICT_CSP,
  settled,
  tap,
  useChromium,
  withStyleSheet,
} from "./support.js";

const attributes = (page) =>
  page.$eval("palm-5000", (element) => {
    const names = element.getAttributeNames().filter((name) => name !== "storage-key");
    return Object.fromEntries(names.map((name) => [name, element.getAttribute(name)]));
  });

describe.skipIf(lacksChromium())("the home page's options", async () => {
  const open = useChromium();
  const host = await serveFiles({}, { folder: "dist", headers: STRICT_CSP });
  const home = `${host.url}site/`;
  afterAll(() => host.close());

  it.each(["Registered", "Demo"])("offers only values that the element takes: %s", async (edition) => {
    const page = await open(`${home}?players=4&play-to=3000&speed=fast`);
    await settled(page);
    const warnings: string[] = [];
    page.on("console", (message) => warnings.push(message.text()));
    await page.getByLabel("Edition").selectOption(edition);
    let tried = 0;
    for (const select of await page.locator("select:enabled:not([name=edition])").all()) {
      for (const label of await select.locator("option:enabled").allTextContents()) {
        await select.selectOption({ label });
        await page.$eval("palm-5000", (element) => element.ready);
        expect(await select.locator("option:checked").textContent()).toBe(label);
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(10);
    expect(warnings).toEqual([]);
  });

  it("writes snippets that give another page the same game, with the script that it offers", async () => {
    const page = await open(home, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByLabel("Players").selectOption("You and the Palm");
    await page.locator("[name=play-to]").selectOption("3000");
    await page.getByLabel("Seed").fill("7");
    await page.getByLabel("Pixel grid").check();
    await page.getByRole("combobox", { name: "Screen" }).selectOption("My own colours");
    await page.getByLabel("Ink").fill("#102030");
    const chosen = {
      players: "You, computer",
      "play-to": "3000",
      seed: "7",
      "pixel-grid": "",
      palette: "#ffd98a,#102030",
    };
    expect(await attributes(page)).toEqual(chosen);
    const expected = await tap(page, "Roll");

    const script = await downloaded(page, page.getByRole("link", { name: "palm5000.js" }));
    host.files[`mine/${script.name}`] = script.buffer;
    for (const [name, label] of [
      ["element", "Copy the two lines"],
      ["frame", "Copy the frame"],
    ]) {
      await button(page, label).click();
      await page.getByText("Copied.").waitFor();
      host.files[`mine/${name}.html`] = await page.evaluate(() => navigator.clipboard.readText());
    }
    const { html, css } = withStyleSheet(host.files["mine/frame.html"] as string);
    Object.assign(host.files, { "mine/frame.html": html, "mine/frame.css": css });
    for (const name of ["element", "frame"]) {
      const mine = (await open(`${host.url}mine/${name}.html`)).frames().at(-1);
      expect(await tap(mine, "Roll")).toEqual(expected);
      expect(await attributes(mine)).toEqual(chosen);
    }
  });

  it("never ends a game under way, and remembers the options for the next visit", async () => {
    const page = await open(`${home}?players=Ann,Bob&seed=7`);
    const playing = await tap(page, "Roll");
    await page.getByRole("combobox", { name: "Screen" }).selectOption("Grey");
    expect(await settled(page)).toEqual(playing);
    await page.locator("[name=play-to]").selectOption("3000");
    expect(await settled(page)).not.toEqual(playing);
    await tap(page, "Roll");
    await tap(page, "die 1");
    await page.locator("[name=play-to]").selectOption("5000");
    expect(await settled(page)).toEqual(playing);
    await page.goto(`${home}index.html`);
    expect(await settled(page)).toEqual(playing);
    expect(await page.getByLabel("Players").inputValue()).toBe("Ann,Bob");
    await button(page, "Reset options").click();
    await page.reload();
    expect(await attributes(page)).toEqual({});
  });

  it("stays with the game chosen last, though the one before was still on its way", async () => {
    const page = await open(home);
    await settled(page);
    await page.$$eval("[name=app]", async ([first, second]: HTMLElement[]) => {
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = ((...values: Parameters<typeof instantiate>) => {
        first.click();
        return instantiate(...values);
      }) as typeof instantiate;
      second.click();
      await document.querySelector("palm-5000").ready;
      WebAssembly.instantiate = instantiate;
    });
    expect([(await settled(page)).game.dice.length, await attributes(page)]).toEqual([6, {}]);
  });

  it("switches between the two games", async () => {
    const page = await open(home);
    await page.getByRole("radio", { name: "SAM5000" }).check();
    await page.reload();
    expect(await attributes(page)).toEqual({ app: "sam5000" });
    expect(await page.getByRole("radio", { name: "SAM5000" }).isChecked()).toBe(true);
    await page.getByRole("radio", { name: "5000", exact: true }).check();
    expect(await attributes(page)).toEqual({});
  });

  it("reaches the same two games by its switch as by the launcher, and the switch follows the screen", async () => {
    const page = await open(`${home}?players=Ann,Bob&seed=7`);
    const radio = (name: string) => page.getByRole("radio", { name, exact: true });
    const five = await tap(page, "Roll");
    await radio("SAM5000").check();
    const sam = await tap(page, "Roll");
    expect(sam.game).toMatchObject({ players: [{ name: "Ann" }, { name: "Bob" }], dice: { length: 5 } });
    await tap(page, "Applications");
    expect((await tap(page, "5000")).game).toEqual(five.game);
    expect(await radio("5000").isChecked()).toBe(true);
    await page.reload();
    expect((await settled(page)).game).toEqual(five.game);
    await radio("SAM5000").check();
    expect((await settled(page)).game).toEqual(sam.game);
  });

  it("keeps the game through a change of speed, and under an address that spells out defaults", async () => {
    const page = await open(`${home}?players=Ann,Bob&seed=7`);
    const playing = await tap(page, "Roll");
    await page.getByLabel("Palm speed").selectOption("Fast");
    expect(await settled(page)).toEqual(playing);
    await page.goto(`${home}?app=5000&play-to=5000&start-points=oops&players=Ann,Bob&seed=7`);
    expect(await settled(page)).toEqual(playing);
  });

  const chosenIn = (page, name: string) => page.locator(`[name=${name}] :checked`).textContent();
  const snippet = (page) => expect.poll(() => page.textContent("#element-snippet"), { timeout: 30_000 });

  async function prefer(page, ...names: string[]) {
    await page.locator("palm-5000").focus();
    for (const name of ["5000", "Preferences", ...names]) await tap(page, name);
    return settled(page);
  }

  it("follows speed and sound from the handheld's Preferences, and can set one back", async () => {
    const page = await open(`${home}?players=Ann,Bob&seed=7`);
    await tap(page, "Roll");
    const playing = await prefer(page, "Palm Speed", "Fast", "Sound", "Off", "OK");
    await snippet(page).toMatch(/speed="fast" sound="0"/);
    expect([await chosenIn(page, "speed"), await chosenIn(page, "sound")]).toEqual(["Fast", "Off"]);
    await page.getByLabel("Palm speed").selectOption("Medium");
    expect(await settled(page)).toEqual(playing);
    await page.reload();
    expect(await settled(page)).toEqual(playing);
    expect([await chosenIn(page, "speed"), await chosenIn(page, "sound")]).toEqual(["Medium", "Off"]);
  });

  it("follows a rule from the handheld's Preferences, keeps that game, and can set the rule back", async () => {
    const page = await open(`${home}?players=Ann,Bob&seed=7`);
    await tap(page, "Roll");
    await prefer(page, "Play To", "3000", "OK", "Yes");
    await snippet(page).toContain('play-to="3000"');
    const playing = await tap(page, "Roll");
    await page.getByLabel("Pixel grid").check();
    for (const name of ["SAM5000", "5000"]) await page.getByRole("radio", { name, exact: true }).check();
    await page.reload();
    expect(await settled(page)).toEqual(playing);
    expect(await chosenIn(page, "play-to")).toBe("3000");

    await page.selectOption("[name=play-to]", "5000");
    expect(await settled(page)).not.toEqual(playing);
    expect(await chosenIn(page, "play-to")).toBe("5000");
    await button(page, "Undo").click();
    await snippet(page).toContain('play-to="3000"');
    expect(await settled(page)).toEqual(playing);
  });

  it("follows the number of players from the handheld's Preferences", async () => {
    const page = await open(`${home}?players=Ann,Bob&seed=7`);
    await prefer(page, "3", "OK", "Yes");
    await snippet(page).toContain('players="3"');
  });

  it("drops the case in a short window, unless one is asked for", async () => {
    const page = await open(home, { viewport: { width: 844, height: 390 } });
    await settled(page);
    expect((await page.locator("canvas").boundingBox()).width).toBe(320);
    await page.getByLabel("Case").selectOption("Handheld");
    expect(await attributes(page)).toEqual({ skin: "handheld" });
  });

  it("takes Enter and the game's keys before any click", async () => {
    const page = await open(home);
    await settled(page);
    for (const key of ["Enter", "Enter", "r"]) {
      await page.keyboard.press(key);
      await settled(page);
    }
    const { players, rolledPoints, current } = (await settled(page)).game;
    expect([players[0].name, rolledPoints > 0 || current === 1]).toEqual(["Player 1", true]);
  });

  it("gives the keys to the game after a click on its switch, and after a reload", async () => {
    const page = await open(`${home}?seed=7`);
    await page.getByRole("radio", { name: "SAM5000" }).click();
    await settled(page);
    await page.keyboard.type("Ann");
    for (const name of ["OK", "OK"]) await tap(page, name);
    await page.reload();
    await settled(page);
    await page.keyboard.press("Space");
    const { players, rolledPoints } = (await settled(page)).game;
    expect([players[0].name, rolledPoints > 0, await page.evaluate("scrollY")]).toEqual(["Ann", true, 0]);
  });

  it("leaves Space to a visitor who has turned to the text", async () => {
    const page = await open(`${home}?players=Ann,Bob`);
    const before = await settled(page);
    await page.locator(".lead").click();
    await page.keyboard.press("Space");
    await page.waitForFunction(() => scrollY > 0);
    expect(await settled(page)).toEqual(before);
  });

  it("shows SAM5000's fixed rules, and keeps them, Mute and bad values out of the snippets", async () => {
    const page = await open(`${home}?play-to=3000&palette=oops`);
    const shown = () =>
      page.locator("[name=play-to], [name=start-points]").locator("option:checked").allTextContents();
    await button(page, "Mute").click();
    await page.getByRole("radio", { name: "SAM5000" }).check();
    expect([await shown(), await page.locator("[name=make-it-good]").isDisabled()]).toEqual([
      ["5000", "500"],
      true,
    ]);
    expect(await page.textContent("#element-snippet")).toContain('<palm-5000 app="sam5000">');
    expect(await page.textContent("#frame-snippet")).toContain('?app=sam5000"');
    await page.getByRole("radio", { name: "5000", exact: true }).check();
    expect([await shown(), await page.locator("[name=make-it-good]").isDisabled()]).toEqual([
      ["3000", "750"],
      false,
    ]);
    expect(await page.textContent("#element-snippet")).toContain('<palm-5000 play-to="3000">');
  });

  it("keeps the game when the seed is out of range", async () => {
    const page = await open(`${home}?seed=7`);
    await page.getByLabel("Seed").fill("4294967296");
    await page.keyboard.press("Enter");
    expect(await attributes(page)).toEqual({ seed: "7" });
    expect(await page.locator("[name=seed]:invalid").count()).toBe(1);
  });

  it("keeps names in a link as text, and ignores what is no option", async () => {
    const players = `"><b>é,&amp;'`;
    const page = await open(`${home}?${new URLSearchParams({ players, hidden: "", utm_source: "mail" })}`);
    expect(await attributes(page)).toEqual({ players });
    host.files["site/names.html"] = `<meta charset="utf-8">${await page.textContent("#element-snippet")}`;
    const { game } = await settled(await open(`${home}names.html`));
    expect(game.players.map(({ name }) => name)).toEqual(players.split(","));
  });
});
