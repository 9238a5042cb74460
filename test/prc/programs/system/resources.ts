import { fileURLToPath } from "node:url";
import { compileBare } from "../kit/compile.js";
import { raw } from "../kit/resources.js";

export default [raw("libr", 0, compileBare(fileURLToPath(new URL("library.c", import.meta.url))))];
