import * as r from "../kit/resources.js";

export const name = "Big Trouble";
export const creator = "p5Tr";

// The ids are those of main.c.
const FORM = 1000;
const [ARM, FIRE, HELD, KEY, SECONDS] = [10, 11, 12, 13, 14];

export default [
  r.form(
    FORM,
    [0, 0, 160, 160],
    [
      r.title(name),
      ...[HELD, KEY, SECONDS].map((id, row) => r.field(id, [4, 20 + 14 * row, 100, 12], { editable: false })),
      r.button(ARM, "Arm", [1, 147, 36, 12]),
      r.button(FIRE, "Fire!", [43, 147, 36, 12]),
    ],
  ),
];
