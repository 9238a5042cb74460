// The dice games as a session runs them. A stored game opens under the attributes as they now stand:
// those that have changed since it was stored win; otherwise the player's own choices hold.
import { FormId } from "../../machine/dice/generated/names.js";
import {
  createFatalAlert,
  createHostedMachine,
  type HostedMachine,
} from "../../machine/dice/hosted-machine.js";
import { checkOptions, resolvePreferences, rulesOfOptions } from "../../machine/dice/options.js";
import type { AppName, MachineOptions } from "../../machine/dice/types.js";
import { unpredictableSeed } from "../../machine/seed.js";
import type { Model } from "../element/model.js";
import type { Saved } from "../storage/save-slot.js";

const appOf = ({ app = "5000" }: MachineOptions): AppName => app;

/** Equal for options under which one game can go on, however they are spelled. */
export function gameIdentity(options: MachineOptions): string {
  const { edition = "registered", seed, players, extras = true, launcher = true } = options;
  const terms = [resolvePreferences(options).players, options.dealing === "by-turn", Boolean(options.locked)];
  // With a launcher, both games are there whichever comes first.
  return JSON.stringify([
    launcher || appOf(options),
    edition,
    seed,
    players,
    extras,
    terms,
    rulesOfOptions(options),
  ]);
}

function changesSpeedOrSound(before: MachineOptions, after: MachineOptions): boolean {
  const [old, now] = [resolvePreferences(before), resolvePreferences(after)];
  return old.speed !== now.speed || old.sound !== now.sound;
}

function changesApp(machine: HostedMachine, before: MachineOptions, after: MachineOptions): boolean {
  return appOf(before) !== appOf(after) && machine.app !== appOf(after);
}

/** Whether `resume` would change anything. */
function isOutdated(machine: HostedMachine, before: MachineOptions, after: MachineOptions): boolean {
  return changesSpeedOrSound(before, after) || changesApp(machine, before, after);
}

async function start(options: MachineOptions): Promise<HostedMachine> {
  const machine = await createHostedMachine(options);
  machine.saltIds(!options.save);
  return machine;
}

async function resume(saved: Saved<MachineOptions>, options: MachineOptions): Promise<HostedMachine> {
  const machine = await start({ save: saved.save });
  if (changesSpeedOrSound(saved.options, options)) machine.setSpeedAndSound(resolvePreferences(options));
  if (changesApp(machine, saved.options, options)) machine.switchTo(appOf(options), options.players);
  return machine;
}

export const DICE_MODEL: Model<MachineOptions, HostedMachine> = {
  checkOptions,
  start,
  startFatalAlert: createFatalAlert,
  seeded: (options) => ({ seed: unpredictableSeed(), ...options }),
  identity: gameIdentity,
  isBinding: ({ locked }) => locked,
  isOutdated,
  resume,
  discards: ({ discards }) => discards,
  nameLoss: ({ formNumber }) =>
    formNumber === FormId.TotalWins || formNumber === FormId.SamTotalWins ? "Wins cleared." : "New game.",
};
