// For Node, the build puts this in place of host/machine/prc/release-wasm.ts. Unpacking the core there takes
// as long as all the rest of a program's start.
import { readFileSync } from "node:fs";

export async function loadReleaseWasm(): Promise<WebAssembly.Module> {
  // Handing it to another thread takes longer than the work does.
  return new WebAssembly.Module(readFileSync(new URL("./prc.wasm", import.meta.url)));
}
