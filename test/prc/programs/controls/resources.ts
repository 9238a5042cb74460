import * as r from "../kit/resources.js";
import { OWN_FONT as font, testFont } from "../kit/test-font.js";

export default [
  testFont,
  r.form(
    1000,
    [0, 0, 160, 160],
    [
      r.button(10, "ab", [3, 3, 18, 11], { font }),
      r.button(11, "ab", [28, 3, 18, 11], { font, frame: r.FRAME.bold }),
      r.button(12, "ab", [53, 3, 18, 11], { font, frame: r.FRAME.rectangle }),
      r.button(13, "ab", [78, 3, 18, 11], { font, frame: r.FRAME.none }),
      r.pushButton(14, "a", [3, 23, 12, 11], { font, group: 1, on: true }),
      r.pushButton(15, "b", [16, 23, 12, 11], { font, group: 1 }),
      r.pushButton(16, "c", [33, 23, 12, 11], { font }),
      r.selectorTrigger(17, "abc", [53, 23, 20, 11], { font }),
      r.repeatingButton(18, "a", [83, 23, 12, 11], { font }),
      r.checkbox(19, "abc", [3, 43, 40, 12], { font }),
      r.checkbox(20, "", [53, 43, 15, 12], { font, group: 2 }),
      r.checkbox(21, "", [73, 43, 15, 12], { font, group: 2, on: true }),
      r.popupTrigger(22, "abc", [3, 63, 40, 12], { font }),
      r.popupTrigger(23, "abc", [53, 63, 40, 12], { font, leftAnchor: false }),
      r.button(24, "", [3, 83, 18, 11], { enabled: false }),
      r.button(25, "", [28, 83, 18, 11], { usable: false }),
    ],
  ),
];
