// Scripts for the dice games.

import { FACES } from "../../../assembly/dice/protocol.js";
import { checkInteger } from "../../machine/checks.js";
import { createHostedMachine, type HostedMachine } from "../../machine/dice/hosted-machine.js";
import { checkOptions } from "../../machine/dice/options.js";
import type { MachineOptions } from "../../machine/dice/types.js";
import type { Dialect } from "../dialect.js";
import { type Action, mistake, type Word } from "../steps.js";
import { items, wholeNumber } from "../words.js";
import { SET_UP_LINES, writeEntries } from "./set-up.js";
import { GAME_SUBJECTS } from "./subjects.js";

function readFaces(words: Word[]): number[] {
  const faces = items(words).map(({ text }) => checkInteger("a face", wholeNumber("a face", text), 1, FACES));
  return faces.length ? faces : mistake("dice takes faces, such as: dice 1 1 5 2 3 4");
}

/** The step that loads the next faces to come up. */
export function diceStep(faces: number[]): Action {
  return { kind: "own", command: "dice", numbers: faces };
}

function scoresAfterEachTurn(machine: HostedMachine): () => string | undefined {
  let checkedTurns = machine.turnsEnded;
  return () => {
    if (checkedTurns === machine.turnsEnded) return undefined;
    checkedTurns = machine.turnsEnded;
    const scores = machine.game().players.map(({ score }) => score);
    return `scores ${scores.join(" ")}`;
  };
}

export const DICE_DIALECT: Dialect<MachineOptions, HostedMachine> = {
  setUpLines: SET_UP_LINES,
  repeatable: ["preferences"],
  defaults: { seed: 1 },
  ownSteps: { dice: { read: readFaces, give: (machine, faces) => machine.loadDice(faces) } },
  subjects: GAME_SUBJECTS,
  checkOptions,
  writeSetUp: writeEntries,
  start: createHostedMachine,
  milestones: scoresAfterEachTurn,
};
