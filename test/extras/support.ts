import type { Machine } from "../../host/machine/dice/index.js";
import { press, sitDown, tap } from "../support/play.js";

export const APPS = ["5000", "sam5000"] as const;

export async function sitDownWithExtras(options = {}) {
  const machine = await sitDown({ extras: true, ...options });
  machine.settle();
  return machine;
}

export function openExtra(machine: Machine, item: string): void {
  press(machine, "menu");
  tap(machine, "Extras", item);
}

export function turnCoachOn(machine: Machine): void {
  openExtra(machine, "Coach");
  if (machine.game().dice.length === 5) tap(machine, "Back to the game");
  else {
    const box = machine.controls().find(({ role }) => role === "checkbox");
    machine.tap(box.x + 1, box.y + 1);
    tap(machine, "OK");
  }
}

export const inPercent = (chance: number) => `${(100 * chance).toFixed(1)}%`;
