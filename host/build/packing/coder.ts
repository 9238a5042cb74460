// Compiles the packer, which the build runs, and the unpacker, which ships.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { write } from "../generated-files.js";

export const CODER_SOURCE = "host/machine/packing";
export const PACKER = `${CODER_SOURCE}/generated/packer.wasm`;
export const UNPACKER_MODULE = `${CODER_SOURCE}/generated/unpacker.ts`;

async function compile(target: string): Promise<void> {
  await promisify(execFile)(process.execPath, [
    "node_modules/assemblyscript/bin/asc.js",
    ...["--config", `${CODER_SOURCE}/coder/asconfig.json`, "--target", target],
  ]);
}

export async function compileCoder(): Promise<void> {
  await compile("packer");
  await compile("unpacker");
  const unpacker = readFileSync(`${CODER_SOURCE}/generated/unpacker.wasm`);
  // Node's zlib gives other bytes in each version, and an embedded script must not depend on that.
  const { zlibAsync } = await import("@gfx/zopfli");
  const deflated = Buffer.from(await zlibAsync(unpacker, {})).toString("base64");
  write(UNPACKER_MODULE, `export const DEFLATED_UNPACKER: string = "${deflated}";`);
}
