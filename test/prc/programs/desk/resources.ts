import * as r from "../kit/resources.js";

export const name = "Desk";
export const creator = "p5De";

// The ids are those of main.c.
const [FORM, MENU, SURE] = [1000, 1000, 1000];
const [NAME, NOTES, FRUIT, SIZE, SIZES, ADD, ASK, WATCH, SPIN, SOLID, ZERO] = Array.from(
  { length: 11 },
  (_, at) => 10 + at,
);

export default [
  r.form(
    FORM,
    [0, 0, 160, 160],
    [
      r.title(name),
      r.label(100, "Name:", 4, 20),
      r.field(NAME, [40, 20, 116, 12], { maxCharacters: 31 }),
      r.label(101, "Notes:", 4, 36),
      r.field(NOTES, [40, 36, 116, 33], { maxCharacters: 200, singleLine: false }),
      r.label(102, "Size:", 4, 72),
      r.popupTrigger(SIZE, "Small", [40, 72, 44, 12]),
      r.list(SIZES, ["Small", "Large"], [40, 72, 44, 22], { usable: false }),
      r.popup(SIZE, SIZES),
      r.list(FRUIT, ["Apple", "<b>Banana</b>", "Cherry", "Damson", "Elder"], [4, 90, 80, 33]),
      r.checkbox(SOLID, "Solid", [4, 128, 50, 12]),
      ...[ADD, ASK, WATCH, SPIN].map((id, at) =>
        r.button(id, ["Add", "Ask", "Watch", "Spin"][at], [1 + 40 * at, 147, 36, 12]),
      ),
    ],
    { menu: MENU },
  ),
  r.menuBar(MENU, [
    { title: "Less", titleWidth: 30, width: 60, items: [[ZERO, "Zero"]] },
    {
      title: "More",
      titleWidth: 34,
      width: 60,
      items: [
        [ASK, "Ask"],
        [ADD, "Add One"],
      ],
    },
  ]),
  r.alert(SURE, "Zero", "Start again from 0?", ["Yes", "No"], { kind: "confirmation", defaultButton: 1 }),
];
