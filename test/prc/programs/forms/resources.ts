import * as r from "../kit/resources.js";
import { OWN_FONT, testFont } from "../kit/test-font.js";

export default [
  testFont,
  r.bitmap(14, "#### #..# ####"),
  r.form(
    1000,
    [0, 0, 160, 160],
    [
      r.title("Forms"),
      r.label(11, "label", 2, 20, { font: OWN_FONT }),
      r.button(12, "", [40, 20, 20, 10]),
      r.gadget(13, [70, 20, 10, 10]),
      r.formBitmap(14, 30, 22),
      r.field(15, [2, 40, 50, 11]),
      r.list(16, ["", ""], [60, 40, 30, 22]),
      r.scrollBar(17, [150, 20, 7, 60]),
      r.table(18, [2, 70, 40, 22], 2, [20]),
      r.popupTrigger(19, "", [100, 40, 30, 12]),
      r.popup(19, 16),
      r.shiftIndicator(140, 150),
      r.label(22, "hid", 2, 100, { font: OWN_FONT, usable: false }),
    ],
    { help: 1000 },
  ),
  r.form(
    1100,
    [2, 110, 156, 48],
    [r.title(""), r.button(31, "", [4, 30, 30, 12]), r.button(32, "", [44, 30, 30, 12])],
    { modal: true, defaultButton: 32 },
  ),
  r.form(1200, [0, 0, 160, 160], [r.title("")]),
  r.alert(1000, "Ask", "One line", ["Yes", "No"], { kind: "confirmation", defaultButton: 1 }),
  r.alert(1001, "Tell", "^1 and ^2\n^3\nmore", ["OK"]),
  r.string(1000, "Help"),
];
