// Checks of input. An element makes them before it hands the input on, since a device that throws has crashed.
import { DIGITIZER_HEIGHT, JOYSTICKS, SCREEN_SIZE } from "../../assembly/protocol.js";
import { checkChoice, checkCoordinate, checkInteger, refuse } from "./checks.js";
import { centreOf, findControl, takesPen } from "./find-control.js";
import { KEY_NAMES } from "./names.js";
import type { Control } from "./types.js";

const MAX_TYPED_LENGTH = 10_000;

/** Returns the pixel that it lies in. */
export function checkPlace(x: unknown, y: unknown): [x: number, y: number] {
  return [checkCoordinate("x", x, SCREEN_SIZE), checkCoordinate("y", y, DIGITIZER_HEIGHT)];
}

/** Where a tap lands: at a place, or in the middle of a named control. */
export function aimOfTap(
  device: { controls(): Control[] },
  target: number | string,
  y?: number,
): [x: number, y: number] {
  if (typeof target !== "string") return checkPlace(target, y);
  const controls = device.controls();
  const control = findControl(controls, target);
  if (control) return centreOf(control);
  const names = controls.filter(takesPen).map((each) => each.name);
  throw new RangeError(`no control '${target}'; on screen: ${names.join(", ")}`);
}

export function checkTyped(text: unknown): void {
  if (typeof text !== "string" || text.length > MAX_TYPED_LENGTH)
    refuse("text", text, `a string of at most ${MAX_TYPED_LENGTH} characters`);
}

/** Returns the key's code. */
export function checkPress(key: unknown, joystick: unknown): number {
  const code = checkChoice("key", key, KEY_NAMES);
  if (joystick !== undefined) checkInteger("joystick", joystick, 0, JOYSTICKS - 1);
  return code;
}
