// Compiles the resources and the AssemblyScript into the dice core, and wraps it as modules.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Parser, Program } from "assemblyscript";
import asconfig from "../../asconfig.json" with { type: "json" };
import { describedModules } from "./descriptions.js";
import { readFigures } from "./figures.js";
import { wrap, write } from "./generated-files.js";
import { layOutRelease } from "./packing/lay-out.js";
import { compileResources, readResourceFiles } from "./resources/compile.js";

/** asconfig.json's outFiles are here too. */
export const DICE = "host/machine/dice/generated";
export const DICE_PAGES: number = asconfig.options.initialMemory;
const GENERAL = "host/machine/generated";

export function generateSources(): void {
  const { names, ...modules } = compileResources(readResourceFiles(), readFigures());
  for (const [name, text] of Object.entries({ ...modules, ...describedModules() })) {
    write(`assembly/generated/${name}.ts`, text);
  }
  write(`${DICE}/names.ts`, names);
}

/** The core that ships, and the host's types of it. */
export async function compileRelease(): Promise<void> {
  const [{ main }, { emitInterfaces }, { dropAssertions }] = await Promise.all([
    import("assemblyscript/asc"),
    import("./signatures.js"),
    import("./drop-assertions.js"),
  ]);
  const transform = {
    afterParse({ sources }: Parser): void {
      for (const source of sources) if (!source.isLibrary) dropAssertions(source);
    },
    afterInitialize(program: Program): void {
      const device = { "assembly/os/exports": "DeviceExports", "assembly/device/host": "DeviceCallbacks" };
      const dice = { "assembly/index": "DiceExports", "assembly/apps/host": "GameCallbacks" };
      write(`${GENERAL}/signatures.ts`, emitInterfaces(program, device, GENERAL));
      write(`${DICE}/signatures.ts`, emitInterfaces(program, dice, DICE));
    },
  };
  const { error, stderr } = await main(["--target", "release"], { transforms: [transform as never] });
  const messages = stderr.toString();
  if (error || messages) throw new Error(messages || error?.message);
  layOutRelease(DICE);
  wrap(DICE, "release", DICE_PAGES);
}

/** The core that asserts its preconditions. It is compiled in a process of its own, beside the release. */
export async function compileDebug(): Promise<void> {
  await promisify(execFile)(process.execPath, [
    "node_modules/assemblyscript/bin/asc.js",
    "--target",
    "debug",
  ]);
  wrap(DICE, "debug", DICE_PAGES);
}
