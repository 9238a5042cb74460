import { MAX_LOADED_DICE } from "../../../assembly/apps/protocol.js";
import { FACES } from "../../../assembly/dice/protocol.js";
import { checkInteger, refuse } from "../checks.js";
import type { DiceCore } from "./core.js";

/** Loads all of the faces, or refuses and loads none. */
export function loadFaces({ wasm }: DiceCore, faces: readonly number[]): void {
  const room = MAX_LOADED_DICE - wasm.loadedDiceCount();
  if (!Array.isArray(faces) || faces.length > room) {
    refuse("faces", faces, `a list of at most ${room} numbers from 1 to ${FACES}`);
  }
  for (let index = 0; index < faces.length; index++) checkInteger(`faces[${index}]`, faces[index], 1, FACES);
  for (const face of faces) wasm.loadDie(face);
}
