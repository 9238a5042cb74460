// The one task: the program, with the system calls that it is in. It runs a tick at a time, and is
// suspended between ticks and while it waits.
import { NEVER } from "../../protocol";
import { start_rewind, start_unwind, stop_rewind, stop_unwind } from "../asyncify";
import { cpu } from "../cpu/state";
import { crash } from "../fault";

/** A Palm V's processor runs at 16.58 MHz. */
export const CYCLES_PER_TICK = 165806;
/** Half a minute: no call on sound data takes so long without a pause. */
const MAX_CYCLES_OWED = 3000 * CYCLES_PER_TICK;
/** For the suspended calls' locals. It holds the deepest nesting that `callProgram` allows. */
const STACK_BYTES = 0x10000;
const STACK_HEADER_BYTES = 8;

const suspendedStack: usize = memory.data(STACK_HEADER_BYTES + STACK_BYTES);

class Task {
  hasStarted: bool = false;
  isRewinding: bool = false;
  /** Until it runs again: 0 if it is running, or NEVER. */
  sleepTicks: i32 = 0;
  wakesOnInput: bool = false;
  /** It has looked for input since it last took an event or was handed any. */
  hasPolled: bool = false;
  /** Ticks since it last did so, up to a limit. */
  pollAge: i32 = 0;
  /** It has ever looked for input that was not there, or slept. */
  hasIdled: bool = false;
}

export const task = new Task();

export function notePoll(): void {
  task.hasPolled = task.hasIdled = true;
  task.pollAge = 0;
}

/** Asyncify enters this twice: to leave, and again on the way back in. */
function suspend(): void {
  if (task.isRewinding) {
    task.isRewinding = false;
    stop_rewind();
  } else {
    store<usize>(suspendedStack, suspendedStack + STACK_HEADER_BYTES);
    store<usize>(suspendedStack, suspendedStack + STACK_HEADER_BYTES + STACK_BYTES, 4);
    start_unwind(suspendedStack);
  }
}

/** Runs the task for a tick, or until it sleeps. `body` never returns, and must be the same each time. */
export function resume(body: () => void): void {
  cpu.cycles = min(cpu.cycles, 0) + CYCLES_PER_TICK;
  task.isRewinding = task.hasStarted;
  if (task.hasStarted) start_rewind(suspendedStack);
  task.hasStarted = true;
  body();
  stop_unwind();
}

/** The system's own work takes the processor's time too. This also ends any loop of its that a program has made endless. */
export function spend(cycles: i32): void {
  cpu.cycles -= cycles;
  if (cpu.cycles < -MAX_CYCLES_OWED) crash("it has hung the system");
}

/** Any loop that a program can make endless calls this. */
export function yieldIfDue(): void {
  while (cpu.cycles <= 0) suspend();
}

/** Until so many ticks have begun. With NEVER, only input ends it. */
export function sleep(ticks: i32, wakesOnInput: bool = false): void {
  assert(ticks > 0 || (ticks === NEVER && wakesOnInput), "the sleep can end");
  task.sleepTicks = ticks;
  task.wakesOnInput = wakesOnInput;
  task.hasIdled = true;
  if (wakesOnInput) notePoll();
  suspend();
  yieldIfDue();
}
