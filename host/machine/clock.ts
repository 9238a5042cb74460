import { TICK_MS } from "../../assembly/protocol.js";

export const MS_PER_SECOND = 1000;
/** In real time: how long a piece of work goes on before it gives the page a turn. */
export const SLICE_MS = 2;

/** The core counts ticks in 31 bits, so it starts again from 0 after 248.5 days. This count goes on. */
export class Clock {
  /** Added to every time, for a device that takes over from one that has counted further. */
  carriedMs = 0;
  readonly #read: () => number;
  #latest?: number;

  constructor(read: () => number) {
    this.#read = read;
  }

  /** A tick of the core's, by default the present one. It must be within 124 days of the last one given. */
  ticks(tick: number = this.#read()): number {
    this.#latest ??= tick;
    // The shifts keep 31 bits of the difference, with its sign.
    this.#latest += ((tick - this.#latest) << 1) >> 1;
    return this.#latest;
  }

  /** Takes what `ticks` gives. */
  ms(ticks: number = this.ticks()): number {
    return ticks * TICK_MS + this.carriedMs;
  }
}
