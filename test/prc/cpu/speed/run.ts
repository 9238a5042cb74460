// `npx tsx test/prc/cpu/speed/run.ts`: the processor's speed on compiled C, and its size. It needs gcc-m68k-linux-gnu.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { compileBare as compileC } from "../../programs/kit/compile.js";
import { Bare, compileBare } from "../bare.js";

const CODE = 0x100000;
const STACK = 0x40000;
const ROM = 0x900000;
/** A hundredth of a second of a Palm V. */
const SLICE_CYCLES = 165_800;
const ROUNDS = 15;
const RUNS_IN_ROUND = 20;

const wasm = await compileBare("release");
const bare = new Bare(new WebAssembly.Module(wasm));
bare.core.protect(CODE);
bare.bytes.set(compileC(fileURLToPath(new URL("work.c", import.meta.url))), CODE);

/** Until it returns, which takes it out of RAM. Gives the number of slices. */
function work(sliceCycles: number) {
  bare.registers = { pc: CODE, usp: STACK };
  bare.view.setUint32(STACK, ROM);
  let slices = 1;
  while (!bare.run(sliceCycles).halt) slices++;
  return slices;
}

function round() {
  const start = process.cpuUsage();
  for (let run = 0; run < RUNS_IN_ROUND; run++) work(SLICE_CYCLES);
  const { user, system } = process.cpuUsage(start);
  return (instructions * RUNS_IN_ROUND) / (user + system);
}

const instructions = work(0);
const speeds = Array.from({ length: ROUNDS }, round).sort((one, other) => one - other);
const [slowest, median, fastest] = [0, ROUNDS >> 1, ROUNDS - 1].map((at) => speeds[at].toFixed(0));
console.log(`${instructions} instructions give 0x${bare.registers.d0.toString(16)}`);
console.log(`${median} million instructions a second of CPU time (rounds from ${slowest} to ${fastest})`);
console.log(`${wasm.length} bytes, ${gzipSync(wasm, { level: 9 }).length} gzipped`);
