import { Device } from "../device.js";
import type { DiceCore } from "./core.js";
import { loadFaces } from "./load-dice.js";
import { recordOf } from "./record.js";
import { readTable } from "./reports.js";
import type { Game } from "./types.js";
import { VoiceLog } from "./voice.js";

/** One simulated handheld with the two dice games. Time passes only in `advance` and `settle`. */
export class Machine extends Device {
  readonly #core: DiceCore;
  readonly #voice: VoiceLog;

  /** @internal Use createMachine. */
  constructor(core: DiceCore) {
    super(core);
    this.#core = core;
    this.#voice = new VoiceLog(core);
  }

  /** Adds to the next faces to come up, given to the rolled dice in order; then chance resumes. */
  loadDice(faces: readonly number[]): void {
    loadFaces(this.#core, faces);
  }

  /** The game in play, whichever screen is up. */
  game(): Game {
    return readTable(this.#core).game;
  }

  /** That game as its moves so far, in letters and digits: for `verifyRecord`, or to go on from. */
  record(): string {
    return recordOf(this.#core);
  }

  /** The voice since the last call: mono, 16,000 samples a second. */
  takeSamples(): Int16Array {
    return this.#voice.takeSamples();
  }
}
