import { sandbox } from "../../cli/sandbox.js";
import { programFile } from "../support.js";

export const CRASH = /The program crashed: .* at 0x7F000000/;

/** A folder with lights.prc and trouble.prc in it. */
export const withPrograms = (files = {}) =>
  sandbox({ "lights.prc": programFile("sample"), "trouble.prc": programFile("trouble"), ...files });
