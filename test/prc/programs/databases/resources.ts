import { raw, string, stringList } from "../kit/resources.js";

export default [
  string(1000, "first"),
  string(1001, "second"),
  stringList(1000, "item ", ["a", "", "ccc"]),
  raw("blob", 7, [1, 2, 3]),
];
