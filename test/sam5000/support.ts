// Plays SAM5000, and reads its screen.

import type { KeyName, Machine, MachineOptions } from "../../host/machine/dice/index.js";
import { createVoice } from "../../host/machine/dice/say.js";
import { bank, pull, roll, sitDown, tap } from "../support/play.js";

export const COMPUTER = { computer: "classic" } as const;
export const NAMES = ["Ann", "Bob", "Cy", "Di"];
export const BAD_ROLL = [2, 2, 3, 4, 6];
export const STRAIGHT = [1, 2, 3, 4, 5];
/** The captions lie below this line of pixels. */
const CAPTION_TOP = 132;

export const say = await createVoice();

/** At the table, with Ann to roll against Bob and SAM silent again. */
export async function sitDownWithSam(options: MachineOptions = {}) {
  const machine = await sitDown({ app: "sam5000", ...options });
  machine.settle();
  machine.takeSamples();
  machine.takeTones();
  return machine;
}

export function captionControl(machine: Machine) {
  return machine.controls().find(({ role, y }) => role === "text" && y > CAPTION_TOP);
}

export function caption(machine: Machine): string {
  return captionControl(machine)?.name ?? "";
}

/** The name of what the cursor is on. */
export function cursor(machine): string | undefined {
  return machine.controls()[machine.focusedControl]?.name;
}

/** Keeps so many straights in a row, at 1500 each. */
export function keepStraights(machine: Machine, count: number): void {
  for (let kept = 0; kept < count; kept++) {
    roll(machine, ...STRAIGHT);
    pull(machine, ...STRAIGHT);
  }
}

export function bankStraights(machine: Machine, count: number): void {
  keepStraights(machine, count);
  tap(machine, "Done");
}

/** Leaves exactly 5000 to be banked. */
export function keep5000(machine: Machine): void {
  keepStraights(machine, 3);
  roll(machine, 5, 5, 5, 2, 3);
  pull(machine, 5, 5, 5);
}

export function bank5000(machine: Machine): void {
  keep5000(machine);
  tap(machine, "Done");
}

export function bank500(machine: Machine): void {
  bank(machine, [5, 5, 5, 2, 3], [5, 5, 5]);
}

export function rollBadly(machine: Machine): void {
  roll(machine, ...BAD_ROLL);
}

/** Runs until a person must act. Gives each line that SAM starts, with the caption then on screen. */
export function listen(machine): { caption: string; samples: Int16Array }[] {
  const lines = [];
  for (let last: unknown; ; machine.advance(machine.msUntilWork)) {
    const speech = machine.speaking;
    if (speech && speech !== last) lines.push({ caption: caption(machine), samples: speech.samples });
    last = speech;
    if (machine.msUntilWork === undefined) return lines;
  }
}

/** Presses a key, and waits only until the machine takes input again. */
export function pressQuickly(machine, key: KeyName): void {
  machine.press(key);
  while (!machine.takesInput) machine.advance(10);
}

/** Far quicker than comparing sample by sample. */
export function sameSamples(one: Int16Array, other: Int16Array): boolean {
  const bytes = (samples: Int16Array) => Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength);
  return bytes(one).equals(bytes(other));
}
