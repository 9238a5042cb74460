// The dice core with its assertions, for Gremlins. No script that a browser loads may import this.

import { CoreImage, inflate } from "../core.js";
import type { DiceImage } from "./core.js";
import { DEFLATED_WASM, MEMORY_PAGES } from "./generated/debug.js";

export const DEBUG_IMAGE: DiceImage = new CoreImage(() => inflate(DEFLATED_WASM), MEMORY_PAGES);
