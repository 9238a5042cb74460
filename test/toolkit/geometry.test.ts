// Every figure here was measured on Palm OS 3.3.
import { describe, expect, test } from "vitest";
import type { Machine } from "../../host/machine/dice/index.js";
import { bankWin, chooseFromMenu, control, press, sitDown, switchOn, tap, type } from "../support/play.js";
import {
  art,
  type Box,
  boundsOf,
  box,
  column,
  expectArt,
  grown,
  hasInk,
  inverted,
  lettering,
  mirrored,
  pattern,
  row,
  widthOf,
} from "./pixels.js";

const solid = (area: Box) => pattern(area, () => true);

function expectSolid(machine: Machine, area: Box) {
  expectArt(machine, area.x, area.y, solid(area));
}

/** One corner's art, at all four corners of an area. */
function expectCorners(machine: Machine, { x, y, width, height }: Box, corner: string[]) {
  const [right, bottom] = [x + width - corner[0].length, y + height - corner.length];
  expectArt(machine, x, y, corner);
  expectArt(machine, right, y, mirrored(corner));
  expectArt(machine, x, bottom, corner.toReversed());
  expectArt(machine, right, bottom, mirrored(corner).toReversed());
}

function expectLabel(machine: Machine, name: string, white = false) {
  const { x, y, width, height } = control(machine, name);
  const label = lettering("standard", name);
  const left = x + Math.ceil((width - label[0].length) / 2);
  expectArt(machine, left, y + Math.floor((height - 11) / 2), white ? inverted(label) : label);
}

function expectShadowedFrame(machine: Machine, { x, y, width, height }: Box) {
  expectSolid(machine, box(x, y - 1, width, 1));
  expectSolid(machine, box(x - 1, y, 1, height));
  expectSolid(machine, box(x + width, y, 1, height + 1));
  expectSolid(machine, box(x + width + 1, y + 1, 1, height - 1));
  expectSolid(machine, box(x, y + height, width + 1, 1));
  expectSolid(machine, box(x + 1, y + height + 1, width - 1, 1));
}

async function opened(item: string) {
  const machine = await sitDown();
  chooseFromMenu(machine, item);
  return machine;
}

async function afterWin() {
  const machine = await sitDown();
  bankWin(machine);
  return machine;
}

test("the title is a black tab on a two-pixel rule, and does not invert", async () => {
  const machine = await sitDown();
  expect(row(machine, 0, 0, 30)).toBe(`.${"#".repeat(27)}..`);
  expect(row(machine, 0, 1, 30)).toBe(`${"#".repeat(29)}.`);
  expectArt(machine, 3, 2, inverted(lettering("bold", "5000")));
  expectSolid(machine, box(0, 13, 160, 2));
  expect(hasInk(machine, box(0, 15, 160, 1))).toBe(false);
  const { frame } = machine;
  machine.penDown(10, 6);
  expect(machine.frame).toEqual(frame);
});

test.each([
  ["Players", () => switchOn()],
  ["Game Over", afterWin],
  ["Preferences", () => opened("Preferences")],
  ["Total Wins", () => opened("Total Wins")],
  ["Rules", () => opened("Rules")],
  ["About 5000", () => opened("About")],
])("%s is a full-width dialog on the bottom edge", async (title, open) => {
  const machine = await open();
  const { x, y, width } = control(machine, title, "title");
  expect([x, width]).toEqual([2, 156]);
  expectSolid(machine, box(2, y - 2, 156, 2));
  expectSolid(machine, box(0, y + 11, 160, 1));
  expect(hasInk(machine, box(2, y + 12, 156, 1))).toBe(false);
  expectArt(
    machine,
    2 + Math.ceil((156 - widthOf("bold", title)) / 2),
    y,
    inverted(lettering("bold", title)),
  );
  for (const side of [0, 158]) expectSolid(machine, box(side, y, 2, 158 - y));
  const corner = ["##.", "###", ".##", "..#"];
  expectArt(machine, 0, 156, corner);
  expectArt(machine, 157, 156, mirrored(corner));
  expectSolid(machine, box(2, 158, 156, 2));
});

test("a dialog has round top corners, and leaves what lies behind undimmed", async () => {
  const machine = await sitDown();
  const above = art(machine, box(0, 0, 160, 70));
  press(machine, "calculator");
  const { y } = control(machine, "Total Wins");
  expect(art(machine, box(0, 0, 160, y - 2))).toEqual(above.slice(0, y - 2));
  expectArt(machine, 0, y - 2, ["..##", ".###", "####"]);
  expectArt(machine, 156, y - 2, ["##..", "###.", "####"]);
});

test("the i is a white disc, and a white letter on black when pressed", async () => {
  const machine = await switchOn();
  const icon = control(machine, "Tips");
  expect(boundsOf(icon)).toEqual([146, control(machine, "Players").y, 10, 10]);
  const disc = art(machine, icon);
  expect([disc[0][0], disc[0][4], disc[5], disc[9][9]]).toEqual(["#", ".", "....##....", "#"]);
  machine.penDown(150, icon.y + 5);
  expect(art(machine, icon)[5]).toBe("####..####");
});

describe("buttons", () => {
  test("a button has a round frame outside its bounds, and a centred label", async () => {
    const machine = await switchOn();
    expectCorners(machine, grown(control(machine, "OK"), 1), [
      "...#####",
      ".##.....",
      ".#......",
      "#.......",
      "#.......",
    ]);
    for (const name of ["OK", "Palm"]) expectLabel(machine, name);
  });

  test("a pressed button is black with a white label", async () => {
    const machine = await switchOn();
    machine.penDown(20, 146);
    expectCorners(machine, grown(control(machine, "OK"), 1), [
      "...#####",
      ".#######",
      ".#######",
      "########",
      "########",
    ]);
    expectLabel(machine, "OK", true);
  });

  test("push buttons share square frames, and the chosen one is black", async () => {
    const machine = await opened("Preferences");
    const [two, three] = ["2", "3"].map((name) => control(machine, name, "radio"));
    expect(three.x).toBe(two.x + two.width + 1);
    expectCorners(machine, grown(three, 1), ["###", "#..", "#.."]);
    expectCorners(machine, grown(two, 1), ["###", "###", "###"]);
    expectLabel(machine, "2", true);
    expectLabel(machine, "3");
    machine.penDown(three.x, three.y);
    expectLabel(machine, "2");
    expectLabel(machine, "3", true);
  });

  test("a checkbox is a square of 8, with a tick through its corner", async () => {
    const machine = await opened("Preferences");
    const { x, y } = control(machine, "Make It Good");
    expectArt(machine, x + 17, y, lettering("bold", "Make It Good"));
    for (const [right, down] of [
      [4, 4],
      [6, 7],
      [11, 1],
    ])
      expect(row(machine, x + right, y + down, 1)).toBe("#");
    tap(machine, "Make It Good");
    expectArt(machine, x + 2, y + 2, ["########", ...new Array(6).fill("#......#"), "########"]);
  });
});

describe("popups", () => {
  test("a trigger is a triangle and a label, and inverts its bounds when pressed", async () => {
    const machine = await opened("Preferences");
    const trigger = control(machine, "Play To");
    expectArt(machine, trigger.x + 3, trigger.y + 4, ["########", ".######.", "..####..", "...##..."]);
    expectArt(machine, trigger.x + 15, trigger.y, lettering("standard", "5000"));
    const normal = art(machine, trigger);
    machine.penDown(trigger.x, trigger.y);
    expect(art(machine, trigger)).toEqual(inverted(normal));
  });

  test("a list has rows of 11 in a shadowed frame, with the choice inverted", async () => {
    const machine = await opened("Preferences");
    tap(machine, "Play To");
    const { x, y, width } = control(machine, "3000");
    expectShadowedFrame(machine, box(x, y, width, 33));
    expectArt(machine, x + 2, y, lettering("standard", "3000"));
    expectArt(machine, x + 2, y + 11, inverted(lettering("standard", "5000")));
    expectSolid(machine, box(x, y + 11, width, 1));
    expectArt(machine, x + 2, y + 22, lettering("standard", "10000"));
  });
});

test("a field has a dotted underline, a cursor 2 wide, and an inverted selection", async () => {
  const machine = await switchOn();
  const { x, y, width } = control(machine, "Name");
  const dotted = (from: number) => pattern(box(from, y + 10, x + width - from, 1), (at) => at % 2 === 0);
  const selected = widthOf("standard", "Player 1");
  expectArt(machine, x, y, inverted(lettering("standard", "Player 1")).slice(0, 10));
  expect(row(machine, x, y + 10, 10)).toBe(inverted(dotted(x))[0].slice(0, 10));
  expectArt(machine, x + selected, y + 10, dotted(x + selected));
  expect(hasInk(machine, box(x + selected, y, 4, 10))).toBe(false);
  type(machine, "Ab");
  expectSolid(machine, box(x + 9, y, 2, 11));
  expect(hasInk(machine, box(x + 11, y, 4, 10))).toBe(false);
  machine.advance(500);
  expectArt(machine, x, y + 10, dotted(x));
});

test("the menu has the Palm's bar, pull-down, separator and shortcuts", async () => {
  const machine = await sitDown();
  press(machine, "menu");
  expect(boundsOf(control(machine, "Game"))).toEqual([5, 1, widthOf("bold", "Game") + 7, 12]);
  expectArt(machine, 9, 1, inverted(lettering("bold", "Game")));
  const first = control(machine, "New Game");
  expect([first.x, first.y, first.height]).toEqual([6, 14, 11]);
  expectShadowedFrame(machine, box(6, 14, first.width, 5 * 11 + 5));
  expectArt(machine, 9, 14, lettering("bold", "New Game"));
  const lastColumn = 5 + first.width;
  expectArt(machine, lastColumn - 9, 14, lettering("bold", "N"));
  expect([20, 19].map((left) => hasInk(machine, box(lastColumn - left, 14, 1, 11)))).toEqual([false, true]);
  const separator = box(6, 47, first.width, 5);
  expectArt(
    machine,
    6,
    47,
    pattern(separator, (x, y) => y === 49 && x % 2 === 0),
  );
  const normal = art(machine, first);
  machine.penDown(20, 18);
  expect(art(machine, first)).toEqual(inverted(normal));
  machine.penMove(150, 100);
  machine.penUp();
  expectShadowedFrame(machine, box(1, 1, 157, 12));
});

test("an alert's top, icon, message and buttons follow from its lines", async () => {
  const asking = await sitDown();
  tap(asking, "Roll");
  chooseFromMenu(asking, "New Game");
  const telling = await sitDown({ edition: "demo" });
  chooseFromMenu(telling, "Preferences");
  tap(telling, "3");
  for (const machine of [asking, telling]) {
    const [title, message, ...buttons] = machine.controls();
    const top = 110 - 11 * Math.max(message.height / 11, 2);
    expect(title.y - 2).toBe(top);
    expectArt(machine, 34, top + 21, lettering("bold", message.name.split(" ")[0]));
    const inked = [
      box(2, top + 14, 8, 30),
      box(10, top + 21, 1, 16),
      box(10, top + 14, 16, 7),
      box(10, top + 21, 16, 1),
    ];
    expect(inked.map((area) => hasInk(machine, area))).toEqual([false, true, false, true]);
    expect(buttons.map(boundsOf)).toEqual(buttons.map((_, index) => [7 + 42 * index, 140, 36, 13]));
  }
});

test("Tips has eleven bold lines, Done, and arrows that grey at the ends", async () => {
  const machine = await opened("Preferences");
  tap(machine, "Tips");
  const [title, text] = machine.controls();
  expect([title.name, title.y, text.x, text.y, text.height]).toEqual(["Tips", 2, 7, 18, 121]);
  expectArt(machine, 7, 18, lettering("bold", text.name.split(" ")[0]));
  expect(boundsOf(control(machine, "Done"))).toEqual([7, 142, 37, 12]);
  const up = (x: number, y: number) => Math.abs(x - 151) <= y - 143;
  const down = (x: number, y: number) => Math.abs(x - 151) <= 156 - y;
  expectArt(
    machine,
    146,
    143,
    pattern(box(146, 143, 11, 6), (x, y) => up(x, y) && (x + y) % 2 === 0),
  );
  expectArt(machine, 146, 151, pattern(box(146, 151, 11, 6), down));
  tap(machine, "Scroll down", "Scroll down", "Scroll down");
  expectArt(machine, 146, 143, pattern(box(146, 143, 11, 6), up));
  expectArt(
    machine,
    146,
    151,
    pattern(box(146, 151, 11, 6), (x, y) => down(x, y) && (x + y) % 2 === 0),
  );
});

describe("the keyboard", () => {
  /** The upright lines between two level ones. */
  const uprights = (machine: Machine, top: number, bottom: number, from = 2, to = 157) =>
    [...Array(160).keys()].filter(
      (x) => x >= from && x <= to && !column(machine, x, top, bottom - top).includes("."),
    );

  test("the letters lie on the Palm's grid", async () => {
    const machine = await switchOn();
    press(machine, "backspace", "keyboard");
    expect(control(machine, "Keyboard").y).toBe(14);
    expect(boundsOf(control(machine, "Name")).slice(0, 2)).toEqual([3, 26]);
    for (const y of [79, 93, 107, 121, 135]) expectSolid(machine, box(0, y, 160, 1));
    expect([79, 93, 107, 121].map((top) => uprights(machine, top, top + 14).join(" "))).toEqual([
      "14 27 40 53 66 79 92 105 118 131",
      "17 30 43 56 69 82 95 108 121 134 146",
      "22 35 48 61 74 87 100 113 126 139",
      "31 132 145",
    ]);
    expect(boundsOf(control(machine, "Done"))).toEqual([7, 140, 38, 13]);
    expect(["abc", "123", "Int'l"].map((name) => boundsOf(grown(control(machine, name), 1)))).toEqual([
      [50, 139, 21, 15],
      [70, 139, 21, 15],
      [90, 139, 20, 15],
    ]);
  });

  test("the digits lie in the Palm's three blocks", async () => {
    const machine = await switchOn();
    press(machine, "digits");
    expect(uprights(machine, 83, 135, 2, 49)).toEqual([4, 15, 26, 37, 48]);
    expect(uprights(machine, 73, 137)).toEqual([51, 70, 89, 108]);
    expect(uprights(machine, 83, 135, 109)).toEqual([111, 155]);
    for (const y of [73, 89, 105, 121, 137]) expectSolid(machine, box(51, y, 58, 1));
    for (const y of [83, 96, 109, 122, 135]) for (const x of [4, 111]) expectSolid(machine, box(x, y, 45, 1));
  });
});
