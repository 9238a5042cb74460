// Unpacks a core in a browser. Deflate would leave each about half as large again.
import { fromBase64 } from "../base64.js";
import { inflate } from "../core.js";
import { inSlices, type Job, nextTask } from "../job.js";
import { DEFLATED_UNPACKER } from "./generated/unpacker.js";
import { MODULE_AT, PACKED_AT } from "./protocol.js";

/** What the packer and the unpacker export. */
export interface Coder {
  memory: WebAssembly.Memory;
  run(bytes: number): number;
}

/** Few, because each of the first bytes touches several new pages of memory. */
const BYTES_PER_STEP = 16;

/** Gives the end of what the coder has written. */
function* runCoder({ run }: Coder): Job<number> {
  for (;;) {
    const end = run(BYTES_PER_STEP);
    if (end) return end;
    yield;
  }
}

/** Nothing keeps the unpacker afterwards, so its memory is freed. */
export async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const module = await WebAssembly.compile(await inflate(DEFLATED_UNPACKER));
  const coder = (await WebAssembly.instantiate(module)).exports as unknown as Coder;
  const memory = new Uint8Array(coder.memory.buffer);
  memory.set(fromBase64(base64), PACKED_AT);
  await nextTask();
  return memory.slice(MODULE_AT, await inSlices(runCoder(coder)));
}
