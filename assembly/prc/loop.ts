// Spends the host's time, a whole tick at a time: first input is handed over, and then the task runs.
import { sooner, spendTicks, unspentTicks } from "../device/clock";
import { FRAME_BYTES, NEVER } from "../protocol";
import { stoppage } from "./fault";
import { admitInput, keys, passInputTime, repeatButton, ticksUntilInput } from "./kernel/input";
import { resume, task } from "./kernel/task";
import { waiting } from "./kernel/waiting";
import { checkForGrey } from "./palmos/graphics/screen-mode";
import { runApplications } from "./palmos/system/launcher";
import { origin } from "./palmos/time/clock";
import { scanLcd } from "./space/hardware";

/** A program that polls has settled when its screen has stood still for this long. Any has after the longer time. */
const STILL_TICKS = 100;
const MAX_SETTLING_TICKS = 1000;

/** What the LCD showed at the end of the latest tick in which the program ran. */
export const picture: usize = memory.data(FRAME_BYTES);
const scanned: usize = memory.data(FRAME_BYTES);

class Loop {
  /** Counts the ticks in which the program ran. */
  revision: i32 = 0;
  stillTicks: i32 = 0;
  settlingTicks: i32 = 0;
}

export const loop = new Loop();

export function beginSettling(): void {
  loop.settlingTicks = 0;
}

export function takePicture(): void {
  scanLcd(scanned);
  let changes: u64 = 0;
  for (let offset = 0; offset < FRAME_BYTES; offset += 8)
    changes |= load<u64>(picture + offset) ^ load<u64>(scanned + offset);
  if (!changes) return;
  memory.copy(picture, scanned, FRAME_BYTES);
  loop.stillTicks = 0;
}

/** Until the program runs, or input is handed to it. */
export function ticksUntilDue(): i32 {
  return stoppage.fault ? NEVER : sooner(sooner(task.sleepTicks, ticksUntilInput()), keys.ticksUntilRepeat);
}

/** Whether it sleeps until input comes, or until a time that it has set. */
export function isListening(): bool {
  return task.sleepTicks !== 0 && task.wakesOnInput && !waiting.count;
}

function hasSettled(): bool {
  const isStill = loop.stillTicks >= STILL_TICKS && (isListening() || task.pollAge < STILL_TICKS);
  return loop.settlingTicks >= MAX_SETTLING_TICKS || (isStill && !waiting.count);
}

export function ticksUntilWork(): i32 {
  const due = ticksUntilDue();
  if (due === NEVER || hasSettled()) return NEVER;
  // Settling may end in the middle of a sleep.
  const stillLeft = loop.stillTicks < STILL_TICKS ? STILL_TICKS - loop.stillTicks : NEVER;
  return max(1, sooner(sooner(due, stillLeft), MAX_SETTLING_TICKS - loop.settlingTicks));
}

function passTime(ticks: i32): void {
  if (task.sleepTicks > 0) task.sleepTicks -= ticks;
  passInputTime(ticks);
  task.pollAge = min(task.pollAge + ticks, STILL_TICKS);
  loop.stillTicks = min(loop.stillTicks + ticks, STILL_TICKS);
  loop.settlingTicks = min(loop.settlingTicks + ticks, MAX_SETTLING_TICKS);
  origin.elapsed += ticks;
  spendTicks(ticks);
}

export function runTick(): void {
  const repeats = repeatButton();
  const admits = admitInput();
  if ((repeats || admits) && task.wakesOnInput) task.sleepTicks = 0;
  if (admits) loop.stillTicks = 0;
  // The limit counts from the last input that the program is handed.
  if (admits && waiting.count) beginSettling();
  if (!task.sleepTicks) {
    task.wakesOnInput = false;
    resume(runApplications);
    checkForGrey();
    loop.revision++;
    takePicture();
  }
  passTime(1);
}

export function run(): void {
  while (unspentTicks()) {
    const due = ticksUntilDue();
    if (stoppage.fault) spendTicks(unspentTicks());
    else if (due) passTime(sooner(unspentTicks(), due));
    else runTick();
  }
}
