import { font } from "../kit/resources.js";
import { testFont } from "../kit/test-font.js";

export default [testFont, font(2, 2, { a: "##. #.. ##.", c: "#. #. #." }, "####. #..#. ####.")];
