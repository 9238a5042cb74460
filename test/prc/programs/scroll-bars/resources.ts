import { form, scrollBar } from "../kit/resources.js";

export default [
  form(
    1000,
    [0, 0, 160, 160],
    [scrollBar(10, [10, 10, 7, 60], { max: 20, page: 5 }), scrollBar(11, [40, 10, 7, 60])],
  ),
];
