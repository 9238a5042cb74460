// Two handhelds with one program and one input must be alike, however their time is sliced.
import { isDeepStrictEqual } from "node:util";
import type { HostedProgram } from "../../../machine/prc/hosted-program.js";
import { Chance } from "../chance.js";

const MOST_CUTS = 6;

/** Passes the time in uneven slices, which depend only on its length. */
export function advanceInSlices(device: HostedProgram, ms: number): void {
  const chance = new Chance(ms);
  let left = ms;
  for (let cuts = 0; cuts < MOST_CUTS && left > 0; cuts++) {
    const slice = 1 + chance.below(left);
    device.advance(slice);
    left -= slice;
  }
  device.advance(left);
}

/** All that a device shows and sounds, without a call to `save` or `controls`. It takes the tones. */
export function observe(device: HostedProgram): Record<string, unknown> {
  return {
    fault: device.fault,
    frame: device.frame,
    tones: device.takeTones(),
    timing: [device.now, device.msUntilWake],
  };
}

/** The name of the first thing that differs. */
export function differenceOf(
  one: Record<string, unknown>,
  other: Record<string, unknown>,
): string | undefined {
  return Object.keys(one).find((name) => !isDeepStrictEqual(one[name], other[name]));
}
