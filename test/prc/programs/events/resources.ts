import { form } from "../kit/resources.js";

export default [form(1000, [0, 0, 160, 160], []), form(1100, [20, 30, 100, 100], [], { modal: true })];
