import { field, form } from "../kit/resources.js";

export default [form(1000, [0, 0, 160, 160], [field(10, [2, 2, 150, 11])])];
