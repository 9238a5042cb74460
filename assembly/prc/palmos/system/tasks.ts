// What a program may ask of the kernel, given that its own task is the only one.

import { cpu } from "../../cpu/state";
import { CYCLES_PER_TICK, sleep } from "../../kernel/task";
import { giveLong, giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { TICKS_PER_SECOND } from "../time/clock";
import { Err, Long, Word } from "../types";

const ONLY_TASK = 1;
const FULL_DUTY = 31;
const INTERRUPT_MASK = 0x0700;

export function SysTaskID(): Long {
  return ONLY_TASK;
}

/** There is no other task to switch to, either way. */
export function SysTaskSwitching(): Err {
  return 0;
}

/** It tells the speed, which is the only one. */
export function SysSetPerformance(hertz: Address, duty: Address): Err {
  giveLong(hertz, CYCLES_PER_TICK * TICKS_PER_SECOND);
  giveWord(duty, FULL_DUTY);
  return 0;
}

export function SysDisableInts(): Word {
  const earlier = cpu.status;
  cpu.status = earlier | INTERRUPT_MASK;
  return earlier;
}

export function SysRestoreStatus(status: Word): void {
  cpu.status = status;
}

/** Until the next tick's interrupt. */
export function SysDoze(): void {
  sleep(1);
}
