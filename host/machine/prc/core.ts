// The program core as it ships, and a running one made to look like any device's core.
import { Core, CoreImage } from "../core.js";
import type { DeviceCallbacks, DeviceExports } from "../generated/signatures.js";
import { MEMORY_PAGES } from "./generated/packed.js";
import type { ProgramCallbacks, ProgramExports } from "./generated/signatures.js";
import { loadReleaseWasm } from "./release-wasm.js";

type Callbacks = DeviceCallbacks & ProgramCallbacks;
/** As it is compiled, it lacks what `adapt` adds. */
export type ProgramCore = Core<ProgramExports & DeviceExports, Callbacks>;
export type ProgramImage = CoreImage<ProgramExports & DeviceExports, Callbacks>;

export const PROGRAM_IMAGE: ProgramImage = new CoreImage(loadReleaseWasm, MEMORY_PAGES);

/** Thrown through the core, to leave a program that has a fault. */
class Abandoned extends Error {}

/** Windows-1252, from 0x80 on, with the card suits that Palm OS 3 has in its gaps. */
const HIGH_CHARACTERS = "€ ‚ƒ„…†‡ˆ‰Š‹Œ♦♣♥♠‘’“”•–—˜™š›œ  Ÿ";
const FIRST_HIGH = 0x80;
/** A field's limit. */
const LONGEST_TEXT = 32767;
const NO_FOCUS = -1;

class PalmCore extends Core<ProgramExports & DeviceExports, Callbacks> {
  override text(pointer: number): string {
    let text = "";
    for (const code of this.bytes.subarray(pointer, pointer + LONGEST_TEXT)) {
      if (!code) break;
      text += HIGH_CHARACTERS[code - FIRST_HIGH] ?? String.fromCharCode(code);
    }
    return text.replace(/[\r\v]/g, (end) => (end === "\r" ? "\n" : " "));
  }
}

/** A trap, or a stack that overflows, comes of structures that a program has spoilt. A failed assertion is our own fault. */
function isProgramsDoing(error: unknown): boolean {
  const isTrap = error instanceof WebAssembly.RuntimeError && !error.message.startsWith("assertion");
  return error instanceof Abandoned || isTrap || error instanceof RangeError;
}

/** Runs something in the core that a program can bring to a stop. Returns whether it ran to its end. */
export function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!isProgramsDoing(error)) throw error;
    return false;
  }
}

export function adapt({ wasm, callbacks, memory, discard }: ProgramCore): ProgramCore {
  callbacks.abandon = (): never => {
    throw new Abandoned();
  };
  const none = (): number => 0;
  const adapted: ProgramExports & DeviceExports = {
    ...(wasm as ProgramExports),
    run(): void {
      if (attempt(wasm.run)) return;
      wasm.recover();
      wasm.run();
    },
    reportControls(): void {
      wasm.beginLooking();
      attempt(wasm.reportControls);
      wasm.endLooking();
    },
    // Palm OS has no focus ring and does no thinking, and a program's save is made by the host.
    firstFocus: () => NO_FOCUS,
    focusAt: none,
    isThinking: none,
    think: none,
    save: none,
  };
  return new PalmCore(adapted, callbacks, memory, discard);
}
