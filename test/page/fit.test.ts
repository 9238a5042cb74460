import { PNG } from "pngjs";
import { afterAll, describe, expect, it } from "vitest";
import { overlap } from "../support/boxes.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { button, choose, DESKTOP, downloaded, PHONE, settled, tap, useChromium } from "./support.js";

describe.skipIf(lacksChromium())("the home page's fit", async () => {
  const open = useChromium();
  const host = await serveFiles({}, { folder: "dist" });
  afterAll(() => host.close());

  async function paste(pageStyle: string, device: object) {
    const page = await open(`${host.url}site/`, device);
    const head = `<!doctype html><meta name="viewport" content="width=device-width"><style>html{${pageStyle}}</style>`;
    host.files["pasted.html"] = head + (await page.textContent("#frame-snippet"));
    await page.goto(`${host.url}pasted.html`);
    await settled(page.frames()[1]);
    return page;
  }

  it.each([
    [360, 660],
    [320, 520],
    [740, 360],
  ])("the copied iframe fits a window of %i by %i", async (width, height) => {
    const page = await paste("", { ...PHONE, viewport: { width, height } });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    expect((await page.locator("iframe").boundingBox()).height).toBeLessThanOrEqual(height);
  });

  it.each([
    ["normal", "dark"],
    ["light dark", "dark"],
    ["dark", "light"],
  ])(
    "the copied iframe is transparent on a page of scheme %s, on a %s system",
    async (scheme, colorScheme) => {
      const page = await paste(`color-scheme:${scheme};background:#f00`, { ...DESKTOP, colorScheme });
      const { data } = PNG.sync.read(await page.locator("iframe").screenshot());
      expect([...data.subarray(0, 3)]).toEqual([255, 0, 0]);
    },
  );

  it.each([
    [360, 660],
    [320, 520],
    [390, 664],
  ])("a phone of %i by %i shows that there is more below, and leads there", async (width, height) => {
    const page = await open(`${host.url}site/`, { ...PHONE, viewport: { width, height } });
    const more = page.getByRole("link", { name: "Rules, options and more" });
    const box = await more.boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
    await more.tap();
    await expect.poll(async () => (await page.locator(".lead").boundingBox()).y).toBeLessThan(height / 2);
  });

  const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 520 } };
  const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 340 } };
  const table = `${host.url}site/?players=Ann,Player 2&seed=7`;

  it.each([PHONE, SMALL_PHONE, SIDEWAYS])(
    "no message hides the LCD or the offer to undo (%#)",
    async (device) => {
      const page = await open(table, device);
      await tap(page, "Roll");
      const { buffer } = await downloaded(page, button(page, "Download save"));
      await button(page, "Record from here").click();
      await tap(page, "die 1");
      const expectClear = async (bar: string) => {
        const box = await page.locator(bar).boundingBox();
        const offer = await page.locator("[part=undo]").boundingBox();
        const lcd = await page.locator("canvas").boundingBox();
        expect([overlap(box, offer), overlap(box, lcd), overlap(offer, lcd)], bar).toEqual([
          false,
          false,
          false,
        ]);
      };
      await page.$eval("palm-5000", (element) => element.reset());
      await page.getByText("The recording has ended").waitFor();
      await expectClear("#activity");
      await tap(page, "Roll");
      await tap(page, "die 1");
      await choose(page, "Open save…", {
        name: "the game that we began on the train last night.palm5000",
        buffer,
      });
      await page.getByText("Opened the game").waitFor();
      await settled(page);
      await expectClear("#message");
    },
  );

  it("a deleted game says so in its own row, where names stand apart from scores", async () => {
    const page = await open(table, PHONE);
    await tap(page, "Roll");
    await button(page, "Delete").click();
    const row = page.locator("#games .deleted");
    expect(await row.textContent()).toMatch(/Ann: 0, Player 2: 0.*until you leave/);
    expect(await page.textContent("#message-text")).toBe("");
  });

  it.each([DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS])(
    "every option's text fits its list (%#)",
    async (device) => {
      const page = await open(`${host.url}site/`, device);
      const clipped = await page.$$eval("select", (lists) =>
        lists.flatMap((list) => {
          const width = list.offsetWidth;
          // Left to itself, a list is as wide as its longest option needs.
          list.style.width = "max-content";
          const needed = list.offsetWidth;
          list.style.width = "";
          return needed > width ? [`${list.name} needs ${needed} and has ${width}`] : [];
        }),
      );
      expect(clipped).toEqual([]);
    },
  );
});
