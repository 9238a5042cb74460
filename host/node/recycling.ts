// Starts a core for each of many short scripts, without instantiating it or building its tables again.
import { Core, type Image } from "../machine/core.js";
import type { DeviceCallbacks, DeviceExports } from "../machine/generated/signatures.js";

/** Small enough to stay in the processor's nearest cache. */
const PAGE_BYTES = 16 * 1024;
const BLANK_PAGE = new Uint8Array(PAGE_BYTES);

interface SpareMemory {
  /** Whether the core leaves this stretch alone until it solves a game. */
  isSpare(start: number, end: number): number;
  hasBegunSolving(): number;
}

/** Returns a function that puts the bytes back as they are now. */
function remember(bytes: Uint8Array, wasm: SpareMemory): () => void {
  const pages = Array.from({ length: bytes.length / PAGE_BYTES }, (_, index) => {
    const at = index * PAGE_BYTES;
    const page = bytes.subarray(at, at + PAGE_BYTES);
    return { page, at, original: Buffer.compare(page, BLANK_PAGE) ? page.slice() : BLANK_PAGE };
  });
  const working = pages.filter(({ at }) => !wasm.isSpare(at, at + PAGE_BYTES));
  return () => {
    for (const { page, original } of wasm.hasBegunSolving() ? pages : working) {
      // Most pages stay blank, and reading one that was never written is far quicker than clearing it.
      if (Buffer.compare(page, original)) page.set(original);
    }
  };
}

/**
 * Hands a discarded instance out again, with all of its memory as it was just after start-up. Only for a core
 * that keeps no state in its globals, which a host cannot put back.
 */
export function recycling<Exports extends DeviceExports & SpareMemory, Callbacks extends DeviceCallbacks>(
  image: Image<Exports, Callbacks>,
): Image<Exports, Callbacks> {
  const spares: { core: Core<Exports, Callbacks>; putBack(): void }[] = [];
  return {
    async start(): Promise<Core<Exports, Callbacks>> {
      const used = spares.pop();
      used?.putBack();
      const core = used?.core ?? (await image.start());
      const instance = used ?? { core, putBack: remember(core.bytes, core.wasm) };
      const { wasm, callbacks, memory } = core;
      for (const name in callbacks) callbacks[name] = undefined;
      let isDiscarded = false;
      return new Core(wasm, callbacks, memory, () => {
        // By a second call, the instance may be another core's.
        if (!isDiscarded) spares.push(instance);
        isDiscarded = true;
      });
    },
  };
}
