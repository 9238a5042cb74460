// Screens that are no Machine's: PNG files and raw pixels, of any size.
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { assertGolden } from "../../host/node/testing.js";
import { sandbox } from "../cli/sandbox.js";
import { saveAs } from "./pictures.js";

const [RED, BLUE, TINT] = [0xdc1e14, 0x005aff, 0xffe882];
const PICTURE = "__failures__/a.diff.png";

/** White RGBA, with some pixels painted: black, unless a colour is given. */
function painted(width: number, height: number, ...dots: [x: number, y: number, rgba?: number][]) {
  const data = Buffer.alloc(width * height * 4, 255);
  for (const [x, y, rgba = 0x000000ff] of dots) data.writeUInt32BE(rgba, (y * width + x) * 4);
  return { width, height, data };
}

const asPng = (pixels) => PNG.sync.write(pixels);

/** Compares a screen with a golden, if one is given, and tells what came of it. */
function compare(screen, golden?: Buffer, options = {}) {
  const box = sandbox(golden && { "a.png": golden });
  try {
    assertGolden(screen, box.path("a.png"), options);
    return { box };
  } catch (error) {
    return { box, message: error.message.replaceAll(box.root, "") };
  }
}

/** Where each pixel of a colour is. */
function placesOf(colour: number, { width, data }: PNG) {
  const places: { x: number; y: number }[] = [];
  for (let at = 0; at < data.length / 4; at++) {
    if (data.readUIntBE(at * 4, 3) === colour) places.push({ x: at % width, y: Math.floor(at / width) });
  }
  return places;
}

describe("a screen of 10x2", () => {
  const RGBA = painted(10, 2, [0, 0], [9, 1]);
  const BITS = [0x80, 0x00, 0x00, 0x40];
  const packed = (data) => ({ width: 10, height: 2, data });

  it.each(
    Object.entries({
      "a PNG": asPng(RGBA),
      "a PNG in an ArrayBuffer": Uint8Array.from(asPng(RGBA)).buffer,
      "a PNG within a larger buffer": Buffer.concat([Buffer.alloc(3), asPng(RGBA)]).subarray(3),
      RGBA,
      "an ImageData, whose fields are inherited": Object.create(packed(Uint8ClampedArray.from(RGBA.data))),
      "RGBA with clear paper": packed(RGBA.data.map((byte, at) => (RGBA.data[at & ~3] ? 0 : byte))),
      bits: packed(Uint8Array.from(BITS)),
      "bits in an array": packed(BITS),
      "bits with ones for padding": packed(Object.freeze([0x80, 0x3f, 0x00, 0x7f])),
    }),
  )("gives the same 1-bit golden as %s", (_, screen) => {
    const { box } = compare(screen, undefined, { update: true });
    expect(PNG.sync.read(box.read("a.png"))).toMatchObject({ ...RGBA, depth: 1 });
    expect(compare(screen, box.read("a.png")).message).toBeUndefined();
  });

  it("leaves the caller's bytes as they are", () => {
    const data = Buffer.alloc(4, 0xff);
    expect(compare(packed(data), undefined, { update: true }).message).toBeUndefined();
    expect([...data]).toEqual([0xff, 0xff, 0xff, 0xff]);
  });

  it("has a crop that ends at its edges", () => {
    expect(compare(painted(10, 2, [0, 0], [8, 0]), asPng(RGBA)).message).toBe(
      `a: 2 pixels differ (1 added, 1 removed) in a 2x2 box at x 8, y 0
  x 5 to 9 (+ added, - removed, # unchanged ink):
  y 0   ...+.
  y 1   ....-
  golden:  /a.png
  picture: /${PICTURE}
  accept:  run the test again with PALM5000_UPDATE=1 in its environment`,
    );
  });

  it("fails on a golden of another size, though the bits are the same, until it is updated", () => {
    const wider = { ...packed(BITS), width: 16 };
    const { box, message } = compare(wider, asPng(RGBA));
    expect(message).toMatch(/^a: the golden has the wrong size: 10x2, where the screen is 16x2\n.*accept/s);
    expect(box.files()).toEqual([PICTURE, "a.png"]);
    assertGolden(wider, box.path("a.png"), { update: true });
    expect(PNG.sync.read(box.read("a.png")).width).toBe(16);
    expect(() => assertGolden(packed(BITS), box.path("a.png"), { update: true })).toThrow(/its own name/);
  });
});

it("takes a PNG of just a frame's length as a PNG", () => {
  const png = asPng(painted(3, 3, [1, 1]));
  expect(compare(Buffer.concat([png], 3200), png).message).toBeUndefined();
});

describe("grey and colour", () => {
  const STRAYS = painted(12, 3, [2, 0], [7, 1, 0x808080ff], [4, 2, 0xff0000ff]);

  it.each([STRAYS, asPng(STRAYS)])("are placed, named and drawn, and never made a golden (%#)", (screen) => {
    const { box, message } = compare(screen, undefined, { update: true });
    expect(message).toBe(
      `a: the picture has 2 pixels neither black nor white, the first at x 7, y 1 (#808080), all in a 4x2 box at x 4, y 1
  x 1 to 10 (? grey or colour, # ink):
  y 0   .#........
  y 1   ......?...
  y 2   ...?......
  picture: /${PICTURE}`,
    );
    expect(box.files()).toEqual([PICTURE]);
  });

  it("are blamed on the golden, where they are the golden's", () => {
    expect(compare(painted(12, 3), asPng(STRAYS)).message).toMatch(/^a: the golden has 2 pixels neither/);
  });

  it.each([
    [0x050505ff, "#050505"],
    [0xfffffaff, "#fffffa"],
    [0x00000080, "#00000080"],
  ])("begin just past a colour profile's drift (%#)", (rgba, name) => {
    const { message } = compare(painted(3, 1, [0, 0, 0x040404ff], [1, 0, 0xfbfbfbff], [2, 0, rgba]));
    expect(message).toContain(`1 pixel neither black nor white, the first at x 2, y 0 (${name})\n`);
  });

  it("include white on transparent, whose golden would be blank", () => {
    const { box, message } = compare(painted(2, 1, [0, 0, 0]), undefined, { update: true });
    expect(message).toMatch(/white on transparent/);
    expect(box.files()).toEqual([]);
    expect(compare(painted(1, 1, [0, 0, 0]), asPng(painted(1, 1))).message).toBeUndefined();
  });
});

describe("the failure's picture", () => {
  /** Of a screen whose first pixel is removed, and whose last one is added. */
  function pictureOf(width: number, height: number) {
    const { box } = compare(
      painted(width, height, [width - 1, height - 1]),
      asPng(painted(width, height, [0, 0])),
    );
    return PNG.sync.read(box.read(PICTURE));
  }

  it.each([
    [2, 1, 64],
    [5, 7, 64],
    [122, 250, 2],
    [128, 32, 4],
  ])("shows a change in each corner of %ix%i, enlarged %i times", (width, height, times) => {
    const picture = pictureOf(width, height);
    // The last of each colour are the screen's; the first are the caption's.
    const [added, removed] = [RED, BLUE].map((colour) => placesOf(colour, picture).slice(-(times ** 2)));
    const [first, last] = [removed[0], added.at(-1)];
    expect([last.x - first.x + 1, last.y - first.y + 1]).toEqual([width * times, height * times]);
  });

  it("stacks wide screens", () => {
    const { width, height } = pictureOf(256, 32);
    expect(width).toBeLessThan(2 * 256 * 2);
    expect(height).toBeGreaterThan(3 * 32 * 2);
  });

  it("adds a close-up of a large screen's change, wherever it is", () => {
    const { box } = compare(painted(501, 300, [500, 299]), asPng(painted(501, 300)));
    const picture = PNG.sync.read(box.read(PICTURE));
    const closeUp = (colour: number) => placesOf(colour, picture).filter(({ y }) => y > 400);
    // In the corner, the pixel has three neighbours. Each is 8 pixels a side.
    expect([closeUp(RED).length, closeUp(TINT).length]).toEqual([64, 3 * 64]);
  });
});

describe("the limit", () => {
  const claiming = (width: number, height: number) =>
    saveAs(new Uint8Array(), { depth: 1, colourType: 0, ink: [0], paper: [1], width, height, rows: 0 });

  it.each([
    [8000, 5000],
    [32_768, 1],
  ])("lets %ix%i through", (width, height) => {
    const screen = { width, height, data: new Uint8Array((width / 8) * height) };
    const { box } = compare(screen, undefined, { update: true });
    expect(compare(box.read("a.png"), box.read("a.png")).message).toBeUndefined();
  });

  it.each([
    [8000, 5001],
    [1, 32_769],
    [2 ** 32 - 1, 2 ** 32 - 1],
  ])("refuses %ix%i by its size alone", (width, height) => {
    const size = `${width}x${height}`;
    for (const screen of [claiming(width, height), { width, height, data: [] }]) {
      expect(compare(screen).message).toBe(
        `the picture is too large: ${size}, where the limit is 40,000,000 pixels in all and 32,768 pixels a side`,
      );
    }
    expect(compare(painted(1, 1), claiming(width, height)).message).toContain(`wrong size: ${size}`);
  });
});

it.each([
  [
    { width: 10, height: 2, data: new Uint8Array(20) },
    /20 bytes of data, where 10x2 takes 80 bytes as RGBA or 4 bytes as packed/,
  ],
  [{ data: new Uint8Array(4) }, /width is undefined/],
  [{ width: 1, height: 0.5, data: [0] }, /height is 0.5/],
  [{ width: 0, height: 1, data: [] }, /width is 0/],
  [{ width: 1, height: 1 }, /data is undefined/],
  [{ width: 1, height: 1, data: [0, 0, 256, 0] }, /data\[2\] is 256/],
  [{ width: 1, height: 1, data: new Float32Array(1) }, /of type Float32Array/],
  [Buffer.from("GIF89a"), /6 bytes that are not a PNG/],
  [asPng(painted(1, 1)).subarray(0, 40), /the picture is a broken PNG: it is cut short/],
  ["screen.png", /found "screen.png"; a PNG's bytes/],
])("refuses bad pixels, and keeps the golden (%#)", (screen, pattern) => {
  const golden = asPng(painted(1, 1));
  const { box, message } = compare(screen, golden, { update: true });
  expect(message).toMatch(pattern);
  expect(box.read("a.png")).toEqual(golden);
});
