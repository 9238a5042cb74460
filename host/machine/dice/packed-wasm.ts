// For browsers, the build puts this in place of release-wasm.ts. It is smaller, and slower to load.
import { unpack } from "../packing/unpack.js";
import { PACKED_WASM } from "./generated/packed.js";

export { MEMORY_PAGES } from "./generated/packed.js";

export function loadReleaseWasm(): Promise<BufferSource> {
  return unpack(PACKED_WASM);
}
