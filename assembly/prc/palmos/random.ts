// SysRandom. The system draws from it too, once for each database that it creates.
import { spend } from "../kernel/task";
import { Long, Short } from "./types";

const MULTIPLIER = 22695477;
const RANDOM_CYCLES = 450;
/** The numbers that a Palm V has drawn by the end of its Setup screens. */
const DRAWN_AT_RESET = 9;

class Generator {
  state: i32 = 0;
}

const generator = new Generator();

export function SysRandom(seed: Long): Short {
  generator.state = (seed ? seed : generator.state) * MULTIPLIER + 1;
  spend(RANDOM_CYCLES);
  return (generator.state >> 16) & 0x7fff;
}

/** With a history of 0, as a Palm's stands that has just been reset and has had so many databases installed. */
export function resetRandom(history: i32, installed: i32): void {
  generator.state = history;
  for (let drawn = 0; drawn < DRAWN_AT_RESET + installed; drawn++) SysRandom(0);
}
