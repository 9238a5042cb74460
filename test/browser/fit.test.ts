// The sizing model of docs/element.md: kinds of parent, by window, pixel ratio, skin and engine.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Display, type Driver, ENGINES, launchChromiumDriver } from "../engines/drivers.js";
import { lacksChromium, type Site, serveFiles } from "../support/chromium.js";
import { html, palm5000, TABLE } from "./visit.js";

const RATIOS = [1, 1.25, 1.5, 2, 2.625, 3];
const WINDOWS = {
  desktop: { width: 1280, height: 800 },
  sideways: { width: 740, height: 340 },
  phone: { width: 390, height: 844 },
  "small phone": { width: 320, height: 568 },
};
/** In LCD pixels, and the greatest height in windows. */
const SKINS = {
  handheld: { width: 179, height: 296, tallest: 1.55 },
  none: { width: 160, height: 176, tallest: 1 },
};
/** At a corner of ink, nearest neighbour is out by up to 0.75, and by 0.5 along an edge. */
const MOST_ERROR = 0.4;
/** WebKit takes minutes over so many elements on a busy computer. */
const HANG_MS = 600_000;
const PEN_PROBES = [
  [0, 0],
  [77, 31],
  [159, 159],
];

interface Widths {
  /** What the element takes in a parent as wide as the window. */
  usual: number;
  /** What it takes where the parent follows it. */
  natural: number;
  /** What a flex row leaves it. */
  least: number;
  window: number;
}

interface Parent {
  /** The element stands in place of each @. The first is measured. */
  markup: string;
  style?: string;
  attributes?: string;
  width(widths: Widths): number;
  /** Where the parent or the style sets one. */
  height?: number;
}

const div = (style: string, inner = "@") => `<div style="${style}">${inner}</div>`;
const usual = (widths: Widths) => widths.usual;
const natural = (widths: Widths) => widths.natural;
const least = (widths: Widths) => widths.least;
const LONG_TEXT = `<p style="margin:0">${"Roll on. ".repeat(400)}</p>`;
/** Its text is cut off, so that the row is no taller than the element. */
const besideText = (inner: string, style = "") =>
  div(`display:flex;${style}`, inner + div("height:0;overflow:hidden", LONG_TEXT));

const PARENTS: Record<string, Parent> = {
  block: { markup: "@", width: usual },
  "fixed width": { markup: div("width:300px"), width: () => 300 },
  "fixed size": { markup: div("width:300px;height:310px"), width: () => 300, height: 310 },
  "fixed size, filled": {
    markup: div("width:300px;height:250px"),
    style: "width:100%;height:100%",
    width: () => 300,
    height: 250,
  },
  "flex row": { markup: div("display:flex"), width: usual },
  "flex row, shared": {
    markup: div("display:flex;width:300px", `@${div("flex:0 0 90px", "")}`),
    width: () => 210,
  },
  "flex row, beside text": { markup: besideText("@"), width: least },
  "narrow flex row, beside text": { markup: besideText("@", "width:120px"), width: () => 120 },
  "small, beside text": { markup: besideText("@"), style: "width:120px", width: () => 120 },
  "flex row of two": {
    markup: '<div class="pair" style="display:flex;gap:16px">@@</div>',
    width: (widths) => Math.min(widths.usual, (widths.window - 16) / 2),
  },
  "floated, with margins": {
    markup: "@",
    style: "float:left;margin:0 17px",
    width: (widths) => Math.min(widths.usual, widths.window - 34),
  },
  "narrow, at the window's edge": { markup: div("width:120px;margin-left:auto"), width: () => 120 },
  "flex column": { markup: div("display:flex;flex-direction:column;align-items:center"), width: usual },
  "short flex column": {
    markup: div("display:flex;flex-direction:column;height:250px"),
    width: usual,
    height: 250,
  },
  "crowded flex column": {
    markup: div("display:flex;flex-direction:column;height:900px", `@${div("flex:0 0 900px", "")}`),
    width: usual,
  },
  grid: { markup: div("display:grid"), width: usual },
  "grid that centres": { markup: div("display:grid;place-content:center"), width: natural },
  float: { markup: div("float:left"), width: natural },
  "inline block": { markup: div("display:inline-block"), width: natural },
  "table cell": { markup: '<table style="border-spacing:0"><td style="padding:0">@</table>', width: natural },
  absolute: { markup: div("position:absolute"), width: natural },
  dialog: { markup: '<dialog open style="padding:0;border:0">@</dialog>', width: natural },
  "fit-content": { markup: div("width:fit-content"), width: natural },
  "full width": { markup: "@", style: "width:100%", width: (widths) => widths.window },
  "full width of a float": {
    markup: div("float:left;max-width:300px"),
    style: "width:100%",
    width: () => 300,
  },
  "as a flex box": { markup: div("float:left"), style: "display:flex", width: natural },
  "too wide": { markup: div("width:300px"), style: "width:537px", width: () => 300 },
  "as a block": { markup: "@", style: "display:block;width:100%", width: (widths) => widths.window },
  narrow: { markup: div("width:150px"), width: () => 150 },
  "box that scrolls": {
    markup: div("width:300px;height:200px;overflow:hidden auto;scrollbar-width:none"),
    width: () => 300,
  },
  "whole steps": { markup: div("width:300px"), attributes: 'scaling="whole"', width: () => 300 },
};

const CASES = Object.entries(PARENTS).flatMap(([name, parent]) =>
  Object.keys(SKINS).map((skin) => ({ name, skin, ...parent })),
);

const pageOf = (body: string) =>
  html(`<script src="measure.js"></script><style>body{margin:0}</style>${body}`);

/** A frame is a window of any size, in any engine. */
const framed = (page: string, { width, height }) =>
  `<!doctype html><body style="margin:0"><iframe src="${page}" width="${width}" height="${height}" frameborder="0" scrolling="no"></iframe>`;

/** As when a page comes slowly: the element is laid out before its later siblings are there. */
const LAY_OUT = "<script>document.body.offsetHeight</script>";

const MATRIX = CASES.map(({ markup, skin, style = "", attributes = "" }) =>
  div(
    "display:flow-root",
    markup.replaceAll("@", palm5000(`${TABLE} skin="${skin}" style="${style}" ${attributes}`) + LAY_OUT),
  ),
).join("");

/** Returns what is wrong with each case, in words. */
function faultsOf({ ratio, touch, cases }, view: { width: number; height: number }): string[] {
  return CASES.flatMap(({ name, skin, attributes, ...parent }, index) => {
    const { box, lcd, backing, pen } = cases[index];
    const shape = SKINS[skin];
    const natural = Math.min(2 * shape.width, view.width);
    const fills = touch && view.width <= 480;
    const least = Math.min(shape.width, 0.45 * view.width);
    const width = parent.width({ usual: fills ? view.width : natural, natural, least, window: view.width });
    const height =
      parent.height ?? Math.min((width * shape.height) / shape.width, shape.tallest * view.height);
    // In device pixels.
    const room = 160 * ratio * Math.min(box.width / shape.width, box.height / shape.height);
    const size = lcd.width * ratio;
    const step = 160 * Math.floor((room + 0.5) / 160);
    const wanted = step && (attributes || step >= (8 / 9) * Math.floor(room + 0.5)) ? step : room;
    const checks = {
      [`the box is not ${width} by ${height}`]:
        Math.abs(box.width - width) < 1 && Math.abs(box.height - height) < 1,
      [`the LCD is not ${wanted} device pixels square`]:
        Math.abs(size - wanted) < 1.5 && Math.abs(lcd.width - lcd.height) < 0.1,
      "the LCD leaves the box":
        Math.min(lcd.left - box.left, lcd.top - box.top, box.right - lcd.right, box.bottom - lcd.bottom) > -1,
      "the LCD leaves the window": lcd.bottom - box.top < view.height,
      "the canvas is not in device pixels": backing.every((side) => Math.abs(side - size) < 0.1),
      [`the pen lands on ${pen.join(" ")}`]: `${pen}` === `${PEN_PROBES}`,
    };
    const seen = `box ${box.width} by ${box.height}, LCD ${size}, canvas ${backing}`;
    return Object.keys(checks)
      .filter((fault) => !checks[fault])
      .map((fault) => `${name}, ${skin}: ${fault} (${seen})`);
  });
}

/**
 * Compares a picture of a black on white LCD with the share of each device pixel that ink covers.
 * `blurred` counts the device pixels that lie within one colour and are not that colour.
 */
function sharpness(picture: PNG, frame: number[], left: number, top: number, size: number) {
  const scale = size / 160;
  const ink = (x: number, y: number) => (frame[20 * y + (x >> 3)] >> (7 - (x % 8))) & 1;
  const spans = Array.from({ length: size }, (_, at) => {
    const first = Math.floor(at / scale);
    return [first, Math.min(159, first + 1), Math.min(1, (first + 1) * scale - at)];
  });
  let [blurred, worst] = [0, 0];
  for (const [y, [above, below, upper]] of spans.entries()) {
    for (const [x, [before, after, nearer]] of spans.entries()) {
      const row = (line: number) => nearer * ink(before, line) + (1 - nearer) * ink(after, line);
      const covered = upper * row(above) + (1 - upper) * row(below);
      const error = Math.abs(1 - picture.data[4 * ((top + y) * picture.width + left + x)] / 255 - covered);
      if (Number.isInteger(covered) && error > 0.1) blurred++;
      worst = Math.max(worst, error);
    }
  }
  return { blurred, worst };
}

const CHROMIUM = { name: "Chromium", launch: launchChromiumDriver, missing: lacksChromium() };

for (const { name, launch, missing } of [CHROMIUM, ...ENGINES]) {
  describe.skipIf(missing)(name, { timeout: HANG_MS }, () => {
    let site: Site;
    beforeAll(async () => {
      const files = { "measure.js": readFileSync("test/browser/measure.js"), "matrix.html": pageOf(MATRIX) };
      site = await serveFiles(files, { folder: "dist" });
    });
    afterAll(() => site?.close());

    async function measure(driver: Driver, page: string, view: { width: number; height: number }) {
      const outer = `${Object.keys(site.files).length}.html`;
      site.files[outer] = framed(page, view);
      await driver.goto(site.url + outer);
      return driver.evaluate(`frames[0].measure(${JSON.stringify(PEN_PROBES)})`);
    }

    async function checkMatrix(driver: Driver, views: (keyof typeof WINDOWS)[], display: Display) {
      for (const view of views) {
        const measured = await measure(driver, "matrix.html", WINDOWS[view]);
        // Firefox takes the nearest ratio that divides 60.
        expect(measured.ratio).toBeCloseTo(display.ratio, 1);
        expect(measured.touch).toBe(display.touch);
        expect.soft(faultsOf(measured, WINDOWS[view]), view).toEqual([]);
        expect.soft(measured.overflow, view).toBe(0);
      }
    }

    async function checkSharpness(driver: Driver) {
      const style = (width: number) =>
        `position:absolute;top:0;left:${width > 200 ? 200 : 0}px;width:${width}px`;
      const palms = [184, 296].map((width) =>
        palm5000(`${TABLE} skin="none" palette="#fff,#000" style="${style(width)}"`),
      );
      site.files["sharp.html"] = pageOf(palms.join(""));
      const { ratio, cases, frame } = await measure(driver, "sharp.html", WINDOWS.desktop);
      const picture = PNG.sync.read(await driver.screenshot());
      for (const { lcd } of cases) {
        const [left, top, size] = [lcd.x, lcd.y, lcd.width].map((length) => Math.round(length * ratio));
        // The browser snaps the canvas to a nearby pixel of its choice.
        const places = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => [left + x, top + y]));
        const [{ blurred, worst }] = places
          .filter(([x, y]) => x >= 0 && y >= 0)
          .map(([x, y]) => sharpness(picture, frame, x, y, size))
          .sort((one, other) => one.worst - other.worst);
        expect.soft(blurred, `blurred at ${size}`).toBe(0);
        expect.soft(worst, `worst at ${size}`).toBeLessThan(MOST_ERROR);
      }
    }

    async function start(display: Display) {
      const driver = await launch(display);
      onTestFinished(() => driver.close());
      return driver;
    }

    const ratios = RATIOS.filter((ratio) => name !== "WebKit" || Number.isInteger(ratio));

    test.each(ratios)("with a mouse at ratio %d, it fits every parent and is sharp", async (ratio) => {
      const driver = await start({ ratio });
      await checkMatrix(driver, ["desktop", "small phone"], { ratio, touch: false });
      if (name === "WebKit") await checkMatrix(driver, ["phone", "sideways"], { ratio, touch: false });
      await checkSharpness(driver);
    });

    test.skipIf(name === "WebKit").each(ratios)(
      "on a touch screen at ratio %d, it fits every parent",
      async (ratio) => {
        await checkMatrix(await start({ ratio, touch: true }), ["phone", "sideways"], { ratio, touch: true });
      },
    );
  });
}
