import { categories, form } from "../kit/resources.js";

export default [categories(1000, ["Unfiled", "Work", "Home"]), form(1000, [0, 0, 160, 160], [])];
