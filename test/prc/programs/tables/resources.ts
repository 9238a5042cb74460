import { form, table } from "../kit/resources.js";
import { testFont } from "../kit/test-font.js";

export default [testFont, form(1000, [0, 0, 160, 160], [table(10, [2, 2, 110, 44], 4, [20, 14, 40, 25])])];
