import { field, form } from "../kit/resources.js";
import { OWN_FONT as font, testFont } from "../kit/test-font.js";

export default [
  testFont,
  form(
    1000,
    [0, 0, 160, 160],
    [
      field(10, [2, 2, 50, 9], { font, maxCharacters: 10 }),
      field(11, [2, 20, 40, 24], { font, singleLine: false, hasScrollBar: true, maxCharacters: 200 }),
      field(12, [2, 50, 40, 9], { font, editable: false, underline: 0, rightAligned: true }),
      field(13, [2, 70, 40, 9], { font, numeric: true, underline: 2 }),
      field(14, [2, 90, 30, 8], { font, singleLine: false, dynamicSize: true }),
    ],
  ),
];
