import { expect, test } from "vitest";
import { Wording } from "../../../host/browser/prc/wording.js";

const control = (role, name, x, y, width = 30) => ({
  role,
  name,
  x,
  y,
  width,
  height: 12,
  id: 1,
  item: 0,
  enabled: true,
  value: null,
});
const drawn = (text, x, y, font = 0) => ({ text, x, y, font, width: 5 * text.length, height: 11 });
const buttonsOf = (wording: Wording) =>
  wording.controls.filter(({ role }) => role === "button").map((each) => wording.nameOf(each));

test("figures drawn on blank buttons are read with their row", () => {
  const wording = new Wording(
    [
      control("button", "Tea", 30, 20),
      control("button", "selector 7", 0, 20),
      control("button", "selector 8", 62, 20),
    ],
    [drawn("$50", 64, 20), drawn("Tea", 32, 20), drawn("3", 2, 20)],
  );
  expect(wording.lines()).toEqual(["3 Tea $50"]);
  expect(buttonsOf(wording)).toEqual(["Tea", "3, Tea", "$50, Tea"]);
});

test("a figure that touches a label is kept, and letters drawn one by one are joined", () => {
  const wording = new Wording(
    [control("text", "$", 0, 20, 5)],
    [drawn("$", 0, 20), drawn("1", 5, 20), drawn("2", 10, 20)],
  );
  expect(wording.lines()).toEqual(["$ 12"]);
});

test("an arrow from a font of symbols names its button", () => {
  expect(buttonsOf(new Wording([control("button", "button 5", 0, 20)], [drawn("\x02", 2, 20, 5)]))).toEqual([
    "Down",
  ]);
});

test("a screen with no controls can be tapped", () => {
  const wording = new Wording([], [drawn("Tap to go on", 40, 80)]);
  expect([buttonsOf(wording), wording.lines()]).toEqual([["Screen"], ["Tap to go on"]]);
});
