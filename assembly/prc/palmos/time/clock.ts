import { sleep } from "../../kernel/task";
import { Err, Long, Word } from "../types";

export const TICKS_PER_SECOND = 100;

class Origin {
  /** What each read as the device's own clock started. */
  seconds: i32 = 0;
  ticks: i32 = 0;
  /** Ticks since then. The device's own count starts again after 248 days. */
  elapsed: i64 = 0;
}

export const origin = new Origin();

export function TimGetTicks(): Long {
  return origin.ticks + <i32>origin.elapsed;
}

export function TimGetSeconds(): Long {
  return origin.seconds + <i32>(origin.elapsed / TICKS_PER_SECOND);
}

export function TimSetSeconds(seconds: Long): void {
  origin.seconds += seconds - TimGetSeconds();
}

export function SysTicksPerSecond(): Word {
  return TICKS_PER_SECOND;
}

export function SysTaskDelay(ticks: Long): Err {
  if (ticks > 0) sleep(ticks);
  return 0;
}
