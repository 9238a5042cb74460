import { form, list, popup, popupTrigger } from "../kit/resources.js";
import { OWN_FONT as font, testFont } from "../kit/test-font.js";

export default [
  testFont,
  form(
    1000,
    [0, 0, 160, 160],
    [
      list(10, ["a", "bb", "ccc"], [2, 2, 30, 24], { font }),
      list(11, [..."abcdefghij"], [50, 2, 40, 32], { font }),
      list(12, [], [2, 50, 30, 16], { font }),
      popupTrigger(13, "one", [2, 100, 40, 12], { font }),
      list(14, ["one", "two", "three"], [10, 100, 36, 24], { font, usable: false }),
      popup(13, 14),
    ],
  ),
];
