// The host's side of the bare processor in core/.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { main } from "assemblyscript/asc";
import asconfig from "../../../asconfig.json" with { type: "json" };

const ENTRY = "test/prc/cpu/core/index.ts";
const PAGES = 272;
export const MEMORY_BYTES = 0x1000000;
const SUPERVISOR = 0x2000;
const SP = 15;

/** In the order of the vectors. */
export const REGISTERS = "d0 d1 d2 d3 d4 d5 d6 d7 a0 a1 a2 a3 a4 a5 a6 usp ssp sr pc".split(" ");
export type Registers = Record<string, number>;

/** Optimized as a core that ships is. Unless it is for `release`, it checks every index. */
export async function compileBare(target: "debug" | "release") {
  let binary: Uint8Array<ArrayBuffer> | undefined;
  const memory = ["--initialMemory", `${PAGES}`, "--maximumMemory", `${PAGES}`];
  const { error, stderr } = await main(["--target", target, ...memory], {
    readFile(name, folder) {
      const path = resolve(folder, name);
      if (path === resolve("asconfig.json")) return JSON.stringify({ ...asconfig, entries: [ENTRY] });
      return existsSync(path) ? readFileSync(path, "utf8") : null;
    },
    writeFile(name, contents) {
      if (name.endsWith(".wasm")) binary = contents as Uint8Array<ArrayBuffer>;
    },
  });
  if (error || !binary) throw new Error(`${error?.message}\n${stderr}`);
  return binary;
}

function unreachable(): never {
  throw new Error("The bare processor called its host.");
}

export class Bare {
  readonly core: Record<string, (...values: number[]) => number>;
  readonly bytes: Uint8Array;
  readonly view: DataView;

  constructor(module: WebAssembly.Module) {
    const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const imports: WebAssembly.Imports = {};
    for (const { module: from, name, kind } of WebAssembly.Module.imports(module))
      imports[from] = { ...imports[from], [name]: kind === "memory" ? memory : unreachable };
    this.core = new WebAssembly.Instance(module, imports).exports as Bare["core"];
    this.bytes = new Uint8Array(memory.buffer, this.core.base(), MEMORY_BYTES);
    this.view = new DataView(memory.buffer, this.core.base(), MEMORY_BYTES);
  }

  /** Unsigned. */
  get registers(): Registers {
    const { core } = this;
    const stacks = [core.register(SP), core.otherSp()];
    if (core.status() & SUPERVISOR) stacks.reverse();
    const general = Array.from({ length: SP }, (_, index) => core.register(index));
    const values = [...general, ...stacks, core.status(), core.pc()];
    return Object.fromEntries(REGISTERS.map((name, index) => [name, values[index] >>> 0]));
  }

  /** Those left out become 0. */
  set registers(values: Registers) {
    const { core } = this;
    const isSupervisor = values.sr & SUPERVISOR;
    core.setStatus(values.sr);
    for (let index = 0; index < SP; index++) core.setRegister(index, values[REGISTERS[index]]);
    core.setRegister(SP, isSupervisor ? values.ssp : values.usp);
    core.setOtherSp(isSupervisor ? values.usp : values.ssp);
    core.setPc(values.pc);
  }

  /** With no cycles to spend, it runs one instruction. */
  run(budget = 0, entry: "execute" | "runUntraced" = "execute") {
    this.core.setCycles(budget);
    const halt = this.core[entry]();
    return { halt, cycles: budget - this.core.cycles() };
  }
}
