// Tells a program's script from a dice game's, and each of them what only the other knows.

import { DICE_IMAGE } from "../machine/dice/core.js";
import { HostedMachine } from "../machine/dice/hosted-machine.js";
import { startCore } from "../machine/dice/start.js";
import { INPUTS } from "../script/actions.js";
import type { Dialect, Foreign } from "../script/dialect.js";
import { DICE_DIALECT } from "../script/dice/dialect.js";
import { hasCommand } from "../script/parse.js";
import { PROGRAM } from "../script/prc/set-up.js";
import { dialectFor } from "./prc/dialect.js";
import { filesBeside } from "./prc/program-files.js";
import { recycling } from "./recycling.js";

/** Palm OS has no focus ring. */
const DICE_INPUTS = ["focus"];

function commandsOf({ setUpLines, ownSteps, ownInputs = {} }: Dialect): string[] {
  return [setUpLines, ownSteps, ownInputs].flatMap(Object.keys);
}

function foreignTo(dialect: Dialect, other: Dialect, reason: string): Foreign {
  const known = [...commandsOf(dialect), ...Object.keys(INPUTS)];
  return {
    commands: commandsOf(other).filter((command) => !known.includes(command)),
    subjects: Object.keys(other.subjects),
    reason,
  };
}

const ANY_PROGRAM = dialectFor(filesBeside("."));
const ONLY_PROGRAMS = foreignTo(
  DICE_DIALECT,
  ANY_PROGRAM,
  "is for a Palm program; name one at the top, such as: program game.prc",
);
const ONLY_DICE = foreignTo(
  ANY_PROGRAM,
  DICE_DIALECT,
  "is for the dice games, and this script runs a Palm program",
);
const DICE_CORES = recycling(DICE_IMAGE);
const FOR_DICE: Dialect = {
  ...DICE_DIALECT,
  foreign: ONLY_PROGRAMS,
  start: async (options) => new HostedMachine(await startCore(options, DICE_CORES)),
};

export function dialectOf(file: string, source: string | Uint8Array): Dialect {
  if (!hasCommand(source, PROGRAM)) return FOR_DICE;
  const foreign = { ...ONLY_DICE, commands: [...ONLY_DICE.commands, ...DICE_INPUTS] };
  return { ...dialectFor(filesBeside(file)), foreign };
}
