import { categories, form, list, popupTrigger } from "../kit/resources.js";

export default [
  categories(1000, ["Unfiled", "Work", "Home"]),
  form(
    1000,
    [0, 0, 160, 160],
    [
      popupTrigger(10, "", [80, 0, 80, 13], { leftAnchor: false }),
      list(11, [], [86, 1, 72, 11], { usable: false }),
    ],
  ),
];
