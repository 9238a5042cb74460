// Gremlins on the dice games.

import { FACES, Level, MAX_DICE } from "../../../../assembly/dice/protocol.js";
import { SaveFault } from "../../../../assembly/protocol.js";
import type { DiceImage } from "../../../machine/dice/core.js";
import { DEBUG_IMAGE } from "../../../machine/dice/debug-core.js";
import { FORM_NAMES, Id } from "../../../machine/dice/generated/names.js";
import { createHostedMachine, type HostedMachine } from "../../../machine/dice/hosted-machine.js";
import type { MachineOptions } from "../../../machine/dice/types.js";
import type { IdentifiedControl } from "../../../machine/types.js";
import { DICE_DIALECT, diceStep } from "../../../script/dice/dialect.js";
import type { Chance } from "../chance.js";
import type { Guide } from "../guide.js";
import { randomErrand } from "./errands.js";
import { DiceJudge } from "./judge.js";
import { sensibleGesture } from "./sensible.js";
import { plainerOptions, randomOptions } from "./set-up.js";

const ROLLS = [
  [1, 2, 3, 4, 5, 6],
  [2, 3, 4, 5, 6, 1],
  [2, 2, 3, 3, 4, 4],
  [2, 3, 4, 6, 2, 3],
  [1, 1, 1, 5, 5, 5],
  [2, 2, 2, 3, 3, 3],
  [4, 4, 4, 4, 6, 6],
];

function loadedFaces(chance: Chance): number[] {
  if (chance.oneIn(2)) return chance.pick(ROLLS);
  return new Array<number>(1 + chance.below(MAX_DICE)).fill(1 + chance.below(FACES));
}

function leadsToSolve({ id, item, role }: IdentifiedControl): boolean {
  return (
    id === Id.Hint || id === Id.Review || (id === Id.Level && role === "option" && item === Level.Expert)
  );
}

/** Tests pass a core with a planted fault. */
export function diceGuide(image: DiceImage = DEBUG_IMAGE): Guide<MachineOptions, HostedMachine> {
  return {
    dialect: { ...DICE_DIALECT, start: (options) => createHostedMachine(options, image) },
    formNames: FORM_NAMES,
    faultForms: ["Blank", "FatalAlert"],
    randomOptions,
    leadsToThought: leadsToSolve,
    plainerOptions,
    randomOwnSteps: (chance) => [diceStep(loadedFaces(chance))],
    randomErrand,
    sensibleGesture,
    observe: (machine) => ({ game: JSON.stringify(machine.game()) }),
    newJudge: (options) => new DiceJudge(options),
    async saveReader() {
      // One core serves over and over.
      const core = await image.start();
      return (save) => {
        core.send(save);
        if (core.wasm.restore(save.length) !== SaveFault.None) return false;
        return !Buffer.compare(save, core.copy(core.wasm.transferBuffer(), core.wasm.save()));
      };
    },
  };
}
