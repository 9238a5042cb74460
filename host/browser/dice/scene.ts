// What counts as a new scene in the dice games.
import { FormId, Id } from "../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../machine/dice/hosted-machine.js";
import { controlWithId } from "../../machine/find-control.js";
import type { IdentifiedControl } from "../../machine/types.js";
import { GLANCE_MS, type Scene } from "../element/guard.js";

/** A result comes unasked, and its buttons end the game for good. */
const RESULT_MS = 1000;

function repeats({ id, value }: IdentifiedControl): boolean {
  // A key that stays on, as Shift does, would undo itself.
  if (id === Id.Key) return value === null;
  return id === Id.Field || id === Id.Step || id === Id.ScrollUp || id === Id.ScrollDown;
}

export function sceneOf(machine: HostedMachine): Scene {
  const form = machine.formNumber;
  const { players, current } = machine.game();
  // Computers' turns are all one: they may follow each other faster than a hold ends.
  const turn = players[current]?.computer ? "computer" : current;
  const naming = form === FormId.NameEntry || form === FormId.SamNameEntry;
  // Only its prompt tells which seat is being named.
  const seat = naming && controlWithId(machine.identifiedControls(), Id.Prompt)?.name;
  return {
    name: `${machine.app} ${form} ${turn} ${seat}`,
    holdMs: form === FormId.GameOver || form === FormId.SamGameOver ? RESULT_MS : GLANCE_MS,
    repeats,
  };
}
