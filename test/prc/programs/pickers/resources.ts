import { form } from "../kit/resources.js";

export default [form(1000, [0, 0, 160, 160], [])];
