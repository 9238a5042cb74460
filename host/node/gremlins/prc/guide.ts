// What Gremlins knows of any Palm program.
import { SCREEN_SIZE } from "../../../../assembly/protocol.js";
import { centreOf, takesPen, within } from "../../../machine/find-control.js";
import type { HostedDevice } from "../../../machine/hosted-device.js";
import type { ProgramImage } from "../../../machine/prc/core.js";
import { DEBUG_PROGRAM_IMAGE } from "../../../machine/prc/debug-core.js";
import { BUTTON_NAMES } from "../../../machine/prc/names.js";
import type { ProgramDialect } from "../../../script/prc/dialect.js";
import { keyStep, pressStep } from "../../../script/prc/inputs.js";
import type { FileSource } from "../../../script/prc/set-up.js";
import type { Action } from "../../../script/steps.js";
import { dialectFor } from "../../prc/dialect.js";
import type { Chance } from "../chance.js";
import { tapAt } from "../gestures.js";
import type { Habits, Quarry } from "../gremlin.js";

export type ProgramGuide = Quarry["guide"] & { dialect: ProgramDialect };

/** A Palm has no focus ring and no joysticks, and a program that polls would take hours over a day. */
export const HABITS: Habits = {
  mischief: { focus: 0, joystick: 0, tap: 150, own: 80 },
  longestWaitMs: 60_000,
};

const WORDS = ["1", "12", "250", "0", "-3", "Ann"];
const SENSIBLE = { control: 12, place: 3, menu: 2, type: 2 };
/** Most buttons are let go at once. */
const BUTTON_MOVES = { press: 4, down: 1, up: 3 };

function buttonSteps(chance: Chance): Action[] {
  const [move, button] = [chance.weighted(BUTTON_MOVES), chance.pick(BUTTON_NAMES)];
  return [move === "press" ? pressStep(button) : keyStep(move, button)];
}

/** Nobody knows what the program is for, so it is sensible to use whatever it offers. */
function sensibleGesture(device: HostedDevice, chance: Chance): Action[] {
  const kind = chance.weighted(SENSIBLE);
  if (kind === "menu") return [{ kind: "press", key: "menu" }];
  if (kind === "type") return [{ kind: "type", text: chance.pick(WORDS) }];
  const control = kind === "control" && chance.pick(device.controls().filter(takesPen));
  const [x, y] = control ? centreOf(control) : [chance.below(SCREEN_SIZE), chance.below(SCREEN_SIZE)];
  return tapAt([within(x, 0, SCREEN_SIZE), within(y, 0, SCREEN_SIZE)]);
}

export function programGuide(
  files: FileSource,
  chance: Chance,
  image: ProgramImage = DEBUG_PROGRAM_IMAGE,
): ProgramGuide {
  return {
    dialect: dialectFor(files, image),
    leadsToThought: () => false,
    randomOwnSteps: buttonSteps,
    sensibleGesture: (device) => sensibleGesture(device, chance),
  };
}
