// Compiles the program core. Run as a program, it builds the target that it is given.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Parser, Program } from "assemblyscript";
import type binaryenTypes from "assemblyscript/binaryen";
import asconfig from "../../assembly/prc/asconfig.json" with { type: "json" };
import { type Target, wrap, write } from "./generated-files.js";
import { layOutRelease } from "./packing/lay-out.js";
import { emitCalls, FIRST_SLOT } from "./palmos/calls.js";
import { emitStructures } from "./palmos/structures.js";
import { type Line, readLines } from "./resources/source.js";

/** Its asconfig.json's outFiles are here too. */
export const PROGRAM_FOLDER = "host/machine/prc/generated";
export const PROGRAM_PAGES: number = asconfig.options.initialMemory;

function linesOf(name: string): Line[] {
  const path = `roms-free-resources/palmos/${name}`;
  return readLines(path, readFileSync(path, "utf8"));
}

/** Gives the table of calls. */
export function generateProgramSources(): string[] {
  const { answers, names, host, table } = emitCalls(linesOf("calls.names"));
  write("assembly/generated/structures.ts", emitStructures(linesOf("structures.layout")));
  write("assembly/generated/calls.ts", answers);
  write("assembly/generated/call-names.ts", names);
  write(`${PROGRAM_FOLDER}/calls.ts`, host);
  return table;
}

/** An array of functions in the source would cost an object in memory for each. */
function fillTable(module: binaryenTypes.Module, binaryen: typeof binaryenTypes, table: string[]): void {
  const { name, initial } = binaryen.getTableInfo(module.getTableByIndex(0));
  if (initial > FIRST_SLOT) throw new Error(`the compiler's own ${initial} functions reach past FIRST_SLOT`);
  const functions = table.map((each) => binaryen.getExportInfo(module.getExport(each)).value);
  module.removeTable(name);
  module.addTable(name, FIRST_SLOT + table.length, FIRST_SLOT + table.length);
  module.addActiveElementSegment(name, "calls", functions, module.i32.const(FIRST_SLOT));
  for (const each of new Set([...table, "hasAnswer", "FIRST_SLOT"])) module.removeExport(each);
}

async function compile(target: Target): Promise<void> {
  const table = generateProgramSources();
  const [{ main }, { default: binaryen }, { emitInterfaces }, { dropAssertions }] = await Promise.all([
    import("assemblyscript/asc"),
    import("assemblyscript/binaryen"),
    import("./signatures.js"),
    import("./drop-assertions.js"),
  ]);
  const transform = {
    afterParse({ sources }: Parser): void {
      for (const source of sources) if (target === "release" && !source.isLibrary) dropAssertions(source);
    },
    afterInitialize(program: Program): void {
      const interfaces = { "assembly/prc/index": "ProgramExports", "assembly/prc/host": "ProgramCallbacks" };
      if (target === "release")
        write(`${PROGRAM_FOLDER}/signatures.ts`, emitInterfaces(program, interfaces, PROGRAM_FOLDER));
    },
    // Asyncify lets a system call wait in a plain loop. It knows the two ends of the stack by their
    // functions, which must therefore stay whole. The host's callbacks never wait.
    afterCompile(module: binaryenTypes.Module): void {
      fillTable(module, binaryen, table);
      binaryen.setPassArgument("asyncify-ignore-imports", "1");
      for (const name of ["suspend", "resume"]) {
        binaryen.setPassArgument("no-inline", `assembly/prc/kernel/task/${name}`);
        module.runPasses(["no-inline"]);
      }
      if (target === "release") module.optimize();
      module.runPasses(["asyncify"]);
    },
  };
  const { error, stderr } = await main(["--config", "assembly/prc/asconfig.json", "--target", target], {
    transforms: [transform as never],
  });
  const messages = stderr.toString();
  if (error || messages) throw new Error(messages || error?.message);
  if (target === "release") layOutRelease(PROGRAM_FOLDER);
  else wrap(PROGRAM_FOLDER, target, PROGRAM_PAGES);
}

/** In a process of its own, beside the other cores. */
export async function compileProgramCore(target: Target): Promise<void> {
  await promisify(execFile)(process.execPath, [
    ...process.execArgv,
    fileURLToPath(import.meta.url),
    target,
  ]).catch(({ stderr }: { stderr: string }) => Promise.reject(new Error(stderr)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await compile(process.argv[2] as Target).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
