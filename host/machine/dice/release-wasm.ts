// Where the dice core's bytes come from. The builds for browsers have packed-wasm.ts in its place.
import { inflate } from "../core.js";
import { DEFLATED_WASM } from "./generated/release.js";

export { MEMORY_PAGES } from "./generated/release.js";

export function loadReleaseWasm(): Promise<BufferSource> {
  return inflate(DEFLATED_WASM);
}
