// Simulated time. The host pays milliseconds in; the kernel spends them in whole ticks.
import { NEVER, TICK_MS } from "../protocol";
import { keep } from "./codec";

const MICROSECONDS_PER_MS: f64 = 1000;
/** Ten slices of 1 ms, or three of 3.333… ms, must make a tick despite rounding. */
const ROUNDING_MS: f64 = 1e-6;

class Clock {
  ticks: i32 = 0;
  unspentMs: f64 = 0;
}

const clock = new Clock();

/** Wraps after 248 days. No timer minds, since each counts down; a host may lose one spoken line. */
export function now(): i32 {
  return clock.ticks;
}

export function addTime(ms: f64): void {
  assert(ms >= 0, "time runs forwards");
  clock.unspentMs += ms;
}

export function unspentTicks(): i32 {
  return <i32>((clock.unspentMs + ROUNDING_MS) / TICK_MS);
}

export function spendTicks(count: i32): void {
  assert(count >= 0 && count <= unspentTicks(), "only time that was added is spent");
  clock.ticks = (clock.ticks + count) & i32.MAX_VALUE;
  clock.unspentMs -= <f64>count * TICK_MS;
}

/** The sooner of two waits, either of which may be NEVER. */
export function sooner(one: i32, other: i32): i32 {
  return one === NEVER ? other : other === NEVER ? one : min(one, other);
}

export function keepClock(): void {
  clock.ticks = keep(clock.ticks, 0, i32.MAX_VALUE);
  const fraction = <i32>(
    ((clock.unspentMs - <f64>unspentTicks() * TICK_MS + ROUNDING_MS) * MICROSECONDS_PER_MS)
  );
  const kept = keep(fraction, 0, TICK_MS * <i32>MICROSECONDS_PER_MS);
  if (kept !== fraction) clock.unspentMs = <f64>kept / MICROSECONDS_PER_MS;
}
