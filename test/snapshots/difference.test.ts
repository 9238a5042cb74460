import { PNG } from "pngjs";
import { expect, it } from "vitest";
import { describeControls, describePixels, measure, textCrop } from "../../host/node/snapshots/difference.js";
import { failurePicture } from "../../host/node/snapshots/failure-picture.js";
import { withPixelsFlipped } from "./pictures.js";

const BLANK = new Uint8Array(3200);
const FRAMES = {
  expected: withPixelsFlipped(BLANK, [10, 20], [11, 20]),
  actual: withPixelsFlipped(BLANK, [10, 20], [12, 21], [15, 21]),
};

it("counts, bounds and places the changed pixels", () => {
  const controls = [
    { role: "text", name: "Panel", x: 0, y: 0, width: 13, height: 100 },
    { role: "button", name: "Roll", x: 12, y: 21, width: 1, height: 5 },
  ];
  const difference = measure(FRAMES, controls);
  expect(describePixels(difference)).toBe("3 pixels differ (2 added, 1 removed) in a 5x2 box at x 11, y 20");
  expect(describeControls(difference)).toBe("1 in text 'Panel', 1 in button 'Roll', 1 outside any control");
});

it("counts a button's frame as the button's", () => {
  const button = { role: "button", name: "Roll", x: 12, y: 21, width: 3, height: 5 };
  expect(measure(FRAMES, [button]).controls).toEqual([{ role: "button", name: "Roll", pixels: 3 }]);
});

it("crops the change as text", () => {
  expect(textCrop(FRAMES, measure(FRAMES, []).box).join("\n")).toBe(
    `x 8 to 18 (+ added, - removed, # unchanged ink):
y 17  ...........
y 18  ...........
y 19  ...........
y 20  ..#-.......
y 21  ....+..+...
y 22  ...........
y 23  ...........
y 24  ...........`,
  );
});

it.each([
  [
    [159, 0],
    [0, 159],
  ],
  [
    [0, 0],
    [159, 159],
  ],
  [
    [80, 50],
    [0, 140],
    [159, 140],
  ],
])("keeps the crop of a wide change small, with a change in it (%j)", (...places) => {
  const frames = { expected: BLANK, actual: withPixelsFlipped(BLANK, ...places) };
  const [heading, ...rows] = textCrop(frames, measure(frames, []).box);
  expect(heading).toMatch(/^part of it/);
  expect(rows).toHaveLength(24);
  expect(rows.join("\n")).toMatch(/^(y \d+ +[.+]{80}\n?)+$/);
  expect(rows.join("")).toContain("+");
});

it("tints the paper round a change, alike at either size", () => {
  const frames = { expected: BLANK, actual: withPixelsFlipped(BLANK, [0, 0], [159, 80], [79, 159]) };
  const [small, large] = [1, 4].map((scale) => PNG.sync.read(failurePicture(frames, scale)));
  const colour = ({ data, width }, x, y) => data.readUIntBE((y * width + x) * 4, 3);
  let [tinted, unlike] = [0, 0];
  for (let y = 0; y < large.height; y++) {
    for (let x = 0; x < large.width; x++) {
      if (colour(large, x, y) !== colour(small, x >> 2, y >> 2)) unlike++;
      if (colour(large, x, y) === 0xffe882) tinted++;
    }
  }
  expect([unlike, tinted / 16]).toEqual([0, 4 * 4 + 4 * 7 + 7 * 4 - 3]);
});

it("draws added ink red and removed ink blue, between the expected and the actual screen", () => {
  const { width, data } = PNG.sync.read(failurePicture(FRAMES));
  const panelsAt = (x, y) =>
    [4, 168, 332].map((left) =>
      data.toString("hex", ...[0, 3].map((end) => ((11 + y) * 4 * width + (left + x) * 4) * 4 + end)),
    );
  expect(panelsAt(12, 21)).toEqual(["ffffff", "dc1e14", "000000"]);
  expect(panelsAt(11, 20)).toEqual(["000000", "005aff", "ffffff"]);
  expect(panelsAt(10, 20)).toEqual(["000000", "bebebe", "000000"]);
});
