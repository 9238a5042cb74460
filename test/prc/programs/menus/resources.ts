import { form, menuBar } from "../kit/resources.js";

// The titles and items are blank, so that pictures have no glyphs.
export default [
  form(1000, [0, 0, 160, 160], [], { menu: 1000 }),
  menuBar(1000, [
    {
      title: " ",
      titleWidth: 20,
      width: 30,
      items: [
        [100, " "],
        [101, "-"],
        [102, "  "],
      ],
    },
    {
      title: "  ",
      titleWidth: 24,
      width: 60,
      items: [
        [200, "Cut", "X"],
        [201, "Undo", "U"],
      ],
    },
  ]),
  menuBar(1100, [{ title: "Other", titleWidth: 36, width: 50, items: [[300, "Exit", "X"]] }]),
];
