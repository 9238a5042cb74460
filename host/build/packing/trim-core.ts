// Cuts a core down to what one script calls, under the names that the script calls it by.
import asconfig from "../../../asconfig.json" with { type: "json" };
import {
  importsIn,
  Reader,
  type Section,
  SectionId,
  sectionsOf,
  sized,
  vector,
  withSections,
} from "./binary.js";
import { orderFunctions } from "./function-order.js";
import { layOut } from "./lay-out.js";

/** Gives the script's name for a function, or nothing if it never mentions it. */
export type Naming = (name: string) => string | undefined;

const nameField = (name: string): Buffer => sized(Buffer.from(name));

function namedExports(section: Buffer, naming: Naming): Buffer {
  const reader = new Reader(section);
  const entries = reader.list((): Buffer[] => {
    const name = naming(String(reader.sized()));
    const start = reader.at;
    // Its kind and its number.
    reader.number();
    reader.number();
    return name ? [Buffer.concat([nameField(name), section.subarray(start, reader.at)])] : [];
  });
  return vector(entries.flat());
}

function namedImports(section: Buffer, naming: Naming): Buffer {
  return vector(
    importsIn(section).map(({ module, name, description }) =>
      Buffer.concat([nameField(module), nameField(naming(name) ?? name), description]),
    ),
  );
}

/** No function that stays is compiled anew, so it is as fast as it was. */
async function withoutDeadCode(wasm: Buffer): Promise<Buffer> {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const { Features } = binaryen;
  // These are global, and a compile in this process changes them: the script must be the same with or without one.
  binaryen.setOptimizeLevel(asconfig.options.optimizeLevel);
  binaryen.setShrinkLevel(asconfig.options.shrinkLevel);
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  const module = binaryen.readBinary(wasm);
  module.setFeatures(
    Features.SIMD128 |
      Features.BulkMemory |
      Features.BulkMemoryOpt |
      Features.SignExt |
      Features.NontrappingFPToInt |
      Features.MutableGlobals,
  );
  module.runPasses(["remove-unused-module-elements"]);
  const result = Buffer.from(module.emitBinary());
  module.dispose();
  return result;
}

export async function trimCore(wasm: Buffer, naming: Naming): Promise<Buffer> {
  const named = sectionsOf(wasm).map(({ id, bytes }): Section => {
    if (id === SectionId.Exports) return { id, bytes: namedExports(bytes, naming) };
    return { id, bytes: id === SectionId.Imports ? namedImports(bytes, naming) : bytes };
  });
  const live = await withoutDeadCode(withSections(wasm, named));
  return layOut(withSections(live, orderFunctions(sectionsOf(live))));
}
