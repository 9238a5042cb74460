import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { parsePalette } from "../../host/machine/palette.js";
import { lacksChromium } from "../support/chromium.js";
import {
  eventually,
  frameOf,
  type Palm,
  PHONE,
  palm5000,
  TABLE,
  TABLE_OPTIONS,
  useChromium,
} from "./visit.js";

/** Colours that the case does not have. */
const PALETTE = 'palette="#ffff00,#0000ff"';
const [PAPER, INK] = ["255,255,0", "0,0,255"];

const colourAt = ({ data, width }: PNG, x: number, y: number) => {
  const at = 4 * (y * width + x);
  return `${data[at]},${data[at + 1]},${data[at + 2]}`;
};

/** Counts the device pixels in a picture of the page that are not those of the frame, enlarged exactly. */
async function wrongPixels(palm: Palm, rim = 0) {
  await palm.probe("frames(2)");
  const frame = await palm.frame();
  const { scale, left, top } = await palm.element.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { x, y } = canvas.getBoundingClientRect();
    return { scale: canvas.width / 160, left: x * devicePixelRatio, top: y * devicePixelRatio };
  });
  const picture = PNG.sync.read(await palm.page.screenshot());
  const countFrom = (fromX: number, fromY: number) => {
    let wrong = 0;
    for (let y = rim; y < 160 * scale - rim; y++) {
      for (let x = rim; x < 160 * scale - rim; x++) {
        const bit = Math.floor(y / scale) * 160 + Math.floor(x / scale);
        const wanted = frame[bit >> 3] & (0x80 >> (bit % 8)) ? INK : PAPER;
        if (colourAt(picture, fromX + x, fromY + y) !== wanted) wrong++;
      }
    }
    return wrong;
  };
  // The browser snaps the canvas to a nearby pixel of its choice.
  let least = Infinity;
  for (const x of [0, -1, 1, -2, 2]) {
    for (const y of [0, -1, 1, -2, 2]) {
      if (least) least = Math.min(least, countFrom(Math.round(left) + x, Math.round(top) + y));
    }
  }
  return { scale, wrong: least };
}

const centreColour = (palm: Palm) =>
  palm.element.locator("canvas").evaluate((canvas: HTMLCanvasElement) => [
    ...canvas
      .getContext("2d")
      .getImageData(canvas.width - 1, canvas.height / 2, 1, 1)
      .data.slice(0, 3),
  ]);

describe.skipIf(lacksChromium()).each([1.1, 1.5])("at a real pixel ratio of %d", (ratio) => {
  const { visit } = useChromium({ flags: [`--force-device-scale-factor=${ratio}`, "--window-size=700,900"] });

  test("every LCD pixel is the same size, to the very edge", async () => {
    const palm = await visit(
      palm5000(`${TABLE} ${PALETTE} scaling="whole" style="width:333.3px;margin:3.3px"`),
      {
        viewport: null,
      },
    );
    expect(await palm.page.evaluate("devicePixelRatio")).toBeCloseTo(ratio);
    expect(await wrongPixels(palm)).toEqual({ scale: 2, wrong: 0 });
  });
});

describe.skipIf(lacksChromium())("the screen", () => {
  const { visit } = useChromium();

  test.each([
    [1, "", 2],
    [1, 'style="width:555.5px;margin:3.3px"', 3],
    [1.25, 'scaling="whole"', 2],
    [1.5, 'scaling="whole" style="width:301px"', 2],
    [2, "", 4],
    [2.625, 'skin="none" style="width:333px"', 5],
    [1.1, 'skin="none" style="width:700px;height:333px"', 2],
    [1, 'style="zoom:1.5"', 3],
  ])(
    "at emulated pixel ratio %d with %s, every LCD pixel is %i device pixels square",
    async (ratio, style, scale) => {
      const viewport = { width: 720, height: 960 };
      const palm = await visit(palm5000(`${TABLE} ${PALETTE} ${style}`), {
        deviceScaleFactor: ratio,
        viewport,
      });
      // Emulation blends the edge of any box that starts between device pixels. A real ratio is tested below.
      expect(await wrongPixels(palm, ratio % 1 ? 1 : 0)).toEqual({ scale, wrong: 0 });
    },
  );

  test("it follows a change of size, and of pixel ratio", async () => {
    const palm = await visit(palm5000(`${TABLE} ${PALETTE} skin="none"`));
    await palm.element.evaluate((element) => element.style.setProperty("width", "500px"));
    expect(await wrongPixels(palm)).toEqual({ scale: 3, wrong: 0 });
    const devtools = await palm.page.context().newCDPSession(palm.page);
    const metrics = { width: 900, height: 800, deviceScaleFactor: 2, mobile: false };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    await eventually(() => palm.element.locator("canvas").getAttribute("width")).toBe("960");
  });

  test("scaling changes without disturbing the game, and a bad value is named", async () => {
    const palm = await visit(palm5000(`${TABLE} style="width:300px"`));
    await palm.click("Roll");
    const game = await palm.game();
    const widthWith = async (scaling: string) => {
      await palm.element.evaluate((element, value) => element.setAttribute("scaling", value), scaling);
      return Math.round((await palm.element.locator("[part=case]").boundingBox()).width);
    };
    expect([await widthWith(" Whole "), await widthWith("fit"), await widthWith("big")]).toEqual([
      179, 300, 300,
    ]);
    expect(palm.messages).toEqual([expect.stringContaining('ignores scaling="big"')]);
    expect(await palm.game()).toEqual(game);
  });

  test("on a phone it fills the width, and a die is at least 44 pixels across", async () => {
    const palm = await visit(`<style>body{margin:0}</style>${palm5000(`${TABLE} ${PALETTE}`)}`, PHONE);
    expect(await wrongPixels(palm)).toEqual({ scale: 6, wrong: 0 });
    expect((await palm.element.locator("[part=case]").boundingBox())?.width).toBeCloseTo(390, 0);
    expect((await palm.control("die 1").boundingBox())?.width).toBeGreaterThanOrEqual(44);
    expect(await palm.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test.each(["", 'skin="none"'])("it has its size before the game loads (%s)", async (skin) => {
    const measure = `<p>After</p><script>early = document.querySelector("p").offsetTop</script>`;
    const palm = await visit(palm5000(skin) + measure);
    await palm.probe("frames(2)");
    const [early, late] = await palm.page.evaluate<number[]>(
      `[early, document.querySelector("p").offsetTop]`,
    );
    expect(late).toBe(early);
    expect(late).toBeGreaterThan(320);
  });

  test("it draws only when the frame changes", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.probe("frames(2)");
    const fills = await palm.probe("fills");
    await palm.page.mouse.click(...(await palm.point(150, 5)));
    await palm.probe("frames(2)");
    expect(await palm.probe("fills")).toBe(fills);
    await palm.click("Roll");
    expect(await palm.probe("fills")).toBeGreaterThan(fills);
  });

  test("the power button turns the backlight on and off", async () => {
    const palm = await visit(palm5000(`${TABLE} palette="grey"`));
    await palm.button("Backlight").click();
    expect(await centreColour(palm)).toEqual(parsePalette("backlit").paper);
    await palm.press("b");
    expect(await centreColour(palm)).toEqual(parsePalette("grey").paper);
  });

  test("pixel-grid adds the two colours of the gaps", async () => {
    const palm = await visit(palm5000(`${TABLE} pixel-grid`));
    await palm.probe("frames(2)");
    const colours = await palm.element.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBe(4);
  });

  test("screenshot gives a PNG of the frame, and refuses a bad scale", async () => {
    const palm = await visit(palm5000(`${TABLE} ${PALETTE}`));
    const shoot = (scale: number) =>
      palm.element.evaluate(
        async (element, scale) => [...new Uint8Array(await (await element.screenshot(scale)).arrayBuffer())],
        scale,
      );
    const picture = PNG.sync.read(Buffer.from(await shoot(2)));
    const packed = Array(3200).fill(0);
    for (let bit = 0; bit < 160 * 160; bit++) {
      if (colourAt(picture, 2 * (bit % 160), 2 * Math.floor(bit / 160)) === INK)
        packed[bit >> 3] |= 0x80 >> (bit % 8);
    }
    expect(picture.width).toBe(320);
    expect(packed).toEqual(await frameOf(TABLE_OPTIONS));
    await expect(shoot(0.5)).rejects.toThrow("scale is 0.5; allowed");
  });

  test("a site can style the parts, and its other styles do not reach in", async () => {
    const style =
      "<style>palm-5000::part(screen){opacity:.5} canvas,button{display:none} body{writing-mode:horizontal-tb;direction:rtl}</style>";
    const palm = await visit(style + palm5000(TABLE));
    expect(await palm.element.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).opacity)).toBe(
      "0.5",
    );
    await palm.click("Roll");
    expect(await palm.events("roll")).toHaveLength(1);
  });

  test.each([
    ["the browser's own", ""],
    ["the window, where the browser has none", "delete Element.prototype.requestFullscreen"],
  ])("full screen is %s", async (_, before) => {
    const palm = await visit(palm5000(`${TABLE} scaling="whole" style="width:200px"`), { before });
    const width = () => palm.element.locator("canvas").getAttribute("width");
    await palm.button("Full screen").click();
    await eventually(width).toBe("320");
    expect(await palm.page.evaluate(() => Boolean(document.fullscreenElement))).toBe(!before);
    await palm.press("f");
    await eventually(width).toBe("160");
  });
});
