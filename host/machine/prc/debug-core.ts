// The program core with its assertions, for Gremlins. No script that a browser loads may import this.

import { CoreImage, inflate } from "../core.js";
import type { ProgramImage } from "./core.js";
import { DEFLATED_WASM, MEMORY_PAGES } from "./generated/debug.js";

export const DEBUG_PROGRAM_IMAGE: ProgramImage = new CoreImage(() => inflate(DEFLATED_WASM), MEMORY_PAGES);
