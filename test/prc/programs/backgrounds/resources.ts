import * as r from "../kit/resources.js";

/** Each mix of modal and saving what is behind. */
export default [0, 1, 2, 3].map((mix) =>
  r.form(
    1000 + mix,
    [4, 4, 20, 16],
    [r.button(1, "", [2, 2, 10, 8]), r.selectorTrigger(2, "", [13, 12, 5, 3])],
    {
      modal: Boolean(mix & 1),
      saveBehind: Boolean(mix & 2),
    },
  ),
);
