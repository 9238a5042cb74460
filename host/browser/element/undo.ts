// Shelves a game that gives way to another, and offers it back.
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { Saved, SaveSlot } from "../storage/save-slot.js";
import type { Runner } from "./runner.js";
import type { ShowOffer } from "./session.js";
import type { OwnGame } from "./session-state.js";

/** Puts a save back in play. `prepare` sees it before it runs; `spare` need not be shelved for it. */
type Restore = (save: Uint8Array, prepare?: (runner: Runner) => void, spare?: Runner) => void;

const REPLACED = "Game replaced.";
/** Whoever has made this many taps and keys since means to play on. */
const MOVES_TO_UNDO_IN = 40;

export class Undo {
  readonly #show: ShowOffer;
  readonly #restore: Restore;
  /** Since the latest offer. */
  #moves = 0;

  constructor(show: ShowOffer, restore: Restore) {
    this.#show = show;
    this.#restore = (...values): void => {
      this.offer();
      restore(...values);
    };
  }

  /** The offer lapses as the player plays on. */
  offer(undo?: () => void, text = REPLACED): void {
    this.#moves = 0;
    this.#show(text, undo);
  }

  countMove(): void {
    if (++this.#moves === MOVES_TO_UNDO_IN) this.#show();
  }

  /** For the game that gives way in a slot, if anyone has played it. */
  replaced(slot: SaveSlot, earlier?: Saved<unknown>): void {
    const lost = earlier?.played === 0 ? undefined : earlier;
    const save = lost?.save;
    slot.replaces = lost;
    // With nothing lost, an earlier offer stands: a second reset() must not take it away.
    if (save) this.offer(() => this.#restore(save));
  }

  /** For a game that the device itself has just thrown away. */
  discarded(own: OwnGame<unknown, HostedDevice>): void {
    const { runner, options, slot, played, before: [save, loss] = [own.save] } = own;
    slot.replaces = { options, save, played };
    // The save has the question or the menu still open.
    const backOut = ({ device }: Runner): void => device.press("escape");
    this.offer(() => this.#restore(save, backOut, this.#moves ? undefined : runner), loss);
  }
}
