import { readFileSync } from "node:fs";
import { compileWasm, imageOf } from "../support/compile-core.js";

/** A copy of the core in which one piece of the source is changed. */
export async function coreWithFault(file: string, sound: string, faulty: string) {
  const source = readFileSync(file, "utf8");
  if (!source.includes(sound)) throw new Error(`${file} no longer contains: ${sound}`);
  return imageOf(await compileWasm({ [file]: source.replace(sound, faulty) }));
}
