// Compiles AssemblyScript as the debug core is, without writing a file.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { main } from "assemblyscript/asc";
import asconfig from "../../asconfig.json" with { type: "json" };
import { CoreImage } from "../../host/machine/core.js";

/** `edits` gives other contents to some files. An `entry` stands in place of the dice core's. */
export async function compileWasm(edits: Record<string, string>, entry?: string) {
  const edited = new Map(Object.entries(edits).map(([file, text]) => [resolve(file), text]));
  if (entry) edited.set(resolve("asconfig.json"), JSON.stringify({ ...asconfig, entries: [entry] }));
  let binary: Uint8Array | undefined;
  const { error, stderr } = await main(["--target", "debug", "--optimizeLevel", "1"], {
    readFile(name, folder) {
      const path = resolve(folder, name);
      try {
        return edited.get(path) ?? readFileSync(path, "utf8");
      } catch {
        return null;
      }
    },
    writeFile(name, contents) {
      if (name.endsWith(".wasm")) binary = contents as Uint8Array;
    },
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return binary;
}

export const imageOf = (wasm: Uint8Array) => new CoreImage(async () => wasm, asconfig.options.initialMemory);
