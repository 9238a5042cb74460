import { createMachine, type Machine, type MachineOptions } from "../../host/machine/dice/index.js";
import { readRecord, writeRecord } from "../../host/machine/dice/record-text.js";
import { nextMove } from "../browser/strategy.js";
import { tap } from "../support/play.js";

export const CLASSIC = { computer: "classic" } as const;
export const QUICK = { speed: "fast", sound: 0 } as const;

/** Plays the people's seats plainly, for so many taps or to the end. */
export function playOn(machine: Machine, taps = Infinity): Machine {
  machine.settle();
  for (let count = 0; count < taps && !machine.game().winners.length; count++) {
    const game = machine.game();
    if (game.players[game.current].computer) machine.settle();
    else tap(machine, nextMove(game));
  }
  return machine;
}

export async function played(options: MachineOptions, taps?: number): Promise<Machine> {
  return playOn(
    await createMachine({ seed: 7, players: ["Ann", CLASSIC], preferences: QUICK, ...options }),
    taps,
  );
}

/** A record with a sound checksum, as a cheat who knows the format would write it. */
export function forged(record: string, change: (match) => void): string {
  const match = readRecord(record);
  change(match);
  return writeRecord(match);
}

/** A played roll of six dice. `kept` are places from 1. */
export function rollOf(faces: number[], kept: number[] = [], stops = false): number {
  const bits = [
    ...faces.map((face, die) => (face - 1) << (3 * die)),
    ...kept.map((place) => 1 << (17 + place)),
  ];
  return bits.reduce((roll, bit) => roll | bit, Number(stops) << 24);
}
