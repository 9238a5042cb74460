// Where the program core's bytes come from. Node's builds have another source.
import { unpack } from "../packing/unpack.js";
import { PACKED_WASM } from "./generated/packed.js";

export function loadReleaseWasm(): Promise<BufferSource> {
  return unpack(PACKED_WASM);
}
