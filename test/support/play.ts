// Drives a machine as a player would. Each helper that gives input settles afterwards.
import { createHostedMachine, type HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import type { Control, KeyName, Machine, MachineOptions } from "../../host/machine/dice/index.js";

/** On the first screen, with fixed dice and the original's menus alone. */
export function switchOn(options: MachineOptions = {}): Promise<HostedMachine> {
  return createHostedMachine({ seed: 1, extras: false, ...options });
}

/** At the table, with Ann to roll against Bob. */
export function sitDown(options: MachineOptions = {}): Promise<HostedMachine> {
  return switchOn({ players: ["Ann", "Bob"], ...options });
}

export function tap(machine: Machine, ...names: string[]): void {
  for (const name of names) {
    machine.tap(name);
    machine.settle();
  }
}

export function tapAt(machine: Machine, x: number, y: number): void {
  machine.tap(x, y);
  machine.settle();
}

export function press(machine: Machine, ...keys: KeyName[]): void {
  for (const key of keys) {
    machine.press(key);
    machine.settle();
  }
}

export function type(machine: Machine, text: string): void {
  machine.type(text);
  machine.settle();
}

export function chooseFromMenu(machine: Machine, item: string): void {
  press(machine, "menu");
  tap(machine, item);
}

/** Through the launcher. */
export function switchTo(machine: Machine, icon: string): void {
  press(machine, "apps");
  tap(machine, icon);
}

/** Rolls the given faces. */
export function roll(machine: Machine, ...faces: number[]): void {
  machine.loadDice(faces);
  tap(machine, "Roll");
}

/** Taps dice by their numbers, from 1. */
export function tapDice(machine: Machine, ...numbers: number[]): void {
  tap(machine, ...numbers.map((number) => `die ${number}`));
}

/** Pulls a rolled die of each face given. */
export function pull(machine: Machine, ...faces: number[]): void {
  for (const face of faces) {
    const index = machine.game().dice.findIndex((die) => die.face === face && die.place === "rolled");
    if (index < 0) throw new Error(`no rolled ${face} to pull`);
    tapDice(machine, index + 1);
  }
}

/** A whole turn of one roll. */
export function bank(machine: Machine, rolled: number[], kept: number[]): void {
  roll(machine, ...rolled);
  pull(machine, ...kept);
  tap(machine, "Done");
}

/** Six faces that score nothing. */
export const BAD_ROLL = [2, 2, 3, 3, 4, 6];

/** A turn of 5000 that banks 1000. */
export function bankThousand(machine: Machine): void {
  bank(machine, [1, 1, 1, 2, 3, 4], [1, 1, 1]);
}

/** A turn of 5000 that banks 5100, having made six alike good. */
export function bankWin(machine: Machine): void {
  roll(machine, 4, 4, 4, 4, 4, 4);
  pull(machine, 4, 4, 4, 4, 4, 4);
  bank(machine, [1, 2, 2, 3, 3, 4], [1]);
}

export function scores(machine: Machine): number[] {
  return machine.game().players.map((player) => player.score);
}

export function faces(machine: Machine): number[] {
  return machine.game().dice.map((die) => die.face);
}

export function places(machine: Machine): string[] {
  return machine.game().dice.map((die) => die.place);
}

/** The names of the controls on screen, or of those with one role. */
export function shown(machine: Machine, role?: Control["role"]): string[] {
  return machine
    .controls()
    .filter((each) => !role || each.role === role)
    .map((each) => each.name);
}

export function control(machine: Machine, name: string, role?: Control["role"]): Control {
  const found = machine.controls().find((each) => each.name === name && (!role || each.role === role));
  if (!found) throw new Error(`no control '${name}' among: ${shown(machine).join(", ")}`);
  return found;
}

/** Every label and paragraph on screen, as one text. */
export function prose(machine: Machine): string {
  return shown(machine, "text").join(" ");
}
